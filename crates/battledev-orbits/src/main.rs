//! Orbits: count the cuts of a circle of letters whose two halves hold the same letters.
//!
//! Turning the cut by one step makes two opposite letters change sides, and nothing else.
//! So keep each letter's surplus in the first half, and how many surpluses are not zero.
//!
//! O(N) time. The letters are only ever needed in order, so a file needs no copy of them:
//! O(1) memory. A pipe cannot be read again, and takes N bytes.

use itertools::Itertools;
use std::fs::File;
use std::io::{self, BufRead, Read, Seek, SeekFrom};

fn main() -> io::Result<()> {
    let circle = read_circle()?;
    // The cut at i + N/2 is the cut at i with its halves swapped.
    println!("{}", 2 * balanced_cuts(circle.opposite_pairs()).count());
    Ok(())
}

/// Each i below N/2 for which the N/2 letters from i match the other half.
/// Pair i is letter i and letter i + N/2.
pub fn balanced_cuts(pairs: impl Iterator<Item = (u8, u8)> + Clone) -> impl Iterator<Item = usize> {
    let mut surplus = [0_i32; 256];
    pairs.clone().for_each(|(first, second)| {
        surplus[usize::from(first)] += 1;
        surplus[usize::from(second)] -= 1;
    });
    let mut unbalanced = surplus.iter().filter(|&&count| count != 0).count();
    pairs.positions(move |(leaving, entering)| {
        let balanced = unbalanced == 0;
        // One half loses what the other gains, so a surplus moves by 2.
        for (letter, change) in [(leaving, -2), (entering, 2)] {
            let count = &mut surplus[usize::from(letter)];
            unbalanced += usize::from(*count == 0);
            *count += change;
            unbalanced -= usize::from(*count == 0);
        }
        balanced
    })
}

// All that follows is input: two cursors on a line that is five times the memory budget.

/// Twenty times the statement's limit.
const MAX_LETTERS: usize = 10_000_000;
const CHUNK: usize = 16 * 1024;

pub struct Circle {
    n: usize,
    letters: Letters,
}

enum Letters {
    /// With the position of the first letter.
    InFile(File, u64),
    Kept(Vec<u8>),
}

impl Circle {
    /// Fetches a chunk of each half at a time.
    pub fn opposite_pairs(&self) -> impl Iterator<Item = (u8, u8)> + Clone + '_ {
        let half = self.n / 2;
        (0..half).step_by(CHUNK).flat_map(move |done| {
            let size = CHUNK.min(half - done);
            std::iter::zip(self.chunk(done, size), self.chunk(half + done, size))
        })
    }

    fn chunk(&self, from: usize, size: usize) -> Vec<u8> {
        match &self.letters {
            Letters::Kept(letters) => letters[from..from + size].to_vec(),
            Letters::InFile(file, start) => {
                let (mut file, place) = (file, SeekFrom::Start(start + from as u64));
                file.seek(place).expect("unreadable input");
                read_capitals(&mut file, size)
            }
        }
    }
}

pub fn read_circle() -> io::Result<Circle> {
    let mut input = io::stdin().lock();
    let n = read_length(&mut input)?;
    let buffered = input.fill_buf()?.len() as u64;
    let mut letters = match stdin_as_file() {
        Some(mut file) => {
            let start = file.stream_position()? - buffered;
            Letters::InFile(file, start)
        }
        None => Letters::Kept(Vec::with_capacity(n)),
    };
    for done in (0..n).step_by(CHUNK) {
        let chunk = read_capitals(&mut input, CHUNK.min(n - done));
        if let Letters::Kept(kept) = &mut letters {
            kept.extend(chunk);
        }
    }
    skip_blanks(&mut input)?;
    let ended = input.fill_buf()?.is_empty();
    assert!(ended, "the input has more than N letters");
    Ok(Circle { n, letters })
}

fn read_capitals(input: &mut impl Read, size: usize) -> Vec<u8> {
    let mut chunk = Vec::with_capacity(size);
    let length = input.take(size as u64).read_to_end(&mut chunk);
    // Unlike `all`, a fold has no early exit, so the compiler tests 16 letters at once.
    let capitals = chunk.iter().fold(true, |ok, c| ok & c.is_ascii_uppercase());
    let ended = !capitals && chunk.iter().any(|c| b"\r\n".contains(c));
    let complete = length.expect("unreadable input") == size && !ended;
    assert!(complete, "the line has fewer than N letters");
    assert!(capitals, "the line has a character other than A to Z");
    chunk
}

/// Reads N, and stops before the first letter.
fn read_length(input: &mut impl BufRead) -> io::Result<usize> {
    skip_blanks(input)?;
    let mut line = String::new();
    assert!(input.read_line(&mut line)? > 0, "the input is empty");
    let n = line.trim().parse().unwrap_or(0);
    let allowed = (2..=MAX_LETTERS).contains(&n);
    assert!(allowed, "N must be a number from 2 to {MAX_LETTERS}");
    assert!(n % 2 == 0, "N must be even, not {n}");
    skip_blanks(input)?;
    Ok(n)
}

fn skip_blanks(input: &mut impl BufRead) -> io::Result<()> {
    while matches!(input.fill_buf()?, [c, ..] if c.is_ascii_whitespace()) {
        input.consume(1);
    }
    Ok(())
}

/// Standard input, if it is a file that can be read again.
fn stdin_as_file() -> Option<File> {
    #[cfg(unix)]
    {
        use std::os::unix::io::AsFd;
        let file = File::from(io::stdin().as_fd().try_clone_to_owned().ok()?);
        file.metadata().ok()?.is_file().then_some(file)
    }
    #[cfg(not(unix))]
    None
}
