//! A stand-in for the proconio crate, which the judge lacks.
#![allow(dead_code, unused_imports, unused_macros)]

pub mod source {
    use std::io::{self, BufRead, BufReader};
    use std::sync::{Mutex, MutexGuard};
    use std::{any::type_name, fmt::Debug, str::FromStr};

    pub trait Source<R: BufRead> {
        #[track_caller]
        fn next_token(&mut self) -> Option<&str>;
        #[track_caller]
        fn is_empty(&mut self) -> bool;
        #[inline]
        #[track_caller]
        fn next_token_unwrap(&mut self) -> &str {
            match self.next_token() {
                Some(token) => token,
                None => panic!("unexpected end of input"),
            }
        }
        /// A short cut for the usual token: digits that start right here, worth at most `max`.
        #[inline]
        fn next_digits(&mut self, _max: u64) -> Option<u64> {
            None
        }
    }

    impl<R: BufRead, S: Source<R>> Source<R> for &mut S {
        #[inline]
        fn next_token(&mut self) -> Option<&str> {
            (**self).next_token()
        }
        fn is_empty(&mut self) -> bool {
            (**self).is_empty()
        }
        #[inline]
        fn next_digits(&mut self, max: u64) -> Option<u64> {
            (**self).next_digits(max)
        }
    }

    pub trait Readable {
        type Output;
        #[track_caller]
        fn read<R: BufRead, S: Source<R>>(source: &mut S) -> Self::Output;
    }

    impl<T: FromStr> Readable for T
    where
        T::Err: Debug,
    {
        type Output = T;
        #[inline]
        fn read<R: BufRead, S: Source<R>>(source: &mut S) -> T {
            let token = source.next_token_unwrap();
            match token.parse() {
                Ok(value) => value,
                Err(_) => panic!("failed to parse `{:.40}` as {}", token, type_name::<T>()),
            }
        }
    }

    /// How the macros read a `T`. An integer's own `read` hides that of `AnyKind`.
    pub struct Kind<T>(T);

    pub trait AnyKind<T: Readable> {
        #[inline]
        #[track_caller]
        fn read<R: BufRead, S: Source<R>>(source: &mut S) -> T::Output {
            T::read(source)
        }
    }
    impl<T: Readable> AnyKind<T> for Kind<T> {}

    macro_rules! integers {
        ($($integer:ident)*) => {$(
            impl Kind<$integer> {
                #[inline]
                #[track_caller]
                pub fn read<R: BufRead, S: Source<R>>(source: &mut S) -> $integer {
                    match source.next_digits($integer::MAX as u64) {
                        Some(number) => number as $integer,
                        None => <$integer as Readable>::read(source),
                    }
                }
            }
        )*};
    }
    integers!(u32 u64 usize i32 i64 isize);

    /// A stretch of input that ends between two tokens, and how much of it is read.
    struct Tokens(String, usize);

    fn is_blank(byte: &u8) -> bool {
        *byte <= b' ' && matches!(byte, b' ' | b'\t'..=b'\r')
    }

    impl Tokens {
        /// Moves to the start of a token, if there is one. `more` fetches the next stretch.
        #[inline]
        #[track_caller]
        fn find(&mut self, mut more: impl FnMut(&mut Vec<u8>) -> io::Result<usize>) -> bool {
            loop {
                match self.0.as_bytes().get(self.1).copied() {
                    Some(byte) if is_blank(&byte) => self.1 += 1,
                    Some(_) => return true,
                    None if self.refill(&mut more) => {}
                    None => return false,
                }
            }
        }

        #[cold]
        #[track_caller]
        fn refill(&mut self, more: &mut dyn FnMut(&mut Vec<u8>) -> io::Result<usize>) -> bool {
            let mut bytes = Vec::new();
            more(&mut bytes).expect("unreadable input");
            let text = String::from_utf8(bytes).map_err(|error| error.utf8_error());
            *self = Tokens(text.expect("the input is not UTF-8"), 0);
            !self.0.is_empty()
        }

