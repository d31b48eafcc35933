//! Draws the diagram with each lane marked by the label that travels down it.

#[allow(dead_code)]
#[path = "src/main.rs"]
mod solution;

use kit::ink::Ink;
use solution::{labels, read_diagram, travellers_after};

const INKS: [Ink; 6] = [
    Ink::Red,
    Ink::Green,
    Ink::Yellow,
    Ink::Blue,
    Ink::Magenta,
    Ink::Cyan,
];

/// No more lanes fit in 80 columns.
const MOST_LANES: usize = 26;

fn main() {
    let diagram = read_diagram();
    let last = diagram.len() - 1;
    let top = labels(&diagram[0]);
    let bottom = labels(&diagram[last]);
    let lanes = top.len().min(MOST_LANES);
    let ink = |start: usize| INKS[start % INKS.len()];
    let across = |travellers: &[usize], mark: &dyn Fn(usize, usize) -> char| {
        let cells = travellers[..lanes]
            .iter()
            .enumerate()
            .map(|(lane, &start)| ink(start).paint(mark(lane, start)));
        cells.collect::<Vec<_>>().join("  ")
    };

    println!("│ is a lane. ── is a connector, and the labels under it show who is now in");
    println!("each lane. ▼ points to a bottom label. The answer comes after the diagram.\n");
    let mut travellers: Vec<usize> = (0..top.len()).collect();
    println!("{}", across(&travellers, &|_, start| top[start]));
    for number in 1..last {
        let row = &diagram[number];
        travellers = travellers_after(&diagram[1..=number], top.len());
        let draw = |(column, sign): (usize, char)| match sign {
            '|' => ink(travellers[column / 3]).paint('│'),
            '-' => "─".to_owned(),
            _ => " ".to_owned(),
        };
        let signs = row.chars().enumerate().take(3 * lanes);
        println!("{}", signs.map(draw).collect::<String>());
        if row.contains("--") {
            println!("{}", across(&travellers, &|_, start| top[start]));
        }
    }
    println!("{}", across(&travellers, &|_, _| '▼'));
    println!("{}\n", across(&travellers, &|lane, _| bottom[lane]));
    if lanes < top.len() {
        println!(
            "Only the first {lanes} of the {} lanes are shown.\n",
            top.len()
        );
    }

    let mut arrivals: Vec<(usize, char)> = travellers.into_iter().zip(bottom).collect();
    arrivals.sort();
    for line in arrivals.chunks(16) {
        let pair = |&(start, end): &(usize, char)| ink(start).paint(format!("{}{end}", top[start]));
        println!("{}", kit::spaced(line.iter().map(pair)));
    }
}
