//! Times a program on inputs of growing size. Its answers are not judged.

use super::rules::{RUNS, Rules};
use crate::compile::program::Program;
use crate::model::case::Feed;
use crate::model::outcome::{CaseFault, Clock, Run};
use crate::run::parallel::NEVER;
use crate::run::process::{Guard, Job, Launchers};
use anyhow::Result;
use std::time::Duration;

const CUT_OFF: Duration = Duration::from_millis(500);
/// A difference below this may be noise.
const NOTICEABLE: Duration = Duration::from_millis(5);

/// An input's size, and the run on that input.
pub type Timing = (u64, Run);

/// Ends at the first size on which the program fails or is too slow.
pub fn measure(
    launchers: &Launchers,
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
        let mut best = job.run(launchers)?;
        // Only a short run is repeated, since a spike is small beside a long run.
        for _ in 1..RUNS {
            if best.time < CUT_OFF / 10 {
                best = std::cmp::min_by_key(best, job.run(launchers)?, |run| run.time);
            }
        }
        best.time = best.time.min(CUT_OFF);
        let has_failed = CaseFault::of_run(&best).is_some();
        timings.push((*size, best));
        if has_failed {
            break;
        }
    }
    Ok(timings)
}

/// Whether the time rises with the size by more than noise could explain.
pub fn shows_growth(timings: &[Timing]) -> bool {
    let (Some((_, first)), Some((_, last))) = (timings.first(), timings.last()) else {
        return false;
    };
    last.time >= 2 * first.time && last.time >= first.time + NOTICEABLE
}
