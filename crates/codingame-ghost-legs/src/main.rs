//! Ghost Legs: follow each top label down a diagram, crossing every connector on the way.
//!
//! Send all the labels down at once, as travellers. A connector then swaps two travellers.
//!
//! O(W × H) time and memory. Spaces are part of the diagram, so the input is read as lines.

use itertools::Itertools;
use std::io::stdin;

fn main() {
    let diagram = read_diagram();
    let last = diagram.len() - 1;
    let top = labels(&diagram[0]);
    let bottom = labels(&diagram[last]);
    let travellers = travellers_after(&diagram[1..last], top.len());
    for (start, label) in top.iter().enumerate() {
        // `position` finds the lane that holds this traveller at the bottom.
        let exit = travellers.iter().position(|&who| who == start).unwrap();
        println!("{label}{}", bottom[exit]);
    }
}

/// Who is in each lane after these rows. Labels may repeat, so a traveller is a number:
/// the lane in which it started.
pub fn travellers_after(rows: &[String], lanes: usize) -> Vec<usize> {
    // This is Python's `list(range(lanes))`.
    let mut travellers = (0..lanes).collect_vec();
    for row in rows {
        // `match_indices` gives the column of each "--", and its text. `_` ignores the text.
        for (column, _) in row.match_indices("--") {
            // Lanes are 3 columns apart, so this is the lane on the connector's left.
            let lane = column / 3;
            travellers.swap(lane, lane + 1);
        }
    }
    travellers
}

/// A label is found by its column, because `|` and `-` can be labels too.
pub fn labels(row: &str) -> Vec<char> {
    row.chars().step_by(3).collect()
}

pub fn read_diagram() -> Vec<String> {
    // `lines` gives the lines that are not blank. Each `next` takes one, as `input()` does.
    let lines = stdin().lines().map(|line| line.expect("unreadable input"));
    let mut lines = lines.filter(|line| !line.trim().is_empty());
    let first_line = lines.next().expect("the input ends too early");
    let parse = |word: &str| word.parse().expect("the first line must be W and H");
    let sizes: Vec<usize> = first_line.split_whitespace().map(parse).collect();
    assert!(sizes.len() == 2, "the first line must be W and H");
    let (width, height) = (sizes[0], sizes[1]);
    assert!((4..=100).contains(&width), "W must be from 4 to 100");
    assert!((4..=100).contains(&height), "H must be from 4 to 100");
    assert!(width % 3 == 1, "W must be 4, 7, 10, ..., not {width}");
    let lanes = width / 3 + 1;
    let mut diagram = Vec::new();
    for number in 1..=height {
        let line = lines.next().expect("the input ends too early");
        let row = line.trim();
        if number == 1 || number == height {
            // The row must be its labels, joined by two spaces. Each label must be visible.
            let spaced = row.len() == width && labels(row).iter().join("  ") == row;
            let legal = spaced && labels(row).iter().all(|label| label.is_ascii_graphic());
            assert!(legal, "expected {lanes} labels, 3 columns apart");
        } else {
            assert!(row.len() == width, "a row is not {width} characters wide");
            assert!(row.starts_with('|'), "a row does not start with |");
            assert!(!row.contains("--|--"), "a row has --|--");
            // Without its connectors, the row must be `|  |  |`, with a `|` for each lane.
            let bare = row.replace("--", "  ");
            assert!(!bare.contains('-'), "a row has half a connector");
            let only_lanes = bare == vec!["|"; lanes].join("  ");
            assert!(only_lanes, "a row has a foreign or misplaced character");
        }
        diagram.push(row.to_owned());
    }
    assert!(lines.next().is_none(), "the diagram goes on after H rows");
    diagram
}
