//! Orbits: count the cuts of a circle of letters whose two halves hold the same letters.
//!
//! A letter's surplus is its count in the first half minus its count in the second half. A cut is
//! balanced when every surplus is zero. When the cut turns by one step, only two opposite letters
//! change sides, so only two surpluses change.
//!
//! O(N) time. A file can be read again, so it needs O(1) memory. A pipe needs a copy of N bytes.
//! Most of this file is there to stay within 100 KB. For the same idea with all the letters in
//! memory, read `approaches/window_in_memory.rs` first. It is what you would write in a contest.

use std::fs::{self, File};
use std::io::{stdin, BufRead, BufReader, Read};
use std::path::Path;

fn main() {
    // An `Input` lets us read the letters more than once.
    let input = open_input();
    check(&input);
    println!("{}", balanced_cuts(&input));
}

fn balanced_cuts(input: &Input) -> usize {
    // This is Python's `[0] * 26`. Each 0 is an `i32`, because a surplus can be negative.
    let mut surplus = [0_i32; 26];
    // `opposite_pairs` gives letter i and letter i + N/2, for each i below N/2. A is 0, B is 1.
    for (first, second) in opposite_pairs(input) {
        surplus[first] += 1;
        surplus[second] -= 1;
    }
    let mut cuts = 0;
    for (leaving, entering) in opposite_pairs(input) {
        if surplus == [0; 26] {
            // The opposite cut has the same halves, swapped. So it is balanced too.
            cuts += 2;
        }
        // One half loses a letter and the other half gains it, so its surplus moves by 2.
        surplus[leaving] -= 2;
        surplus[entering] += 2;
    }
    cuts
}

// That was the whole idea. The rest gets the letters. They take up to 500 KB, and our budget is
// 100 KB. So each loop above reads the letters again, and keeps none of them.

/// An `impl Iterator` gives its items one at a time. `+ '_` says that it keeps using `input`.
fn opposite_pairs(input: &Input) -> impl Iterator<Item = (usize, usize)> + '_ {
    let (n, bytes) = read_circle(input);
    let (_, bytes_again) = read_circle(input);
    let number = |letter: u8| usize::from(letter - b'A');
    let letters = bytes.filter(u8::is_ascii_uppercase);
    let mut second_half = bytes_again.filter(u8::is_ascii_uppercase);
    // Pass over the first half.
    for _ in 0..n / 2 {
        second_half.next();
    }
    // As in Python, `zip` stops when one side ends. That is after N/2 pairs.
    letters.map(number).zip(second_half.map(number))
}

/// Reads the input from its start. Returns N, and an iterator that reads the bytes after N.
fn read_circle(input: &Input) -> (usize, impl Iterator<Item = u8> + '_) {
    // A `Box<dyn Read>` can hold anything that can be read.
    let source: Box<dyn Read> = match input {
        Input::File => Box::new(File::open(STDIN).expect("unreadable input")),
        Input::Copy(bytes) => Box::new(bytes.as_slice()),
    };
    let mut reader = BufReader::new(source);
    let mut line = String::new();
    while line.trim().is_empty() {
        let size = reader.read_line(&mut line).expect("unreadable input");
        assert!(size > 0, "the input is empty");
    }
    // A line that is not a number gives 0, which `check` refuses.
    let n = line.trim().parse().unwrap_or(0);
    let bytes = reader.bytes().map(|byte| byte.expect("unreadable input"));
    (n, bytes)
}

fn check(input: &Input) {
    let (n, bytes) = read_circle(input);
    let allowed = (2..=10_000_000).contains(&n);
    assert!(allowed, "N must be a number from 2 to 10000000");
    assert!(n % 2 == 0, "N must be even, not {n}");
    let mut count = 0;
    for byte in bytes {
        if byte.is_ascii_uppercase() {
            count += 1;
        } else if 0 < count && count < n && (byte == b'\r' || byte == b'\n') {
            break;
        } else {
            // Blanks may come before the letters and after them, but not between them.
            let allowed = byte.is_ascii_whitespace() && (count == 0 || count >= n);
            assert!(allowed, "found a character other than A to Z");
        }
    }
    assert!(count >= n, "the line has fewer than N letters");
    assert!(count <= n, "the input has more than N letters");
}

/// On Linux, this path opens standard input again.
const STDIN: &str = "/proc/self/fd/0";

enum Input {
    /// A file that `STDIN` opens, and whose first byte is the start of the input.
    File,
    /// The bytes of any other input, such as a pipe.
    Copy(Vec<u8>),
}

fn open_input() -> Input {
    // Another program may have read the start of the file. Linux shows how far it got as `pos`.
    let status = fs::read_to_string("/proc/self/fdinfo/0").unwrap_or_default();
    let at_first_byte = status.starts_with("pos:\t0\n");
    if at_first_byte && Path::new(STDIN).is_file() && File::open(STDIN).is_ok() {
        return Input::File;
    }
    let mut bytes = Vec::new();
    stdin().read_to_end(&mut bytes).expect("unreadable input");
    Input::Copy(bytes)
}
