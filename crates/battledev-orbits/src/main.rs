//! Orbits: count the cuts of a circle of letters whose two halves hold the same letters.
//!
//! Turning the cut by one step makes two opposite letters change sides, and nothing else.
//! So keep each letter's surplus in the first half, and how many surpluses are not zero.
//!
//! O(N) time. The letters are only read in order, twice, so a file needs no copy of them:
//! O(1) memory. A pipe cannot be read twice, and takes N bytes.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Cursor, Read, Seek, SeekFrom};

/// Twenty times the statement's limit.
const MAX_LETTERS: usize = 10_000_000;
const CHUNK: usize = 16 * 1024;

fn main() -> io::Result<()> {
    let mut cuts = 0;
    if let Some(file) = stdin_as_file() {
        let mut input = BufReader::new(file);
        let n = read_length(&mut input)?;
        for_each_balanced_cut(&mut input, n, |_| cuts += 1)?;
        expect_end(input)?;
    } else {
        let mut input = io::stdin().lock();
        let n = read_length(&mut input)?;
        let mut letters = Vec::with_capacity(n);
        (&mut input).take(n as u64).read_to_end(&mut letters)?;
        for_each_balanced_cut(&mut Cursor::new(letters), n, |_| cuts += 1)?;
        expect_end(input)?;
    }
    // The cut at i + N/2 is the cut at i with its halves swapped.
    println!("{}", 2 * cuts);
    Ok(())
}

/// Reports each i below N/2 for which the N/2 letters from i match the other half.
pub fn for_each_balanced_cut(
    letters: &mut (impl Read + Seek),
    n: usize,
    mut found: impl FnMut(usize),
) -> io::Result<()> {
    let start = letters.stream_position()?;
    let mut counts = [(0, 0); 256];
    for_each_opposite_pair(letters, start, n, |_, first, second| {
        counts[first].0 += 1;
        counts[second].1 += 1;
    })?;
    let mut surplus: [i32; 256] = counts.map(|(first, second)| first - second);
    let mut unbalanced = surplus.iter().filter(|&&count| count != 0).count();
    for_each_opposite_pair(letters, start, n, |cut, leaving, entering| {
        if unbalanced == 0 {
            found(cut);
        }
        // One half loses what the other gains, so a surplus moves by 2.
        for (letter, change) in [(leaving, -2), (entering, 2)] {
            unbalanced += usize::from(surplus[letter] == 0);
            surplus[letter] += change;
            unbalanced -= usize::from(surplus[letter] == 0);
        }
    })
}

/// Visits (i, letter i, letter i + N/2) for each i below N/2, a chunk of each half at a time.
fn for_each_opposite_pair(
    letters: &mut (impl Read + Seek),
    start: u64,
    n: usize,
    mut visit: impl FnMut(usize, usize, usize),
) -> io::Result<()> {
    let (mut first, mut second) = ([0; CHUNK], [0; CHUNK]);
    for done in (0..n / 2).step_by(CHUNK) {
        let size = CHUNK.min(n / 2 - done);
        for (chunk, offset) in [(&mut first, done), (&mut second, n / 2 + done)] {
            letters.seek(SeekFrom::Start(start + offset as u64))?;
            read_capitals(letters, &mut chunk[..size]);
        }
        for i in 0..size {
            visit(done + i, first[i].into(), second[i].into());
        }
    }
    Ok(())
}

fn read_capitals(letters: &mut impl Read, chunk: &mut [u8]) {
    let complete = letters.read_exact(chunk).is_ok();
    assert!(complete, "the line has fewer than N letters");
    // Unlike `all`, a fold has no early exit, so the compiler tests 16 letters at once.
    let capitals = chunk.iter().fold(true, |ok, c| ok & c.is_ascii_uppercase());
    if !capitals {
        let ended = chunk.iter().any(|c| b"\r\n".contains(c));
        assert!(!ended, "the line has fewer than N letters");
        panic!("the line has a character other than A to Z");
    }
}

/// Reads N, and stops before the first letter.
pub fn read_length(input: &mut impl BufRead) -> io::Result<usize> {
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

fn expect_end(mut input: impl BufRead) -> io::Result<()> {
    skip_blanks(&mut input)?;
    let ended = input.fill_buf()?.is_empty();
    assert!(ended, "the input has more than N letters");
    Ok(())
}

fn skip_blanks(input: &mut impl BufRead) -> io::Result<()> {
    while matches!(input.fill_buf()?, [c, ..] if c.is_ascii_whitespace()) {
        input.consume(1);
    }
    Ok(())
}

/// Standard input, if it is a file that can be read twice.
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
