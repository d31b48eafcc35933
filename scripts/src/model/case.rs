//! An input, with what a program must do on it.

use std::path::PathBuf;

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Sample,
    Largest,
    Random,
    /// It must be refused. What is expected is words of the message.
    Malformed,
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
    /// Only our reading of the statement allows this input.
    pub our_reading: bool,
    /// Where it was read from, unless `name` is enough to find it again.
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
            our_reading: false,
            file: None,
        }
    }

    pub fn both_feeds(self) -> [Case; 2] {
        [
            Case {
                feed: Feed::File,
                ..self.clone()
            },
            Case {
                feed: Feed::Pipe,
                ..self
            },
        ]
    }
}
