//! Orbits: count the cuts of a circle of letters whose two halves hold the same letters.
//!
//! A letter's surplus is its count in the first half minus its count in the second half. A cut is
//! balanced when every surplus is zero. When the cut turns by one step, only two opposite letters
//! change sides, so only two surpluses change.
//!
//! O(N) time. A file can be read again, so it needs O(1) memory. A pipe needs a copy of N bytes.

use std::fs::File;
use std::io::{stdin, BufReader, Read, Seek, SeekFrom};

fn main() {
    let mut circle = read_circle();
    println!("{}", balanced_cuts(&mut circle));
}

/// `opposite_pair(i)` gives letter i and letter i + N/2, as numbers from 0 for A to 25 for Z.
fn balanced_cuts(circle: &mut Circle) -> usize {
    let mut surplus = [0_i32; 26];
    for i in 0..circle.n / 2 {
        let (first, second) = circle.opposite_pair(i);
        surplus[first] += 1;
        surplus[second] -= 1;
    }
    let mut cuts = 0;
    for i in 0..circle.n / 2 {
        if surplus == [0; 26] {
            // The cut at i + N/2 has the same halves, swapped. So it is balanced too.
            cuts += 2;
        }
        // One half loses a letter and the other half gains it, so its surplus moves by 2.
        let (leaving, entering) = circle.opposite_pair(i);
        surplus[leaving] -= 2;
        surplus[entering] += 2;
    }
    cuts
}

// That was the whole idea. The rest gets the letters. They take up to 500 KB, and our budget is
// 100 KB. So if the input is a file, each loop above reads the file again, one chunk at a time.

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
    /// The calls must go in order, from i = 0.
    fn opposite_pair(&mut self, i: usize) -> (usize, usize) {
        let (first, second) = if let Some(file) = &mut self.file {
            if i % CHUNK == 0 {
                self.first_chunk = read_chunk(file, self.start + i);
                self.second_chunk = read_chunk(file, self.start + i + self.n / 2);
            }
            (self.first_chunk[i % CHUNK], self.second_chunk[i % CHUNK])
        } else {
            (self.copy[i], self.copy[i + self.n / 2])
        };
        (usize::from(first - b'A'), usize::from(second - b'A'))
    }
}

fn read_chunk(file: &mut File, start: usize) -> Vec<u8> {
    let mut chunk = Vec::with_capacity(CHUNK);
    file.seek(SeekFrom::Start(start as u64)).unwrap();
    file.take(CHUNK as u64).read_to_end(&mut chunk).unwrap();
    chunk
}

fn read_circle() -> Circle {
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
    let mut circle = Circle {
        n,
        file,
        start: line.len(),
        ..Circle::default()
    };
    read_letters(&mut circle);
    circle
}

/// Checks each letter. If the input is not a file, also keeps each letter.
fn read_letters(circle: &mut Circle) {
    let must_copy = circle.file.is_none();
    if must_copy {
        circle.copy.reserve(circle.n);
    }
    let mut count = 0;
    for byte in BufReader::new(stdin()).bytes() {
        let byte = byte.expect("unreadable input");
        if byte.is_ascii_uppercase() {
            count += 1;
            assert!(count <= circle.n, "the input has more than N letters");
            if must_copy {
                circle.copy.push(byte);
            }
        } else if count == 0 && byte.is_ascii_whitespace() {
            // A blank line comes before the letters, so they begin later in the file.
            circle.start += 1;
        } else if count < circle.n && (byte == b'\r' || byte == b'\n') {
            break;
        } else {
            let is_a_final_blank = count == circle.n && byte.is_ascii_whitespace();
            assert!(is_a_final_blank, "found a character other than A to Z");
        }
    }
    assert!(count == circle.n, "the line has fewer than N letters");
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
