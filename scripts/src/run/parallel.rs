//! Works on several cases at once, and hands over the results in order.

use anyhow::Result;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::{ops::ControlFlow, sync::mpsc, thread};

/// Says whether the result of some work is no longer wanted.
pub type Cancel<'a> = &'a (dyn Fn() -> bool + Sync);

pub const NEVER: Cancel = &|| false;

/// More than four workers would save little, and would disturb each other's times.
pub fn workers() -> usize {
    thread::available_parallelism().map_or(1, |cores| cores.get().min(4))
}

/// Gives `take` the result for each index below `count`, in order, until `take` returns `Break`.
pub fn in_order<T: Send>(
    workers: usize,
    count: usize,
    work: impl Fn(usize, Cancel) -> Result<T> + Sync,
    mut take: impl FnMut(usize, T) -> ControlFlow<()>,
) -> Result<()> {
    let mut hand_over = |result_of: &dyn Fn(usize) -> Result<T>| {
        for index in 0..count {
            if take(index, result_of(index)?).is_break() {
                break;
            }
        }
        Ok(())
    };
    if workers == 1 {
        // With one worker, each piece of work starts only after the previous result is taken.
        return hand_over(&|index| work(index, NEVER));
    }
    let ended = AtomicBool::new(false);
    let (work, has_ended) = (&work, &|| ended.load(Relaxed));
    thread::scope(|scope| {
        // The workers take the indices in turn, and each has its own queue of results.
        let start_worker = |first: usize| {
            let (sender, results) = mpsc::channel();
            scope.spawn(move || {
                for index in (first..count).step_by(workers) {
                    if has_ended() || sender.send(work(index, has_ended)).is_err() {
                        break;
                    }
                }
            });
            results
        };
        let queues = Vec::from_iter((0..workers).map(start_worker));
        let handed_over = hand_over(&|index| queues[index % workers].recv()?);
        ended.store(true, Relaxed);
        handed_over
    })
}
