//! A stand-in for the proconio crate, which the judge lacks.
#![allow(dead_code, unused_imports, unused_macros)]

pub mod source {
    use std::io::{self, BufRead};
    use std::{any::type_name, str::FromStr, sync::Mutex};

    pub trait Source<R: BufRead> {
        fn next_token(&mut self) -> Option<&str>;
        fn is_empty(&mut self) -> bool;
        //: source
        #[track_caller]
        fn next_token_unwrap(&mut self) -> &str {
            self.next_token().expect("unexpected end of input")
        }
        //:
    }

    pub trait Readable {
        type Output;
        #[track_caller]
        fn read<R: BufRead, S: Source<R>>(source: &mut S) -> Self::Output;
    }
    impl<T: FromStr> Readable for T {
        type Output = T;
        fn read<R: BufRead, S: Source<R>>(source: &mut S) -> T {
            let token = source.next_token().expect("unexpected end of input");
            match token.parse() {
                Ok(value) => value,
                Err(_) => panic!("failed to parse `{:.40}` as {}", token, type_name::<T>()),
            }
        }
    }

    /// A few KB of input that end between two tokens, and the position of the next byte.
    pub struct Tokens(String, usize);
    pub static STDIN: Mutex<Tokens> = Mutex::new(Tokens(String::new(), 0));

    impl Source<io::StdinLock<'static>> for Tokens {
        fn next_token(&mut self) -> Option<&str> {
            if self.is_empty() {
                return None;
            }
            let rest = &self.0[self.1..];
            let length = rest.bytes().position(is_blank).unwrap_or(rest.len());
            self.1 += length + 1;
            Some(&rest[..length])
        }
        fn is_empty(&mut self) -> bool {
            while self.1 < self.0.len() || self.refill().expect("unreadable input") > 0 {
                if !is_blank(self.0.as_bytes()[self.1]) {
                    return false;
                }
                self.1 += 1;
            }
            true
        }
    }
    impl Tokens {
        /// Reads standard input up to the last blank that has arrived. Returns 0 at its end.
        #[cold]
        fn refill(&mut self) -> Result<usize, Box<dyn std::error::Error>> {
            let mut stdin = io::stdin().lock();
            let mut bytes = Vec::new();
            loop {
                let buffer = stdin.fill_buf()?;
                let last_blank = buffer.iter().rposition(|&byte| is_blank(byte));
                let length = last_blank.map_or(buffer.len(), |last| last + 1);
                bytes.extend(&buffer[..length]);
                stdin.consume(length);
                if last_blank.is_some() || length == 0 {
                    let text = String::from_utf8(bytes).or(Err("it is not UTF-8"))?;
                    *self = Tokens(text, 0);
                    return Ok(self.0.len());
                }
            }
        }
    }
    fn is_blank(byte: u8) -> bool {
        byte <= b' ' && matches!(byte, b' ' | b'\t'..=b'\r')
    }
    //: source

    impl<R: BufRead, S: Source<R>> Source<R> for &mut S {
        fn next_token(&mut self) -> Option<&str> {
            (**self).next_token()
        }
        fn is_empty(&mut self) -> bool {
            (**self).is_empty()
        }
    }
    //: LineSource OnceSource AutoSource line once auto

    /// Defines a source that takes its text from a reader, with the method `$fetch`.
    macro_rules! source {
        ($name:ident, $fetch:ident) => {
            pub struct $name<R: BufRead>(R, Tokens);
            impl<R: BufRead> $name<R> {
                pub fn new(reader: R) -> Self {
                    $name(reader, Tokens(String::new(), 0))
                }
            }
            impl<'a> From<&'a str> for $name<io::BufReader<&'a [u8]>> {
                fn from(text: &'a str) -> Self {
                    $name::new(io::BufReader::new(text.as_bytes()))
                }
            }
            impl<R: BufRead> Source<R> for $name<R> {
                fn next_token(&mut self) -> Option<&str> {
                    if self.is_empty() {
                        return None;
                    }
                    self.1.next_token()
                }
                fn is_empty(&mut self) -> bool {
                    let Tokens(text, position) = &mut self.1;
                    while text.get(*position..).unwrap_or("").bytes().all(is_blank) {
                        text.clear();
                        *position = 0;
                        if self.0.$fetch(text).expect("unreadable input") == 0 {
                            return true;
                        }
                    }
                    false
                }
            }
        };
    }
    pub mod line {
        use super::*;
        source!(LineSource, read_line);
    }
    pub mod once {
        use super::*;
        source!(OnceSource, read_to_string);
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
    use super::source::{Readable, Source};
    //: Bytes
    pub enum Bytes {}
    impl Readable for Bytes {
        type Output = Vec<u8>;
        fn read<R: ::std::io::BufRead, S: Source<R>>(source: &mut S) -> Vec<u8> {
            String::read(source).into_bytes()
        }
    }
    //: Chars
    pub enum Chars {}
    impl Readable for Chars {
        type Output = Vec<char>;
        fn read<R: ::std::io::BufRead, S: Source<R>>(source: &mut S) -> Vec<char> {
            let token = source.next_token().expect("unexpected end of input");
            token.chars().collect()
        }
    }
    //: Isize1
    pub enum Isize1 {}
    impl Readable for Isize1 {
        type Output = isize;
        fn read<R: ::std::io::BufRead, S: Source<R>>(source: &mut S) -> isize {
            isize::read(source).checked_sub(1).expect("not an Isize1")
        }
    }
    //: Usize1
    pub enum Usize1 {}
    impl Readable for Usize1 {
        type Output = usize;
        fn read<R: ::std::io::BufRead, S: Source<R>>(source: &mut S) -> usize {
            let number = usize::read(source);
            number.checked_sub(1).expect("0 is not a Usize1")
        }
    }
    //:
}
//: is_stdin_empty

