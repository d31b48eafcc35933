// Right, but it recurses once for each second.
fn best(t: usize, sums: &[u64], cycle: (usize, usize), memo: &mut [Option<u64>]) -> u64 {
    let n = memo.len();
    if t >= n {
        return 0;
    }
    if memo[t].is_none() {
        let wait = best(t + 1, sums, cycle, memo);
        let raise =
            sums[n.min(t + cycle.0)] - sums[t] + best(t + cycle.0 + cycle.1, sums, cycle, memo);
        memo[t] = Some(wait.max(raise));
    }
    memo[t].unwrap()
}

fn main() {
    proconio::input! { n: usize, cycle: (usize, usize), counts: [u64; n] }
    let mut sums = vec![0];
    for count in counts {
        sums.push(sums[sums.len() - 1] + count);
    }
    println!("{}", sums[n] - best(0, &sums, cycle, &mut vec![None; n]));
}
