//! An input, with what a program must do on it.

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
    /// A file with no expected output. Only time and memory are judged.
    Unchecked,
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
    pub expected: String,
    pub feed: Feed,
    /// Whether the same input is also fed in the other way.
    pub is_fed_twice: bool,
    /// Set if the statement does not clearly allow this input. It says what is in doubt.
    pub open_point: Option<String>,
    /// The file that holds the case. This is not set if `name` is enough to find the case again.
    pub file: Option<PathBuf>,
}

impl Case {
    pub fn new(name: String, kind: Kind, input: String, expected: String) -> Case {
        Case {
            name,
            kind,
            input,
            expected,
            feed: Feed::File,
            is_fed_twice: false,
            open_point: None,
            file: None,
        }
    }

    pub fn fed_by(self, feed: Feed) -> Case {
        Case { feed, ..self }
    }

    pub fn both_feeds(mut self) -> [Case; 2] {
        self.is_fed_twice = true;
        [self.clone().fed_by(Feed::File), self.fed_by(Feed::Pipe)]
    }
}
