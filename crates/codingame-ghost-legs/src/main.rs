//! Ghost Legs: follow each top label down a ladder, crossing every connector on the way.
//!
//! Send all the labels down at once. A connector swaps the two labels that reach it, so
//! each row is a few swaps and can be forgotten as soon as it is read.
//!
//! O(W × H) time, O(W) memory. Spaces are part of the drawing, so it is not read as tokens.

use itertools::Itertools;
use std::io::{self, BufRead, BufReader, Read, Stdin};

fn main() {
    let input = &mut BufReader::with_capacity(16 * 1024, io::stdin());
    let (width, height) = read_size(input);
    let top = read_top(input, width);
    let connectors = (2..height).flat_map(|_| read_connectors(input, width));
    let exits = exit_lanes(top.len(), connectors);
    let bottom = read_bottom(input, width);
    for (label, exit) in top.iter().zip(exits) {
        println!("{label}{}", bottom[exit]);
    }
}

/// For each lane, the lane in which its traveller ends. A connector is the lane on its left.
fn exit_lanes(lanes: usize, connectors: impl Iterator<Item = usize>) -> Vec<usize> {
    // For each lane, the lane that its traveller started in. Labels may repeat; these cannot.
    let mut travellers = (0..lanes).collect_vec();
    for lane in connectors {
        travellers.swap(lane, lane + 1);
    }
    // That tells who ends in each lane. The question goes the other way: where does each end?
    let mut exits = vec![0; lanes];
    for (lane, &start) in travellers.iter().enumerate() {
        exits[start] = lane;
    }
    exits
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

pub fn read_top(input: &mut impl BufRead, width: usize) -> Vec<char> {
    labels(read_line(input).as_bytes(), width)
}

/// The connectors of one row.
pub fn read_connectors(input: &mut impl BufRead, width: usize) -> Vec<usize> {
    let row = read_line(input);
    assert!(row.len() == width, "a row is not {width} characters wide");
    assert!(row.starts_with('|'), "a row does not start with |");
    assert!(!row.contains("--|--"), "a row has --|--");
    let connected = |gap: &[u8]| match gap {
        b"--|" => true,
        b"  |" => false,
        b"- |" | b" -|" => panic!("a row has half a connector"),
        _ => panic!("a row has a foreign or misplaced character"),
    };
    row.as_bytes()[1..].chunks(3).positions(connected).collect()
}

/// Waits for nothing after the last label, neither a newline nor the end of input.
pub fn read_bottom(input: &mut BufReader<Stdin>, width: usize) -> Vec<char> {
    let bytes = input.bytes().map(|byte| byte.expect("unreadable input"));
    let row = bytes.skip_while(u8::is_ascii_whitespace).take(width);
    let bottom = labels(&row.take_while(|&byte| byte != b'\n').collect_vec(), width);
    let ended = input.buffer().iter().all(u8::is_ascii_whitespace);
    assert!(ended, "the diagram goes on after its bottom labels");
    bottom
}

/// Labels are found by column, since `|` and `-` are labels like any other.
fn labels(row: &[u8], width: usize) -> Vec<char> {
    let spaced = |cell: &[u8]| cell[0].is_ascii_graphic() && cell[1..].iter().all(|&c| c == b' ');
    let complete = row.len() == width && row.chunks(3).all(spaced);
    let lanes = width / 3 + 1;
    assert!(complete, "expected {lanes} labels, 3 columns apart");
    row.iter().step_by(3).map(|&c| char::from(c)).collect()
}

/// The next line that is not blank.
fn read_line(input: &mut impl BufRead) -> String {
    let mut lines = input.lines().map(|line| line.expect("unreadable input"));
    let line = lines.find(|line| !line.trim().is_empty());
    line.expect("the input ends too early").trim().to_owned()
}
