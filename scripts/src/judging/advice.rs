//! Recognises the usual causes of a failure.

use super::{referee::Referee, submission::Submission};
use crate::model::outcome::{Fault, Mismatch, Outcome};
use crate::model::{case::Case, case::Kind, language::Language, text, toolchain::Toolchain};
use crate::run::overflow::{self, Overflow};
use crate::run::parallel::Cancel;
use common::comparison::Comparison;
use common::judge::Form;

/// The most lines that an input can have for its picture to be worth suggesting.
const SMALL_INPUT: usize = 40;

pub enum Advice {
    Overflow(Overflow),
    /// The same program has passed natively.
    OnlyTheNodeForm,
    OnlyLetterCase,
    OnlyHowNumbersAreWritten,
    ExitUnderFastout,
    /// Python's `exit` or `quit` is undefined.
    NoExit,
    /// What was given to Python's `input` is in the output.
    Prompt(String),
    /// `explain` can draw this input.
    Picture,
}

pub(super) fn on(
    referee: &Referee,
    submission: &Submission,
    case: &Case,
    outcome: &Outcome,
    cancel: Cancel,
) -> Vec<Advice> {
    let (workspace, problem) = (referee.suite.workspace, referee.suite.problem);
    let mut advice = Vec::new();
    if !outcome.fault.as_ref().is_some_and(Fault::is_a_mistake) || case.kind == Kind::Malformed {
        return advice;
    }
    let answer = String::from_utf8_lossy(&outcome.run.stdout);
    if matches!(outcome.fault, Some(Fault::WrongAnswer(Mismatch::Differs))) {
        advice.extend(near_miss(problem.comparison(), &case.expected, &answer));
    }
    if let Some(bundle) = &referee.built.bundle
        && bundle.may_exit_under_fastout()
        && outcome.run.status.success()
        && case.expected.starts_with(&*answer)
    {
        advice.push(Advice::ExitUnderFastout);
    }
    let file = submission.file(problem);
    if referee.built.form == Form::Node {
        advice.push(Advice::OnlyTheNodeForm);
    } else if let Some(file) = &file {
        let found = overflow::find(workspace, problem, file, &referee.job(case, cancel));
        advice.extend(found.map(Advice::Overflow));
    }
    if let Some(file) = file.filter(|file| matches!(Language::of(file), Ok(Language::Python))) {
        let flags = Toolchain::of(problem.judge, Language::Python).flags();
        if flags.contains(&"-S") && misses_exit(&outcome.run.stderr) {
            advice.push(Advice::NoExit);
        }
        let source = text::read(&file).unwrap_or_default();
        advice.extend(printed_prompt(&source, &answer).map(Advice::Prompt));
    }
    let is_small = case.input.lines().count() <= SMALL_INPUT && case.kind != Kind::Largest;
    if is_small && problem.package.example("picture").is_some() {
        advice.push(Advice::Picture);
    }
    advice
}

fn near_miss(rule: Comparison, expected: &str, answer: &str) -> Option<Advice> {
    let any_case = Comparison {
        ignore_case: true,
        ..rule
    };
    if any_case.accepts(expected, answer) {
        return Some(Advice::OnlyLetterCase);
    }
    let close = Comparison {
        tolerance: Some(1e-6),
        ..rule
    };
    // Two integers that are close are different numbers, and other spacing is another matter.
    let integer = |token: &str| token.parse::<i128>().ok();
    let mut pairs = expected.split_whitespace().zip(answer.split_whitespace());
    let is_rewritten = |(right, given): (&str, &str)| {
        let integers = integer(right).zip(integer(given));
        right != given && integers.is_none_or(|(right, given)| right == given)
    };
    let only_numbers = close.accepts(expected, answer) && pairs.any(is_rewritten);
    (rule.tolerance.is_none() && only_numbers).then_some(Advice::OnlyHowNumbersAreWritten)
}

fn misses_exit(stderr: &str) -> bool {
    stderr.contains("NameError: name 'exit'") || stderr.contains("NameError: name 'quit'")
}

fn printed_prompt(source: &str, answer: &str) -> Option<String> {
    for call in source.split("input(").skip(1) {
        let argument = call.trim_start().trim_start_matches('f');
        let Some(literal) = argument.strip_prefix(['"', '\'']) else {
            continue;
        };
        let prompt = literal.split(['"', '\'', '{', '\\']).next()?;
        if !prompt.is_empty() && answer.contains(prompt) {
            return Some(prompt.into());
        }
    }
    None
}

#[test]
fn a_near_miss_is_only_one_that_a_key_would_mend() {
    let rule = Comparison {
        spacing: common::comparison::Spacing::Trimmed,
        tolerance: None,
        ignore_case: false,
    };
    let key = |expected, answer| match near_miss(rule, expected, answer) {
        Some(Advice::OnlyLetterCase) => "ignore-case",
        Some(Advice::OnlyHowNumbersAreWritten) => "tolerance",
        _ => "",
    };
    assert_eq!(key("YES", "Yes"), "ignore-case");
    assert_eq!(key("2 0.5", "2 0.500000"), "tolerance");
    assert_eq!(key("3", "3.0"), "tolerance");
    assert_eq!(key("0.3333333", "0.33333333333"), "tolerance");
    assert_eq!(key("5000000000", "5000000001"), "");
    assert_eq!(key("1 2", "1\n2"), "");
    assert_eq!(key("0.5", "0.6"), "");
}

#[test]
fn a_prompt_counts_only_if_it_was_printed() {
    let source = "a = input()\nb = input('D? ')\nc = input(f\"Row {i}\")";
    assert_eq!(printed_prompt(source, "Row 0 7").unwrap(), "Row ");
    assert_eq!(printed_prompt(source, "D? 7").unwrap(), "D? ");
    assert!(printed_prompt(source, "7").is_none());
}
