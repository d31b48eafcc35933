//! Works on several cases at once, and hands over the results in order.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::{sync::mpsc, thread};

/// Says whether the result of some work is no longer wanted.
pub type GiveUp<'a> = &'a (dyn Fn() -> bool + Sync);

/// More would save little, and would disturb each other's times.
pub fn workers() -> usize {
    thread::available_parallelism().map_or(1, |cores| cores.get().min(4))
}

/// Gives `take` the result for each index below `count`, for as long as it returns true.
pub fn in_order<T: Send>(
    workers: usize,
    count: usize,
    work: impl Fn(usize, GiveUp) -> anyhow::Result<T> + Sync,
    mut take: impl FnMut(usize, T) -> bool,
) -> anyhow::Result<()> {
    if workers == 1 {
        // Nothing may start ahead of its turn.
        for index in 0..count {
            if !take(index, work(index, &|| false)?) {
                break;
            }
        }
        return Ok(());
    }
    let (next, ended) = (AtomicUsize::new(0), AtomicBool::new(false));
    let (sender, results) = mpsc::channel();
    thread::scope(|scope| {
        for sender in vec![sender; workers] {
            let (next, work, give_up) = (&next, &work, || ended.load(Relaxed));
            scope.spawn(move || {
                while let index = next.fetch_add(1, Relaxed)
                    && index < count
                    && !give_up()
                {
                    sender.send((index, work(index, &give_up))).ok();
                }
            });
        }
        let mut early = BTreeMap::new();
        let mut hand_over = || {
            for index in 0..count {
                while !early.contains_key(&index) {
                    early.extend([results.recv()?]);
                }
                if !take(index, early.remove(&index).expect("it has arrived")?) {
                    break;
                }
            }
            Ok(())
        };
        let outcome = hand_over();
        ended.store(true, Relaxed);
        outcome
    })
}
