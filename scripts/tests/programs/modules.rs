mod reader {
    use proconio::{input, marker::Usize1};

    pub fn numbers() -> Vec<usize> {
        input! { a: [Usize1] }
        a
    }

    pub mod deeper {
        pub fn one() -> u8 {
            proconio::input! { x: u8 }
            x
        }
    }
}

mod solver {
    use itertools::Itertools;

    pub fn gaps(a: &[usize]) -> String {
        a.iter()
            .sorted()
            .tuple_windows()
            .map(|(x, y)| y - x)
            .join(",")
    }
}

use proconio::input;

fn main() {
    let a = reader::numbers();
    input!(next: u8);
    println!("{} {} {}", solver::gaps(&a), next, reader::deeper::one());
    println!("{}", itertools::iproduct!(&a, 0..2).count());
}