        #[inline]
        fn take(&mut self) -> &str {
            let (start, bytes) = (self.1, self.0.as_bytes());
            let mut end = start;
            // Eight bytes at a time: the subtraction marks the first that is a space or below.
            while let Some(eight) = bytes.get(end..end + 8) {
                const ONES: u64 = u64::MAX / 255;
                let mut word = [0; 8];
                word.copy_from_slice(eight);
                let word = u64::from_le_bytes(word);
                let marks = word.wrapping_sub(ONES * 0x21) & !word & (ONES * 0x80);
                if marks != 0 {
                    end += marks.trailing_zeros() as usize / 8;
                    break;
                }
                end += 8;
            }
            while end < bytes.len() && !is_blank(&bytes[end]) {
                end += 1;
            }
            self.1 = end + 1;
            &self.0[start..end]
        }
    }

    /// Standard input, a few kilobytes at a time however long its lines are.
    pub struct Stdin(Tokens);

    pub fn lock_stdin() -> MutexGuard<'static, Stdin> {
        static STDIN: Mutex<Stdin> = Mutex::new(Stdin(Tokens(String::new(), 0)));
        STDIN.lock().unwrap()
    }

    fn whole_tokens(bytes: &mut Vec<u8>) -> io::Result<usize> {
        let mut stdin = io::stdin().lock();
        while bytes.last().map(is_blank) != Some(true) {
            let buffer = stdin.fill_buf()?;
            let length = buffer
                .iter()
                .rposition(is_blank)
                .map_or(buffer.len(), |last| last + 1);
            if length == 0 {
                break;
            }
            bytes.extend_from_slice(&buffer[..length]);
            stdin.consume(length);
        }
        Ok(bytes.len())
    }

    impl Source<BufReader<io::Stdin>> for Stdin {
        #[inline]
        fn next_token(&mut self) -> Option<&str> {
            self.0.find(whole_tokens).then(move || self.0.take())
        }
        fn is_empty(&mut self) -> bool {
            !self.0.find(whole_tokens)
        }
        #[inline]
        fn next_digits(&mut self, max: u64) -> Option<u64> {
            let Tokens(text, position) = &mut self.0;
            let (bytes, mut end, mut number) = (text.as_bytes(), *position, 0_u64);
            while let digit @ 0..=9 = bytes.get(end)?.wrapping_sub(b'0') {
                number = number.wrapping_mul(10).wrapping_add(digit.into());
                end += 1;
            }
            if !(1..20).contains(&(end - *position)) || !is_blank(&bytes[end]) || number > max {
                return None;
            }
            *position = end + 1;
            Some(number)
        }
    }
    //: LineSource OnceSource AutoSource line once auto

    macro_rules! source {
        ($name:ident, |$reader:ident, $bytes:ident| $more:expr) => {
            pub struct $name<R: BufRead>(R, Tokens);
            impl<R: BufRead> $name<R> {
                pub fn new(reader: R) -> Self {
                    $name(reader, Tokens(String::new(), 0))
                }
            }
            impl<'a> From<&'a str> for $name<BufReader<&'a [u8]>> {
                fn from(text: &'a str) -> Self {
                    $name::new(BufReader::new(text.as_bytes()))
                }
            }
            impl<R: BufRead> Source<R> for $name<R> {
                #[inline]
                fn next_token(&mut self) -> Option<&str> {
                    (!self.is_empty()).then(move || self.1.take())
                }
                #[inline]
                fn is_empty(&mut self) -> bool {
                    let $reader = &mut self.0;
                    !self.1.find(|$bytes| $more)
                }
            }
        };
    }
    pub mod line {
        use super::*;
        source!(LineSource, |reader, bytes| reader.read_until(b'\n', bytes));
    }
    pub mod once {
        use super::*;
        source!(OnceSource, |reader, bytes| reader.read_to_end(bytes));
    }
    pub mod auto {
        pub use super::once::OnceSource as AutoSource;
    }
    //: RuntimeReadable

    pub trait RuntimeReadable {
        type Output;
        fn read<R: BufRead, S: Source<R>>(self, source: &mut S) -> Self::Output;
    }
    //:
}

