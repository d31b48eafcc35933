//! Ends an oracle that loops, and says where. A thread cannot be stopped, so the process ends.

use std::io::{self, Write};
use std::sync::{Arc, Mutex, Once, Weak};
use std::time::{Duration, Instant};
use std::{process, thread};

/// The time limit to draw, answer or check one input.
pub const REPLY_TIME: Duration = Duration::from_secs(15);
/// The time limit to make all the largest inputs and their answers.
pub const LARGEST_TIME: Duration = Duration::from_secs(60);

/// The name of some work, its time limit and its start.
type Work = (String, Duration, Instant);

static WATCHED: Mutex<Vec<Weak<Work>>> = Mutex::new(Vec::new());

/// The work is watched until the result is dropped. One thread watches all work.
pub fn start(name: String, limit: Duration) -> Arc<Work> {
    static PATROL: Once = Once::new();
    PATROL.call_once(|| drop(thread::spawn(patrol)));
    let work = Arc::new((name, limit, Instant::now()));
    WATCHED.lock().unwrap().push(Arc::downgrade(&work));
    work
}

fn patrol() {
    loop {
        thread::sleep(Duration::from_secs(1));
        let mut watched = WATCHED.lock().unwrap();
        watched.retain(|work| work.strong_count() > 0);
        for work in watched.iter().filter_map(Weak::upgrade) {
            let (name, limit, start) = &*work;
            if start.elapsed() > *limit {
                give_up(name, *limit);
            }
        }
    }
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
