//! Measures wall time, without the time during which the user has suspended the runner.

use std::time::{Duration, Instant};

/// The stopwatch is read several times within this time. A longer gap means that the runner was not
/// running, as after Ctrl-Z.
const LONGEST_GAP: Duration = Duration::from_millis(320);

pub struct Stopwatch {
    last_reading: Instant,
    counted: Duration,
}

impl Stopwatch {
    pub fn start() -> Stopwatch {
        Stopwatch {
            last_reading: Instant::now(),
            counted: Duration::ZERO,
        }
    }

    pub fn read(&mut self) -> Duration {
        let now = Instant::now();
        self.counted += (now - self.last_reading).min(LONGEST_GAP);
        self.last_reading = now;
        self.counted
    }
}
