//! Makes rustc's messages about a bundle name the author's own files and lines.
//!
//! A message keeps rustc's text if its lines have the same numbers in the author's file. Any other
//! message is drawn again from its spans, in rustc's layout.

use crate::compile::messages::{self, Diagnostic, Span};
use crate::model::source::SourceFile;
use console::measure_text_width;
use itertools::Itertools;

pub fn in_own_files(diagnostic: &Diagnostic, own: &SourceFile) -> Diagnostic {
    let places = Places {
        own,
        last_line: own.text.lines().count(),
    };
    let notes = diagnostic.children.iter().flat_map(|note| &note.spans);
    let mut spans = diagnostic.spans.iter().chain(notes);
    let has_moved = spans.any(|span| span.and_its_calls().any(|it| places.has_moved(it)));
    let is_in_a_stand_in = |span: &Span| !std::ptr::eq(places.authors(span), span);
    let mut moved = diagnostic.clone();
    if has_moved || diagnostic.primary_spans().any(is_in_a_stand_in) {
        moved.rendered = Some(places.draw(diagnostic) + "\n");
    }
    moved
}

pub fn is_in_a_library(diagnostic: &Diagnostic, own: &SourceFile) -> bool {
    own.libraries.as_ref().is_some_and(|libraries| {
        let pasted = libraries.program.text.lines().count() + 1..=own.text.lines().count();
        let is_pasted = |it: &Span| it.file_name == own.name && pasted.contains(&it.line_start);
        diagnostic.primary_spans().any(is_pasted)
    })
}

struct Places<'a> {
    own: &'a SourceFile,
    /// The stand-ins come after this line.
    last_line: usize,
}

impl Places<'_> {
    fn origin<'a>(&'a self, span: &'a Span) -> (&'a str, usize) {
        let origin = self.own.lines.origin(span.line_start);
        let origin = origin.filter(|_| span.file_name == self.own.name);
        origin.unwrap_or((&span.file_name, span.line_start))
    }

    fn has_moved(&self, span: &Span) -> bool {
        self.origin(span) != (&span.file_name, span.line_start)
    }

    /// For a span in a macro of a stand-in, the author's call of that macro. Otherwise the span.
    fn authors<'a>(&self, span: &'a Span) -> &'a Span {
        let is_own = |it: &&Span| it.file_name == self.own.name && it.line_start <= self.last_line;
        span.and_its_calls().find(is_own).unwrap_or(span)
    }

    fn draw(&self, diagnostic: &Diagnostic) -> String {
        let Diagnostic { level, message, .. } = diagnostic;
        let mut text = match diagnostic.code() {
            code if code.starts_with('E') => format!("{level}[{code}]: {message}\n"),
            _ => format!("{level}: {message}\n"),
        };
        let spans = diagnostic.spans.iter().sorted_by_key(|it| !it.is_primary);
        let mut last_place = None;
        for span in spans {
            let shown = self.authors(span);
            let mark = if span.is_primary { "^" } else { "-" };
            text += &self.quote(shown, mark, span.label.as_deref(), &mut last_place);
            if let Some(call) = shown.and_its_calls().skip(1).last()
                && span.is_primary
            {
                text += &self.quote(call, "-", Some("in this macro call"), &mut last_place);
            }
        }
        let (bare, with_spans): (Vec<_>, Vec<_>) = diagnostic
            .children
            .iter()
            .partition(|it| it.spans.is_empty());
        for note in bare {
            let message = note.message.replace('\n', "\n             ");
            text += &format!("     = {}: {message}\n", note.level);
        }
        text.extend(with_spans.into_iter().map(|note| self.draw(note)));
        text
    }

    /// The span's place and first line, with marks under the span. A suggestion is written in.
    fn quote(
        &self,
        span: &Span,
        mark: &str,
        label: Option<&str>,
        last_place: &mut Option<String>,
    ) -> String {
        let (file, line) = self.origin(span);
        let [before, marked, after] = span.parts().map(|part| part.replace('\t', "    "));
        let place = format!("{file}:{line}");
        let mut text = String::new();
        let is_a_new_line = last_place.as_ref() != Some(&place);
        if is_a_new_line {
            let arrow = last_place.as_ref().map_or("-->", |_| ":::");
            text += &format!("    {arrow} {place}\n");
            *last_place = Some(place);
        }
        if messages::is_in_std(file) {
            return text;
        }
        if let Some(suggestion) = &span.suggested_replacement {
            let changed = format!("{before}{suggestion}{after}");
            text.extend(changed.lines().map(|it| format!("{line:>4} ~ {it}\n")));
            return text;
        }
        if is_a_new_line {
            text += &format!("{line:>4} | {before}{marked}{after}\n");
        }
        let indent = " ".repeat(measure_text_width(&before));
        let marks = mark.repeat(measure_text_width(&marked).max(1));
        let row = format!("     | {indent}{marks} {}", label.unwrap_or_default());
        text + row.trim_end() + "\n"
    }
}
