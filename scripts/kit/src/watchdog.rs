//! Ends an oracle that loops, and says where. A thread cannot be stopped, so the process ends.

use std::sync::{Mutex, Once};
use std::{process, thread, time::Duration};

/// The time limit to draw, answer or check one input.
pub const REPLY_TIME: Duration = Duration::from_secs(15);
/// The time limit to make all the largest inputs and their answers.
pub const LARGEST_TIME: Duration = Duration::from_secs(60);

/// Time is counted in ticks, so that it stands still while the user has suspended the process.
const TICK: Duration = Duration::from_secs(1);

struct Work {
    name: &'static str,
    limit: Duration,
    spent: Duration,
}

static CURRENT: Mutex<Option<Work>> = Mutex::new(None);

/// The work is watched until this is dropped.
pub struct Watch;

pub fn start(name: &'static str, limit: Duration) -> Watch {
    static PATROL: Once = Once::new();
    PATROL.call_once(|| drop(thread::spawn(patrol)));
    let spent = Duration::ZERO;
    *CURRENT.lock().unwrap() = Some(Work { name, limit, spent });
    Watch
}

impl Drop for Watch {
    fn drop(&mut self) {
        *CURRENT.lock().unwrap() = None;
    }
}

fn patrol() {
    loop {
        thread::sleep(TICK);
        if let Some(work) = &mut *CURRENT.lock().unwrap() {
            work.spent += TICK;
            if work.spent > work.limit {
                eprintln!(
                    "\n{} was stopped after {:?}: does it loop?",
                    work.name, work.limit
                );
                process::exit(1);
            }
        }
    }
}
