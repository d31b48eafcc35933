//! Ghost Legs: follow each top label down a ladder, crossing every connector on the way.
//!
//! Send all the labels down at once. A connector swaps the two labels that reach it, so
//! each row is a few swaps and can be forgotten as soon as it is read.
//!
//! O(W × H) time, O(W) memory. Spaces are part of the drawing, so it is not read as tokens.

use itertools::Itertools;
use std::io::{self, BufRead, BufReader};

fn main() {
    let mut input = BufReader::with_capacity(16 * 1024, io::stdin());
    let (width, height) = read_size(&mut input);
    let top = labels(read_line(&mut input).as_bytes(), width);
    // For each lane, the lane that its traveller started in. Labels may repeat; these cannot.
    let mut travellers = (0..top.len()).collect_vec();
    for _ in 2..height {
        cross(&mut travellers, read_line(&mut input).as_bytes(), width);
    }
    let bottom = labels(&read_last_row(&mut input, width), width);
    // Look only at what has arrived: to ask for more would wait on CodinGame's open input.
    let ended = input.buffer().iter().all(u8::is_ascii_whitespace);
    assert!(ended, "the diagram goes on after its bottom labels");

    let arrivals = travellers.into_iter().zip(bottom).sorted();
    let mut pairs = arrivals.map(|(start, end)| format!("{}{end}", top[start]));
    println!("{}", pairs.join("\n"));
}

/// Moves every traveller past one row of the ladder.
pub fn cross(travellers: &mut [usize], row: &[u8], width: usize) {
    assert!(row.len() == width, "a row is not {width} characters wide");
    assert!(row[0] == b'|', "a row does not start with |");
    let mut previous_connected = false;
    for (lane, gap) in row[1..].chunks(3).enumerate() {
        let connected = match gap {
            b"--|" => true,
            b"  |" => false,
            b"- |" | b" -|" => panic!("a row has half a connector"),
            _ => panic!("a row has a foreign or misplaced character"),
        };
        assert!(!(connected && previous_connected), "a row has --|--");
        if connected {
            travellers.swap(lane, lane + 1);
        }
        previous_connected = connected;
    }
}

/// Labels are found by column, since `|` and `-` are labels like any other.
pub fn labels(row: &[u8], width: usize) -> Vec<char> {
    let spaced = |cell: &[u8]| cell[0].is_ascii_graphic() && cell[1..].iter().all(|&c| c == b' ');
    let complete = row.len() == width && row.chunks(3).all(spaced);
    assert!(
        complete,
        "expected {} labels, 3 columns apart",
        width / 3 + 1
    );
    row.iter().step_by(3).map(|&c| char::from(c)).collect()
}

pub fn read_size(input: &mut impl BufRead) -> (usize, usize) {
    let line = read_line(input);
    let sizes = line.split_whitespace().map(str::parse).collect_tuple();
    let Some((Ok(width @ 4..=100), Ok(height @ 4..=100))) = sizes else {
        panic!("the first line must be W and H, each from 4 to 100");
    };
    assert!(width % 3 == 1, "W must be 4, 7, 10, ..., not {width}");
    (width, height)
}

/// The next line that is not blank.
pub fn read_line(input: &mut impl BufRead) -> String {
    let mut lines = input.lines().map(|line| line.expect("unreadable input"));
    let line = lines.find(|line| !line.trim().is_empty());
    line.expect("the input ends too early").trim().to_owned()
}

/// Stops after `width` bytes, because neither a newline nor the end of input may follow.
fn read_last_row(input: &mut impl BufRead, width: usize) -> Vec<u8> {
    let bytes = io::Read::bytes(input).map(|byte| byte.expect("unreadable input"));
    let row = bytes.skip_while(u8::is_ascii_whitespace).take(width);
    row.take_while(|&byte| byte != b'\n').collect()
}
