//! Lets clippy and rustfmt see the stand-ins. The bundler takes them as text.
//!
//! They must compile as edition 2015 and later, on rustc 1.63 and later.
//!
//! A line `//: a .b` starts a part, which a bundle carries only if the program has the name `a`
//! or calls the method `b`, or if another part that it carries has a capitalised name of the list.
//! A bare `//:` starts a part that is always carried.
//!
//! A bundle lets a stand-in have unused code, and exempts it from the lints that the program turns
//! on. That does not cover a macro, which expands in the program. So a macro allows the lints that
//! would point at its own tokens, such as `unused_mut`.
#![allow(clippy::incompatible_msrv, clippy::uninlined_format_args)]

pub mod itertools;
pub mod proconio;
