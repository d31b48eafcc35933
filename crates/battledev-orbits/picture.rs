//! Shows the first half of each cut, with each letter's surplus.

use itertools::Itertools;
use kit::ink::Ink;
use proconio::{input, marker::Chars};

const MOST_STEPS: usize = 20;
const COLUMNS: usize = 80;

fn main() {
    input! { n: usize, circle: Chars }
    let half = n / 2;
    let totals = circle.iter().copied().counts();
    let letters = totals.keys().copied().sorted().collect_vec();
    println!("Each half must hold these letters, where A×2 means two A:");
    for line in letters.chunks(7) {
        let share = |letter: &char| match totals[letter] % 2 {
            0 => format!("{letter}×{}", totals[letter] / 2),
            _ => Ink::Red.paint(format!("{letter}×{}½", totals[letter] / 2)),
        };
        println!("  {}", line.iter().map(share).join("  "));
    }

    println!("\nEach row is a cut: its position, then the letters, with one half in brackets.");
    println!("A-2 means that this half has two A fewer than the other half. A+2 is two more.");
    let mut surplus = [0; 256];
    for (i, &letter) in circle.iter().enumerate() {
        surplus[letter as usize] += if i < half { 1 } else { -1 };
    }
    let mut cuts = 0;
    for cut in 0..half {
        let off = letters.iter().filter(|&&it| surplus[it as usize] != 0);
        cuts += usize::from(off.clone().next().is_none());
        if cut < MOST_STEPS {
            let off = off.map(|&it| format!("{it}{:+}", surplus[it as usize]));
            draw_step(&circle, cut, &off.collect_vec());
        }
        surplus[circle[cut] as usize] -= 2;
        surplus[circle[cut + half] as usize] += 2;
    }
    if half > MOST_STEPS {
        println!("… and {} more cuts", half - MOST_STEPS);
    }
    match cuts {
        0 => println!("\nNo cut is balanced: the answer is 0."),
        _ => println!(
            "\nEach cut counts again with its halves swapped: 2 × {cuts} = {}.",
            2 * cuts
        ),
    }
}

fn draw_step(circle: &[char], cut: usize, surpluses: &[String]) {
    let end = cut + circle.len() / 2;
    let [before, window, after] = [&circle[..cut], &circle[cut..end], &circle[end..]].map(abridged);
    let taken = [&before, &window, &after].map(|part| part.chars().count());
    let room = COLUMNS - taken.iter().sum::<usize>() - "19  []  ".len();
    let mut state = surpluses.join(" ");
    if state.is_empty() {
        state = Ink::Green.paint("balanced");
    } else if state.len() > room {
        let last_space = state[..room - 1].rfind(' ').unwrap_or(0);
        state.replace_range(last_space.., " …");
    }
    println!(
        "{cut:>2}  {before}[{}]{after}  {state}",
        Ink::Cyan.paint(window)
    );
}

fn abridged(letters: &[char]) -> String {
    if letters.len() <= 19 {
        return String::from_iter(letters);
    }
    let [start, end] = [&letters[..9], &letters[letters.len() - 9..]].map(String::from_iter);
    format!("{start}…{end}")
}
