use proconio::source::line::LineSource;
use proconio::source::once::OnceSource;
use proconio::{input, input_interactive};
use std::io::{stdin, BufRead, BufReader};

// A source that is dropped has taken no more than its line.
fn count(reader: &mut impl BufRead) -> usize {
    let mut source = LineSource::new(reader);
    input!(from &mut source, n: usize);
    n
}

fn main() {
    let n = count(&mut stdin().lock());
    let source = LineSource::new(stdin().lock());
    {
        input! { from source, a: [u32; n] }
        println!("{:?}", a);
    }
    input_interactive!(x: u8);
    let once = OnceSource::new(BufReader::new(&b"4 five"[..]));
    input! { from once, y: u8, z: String }
    println!("{} {} {}", x, y, z);
}
