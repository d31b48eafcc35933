#[macro_use]
extern crate proconio;
#[macro_use(izip, iproduct)]
extern crate itertools;

use itertools::Itertools;

mod tail {
    pub fn one() -> u8 {
        input! { x: u8 }
        x
    }
}

#[fastout]
fn main() {
    input! { n: usize, a: [proconio::marker::Usize1; n] }
    println!(
        "{:?} {}",
        izip!(&a, 1.., a.iter().rev()).collect_vec(),
        tail::one()
    );
    println!(
        "{:?} {}",
        iproduct!(0..2, &a, "xy".chars()).collect_vec(),
        line!()
    );
}
