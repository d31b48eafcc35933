//! Orbits: count the cuts of a circle of letters whose two halves hold the same letters.
//!
//! When the cut turns by one step, only two opposite letters change sides. So keep each letter's
//! surplus in the first half, and count the letters whose surplus is not zero.
//!
//! O(N) time. A file can be read again, so it needs O(1) memory. A pipe needs a copy of N bytes.

use std::io::{self, BufRead, BufReader, Cursor, Read, Seek, SeekFrom};

fn main() -> io::Result<()> {
    let mut circle = read_circle()?;
    // The cut at i + N/2 is the cut at i with its halves swapped.
    println!("{}", 2 * balanced_cuts(&mut circle)?);
    Ok(())
}

/// Counts the balanced cuts at the positions below N/2.
fn balanced_cuts(circle: &mut Circle) -> io::Result<usize> {
    let mut surplus = [0; 256];
    circle.for_each_opposite_pair(|first, second| {
        surplus[first] += 1;
        surplus[second] -= 1;
    })?;
    let mut unbalanced = surplus.iter().filter(|&&count| count != 0).count();
    let mut cuts = 0;
    circle.for_each_opposite_pair(|leaving, entering| {
        if unbalanced == 0 {
            cuts += 1;
        }
        // One half loses the letter and the other half gains it, so its surplus moves by 2.
        for (letter, change) in [(leaving, -2), (entering, 2)] {
            if surplus[letter] == 0 {
                unbalanced += 1;
            } else if surplus[letter] + change == 0 {
                unbalanced -= 1;
            }
            surplus[letter] += change;
        }
    })?;
    Ok(cuts)
}

// The rest reads the input. The line is five times the memory budget, so it is read in chunks.

const CHUNK: usize = 16 * 1024;

trait Seekable: Read + Seek {}
impl<T: Read + Seek> Seekable for T {}

struct Circle {
    input: BufReader<Box<dyn Seekable>>,
    start: u64,
    half: usize,
}

impl Circle {
    /// Visits letter i and letter i + N/2, for each i below N/2.
    fn for_each_opposite_pair(&mut self, mut visit: impl FnMut(usize, usize)) -> io::Result<()> {
        for i in (0..self.half).step_by(CHUNK) {
            let size = CHUNK.min(self.half - i);
            let (near, far) = (self.letters(i, size)?, self.letters(self.half + i, size)?);
            for (&a, &b) in near.iter().zip(&far) {
                visit(a as usize, b as usize);
            }
        }
        Ok(())
    }

    fn letters(&mut self, first: usize, size: usize) -> io::Result<Vec<u8>> {
        let (input, mut chunk) = (&mut self.input, Vec::with_capacity(size));
        input.seek(SeekFrom::Start(self.start + first as u64))?;
        input.take(size as u64).read_to_end(&mut chunk)?;
        Ok(chunk)
    }
}

fn read_circle() -> io::Result<Circle> {
    let (mut input, mut line) = (BufReader::new(seekable_stdin()?), String::new());
    assert!(has_more(&mut input)?, "the input is empty");
    input.read_line(&mut line)?;
    let n = line.trim().parse().unwrap_or(0);
    let allowed = (2..=10_000_000).contains(&n);
    assert!(allowed, "N must be a number from 2 to 10000000");
    assert!(n % 2 == 0, "N must be even, not {n}");
    assert!(has_more(&mut input)?, "the line has fewer than N letters");
    let (start, half) = (input.stream_position()?, n / 2);
    let mut circle = Circle { input, start, half };
    for first in (0..n).step_by(CHUNK) {
        let size = CHUNK.min(n - first);
        let chunk = circle.letters(first, size)?;
        let capitals = chunk.iter().all(u8::is_ascii_uppercase);
        let ended = chunk.len() < size || !capitals && chunk.iter().any(|c| b"\r\n".contains(c));
        assert!(!ended, "the line has fewer than N letters");
        assert!(capitals, "the line has a character other than A to Z");
    }
    let has_extra = has_more(&mut circle.input)?;
    assert!(!has_extra, "the input has more than N letters");
    Ok(circle)
}

/// Skips blanks, and tells whether anything follows them.
fn has_more(input: &mut impl BufRead) -> io::Result<bool> {
    while matches!(input.fill_buf()?, [c, ..] if c.is_ascii_whitespace()) {
        input.consume(1);
    }
    Ok(!input.fill_buf()?.is_empty())
}

/// Standard input itself if it is a file, or else a copy of it.
fn seekable_stdin() -> io::Result<Box<dyn Seekable>> {
    #[cfg(unix)]
    {
        use std::os::unix::io::AsFd;
        let file = std::fs::File::from(io::stdin().as_fd().try_clone_to_owned()?);
        if file.metadata()?.is_file() {
            return Ok(Box::new(file));
        }
    }
    // The copy starts with room for the statement's largest input, so that it does not double.
    let mut copy = Vec::with_capacity(510_000);
    io::stdin().take(20_000_000).read_to_end(&mut copy)?;
    Ok(Box::new(Cursor::new(copy)))
}
