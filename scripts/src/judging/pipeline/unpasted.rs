//! Cargo's build is the reference. A paste that fails where that build passes is our fault.

use super::Pipeline;
use crate::judging::case_runner::{CaseRunner, RUNS};
use crate::judging::event::{Activity, Event};
use crate::judging::failure::Failure;
use crate::model::judge::Form;
use crate::model::outcome::{CaseResult, WhichRun};

impl Pipeline<'_> {
    /// Fails if the program has a library or a module file, and passes this case unpasted.
    pub(super) fn check_the_paste(
        &mut self,
        pasted: &CaseRunner,
        result: &CaseResult,
    ) -> Result<(), Failure> {
        let CaseResult { case, outcome, .. } = result;
        // In any other run, this same paste has passed the case before.
        let is_first_run = result.form == Form::Source && outcome.which_run == WhichRun::First;
        // Cargo cannot build a library with the compiler that `--rustc` names.
        if !outcome.is_a_mistake() || !is_first_run || self.builder.rustc.is_some() {
            return Ok(());
        }
        self.tell(Event::Busy(Activity::BuildingItUnpasted));
        // A program that cargo cannot build is no evidence against the paste.
        let Ok(Some(program)) = self.builder.unpasted(pasted.program) else {
            return Ok(());
        };
        let unpasted = CaseRunner {
            program: &program,
            meter: None,
            ..*pasted
        };
        // A program that fails by chance would pass in one build and fail in the other by chance.
        let cancel = self.request.cancel;
        for _ in 0..RUNS {
            if unpasted.run_once(case, cancel)?.fault.is_some()
                || pasted.run_once(case, cancel)?.fault.is_none()
            {
                return Ok(());
            }
        }
        Err(Failure::Paste(case.name.clone()))
    }
}
