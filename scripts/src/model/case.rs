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
    /// The program must refuse it.
    Malformed,
    /// A file that the user gave to `--case`.
    Given,
}

#[derive(Clone, Copy, PartialEq, Debug)]
pub enum Feed {
    File,
    Pipe,
}

#[derive(Clone, PartialEq)]
pub enum Expected {
    Output(String),
    /// The program must fail, and say these words.
    Refusal(String),
    /// A saved answer whose brute force is gone. It proves no answer right, and no answer wrong.
    Unconfirmed(String),
    /// Only a checker can find fault with the answer.
    Unknown,
}

#[derive(Clone)]
pub struct Case {
    pub name: String,
    pub kind: Kind,
    pub input: String,
    pub expected: Expected,
    /// The file that holds the expected output, if the user has one.
    pub output_file: Option<PathBuf>,
    /// The brute force that has answered a saved input, if it is not the oracle.
    pub answered_by: Option<PathBuf>,
    pub feed: Feed,
    /// If this is set, the program gets the input in this layout. It must then give the same answer
    /// from a file and from a pipe.
    pub layout: Option<Layout>,
    /// Set if the statement does not clearly allow this input. It says what is in doubt.
    pub open_point: Option<String>,
    /// The file that holds the case. This is not set if `name` is enough to find the case again.
    pub file: Option<PathBuf>,
}

impl Case {
    pub fn new(name: String, kind: Kind, input: String, expected: Expected) -> Case {
        Case {
            name,
            kind,
            input,
            expected,
            output_file: None,
            answered_by: None,
            feed: Feed::File,
            layout: None,
            open_point: None,
            file: None,
        }
    }

    pub fn fed_by(self, feed: Feed) -> Case {
        Case { feed, ..self }
    }

    pub fn expected_output(&self) -> Option<&str> {
        match &self.expected {
            Expected::Output(output) => Some(output),
            Expected::Refusal(_) | Expected::Unconfirmed(_) | Expected::Unknown => None,
        }
    }

    /// A saved input, or a file of the user's, may be as large as a largest input.
    pub fn may_be_large(&self) -> bool {
        matches!(self.kind, Kind::Largest | Kind::Saved | Kind::Given)
    }
}
