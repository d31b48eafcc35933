//! Decides whether an answer is right. It asks the problem's checker file, or else the checker of
//! its oracle, or else it compares the answer with the expected output.

use super::failure::{Failure, HelperCause, HelperRole, Nonsense, Task};
use super::helper::{Call, Helper};
use super::suite::Suite;
use crate::model::case::{Case, Expected, Kind};
use crate::model::outcome::{Answer, Rejection, Run, Unchecked, WrongAnswer};
use crate::run::oracle::{Interpretation, Opinion};
use crate::run::parallel::Cancel;
use itertools::Itertools;
use std::ops::Range;

/// testlib exits with this status after a fault of its own.
const CHECKERS_OWN_FAULT: i32 = 3;
/// On Windows, a crash gives an exit code in this range, such as 0xC0000005.
const WINDOWS_CRASHES: Range<u32> = 0xC000_0000..0xD000_0000;
/// A checker that accepts an answer may print one of these words, and nothing more.
const APPROVALS: [&str; 3] = ["ac", "accepted", "correct"];

pub struct Checker<'a> {
    pub suite: &'a Suite<'a>,
    pub interpretation: Interpretation,
    pub cancel: Cancel<'a>,
}

/// What a checker has done with one kind of nonsense so far.
#[derive(PartialEq)]
enum Proof {
    NotTried,
    /// It has accepted each such answer. This was the first.
    Accepted(String),
    Rejected,
}

