//! Orbits: count the cuts of a circle of letters whose two halves hold the same letters.
//!
//! When the cut turns by one step, only two opposite letters change sides. So keep each letter's
//! surplus in the first half, and count the letters whose surplus is not zero.
//!
//! O(N) time. A file can be read again, so it needs O(1) memory. A pipe needs a copy of N bytes.

use std::fs::File;
use std::io::{stdin, BufReader, Read, Seek, SeekFrom};

fn main() {
    let mut circle = read_circle();
    println!("{}", balanced_cuts(&mut circle));
}

fn balanced_cuts(circle: &mut Circle) -> usize {
    let mut halves = Halves::default();
    for i in 0..circle.n / 2 {
        let (first, second) = circle.opposite_pair(i);
        halves.add(first, 1);
        halves.add(second, -1);
    }
    let mut cuts = 0;
    for i in 0..circle.n / 2 {
        if halves.unbalanced == 0 {
            // The cut at i + N/2 has the same halves, swapped. So it is balanced too.
            cuts += 2;
        }
        // One half loses a letter and the other half gains it, so its surplus moves by 2.
        let (leaving, entering) = circle.opposite_pair(i);
        halves.add(leaving, -2);
        halves.add(entering, 2);
    }
    cuts
}

#[derive(Default)]
struct Halves {
    /// For each letter, its count in the first half minus its count in the second half.
    surplus: [i32; 26],
    /// How many surpluses are not zero.
    unbalanced: usize,
}

impl Halves {
    fn add(&mut self, letter: u8, change: i32) {
        let index = usize::from(letter - b'A');
        if self.surplus[index] == 0 {
            self.unbalanced += 1;
        }
        self.surplus[index] += change;
        if self.surplus[index] == 0 {
            self.unbalanced -= 1;
        }
    }
}

// The rest only reads the input, so you can stop here. The line is five times the memory budget.
// So if the input is a file, each loop above reads the file again, one chunk at a time.

const CHUNK: usize = 8 * 1024;

#[derive(Default)]
struct Circle {
    n: usize,
    /// The input, if it is a file. The letters begin at its byte `start`.
    file: Option<File>,
    start: usize,
    first_chunk: Vec<u8>,
    second_chunk: Vec<u8>,
    /// All the letters, if the input is not a file.
    copy: Vec<u8>,
}

impl Circle {
    /// Letter i and letter i + N/2. The calls must go in order, from i = 0.
    fn opposite_pair(&mut self, i: usize) -> (u8, u8) {
        if let Some(file) = &mut self.file {
            if i % CHUNK == 0 {
                self.first_chunk = read_chunk(file, self.start + i);
                self.second_chunk = read_chunk(file, self.start + i + self.n / 2);
            }
            (self.first_chunk[i % CHUNK], self.second_chunk[i % CHUNK])
        } else {
            (self.copy[i], self.copy[i + self.n / 2])
        }
    }
}

fn read_chunk(file: &mut File, start: usize) -> Vec<u8> {
    let mut chunk = Vec::with_capacity(CHUNK);
    file.seek(SeekFrom::Start(start as u64)).unwrap();
    file.take(CHUNK as u64).read_to_end(&mut chunk).unwrap();
    chunk
}

fn read_circle() -> Circle {
    let mut circle = Circle::default();
    let file = stdin_as_file();
    let mut line = String::new();
    while line.trim().is_empty() {
        let size = stdin().read_line(&mut line).expect("unreadable input");
        assert!(size > 0, "the input is empty");
    }
    let n = line.trim().parse().unwrap_or(0);
    let allowed = (2..=10_000_000).contains(&n);
    assert!(allowed, "N must be a number from 2 to 10000000");
    assert!(n % 2 == 0, "N must be even, not {n}");

    circle.start = line.len();
    circle.copy.reserve(if file.is_none() { n } else { 0 });
    let mut count = 0;
    for byte in BufReader::new(stdin()).bytes() {
        match byte.expect("unreadable input") {
            letter @ b'A'..=b'Z' => {
                count += 1;
                assert!(count <= n, "the input has more than N letters");
                if file.is_none() {
                    circle.copy.push(letter);
                }
            }
            blank if blank.is_ascii_whitespace() && count == 0 => circle.start += 1,
            blank if blank.is_ascii_whitespace() && count == n => {}
            b'\r' | b'\n' => break,
            _ => panic!("the line has a character other than A to Z"),
        }
    }
    assert!(count == n, "the line has fewer than N letters");
    Circle { n, file, ..circle }
}

/// Standard input, if it is a file that can be read again from its first byte.
fn stdin_as_file() -> Option<File> {
    #[cfg(unix)]
    {
        use std::os::unix::io::AsFd;
        let mut file = File::from(stdin().as_fd().try_clone_to_owned().ok()?);
        if file.metadata().ok()?.is_file() && file.stream_position().ok()? == 0 {
            return Some(file);
        }
    }
    None
}
