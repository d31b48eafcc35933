// A surplus of 16 bits wraps to 0 on a long run of one letter.
fn main() {
    proconio::input! { n: usize, s: proconio::marker::Bytes }
    let mut surplus = [0_i16; 128];
    for i in 0..n {
        surplus[s[i] as usize] += if i < n / 2 { 1 } else { -1 };
    }
    let mut cuts = 0;
    for i in 0..n / 2 {
        cuts += 2 * surplus[65..91].iter().all(|&x| x == 0) as u32;
        surplus[s[i] as usize] -= 2;
        surplus[s[i + n / 2] as usize] += 2;
    }
    println!("{}", cuts);
}
