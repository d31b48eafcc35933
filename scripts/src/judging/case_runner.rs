//! Judges one program on one case. The program may run several times, and every run counts.

use super::rules::Rules;
use super::{checker::Checker, failure::Failure, suite::Suite};
use crate::compile::program::Program;
use crate::model::case::{Case, Expected};
use crate::model::judge::Form;
use crate::model::layout::Layout;
use crate::model::outcome::{Answer, CaseFault, CaseResult, OtherFeed, Outcome, Run};
use crate::model::outcome::{Unmeasured, WhichRun, WrongAnswer};
use crate::run::parallel::{self, Cancel};
use crate::run::{memory::Meter, process::Job};
use itertools::Itertools;

/// Even CPU time has spikes on a busy machine, so the best of this many runs counts.
pub const RUNS: usize = 3;
/// The probe slows a program down, so the run that measures memory may take this much longer.
const PROBE_SLOWDOWN: u32 = 4;

pub struct CaseRunner<'a> {
    pub suite: &'a Suite<'a>,
    pub program: &'a Program,
    pub form: Form,
    pub rules: &'a Rules,
    pub meter: Option<Meter>,
}

impl CaseRunner<'_> {
    /// How many cases may run at once. A user's command may write files where it stands.
    pub fn workers(&self) -> usize {
        if self.program.role.runs_in_place() {
            1
        } else {
            parallel::workers()
        }
    }

    pub fn job<'b>(&'b self, case: &'b Case, cancel: Cancel<'b>) -> Job<'b> {
        Job {
            program: self.program,
            input: &case.input,
            feed: case.feed,
            guard: self.rules.guard(case),
            cancel,
        }
    }

    /// Gives one result, or two if the case is fed in both ways and the program fares differently.
    pub fn judge_each_feed(&self, case: Case, cancel: Cancel) -> Result<Vec<CaseResult>, Failure> {
        // A case in another layout compares its two feeds itself.
        let feeds = self.rules.feeds(&case);
        let (&[first, second], None) = (&feeds[..], case.layout) else {
            return Ok(vec![self.judge(case.fed_by(feeds[0]), cancel)?]);
        };
        let first = self.judge(case.clone().fed_by(first), cancel)?;
        // A program that had to be stopped would take as long in the other way.
        if first.outcome.run.stop.is_some() {
            return Ok(vec![first]);
        }
        Ok(merged(first, self.judge(case.fed_by(second), cancel)?))
    }

    pub fn judge(&self, case: Case, cancel: Cancel) -> Result<CaseResult, Failure> {
        let mut outcome = self.best_of_three(&case, cancel)?;
        if self.rules.needs_a_memory_run(&case, &outcome) {
            self.measure_memory(&case, &mut outcome, cancel)?;
        }
        self.rules.apply(&case, &mut outcome);
        Ok(CaseResult {
            form: self.form,
            case,
            outcome,
            other_feed: OtherFeed::NotTried,
        })
    }

    /// Runs the program, and looks at how it ended and at its answer. No limit is applied.
    pub fn run_once(&self, case: &Case, cancel: Cancel) -> Result<Outcome, Failure> {
        if let Some(layout) = case.layout {
            return self.run_in_a_layout(case, layout, cancel);
        }
        let run = self.job(case, cancel).run(&self.suite.launchers)?;
        self.outcome_of(case, run, cancel)
    }

    fn run_in_a_layout(
        &self,
        case: &Case,
        layout: Layout,
        cancel: Cancel,
    ) -> Result<Outcome, Failure> {
        let mut outcomes = Vec::new();
        for feed in self.rules.feeds(case) {
            let job = Job {
                input: &layout.apply(&case.input),
                feed,
                ..self.job(case, cancel)
            };
            let outcome = self.outcome_of(case, job.run(&self.suite.launchers)?, cancel)?;
            if outcome.fault.is_some() {
                return Ok(outcome);
            }
            outcomes.push(outcome);
        }
        let are_alike = outcomes.iter().map(|it| &it.run.stdout).all_equal();
        let outcome = outcomes.swap_remove(0);
        if are_alike {
            return Ok(outcome);
        }
        let wrong = Answer::Wrong(WrongAnswer::DependsOnTheFeed);
        Ok(Outcome::with_answer(outcome.run, wrong))
    }

    /// Repeats a slow run. Only the time is the best of the runs: any run that goes wrong is the
    /// outcome.
    fn best_of_three(&self, case: &Case, cancel: Cancel) -> Result<Outcome, Failure> {
        let mut outcome = self.run_once(case, cancel)?;
        for number in 2..=RUNS {
            if !self.rules.deserves_another_run(case, &outcome) {
                break;
            }
            let mut again = self.run_once(case, cancel)?;
            if again.fault.is_some() {
                again.which_run = WhichRun::Repeat(number);
                return Ok(again);
            }
            outcome.run.time = outcome.run.time.min(again.run.time);
            outcome.run.resident_kb = outcome.run.resident_kb.max(again.run.resident_kb);
        }
        Ok(outcome)
    }

    /// Adds the working memory to a right outcome. If this run goes wrong, it becomes the outcome.
    fn measure_memory(
        &self,
        case: &Case,
        outcome: &mut Outcome,
        cancel: Cancel,
    ) -> Result<(), Failure> {
        let Some(meter) = &self.meter else {
            outcome.unmeasured = Some(Unmeasured::OtherSystem);
            return Ok(());
        };
        let mut job = self.job(case, cancel);
        job.guard.time *= PROBE_SLOWDOWN;
        let (run, memory) = meter.measure(&self.suite.launchers, &job)?;
        let measured = self.outcome_of(case, run, cancel)?;
        if measured.ran_out_of_time() {
            outcome.unmeasured = Some(Unmeasured::TooSlow);
        } else if measured.fault.is_some() {
            *outcome = measured;
            outcome.which_run = WhichRun::Memory;
        } else if memory.is_none() {
            outcome.unmeasured = Some(Unmeasured::NoReport);
        } else {
            outcome.memory = memory;
        }
        Ok(())
    }

    fn outcome_of(&self, case: &Case, run: Run, cancel: Cancel) -> Result<Outcome, Failure> {
        let answer = match (CaseFault::of_run(&run), &case.expected) {
            (None | Some(CaseFault::Crash), Expected::Refusal(words)) => refusal(words, &run),
            (None, _) => self.checker(cancel).check(case, &run.stdout)?,
            (Some(_), _) => return Ok(Outcome::of(run)),
        };
        Ok(Outcome::with_answer(run, answer))
    }

    pub(super) fn checker<'b>(&'b self, cancel: Cancel<'b>) -> Checker<'b> {
        Checker {
            suite: self.suite,
            interpretation: self.rules.interpretation,
            cancel,
        }
    }
}

