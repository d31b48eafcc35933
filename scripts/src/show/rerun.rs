//! The commands that show a failure again.

use super::terminal::{self, INDENT};
use crate::compile::compilers::cargo_programs::Profile;
use crate::judging::{request::Request, submission::Source};
use crate::model::role::Role;

/// The line that tells how to judge one case again, by the same rules.
pub fn one_case(request: &Request, case: &str) -> String {
    let submission = request.submission;
    if matches!(submission.source, Source::Cargo(Profile::Dev)) {
        return format!("{INDENT}Again: cargo test -p {}", request.problem.name);
    }
    let problem = request.workspace.short_name(request.problem);
    let mut words = runner_with(&[]);
    match (&submission.source, submission.role) {
        (Source::Cargo(_), _) => words.extend(["test", problem, "--cargo"].map(String::from)),
        (_, Role::Solution) => words.extend(["test", problem].map(String::from)),
        (Source::Command(_), _) => words.extend(["try", problem].map(String::from)),
        (Source::File(file), _) => {
            let file = not_a_flag(&terminal::path(file));
            words.extend(["try".into(), problem.into(), file]);
        }
    }
    if case.starts_with('-') {
        words.push(format!("--case={case}"));
    } else {
        words.extend(["--case", case].map(String::from));
    }
    let options = submission.options;
    for (is_set, flag) in [
        (options.budget, "--budget"),
        (options.strict, "--strict"),
        (options.debug, "--debug"),
    ] {
        if is_set {
            words.push(flag.into());
        }
    }
    if let Some(timeout) = options.timeout {
        words.extend(["--timeout".into(), timeout.as_secs().to_string()]);
    }
    if let Some(rustc) = &submission.rustc {
        words.extend(["--rustc".into(), terminal::path(rustc)]);
    }
    if let Source::Command(command) = &submission.source {
        words.push("--".into());
        words.extend(command.iter().map(|word| word.display().to_string()));
    }
    terminal::command_line(&format!("{INDENT}Again:"), &words)
}

/// The line that tells how to get all that the compiler has said.
pub fn all_errors(request: &Request, columns: Option<usize>) -> String {
    let submission = request.submission;
    let problem = request.workspace.short_name(request.problem);
    let mut words = runner_with(&["run", problem]);
    match (&submission.source, submission.role) {
        (Source::Cargo(_), _) => {
            words = Vec::from(["cargo", "build", "-p", &request.problem.name].map(String::from));
        }
        (Source::File(file), Role::Attempt(_)) => {
            words.extend(["--with".into(), not_a_flag(&terminal::path(file))]);
        }
        _ => {}
    }
    if submission.options.debug && matches!(submission.source, Source::File(_)) {
        words.push("--debug".into());
    }
    if let Some(rustc) = &submission.rustc {
        words.extend(["--rustc".into(), terminal::path(rustc)]);
    }
    terminal::command_line_in(columns, &format!("{INDENT}To see all of it:"), &words)
}

pub fn picture(request: &Request, start: &str, case: &str) -> String {
    let problem = request.workspace.short_name(request.problem);
    terminal::command_line(
        start,
        &runner_with(&["explain", problem, &not_a_flag(case)]),
    )
}

/// The words that start the runner, and then these.
fn runner_with(arguments: &[&str]) -> Vec<String> {
    let runner = super::words::command("");
    let words = runner.split(' ').chain(arguments.iter().copied());
    words.map(String::from).collect()
}

fn not_a_flag(path: &str) -> String {
    if path.starts_with('-') {
        format!("./{path}")
    } else {
        path.into()
    }
}
