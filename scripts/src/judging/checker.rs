//! Decides whether an answer is right. It asks the problem's checker file, or else the checker of
//! its oracle, or else it compares the answer with the expected output.

use super::failure::{Failure, HelperCause, HelperRole, Task};
use super::helper::{Call, Helper};
use super::suite::Suite;
use crate::model::case::{Case, Kind};
use crate::model::outcome::{Rejection, Run, WrongAnswer};
use crate::run::oracle::{Interpretation, Opinion};
use crate::run::parallel::Cancel;

/// testlib exits with this status after a fault of its own.
const CHECKERS_OWN_FAULT: i32 = 3;
/// No problem has this for an answer.
const JUNK: &str = "junk?! -9999.5x\n";
/// A checker that accepts an answer prints nothing, or starts with one of these words.
const APPROVALS: [&str; 4] = ["ok", "ac", "accepted", "correct"];

pub struct Checker<'a> {
    pub suite: &'a Suite<'a>,
    pub interpretation: Interpretation,
    pub cancel: Cancel<'a>,
}

impl Checker<'_> {
    /// What is wrong with an answer, if anything.
    pub fn check(&self, case: &Case, stdout: &[u8]) -> Result<Option<WrongAnswer>, Failure> {
        let Ok(answer) = str::from_utf8(stdout) else {
            return Ok(Some(WrongAnswer::NotUtf8));
        };
        let wrong = self.ask(case, answer)?;
        // If the expected output is rejected too, then the checker or the case is wrong.
        if let Some(expected) = &case.expected
            && (tests_the_checker(case) || wrong.is_some())
        {
            let of_the_expected = if expected == answer {
                wrong.clone()
            } else {
                self.ask(case, expected)?
            };
            if let Some(WrongAnswer::Rejected(rejection)) = of_the_expected {
                let cause = HelperCause::RejectsTheExpectedOutput(rejection);
                return Err(failure_on(case, cause));
            }
        }
        Ok(wrong)
    }

    /// Fails if the checker accepts a junk answer and an empty answer on each of these cases.
    pub fn prove_on(
        &self,
        cases: impl Iterator<Item = Result<Case, Failure>>,
    ) -> Result<(), Failure> {
        let mut was_tried = false;
        for case in cases {
            let case = &case?;
            if case.expected.is_none() && self.suite.checker.is_none() {
                continue;
            }
            if !(self.accepts(case, JUNK)? && self.accepts(case, "")?) {
                return Ok(());
            }
            was_tried = true;
        }
        if was_tried {
            let cause = HelperCause::AcceptsAnyAnswer;
            return Err(Failure::of_helper(HelperRole::Checker, cause, Task::None));
        }
        Ok(())
    }

    /// A checker file that fails on an answer has not accepted that answer.
    fn accepts(&self, case: &Case, answer: &str) -> Result<bool, Failure> {
        match &self.suite.checker {
            Some(file) => Ok(has_accepted(&self.run(file, case, answer)?)),
            None => Ok(self.ask(case, answer)?.is_none()),
        }
    }

    fn ask(&self, case: &Case, answer: &str) -> Result<Option<WrongAnswer>, Failure> {
        if let Some(file) = &self.suite.checker {
            return verdict_of(self.run(file, case, answer)?, case);
        }
        let Some(expected) = &case.expected else {
            return Ok(None);
        };
        let comparison = self.suite.problem.comparison();
        let differs = !comparison.accepts(expected, answer);
        if let Some(oracle) = &self.suite.oracle
            && (differs || tests_the_checker(case))
        {
            match oracle.check(
                self.interpretation,
                &case.input,
                comparison.compared(answer),
            )? {
                Opinion::Accepts => return Ok(None),
                Opinion::Rejects(words) => {
                    return Ok(Some(WrongAnswer::Rejected(Rejection {
                        words,
                        exited_with_0: false,
                    })));
                }
                Opinion::HasNoChecker => {}
            }
        }
        Ok(differs.then_some(WrongAnswer::Differs))
    }

    /// Calls a checker file as testlib and online-judge-tools do.
    fn run(&self, file: &Helper, case: &Case, answer: &str) -> Result<Run, Failure> {
        let files = [
            ("input", &*case.input),
            ("output", answer),
            ("expected", case.expected.as_deref().unwrap_or(answer)),
        ];
        let call = Call {
            arguments: &files.map(|(name, _)| name),
            files: &files,
            input: "",
        };
        Ok(file.run(call, self.cancel)?)
    }
}

/// On these cases, the checker must accept the expected output even if the answer equals it.
fn tests_the_checker(case: &Case) -> bool {
    case.kind == Kind::Sample || case.layout.is_some()
}

fn verdict_of(run: Run, case: &Case) -> Result<Option<WrongAnswer>, Failure> {
    if has_accepted(&run) {
        return Ok(None);
    }
    let is_at_fault = match (run.stop, run.status.code()) {
        (Some(_), _) | (None, None) => true,
        // With no expected output, testlib has read the program's answer in its place.
        (None, Some(code)) => code == CHECKERS_OWN_FAULT && case.expected.is_some(),
    };
    if is_at_fault {
        return Err(failure_on(case, HelperCause::BadRun(run)));
    }
    let said = String::from_utf8_lossy(&run.stdout) + &*run.stderr;
    Ok(Some(WrongAnswer::Rejected(Rejection {
        words: said.trim().into(),
        exited_with_0: run.status.success(),
    })))
}

fn has_accepted(run: &Run) -> bool {
    run.has_succeeded() && approves(&String::from_utf8_lossy(&run.stdout)) && approves(&run.stderr)
}

/// Whether one of a checker's streams is empty, or starts with a word of approval.
fn approves(stream: &str) -> bool {
    let text = stream.trim();
    let mut words = text.split(|c: char| !c.is_alphanumeric() && c != '_');
    let first_word = words.next().unwrap_or_default().to_lowercase();
    text.is_empty() || APPROVALS.contains(&first_word.as_str())
}

fn failure_on(case: &Case, cause: HelperCause) -> Failure {
    let task = Task::Input(Some(case.name.clone()), case.input.clone());
    Failure::of_helper(HelperRole::Checker, cause, task)
}

#[test]
fn only_silence_and_four_whole_words_approve() {
    for stream in ["", " \n", "ok 3 numbers", "\nAC\n", "Accepted!", "CORRECT."] {
        assert!(approves(stream), "{stream}");
    }
    for stream in [
        "WA",
        "not ok",
        "Incorrect",
        "actual: 3",
        "ok_count 0",
        "0",
        "✗",
    ] {
        assert!(!approves(stream), "{stream}");
    }
}
