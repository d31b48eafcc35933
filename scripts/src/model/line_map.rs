//! Tells which file and line each line of a program came from, once it is one text.

/// An empty map changes nothing. A program with no module has such a map.
#[derive(Clone, Default)]
pub struct LineMap {
    /// In order. The first stretch is from the main file, which gives the program its name.
    stretches: Vec<Stretch>,
}

/// Lines that follow one another in one file.
#[derive(Clone)]
struct Stretch {
    first_in_program: usize,
    file: String,
    first_in_file: usize,
    /// A library's lines lose their indentation, so their columns mean nothing.
    has_columns: bool,
}

impl LineMap {
    /// Notes that from this line of the program on, the lines come from this place.
    pub fn add(&mut self, line_in_program: usize, file: &str, line_in_file: usize) {
        self.stretches.push(Stretch {
            first_in_program: line_in_program,
            file: file.into(),
            first_in_file: line_in_file,
            has_columns: true,
        });
    }

    pub fn add_without_columns(&mut self, line_in_program: usize, file: &str, line_in_file: usize) {
        self.stretches.push(Stretch {
            first_in_program: line_in_program,
            file: file.into(),
            first_in_file: line_in_file,
            has_columns: false,
        });
    }

    fn stretch_of(&self, line: usize) -> Option<&Stretch> {
        let count = self
            .stretches
            .partition_point(|it| it.first_in_program <= line);
        self.stretches[..count].last()
    }

    /// The file that a line of the program is from, and its number there.
    pub fn origin(&self, line: usize) -> Option<(&str, usize)> {
        let stretch = self.stretch_of(line)?;
        let offset = line - stretch.first_in_program;
        Some((&stretch.file, stretch.first_in_file.checked_add(offset)?))
    }

    /// Rewrites each place in a text, such as `main.rs:40`, to name the author's own file and line.
    pub fn with_own_places(&self, text: &str) -> String {
        let [first, _, ..] = &self.stretches[..] else {
            return text.into();
        };
        let start = format!("{}:", first.file);
        let mut pieces = text.split(&start);
        let mut rewritten = pieces.next().unwrap_or_default().to_owned();
        for piece in pieces {
            let is_whole_name =
                !rewritten.ends_with(|c: char| c.is_alphanumeric() || "/\\_-".contains(c));
            let (number, mut rest) = split_number(piece);
            let stretch = number.and_then(|number| self.stretch_of(number));
            if let Some((Some(_), after)) = rest.strip_prefix(':').map(split_number)
                && stretch.is_some_and(|it| !it.has_columns)
            {
                rest = after;
            }
            match number.and_then(|number| self.origin(number)) {
                Some((file, line)) if is_whole_name => rewritten += &format!("{file}:{line}{rest}"),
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
    map.add(1, "main.rs", 1);
    map.add(3, "dsu.rs", 1);
    map.add(20, "main.rs", 2);
    map.add_without_columns(30, "../algo/src/lib.rs", 7);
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
