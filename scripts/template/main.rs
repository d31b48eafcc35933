use proconio::input;

fn main() {
    input! { n: usize }
    todo!("solve the problem for {}", n);
}
