use proconio::*;

mod reader {
    //! It has a comment of its own.
    use proconio::fastout;

    #[fastout]
    pub fn echo() {
        println!("{}", proconio::read_value!(u8));
    }
}

fn main() {
    input! { a: [u64] }
    println!("{}", a.iter().sum::<u64>());
    reader::echo();
}
