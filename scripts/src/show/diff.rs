//! Shows how two answers differ, with whitespace visible, in at most a screenful.
//!
//! Line n of the answer is always compared with line n of the expected output. This keeps both
//! texts in view even when every line differs.

use super::terminal::{self, GREEN, RED};
use crate::model::comparison::after_the_same_start;
use itertools::Itertools;

const MOST_LINES: usize = 8;
const MOST_COLUMNS: usize = 80;
/// The indent, the line's number and the marks of a cut.
const MARGINS: usize = 16;

/// It shows up to `room` lines of each, from just before the first difference.
pub fn diff(expected: &str, answer: &str, room: usize) -> String {
    let room = room.min(MOST_LINES);
    let width = terminal::columns().map_or(MOST_COLUMNS, |all| {
        all.clamp(40, MOST_COLUMNS + MARGINS) - MARGINS
    });
    // Lines far above the first difference are counted, and not compared.
    let same = &expected[..expected.len() - after_the_same_start(expected, answer).0.len()];
    let cut = same
        .rmatch_indices('\n')
        .nth(MOST_LINES)
        .map_or(0, |(end, _)| end + 1);
    let above = same[..cut].matches('\n').count();
    let (expected, answer) = (&expected[cut..], &answer[cut..]);
    let pairs = || {
        let expected = expected.split_inclusive('\n');
        let pairs = expected.zip_longest(answer.split_inclusive('\n'));
        pairs.map(|pair| pair.left_and_right())
    };
    let total = pairs().count();
    let first = pairs().position(|(left, right)| left != right).unwrap_or(0);
    let start = first
        .saturating_sub(room / 3)
        .min(total.saturating_sub(room));
    let mut shown = vec![format!("{GREEN}- expected{GREEN:#}  {RED}+ got{RED:#}")];
    for (number, (left, right)) in (above + 1..).zip(pairs()).skip(start).take(room) {
        if left == right {
            shown.push(format!("{number:>4}   {}", visible(left, 0, width)));
            continue;
        }
        let (left, right) = around_the_difference(left, right, width);
        shown.push(format!("{number:>4} {GREEN}- {left}{GREEN:#}"));
        shown.push(format!("{number:>4} {RED}+ {right}{RED:#}"));
    }
    if start + room < total {
        let left = total - start - room;
        let plural = if left == 1 { "" } else { "s" };
        shown.push(format!("… and {left} more line{plural}"));
    }
    shown.join("\n")
}

/// The first line that differs, in a few words.
pub fn in_brief(expected: &str, answer: &str) -> String {
    let (expected, answer) = first_difference(expected, answer);
    format!("got {answer}, not {expected}")
}

/// A short piece of each text, from the first line in which they differ.
pub fn first_difference(expected: &str, answer: &str) -> (String, String) {
    let pairs = expected.lines().zip_longest(answer.lines());
    let mut pairs = pairs.map(|pair| pair.left_and_right());
    match pairs.find(|(left, right)| left != right) {
        Some((left, right)) => around_the_difference(left, right, 20),
        None => ("plain line ends".into(), "other line ends".into()),
    }
}

fn around_the_difference(
    left: Option<&str>,
    right: Option<&str>,
    width: usize,
) -> (String, String) {
    let columns = left.unwrap_or("").chars().zip(right.unwrap_or("").chars());
    let column = columns.take_while(|(a, b)| a == b).count();
    let skip = if column < width {
        0
    } else {
        column - width / 2
    };
    (visible(left, skip, width), visible(right, skip, width))
}

fn visible(line: Option<&str>, skip: usize, width: usize) -> String {
    let Some(line) = line else {
        return "(no line)".into();
    };
    let glyph = |character: char| match character {
        ' ' => "·".into(),
        '\n' => "↵".into(),
        odd if odd.is_control() || odd.is_whitespace() || odd == '\u{feff}' => {
            odd.escape_default().to_string()
        }
        plain => plain.to_string(),
    };
    let mut rest = line.chars().skip(skip);
    let window: String = rest.by_ref().take(width).map(glyph).collect();
    let dots = |cut: bool| if cut { "…" } else { "" };
    format!("{}{window}{}", dots(skip > 0), dots(rest.next().is_some()))
}

#[test]
fn a_late_difference_is_brought_into_view() {
    let text = |end| {
        format!(
            "{}{}{end}\n{}",
            "a\n".repeat(500),
            "b".repeat(500),
            "c\n".repeat(500)
        )
    };
    let shown = diff(&text(" "), &text("\t"), 40);
    assert!(shown.contains("bb·↵") && shown.contains("bb\\t↵") && shown.contains(" 501 "));
    assert!(shown.lines().count() < 20 && shown.lines().all(|line| line.len() < 100));
}
