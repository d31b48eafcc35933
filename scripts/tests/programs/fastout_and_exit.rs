#[proconio::fastout]
fn main() {
    proconio::input!(numbers: [u8]);
    println!("{:?}", numbers);
    if numbers.len() % 2 == 1 {
        std::process::exit(0);
    }
}
