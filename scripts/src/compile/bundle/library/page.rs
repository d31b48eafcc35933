//! The text of a paste, with the place that each of its lines came from.

use crate::model::line_map::LineMap;
use proc_macro2::{LineColumn, Span};

/// Tokens keep their lines, but lose their indentation. Spaces between them become one space.
pub struct Page {
    pub text: String,
    pub lines: LineMap,
    /// The number of the line at which `text` ends.
    line: usize,
    /// Where the last token ended in its source.
    end: Option<LineColumn>,
}

impl Page {
    /// The program's text must end with a newline.
    pub fn after(text: String, lines: LineMap) -> Page {
        Page {
            line: text.lines().count() + 1,
            text,
            lines,
            end: None,
        }
    }

    /// Writes what stands for the source from `first` to `last`. `origins` maps that source.
    pub fn write(&mut self, text: &str, [first, last]: [Span; 2], origins: &LineMap) {
        let start = first.start();
        if self.end.is_none_or(|end| end.line != start.line) {
            self.start_a_line();
            if let Some((file, line)) = origins.origin(start.line) {
                self.lines.add_without_columns(self.line, file, line);
            }
        } else if self.end != Some(start) {
            self.text.push(' ');
        }
        self.push(text);
        self.end = Some(last.end());
    }

    /// Adds text of our own to the last line.
    pub fn push(&mut self, text: &str) {
        self.text += text;
        self.line += text.matches('\n').count();
    }

    /// Writes a line of our own, which counts as the first line of this file.
    pub fn write_line(&mut self, text: &str, file: &str) {
        self.start_a_line();
        self.lines.add_without_columns(self.line, file, 1);
        self.push(text);
        self.end = None;
    }

    /// Ends the page. Any further line has its own number in the file of this name.
    pub fn finish(&mut self, name: &str) {
        self.start_a_line();
        self.lines.add(self.line, name, self.line);
    }

    fn start_a_line(&mut self) {
        if !self.text.ends_with('\n') {
            self.push("\n");
        }
    }
}
