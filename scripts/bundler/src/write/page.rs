//! The text of a paste, with the place that each of its lines came from.

use crate::line_map::{LineMap, LineOrigin, Part};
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
    /// A page that starts with the program.
    pub fn after(text: String, lines: LineMap) -> Page {
        Page {
            line: text.matches('\n').count() + 1,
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
            if let Some(origin) = origins.origin(start.line) {
                self.lines.add(self.line, origin);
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
        let (line, part) = (1, Part::Library);
        self.lines.add(self.line, LineOrigin { file, line, part });
        self.push(text);
        self.end = None;
    }

    /// Any further line has its own number in the main file, which has this name.
    pub fn start_the_stand_ins(&mut self, file: &str) {
        self.start_a_line();
        let (line, part) = (self.line, Part::StandIn);
        self.lines.add(self.line, LineOrigin { file, line, part });
    }

    pub fn start_a_line(&mut self) {
        if !self.text.ends_with('\n') {
            self.push("\n");
        }
    }
}
