//! Times a program on inputs of growing size. Its answers are not judged.

use super::{case_runner::RUNS, rules::Rules};
use crate::compile::program::Program;
use crate::model::case::{Case, Expected, Feed, Kind};
use crate::model::judge::Form;
use crate::model::outcome::{CaseFault, CaseResult, Clock, OtherFeed, Outcome, Run};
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
            feed: rules.limits.feed.unwrap_or(Feed::File),
            guard,
            cancel: NEVER,
        };
        let mut run = job.run(launchers)?;
        // Only a short run is repeated, since a spike is small beside a long run.
        for _ in 1..RUNS {
            if run.has_succeeded() && run.time < CUT_OFF / 10 {
                let best_time = run.time;
                run = job.run(launchers)?;
                run.time = run.time.min(best_time);
            }
        }
        run.time = run.time.min(CUT_OFF);
        let has_succeeded = run.has_succeeded();
        timings.push((*size, run));
        if !has_succeeded {
            break;
        }
    }
    Ok(timings)
}

/// The case on which the program crashed while it was timed, if it did.
pub fn crash_in(timings: &[Timing], sized: &[(u64, String)]) -> Option<CaseResult> {
    let ((size, run), (_, input)) = timings.iter().zip(sized).next_back()?;
    CaseFault::of_run(run).filter(CaseFault::is_a_mistake)?;
    Some(CaseResult {
        form: Form::Source,
        case: Case::new(
            format!("size {size}"),
            Kind::Largest,
            input.clone(),
            Expected::Unknown,
        ),
        outcome: Outcome::of(run.clone()),
        other_feed: OtherFeed::NotTried,
    })
}

/// Whether the time rises with the size by more than noise could explain.
pub fn shows_growth(timings: &[Timing]) -> bool {
    let (Some((_, first)), Some((_, last))) = (timings.first(), timings.last()) else {
        return false;
    };
    last.time >= 2 * first.time && last.time >= first.time + NOTICEABLE
}
