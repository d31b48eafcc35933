//! Draws the ladder with each lane marked by the label that travels down it.

#[allow(dead_code)]
#[path = "src/main.rs"]
mod solution;

use kit::ink::Ink;
use solution::read_ladder;

const INKS: [Ink; 6] = [
    Ink::Red,
    Ink::Green,
    Ink::Yellow,
    Ink::Blue,
    Ink::Magenta,
    Ink::Cyan,
];

fn main() {
    let (top, rows, bottom) = read_ladder();
    let width = 3 * top.len() - 2;
    let ink = |start: usize| INKS[start % INKS.len()];
    let across = |travellers: &[usize], mark: &dyn Fn(usize, usize) -> char| {
        let cells = travellers
            .iter()
            .enumerate()
            .map(|(lane, &start)| ink(start).paint(mark(lane, start)));
        cells.collect::<Vec<_>>().join("  ")
    };

    let mut travellers: Vec<usize> = (0..top.len()).collect();
    println!("{}", across(&travellers, &|_, start| top[start]));
    for connectors in rows {
        for &lane in &connectors {
            travellers.swap(lane, lane + 1);
        }
        let draw = |column: usize| match column % 3 {
            0 => ink(travellers[column / 3]).paint('│'),
            _ if connectors.contains(&(column / 3)) => "─".to_owned(),
            _ => " ".to_owned(),
        };
        println!("{}", (0..width).map(draw).collect::<String>());
        if !connectors.is_empty() {
            println!("{}", across(&travellers, &|_, start| top[start]));
        }
    }
    println!("{}", across(&travellers, &|_, _| '▼'));
    println!("{}\n", across(&travellers, &|lane, _| bottom[lane]));

    let mut arrivals: Vec<(usize, char)> = travellers.into_iter().zip(bottom).collect();
    arrivals.sort();
    for line in arrivals.chunks(16) {
        let pair = |&(start, end): &(usize, char)| ink(start).paint(format!("{}{end}", top[start]));
        println!("{}", kit::spaced(line.iter().map(pair)));
    }
}
