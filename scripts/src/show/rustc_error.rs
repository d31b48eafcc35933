//! Draws rustc's errors and warnings in its own layout, and fits them into a few rows.

use super::excerpt;
use crate::compile::messages::{self, Diagnostic, Line, Span};
use console::measure_text_width;
use itertools::Itertools;

/// What a row holds. With too little room, the last kinds go first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Priority {
    Title,
    /// The place of the error, the line at that place, and the marks under it.
    Place,
    Help,
    /// The other lines of the program that the error quotes, and their labels.
    OtherLine,
    Suggestion,
    Note,
    /// The further lines of a long message.
    Rest,
    Blank,
}

/// All rows of each diagnostic, with a blank row between two of them.
pub fn all_of(diagnostics: &[Diagnostic]) -> String {
    let mut texts = diagnostics.iter().map(|it| whole(it).join("\n") + "\n");
    texts.join("\n")
}

/// The rows of the error, without the notes that point into the standard library.
pub fn whole(error: &Diagnostic) -> Vec<String> {
    in_rows(error, usize::MAX)
}

/// The rows that matter most, in their order.
pub fn in_rows(error: &Diagnostic, room: usize) -> Vec<String> {
    let rows = Drawing::of(error).rows;
    let mut order = (0..rows.len()).collect_vec();
    if error.spans.is_empty() {
        // This is a link error. The linker's own lines come last, after its long command.
        order[1..].reverse();
    } else {
        order.sort_by_key(|&index| rows[index].0);
    }
    let kept = order.into_iter().take(room).sorted();
    kept.map(|index| excerpt::start_of(&rows[index].1, 1))
        .collect()
}

/// The place and the title, on one line.
pub fn in_brief(error: &Diagnostic) -> String {
    match quoted_spans(error).iter().find(|span| span.is_primary) {
        Some(span) => {
            let line = format!(
                "{}:{}: {}",
                span.file_name,
                span.line_start,
                in_rows(error, 1)[0]
            );
            excerpt::start_of(&line, 1)
        }
        None => in_rows(error, 2).join(" "),
    }
}

/// The spans in the author's files. A span in a macro of someone else becomes the author's call.
fn quoted_spans(diagnostic: &Diagnostic) -> Vec<Span> {
    let is_published = |file: &str| file.replace('\\', "/").contains("/registry/src/");
    let is_the_authors =
        |span: &&Span| !messages::is_in_std(&span.file_name) && !is_published(&span.file_name);
    let mut spans = Vec::new();
    for span in &diagnostic.spans {
        let mut calls = span.and_its_calls().filter(is_the_authors);
        let Some(first) = calls.next() else {
            continue;
        };
        spans.push(Span {
            is_primary: span.is_primary,
            label: span.label.clone(),
            ..first.clone()
        });
        if let Some(call) = calls.last()
            && span.is_primary
            && (&call.file_name, call.line_start) != (&first.file_name, first.line_start)
        {
            spans.push(Span {
                is_primary: false,
                label: Some("in this macro call".into()),
                ..call.clone()
            });
        }
    }
    spans
}

struct Drawing {
    rows: Vec<(Priority, String)>,
    /// As wide as the longest line number.
    margin: String,
}

impl Drawing {
    fn of(error: &Diagnostic) -> Drawing {
        let spans = error.children.iter().chain([error]).flat_map(quoted_spans);
        let last_line = spans
            .map(|span| span.line_start + span.text.len().max(1) - 1)
            .max();
        let mut drawing = Drawing {
            rows: Vec::new(),
            margin: " ".repeat(last_line.unwrap_or_default().to_string().len()),
        };
        let title = match error.code() {
            code if code.starts_with('E') => format!("{}[{code}]: ", error.level),
            _ => format!("{}: ", error.level),
        };
        drawing.add_message(Priority::Title, &title, &error.message);
        drawing.add_quotes(&quoted_spans(error), Priority::Place, Priority::OtherLine);
        for note in error
            .children
            .iter()
            .sorted_by_key(|note| !note.spans.is_empty())
        {
            drawing.add_note(note);
        }
        drawing
    }

    fn add_message(&mut self, priority: Priority, start: &str, message: &str) {
        let mut lines = message.lines();
        self.rows.push((
            priority,
            format!("{start}{}", lines.next().unwrap_or_default()),
        ));
        let indent = " ".repeat(start.len());
        self.rows
            .extend(lines.map(|line| (Priority::Rest, format!("{indent}{line}"))));
    }

    fn add_note(&mut self, note: &Diagnostic) {
        let Diagnostic { level, message, .. } = note;
        let (title, body) = match level.as_str() {
            "help" => (Priority::Help, Priority::Suggestion),
            _ => (Priority::Note, Priority::Note),
        };
        if note.spans.is_empty() {
            return self.add_message(title, &format!("{} = {level}: ", self.margin), message);
        }
        let spans = quoted_spans(note);
        if spans.is_empty() {
            return;
        }
        self.add_message(title, &format!("{level}: "), message);
        if note
            .spans
            .iter()
            .any(|span| span.suggested_replacement.is_some())
        {
            self.add_suggestions(&note.spans);
        } else {
            self.add_quotes(&spans, body, body);
        }
    }

