//! Ends an oracle that loops, and says where. A thread cannot be stopped, so the process ends.

use std::io::{self, Write};
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::time::Duration;
use std::{process, thread};

/// For one input to be drawn, answered or checked.
pub const REPLY_TIME: Duration = Duration::from_secs(15);
/// For all the largest inputs, with their answers.
pub const LARGEST_TIME: Duration = Duration::from_secs(60);

/// Dropping it says that the work has ended.
pub struct Watch {
    _alive: Sender<()>,
}

pub fn start(work: String, limit: Duration) -> Watch {
    let (alive, ended) = mpsc::channel();
    thread::spawn(move || {
        if ended.recv_timeout(limit) == Err(RecvTimeoutError::Timeout) {
            give_up(&work, limit);
        }
    });
    Watch { _alive: alive }
}

pub fn give_up(work: &str, limit: Duration) -> ! {
    // A test would capture `eprintln!`, and lose it at the exit.
    writeln!(
        io::stderr(),
        "\n{work} was stopped after {limit:?}: does it loop?"
    )
    .ok();
    process::exit(1)
}
