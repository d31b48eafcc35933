//! Shows what each half must hold, and the cuts that achieve it.

#[allow(dead_code)]
#[path = "src/main.rs"]
mod solution;

use itertools::Itertools;
use kit::ink::Ink;
use std::io;

const CUTS_SHOWN: usize = 12;
const LETTERS_SHOWN: usize = 28;

fn main() -> io::Result<()> {
    let (first, second): (Vec<u8>, Vec<u8>) = solution::read_circle()?.opposite_pairs().unzip();
    let pairs = first.iter().copied().zip(second.iter().copied());
    let cuts = solution::balanced_cuts(pairs).collect_vec();
    let circle: String = first
        .iter()
        .chain(&second)
        .map(|&c| char::from(c))
        .collect();
    let (n, totals) = (circle.len(), circle.chars().counts());

    let target = |(letter, &total): (&char, &usize)| match total % 2 {
        0 => format!("{letter}×{}", total / 2),
        _ => Ink::Red.paint(format!("{letter}×{}½", total / 2)),
    };
    println!("Each half must hold:");
    for line in totals.iter().sorted().map(target).collect_vec().chunks(8) {
        println!("  {}", line.join("  "));
    }
    if totals.values().any(|total| total % 2 == 1) {
        println!("\nA letter with an odd total cannot be shared.");
    }

    println!();
    let twice = circle.repeat(2);
    let half = |start: usize| abridged(&twice[start..start + n / 2]);
    for &cut in cuts.iter().take(CUTS_SHOWN) {
        let (first, second) = (
            Ink::Cyan.paint(half(cut)),
            Ink::Yellow.paint(half(cut + n / 2)),
        );
        println!(
            "cut at {cut:>0$}:  {first} | {second}",
            cuts[cuts.len() - 1].to_string().len()
        );
    }
    match cuts.len() {
        0 => println!("No cut is balanced: the answer is 0."),
        count => {
            if count > CUTS_SHOWN {
                println!(
                    "… and {} more, the last at {}",
                    count - CUTS_SHOWN,
                    cuts[count - 1]
                );
            }
            println!(
                "\nEach cut counts again with its halves swapped: 2 × {count} = {}.",
                2 * count
            );
        }
    }
    Ok(())
}

fn abridged(half: &str) -> String {
    if half.len() <= LETTERS_SHOWN {
        return half.to_owned();
    }
    let end = LETTERS_SHOWN / 2;
    format!("{}…{}", &half[..end], &half[half.len() - end..])
}
