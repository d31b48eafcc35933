//! What a command asks the pipeline to do.

use super::{plan::Plan, rules::Rules, submission::Submission};
use crate::compile::workspace::Workspace;
use crate::{model::problem::Problem, run::parallel::Cancel};

#[derive(Clone, Copy)]
pub struct Request<'a> {
    pub workspace: &'a Workspace,
    pub problem: &'a Problem,
    pub submission: &'a Submission,
    pub plan: &'a Plan,
    /// When this becomes true, judging stops. The report must then be ignored.
    pub cancel: Cancel<'a>,
}

impl Request<'_> {
    pub fn rules(&self) -> Rules {
        self.submission.rules(self.problem)
    }
}
