//! Collects what a program prints, up to a limit.

use std::io::Read;
use std::process::Child;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

/// Off Linux, a program's own child may outlive it and keep the streams open.
const LINGERING: Duration = Duration::from_secs(2);

pub struct Streams {
    pub stdout: Vec<u8>,
    pub stderr: Vec<u8>,
    limit_bytes: usize,
    chunks: Receiver<Chunk>,
}

enum Chunk {
    Stdout(Vec<u8>),
    Stderr(Vec<u8>),
}

impl Streams {
    pub fn of(child: &mut Child, limit_kb: u64) -> Streams {
        let (sender, chunks) = mpsc::sync_channel(64);
        if let (Some(stdout), Some(stderr)) = (child.stdout.take(), child.stderr.take()) {
            forward(stdout, Chunk::Stdout, sender.clone());
            forward(stderr, Chunk::Stderr, sender);
        }
        Streams {
            stdout: Vec::new(),
            stderr: Vec::new(),
            limit_bytes: limit_kb as usize * 1024,
            chunks,
        }
    }

    /// Waits up to this long for more. Returns false once both streams are closed.
    pub fn read_some(&mut self, patience: Duration) -> bool {
        match self.chunks.recv_timeout(patience) {
            Ok(_) if self.are_full() => {}
            Ok(Chunk::Stdout(bytes)) => self.stdout.extend_from_slice(&bytes),
            Ok(Chunk::Stderr(bytes)) => self.stderr.extend_from_slice(&bytes),
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => return false,
        }
        true
    }

    /// Reads what a program that has ended left in the pipes.
    pub fn finish(&mut self) {
        let start = Instant::now();
        while start.elapsed() < LINGERING && self.read_some(LINGERING) {}
    }

    pub fn are_full(&self) -> bool {
        self.stdout.len() + self.stderr.len() > self.limit_bytes
    }
}

fn forward(
    mut pipe: impl Read + Send + 'static,
    chunk: fn(Vec<u8>) -> Chunk,
    to: SyncSender<Chunk>,
) {
    thread::spawn(move || {
        let mut buffer = vec![0; 16 << 10];
        while let Ok(length @ 1..) = pipe.read(&mut buffer) {
            if to.send(chunk(buffer[..length].to_vec())).is_err() {
                break;
            }
        }
    });
}
