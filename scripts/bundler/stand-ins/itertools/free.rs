//: iproduct izip

/// Joins lists two at a time with `$join`, then flattens the nested pairs. Each `item` is a
/// variable of its own, since each comes from another expansion.
#[macro_export]
macro_rules! pasted_flat {
    ($join:path, $all:expr, $nested:pat, ($($flat:tt)*)) => {
        ::std::iter::Iterator::map($all, |$nested| ($($flat)*))
    };
    ($join:path, $all:expr, $nested:pat, ($($flat:tt)*), $list:expr $(, $rest:expr)*) => {
        $crate::itertools::pasted_flat!(
            $join,
            $join($all, $list),
            ($nested, item),
            ($($flat)* item,)
            $(, $rest)*
        )
    };
}
pub use pasted_flat;
//: iproduct
#[macro_export]
macro_rules! pasted_iproduct {
    () => { ::std::iter::once(()) };
    ($first:expr $(, $rest:expr)* $(,)?) => {
        $crate::itertools::pasted_flat!(
            $crate::itertools::Itertools::cartesian_product,
            ::std::iter::IntoIterator::into_iter($first),
            item,
            (item,)
            $(, $rest)*
        )
    };
}
pub use pasted_iproduct as iproduct;
//: izip
#[macro_export]
macro_rules! pasted_izip {
    ($only:expr $(,)?) => { ::std::iter::IntoIterator::into_iter($only) };
    ($first:expr $(, $rest:expr)+ $(,)?) => {
        $crate::itertools::pasted_flat!(::std::iter::zip, $first, item, (item,) $(, $rest)*)
    };
}
pub use pasted_izip as izip;
//: chain

#[macro_export]
macro_rules! pasted_chain {
    () => { ::std::iter::empty() };
    ($first:expr $(, $rest:expr)* $(,)?) => {
        ::std::iter::IntoIterator::into_iter($first)$(.chain($rest))*
    };
}
pub use pasted_chain as chain;
pub fn chain<I: IntoIterator, J: IntoIterator<Item = I::Item>>(
    first: I,
    second: J,
) -> iter::Chain<I::IntoIter, J::IntoIter> {
    first.into_iter().chain(second)
}
//: zip
pub fn zip<I: IntoIterator, J: IntoIterator>(a: I, b: J) -> iter::Zip<I::IntoIter, J::IntoIter> {
    iter::zip(a, b)
}
//: enumerate
pub fn enumerate<I: IntoIterator>(items: I) -> iter::Enumerate<I::IntoIter> {
    items.into_iter().enumerate()
}
//: rev
pub fn rev<J: DoubleEndedIterator, I: IntoIterator<IntoIter = J>>(items: I) -> iter::Rev<J> {
    items.into_iter().rev()
}
//: cloned
pub fn cloned<'a, T: Clone + 'a, I: IntoIterator<Item = &'a T>>(
    items: I,
) -> iter::Cloned<I::IntoIter> {
    items.into_iter().cloned()
}
//: fold
pub fn fold<I: IntoIterator, B>(items: I, start: B, step: impl FnMut(B, I::Item) -> B) -> B {
    items.into_iter().fold(start, step)
}
//: all
pub fn all<I: IntoIterator>(items: I, holds: impl FnMut(I::Item) -> bool) -> bool {
    items.into_iter().all(holds)
}
//: any
pub fn any<I: IntoIterator>(items: I, holds: impl FnMut(I::Item) -> bool) -> bool {
    items.into_iter().any(holds)
}
//: max
pub fn max<T: Ord>(items: impl IntoIterator<Item = T>) -> Option<T> {
    items.into_iter().max()
}
//: min
pub fn min<T: Ord>(items: impl IntoIterator<Item = T>) -> Option<T> {
    items.into_iter().min()
}
//: join
pub fn join<T: fmt::Display>(items: impl IntoIterator<Item = T>, separator: &str) -> String {
    items.into_iter().join(separator)
}
//: sorted
pub fn sorted<T: Ord>(items: impl IntoIterator<Item = T>) -> vec::IntoIter<T> {
    items.into_iter().sorted()
}
//: sorted_unstable
pub fn sorted_unstable<T: Ord>(items: impl IntoIterator<Item = T>) -> vec::IntoIter<T> {
    items.into_iter().sorted_unstable()
}
//: concat
pub fn concat<T: Extend<<T as IntoIterator>::Item> + IntoIterator + Default>(
    lists: impl IntoIterator<Item = T>,
) -> T {
    lists.into_iter().concat()
}
//: equal
pub fn equal<T: PartialEq<U>, U>(
    left: impl IntoIterator<Item = T>,
    right: impl IntoIterator<Item = U>,
) -> bool {
    left.into_iter().eq(right)
}
//: assert_equal
#[track_caller]
pub fn assert_equal<T: PartialEq<U> + fmt::Debug, U: fmt::Debug>(
    left: impl IntoIterator<Item = T>,
    right: impl IntoIterator<Item = U>,
) {
    ::std::assert_eq!(Vec::from_iter(left), Vec::from_iter(right));
}
//: repeat_n
pub fn repeat_n<T: Clone>(item: T, n: usize) -> iter::Take<iter::Repeat<T>> {
    iter::repeat(item).take(n)
}
//: iterate
pub fn iterate<T>(first: T, mut next: impl FnMut(&T) -> T) -> impl Iterator<Item = T> {
    iter::successors(Some(first), move |item| Some(next(item)))
}
//: unfold
pub fn unfold<S, T>(
    mut state: S,
    mut next: impl FnMut(&mut S) -> Option<T>,
) -> impl Iterator<Item = T> {
    iter::from_fn(move || next(&mut state))
}
//: multiunzip
pub fn multiunzip<C, J: MultiUnzip<C>>(items: impl IntoIterator<IntoIter = J>) -> C {
    items.into_iter().unzipped()
}
//: intersperse
pub fn intersperse<T: Clone, I: IntoIterator<Item = T>>(
    items: I,
    separator: T,
) -> Intersperse<I::IntoIter> {
    Itertools::intersperse(items.into_iter(), separator)
}
//: interleave
pub fn interleave<I: IntoIterator, J: IntoIterator<Item = I::Item>>(
    left: I,
    right: J,
) -> Interleave<I::IntoIter, J::IntoIter> {
    left.into_iter().interleave(right)
}
//: zip_eq
pub fn zip_eq<I: IntoIterator, J: IntoIterator>(
    left: I,
    right: J,
) -> ZipEq<I::IntoIter, J::IntoIter> {
    left.into_iter().zip_eq(right)
}
//: merge
pub fn merge<T: PartialOrd>(
    left: impl IntoIterator<Item = T>,
    right: impl IntoIterator<Item = T>,
) -> impl Iterator<Item = T> {
    left.into_iter().merge(right)
}
//: kmerge
pub fn kmerge<T: PartialOrd, L: IntoIterator<Item = T>>(
    lists: impl IntoIterator<Item = L>,
) -> KMerge<L::IntoIter> {
    lists.into_iter().kmerge()
}