pub mod marker {
    use super::source::{Kind, Readable, Source};
    macro_rules! marker {
        ($name:ident, $output:ty, |$source:ident| $read:expr) => {
            pub enum $name {}
            impl Readable for $name {
                type Output = $output;
                fn read<R: ::std::io::BufRead, S: Source<R>>($source: &mut S) -> $output {
                    $read
                }
            }
        };
    }
    //: Bytes
    marker!(Bytes, Vec<u8>, |source| source.next_token_unwrap().into());
    //: Chars
    marker!(Chars, Vec<char>, |source| source
        .next_token_unwrap()
        .chars()
        .collect());
    //: Isize1
    marker!(Isize1, isize, |source| Kind::<isize>::read(source)
        .checked_sub(1)
        .expect("not an Isize1"));
    //: Usize1
    marker!(Usize1, usize, |source| Kind::<usize>::read(source)
        .checked_sub(1)
        .expect("0 is not a Usize1"));
    //:
}
//: is_stdin_empty

#[track_caller]
pub fn is_stdin_empty() -> bool {
    source::Source::is_empty(&mut *source::lock_stdin())
}
//:

// Each macro is exported under another name, so that `use proconio::…` works in every edition.
#[macro_export]
macro_rules! pasted_read_value {
    (@$s:ident [[$($kind:tt)*] $(; $n:expr)?]) => { $crate::proconio::read_value!(@array $s [[$($kind)*]] $($n)?) };
    (@$s:ident [($($kind:tt)*) $(; $n:expr)?]) => { $crate::proconio::read_value!(@array $s [($($kind)*)] $($n)?) };
    (@$s:ident [with $reader:expr $(; $n:expr)?]) => { $crate::proconio::read_value!(@array $s [with $reader] $($n)?) };
    (@$s:ident [$kind:ty $(; $n:expr)?]) => { $crate::proconio::read_value!(@array $s [$kind] $($n)?) };
    (@array $s:ident $kind:tt) => { $crate::proconio::read_value!(@array $s $kind $crate::proconio::read_value!(@$s usize)) };
    (@array $s:ident [$($kind:tt)*] $n:expr) => { (0..$n).map(|_| $crate::proconio::read_value!(@$s $($kind)*)).collect::<::std::vec::Vec<_>>() };
    (@tuple $s:ident [$([$($kind:tt)*])*]) => { ($($crate::proconio::read_value!(@$s $($kind)*),)*) };
    (@tuple $s:ident [$($done:tt)*] $kind:tt $(, $($rest:tt)*)?) => { $crate::proconio::read_value!(@tuple $s [$($done)* [$kind]] $($($rest)*)?) };
    (@tuple $s:ident [$($done:tt)*] with $reader:expr $(, $($rest:tt)*)?) => { $crate::proconio::read_value!(@tuple $s [$($done)* [with $reader]] $($($rest)*)?) };
    (@tuple $s:ident [$($done:tt)*] $kind:ty $(, $($rest:tt)*)?) => { $crate::proconio::read_value!(@tuple $s [$($done)* [$kind]] $($($rest)*)?) };
    (@$s:ident ($($kinds:tt)*)) => { $crate::proconio::read_value!(@tuple $s [] $($kinds)*) };
    (@$s:ident with $reader:expr) => { $crate::proconio::source::RuntimeReadable::read($reader, &mut $s) };
    (@$s:ident $kind:ty) => {{
        #[allow(unused_imports)]
        use $crate::proconio::source::AnyKind as _;
        $crate::proconio::source::Kind::<$kind>::read(&mut $s)
    }};
    (@$($rest:tt)*) => { compile_error!(concat!("the pasted proconio cannot read: ", stringify!($($rest)*))) };
    (from $source:expr, $($kind:tt)*) => {{ let mut source = $source; $crate::proconio::read_value!(@source $($kind)*) }};
    ($($kind:tt)*) => {{
        let mut stdin = $crate::proconio::source::lock_stdin();
        $crate::proconio::read_value!(from &mut *stdin, $($kind)*)
    }};
}
pub use pasted_read_value as read_value;

