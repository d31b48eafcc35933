//! Tells which file and line each line of a program came from, once it is one text.

/// An empty map changes nothing.
#[derive(Clone, Default)]
pub struct LineMap {
    /// In order. The first stretch is from the main file, which gives the program its name.
    stretches: Vec<Stretch>,
}

/// Lines that follow one another in one file.
#[derive(Clone)]
struct Stretch {
    first_in_text: usize,
    file: String,
    first_in_file: usize,
    part: Part,
}

/// Where a line of the text comes from.
#[derive(Clone, Copy)]
pub struct LineOrigin<'a> {
    pub file: &'a str,
    pub line: usize,
    pub part: Part,
}

#[derive(Clone, Copy, PartialEq, Debug)]
pub enum Part {
    /// The main file or one of its modules.
    Program,
    /// Such a line has lost its indentation, so its columns mean nothing.
    Library,
    /// Such a line has no file of its own. It counts as that very line of the main file.
    StandIn,
}

impl LineMap {
    /// Notes that from this line of the text on, the lines come from this place.
    pub(crate) fn add(&mut self, line_in_text: usize, origin: LineOrigin) {
        self.stretches.push(Stretch {
            first_in_text: line_in_text,
            file: origin.file.into(),
            first_in_file: origin.line,
            part: origin.part,
        });
    }

    pub fn origin(&self, line: usize) -> Option<LineOrigin<'_>> {
        let starts_in_time = |stretch: &Stretch| stretch.first_in_text <= line;
        let stretch = self.stretches[..self.stretches.partition_point(starts_in_time)].last()?;
        let offset = line - stretch.first_in_text;
        Some(LineOrigin {
            file: &stretch.file,
            line: stretch.first_in_file.checked_add(offset)?,
            part: stretch.part,
        })
    }

    pub fn part_of(&self, line: usize) -> Part {
        self.origin(line)
            .map_or(Part::Program, |origin| origin.part)
    }

    /// The author's file and line, such as `dsu.rs:12`.
    pub fn place(&self, line: usize) -> String {
        match self.origin(line) {
            Some(LineOrigin { file, line, .. }) => format!("{file}:{line}"),
            None => format!("line {line}"),
        }
    }

    /// The file that the text starts with.
    pub(crate) fn first_file(&self) -> &str {
        self.stretches.first().map_or("", |first| &first.file)
    }

    /// Whether some lines come from another file than the first.
    pub fn has_other_files(&self) -> bool {
        let mut stretches = self.stretches.iter();
        stretches.any(|stretch| stretch.file != self.first_file())
    }

    /// Rewrites each place in a text, such as `main.rs:40`, to name the author's own file and line.
    pub fn with_own_places(&self, text: &str) -> String {
        if !self.has_other_files() {
            return text.into();
        }
        let start = format!("{}:", self.first_file());
        let mut pieces = text.split(&start);
        let mut rewritten = pieces.next().unwrap_or_default().to_owned();
        for piece in pieces {
            let is_whole_name =
                !rewritten.ends_with(|c: char| c.is_alphanumeric() || "/\\_-".contains(c));
            let (number, mut rest) = split_number(piece);
            let origin = number.and_then(|number| self.origin(number));
            if let Some((Some(_), after)) = rest.strip_prefix(':').map(split_number)
                && origin.is_some_and(|origin| origin.part == Part::Library)
            {
                rest = after;
            }
            match origin {
                Some(LineOrigin { file, line, .. }) if is_whole_name => {
                    rewritten += &format!("{file}:{line}{rest}");
                }
                _ => rewritten += &format!("{start}{piece}"),
            }
        }
        rewritten
    }
}

/// The number that a text starts with, and the rest of the text.
fn split_number(text: &str) -> (Option<usize>, &str) {
    let rest = text.trim_start_matches(|c: char| c.is_ascii_digit());
    (text[..text.len() - rest.len()].parse().ok(), rest)
}

#[test]
fn places_name_the_authors_files() {
    let mut map = LineMap::default();
    for (line_in_text, file, line, part) in [
        (1, "main.rs", 1, Part::Program),
        (3, "dsu.rs", 1, Part::Program),
        (20, "main.rs", 2, Part::Program),
        (30, "../algo/src/lib.rs", 7, Part::Library),
    ] {
        map.add(line_in_text, LineOrigin { file, line, part });
    }
    assert_eq!(
        map.with_own_places("main.rs:31:4:"),
        "../algo/src/lib.rs:8:"
    );
    let places =
        map.with_own_places("main.rs:2:1 main.rs:12:5 main.rs:21 src/main.rs:12 main.rs:x");
    assert_eq!(
        places,
        "main.rs:2:1 dsu.rs:10:5 main.rs:3 src/main.rs:12 main.rs:x"
    );
}
