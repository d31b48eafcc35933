//! @TITLE@: TODO what is asked, in one line.
//!
//! TODO the idea, then the time and memory that it takes.

use proconio::input;

fn main() {
    input! { n: usize }
    todo!("solve the problem for {}", n);
}
