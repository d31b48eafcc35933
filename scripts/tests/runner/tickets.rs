//! Lets a confined program act differently in each run, although it can write no file.
//! This needs Linux.

use crate::sandbox::{Said, Sandbox};
use std::{fs::File, io::Write, path::PathBuf};

/// A named pipe that holds one letter for each run. Reading a letter takes it away.
pub struct Tickets {
    pub path: PathBuf,
    pipe: File,
}

impl Tickets {
    /// After these letters, every ticket is a dot.
    pub fn new(sandbox: &Sandbox, letters: &str) -> Tickets {
        let path = sandbox.root.join("tickets");
        std::fs::remove_file(&path).ok();
        Said::by(sandbox.program("mkfifo").arg(&path)).succeeded();
        let mut pipe = File::options().read(true).write(true).open(&path).unwrap();
        write!(pipe, "{letters:.<4000}").unwrap();
        Tickets { path, pipe }
    }

    /// A Rust expression that takes the next ticket, as a `char`.
    pub fn take(&self) -> String {
        format!(
            "({{ let mut letter = [0];
            let mut pipe = std::fs::File::open({:?}).unwrap();
            std::io::Read::read_exact(&mut pipe, &mut letter).unwrap();
            letter[0] as char }})",
            self.path
        )
    }

    #[cfg(not(unix))]
    pub fn taken(&self) -> i32 {
        unreachable!("{:?} cannot be a named pipe on this system", self.pipe)
    }

    #[cfg(unix)]
    pub fn taken(&self) -> i32 {
        use std::os::fd::AsRawFd;
        let mut left = 0;
        // SAFETY: the pointer is to a live local.
        unsafe { libc::ioctl(self.pipe.as_raw_fd(), libc::FIONREAD, &mut left) };
        4000 - left
    }
}
