//! Recognises the usual causes of a failure.

use super::{case_runner::CaseRunner, event::CaseResult};
use crate::compile::program::Builder;
use crate::model::outcome::{CaseFault, WrongAnswer};
use crate::model::problem::Example;
use crate::model::{case::Kind, language::Language};
use crate::run::{overflow, parallel::Cancel};
use common::comparison::Comparison;
use common::judge::Form;

/// A picture is suggested only for an input of at most this many lines.
const SMALL_INPUT: usize = 40;

pub enum Advice {
    /// With its place and its message.
    Overflow(String),
    /// The same program has passed natively.
    OnlyTheNodeForm,
    OnlyLetterCase,
    OnlyHowNumbersAreWritten,
    /// The problem is the user's own, and it may have several right answers.
    NoChecker,
    ExitUnderFastout,
    /// Python's `exit` or `quit` is undefined.
    NoExit,
    /// What was given to Python's `input` is in the output.
    Prompt(String),
    /// `explain` can draw this input.
    Picture,
}

/// The usual slips in a program. They cost nothing to find.
pub(super) fn on_slips(
    runner: &CaseRunner,
    CaseResult { case, outcome, .. }: &CaseResult,
) -> Vec<Advice> {
    let (answer, mut advice) = (String::from_utf8_lossy(&outcome.run.stdout), Vec::new());
    if runner.form == Form::Node {
        advice.push(Advice::OnlyTheNodeForm);
    }
    if let Some(bundle) = &runner.program.bundle
        && bundle.may_exit_under_fastout()
        && outcome.run.status.success()
        && case.expected.starts_with(&*answer)
    {
        advice.push(Advice::ExitUnderFastout);
    }
    if let Some((source, _)) = &runner.program.source
        && source.language == Language::Python
    {
        if misses_exit(&outcome.run.stderr) {
            advice.push(Advice::NoExit);
        }
        advice.extend(printed_prompt(&source.text, &answer).map(Advice::Prompt));
    }
    advice
}

/// What to try next. This may build and run the program again.
pub(super) fn on_next_steps(
    runner: &CaseRunner,
    builder: Builder,
    CaseResult { case, outcome, .. }: &CaseResult,
    cancel: Cancel,
) -> Vec<Advice> {
    let problem = builder.problem;
    let found = overflow::find(builder, &runner.job(case, cancel));
    let mut advice = Vec::from_iter(found.map(Advice::Overflow));
    if matches!(
        outcome.fault,
        Some(CaseFault::WrongAnswer(WrongAnswer::Differs))
    ) {
        let answer = String::from_utf8_lossy(&outcome.run.stdout);
        advice.extend(near_miss(problem.comparison(), &case.expected, &answer));
        // Only our own problems have a place in the study order.
        if problem.facts.study.is_none() && runner.form == Form::Source {
            advice.push(Advice::NoChecker);
        }
    }
    let is_small = case.input.lines().count() <= SMALL_INPUT && case.kind != Kind::Largest;
    if is_small && problem.has(Example::Picture) {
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
    // A tolerance would not help if two integers differ, or if only the spacing differs.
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
fn a_near_miss_is_one_that_a_manifest_key_would_mend() {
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
