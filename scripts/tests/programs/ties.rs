// Every item that may have to choose among equal ones, on items that tell which it chose.
#![allow(deprecated, unstable_name_collisions)]
use itertools::Itertools;
use proconio::input;
use std::cmp::Ordering;
use std::hash::{Hash, Hasher};

/// A key, which is all that is compared, and a tag.
#[derive(Clone, Copy, Debug)]
struct Tied(i64, usize);
impl Ord for Tied {
    fn cmp(&self, other: &Tied) -> Ordering {
        self.0.cmp(&other.0)
    }
}
impl PartialOrd for Tied {
    fn partial_cmp(&self, other: &Tied) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}
impl PartialEq for Tied {
    fn eq(&self, other: &Tied) -> bool {
        self.0 == other.0
    }
}
impl Eq for Tied {}
impl Hash for Tied {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.0.hash(hasher)
    }
}

macro_rules! show {
    ($($value:expr;)*) => { $(println!("{:?}", $value);)* };
}
macro_rules! list {
    ($($items:expr;)*) => { $(println!("{:?}", $items.collect::<Vec<_>>());)* };
}

fn main() {
    // No test runs the native optimised build, and to optimise all this would take very long.
    if cfg!(not(any(debug_assertions, target_family = "wasm"))) {
        return;
    }
    input! { short: [i64], more: [i64; 30] }
    for numbers in &[&short[..], &more[..short.len() * 4]] {
        let tied: Vec<Tied> = numbers
            .iter()
            .enumerate()
            .map(|(i, x)| Tied(x % 3, i))
            .collect();
        for k in 0..9 {
            with_a_count(&tied, k);
        }
        on_its_own(&tied);
    }
}

fn with_a_count(a: &[Tied], k: usize) {
    let it = || a.iter().copied();
    list! {
        it().k_smallest(k);
        it().k_smallest_by(k, Ord::cmp);
        it().k_smallest_by_key(k, |t| t.0);
        it().k_largest(k);
        it().k_largest_by(k, Ord::cmp);
        it().k_largest_by_key(k, |t| t.0);
        a.chunks(k + 1).map(|chunk| chunk.iter().sorted()).kmerge();
        itertools::kmerge(a.chunks(k + 1).map(itertools::sorted));
        it().take(k).sorted().merge(it().skip(k).sorted());
        itertools::merge(it().take(k).sorted(), it().skip(k).sorted());
    }
    let mut pairs = it().tuple_combinations();
    let mut triples = it().tuple_combinations();
    pairs.nth(k);
    triples.nth(k);
    let mix = |sum: usize, tag: usize| (sum * 31 + tag) % 100_003;
    show! {
        pairs.fold(0, |sum, (x, y)| mix(mix(sum, x.1), y.1));
        triples.fold(0, |sum, (x, y, z)| mix(mix(mix(sum, x.1), y.1), z.1));
        it().tuple_combinations().fold(k, |sum, (x,)| mix(sum, x.1));
    }
}

fn on_its_own(a: &[Tied]) {
    let it = || a.iter().copied();
    let floats = || it().map(|t| t.0 as f64 * t.1 as f64 / t.0 as f64);
    show! {
        it().minmax();
        it().minmax_by(Ord::cmp);
        it().minmax_by_key(|t| t.0);
        it().position_minmax();
        floats().minmax();
        floats().position_minmax();
        it().position_min();
        it().position_max();
        it().min_set();
        it().max_set();
        it().all_equal_value();
        it().counts().into_iter().sorted().collect_vec();
        itertools::min(a);
        itertools::max(a);
        itertools::concat(a.chunks(2).map(<[Tied]>::to_vec));
        itertools::multiunzip::<(Vec<_>, Vec<_>), _>(it().map(|t| (t.0, t.1)));
        itertools::assert_equal(it(), it());
    }
    list! {
        it().sorted();
        itertools::sorted(a);
        itertools::sorted_unstable(it().map(|t| t.0));
        it().dedup();
        it().dedup_with_count();
        it().unique();
        it().unique().rev();
        it().duplicates();
        it().duplicates().rev();
        it().chunk_by(|&t| t).into_iter().map(|group| group.0);
        itertools::chain(a, a);
        itertools::zip(a, 1..);
        itertools::zip_eq(a, a);
        itertools::enumerate(a);
        itertools::cloned(a);
        itertools::interleave(a, &a[a.len() / 2..]);
        itertools::intersperse(it(), Tied(9, 9));
        itertools::unfold(it(), |rest| rest.nth(1));
    }
}
