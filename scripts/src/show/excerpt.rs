//! Cuts someone else's text down to a few lines, and keeps what matters in it.

use super::terminal::{self, INDENT, plain};
use itertools::Itertools;

const LONGEST_LINE: usize = 200;
const END_OF_A_LINE: usize = 60;

/// Indents a text to go under a verdict.
pub fn indented(text: &str) -> String {
    let lines = text.trim_end().lines();
    lines.map(|line| format!("{INDENT}{line}")).join("\n")
}

/// The first lines.
pub fn start_of(text: &str, room: usize) -> String {
    let mut lines = text.trim_end().lines();
    let mut shown = lines.by_ref().take(room).map(tamed).collect_vec();
    if lines.next().is_some() {
        shown.push("…".into());
    }
    shown.join("\n")
}

/// The last lines.
pub fn end_of(text: &str, room: usize) -> String {
    let lines = text.trim_end().lines();
    let dots = (lines.clone().count() > room).then(|| "…".to_owned());
    dots.into_iter()
        .chain(lines.tail(room).map(tamed))
        .join("\n")
}

/// The lines of an input, each cut at the edge of the screen. If there are too many, equal lines
/// are shown once, as at the empty top of a board. If there are still too many, the middle lines
/// are left out. The last lines stay, because they often hold a query or a target.
pub fn of_data(text: &str, room: usize) -> String {
    let width = terminal::columns().map_or(LONGEST_LINE, |all| all.max(20) - INDENT.len());
    let mut runs = text.trim_end().lines().map(|line| (1, line)).collect_vec();
    if runs.len() > room {
        runs = text.trim_end().lines().dedup_with_count().collect();
    }
    let shown = |&(count, line): &(usize, &str)| match count {
        1 => terminal::cut(&tamed(line), width),
        _ => terminal::cut(&format!("{}  ({count} such lines)", tamed(line)), width),
    };
    // The line that says "more lines" takes a row too.
    let room = room.max(2);
    if runs.len() <= room + 1 {
        return runs.iter().map(shown).join("\n");
    }
    let (first, rest) = runs.split_at(room.div_ceil(2));
    let (middle, last) = rest.split_at(rest.len() - room / 2);
    let left_out: usize = middle.iter().map(|(count, _)| count).sum();
    let mut lines = first.iter().map(shown).collect_vec();
    lines.push(format!("… {left_out} more lines …"));
    lines.extend(last.iter().map(shown));
    lines.join("\n")
}

/// The line that says what went wrong, then the last words and the first, as room allows.
pub fn of_stderr(stderr: &str, room: usize) -> String {
    let lines = telling_lines(stderr);
    let Some(cause) = cause_in(&lines) else {
        return String::new();
    };
    let all = 0..lines.len();
    let place = cause.saturating_sub(1);
    let by_worth = [cause, place]
        .into_iter()
        .chain(all.clone().rev().interleave(all));
    let mut shown = Vec::new();
    let mut next = 0;
    for index in by_worth.unique().take(room).sorted().chain([lines.len()]) {
        match index - next {
            0 => {}
            1 => shown.push(tamed(lines[next])),
            skipped => shown.push(format!("… {skipped} more lines …")),
        }
        shown.extend(lines.get(index).copied().map(tamed));
        next = index + 1;
    }
    shown.join("\n")
}

/// The line of a standard error that says what went wrong.
pub fn cause(stderr: &str) -> Option<String> {
    let lines = telling_lines(stderr);
    Some(tamed(lines[cause_in(&lines)?].trim()))
}

fn telling_lines(stderr: &str) -> Vec<&str> {
    let is_noise = |line: &str| {
        line.trim().is_empty()
            || line.trim_start().starts_with("at ") && line.contains("node:")
            || line.starts_with("Node.js v")
            || line.starts_with("note: run with `RUST_BACKTRACE")
    };
    stderr.lines().filter(|line| !is_noise(line)).collect()
}

fn cause_in(lines: &[&str]) -> Option<usize> {
    let last = lines.len().checked_sub(1)?;
    if let Some(panic) = lines.iter().position(|line| line.contains(" panicked at ")) {
        return Some(last.min(panic + 1));
    }
    // A trace's frames, and the source that it quotes, are indented or numbered.
    let names_an_error = |line: &&str| {
        let is_frame = line.starts_with([' ', '\t', '#']);
        !is_frame
            && ["Error", "error", "Exception"]
                .iter()
                .any(|word| line.contains(word))
    };
    Some(lines.iter().rposition(names_an_error).unwrap_or(last))
}

/// A long line keeps its start and its end.
fn tamed(line: &str) -> String {
    if line.chars().nth(LONGEST_LINE).is_none() {
        return plain(line);
    }
    let start: String = line
        .chars()
        .take(LONGEST_LINE - END_OF_A_LINE - 1)
        .collect();
    let end: String = line.chars().tail(END_OF_A_LINE).collect();
    plain(&format!("{start}…{end}"))
}

#[test]
fn a_shortened_input_keeps_both_ends() {
    let input = (1..=30).join("\n");
    assert_eq!(of_data(&input, 4), "1\n2\n… 26 more lines …\n29\n30");
    assert_eq!(of_data(&input, 1), "1\n… 28 more lines …\n30");
    assert_eq!(of_data(&input, 30), input);
}

#[test]
fn the_cause_survives_however_little_room_there_is() {
    let steps = (0..50).map(|step| format!("step {step}\n")).join("");
    let frames = (0..50)
        .map(|frame| format!("    at f{frame} (a.js:1:1)\n"))
        .join("");
    for (ending, line) in [
        ("TypeError: no\n".to_owned() + &frames, "TypeError: no"),
        (
            "thread 'main' panicked at a.rs:1:1:\nno\n".to_owned() + &steps,
            "no",
        ),
        (
            "Traceback:\n  raise KeyError(1)\nKeyError: 1\n".into(),
            "KeyError: 1",
        ),
        ("the end\n".into(), "the end"),
    ] {
        let stderr = steps.clone() + &ending;
        assert_eq!(cause(&stderr).unwrap(), line);
        for room in [1, 2, 14] {
            let shown = of_stderr(&stderr, room);
            assert!(shown.lines().contains(line) && shown.lines().count() <= room + 3);
        }
    }
}
