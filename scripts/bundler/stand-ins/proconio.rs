//! A stand-in for the proconio crate, which the judge lacks.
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
                Err(_) => ::std::panic!("failed to parse `{:.40}` as {}", token, type_name::<T>()),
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
        byte <= b' ' && ::std::matches!(byte, b' ' | b'\t'..=b'\r')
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
    (@let $s:tt $(,)?) => { let _ = &mut *$s; }; // An empty list leaves no unused variable.
    (@let $s:tt mut $var:tt: $($rest:tt)*) => { pasted!(@as $s [mut $var, unused_mut] $($rest)*) };
    (@let $s:tt $var:tt: $($rest:tt)*) => { pasted!(@as $s [$var] $($rest)*) };
    (@as $s:tt [$var:pat $(, $lint:ident)?] $kind:tt $(, $($rest:tt)*)?) => {
        #[allow(unused_assignments $(, $lint)?)]
        let $var = pasted!($s $kind);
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
/// Standard output is locked for one print at a time, so other threads can print too.
pub mod fastout {
    use std::io::{self, StdoutLock, Write};
    use std::sync::{Mutex, TryLockError};
    use std::{fmt::Arguments, thread, thread::ThreadId};

    const CAPACITY: usize = 8192;

    /// What one call of a `#[fastout]` function has printed and not yet sent.
    struct Buffer {
        owner: ThreadId,
        text: Vec<u8>,
        /// Whether a thread with no buffer of its own has printed here.
        is_shared: bool,
    }

    /// The oldest call is first. `process::exit` loses their text, as with the real crate.
    static BUFFERS: Mutex<Vec<Buffer>> = Mutex::new(Vec::new());
    ::std::thread_local!(static THIS_THREAD: ThreadId = thread::current().id());

    /// Threads take turns through the lock on standard output. So `BUFFERS` is busy only when a
    /// `Display` prints in the middle of another print. That inner print gets no buffer.
    fn with_buffers<T>(work: impl FnOnce(&mut Vec<Buffer>, &mut StdoutLock<'static>) -> T) -> T {
        let mut stdout = io::stdout().lock();
        let mut buffers = match BUFFERS.try_lock() {
            Ok(buffers) => buffers,
            Err(TryLockError::Poisoned(after_panic)) => after_panic.into_inner(),
            Err(TryLockError::WouldBlock) => return work(&mut Vec::new(), &mut stdout),
        };
        work(&mut buffers, &mut stdout)
    }

    /// The position of the buffer of this thread's innermost call.
    fn own_buffer(buffers: &[Buffer]) -> Option<usize> {
        THIS_THREAD.with(|id| buffers.iter().rposition(|buffer| buffer.owner == *id))
    }

    /// An unfinished line stays, so that the text of another thread cannot cut it in two.
    fn send_whole_lines(text: &mut Vec<u8>, stdout: &mut StdoutLock<'_>) -> io::Result<()> {
        match text.iter().rposition(|&byte| byte == b'\n') {
            Some(last) => stdout.write_all(text.drain(..=last).as_slice()),
            None => Ok(()),
        }
    }

    /// When the function ends, this sends what is left in its buffer.
    pub struct Flush;

    pub fn start() -> Flush {
        let buffer = Buffer {
            owner: thread::current().id(),
            text: Vec::with_capacity(CAPACITY),
            is_shared: false,
        };
        with_buffers(|buffers, _| buffers.push(buffer));
        Flush
    }

    impl Drop for Flush {
        fn drop(&mut self) {
            // An error is ignored, because this may run during a panic.
            let _ = with_buffers(|buffers, stdout| {
                let own = own_buffer(buffers).map(|position| buffers.remove(position));
                // This call's threads may have printed in the buffer of a call that never ends.
                if let Some(oldest) = buffers.first_mut().filter(|oldest| oldest.is_shared) {
                    send_whole_lines(&mut oldest.text, stdout)?;
                }
                if let Some(own) = own {
                    stdout.write_all(&own.text)?;
                }
                stdout.flush()
            });
        }
    }

    /// Adds the pieces of one print to a buffer, which never grows past its capacity.
    struct Printer<'a> {
        text: &'a mut Vec<u8>,
        stdout: &'a mut StdoutLock<'static>,
        has_cut_a_line: bool,
    }

    impl Write for Printer<'_> {
        fn write(&mut self, piece: &[u8]) -> io::Result<usize> {
            if self.text.len() == CAPACITY {
                send_whole_lines(self.text, self.stdout)?;
            }
            if self.text.len() == CAPACITY {
                self.has_cut_a_line = true;
                self.flush()?;
            }
            let length = piece.len().min(CAPACITY - self.text.len());
            self.text.extend_from_slice(&piece[..length]);
            Ok(length)
        }
        fn flush(&mut self) -> io::Result<()> {
            self.stdout.write_all(self.text.drain(..).as_slice())
        }
    }

    #[track_caller]
    pub fn write(text: Arguments<'_>, end: &[u8]) {
        let written = with_buffers(|buffers, stdout| {
            // A thread that was spawned inside the function shares the oldest buffer.
            let own = own_buffer(buffers);
            let buffer = match buffers.get_mut(own.unwrap_or(0)) {
                Some(buffer) => buffer,
                None => return stdout.write_fmt(text).and(stdout.write_all(end)),
            };
            buffer.is_shared |= own.is_none();
            let mut printer = Printer {
                text: &mut buffer.text,
                stdout,
                has_cut_a_line: false,
            };
            printer.write_fmt(text)?;
            printer.write_all(end)?;
            if printer.has_cut_a_line {
                // Finish that line before another thread has its turn.
                send_whole_lines(printer.text, printer.stdout)?;
            }
            Ok(())
        });
        written.expect("failed printing to stdout");
    }

    #[macro_export]
    macro_rules! pasted_print {
        ($($text:tt)*) => { $crate::proconio::fastout::write(::std::format_args!($($text)*), b"") };
    }
    #[macro_export]
    macro_rules! pasted_println {
        () => { $crate::proconio::fastout::write(::std::format_args!(""), b"\n") };
        ($($text:tt)*) => { $crate::proconio::fastout::write(::std::format_args!($($text)*), b"\n") };
    }
    pub use {pasted_print as print, pasted_println as println};
}