pub fn is_stdin_empty() -> bool {
    source::Source::is_empty(&mut *source::STDIN.lock().unwrap())
}
//:

/// `pasted!(s kind)` reads one value from the source `s`. `@let` reads and names several.
#[macro_export(local_inner_macros)]
macro_rules! pasted {
    (@let $s:tt $(,)?) => {};
    (@let $s:tt mut $name:tt: $($rest:tt)*) => { pasted!(@as $s [mut $name] $($rest)*) };
    (@let $s:tt $name:tt: $($rest:tt)*) => { pasted!(@as $s [$name] $($rest)*) };
    (@as $s:tt [$name:pat] $kind:tt $(, $($rest:tt)*)?) => {
        let $name = pasted!($s $kind);
        pasted!(@let $s $($($rest)*)?);
    };
    //: RuntimeReadable
    (@as $s:tt $name:tt with $reader:expr $(, $($rest:tt)*)?) => {
        pasted!(@as $s $name { $reader } $(, $($rest)*)?)
    };
    (@tuple $s:tt [$($done:tt)*] with $reader:expr $(, $($rest:tt)*)?) => {
        pasted!(@tuple $s [$($done)* { $reader }] $($($rest)*)?)
    };
    ($s:tt [with $reader:expr $(; $n:expr)?]) => { pasted!($s [{ $reader } $(; $n)?]) };
    ($s:tt with $reader:expr) => { pasted!($s { $reader }) };
    ($s:tt { $reader:expr }) => {
        $crate::proconio::source::RuntimeReadable::read($reader, &mut *$s)
    };
    //:
    (@as $s:tt $x:tt $kind:ty $(, $($r:tt)*)?) => { pasted!(@as $s $x $kind, $($($r)*)?) };
    (@tuple $s:tt [$($done:tt)*]) => { ($(pasted!($s $done),)*) };
    (@tuple $s:tt [$($done:tt)*] $kind:tt $(, $($rest:tt)*)?) => {
        pasted!(@tuple $s [$($done)* $kind] $($($rest)*)?)
    };
    (@tuple $s:tt $x:tt $kind:ty $(, $($r:tt)*)?) => { pasted!(@tuple $s $x $kind, $($($r)*)?) };
    (@$($rest:tt)*) => { ::std::compile_error!("input! takes `name: type, name: type`") };
    ($s:tt ($($kinds:tt)*)) => { pasted!(@tuple $s [] $($kinds)*) };
    ($s:tt [$kind:tt; $n:expr]) => {
        (0..$n).map(|_| pasted!($s $kind)).collect::<::std::vec::Vec<_>>()
    };
    ($s:tt [$kind:tt]) => { pasted!($s [$kind; pasted!($s usize)]) };
    ($s:tt [$kind:ty $(; $n:expr)?]) => { pasted!($s [$kind $(; $n)?]) };
    ($s:tt $kind:ty) => { <$kind as $crate::proconio::source::Readable>::read(&mut *$s) };
}

#[macro_export]
macro_rules! pasted_input {
    //: source
    (from $source:expr $(, $($rest:tt)*)?) => {
        #[allow(unused_variables)]
        let source = &mut { $source };
        $crate::pasted!(@let source $($($rest)*)?);
    };
    //:
    ($($rest:tt)*) => {
        let mut stdin = $crate::proconio::source::STDIN.lock().unwrap();
        $crate::pasted!(@let stdin $($rest)*);
        ::std::mem::drop(stdin);
    };
}
pub use pasted_input as input;
//: input_interactive input_once
pub use self::{input as input_interactive, input as input_once};
//: read_value read_value_interactive read_value_once

#[macro_export]
macro_rules! pasted_read_value {
    (from $source:expr, $($kind:tt)*) => {{
        let source = &mut { $source };
        $crate::pasted!(source $($kind)*)
    }};
    ($($kind:tt)*) => {{
        let mut stdin = $crate::proconio::source::STDIN.lock().unwrap();
        $crate::pasted!(stdin $($kind)*)
    }};
}
pub use self::{read_value as read_value_interactive, read_value as read_value_once};
pub use pasted_read_value as read_value;
//: fastout

/// A function that had `#[fastout]` calls `start`, and prints with the two macros below.
pub mod fastout {
    use std::io::{self, BufWriter, StdoutLock, Write};
    use std::{cell::RefCell, fmt::Arguments, mem::ManuallyDrop};

    type Buffer = Option<BufWriter<StdoutLock<'static>>>;
    // It is never dropped. So `process::exit` loses the buffered text, as with the real crate.
    thread_local! {
        static BUFFER: ManuallyDrop<RefCell<Buffer>> =
            const { ManuallyDrop::new(RefCell::new(None)) };
    }

    /// When the function ends, this flushes its buffer and restores the buffer of its caller.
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
