//! A stand-in for the proconio crate, which the judge lacks. It reads one token at a time.
#![allow(dead_code, unused_imports, unused_macros)]
use std::io::{self, BufRead, StdinLock};
use std::{any::type_name, fmt::Debug, str::FromStr};

pub struct Tokens(StdinLock<'static>, Vec<u8>);

impl Tokens {
    pub fn lock() -> Tokens {
        Tokens(io::stdin().lock(), Vec::new())
    }

    /// Moves past a run of blanks, or past a token, which it keeps.
    fn advance(&mut self, blank: bool) {
        loop {
            let buffer = self.0.fill_buf().expect("unreadable input");
            let in_run = |&&byte: &&u8| matches!(byte, b' ' | b'\t'..=b'\r') == blank;
            let length = buffer.iter().take_while(in_run).count();
            let done = buffer.is_empty() || length < buffer.len();
            if !blank {
                self.1.extend_from_slice(&buffer[..length]);
            }
            self.0.consume(length);
            if done {
                return;
            }
        }
    }

    fn token(&mut self) -> &str {
        self.1.clear();
        self.advance(true);
        self.advance(false);
        assert!(!self.1.is_empty(), "unexpected end of input");
        std::str::from_utf8(&self.1).expect("the input is not UTF-8")
    }
}

pub fn is_stdin_empty() -> bool {
    let mut tokens = Tokens::lock();
    tokens.advance(true);
    tokens.0.fill_buf().expect("unreadable input").is_empty()
}

pub trait Readable {
    type Output;
    fn read(tokens: &mut Tokens) -> Self::Output;
}

impl<T: FromStr> Readable for T
where
    T::Err: Debug,
{
    type Output = T;
    fn read(tokens: &mut Tokens) -> T {
        let token = tokens.token();
        let fail = |_| panic!("failed to parse `{:.40}` as {}", token, type_name::<T>());
        token.parse().unwrap_or_else(fail)
    }
}

pub mod marker {
    use super::{Readable, Tokens};
    macro_rules! marker {
        ($name:ident, $output:ty, $read:expr) => {
            pub enum $name {}
            impl Readable for $name {
                type Output = $output;
                fn read(tokens: &mut Tokens) -> $output {
                    let read: fn(&mut Tokens) -> $output = $read;
                    read(tokens)
                }
            }
        };
    }
    marker!(Bytes, Vec<u8>, |t| t.token().into());
    marker!(Chars, Vec<char>, |t| t.token().chars().collect());
    marker!(Isize1, isize, |t| isize::read(t) - 1);
    marker!(Usize1, usize, |t| {
        usize::read(t).checked_sub(1).expect("0 is not a Usize1")
    });
}

// Exported under another name, so that `use proconio::input` works in every edition.
#[macro_export]
macro_rules! pasted_input {
    (@let $t:ident) => {};
    (@let $t:ident mut $name:tt: $($rest:tt)*) => { $crate::pasted_input!(@kind $t [mut $name] $($rest)*); };
    (@let $t:ident $name:tt: $($rest:tt)*) => { $crate::pasted_input!(@kind $t [$name] $($rest)*); };
    (@let $t:ident from $($rest:tt)*) => { compile_error!("the pasted proconio lacks `from`"); };
    (@kind $t:ident $name:tt with $($rest:tt)*) => { compile_error!("the pasted proconio lacks `with`"); };
    (@kind $t:ident [$($name:tt)*] $kind:tt $(, $($rest:tt)*)?) => {
        let $($name)* = $crate::pasted_input!(@read $t $kind);
        $crate::pasted_input!(@let $t $($($rest)*)?);
    };
    (@kind $t:ident $name:tt $kind:ty $(, $($rest:tt)*)?) => { $crate::pasted_input!(@kind $t $name $kind $(, $($rest)*)?); };
    (@read $t:ident [$kind:tt; $n:expr]) => { (0..$n).map(|_| $crate::pasted_input!(@read $t $kind)).collect::<Vec<_>>() };
    (@read $t:ident [$kind:tt]) => { $crate::pasted_input!(@read $t [$kind; $crate::pasted_input!(@read $t usize)]) };
    (@read $t:ident [$kind:ty $(; $n:expr)?]) => { $crate::pasted_input!(@read $t [$kind $(; $n)?]) };
    (@read $t:ident ($($kind:tt),* $(,)?)) => { ($($crate::pasted_input!(@read $t $kind),)*) };
    (@read $t:ident ($($kind:ty),* $(,)?)) => { $crate::pasted_input!(@read $t ($($kind),*)) };
    (@read $t:ident $kind:ty) => { <$kind as $crate::proconio::Readable>::read(&mut $t) };
    (@$($rest:tt)*) => { compile_error!(concat!("the pasted proconio cannot read: ", stringify!($($rest)*))); };
    ($($rest:tt)*) => {
        let mut tokens = $crate::proconio::Tokens::lock();
        $crate::pasted_input!(@let tokens $($rest)*);
        drop(tokens);
    };
}
pub use pasted_input as input;
