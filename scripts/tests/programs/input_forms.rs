// Every form of `input!`.
use proconio::marker::*;
use proconio::source::{auto::AutoSource, Readable, RuntimeReadable, Source};
use proconio::{input, is_stdin_empty, read_value};
use std::io::BufRead;

struct Doubled;
impl Readable for Doubled {
    type Output = u64;
    fn read<R: BufRead, S: Source<R>>(source: &mut S) -> u64 {
        2 * u64::read(source)
    }
}

struct Total(usize);
impl RuntimeReadable for Total {
    type Output = u64;
    fn read<R: BufRead, S: Source<R>>(self, source: &mut S) -> u64 {
        input! { from source, parts: [u64; self.0] }
        parts.iter().sum()
    }
}

fn any<T: Readable>() -> T::Output {
    read_value!(T)
}

fn main() {
    input! { n: usize, mut a: [i64; n], (x, mut y): (u8, Usize1), _: u8, }
    a.reverse();
    y += 1;
    println!("{:?}", (a, x, y));
    input! {
        grid: [[u32; 2]; x % 2 + 1],
        mixed: [(proconio::marker::Isize1, (char, [f64; 2]), Chars, [Bytes; 1]); 2],
        ragged: [[u8]; 1],
        from: String,
        twice: Doubled,
        total: with Total(2),
    }
    println!(
        "{:?}",
        (grid, mixed, ragged, from, twice, total, any::<i32>())
    );

    let mut text = AutoSource::from("2 \t-7\r\n héllo +5 18446744073709551615 0 7 8");
    input!(from &mut text, k: usize, minus: i8, word: Chars, plus: u32);
    let rest = read_value!(from &mut text, (u64, [u8], [u128; k]));
    println!("{:?}", (minus, word, plus, rest, text.is_empty()));
    while !is_stdin_empty() {
        print!("{} ", read_value!(String).len());
    }
}
