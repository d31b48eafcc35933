//! Reads a Rust panic out of a program's standard error.

use itertools::Itertools;

pub struct Panic<'a> {
    /// What the program had printed until then.
    pub before: &'a str,
    /// As `file:line:column`.
    pub place: &'a str,
    /// On one line.
    pub message: String,
    /// The backtrace, if there is one.
    pub after: &'a str,
}

impl Panic<'_> {
    /// Finds the first panic. A panic in a thread causes a second panic where the thread is joined.
    pub fn first_in(stderr: &str) -> Option<Panic<'_>> {
        let (start, rest) = stderr.split_once(" panicked at ")?;
        let (before, _) = start.rsplit_once("thread '")?;
        let (place, rest) = rest.split_once(":\n")?;
        let ends = ["\nnote: ", "\nstack backtrace:", "\nthread '"];
        let end = ends.iter().filter_map(|end| rest.find(end)).min();
        let (message, after) = rest.split_at(end.unwrap_or(rest.len()));
        Some(Panic {
            before: before.trim_end(),
            place,
            message: message.trim().lines().map(str::trim).join(" "),
            after,
        })
    }
}

#[test]
fn the_first_panic_is_split_from_what_came_before() {
    let stderr = "step 1\n\nthread 'work' (7) panicked at a.rs:3:5:\nnot equal\n  left: 1\n\
        note: run with…\n\nthread 'main' (6) panicked at a.rs:9:1:\nAny";
    let panic = Panic::first_in(stderr).unwrap();
    let parts = [panic.before, panic.place, &panic.message];
    assert_eq!(parts, ["step 1", "a.rs:3:5", "not equal left: 1"]);
}
