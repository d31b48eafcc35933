//! The words for a generator, a brute force, a checker or an oracle that went wrong.

use super::{build_error, diff, excerpt, terminal, words};
use crate::judging::failure::{HelperCause, HelperFailure, HelperRole, Nonsense, Task};
use crate::model::judge::Judge;

const MOST_OF_A_MESSAGE: usize = 10;

/// The first line says what went wrong. Each detail below it takes up to `room` lines.
pub fn in_full(failure: &HelperFailure, judge: &Judge, room: usize) -> String {
    let mut parts = vec![cause(failure, judge, room)];
    if let Task::Input(_, input) = &failure.task {
        parts.push(format!("input:\n{}", excerpt::of_data(input, room)));
    }
    match &failure.saved {
        Some(Ok(file)) => parts.push(format!("Saved as {}", terminal::path(file))),
        Some(Err(error)) => parts.push(format!("It could not be saved: {error:#}")),
        None => {}
    }
    parts.join("\n")
}

fn cause(failure: &HelperFailure, judge: &Judge, room: usize) -> String {
    let helper = match failure.role {
        HelperRole::Generator => "the generator",
        HelperRole::BruteForce => "the brute force",
        HelperRole::Checker => "the checker",
        HelperRole::Oracle => "the oracle",
    };
    let task = match &failure.task {
        Task::Seed(seed) => format!("seed {seed}"),
        Task::Input(Some(name), _) => terminal::plain(name),
        Task::Input(None, _) | Task::None => "this input".into(),
    };
    let room = room.min(MOST_OF_A_MESSAGE);
    match &failure.cause {
        HelperCause::DoesNotBuild(error) => {
            let errors = build_error::in_full(error, judge, usize::MAX);
            format!("cannot build {helper}\n{errors}")
        }
        HelperCause::BadRun(run) => {
            let said = excerpt::of_stderr(&run.stderr, room);
            let text = format!("{helper} failed on {task}: {}\n{said}", words::ending(run));
            text.trim_end().into()
        }
        HelperCause::OracleEnded(said) => {
            format!(
                "{helper} failed: {}",
                excerpt::start_of(said, MOST_OF_A_MESSAGE)
            )
        }
        HelperCause::RejectsTheExpectedOutput(rejection) => {
            let start = format!("{helper} rejects the expected answer of {task}");
            words::with_checkers_message(&start, rejection)
        }
        HelperCause::Accepts(nonsense) => {
            let accepted = match nonsense {
                Nonsense::Empty => "an empty answer on every case that we tried".into(),
                Nonsense::Junk(text) => format!(
                    "a junk answer on every case that we tried\nThe first one was:\n{}",
                    excerpt::of_data(text, room)
                ),
            };
            format!(
                "the checker accepts {accepted}\n\
                 Its three arguments are paths: the input, the answer to check, and the expected output.\n\
                 To reject an answer, it must exit with 1.\n\
                 If that answer is right, add a sample on which it is wrong."
            )
        }
        HelperCause::FailsASample {
            wrong,
            expected,
            answer,
        } => {
            let start = format!("{helper} gives a wrong answer to the sample {task}");
            let mut parts = vec![
                start,
                words::why_wrong(wrong),
                diff::diff(expected, answer, room),
            ];
            parts.retain(|part| !part.is_empty());
            parts.join("\n")
        }
        HelperCause::PrintsNothing { stderr } => {
            let mut text = format!(
                "{helper} printed no answer on {task}\n\
                 It must read standard input, and print its answer to standard output.\n\
                 If an empty answer can be right, add a sample that has an empty output."
            );
            let said = excerpt::of_stderr(stderr, room);
            if !said.is_empty() {
                text += &format!("\nstandard error:\n{said}");
            }
            text
        }
        HelperCause::Bounds(faults) => {
            format!(
                "the cases do not agree with the statement's bounds\n{}",
                faults.join("\n")
            )
        }
        HelperCause::SameInput { seeds } => format!(
            "{helper} gave the same input for {seeds} seeds in a row\n\
             Its first argument is the seed. Make the input depend on that number."
        ),
    }
}