impl Checker<'_> {
    pub fn check(&self, case: &Case, stdout: &[u8]) -> Result<Answer, Failure> {
        let Ok(answer) = str::from_utf8(stdout) else {
            return Ok(Answer::Wrong(WrongAnswer::NotUtf8));
        };
        let opinion = self.ask(case, answer)?;
        if let (Expected::Unconfirmed(old), Answer::Unchecked(_)) = (&case.expected, &opinion) {
            let mut as_saved = case.clone();
            as_saved.expected = Expected::Output(old.clone());
            // Either the program or the old answer is wrong, and nothing can tell which.
            if let Answer::Wrong(_) = self.ask(&as_saved, answer)? {
                return Err(Failure::Unconfirmed(Box::new(as_saved)));
            }
        }
        // If the expected output is rejected too, then the checker or the case is wrong.
        if let Some(expected) = case.expected_output()
            && (tests_the_checker(case) || matches!(opinion, Answer::Wrong(_)))
        {
            let of_the_expected = if expected == answer {
                opinion.clone()
            } else {
                self.ask(case, expected)?
            };
            if let Answer::Wrong(WrongAnswer::Rejected(rejection)) = of_the_expected {
                let cause = HelperCause::RejectsTheExpectedOutput(rejection);
                return Err(failure_on(case, cause));
            }
        }
        Ok(opinion)
    }

    /// The checker must reject an empty answer on one of these cases, and a junk answer on one.
    pub fn prove_on(
        &self,
        cases: impl Iterator<Item = Result<Case, Failure>>,
    ) -> Result<(), Failure> {
        let mut empty = Proof::NotTried;
        let mut junk = Proof::NotTried;
        for case in cases {
            let case = &case?;
            if case.expected_output().is_none() && self.suite.checker.is_none() {
                continue;
            }
            // An empty answer may be the right one.
            if case
                .expected_output()
                .is_none_or(|it| !it.trim().is_empty())
            {
                self.try_on(case, vec![String::new()], &mut empty)?;
            }
            self.try_on(case, junk_for(case), &mut junk)?;
            if (&empty, &junk) == (&Proof::Rejected, &Proof::Rejected) {
                break;
            }
        }
        let accepted = match (empty, junk) {
            (Proof::Accepted(_), _) => Nonsense::Empty,
            (_, Proof::Accepted(text)) => Nonsense::Junk(text),
            _ => return Ok(()),
        };
        let cause = HelperCause::Accepts(accepted);
        Err(Failure::of_helper(HelperRole::Checker, cause, Task::None))
    }

    fn try_on(&self, case: &Case, answers: Vec<String>, proof: &mut Proof) -> Result<(), Failure> {
        for answer in answers {
            if *proof == Proof::Rejected {
                break;
            } else if !self.accepts(case, &answer)? {
                *proof = Proof::Rejected;
            } else if *proof == Proof::NotTried {
                *proof = Proof::Accepted(answer);
            }
        }
        Ok(())
    }

    /// A checker file that fails on an answer has not accepted that answer.
    fn accepts(&self, case: &Case, answer: &str) -> Result<bool, Failure> {
        match &self.suite.checker {
            Some(file) => Ok(has_accepted(&self.run(file, case, answer)?)),
            None => Ok(matches!(self.ask(case, answer)?, Answer::Right)),
        }
    }

    fn ask(&self, case: &Case, answer: &str) -> Result<Answer, Failure> {
        if let Some(file) = &self.suite.checker {
            return opinion_in(self.run(file, case, answer)?, case);
        }
        let Some(expected) = case.expected_output() else {
            return Ok(Answer::Unchecked(Unchecked::NotCompared));
        };
        let comparison = self.suite.problem.comparison();
        let is_the_same = comparison.accepts(expected, answer);
        if let Some(oracle) = &self.suite.oracle
            && (!is_the_same || tests_the_checker(case))
        {
            match oracle.check(
                self.interpretation,
                &case.input,
                comparison.compared(answer),
            )? {
                Opinion::Accepts => return Ok(Answer::Right),
                Opinion::Rejects(words) => {
                    return Ok(Answer::Wrong(WrongAnswer::Rejected(Rejection {
                        words,
                        exited_with_0: false,
                    })));
                }
                Opinion::HasNoChecker => {}
            }
        }
        Ok(if is_the_same {
            Answer::Right
        } else {
            Answer::Wrong(WrongAnswer::Differs)
        })
    }

    /// Calls a checker file as testlib and online-judge-tools do.
    fn run(&self, file: &Helper, case: &Case, answer: &str) -> Result<Run, Failure> {
        let files = [
            ("input", &*case.input),
            ("output", answer),
            ("expected", case.expected_output().unwrap_or(answer)),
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

/// Answers with as many words on each line as the expected output. A number is replaced by a number,
/// because a checker that only fails to read a word has checked nothing. There are several answers,
/// because a problem may allow almost any number.
fn junk_for(case: &Case) -> Vec<String> {
    let shape = case.expected_output().filter(|it| !it.trim().is_empty());
    let is_a_number = |word: &&str| word.parse::<f64>().is_ok();
    let from_the_input = case.input.split_whitespace().rfind(is_a_number);
    let numbers = ["-987654", "987654", "0"].into_iter().chain(from_the_input);
    let junk_with = |number: &str| {
        let replaced = |word| if is_a_number(&word) { number } else { "junk" };
        let junk_line = |line| str::split_whitespace(line).map(replaced).join(" ") + "\n";
        shape
            .unwrap_or("1")
            .lines()
            .map(junk_line)
            .collect::<String>()
    };
    numbers.map(junk_with).unique().collect()
}

fn has_crashed(exit_code: Option<i32>) -> bool {
    exit_code.is_none_or(|code| WINDOWS_CRASHES.contains(&code.cast_unsigned()))
}

fn opinion_in(run: Run, case: &Case) -> Result<Answer, Failure> {
    let has_an_output = case.expected_output().is_some();
    match (has_accepted(&run), has_an_output) {
        (true, true) => return Ok(Answer::Right),
        (true, false) => return Ok(Answer::Unchecked(Unchecked::OnlyByTheChecker)),
        (false, _) => {}
    }
    let code = run.status.code();
    // With no expected output, testlib has read the program's answer in its place.
    let blames_itself = code == Some(CHECKERS_OWN_FAULT) && has_an_output;
    let is_at_fault = run.stop.is_some() || has_crashed(code) || blames_itself;
    if is_at_fault {
        return Err(failure_on(case, HelperCause::BadRun(run)));
    }
    let printed = String::from_utf8_lossy(&run.stdout) + &*run.stderr;
    Ok(Answer::Wrong(WrongAnswer::Rejected(Rejection {
        words: match printed.trim() {
            "" => run.status.to_string(),
            words => words.into(),
        },
        exited_with_0: run.status.success(),
    })))
}

fn has_accepted(run: &Run) -> bool {
    run.has_succeeded() && approves(&String::from_utf8_lossy(&run.stdout)) && approves(&run.stderr)
}

/// Whether one of a checker's streams is empty, starts with `ok` as testlib's does, or is only a
/// word of approval.
fn approves(stream: &str) -> bool {
    let text = stream.trim().to_lowercase();
    let first_word = text.split_whitespace().next().unwrap_or_default();
    let is_ok = first_word.trim_end_matches([',', '.', '!']) == "ok";
    text.is_empty() || is_ok || APPROVALS.contains(&text.trim_end_matches(['.', '!']))
}

fn failure_on(case: &Case, cause: HelperCause) -> Failure {
    let task = Task::Input(Some(case.name.clone()), case.input.clone());
    Failure::of_helper(HelperRole::Checker, cause, task)
}

#[test]
fn only_silence_and_ok_and_a_lone_word_approve() {
    for stream in ["", " \n", "ok 3 numbers", "\nAC\n", "Accepted!", "CORRECT."] {
        assert!(approves(stream), "{stream}");
    }
    for stream in [
        "WA",
        "Correct sum is 4, but got 2",
        "correct: False",
        "ok: False",
        "AC 3 of 5",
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

#[test]
fn a_crash_is_known_by_its_signal_or_by_the_exit_code_of_windows() {
    let access_violation = 0xC000_0005_u32.cast_signed();
    assert!(has_crashed(None) && has_crashed(Some(access_violation)));
    assert!(!has_crashed(Some(1)) && !has_crashed(Some(-1)));
}

#[test]
fn junk_has_the_shape_of_the_expected_output() {
    let expected = Expected::Output("YES\n2 0.5\n".into());
    let junk = junk_for(&Case::new(
        String::new(),
        Kind::Sample,
        "7".into(),
        expected,
    ));
    assert_eq!(junk[0], "junk\n-987654 -987654\n");
    assert_eq!(junk[3], "junk\n7 7\n");
}
