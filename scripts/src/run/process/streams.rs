//! Collects what a program prints, up to a limit.

use std::fs::File;
use std::io::{self, Read};
use std::time::{Duration, Instant};

/// On macOS, a child that leaves the process group may outlive the run and keep the streams open.
const LINGERING: Duration = Duration::from_secs(2);

/// A file, or an end of a pipe.
#[cfg(unix)]
pub type Handle = std::os::fd::OwnedFd;
#[cfg(windows)]
pub type Handle = std::os::windows::io::OwnedHandle;

/// The standard output and the standard error, in that order.
pub struct Streams {
    pub printed: [Vec<u8>; 2],
    pub readers: [File; 2],
    pub ended: [bool; 2],
    pub limit_kb: u64,
}

impl Streams {
    /// Waits up to this long for more. Returns false if both streams are at their end.
    pub fn read_some(&mut self, patience: Duration) -> bool {
        let mut buffer = [0; 16 << 10];
        for stream in readable(self, patience) {
            let length = self.readers[stream].read(&mut buffer).unwrap_or(0);
            self.ended[stream] = length == 0;
            if !self.are_full() {
                self.printed[stream].extend_from_slice(&buffer[..length]);
            }
        }
        self.ended.contains(&false)
    }

    /// Reads what a program that has ended left behind.
    pub fn finish(&mut self) {
        let start = Instant::now();
        while start.elapsed() < LINGERING && self.read_some(LINGERING) {}
    }

    pub fn are_full(&self) -> bool {
        self.printed[0].len() + self.printed[1].len() > self.limit_kb as usize * 1024
    }
}

#[cfg(unix)]
fn readable(streams: &Streams, patience: Duration) -> Vec<usize> {
    use std::os::fd::AsRawFd;
    let mut open = Vec::from_iter((0..2).filter(|&stream| !streams.ended[stream]));
    let mut polled = Vec::from_iter(open.iter().map(|&stream| libc::pollfd {
        fd: streams.readers[stream].as_raw_fd(),
        events: libc::POLLIN,
        revents: 0,
    }));
    if !open.is_empty() {
        // SAFETY: the pointer and the length are those of a live vector.
        unsafe {
            libc::poll(
                polled.as_mut_ptr(),
                open.len() as _,
                patience.as_millis() as _,
            )
        };
    }
    open.retain(|_| polled.remove(0).revents != 0);
    open
}

/// On Windows the streams are files, and a read from a file never waits.
#[cfg(windows)]
fn readable(_: &Streams, _: Duration) -> Vec<usize> {
    vec![0, 1]
}

/// On Windows a program prints `\r\n` where on a judge it would print `\n`.
pub fn with_plain_line_ends(output: Vec<u8>) -> Vec<u8> {
    match str::from_utf8(&output) {
        Ok(text) if cfg!(windows) => text.replace("\r\n", "\n").into(),
        _ => output,
    }
}

/// Returns the end that we read, and the end that the program writes to.
pub fn channel() -> io::Result<(File, Handle)> {
    // Windows cannot wait for two pipes at once.
    if cfg!(windows) {
        let file = tempfile::NamedTempFile::new()?;
        return Ok((file.reopen()?, file.into_file().into()));
    }
    // A file would not do here. A program may open `/dev/stdout` again, which would empty it.
    let (reader, writer) = io::pipe()?;
    Ok((Handle::from(reader).into(), writer.into()))
}
