//! Recognises the usual causes of a failure.

use super::advice::{Advice, NearMiss};
use super::case_runner::CaseRunner;
use crate::compile::compilers::Builder;
use crate::model::case::{Case, Kind};
use crate::model::comparison::{self, Comparison};
use crate::model::judge::Form;
use crate::model::outcome::{CaseFault, CaseResult, Run, WrongAnswer};
use crate::model::problem::{Example, Problem};
use crate::model::{language::Language, role::Role};
use crate::run::process::{Job, Platform};
use crate::run::{
    overflow,
    parallel::{Cancel, NEVER},
};

/// A picture is suggested only for an input of at most this many lines.
const SMALL_INPUT: usize = 40;

/// On a sample of at most this many bytes, even a slow method ends at once.
const TINY_INPUT: usize = 1000;

/// How each language reports a write that was refused.
const REFUSALS: &[&str] = &["Permission denied", "PermissionDenied", "EACCES"];

/// We know that the small samples of our own problems are quick to answer.
pub(super) fn endless_loop(problem: &Problem, result: &CaseResult) -> Option<Advice> {
    let CaseResult { case, outcome, .. } = result;
    let is_tiny = case.kind == Kind::Sample && case.input.len() <= TINY_INPUT;
    (problem.is_in_the_course() && is_tiny && outcome.ran_out_of_time())
        .then_some(Advice::EndlessLoop)
}

/// The usual mistakes in a program. They cost nothing to find.
pub(super) fn common_mistakes(runner: &CaseRunner, result: &CaseResult) -> Vec<Advice> {
    let CaseResult { case, outcome, .. } = result;
    let answer = String::from_utf8_lossy(&outcome.run.stdout);
    let job = runner.job(case, NEVER);
    let mut advice = in_the_surroundings(&job, &outcome.run);
    if case
        .input
        .lines()
        .next()
        .is_some_and(|line| line.trim().is_empty())
    {
        advice.push(Advice::StartsWithABlankLine);
    }
    if let (Some(CaseFault::WrongAnswer(WrongAnswer::Differs)), Some(expected)) =
        (&outcome.fault, case.expected_output())
    {
        let problem = runner.suite.problem;
        let (expected, answer) = comparison::after_the_same_start(expected, &answer);
        if without_final_blanks(expected).eq(without_final_blanks(answer)) {
            advice.push(Advice::OnlyFinalBlanks(case.output_file.clone()));
        } else {
            let may_be_allowed = !problem.is_in_the_course();
            advice.extend(near_miss(
                problem.comparison(),
                expected,
                answer,
                may_be_allowed,
            ));
        }
    }
    if runner.form == Form::Node {
        advice.push(Advice::OnlyTheNodeForm);
    }
    if let Some((source, _)) = &runner.program.source
        && source.language == Language::Python
    {
        if misses_exit(&outcome.run.stderr) {
            advice.push(Advice::NoExit);
        }
        let expected = case.expected_output().unwrap_or_default();
        advice.extend(words_before(expected, &answer).map(Advice::Prompt));
    }
    advice
}

/// The causes of a failed run that lie in how we ran the program.
pub fn in_the_surroundings(job: &Job, run: &Run) -> Vec<Advice> {
    let mut advice = Vec::new();
    let printed = String::from_utf8_lossy(&run.stdout) + &*run.stderr;
    let was_refused = REFUSALS.iter().any(|words| printed.contains(words));
    if job.is_confined() && was_refused {
        advice.push(Advice::RefusedWrite);
    }
    let judges_kb = job.guard.stack_kb;
    let was_killed = run.status.code().is_none();
    if let Some(given_kb) = Platform::current().largest_stack_kb()
        && given_kb < judges_kb
        && was_killed
    {
        advice.push(Advice::ShortStack {
            judges_kb,
            given_kb,
        });
    }
    advice
}

