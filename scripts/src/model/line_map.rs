//! Tells which file and line each line of a program came from, once its modules are inlined.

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
}

impl LineMap {
    /// Notes that from this line of the program on, the lines come from this place.
    pub fn add(&mut self, line_in_program: usize, file: &str, line_in_file: usize) {
        self.stretches.push(Stretch {
            first_in_program: line_in_program,
            file: file.into(),
            first_in_file: line_in_file,
        });
    }

    fn origin(&self, line: usize) -> Option<(&str, usize)> {
        let mut stretches = self.stretches.iter();
        let stretch = stretches.rfind(|it| it.first_in_program <= line)?;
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
            let (number, rest) = split_number(piece);
            match number.and_then(|number| self.origin(number)) {
                Some((file, line)) if is_whole_name => rewritten += &format!("{file}:{line}{rest}"),
                _ => rewritten += &format!("{start}{piece}"),
            }
        }
        rewritten
    }

    /// Rewrites the places in rustc's messages, and the numbers beside the lines that it quotes.
    pub fn with_own_lines(&self, messages: &str) -> String {
        let [first, _, ..] = &self.stretches[..] else {
            return messages.into();
        };
        let mut rewritten = String::new();
        // The file of the last place, unless that place was in a library.
        let mut quoted_file = None;
        for line in messages.split_inclusive('\n') {
            let trimmed = line.trim_start();
            let (number, rest) = split_number(trimmed);
            if let Some(place) = trimmed
                .strip_prefix("--> ")
                .or(trimmed.strip_prefix("::: "))
            {
                let number = place.strip_prefix(&format!("{}:", first.file));
                let origin = number.and_then(|number| self.origin(split_number(number).0?));
                quoted_file = origin.map(|(file, _)| file);
            }
            match (quoted_file, number.and_then(|number| self.origin(number))) {
                (Some(last_file), Some((file, number))) => {
                    let width = line.len() - rest.len();
                    if file != last_file {
                        rewritten += &format!("{:width$}::: {file}:{number}\n", "");
                        quoted_file = Some(file);
                    }
                    rewritten += &format!("{number:>width$}{rest}");
                }
                _ => rewritten += &self.with_own_places(line),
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
fn places_and_quoted_lines_name_the_authors_files() {
    let mut map = LineMap::default();
    map.add(1, "main.rs", 1);
    map.add(3, "dsu.rs", 1);
    map.add(20, "main.rs", 2);
    let places =
        map.with_own_places("main.rs:2:1 main.rs:12:5 main.rs:21 src/main.rs:12 main.rs:x");
    assert_eq!(
        places,
        "main.rs:2:1 dsu.rs:10:5 main.rs:3 src/main.rs:12 main.rs:x"
    );

    let message = "  --> main.rs:12:5\n12 | a\n...\n21 | b\n  --> /std/vec.rs:21:1\n21 | c\n";
    let expected =
        "  --> dsu.rs:10:5\n10 | a\n...\n  ::: main.rs:3\n 3 | b\n  --> /std/vec.rs:21:1\n21 | c\n";
    assert_eq!(map.with_own_lines(message), expected);
}
