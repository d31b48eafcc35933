//! Random ladders, and the plain approach: walk down once for each label.

use kit::Oracle;
use proptest::prelude::*;

pub const ORACLE: Oracle = Oracle {
    inputs,
    brute_force,
    checker: None,
};

fn inputs() -> BoxedStrategy<String> {
    let label = || {
        prop_oneof![
            prop::char::range('A', 'C'),
            Just('|'),
            Just('-'),
            prop::char::range('!', '~')
        ]
    };
    let lanes = prop::collection::vec((label(), label()), 2..=34);
    (lanes, prop::collection::vec(any::<u64>(), 2..20))
        .prop_map(|(lanes, rows)| diagram(&lanes, &rows))
        .boxed()
}

/// Each lane has a top and a bottom label. Each bit of a row asks for a connector.
pub fn diagram(lanes: &[(char, char)], rows: &[u64]) -> String {
    let labels = |pick: fn(&(char, char)) -> char| {
        let labels: Vec<String> = lanes.iter().map(|lane| pick(lane).into()).collect();
        labels.join("  ") + "\n"
    };
    let rungs = kit::lines(rows.iter().map(|bits| {
        let mut row = "|".to_owned();
        for gap in 0..lanes.len() - 1 {
            let connect = bits >> gap & 1 == 1 && !row.ends_with("-|");
            row += if connect { "--|" } else { "  |" };
        }
        row
    }));
    let (top, bottom) = (labels(|lane| lane.0), labels(|lane| lane.1));
    format!(
        "{} {}\n{top}{rungs}{bottom}",
        3 * lanes.len() - 2,
        rows.len() + 2
    )
}

fn brute_force(input: &str) -> String {
    let rows: Vec<Vec<char>> = input
        .lines()
        .skip(1)
        .map(|row| row.chars().collect())
        .collect();
    let [top, ladder @ .., bottom] = &rows[..] else {
        panic!("a diagram has two rows of labels");
    };
    kit::lines((0..top.len()).step_by(3).map(|start| {
        let mut column = start;
        for row in ladder {
            if column > 0 && row[column - 1] == '-' {
                column -= 3;
            } else if row.get(column + 1) == Some(&'-') {
                column += 3;
            }
        }
        format!("{}{}", top[start], bottom[column])
    }))
}
