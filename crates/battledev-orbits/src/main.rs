//! Orbits: count the cuts of a circle of letters whose two halves hold the same letters.
//!
//! Turning the cut by one step makes two opposite letters change sides, and nothing else.
//! So keep each letter's surplus in the first half, and how many surpluses are not zero.
//!
//! O(N) time. The letters are only ever needed in order, so a file needs no copy of them:
//! O(1) memory. A pipe cannot be read again, and takes N bytes.

use std::io::{self, BufRead, BufReader, Cursor, Read, Seek, SeekFrom};

fn main() -> io::Result<()> {
    let mut circle = read_circle()?;
    // The cut at i + N/2 is the cut at i with its halves swapped.
    println!("{}", 2 * balanced_cuts(&mut circle)?);
    Ok(())
}

/// How many i below N/2 have the same letters in the N/2 from i as in the other half.
fn balanced_cuts(circle: &mut Circle) -> io::Result<usize> {
    let mut surplus = [0_i32; 256];
    circle.for_each_opposite_pair(|first, second| {
        surplus[usize::from(first)] += 1;
        surplus[usize::from(second)] -= 1;
    })?;
    let mut unbalanced = surplus.iter().filter(|&&count| count != 0).count();
    let mut cuts = 0;
    circle.for_each_opposite_pair(|leaving, entering| {
        cuts += usize::from(unbalanced == 0);
        // One half loses what the other gains, so a surplus moves by 2.
        for (letter, change) in [(leaving, -2), (entering, 2)] {
            let count = &mut surplus[usize::from(letter)];
            unbalanced += usize::from(*count == 0);
            *count += change;
            unbalanced -= usize::from(*count == 0);
        }
    })?;
    Ok(cuts)
}

// All that follows is input: the line is five times the memory budget, so it is read in chunks.

const CHUNK: usize = 16 * 1024;
/// Twenty times the statement's limit.
const MAX_LETTERS: usize = 10_000_000;

trait Seekable: Read + Seek {}
impl<T: Read + Seek> Seekable for T {}

struct Circle {
    input: BufReader<Box<dyn Seekable>>,
    first_letter: u64,
    half: usize,
}

impl Circle {
    /// Letter i and letter i + N/2, for each i in order.
    fn for_each_opposite_pair(&mut self, mut visit: impl FnMut(u8, u8)) -> io::Result<()> {
        for i in (0..self.half).step_by(CHUNK) {
            let size = CHUNK.min(self.half - i);
            let (near, far) = (self.letters(i, size)?, self.letters(self.half + i, size)?);
            near.iter().zip(&far).for_each(|(&a, &b)| visit(a, b));
        }
        Ok(())
    }

    fn letters(&mut self, from: usize, size: usize) -> io::Result<Vec<u8>> {
        let (input, mut chunk) = (&mut self.input, Vec::with_capacity(size));
        input.seek(SeekFrom::Start(self.first_letter + from as u64))?;
        input.take(size as u64).read_to_end(&mut chunk)?;
        // Unlike `all`, a fold has no early exit, so the compiler tests 16 letters at once.
        let capitals = chunk.iter().fold(true, |ok, c| ok & c.is_ascii_uppercase());
        let ended = chunk.len() < size || !capitals && chunk.iter().any(|c| b"\r\n".contains(c));
        assert!(!ended, "the line has fewer than N letters");
        assert!(capitals, "the line has a character other than A to Z");
        Ok(chunk)
    }
}

fn read_circle() -> io::Result<Circle> {
    let (mut input, mut line) = (BufReader::new(seekable_stdin()?), String::new());
    assert!(has_more(&mut input)?, "the input is empty");
    input.read_line(&mut line)?;
    let n = line.trim().parse().unwrap_or(0);
    let allowed = (2..=MAX_LETTERS).contains(&n);
    assert!(allowed, "N must be a number from 2 to {MAX_LETTERS}");
    assert!(n % 2 == 0, "N must be even, not {n}");
    assert!(has_more(&mut input)?, "the line has fewer than N letters");
    let mut circle = Circle {
        first_letter: input.stream_position()?,
        input,
        half: n / 2,
    };
    // A first pass checks every letter, and ends just after the last.
    circle.for_each_opposite_pair(|_, _| {})?;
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
    // Room for the statement's largest input, so that the copy does not double as it grows.
    let mut copy = Vec::with_capacity(510_000);
    let most = 2 * MAX_LETTERS as u64;
    io::stdin().take(most).read_to_end(&mut copy)?;
    Ok(Box::new(Cursor::new(copy)))
}
