//! The words for a program that does not compile.

use super::excerpt;
use crate::compile::refusal::Refusal;
use std::fmt;

impl fmt::Display for Refusal {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&in_full(self, usize::MAX))
    }
}

/// Our explanation, then up to `room` lines from the compiler, starting at its first error.
pub fn in_full(refusal: &Refusal, room: usize) -> String {
    let (explanation, errors) = (&refusal.explanation, &refusal.errors);
    let errors = match first_error(errors) {
        // An error of rustc's needs its second line, which has the place.
        Some(start) => excerpt::start_of(&errors[start..], room.max(2)),
        None => excerpt::of_stderr(errors, room),
    };
    format!("{explanation}\n{errors}").trim_matches('\n').into()
}

/// The cause, on one line.
pub fn in_brief(refusal: &Refusal) -> String {
    let (explanation, errors) = (&refusal.explanation, &refusal.errors);
    if let Some(first) = explanation.lines().next() {
        return first.into();
    }
    let Some(start) = first_error(errors) else {
        return excerpt::cause(errors).unwrap_or_default();
    };
    let mut lines = errors[start..].lines();
    let error = excerpt::start_of(lines.next().unwrap_or_default(), 1);
    let place = lines
        .next()
        .and_then(|line| line.trim().strip_prefix("--> "));
    match place.and_then(|place| place.rsplit(':').nth(1)) {
        Some(line) => format!("line {line}: {error}"),
        None => error,
    }
}

/// Where the line of rustc's or cc's first error starts. Warnings may come before it.
fn first_error(errors: &str) -> Option<usize> {
    let mut start = 0;
    for line in errors.split_inclusive('\n') {
        let signs = [": error: ", ": fatal error: ", "undefined reference"];
        if line.starts_with("error") || signs.iter().any(|sign| line.contains(sign)) {
            return Some(start);
        }
        start += line.len();
    }
    None
}