#[macro_export]
macro_rules! pasted_input {
    (@let $s:ident $(,)?) => {};
    (@let $s:ident mut $name:tt: $($rest:tt)*) => { $crate::proconio::input!(@kind $s [mut $name] $($rest)*); };
    (@let $s:ident $name:tt: $($rest:tt)*) => { $crate::proconio::input!(@kind $s [$name] $($rest)*); };
    (@kind $s:ident $name:tt $kind:tt $(, $($rest:tt)*)?) => { $crate::proconio::input!(@bind $s $name [$kind] $($($rest)*)?); };
    (@kind $s:ident $name:tt with $reader:expr $(, $($rest:tt)*)?) => { $crate::proconio::input!(@bind $s $name [with $reader] $($($rest)*)?); };
    (@kind $s:ident $name:tt $kind:ty $(, $($rest:tt)*)?) => { $crate::proconio::input!(@bind $s $name [$kind] $($($rest)*)?); };
    (@bind $s:ident [$($name:tt)*] [$($kind:tt)*] $($rest:tt)*) => {
        let $($name)* = $crate::proconio::read_value!(@$s $($kind)*);
        $crate::proconio::input!(@let $s $($rest)*);
    };
    (@$($rest:tt)*) => { compile_error!(concat!("the pasted proconio cannot read: ", stringify!($($rest)*))); };
    (from $source:expr $(, $($rest:tt)*)?) => {
        #[allow(unused_mut, unused_variables)]
        let mut source = $source;
        $crate::proconio::input!(@let source $($($rest)*)?);
    };
    ($($rest:tt)*) => {
        let mut stdin = $crate::proconio::source::lock_stdin();
        $crate::proconio::input!(from &mut *stdin, $($rest)*);
        ::std::mem::drop(stdin);
    };
}
pub use pasted_input as input;
//: input_interactive input_once
pub use self::{input as input_interactive, input as input_once};
//: read_value_interactive read_value_once
pub use self::{read_value as read_value_interactive, read_value as read_value_once};
//: fastout

/// A function that had `#[fastout]` starts a buffer, and prints with the two macros here.
pub mod fastout {
    use std::io::{self, BufWriter, StdoutLock, Write};
    use std::{cell::RefCell, fmt::Arguments, mem::ManuallyDrop};

    type Buffer = Option<BufWriter<StdoutLock<'static>>>;
    // Never dropped, so that `process::exit` loses what it holds, as with the real crate.
    thread_local!(static BUFFER: ManuallyDrop<RefCell<Buffer>> = const { ManuallyDrop::new(RefCell::new(None)) });

    /// Flushes when the function ends, and gives its caller's buffer back.
    pub struct Flush(Buffer);

    pub fn start() -> Flush {
        Flush(BUFFER.with(|buffer| buffer.replace(Some(BufWriter::new(io::stdout().lock())))))
    }

    impl Drop for Flush {
        fn drop(&mut self) {
            BUFFER.with(|buffer| buffer.replace(self.0.take()));
        }
    }

    #[track_caller]
    pub fn write(text: Arguments, end: &[u8]) {
        let written = BUFFER.with(|buffer| match buffer.try_borrow_mut().as_deref_mut() {
            Ok(Some(buffer)) => buffer.write_fmt(text).and(buffer.write_all(end)),
            _ => io::stdout()
                .write_fmt(text)
                .and(io::stdout().write_all(end)),
        });
        written.expect("failed printing to stdout");
    }

    #[macro_export]
    macro_rules! pasted_print {
        ($($text:tt)*) => { $crate::proconio::fastout::write(format_args!($($text)*), b"") };
    }
    #[macro_export]
    macro_rules! pasted_println {
        () => { $crate::proconio::fastout::write(format_args!(""), b"\n") };
        ($($text:tt)*) => { $crate::proconio::fastout::write(format_args!($($text)*), b"\n") };
    }
    pub use {pasted_print as print, pasted_println as println};
}
