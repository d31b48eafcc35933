//! Random ladders, answered by walking down once for each label.

#[allow(dead_code)]
mod approaches {
    #[cfg(test)]
    pub mod split_each_row;
    pub mod walk_each_label;
}

use itertools::Itertools;
use kit::proptest::prelude::*;
use kit::{Bounds, Definition, Largest, Malformed};

const ORACLE: Definition = Definition::new(inputs, brute_force)
    .bounds(bounds)
    .largest(largest)
    .malformed(malformed)
    .our_readings(&[("a repeated label", repeats_a_label)])
    .sizes(&[25, 50, 100], widest);
kit::main!(ORACLE);

/// One ladder in four takes its labels from so few that they repeat.
fn inputs() -> BoxedStrategy<String> {
    let distinct = Just(('!'..='~').collect_vec()).prop_shuffle();
    let few = prop::collection::vec(prop::sample::select(&['A', 'B', '|', '-']), 68);
    let rows = prop::collection::vec(any::<u64>(), 2..20);
    (2..=34_usize, rows, prop_oneof![3 => distinct, 1 => few])
        .prop_map(|(lanes, rows, labels)| diagram(&labels[..2 * lanes], &rows))
        .boxed()
}

/// The top labels, then the bottom ones. Each bit of a row asks for a connector.
fn diagram(labels: &[char], rows: &[u64]) -> String {
    let lanes = labels.len() / 2;
    let rungs = kit::lines(rows.iter().map(|bits| {
        let mut row = "|".to_owned();
        for gap in 0..lanes - 1 {
            let connect = bits >> gap & 1 == 1 && !row.ends_with("-|");
            row += if connect { "--|" } else { "  |" };
        }
        row
    }));
    let [top, bottom] = [&labels[..lanes], &labels[lanes..]].map(|row| row.iter().join("  "));
    let width = 3 * lanes - 2;
    let height = rows.len() + 2;
    format!("{width} {height}\n{top}\n{rungs}{bottom}\n")
}

fn brute_force(input: &str) -> String {
    kit::lines(approaches::walk_each_label::pairs(&kit::grid(input, 1)))
}

fn repeats_a_label(input: &str) -> bool {
    let rows = input.trim().lines().collect_vec();
    let labels = [rows[1], rows[rows.len() - 1]].map(str::split_whitespace);
    !labels.into_iter().flatten().all_unique()
}

/// The lowest and the highest labels that are allowed.
fn extreme_labels() -> Vec<char> {
    ('!'..='B').chain(']'..='~').collect()
}

fn widest(height: usize) -> String {
    let mut rng = kit::Rng::with_seed(1);
    let rows = (2..height).map(|_| rng.u64(..)).collect_vec();
    diagram(&extreme_labels(), &rows)
}

fn bounds(input: &str, bounds: &mut Bounds) {
    let rows = kit::grid(input, 1);
    let size = (rows[0].len(), rows.len());
    bounds.value("W", size.0, 4..=100);
    bounds.value("H", size.1, 4..=100);
    for (name, row) in [("top label", &rows[0]), ("bottom label", &rows[size.1 - 1])] {
        bounds.each(
            name,
            row.iter().step_by(3).map(|&label| label.into()),
            0x21..=0x7e,
        );
    }
    for corner in [(4, 4), (4, 100), (100, 4), (100, 100)] {
        bounds.shape(&format!("a diagram of {corner:?}"), size == corner);
    }
}

fn largest() -> Vec<Largest> {
    let case =
        |name, labels: &[char], rows: &[u64]| ORACLE.oracle.largest(name, diagram(labels, rows));
    let mut turned = extreme_labels();
    turned.reverse();
    // The first gap of the first row, and the last gap of the last.
    let two_connectors = [&[1], &[0; 96][..], &[1 << 32]].concat();
    vec![
        ORACLE.oracle.largest("100-by-100", widest(100)),
        ORACLE.oracle.largest("100-by-4", widest(4)),
        case(
            "4-by-100",
            &['|', '0', '-', '\\'],
            &[&[1; 97][..], &[0]].concat(),
        ),
        case("4-by-4", &['a', 'b', 'c', 'd'], &[0, 1]),
        // Every label crosses from one edge to the other, and back.
        case("every-connector", &extreme_labels(), &[!0, !1].repeat(49)),
        case("first-and-last-connector", &turned, &two_connectors),
    ]
}

fn malformed() -> Vec<Malformed> {
    let legal = "7 4\nA  B  C\n|--|  |\n|  |  |\n1  2  3\n";
    let changes = [
        (legal, "", "ends too early"),
        ("7 4", "7", "must be W and H"),
        ("7 4", "7 4 1", "must be W and H"),
        ("7 4", "7 99999999999", "from 4 to 100"),
        ("7 4", "8 4", "W must be 4, 7, 10"),
        ("A  B  C", "A     C", "expected 3 labels"),
        ("A  B  C\n", "", "expected 3 labels"),
        ("1  2  3", "1  2", "expected 3 labels"),
        ("1  2  3", "", "ends too early"),
        ("1  2  3", "1  2  3  4", "expected 3 labels"),
        ("1  2  3", "|  |  |\n1  2  3", "goes on after"),
        ("|--|  |", "|--|", "not 7 characters wide"),
        ("|--|  |", "|--|--|", "--|--"),
        ("|--|  |", "|- |  |", "half a connector"),
        ("|--|  |", "|==|  |", "foreign"),
        ("|--|  |", "!--|  |", "does not start with |"),
    ];
    kit::spoiled(legal, &changes)
}

#[test]
fn random_labels_include_bars_dashes_and_repeats() {
    let inputs = ORACLE.oracle.draw(200).into_iter();
    let (repeating, distinct): (Vec<_>, Vec<_>) = inputs.partition(|input| repeats_a_label(input));
    assert!(repeating.len() >= 20);
    for label in ['|', '-'] {
        let on_top = |input: &&String| input.lines().nth(1).unwrap().contains(label);
        assert!(distinct.iter().filter(on_top).count() >= 10, "{label}");
    }
}
