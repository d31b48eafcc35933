//! The words for what a program that passes should still know.

use super::excerpt::{self, indented};
use super::terminal::{self, plain};
use super::words::{self, form_prefix};
use super::{diff, failure, limits};
use crate::judging::event::Note;
use crate::model::outcome::{CaseFault, CaseResult, WrongAnswer};
use crate::model::problem::Problem;

/// Returns the note's topic and its text. Several cases may show one topic.
pub fn words(note: &Note) -> (String, String) {
    let text = match note {
        Note::FailedAnExtraCase(result) => return failed_an_extra_case(result),
        Note::FollowsAnotherReading(result, wrong) => return another_reading(result, wrong),
        Note::FailsAllAlike => {
            "It fails every case in the same way, so no smaller input is sought.".into()
        }
        Note::GeneratorIgnoresItsSeed => {
            "the generator ignores its seed, which is its first argument. \
             So --seed cannot make these inputs again."
                .into()
        }
        Note::NodeFormDoesNotBuild => "the program compiles natively, but its Node.js form cannot \
            be made. In that form, `usize` and `isize` have 32 bits."
            .into(),
        Note::Shortfall(lack) => limits::shortfall(lack),
        Note::BruteForceLeftASample(name, run) => format!(
            "the brute force was not tested on {}: {}",
            plain(name),
            words::ending(run)
        ),
        Note::SavedAnswerChanged(case) => format!(
            "the .out file of {} is not used, because {} gives another answer",
            plain(&case.name),
            case.answered_by
                .as_ref()
                .map_or("the oracle".into(), |file| plain(&terminal::path(file)))
        ),
    };
    (text.clone(), text)
}

fn failed_an_extra_case(result: &CaseResult) -> (String, String) {
    let CaseResult { case, outcome, .. } = result;
    let open_point = case.open_point.clone().unwrap_or_default();
    let what_happened = match &outcome.fault {
        Some(CaseFault::WrongAnswer(WrongAnswer::Differs)) => yours_and_ours(result),
        Some(CaseFault::WrongAnswer(_)) => {
            format!("In your answer, {}", failure::cause_in_brief(result))
        }
        _ => format!("What happened: {}", failure::cause_in_brief(result)),
    };
    let details = format!(
        "{}.\n\
         The input has {open_point}.\n\
         The statement does not clearly allow such an input.",
        what_happened.trim_end_matches('.')
    );
    let text = format!(
        "{}{} gets {}, but your attempt does not have to pass it.\n{}",
        form_prefix(result.form),
        plain(&case.name),
        outcome.verdict().code(),
        indented(&details)
    );
    (open_point, text)
}

fn another_reading(result: &CaseResult, wrong: &WrongAnswer) -> (String, String) {
    let case = &result.case;
    let difference = match wrong {
        WrongAnswer::Rejected(rejection) => {
            format!("In your answer, {}", excerpt::start_of(&rejection.words, 3))
        }
        _ => yours_and_ours(result),
    };
    let details =
        format!("{difference}.\nThe statement can be read in your way, so that is allowed.");
    let text = format!(
        "{} passes, but your answer is not the same as ours.\n{}",
        plain(&case.name),
        indented(&details)
    );
    ("another reading".into(), text)
}

/// Says where an answer first differs from the expected output.
fn yours_and_ours(result: &CaseResult) -> String {
    let answer = String::from_utf8_lossy(&result.outcome.run.stdout);
    let expected = result.case.expected_output().unwrap_or_default();
    let (ours, yours) = diff::first_difference(expected, &answer);
    format!("Your program prints {yours} where ours prints {ours}")
}

/// For an attempt that is accepted, but does less than our solution.
pub fn lesson(problem: &Problem) -> String {
    let usual = "Our solution handles this too. The problem's page says how.";
    let lesson = problem.facts.lesson.as_deref().unwrap_or(usual);
    let lesson = plain(&lesson.trim().replace('\n', " "));
    format!(
        "Your program is accepted. Still to learn:\n{}",
        indented(&lesson)
    )
}

/// For a program that was not compiled by the judge's version of Rust.
pub fn another_rust(judge: &str, version: &str) -> String {
    let command = format!("rustup toolchain install {version} --profile minimal");
    format!(
        "{judge} has Rust {version}. To compile with that version here, run:\n{}",
        indented(&command)
    )
}
