//! Turns the result of a case into a pass, a note or a failure.

use super::{INVESTIGATED, Pipeline};
use crate::judging::event::{Event, Note};
use crate::judging::failure::{FailedCase, Failure};
use crate::judging::{case_runner::CaseRunner, causes, checker::Checker, saving};
use crate::model::case::Kind;
use crate::model::judge::Form;
use crate::model::outcome::{Answer, CaseResult};
use crate::run::oracle::Interpretation;

impl Pipeline<'_> {
    pub(super) fn record(
        &mut self,
        runner: &CaseRunner,
        result: CaseResult,
    ) -> Result<(), Failure> {
        let has_passed = result.outcome.fault.is_none();
        let is_sample = result.case.kind == Kind::Sample && result.form == Form::Source;
        if is_sample && runner.rules.can_fail_on(&result.case) {
            self.report.samples_judged += 1;
            self.report.samples_passed += usize::from(has_passed);
        }
        if runner.rules.is_failed_by(&result) {
            self.has_failed_a_case = true;
            self.tell(Event::WentWrong(&result));
            if self.report.counts.failed < INVESTIGATED {
                self.check_the_paste(runner, &result)?;
            }
            let failed = self.investigate(runner, result);
            self.tell(Event::Investigated(&failed));
            self.report.add_failure(Failure::Case(Box::new(failed)));
        } else if has_passed {
            self.report.add_pass(&result);
            self.tell(Event::Passed(&result));
            if is_sample {
                self.compare_with_our_reading(runner, &result)?;
            }
        } else {
            self.tell(Event::Note(Note::FailedAnExtraCase(&result)));
        }
        Ok(())
    }

    /// An oracle may have one checker for attempts, and a stricter one for our solution.
    fn compare_with_our_reading(
        &mut self,
        runner: &CaseRunner,
        result: &CaseResult,
    ) -> Result<(), Failure> {
        if runner.rules.interpretation == Interpretation::OurReading
            || runner.suite.checker.is_some()
        {
            return Ok(());
        }
        let ours = Checker {
            interpretation: Interpretation::OurReading,
            ..runner.checker(self.request.cancel)
        };
        if let Answer::Wrong(wrong) = ours.check(&result.case, &result.outcome.run.stdout)? {
            self.tell(Event::Note(Note::FollowsAnotherReading(result, wrong)));
        }
        Ok(())
    }

    fn investigate(&self, runner: &CaseRunner, result: CaseResult) -> FailedCase {
        let request = self.request;
        let is_early = self.report.counts.failed < INVESTIGATED;
        let mut advice = Vec::from_iter(causes::endless_loop(request.problem, &result));
        if result.outcome.is_a_mistake() && result.case.kind != Kind::Malformed {
            advice = causes::common_mistakes(runner, &result);
            if request.plan.investigates && is_early {
                advice.extend(causes::next_steps(
                    runner,
                    self.builder,
                    &result,
                    request.cancel,
                ));
            }
        }
        let mut saved = None;
        if request.plan.saves && is_early && !(request.cancel)() {
            saved = saving::save_case(request, &result.case);
        }
        FailedCase {
            result,
            advice,
            saved,
        }
    }
}