/// What to try next. This may build and run the program again.
pub(super) fn next_steps(
    runner: &CaseRunner,
    builder: Builder,
    result: &CaseResult,
    cancel: Cancel,
) -> Vec<Advice> {
    let case = &result.case;
    let problem = builder.problem;
    let found = overflow::find(builder, &runner.job(case, cancel));
    let mut advice = Vec::from_iter(found.map(Advice::Overflow));
    if passes_without_fastout(runner, builder, case, cancel) {
        advice.push(Advice::ExitUnderFastout);
    }
    let is_small = case.input.lines().count() <= SMALL_INPUT && case.kind != Kind::Largest;
    // The picture would give the solution away to someone who is still trying.
    if is_small && builder.role == Role::Solution && problem.has(Example::Picture) {
        advice.push(Advice::Picture);
    }
    advice
}

fn passes_without_fastout(
    runner: &CaseRunner,
    builder: Builder,
    case: &Case,
    cancel: Cancel,
) -> bool {
    let Some(bundle) = &runner.program.bundle else {
        return false;
    };
    let mut source = bundle.own.clone();
    for attribute in ["#[fastout]", "#[proconio::fastout]"] {
        source.text = source.text.replace(attribute, "");
    }
    if source.text == bundle.own.text {
        return false;
    }
    builder.build(source).is_ok_and(|program| {
        let runner = CaseRunner {
            program: &program,
            meter: None,
            ..*runner
        };
        let outcome = runner.run_once(case, cancel);
        outcome.is_ok_and(|outcome| outcome.fault.is_none())
    })
}

fn without_final_blanks(text: &str) -> impl Iterator<Item = &str> {
    text.trim_ascii_end().lines().map(str::trim_ascii_end)
}

fn near_miss(
    rule: Comparison,
    expected: &str,
    answer: &str,
    may_be_allowed: bool,
) -> Option<Advice> {
    let pairs = || expected.split_whitespace().zip(answer.split_whitespace());
    let (right, given) = pairs().find(|(right, given)| right != given)?;
    let miss = NearMiss {
        given: given.into(),
        expected: right.into(),
        may_be_allowed,
    };
    let any_case = Comparison {
        ignore_case: true,
        ..rule
    };
    if any_case.accepts(expected, answer) {
        return Some(Advice::OnlyLetterCase(miss));
    }
    let close = Comparison {
        tolerance: Some(1e-6),
        ..rule
    };
    // A tolerance would not help if two integers differ, or if only the spacing differs.
    let integer = |token: &str| token.parse::<i128>().ok();
    let is_rewritten = |(right, given): (&str, &str)| {
        let integers = integer(right).zip(integer(given));
        right != given && integers.is_none_or(|(right, given)| right == given)
    };
    let only_numbers = close.accepts(expected, answer) && pairs().any(is_rewritten);
    (rule.tolerance.is_none() && only_numbers).then_some(Advice::OnlyHowNumbersAreWritten(miss))
}

fn misses_exit(stderr: &str) -> bool {
    stderr.contains("NameError: name 'exit'") || stderr.contains("NameError: name 'quit'")
}

/// The words that an output has before the right answer, on the answer's first line.
fn words_before(expected: &str, answer: &str) -> Option<String> {
    let extra = answer.trim_end().strip_suffix(expected.trim())?;
    let is_words = extra.contains(char::is_alphabetic) && !extra.ends_with(char::is_alphanumeric);
    (is_words && !extra.contains('\n') && !expected.trim().is_empty()).then(|| extra.into())
}

#[test]
fn a_near_miss_is_one_that_a_manifest_key_would_mend() {
    let rule = Comparison {
        spacing: crate::model::comparison::Spacing::Trimmed,
        tolerance: None,
        ignore_case: false,
    };
    let key = |expected, answer| match near_miss(rule, expected, answer, true) {
        Some(Advice::OnlyLetterCase(_)) => "ignore-case",
        Some(Advice::OnlyHowNumbersAreWritten(_)) => "tolerance",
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
fn words_before_the_right_answer_are_found() {
    assert_eq!(words_before("7\n", "D? 7\n").unwrap(), "D? ");
    for answer in ["7\n", "17\n", "-7\n", "D? 8\n", "D? 17\n", "step\n7\n"] {
        assert_eq!(words_before("7\n", answer), None, "{answer}");
    }
}
