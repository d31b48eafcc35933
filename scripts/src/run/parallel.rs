//! Works on several cases at once, and hands over the results in order.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::time::{Duration, Instant};
use std::{ops::ControlFlow, sync::mpsc, thread};

/// Says whether the result of some work is no longer wanted.
pub type Cancel<'a> = &'a (dyn Fn() -> bool + Sync);

pub const NEVER: Cancel = &|| false;

/// Work that takes longer than this waits for its turn, and then starts again. So a program that
/// is far too slow spends its time limit on one case, and not on one case for each core.
const LONGEST_OUT_OF_TURN: Duration = Duration::from_secs(1);

/// More than four workers would save little, and would disturb each other's times.
pub fn workers() -> usize {
    thread::available_parallelism().map_or(1, |cores| cores.get().min(4))
}

/// Gives `take` the result for each index below `count`, in order, until `take` returns `Break`.
/// Work that is cancelled must return an error.
pub fn in_order<T: Send, E: Send>(
    workers: usize,
    count: usize,
    work: impl Fn(usize, Cancel) -> Result<T, E> + Sync,
    mut take: impl FnMut(usize, T) -> Result<ControlFlow<()>, E>,
) -> Result<(), E> {
    let turns = &Turns::default();
    let mut hand_over = |result_of: &dyn Fn(usize) -> Result<T, E>| {
        for index in 0..count {
            turns.current.store(index, Relaxed);
            if take(index, result_of(index)?)?.is_break() {
                break;
            }
        }
        Ok(())
    };
    if workers == 1 {
        // With one worker, each piece of work starts only after the previous result is taken.
        return hand_over(&|index| work(index, NEVER));
    }
    let work = &work;
    thread::scope(|scope| {
        // The workers take the indices in turn, and each has its own queue of results.
        let start_worker = |first: usize| {
            let (sender, results) = mpsc::channel();
            scope.spawn(move || {
                for index in (first..count).step_by(workers) {
                    if turns.have_ended() || sender.send(turns.work_on(index, work)).is_err() {
                        break;
                    }
                }
            });
            results
        };
        let queues = Vec::from_iter((0..workers).map(start_worker));
        let result_of = |index: usize| queues[index % workers].recv().expect("a worker panicked");
        let handed_over = hand_over(&result_of);
        turns.ended.store(true, Relaxed);
        handed_over
    })
}

#[derive(Default)]
struct Turns {
    /// The index whose result is waited for.
    current: AtomicUsize,
    ended: AtomicBool,
}

impl Turns {
    fn have_ended(&self) -> bool {
        self.ended.load(Relaxed)
    }

    fn work_on<T, E>(
        &self,
        index: usize,
        work: impl Fn(usize, Cancel) -> Result<T, E>,
    ) -> Result<T, E> {
        let is_early = || self.current.load(Relaxed) < index;
        let start = Instant::now();
        let gave_way = AtomicBool::new(false);
        let result = work(index, &|| {
            if is_early() && start.elapsed() > LONGEST_OUT_OF_TURN {
                gave_way.store(true, Relaxed);
            }
            gave_way.load(Relaxed) || self.have_ended()
        });
        if result.is_ok() || !gave_way.load(Relaxed) {
            return result;
        }
        while is_early() && !self.have_ended() {
            thread::sleep(Duration::from_millis(10));
        }
        if self.have_ended() {
            return result;
        }
        work(index, &|| self.have_ended())
    }
}

#[test]
fn long_work_gives_way_until_its_turn_and_is_then_done() {
    let has_given_way = AtomicBool::new(false);
    let work = |index: usize, cancel: Cancel| {
        while !has_given_way.load(Relaxed) {
            if cancel() {
                has_given_way.store(true, Relaxed);
                assert_eq!(index, 1, "the first work is never cancelled");
                return Err("cancelled");
            }
            thread::sleep(Duration::from_millis(10));
        }
        Ok(index)
    };
    let mut results = Vec::new();
    let take = |_, result| {
        results.push(result);
        Ok(ControlFlow::Continue(()))
    };
    assert_eq!(in_order(2, 4, work, take), Ok(()));
    assert_eq!(results, [0, 1, 2, 3]);
}
