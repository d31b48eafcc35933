#![allow(deprecated, unstable_name_collisions)]
use itertools::{Either, EitherOrBoth, FoldWhile, Itertools, MinMaxResult};
use proconio::input;
use std::cmp::Reverse;
use std::collections::BTreeMap;

macro_rules! show {
    ($($value:expr;)*) => { $(println!("{} = {:?}", line!(), $value);)* };
}
macro_rules! list {
    ($($items:expr;)*) => { $(println!("{:?}", $items.collect::<Vec<_>>());)* };
}

fn add_until_past_nine(sum: i64, x: i64) -> FoldWhile<i64> {
    if sum > 9 {
        FoldWhile::Done(sum)
    } else {
        FoldWhile::Continue(sum + x)
    }
}

fn small_or_negated(x: i64) -> Either<i64, i64> {
    if x < 4 {
        Either::Left(x)
    } else {
        Either::Right(-x)
    }
}

fn main() {
    // No test runs the native optimised build, and to optimise all this would take very long.
    if cfg!(not(any(debug_assertions, target_family = "wasm"))) {
        return;
    }
    input! { a: [i64], k: usize, j: usize }
    let k = k % 5;
    let it = || a.iter().copied();
    // Equal keys on different items show which one is kept.
    let tagged = || it().enumerate().map(|(i, x)| (x % 3, i));
    show! {
        it().join("-");
        format!("{:03}|{:?}", it().format(", "), a.iter().map(|x| [x]).format(""));
        it().format_with("; ", |x, f| f(&format_args!("<{}>", x))).to_string();
        it().map(|x| vec![x; 2]).concat();
        it().counts().into_iter().collect::<BTreeMap<_, _>>();
        it().counts_by(|x| x % 2).into_iter().sorted().collect_vec();
        tagged().into_group_map().into_iter().sorted().collect_vec();
        it().into_group_map_by(|x| x % 2).into_iter().sorted().collect_vec();
        it().contains(&3);
        a.iter().contains(&4);
        it().all_equal();
        it().all_unique();
        it().all_equal_value();
        it().find_position(|&x| x > 4);
        tagged().find_or_first(|t| t.0 == 1);
        tagged().find_or_last(|t| t.0 == 1);
        tagged().find_or_first(|_| false);
        tagged().find_or_last(|_| false);
        // Each item is tested once, and the items after a match are not taken.
        {
            let mut rest = it();
            let mut tested = Vec::new();
            let mut is_large = |x: &i64| {
                tested.push(*x);
                *x > 6
            };
            let first = rest.by_ref().find_or_first(&mut is_large);
            let second = rest.by_ref().find_or_last(&mut is_large);
            (first, second, tested, rest.next())
        };
        it().position_min();
        it().position_max();
        it().position_minmax();
        tagged().position_min_by_key(|t| t.0);
        tagged().position_max_by_key(|t| t.0);
        tagged().position_min_by(|s, t| t.0.cmp(&s.0));
        tagged().position_max_by(|s, t| t.0.cmp(&s.0));
        it().minmax();
        tagged().minmax_by_key(|t| t.0);
        tagged().minmax_by(|s, t| t.0.cmp(&s.0)).into_option();
        matches!(it().map(|x| x as f64).minmax(), MinMaxResult::OneElement(_));
        it().min_set();
        it().max_set();
        tagged().min_set_by_key(|t| t.0);
        tagged().max_set_by_key(|t| t.0);
        tagged().min_set_by(|s, t| t.0.cmp(&s.0));
        tagged().max_set_by(|s, t| t.0.cmp(&s.0));
        it().fold1(|x, y| x - y);
        it().sum1::<i64>();
        it().product1::<i64>();
        it().fold_while(0, add_until_past_nine).into_inner();
        it().exactly_one().map_err(Iterator::collect::<Vec<_>>);
        it().at_most_one().map_err(Iterator::count);
        it().partition_map::<Vec<_>, Vec<_>, _, _, _>(small_or_negated);
        it().map(|x| (x, -x, x > 2)).multiunzip::<(Vec<_>, Vec<_>, Vec<_>)>();
        it().next_tuple::<(_, _)>();
        it().collect_tuple::<(_, _, _)>();
        it().next_array::<2>();
        it().collect_array::<3>();
        it().map(|x| if x == 7 { Err(x) } else { Ok(x) }).try_collect::<_, Vec<_>, _>();
        { let mut b = [0; 3]; (b.iter_mut().set_from(it()), b) };
        { let mut i = it().peekable(); (i.peeking_take_while(|&x| x < 5).count(), i.next()) };
        { let mut i = it(); (i.take_while_ref(|&x| x < 5).count(), i.next()) };
        it().tuple_windows::<(_, _, _)>().len();
        itertools::equal(it(), it().rev());
        itertools::join(&a, "+");
        itertools::all(&a, |x| *x > 1);
        itertools::any(&a, |x| *x > 8);
        itertools::fold(&a, 1, |s, x| s ^ x);
    }
    list! {
        it().sorted();
        tagged().sorted_by(|s, t| t.0.cmp(&s.0));
        tagged().sorted_by_key(|t| Reverse(t.0)).rev();
        tagged().sorted_by_cached_key(|t| t.0);
        it().sorted_unstable();
        it().sorted_unstable_by(|x, y| y.cmp(x));
        it().sorted_unstable_by_key(|x| -x);
        it().k_smallest(k);
        it().k_largest(k);
        it().k_smallest_by_key(k, |x| -x);
        it().k_largest_by_key(k, |x| -x);
        it().k_largest_by(k, Ord::cmp);
        it().positions(|x| x % 2 == 0);
        it().positions(|x| x > 3).rev();
        it().dropping(k);
        it().dropping_back(k);
        it().tail(k);
        it().map_into::<i128>();
        it().map(|x| Some(x).filter(|&x| x != 5)).while_some();
        it().update(|x| *x *= 2);
        it().batching(|i| Some(i.next()? + i.next()?));
        it().take_while_inclusive(|&x| x < 6);
        it().pad_using(k, |i| -(i as i64));
        it().with_position();
        it().intersperse(0);
        it().interleave(20..20 + k as i64);
        it().zip_eq(it().rev());
        it().zip_longest(0..k).map(EitherOrBoth::left_and_right);
        it().sorted().merge(0..k as i64);
        tagged().merge_by(tagged().rev(), |s, t| s.0 < t.0);
        a.chunks(2).map(|c| c.iter().sorted()).kmerge();
        it().dedup();
        it().dedup_with_count();
        tagged().dedup_by(|s, t| s.0 == t.0);
        it().dedup_by_with_count(|x, y| x < y);
        it().coalesce(|x, y| if x < y { Ok(x + y) } else { Err((x, y)) });
        it().unique();
        it().unique().rev();
        tagged().unique_by(|t| t.0);
        it().duplicates();
        tagged().duplicates_by(|t| t.0);
        it().chunk_by(|x| x % 2).into_iter().map(|(key, group)| (key, group.sum::<i64>()));
        a.iter().group_by(|&&x| x > 4).into_iter().map(|(key, _)| key);
        it().chunks(k + 1).into_iter().map(|chunk| chunk.collect_vec());
        it().tuples::<(_, _)>();
        it().tuple_windows().map(|(x, y)| y - x);
        it().tuple_windows::<(_, _, _, _)>();
        it().circular_tuple_windows::<(_, _, _)>();
        it().tuple_combinations().map(|(x, y)| x * y);
        (0..j).tuple_combinations::<(_, _, _)>();
        it().array_combinations::<2>();
        it().combinations(k);
        it().combinations_with_replacement(k);
        it().permutations(k);
        (0..k).permutations(k);
        it().powerset();
        it().cartesian_product(0..k);
        it().combinations(2).cartesian_product(it().permutations(1));
        (0..k).map(|i| 0..(j + i) % 4).multi_cartesian_product();
        itertools::repeat_n(0..2, k).multi_cartesian_product();
        itertools::iproduct!(0..k);
        itertools::iproduct!(0..k, it(), 0..2, it().take(1),);
        itertools::izip!(it(), 0..k).rev();
        itertools::izip!(&a);
        itertools::chain!(it(), Some(0), vec![1]);
        itertools::multizip((it(), &a, 0..k));
        itertools::sorted(&a);
        itertools::rev(&a);
        itertools::iterate(1, |x| x * 3).take(k);
    }
    let mut skipped = itertools::iproduct!(it(), 0..k);
    skipped.nth(j % 3);
    show! { skipped.fold(0, |s, (x, y)| (s * 31 + x + y as i64) % 1009); }
    // None of these would end if it were not lazy.
    list! {
        (0..).combinations(2).take(j);
        (0..).permutations(2).take(j);
        (0..).combinations_with_replacement(2).take(j);
        (0..).powerset().take(j);
        (0..).tuple_combinations::<(u8, u8)>().take(j);
        (0..).cartesian_product(0..2).take(j);
        (0..).map(|x| x / 2).dedup().unique().tuple_windows::<(_, _)>().take(j);
        (0..30).permutations(30).skip(j).take(2);
        (0..).chunk_by(|x| x / 3).into_iter().map(|(_, group)| group.count()).take(j);
        (0..2).map(|_| 0..).multi_cartesian_product().take(j);
    }
}
