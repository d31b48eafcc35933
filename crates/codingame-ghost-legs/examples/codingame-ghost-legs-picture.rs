//! Draws the ladder with each lane marked by the label that travels down it.

#[allow(dead_code)]
#[path = "../src/main.rs"]
mod solution;

use kit::ink::Ink;
use solution::{cross, labels, read_line, read_size};

const INKS: [Ink; 6] = [
    Ink::Red,
    Ink::Green,
    Ink::Yellow,
    Ink::Blue,
    Ink::Magenta,
    Ink::Cyan,
];

fn main() {
    let input = &mut std::io::stdin().lock();
    let (width, height) = read_size(input);
    let top = labels(read_line(input).as_bytes(), width);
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
    for _ in 2..height {
        let row = read_line(input);
        cross(&mut travellers, row.as_bytes(), width);
        let draw = |(column, drawn): (usize, char)| match drawn {
            '|' => ink(travellers[column / 3]).paint('│'),
            '-' => "─".to_owned(),
            _ => " ".to_owned(),
        };
        println!("{}", row.chars().enumerate().map(draw).collect::<String>());
        if row.contains('-') {
            println!("{}", across(&travellers, &|_, start| top[start]));
        }
    }
    let bottom = labels(read_line(input).as_bytes(), width);
    println!("{}", across(&travellers, &|_, _| '▼'));
    println!("{}\n", across(&travellers, &|lane, _| bottom[lane]));

    let mut arrivals: Vec<(usize, char)> = travellers.into_iter().zip(bottom).collect();
    arrivals.sort();
    for line in arrivals.chunks(16) {
        let pair = |&(start, end): &(usize, char)| ink(start).paint(format!("{}{end}", top[start]));
        println!("{}", kit::spaced(line.iter().map(pair)));
    }
}
