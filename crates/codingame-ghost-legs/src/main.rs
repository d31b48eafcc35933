//! Ghost Legs: follow each top label down a ladder, crossing every connector on the way.
//!
//! Send all the labels down at once. A connector then swaps the two travellers that reach it.
//!
//! O(W × H) time. Spaces are part of the ladder, so the input is not read as tokens.

use itertools::Itertools;
use std::io::stdin;

fn main() {
    let (top, rows, bottom) = read_ladder();
    // Only the order of the connectors matters, so join the rows into one list.
    let connectors = rows.concat();
    let exits = exit_lanes(top.len(), &connectors);
    for (label, exit) in top.iter().zip(exits) {
        println!("{label}{}", bottom[exit]);
    }
}

/// The lane in which each traveller ends. A connector is given by the lane on its left.
fn exit_lanes(lanes: usize, connectors: &[usize]) -> Vec<usize> {
    // Labels may repeat, so a traveller is named by the lane in which it started.
    let mut travellers = (0..lanes).collect_vec();
    for &lane in connectors {
        travellers.swap(lane, lane + 1);
    }
    // That tells who ends in each lane. The question is the reverse: where does each traveller end?
    let mut exits = vec![0; lanes];
    for (lane, &traveller) in travellers.iter().enumerate() {
        exits[traveller] = lane;
    }
    exits
}

/// Returns the top labels, the connectors of each row, and the bottom labels.
pub fn read_ladder() -> (Vec<char>, Vec<Vec<usize>>, Vec<char>) {
    let line = read_line();
    let sizes = line.split_whitespace().collect_tuple();
    let (width, height) = sizes.expect("the first line must be W and H");
    let width: usize = width.parse().expect("the first line must be W and H");
    let height: usize = height.parse().expect("the first line must be W and H");
    assert!((4..=100).contains(&width), "W must be from 4 to 100");
    assert!((4..=100).contains(&height), "H must be from 4 to 100");
    assert!(width % 3 == 1, "W must be 4, 7, 10, ..., not {width}");
    let top = read_labels(width / 3 + 1);
    let rows = (2..height).map(|_| read_connectors(width)).collect();
    let bottom = read_labels(top.len());
    let ended = stdin().lines().all(|line| line.unwrap().trim().is_empty());
    assert!(ended, "the diagram goes on after its bottom labels");
    (top, rows, bottom)
}

/// A label is found by its column, because `|` and `-` can be labels too.
fn read_labels(lanes: usize) -> Vec<char> {
    let row = read_line();
    let labels = row.chars().step_by(3).collect_vec();
    let spaced = labels.len() == lanes && labels.iter().join("  ") == row;
    let legal = spaced && labels.iter().all(char::is_ascii_graphic);
    assert!(legal, "expected {lanes} labels, 3 columns apart");
    labels
}

fn read_connectors(width: usize) -> Vec<usize> {
    let row = read_line();
    assert!(row.len() == width, "a row is not {width} characters wide");
    assert!(row.starts_with('|'), "a row does not start with |");
    assert!(!row.contains("--|--"), "a row has --|--");
    let mut connectors = Vec::new();
    for (lane, gap) in row.as_bytes()[1..].chunks(3).enumerate() {
        match gap {
            b"--|" => connectors.push(lane),
            b"  |" => {}
            b"- |" | b" -|" => panic!("a row has half a connector"),
            _ => panic!("a row has a foreign or misplaced character"),
        }
    }
    connectors
}

/// The next line that is not blank.
fn read_line() -> String {
    let mut lines = stdin().lines().map(|line| line.expect("unreadable input"));
    let line = lines.find(|line| !line.trim().is_empty());
    line.expect("the input ends too early").trim().to_owned()
}
