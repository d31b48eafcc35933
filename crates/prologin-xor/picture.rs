//! Shows the running exclusive or in binary, number by number.

#[allow(dead_code)]
#[path = "src/main.rs"]
mod solution;

use kit::ink::Ink;
use solution::{lone_number, read_numbers};

const MOST_ROWS: usize = 40;

fn main() {
    let numbers = read_numbers();
    let digits = format!("{:b}", numbers.iter().max().unwrap()).len();
    let bits = |number: u32| format!("{number:0digits$b}");
    let width = digits.max("XOR so far".len());

    println!("The bits of a number are its digits in binary. \"XOR so far\" has a 1 in each");
    println!("place where an odd count of the numbers so far have a 1.\n");
    println!("number  {:>width$}  {:>width$}", "its bits", "XOR so far");
    for (i, &number) in numbers.iter().enumerate().take(MOST_ROWS) {
        let so_far = lone_number(&numbers[..=i]);
        let mut row = format!(
            "{number:>6}  {:>width$}  {:>width$}",
            bits(number),
            bits(so_far)
        );
        if numbers[..i].contains(&number) {
            row += &Ink::Green.paint(format!("  cancels the first {number}"));
        }
        println!("{row}");
    }
    if numbers.len() > MOST_ROWS {
        println!("… and {} more numbers", numbers.len() - MOST_ROWS);
    }
    let lone = lone_number(&numbers);
    println!(
        "\nThe bits that are left are {}. That is {lone}.",
        bits(lone)
    );
}