/// A refusal is right if the program fails, prints no answer, and says these words.
fn refusal(words: &str, run: &Run) -> Answer {
    if run.status.success() || !run.stdout.is_empty() {
        Answer::Wrong(WrongAnswer::NotRefused)
    } else if run.stderr.contains(words) {
        Answer::Right
    } else {
        Answer::Wrong(WrongAnswer::WrongRefusal(words.into()))
    }
}

/// One result for both feeds, with the worse of each figure. The results stay apart if their
/// verdicts differ, or if one needs over a tenth more memory than the other.
pub fn merged(mut from_file: CaseResult, mut from_pipe: CaseResult) -> Vec<CaseResult> {
    let file = &mut from_file.outcome;
    let pipe = &from_pipe.outcome;
    let file_kb = file.working_kb().unwrap_or(0);
    let pipe_kb = pipe.working_kb().unwrap_or(0);
    if file.verdict() != pipe.verdict() || 10 * file_kb.abs_diff(pipe_kb) > file_kb.min(pipe_kb) {
        from_file.other_feed = OtherFeed::Different;
        from_pipe.other_feed = OtherFeed::Different;
        return vec![from_file, from_pipe];
    }
    file.run.time = file.run.time.max(pipe.run.time);
    file.run.resident_kb = file.run.resident_kb.max(pipe.run.resident_kb);
    if pipe_kb > file_kb {
        file.memory = pipe.memory;
    }
    file.noted.extend(&pipe.noted);
    from_file.other_feed = OtherFeed::Alike;
    vec![from_file]
}
