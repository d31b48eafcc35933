//! Decides whether an answer is right. It asks the problem's checker file, or else the checker of
//! its oracle, or else it compares the answer with the expected output.

use super::failure::{Failure, HelperCause, HelperRole, Task};
use super::helper::{Call, Helper};
use super::suite::Suite;
use crate::model::case::{Case, Kind};
use crate::model::outcome::{Run, WrongAnswer};
use crate::run::oracle::{Interpretation, Opinion};
use crate::run::parallel::Cancel;
use itertools::Itertools;

/// testlib exits with this status after a fault of its own.
const CHECKERS_OWN_FAULT: i32 = 3;
/// No problem has this for an answer.
const JUNK: &str = "junk?! -9999.5x\n";
/// Each of these replaces the numbers of a right answer, to make an answer that should be rejected.
const WILD_NUMBERS: [&str; 3] = ["-987654321", "987654320", "0"];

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
            if let Some(WrongAnswer::Rejected(reason)) = of_the_expected {
                return Err(failure_on(
                    case,
                    HelperCause::RejectsTheExpectedOutput(reason),
                ));
            }
        }
        Ok(wrong)
    }

    /// Fails if, on each of these cases, the checker shows that it cannot reject an answer.
    pub fn prove_on(
        &self,
        cases: impl Iterator<Item = Result<Case, Failure>>,
    ) -> Result<(), Failure> {
        let mut fault = None;
        for case in cases {
            let case = case?;
            if case.expected.is_none() && self.suite.checker.is_none() {
                continue;
            }
            fault = self.fault_on(&case)?;
            if fault.is_none() {
                break;
            }
        }
        match fault {
            Some(cause) => Err(Failure::of_helper(HelperRole::Checker, cause, Task::None)),
            None => Ok(()),
        }
    }

    fn fault_on(&self, case: &Case) -> Result<Option<HelperCause>, Failure> {
        if self.accepts(case, JUNK)? && self.accepts(case, "")? {
            return Ok(Some(HelperCause::AcceptsAnyAnswer));
        }
        // Some checkers print "WA" and still exit with 0. Junk can make such a checker crash, which
        // looks like a rejection. So it also gets wrong answers of the right form.
        let (Some(file), Some(expected)) = (&self.suite.checker, &case.expected) else {
            return Ok(None);
        };
        let mut said = Vec::new();
        for number in WILD_NUMBERS {
            let run = self.run(file, case, &with_every_number_as(number, expected))?;
            if !run.has_succeeded() {
                return Ok(None);
            }
            said.push(message_of(&run));
        }
        let of_the_expected = message_of(&self.run(file, case, expected)?);
        let complaint = said.into_iter().find(|it| *it != of_the_expected);
        Ok(complaint.map(HelperCause::OnlyPrintsItsVerdict))
    }

    /// A checker file that fails on an answer has not accepted that answer.
    fn accepts(&self, case: &Case, answer: &str) -> Result<bool, Failure> {
        match &self.suite.checker {
            Some(file) => Ok(self.run(file, case, answer)?.has_succeeded()),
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
                Opinion::Rejects(reason) => return Ok(Some(WrongAnswer::Rejected(reason))),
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
    match (run.stop, run.status.code()) {
        (None, Some(0)) => Ok(None),
        (Some(_), _) | (None, None | Some(CHECKERS_OWN_FAULT)) => {
            Err(failure_on(case, HelperCause::BadRun(run)))
        }
        (None, Some(_)) => Ok(Some(WrongAnswer::Rejected(message_of(&run)))),
    }
}

fn message_of(run: &Run) -> String {
    let said = String::from_utf8_lossy(&run.stdout) + &*run.stderr;
    said.trim().into()
}

/// An answer of the right form that is almost surely wrong.
fn with_every_number_as(number: &str, answer: &str) -> String {
    let changed = |line: &str| {
        let is_a_number = |word: &str| word.parse::<f64>().is_ok();
        let mut words = line
            .split(' ')
            .map(|word| if is_a_number(word) { number } else { word });
        words.join(" ") + "\n"
    };
    answer.lines().map(changed).collect()
}

fn failure_on(case: &Case, cause: HelperCause) -> Failure {
    let task = Task::Input(Some(case.name.clone()), case.input.clone());
    Failure::of_helper(HelperRole::Checker, cause, task)
}
