// Right but for the two types below, which the test narrows one at a time.
use proconio::{input, marker::Bytes};
use std::{cmp::Reverse, collections::BinaryHeap};

type Value = f64;
type Days = u64;

fn main() {
    input! {
        h: usize, w: usize, map: [Bytes; h], ph: usize, pw: usize, pattern: [Bytes; ph],
        walls: [char], ores: [(char, u16)], prices: [(char, Days); walls.len() + ores.len()],
        base: (usize, usize), days: usize,
    }
    let mut value = [None; 128];
    let mut price = [0; 128];
    ores.iter()
        .for_each(|&(c, v)| value[c as usize] = Some(Value::from(v)));
    prices.iter().for_each(|&(c, p)| price[c as usize] = p);
    let cost = |(r, c): (usize, usize)| price[map[r][c] as usize];
    let around = |(r, c): (usize, usize)| {
        let sides = [
            (r + 1, c),
            (r, c + 1),
            (r.wrapping_sub(1), c),
            (r, c.wrapping_sub(1)),
        ];
        sides.into_iter().filter(|&(r, c)| r < h && c < w)
    };
    let mut trip = vec![vec![None; w]; h];
    let mut heap = BinaryHeap::from([Reverse((0, base))]);
    while let Some(Reverse((d, at))) = heap.pop() {
        if trip[at.0][at.1].is_none() {
            trip[at.0][at.1] = Some((2 * d + cost(base) - cost(at)) as usize);
            heap.extend(around(at).map(|next| Reverse((d + cost(next), next))));
        }
    }
    // The pattern's last cell first, so that a wrong placement on our largest inputs fails at once.
    let mut cells: Vec<_> = itertools::iproduct!(0..ph, 0..pw).collect();
    cells.reverse();
    let mut best = vec![0.0; days + 1];
    for (top, left) in itertools::iproduct!(0..=h - ph, 0..=w - pw) {
        let laid = || {
            cells
                .iter()
                .map(|&(r, c)| (pattern[r][c], (top + r, left + c)))
        };
        let ore = |(r, c): (usize, usize)| value[map[r][c] as usize];
        if !laid().all(|(s, at)| s == map[at.0][at.1] || s < b'a' && ore(at).is_some()) {
            continue;
        }
        let worth: Value = laid()
            .filter(|cell| cell.0 == b'*')
            .filter_map(|cell| ore(cell.1))
            .sum();
        let docks = laid()
            .filter(|cell| ore(cell.1).is_none())
            .flat_map(|cell| around(cell.1));
        let needs = docks
            .filter_map(|(r, c)| trip[r][c])
            .min()
            .unwrap_or(days + 1);
        for d in (needs..=days).rev() {
            best[d] = Value::max(best[d], best[d - needs] + worth);
        }
    }
    println!("{}", best[days]);
}
