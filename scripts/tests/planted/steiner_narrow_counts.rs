// Counts of 16 bits.
fn main() {
    proconio::input! { n: usize, _: usize, rows: [String; n] }
    let mut counts = [0_u16; 128];
    for byte in rows.iter().flat_map(|row| row.bytes()) {
        counts[byte as usize] += 1;
    }
    let mut letters: Vec<char> = ('a'..='z').filter(|&c| counts[c as usize] > 0).collect();
    letters.sort_by_key(|&c| !counts[c as usize]);
    println!("{}", letters.iter().collect::<String>());
}
