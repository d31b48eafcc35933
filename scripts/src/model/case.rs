//! An input, with what a program must do on it.

use std::path::PathBuf;

#[derive(Clone, Copy, PartialEq, Debug)]
pub enum Kind {
    Sample,
    /// An input on which some program once failed.
    Saved,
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
    /// If only our reading of the statement allows this input, what it has that is in doubt.
    pub our_reading: Option<String>,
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
            our_reading: None,
            file: None,
        }
    }

    pub fn fed_by(self, feed: Feed) -> Case {
        Case { feed, ..self }
    }

    pub fn both_feeds(self) -> [Case; 2] {
        [self.clone().fed_by(Feed::File), self.fed_by(Feed::Pipe)]
    }
}
