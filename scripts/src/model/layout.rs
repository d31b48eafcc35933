//! Ways to lay out an input that must not change a solution's answer.

use std::borrow::Cow;

#[derive(Clone, Copy, PartialEq)]
pub enum Layout {
    Unchanged,
    NoFinalNewline,
    WindowsLineEnds,
    TrailingSpaces,
    BlankLines,
}

pub const LAYOUTS: [Layout; 5] = [
    Layout::Unchanged,
    Layout::NoFinalNewline,
    Layout::WindowsLineEnds,
    Layout::TrailingSpaces,
    Layout::BlankLines,
];

impl Layout {
    pub fn apply(self, input: &str) -> Cow<'_, str> {
        match self {
            Layout::Unchanged => input.into(),
            Layout::NoFinalNewline => input.trim_end().into(),
            Layout::WindowsLineEnds => input.replace('\n', "\r\n").into(),
            Layout::TrailingSpaces => input.replace('\n', "  \n").into(),
            Layout::BlankLines => format!("\n \n{}\n", input.replace('\n', "\n\r\n")).into(),
        }
    }
}
