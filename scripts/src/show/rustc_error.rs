//! Fits one of rustc's errors into a few rows.

use super::excerpt;
use crate::compile::messages::{self, Diagnostic};
use itertools::Itertools;

/// What a row of an error holds. With too little room, the last kinds go first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Worth {
    Title,
    /// The place of the error, the line at that place, and the marks under it.
    Place,
    Help,
    /// The other lines of the program that the error quotes, and their labels.
    OwnLine,
    Suggestion,
    Note,
    /// The further lines of a long note or help.
    Rest,
    Blank,
}

/// The rows of the error, without the notes that point into the standard library.
pub fn whole(error: &Diagnostic) -> Vec<String> {
    in_rows(error, usize::MAX)
}

/// The rows that are worth most, in their order.
pub fn in_rows(error: &Diagnostic, room: usize) -> Vec<String> {
    let rows = rows_of(error);
    let mut order = (0..rows.len()).collect_vec();
    if error.spans.is_empty() {
        // This is a link error. The linker's own lines come last, after its long command.
        order[1..].reverse();
    } else {
        order.sort_by_key(|&index| rows[index].0);
    }
    let kept = order.into_iter().take(room).sorted();
    kept.map(|it| excerpt::start_of(rows[it].1, 1)).collect()
}

fn rows_of(error: &Diagnostic) -> Vec<(Worth, &str)> {
    let mut parts = parts_of(error).into_iter();
    let mut rows = rows_of_the_error(&parts.next().unwrap_or_default());
    for note in parts {
        if note.get(1).is_some_and(|row| is_a_place_in_std(row)) {
            continue;
        }
        let is_help = note[0].starts_with("help");
        for (index, row) in note.into_iter().enumerate() {
            let worth = match (index, is_help) {
                _ if is_blank(row) => Worth::Blank,
                (0, true) => Worth::Help,
                (_, true) => Worth::Suggestion,
                (_, false) => Worth::Note,
            };
            rows.push((worth, row));
        }
    }
    rows
}

/// The error's own rows, then those of each note or help that quotes some code.
fn parts_of(error: &Diagnostic) -> Vec<Vec<&str>> {
    let starts_a_note = |row: &str| {
        let level = row.split_once(": ").unwrap_or_default().0;
        error.children.iter().any(|note| note.level == level)
    };
    let mut parts: Vec<Vec<&str>> = Vec::new();
    for row in error.text().trim_end().lines() {
        match parts.last_mut() {
            Some(part) if !starts_a_note(row) => part.push(row),
            _ => parts.push(vec![row]),
        }
    }
    parts
}

fn rows_of_the_error<'a>(part: &[&'a str]) -> Vec<(Worth, &'a str)> {
    let mut rows: Vec<(Worth, &str)> = Vec::new();
    let mut is_in_std = false;
    let mut is_in_a_note = false;
    for &row in part {
        let text = row.trim_start();
        if is_a_place(row) || text.starts_with("= ") {
            is_in_std = is_a_place_in_std(row);
            is_in_a_note = text.starts_with("= ");
        }
        let worth = match text {
            _ if rows.is_empty() => Worth::Title,
            _ if is_in_std => continue,
            _ if is_blank(row) => Worth::Blank,
            _ if text.starts_with("= help") => Worth::Help,
            _ if text.starts_with("= ") => Worth::Note,
            _ if is_in_a_note => Worth::Rest,
            _ if text.starts_with("--> ") => Worth::Place,
            _ if text.starts_with('|') && text.contains('^') => {
                if let Some((quoted, _)) = rows.last_mut() {
                    *quoted = Worth::Place.min(*quoted);
                }
                Worth::Place
            }
            // Rustc writes a short help beside the line.
            _ if text.starts_with('|') && text.contains("help: ") => Worth::Help,
            _ => Worth::OwnLine,
        };
        rows.push((worth, row));
    }
    rows
}

fn is_blank(row: &str) -> bool {
    row.trim_matches([' ', '|']).is_empty()
}

fn is_a_place(row: &str) -> bool {
    let text = row.trim_start();
    text.starts_with("--> ") || text.starts_with("::: ")
}

fn is_a_place_in_std(row: &str) -> bool {
    is_a_place(row) && messages::is_in_std(row)
}

#[test]
fn the_place_and_the_help_outlast_the_rest() {
    let rendered = "\
error[E0382]: use of moved value: `v`
 --> a.rs:4:10
  |
2 |     let v = vec![1];
  |         - move occurs
4 |     drop(v);
  |          ^ used here
  |
  = note: a remark
note: `into_iter` takes ownership
 --> /rustc/0123/library/core/src/iter/traits/collect.rs:310:18
help: consider borrowing
  |
3 |     for _ in &v {}
";
    let note =
        |level| serde_json::json!({"level": level, "message": "", "spans": [], "children": []});
    let mut error = note("error");
    error["rendered"] = rendered.into();
    error["children"] = [note("note"), note("help")].into();
    error["spans"] =
        serde_json::json!([{"file_name": "a.rs", "line_start": 4, "is_primary": true, "text": []}]);
    let error: Diagnostic = serde_json::from_value(error).unwrap();
    let lines = rendered.lines().collect_vec();
    for (room, kept) in [
        (5, &[0, 1, 5, 6, 11][..]),
        (8, &[0, 1, 3, 4, 5, 6, 11, 13]),
        (40, &[0, 1, 2, 3, 4, 5, 6, 7, 8, 11, 12, 13]),
    ] {
        let expected = kept.iter().map(|&index| lines[index]).collect_vec();
        assert_eq!(in_rows(&error, room), expected);
    }
}
