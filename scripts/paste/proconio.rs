//! A stand-in for the proconio crate, which the judge lacks. It streams tokens.
#![allow(dead_code, unused_imports, unused_macros)]
use std::io::{self, BufRead};
use std::sync::{Mutex, MutexGuard};
use std::{any::type_name, fmt::Debug, str::FromStr};

/// A few kilobytes of input that end between two tokens, and how much of them is read.
pub struct Tokens(String, usize);

pub fn lock() -> MutexGuard<'static, Tokens> {
    static TOKENS: Mutex<Tokens> = Mutex::new(Tokens(String::new(), 0));
    TOKENS.lock().unwrap()
}

pub fn is_stdin_empty() -> bool {
    !lock().find_token()
}

fn is_blank(byte: &u8) -> bool {
    matches!(byte, b' ' | b'\t'..=b'\r')
}

impl Tokens {
    #[cold]
    fn refill(&mut self) -> bool {
        let (mut stdin, mut bytes) = (io::stdin().lock(), Vec::new());
        while bytes.last().map(is_blank) != Some(true) {
            let buffer = stdin.fill_buf().expect("unreadable input");
            let last_blank = buffer.iter().rposition(is_blank);
            let length = last_blank.map_or(buffer.len(), |index| index + 1);
            if length == 0 {
                break;
            }
            bytes.extend_from_slice(&buffer[..length]);
            stdin.consume(length);
        }
        let text = String::from_utf8(bytes).map_err(|error| error.utf8_error());
        *self = Tokens(text.expect("the input is not UTF-8"), 0);
        !self.0.is_empty()
    }

    #[inline]
    fn find_token(&mut self) -> bool {
        loop {
            match self.0.as_bytes().get(self.1).copied() {
                Some(byte) if is_blank(&byte) => self.1 += 1,
                Some(_) => return true,
                None if self.refill() => {}
                None => return false,
            }
        }
    }

    #[inline]
    fn token(&mut self) -> &str {
        assert!(self.find_token(), "unexpected end of input");
        let rest = &self.0[self.1..];
        let length = rest.bytes().take_while(|byte| !is_blank(byte)).count();
        self.1 += length;
        &rest[..length]
    }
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
        let mut tokens = $crate::proconio::lock();
        $crate::pasted_input!(@let tokens $($rest)*);
        drop(tokens);
    };
}
pub use pasted_input as input;
