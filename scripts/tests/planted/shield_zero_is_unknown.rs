// Right, but its table uses 0 for "not computed yet". It stops when it has made too many calls.
struct Search {
    sums: Vec<u32>,
    active: usize,
    rest: usize,
    best: Vec<u32>,
    calls: usize,
}

impl Search {
    fn best_from(&mut self, t: usize) -> u32 {
        let n = self.best.len();
        self.calls += 1;
        assert!(self.calls < 10_000_000, "too many calls");
        if t >= n {
            return 0;
        }
        if self.best[t] == 0 {
            let stopped = self.sums[n.min(t + self.active)] - self.sums[t];
            let raise = stopped + self.best_from(t + self.active + self.rest);
            self.best[t] = raise.max(self.best_from(t + 1));
        }
        self.best[t]
    }
}

fn main() {
    proconio::input! { n: usize, active: usize, rest: usize, counts: [u32; n] }
    let mut sums = vec![0];
    for count in counts {
        sums.push(sums[sums.len() - 1] + count);
    }
    let mut search = Search {
        sums,
        active,
        rest,
        best: vec![0; n],
        calls: 0,
    };
    // Later seconds come first, so the recursion is never deep.
    for t in (0..n).rev() {
        search.best_from(t);
    }
    println!("{}", search.sums[n] - search.best[0]);
}
