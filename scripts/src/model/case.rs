//! An input, with what a program must do on it.

use super::layout::Layout;
use std::path::PathBuf;

#[derive(Clone, Copy, PartialEq, Debug)]
pub enum Kind {
    Sample,
    /// An input on which some program once failed.
    Saved,
    Largest,
    Random,
    /// The program must refuse it. `expected` holds words that the refusal must say.
    Malformed,
    /// A file that the user gave to `--case`.
    Given,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Feed {
    File,
    Pipe,
}

#[derive(Clone)]
pub struct Case {
    pub name: String,
    pub kind: Kind,
    pub input: String,
    /// With no expected output, only a checker can judge the answer.
    pub expected: Option<String>,
    pub feed: Feed,
    /// Whether the input is fed in both ways, in place of `feed`.
    pub is_fed_twice: bool,
    /// If this is set, the program gets the input in this layout. It must then give the same answer
    /// from a file and from a pipe.
    pub layout: Option<Layout>,
    /// Set if the statement does not clearly allow this input. It says what is in doubt.
    pub open_point: Option<String>,
    /// The file that holds the case. This is not set if `name` is enough to find the case again.
    pub file: Option<PathBuf>,
}

impl Case {
    pub fn new(
        name: String,
        kind: Kind,
        input: String,
        expected: impl Into<Option<String>>,
    ) -> Case {
        Case {
            name,
            kind,
            input,
            expected: expected.into(),
            feed: Feed::File,
            is_fed_twice: false,
            layout: None,
            open_point: None,
            file: None,
        }
    }

    pub fn fed_by(self, feed: Feed) -> Case {
        Case { feed, ..self }
    }

    pub fn fed_twice(mut self) -> Case {
        self.is_fed_twice = true;
        self
    }
}
