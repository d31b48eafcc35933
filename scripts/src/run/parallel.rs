//! Works on several cases at once, and hands over the results in order.

use anyhow::Result;
use std::collections::BTreeMap;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc::{self, Receiver};
use std::{ops::ControlFlow, thread};

/// Says whether the result of some work is no longer wanted.
pub type Cancel<'a> = &'a (dyn Fn() -> bool + Sync);

pub const NEVER: Cancel = &|| false;

/// More would save little, and would disturb each other's times.
pub fn workers() -> usize {
    thread::available_parallelism().map_or(1, |cores| cores.get().min(4))
}

/// Gives `take` the result for each index below `count`, until it breaks off.
pub fn in_order<T: Send>(
    workers: usize,
    count: usize,
    work: impl Fn(usize, Cancel) -> Result<T> + Sync,
    mut take: impl FnMut(usize, T) -> ControlFlow<()>,
) -> Result<()> {
    if workers == 1 {
        // Nothing may start ahead of its turn.
        for index in 0..count {
            if take(index, work(index, NEVER)?).is_break() {
                break;
            }
        }
        return Ok(());
    }
    let (next, ended) = (AtomicUsize::new(0), AtomicBool::new(false));
    let has_ended = || ended.load(Relaxed);
    let (sender, results) = mpsc::channel();
    thread::scope(|scope| {
        for sender in vec![sender; workers] {
            let (next, work, has_ended) = (&next, &work, &has_ended);
            scope.spawn(move || {
                let mut index = next.fetch_add(1, Relaxed);
                while index < count && !has_ended() {
                    sender.send((index, work(index, has_ended))).ok();
                    index = next.fetch_add(1, Relaxed);
                }
            });
        }
        let handed_over = hand_over(count, results, take);
        ended.store(true, Relaxed);
        handed_over
    })
}

fn hand_over<T>(
    count: usize,
    results: Receiver<(usize, Result<T>)>,
    mut take: impl FnMut(usize, T) -> ControlFlow<()>,
) -> Result<()> {
    let mut early = BTreeMap::new();
    for index in 0..count {
        while !early.contains_key(&index) {
            early.extend([results.recv()?]);
        }
        let result = early.remove(&index).expect("it has arrived");
        if take(index, result?).is_break() {
            break;
        }
    }
    Ok(())
}
