//! Makes rustc's diagnostics about a paste name the author's own files and lines.

use crate::compile::messages::{self, Diagnostic, Span};
use bundler::{LineMap, Part};
use itertools::Itertools;

/// `paste` is the name under which the paste was compiled.
pub fn move_to_own_files(diagnostic: &mut Diagnostic, paste: &str, lines: &LineMap) {
    for span in &mut diagnostic.spans {
        move_to_the_authors_call(span, paste, lines);
        move_span(span, paste, lines);
    }
    for note in &mut diagnostic.children {
        move_to_own_files(note, paste, lines);
    }
}

/// The warnings in what rustc has said, each once.
pub fn own_warnings(said: &str, paste: &str, lines: &LineMap) -> Vec<Diagnostic> {
    let all = messages::diagnostics(said).into_iter();
    let mut warnings = all.unique_by(|it| it.rendered.clone()).collect_vec();
    // A library's macro gets its warnings where it is called. Cargo shows none of those.
    let is_in_a_library = |span: &Span| part_of(span, paste, lines) == Some(Part::Library);
    warnings.retain(|warning| !warning.primary_spans().any(is_in_a_library));
    for warning in &mut warnings {
        move_to_own_files(warning, paste, lines);
    }
    warnings
}

fn part_of(span: &Span, paste: &str, lines: &LineMap) -> Option<Part> {
    (span.file_name == paste).then(|| lines.part_of(span.line_start))
}

/// A span in a macro of a stand-in or of another crate becomes the author's call of that macro.
fn move_to_the_authors_call(span: &mut Span, paste: &str, lines: &LineMap) {
    let is_the_authors = |call: &&Span| {
        matches!(
            part_of(call, paste, lines),
            Some(Part::Program | Part::Library)
        )
    };
    let call = span.and_its_calls().find(is_the_authors).cloned();
    if let Some(call) = call.filter(|_| span.suggested_replacement.is_none()) {
        *span = Span {
            is_primary: span.is_primary,
            label: span.label.take(),
            ..call
        };
    }
}

fn move_span(span: &mut Span, paste: &str, lines: &LineMap) {
    if let Some(origin) = lines
        .origin(span.line_start)
        .filter(|_| span.file_name == paste)
    {
        span.file_name = origin.file.into();
        span.line_start = origin.line;
        span.column_start.take_if(|_| origin.part == Part::Library);
    }
    if let Some(call) = &mut span.expansion {
        move_span(&mut call.span, paste, lines);
    }
}
