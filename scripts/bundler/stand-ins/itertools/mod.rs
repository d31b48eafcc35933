//! A stand-in for the parts of the itertools crate that this program uses.
#![allow(dead_code, unused_imports, unused_macros, clippy::type_complexity)]
use std::cell::{Cell, RefCell};
use std::cmp::Ordering;
use std::collections::{HashMap, HashSet, VecDeque};
use std::iter::{self, FromIterator, Fuse, Peekable};
use std::{borrow::Borrow, fmt, hash::Hash, marker::PhantomData, vec};

impl<I: Iterator + ?Sized> Itertools for I {}

include!("methods.rs");
include!("adaptors.rs");
include!("combinatorics.rs");
include!("groups.rs");
include!("tuples.rs");
include!("values.rs");
include!("free.rs");
