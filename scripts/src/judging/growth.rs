//! Times a program on inputs of growing size. Its answers are not judged.

use super::rules::Rules;
use crate::build::{program::Program, store::Store};
use crate::model::outcome::{Clock, Fault, Run};
use crate::model::{case::Feed, verdict::Verdict};
use crate::run::parallel::NEVER;
use crate::run::process::{Guard, Job};
use anyhow::Result;
use std::time::Duration;

const CUT_OFF: Duration = Duration::from_millis(500);
/// A difference below this may be noise.
const NOTICEABLE: Duration = Duration::from_millis(5);

pub struct Timing {
    pub size: u64,
    pub clock: Clock,
    pub time: Duration,
    /// For a run that did not end well.
    pub verdict: Option<Verdict>,
}

/// Ends at the first size that is too much.
pub fn measure(
    store: &Store,
    program: &Program,
    rules: &Rules,
    sized: &[(u64, String)],
) -> Result<Vec<Timing>> {
    let guard = Guard {
        clock: Clock::Cpu,
        time: CUT_OFF,
        ..rules.loose_guard()
    };
    let mut timings = Vec::new();
    for (size, input) in sized {
        let job = Job {
            program,
            input,
            feed: Feed::File,
            guard,
            cancel: NEVER,
        };
        let run = best_run(store, &job, rules.runs)?;
        let verdict = Fault::of_run(&run).map(|fault| fault.verdict());
        timings.push(Timing {
            size: *size,
            clock: run.clock,
            time: run.time.min(CUT_OFF),
            verdict,
        });
        if verdict.is_some() {
            break;
        }
    }
    Ok(timings)
}

/// Only a short run is repeated, since a spike is small beside a long one.
fn best_run(store: &Store, job: &Job, runs: usize) -> Result<Run> {
    let mut best = job.run(store)?;
    for _ in 1..runs {
        if best.time < CUT_OFF / 10 {
            let again = job.run(store)?;
            best = std::cmp::min_by_key(best, again, |run| run.time);
        }
    }
    Ok(best)
}

/// Whether the time rises with the size by more than noise could explain.
pub fn shows_growth(timings: &[Timing]) -> bool {
    let (Some(first), Some(last)) = (timings.first(), timings.last()) else {
        return false;
    };
    last.time >= 2 * first.time && last.time >= first.time + NOTICEABLE
}
