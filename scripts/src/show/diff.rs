//! Shows how two answers differ, with whitespace visible, in at most a screenful.
//!
//! Line n of an answer is only ever meant to be line n of the other, so lines are paired by
//! position. That also keeps both sides in view when everything differs.

use super::terminal::{GREEN, RED};
use itertools::Itertools;

const LINES: usize = 8;
const WIDTH: usize = 80;

pub fn diff(expected: &str, answer: &str) -> String {
    let pairs = || {
        let pairs = expected
            .split_inclusive('\n')
            .zip_longest(answer.split_inclusive('\n'));
        pairs.map(|pair| pair.left_and_right())
    };
    let first = pairs().position(|(left, right)| left != right).unwrap_or(0);
    let total = pairs().count();
    let start = first.saturating_sub(2).min(total.saturating_sub(LINES));
    let mut shown = vec![format!("{GREEN}- expected{GREEN:#}  {RED}+ got{RED:#}")];
    for (number, (left, right)) in (1..).zip(pairs()).skip(start).take(LINES) {
        if left == right {
            shown.push(format!("{number:>4}   {}", visible(left, 0)));
            continue;
        }
        let columns = left.unwrap_or("").chars().zip(right.unwrap_or("").chars());
        let column = columns.take_while(|(a, b)| a == b).count();
        let skip = if column < WIDTH {
            0
        } else {
            column - WIDTH / 2
        };
        shown.push(format!(
            "{number:>4} {GREEN}- {}{GREEN:#}",
            visible(left, skip)
        ));
        shown.push(format!(
            "{number:>4} {RED}+ {}{RED:#}",
            visible(right, skip)
        ));
    }
    if start + LINES < total {
        shown.push(format!("… and {} more lines", total - start - LINES));
    }
    shown.join("\n")
}

fn visible(line: Option<&str>, skip: usize) -> String {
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
    let window: String = rest.by_ref().take(WIDTH).map(glyph).collect();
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
    let shown = diff(&text(" "), &text("\t"));
    assert!(shown.contains("bb·↵") && shown.contains("bb\\t↵") && shown.contains(" 501 "));
    assert!(shown.lines().count() < 20 && shown.lines().all(|line| line.len() < 100));
}