    /// The first line of each span, with marks under the span. The primary span's file is first.
    fn add_quotes(&mut self, spans: &[Span], primary: Priority, other: Priority) {
        let priority_of = |span: &Span| if span.is_primary { primary } else { other };
        let firsts = spans.iter().sorted_by_key(|span| !span.is_primary);
        for (index, first) in firsts.unique_by(|span| &span.file_name).enumerate() {
            let arrow = if index == 0 { "-->" } else { ":::" };
            let column = first
                .column_start
                .map(|column| format!(":{column}"))
                .unwrap_or_default();
            let place = format!(
                "{}{arrow} {}:{}{column}",
                self.margin, first.file_name, first.line_start
            );
            self.rows.push((priority_of(first), place));
            let mut in_file = spans
                .iter()
                .filter(|span| span.file_name == first.file_name && !span.text.is_empty())
                .collect_vec();
            in_file.sort_by_key(|span| (span.line_start, !span.is_primary));
            if !in_file.is_empty() {
                self.add_numbered(Priority::Blank, None, "");
            }
            for on_line in in_file.chunk_by(|a, b| a.line_start == b.line_start) {
                let first = on_line[0];
                self.add_numbered(
                    priority_of(first),
                    Some(first.line_start),
                    &first.text[0].text,
                );
                for span in on_line {
                    self.add_numbered(priority_of(span), None, &marks_under(span));
                }
            }
        }
    }

    /// The lines as they would be after the changes. Two changes of one place are alternatives.
    fn add_suggestions(&mut self, spans: &[Span]) {
        let end_of = |span: &Span| span.text.first().map(|line| line.highlight_end);
        let start_of = |span: &Span| span.text.first().map(|line| line.highlight_start);
        let follows = |a: &Span, b: &Span| {
            (a.line_start, a.text.len()) == (b.line_start, 1)
                && start_of(a) < start_of(b)
                && end_of(a) <= start_of(b)
        };
        let mut spans = spans.to_vec();
        spans.sort_by_key(|span| (span.line_start, start_of(span)));
        for changes in spans.chunk_by(follows) {
            for (offset, line) in changed_text(changes).trim_end().lines().enumerate() {
                self.add_numbered(
                    Priority::Suggestion,
                    Some(changes[0].line_start + offset),
                    line,
                );
            }
        }
    }

    fn add_numbered(&mut self, priority: Priority, number: Option<usize>, text: &str) {
        let number = number.map(|number| number.to_string()).unwrap_or_default();
        let row = format!(
            "{number:>width$} | {}",
            text.replace('\t', "    "),
            width = self.margin.len()
        );
        self.rows.push((priority, row.trim_end().into()));
    }
}

fn marks_under(span: &Span) -> String {
    let [before, marked, _] = span
        .parts()
        .map(|part| measure_text_width(&part.replace('\t', "    ")));
    let mark = if span.is_primary { "^" } else { "-" };
    let label = span.label.as_deref().unwrap_or_default();
    format!(
        "{}{} {label}",
        " ".repeat(before),
        mark.repeat(marked.max(1))
    )
}

/// The changes start on one line, and are in order.
fn changed_text(changes: &[Span]) -> String {
    let mut text = String::new();
    let mut copied = 0;
    for change in changes {
        let [before, marked, _] = change.parts();
        text += before.get(copied..).unwrap_or_default();
        text += change.suggested_replacement.as_deref().unwrap_or(marked);
        copied = before.len() + marked.len();
    }
    let last_line = changes.last().and_then(|change| change.text.last());
    // After new lines such as an import, the old line is as it was.
    if !text.trim_end_matches(' ').ends_with('\n') {
        text += last_line.map(Line::parts).unwrap_or_default()[2];
    }
    text
}

#[test]
fn the_place_and_the_help_outlast_the_rest() {
    use serde_json::json;
    let span = |line: usize, text: &str, marked: &str, label: &str| {
        let start = text.find(marked).unwrap() + 1;
        let text =
            json!({"text": text, "highlight_start": start, "highlight_end": start + marked.len()});
        json!({"file_name": "a.rs", "line_start": line, "column_start": start, "is_primary": line == 4, "text": [text], "label": label})
    };
    let note = |level, message, spans| json!({"level": level, "message": message, "spans": spans, "children": []});
    let mut in_std = span(310, "fn into_iter(self)", "self", "");
    in_std["file_name"] = "/rustc/0123/library/core/src/iter/traits/collect.rs".into();
    let mut borrow = span(3, "    for _ in v {}", "v", "");
    borrow["suggested_replacement"] = "&v".into();
    let spans = vec![
        span(4, "    drop(v);", "v", "used here"),
        span(2, "    let v = vec![1];", "v", "move occurs"),
    ];
    let mut error = note("error", "use of moved value: `v`", spans);
    error["code"] = json!({"code": "E0382"});
    error["children"] = json!([
        note("note", "`into_iter` takes ownership", vec![in_std]),
        note("help", "consider borrowing", vec![borrow]),
        note("note", "a remark", Vec::new()),
    ]);
    let error: Diagnostic = serde_json::from_value(error).unwrap();
    let lines = [
        "error[E0382]: use of moved value: `v`",
        " --> a.rs:4:10",
        "  |",
        "2 |     let v = vec![1];",
        "  |         - move occurs",
        "4 |     drop(v);",
        "  |          ^ used here",
        "  = note: a remark",
        "help: consider borrowing",
        "3 |     for _ in &v {}",
    ];
    assert_eq!(whole(&error), lines);
    for (room, kept) in [(5, &[0, 1, 5, 6, 8][..]), (8, &[0, 1, 3, 4, 5, 6, 8, 9])] {
        let expected = kept.iter().map(|&index| lines[index]).collect_vec();
        assert_eq!(in_rows(&error, room), expected);
    }
}
