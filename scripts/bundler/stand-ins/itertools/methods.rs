pub trait Itertools: Iterator {
    //: .collect_vec
    fn collect_vec(self) -> Vec<Self::Item>
    where
        Self: Sized,
    {
        self.collect()
    }
    //: .try_collect
    fn try_collect<T, U, E>(self) -> Result<U, E>
    where
        Self: Sized + Iterator<Item = Result<T, E>>,
        Result<U, E>: FromIterator<Result<T, E>>,
    {
        self.collect()
    }
    //: .join join
    fn join(&mut self, separator: &str) -> String
    where
        Self::Item: fmt::Display,
    {
        let mut text = String::new();
        for (index, item) in self.enumerate() {
            text.push_str(if index == 0 { "" } else { separator });
            fmt::Write::write_fmt(&mut text, ::std::format_args!("{}", item)).unwrap();
        }
        text
    }
    //: .format
    fn format(self, separator: &str) -> Format<'_, Self>
    where
        Self: Sized,
    {
        Format(Cell::new(Some(self)), separator)
    }
    //: .format_with
    fn format_with<F>(self, separator: &str, show: F) -> FormatWith<'_, Self, F>
    where
        Self: Sized,
        F: FnMut(Self::Item, &mut dyn FnMut(&dyn fmt::Display) -> fmt::Result) -> fmt::Result,
    {
        FormatWith(Cell::new(Some((self, show))), separator)
    }
    //: .concat concat
    fn concat(self) -> Self::Item
    where
        Self: Sized,
        Self::Item: Extend<<Self::Item as IntoIterator>::Item> + IntoIterator + Default,
    {
        self.reduce(|mut all, next| {
            all.extend(next);
            all
        })
        .unwrap_or_default()
    }
    //: .sorted sorted
    fn sorted(self) -> vec::IntoIter<Self::Item>
    where
        Self: Sized,
        Self::Item: Ord,
    {
        Arranged::by(self, |items| items.sort())
    }
    //: .sorted_by
    fn sorted_by<F>(self, compare: F) -> vec::IntoIter<Self::Item>
    where
        Self: Sized,
        F: FnMut(&Self::Item, &Self::Item) -> Ordering,
    {
        Arranged::by(self, |items| items.sort_by(compare))
    }
    //: .sorted_by_key
    fn sorted_by_key<K: Ord, F>(self, key: F) -> vec::IntoIter<Self::Item>
    where
        Self: Sized,
        F: FnMut(&Self::Item) -> K,
    {
        Arranged::by(self, |items| items.sort_by_key(key))
    }
    //: .sorted_by_cached_key
    fn sorted_by_cached_key<K: Ord, F>(self, key: F) -> vec::IntoIter<Self::Item>
    where
        Self: Sized,
        F: FnMut(&Self::Item) -> K,
    {
        Arranged::by(self, |items| items.sort_by_cached_key(key))
    }
    //: .sorted_unstable sorted_unstable
    fn sorted_unstable(self) -> vec::IntoIter<Self::Item>
    where
        Self: Sized,
        Self::Item: Ord,
    {
        Arranged::by(self, |items| items.sort_unstable())
    }
    //: .sorted_unstable_by
    fn sorted_unstable_by<F>(self, compare: F) -> vec::IntoIter<Self::Item>
    where
        Self: Sized,
        F: FnMut(&Self::Item, &Self::Item) -> Ordering,
    {
        Arranged::by(self, |items| items.sort_unstable_by(compare))
    }
    //: .sorted_unstable_by_key
    fn sorted_unstable_by_key<K: Ord, F>(self, key: F) -> vec::IntoIter<Self::Item>
    where
        Self: Sized,
        F: FnMut(&Self::Item) -> K,
    {
        Arranged::by(self, |items| items.sort_unstable_by_key(key))
    }
    //: .k_smallest_by .k_smallest_by_key .k_largest .k_largest_by .k_largest_by_key
    fn k_smallest_by<F>(self, k: usize, mut compare: F) -> vec::IntoIter<Self::Item>
    where
        Self: Sized,
        F: FnMut(&Self::Item, &Self::Item) -> Ordering,
    {
        let mut greater = |a: &Self::Item, b: &Self::Item| compare(b, a) == Ordering::Less;
        let mut items = self.fuse();
        let mut kept = Heap::of(items.by_ref().take(k).collect(), &mut greater);
        for item in items {
            if k > 0 && greater(&kept[0], &item) {
                kept[0] = item;
                Heap::sink(&mut kept, 0, &mut greater);
            }
        }
        for end in (1..kept.len()).rev() {
            kept.swap(0, end);
            Heap::sink(&mut kept[..end], 0, &mut greater);
        }
        kept.into_iter()
    }
    //: .k_smallest
    fn k_smallest(self, k: usize) -> vec::IntoIter<Self::Item>
    where
        Self: Sized,
        Self::Item: Ord,
    {
        let mut items = self.fuse();
        let mut kept: ::std::collections::BinaryHeap<_> = items.by_ref().take(k).collect();
        items.for_each(|item| {
            if kept.peek() > Some(&item) {
                *kept.peek_mut().unwrap() = item
            }
        });
        kept.into_sorted_vec().into_iter()
    }
    //: .k_smallest_by_key
    fn k_smallest_by_key<F, K: Ord>(self, k: usize, mut key: F) -> vec::IntoIter<Self::Item>
    where
        Self: Sized,
        F: FnMut(&Self::Item) -> K,
    {
        self.k_smallest_by(k, |a, b| key(a).cmp(&key(b)))
    }
    //: .k_largest
    fn k_largest(self, k: usize) -> vec::IntoIter<Self::Item>
    where
        Self: Sized,
        Self::Item: Ord,
    {
        self.k_smallest_by(k, |a, b| b.cmp(a))
    }
    //: .k_largest_by
    fn k_largest_by<F>(self, k: usize, mut compare: F) -> vec::IntoIter<Self::Item>
    where
        Self: Sized,
        F: FnMut(&Self::Item, &Self::Item) -> Ordering,
    {
        self.k_smallest_by(k, |a, b| compare(b, a))
    }
    //: .k_largest_by_key
    fn k_largest_by_key<F, K: Ord>(self, k: usize, mut key: F) -> vec::IntoIter<Self::Item>
    where
        Self: Sized,
        F: FnMut(&Self::Item) -> K,
    {
        self.k_smallest_by(k, |a, b| key(b).cmp(&key(a)))
    }
    //: .counts .counts_by
    fn counts(self) -> HashMap<Self::Item, usize>
    where
        Self: Sized,
        Self::Item: Eq + Hash,
    {
        let mut counts = HashMap::new();
        self.for_each(|item| *counts.entry(item).or_insert(0) += 1);
        counts
    }
    //: .counts_by
    fn counts_by<K: Eq + Hash, F>(self, key: F) -> HashMap<K, usize>
    where
        Self: Sized,
        F: FnMut(Self::Item) -> K,
    {
        self.map(key).counts()
    }
    //: .into_group_map .into_group_map_by
    fn into_group_map<K: Eq + Hash, V>(self) -> HashMap<K, Vec<V>>
    where
        Self: Sized + Iterator<Item = (K, V)>,
    {
        let mut groups: HashMap<K, Vec<V>> = HashMap::new();
        self.for_each(|(key, value)| groups.entry(key).or_default().push(value));
        groups
    }
    //: .into_group_map_by
    fn into_group_map_by<K: Eq + Hash, V, F>(self, mut key: F) -> HashMap<K, Vec<V>>
    where
        Self: Sized + Iterator<Item = V>,
        F: FnMut(&V) -> K,
    {
        self.map(|value| (key(&value), value)).into_group_map()
    }
    //: .contains
    fn contains<Q: PartialEq + ?Sized>(&mut self, wanted: &Q) -> bool
    where
        Self: Sized,
        Self::Item: Borrow<Q>,
    {
        self.any(|item| item.borrow() == wanted)
    }
    //: .all_equal
    fn all_equal(&mut self) -> bool
    where
        Self: Sized,
        Self::Item: PartialEq,
    {
        match self.next() {
            Some(first) => self.all(|item| first == item),
            None => true,
        }
    }
    //: .all_equal_value
    fn all_equal_value(&mut self) -> Result<Self::Item, Option<(Self::Item, Self::Item)>>
    where
        Self: Sized,
        Self::Item: PartialEq,
    {
        let first = self.next().ok_or(None)?;
        match self.find(|item| *item != first) {
            Some(other) => Err(Some((first, other))),
            None => Ok(first),
        }
    }
    //: .all_unique
    fn all_unique(&mut self) -> bool
    where
        Self: Sized,
        Self::Item: Eq + Hash,
    {
        let mut seen = HashSet::new();
        self.all(|item| seen.insert(item))
    }
    //: .find_position
    fn find_position<P>(&mut self, mut wanted: P) -> Option<(usize, Self::Item)>
    where
        P: FnMut(&Self::Item) -> bool,
    {
        self.enumerate().find(|pair| wanted(&pair.1))
    }
    //: .find_or_first
    fn find_or_first<P>(mut self, mut wanted: P) -> Option<Self::Item>
    where
        Self: Sized,
        P: FnMut(&Self::Item) -> bool,
    {
        let first = self.next()?;
        if wanted(&first) {
            return Some(first);
        }
        self.find(wanted).or(Some(first))
    }
    //: .find_or_last
    fn find_or_last<P>(self, mut wanted: P) -> Option<Self::Item>
    where
        Self: Sized,
        P: FnMut(&Self::Item) -> bool,
    {
        let mut last = None;
        for item in self {
            if wanted(&item) {
                return Some(item);
            }
            last = Some(item);
        }
        last
    }
    //: .positions
    fn positions<P>(self, wanted: P) -> Positions<Self, P>
    where
        Self: Sized,
        P: FnMut(Self::Item) -> bool,
    {
        Positions(self.enumerate(), wanted)
    }
    //: .position_min
    fn position_min(self) -> Option<usize>
    where
        Self: Sized,
        Self::Item: Ord,
    {
        self.enumerate()
            .min_by(|a, b| a.1.cmp(&b.1))
            .map(|pair| pair.0)
    }
    //: .position_min_by
    fn position_min_by<F>(self, mut compare: F) -> Option<usize>
    where
        Self: Sized,
        F: FnMut(&Self::Item, &Self::Item) -> Ordering,
    {
        self.enumerate()
            .min_by(|a, b| compare(&a.1, &b.1))
            .map(|pair| pair.0)
    }
    //: .position_min_by_key
    fn position_min_by_key<K: Ord, F>(self, mut key: F) -> Option<usize>
    where
        Self: Sized,
        F: FnMut(&Self::Item) -> K,
    {
        self.enumerate()
            .min_by_key(|pair| key(&pair.1))
            .map(|pair| pair.0)
    }
    //: .position_max
    fn position_max(self) -> Option<usize>
    where
        Self: Sized,
        Self::Item: Ord,
    {
        self.enumerate()
            .max_by(|a, b| a.1.cmp(&b.1))
            .map(|pair| pair.0)
    }
    //: .position_max_by
    fn position_max_by<F>(self, mut compare: F) -> Option<usize>
    where
        Self: Sized,
        F: FnMut(&Self::Item, &Self::Item) -> Ordering,
    {
        self.enumerate()
            .max_by(|a, b| compare(&a.1, &b.1))
            .map(|pair| pair.0)
    }
    //: .position_max_by_key
    fn position_max_by_key<K: Ord, F>(self, mut key: F) -> Option<usize>
    where
        Self: Sized,
        F: FnMut(&Self::Item) -> K,
    {
        self.enumerate()
            .max_by_key(|pair| key(&pair.1))
            .map(|pair| pair.0)
    }
    //: .minmax_by .minmax .minmax_by_key .position_minmax
    fn minmax_by<F>(self, mut compare: F) -> MinMaxResult<Self::Item>
    where
        Self: Sized,
        F: FnMut(&Self::Item, &Self::Item) -> Ordering,
    {
        MinMaxResult::of(self.fuse(), |a, b| compare(a, b) == Ordering::Less)
    }
    //: .minmax
    fn minmax(self) -> MinMaxResult<Self::Item>
    where
        Self: Sized,
        Self::Item: PartialOrd,
    {
        self.minmax_by(|a, b| a.partial_cmp(b).unwrap_or(Ordering::Equal))
    }
    //: .minmax_by_key
    fn minmax_by_key<K: PartialOrd, F>(self, mut key: F) -> MinMaxResult<Self::Item>
    where
        Self: Sized,
        F: FnMut(&Self::Item) -> K,
    {
        let keyed = self.map(|item| (key(&item), item));
        keyed
            .minmax_by(|a, b| a.0.partial_cmp(&b.0).unwrap_or(Ordering::Equal))
            .mapped(|pair| pair.1)
    }
    //: .position_minmax
    fn position_minmax(self) -> MinMaxResult<usize>
    where
        Self: Sized,
        Self::Item: PartialOrd,
    {
        self.enumerate()
            .minmax_by(|a, b| a.1.partial_cmp(&b.1).unwrap_or(Ordering::Equal))
            .mapped(|pair| pair.0)
    }
    //: .min_set_by .min_set .min_set_by_key .max_set .max_set_by .max_set_by_key
    fn min_set_by<F>(self, mut compare: F) -> Vec<Self::Item>
    where
        Self: Sized,
        F: FnMut(&Self::Item, &Self::Item) -> Ordering,
    {
        let mut least = Vec::new();
        for item in self {
            match least.first().map(|first| compare(&item, first)) {
                Some(Ordering::Greater) => continue,
                Some(Ordering::Less) => least.clear(),
                _ => {}
            }
            least.push(item);
        }
        least
    }
    //: .min_set
    fn min_set(self) -> Vec<Self::Item>
    where
        Self: Sized,
        Self::Item: Ord,
    {
        self.min_set_by(Ord::cmp)
    }
    //: .min_set_by_key
    fn min_set_by_key<K: Ord, F>(self, mut key: F) -> Vec<Self::Item>
    where
        Self: Sized,
        F: FnMut(&Self::Item) -> K,
    {
        self.min_set_by(|a, b| key(a).cmp(&key(b)))
    }
    //: .max_set
    fn max_set(self) -> Vec<Self::Item>
    where
        Self: Sized,
        Self::Item: Ord,
    {
        self.min_set_by(|a, b| b.cmp(a))
    }
    //: .max_set_by
    fn max_set_by<F>(self, mut compare: F) -> Vec<Self::Item>
    where
        Self: Sized,
        F: FnMut(&Self::Item, &Self::Item) -> Ordering,
    {
        self.min_set_by(|a, b| compare(a, b).reverse())
    }
    //: .max_set_by_key
    fn max_set_by_key<K: Ord, F>(self, mut key: F) -> Vec<Self::Item>
    where
        Self: Sized,
        F: FnMut(&Self::Item) -> K,
    {
        self.min_set_by(|a, b| key(b).cmp(&key(a)))
    }
    //: .fold1
    fn fold1<F>(self, combine: F) -> Option<Self::Item>
    where
        Self: Sized,
        F: FnMut(Self::Item, Self::Item) -> Self::Item,
    {
        self.reduce(combine)
    }
    //: .fold_while
    fn fold_while<B, F>(&mut self, start: B, mut step: F) -> FoldWhile<B>
    where
        Self: Sized,
        F: FnMut(B, Self::Item) -> FoldWhile<B>,
    {
        let mut state = start;
        for item in self {
            match step(state, item) {
                FoldWhile::Continue(next) => state = next,
                done => return done,
            }
        }
        FoldWhile::Continue(state)
    }
    //: .sum1
    fn sum1<S: iter::Sum<Self::Item>>(mut self) -> Option<S>
    where
        Self: Sized,
    {
        self.next().map(|first| iter::once(first).chain(self).sum())
    }
    //: .product1
    fn product1<P: iter::Product<Self::Item>>(mut self) -> Option<P>
    where
        Self: Sized,
    {
        self.next()
            .map(|first| iter::once(first).chain(self).product())
    }
    //: .at_most_one .exactly_one
    fn at_most_one(mut self) -> Result<Option<Self::Item>, ExactlyOneError<Self>>
    where
        Self: Sized,
    {
        let first = self.next();
        match first.as_ref().and_then(|_| self.next()) {
            Some(second) => Err(ExactlyOneError(
                first.into_iter().chain(Some(second)).collect(),
                self,
            )),
            None => Ok(first),
        }
    }
    //: .exactly_one
    fn exactly_one(mut self) -> Result<Self::Item, ExactlyOneError<Self>>
    where
        Self: Sized,
    {
        match self.by_ref().at_most_one().map_err(|error| error.0) {
            Ok(only) => only.ok_or(ExactlyOneError(VecDeque::new(), self)),
            Err(taken) => Err(ExactlyOneError(taken, self)),
        }
    }
    //: .partition_map
    fn partition_map<A, B, F, L, R>(self, side: F) -> (A, B)
    where
        Self: Sized,
        F: FnMut(Self::Item) -> Either<L, R>,
        A: Default + Extend<L>,
        B: Default + Extend<R>,
    {
        let mut lefts = A::default();
        let mut rights = B::default();
        self.map(side).for_each(|item| match item {
            Either::Left(left) => lefts.extend(Some(left)),
            Either::Right(right) => rights.extend(Some(right)),
        });
        (lefts, rights)
    }
    //: .multiunzip multiunzip
    fn multiunzip<C>(self) -> C
    where
        Self: Sized + MultiUnzip<C>,
    {
        self.unzipped()
    }
    //: .set_from
    fn set_from<'a, A: 'a, J>(&mut self, values: J) -> usize
    where
        Self: Iterator<Item = &'a mut A>,
        J: IntoIterator<Item = A>,
    {
        values
            .into_iter()
            .zip(self)
            .fold(0, |count, (value, place)| {
                *place = value;
                count + 1
            })
    }
    //: .dropping
    fn dropping(mut self, n: usize) -> Self
    where
        Self: Sized,
    {
        n.checked_sub(1).and_then(|last| self.nth(last));
        self
    }
    //: .dropping_back
    fn dropping_back(mut self, n: usize) -> Self
    where
        Self: Sized + DoubleEndedIterator,
    {
        n.checked_sub(1).and_then(|last| self.nth_back(last));
        self
    }
    //: .tail
    fn tail(self, n: usize) -> ::std::collections::vec_deque::IntoIter<Self::Item>
    where
        Self: Sized,
    {
        let mut last = VecDeque::new();
        for item in self {
            last.push_back(item);
            if last.len() > n {
                last.pop_front();
            }
        }
        last.into_iter()
    }
    //: .map_into
    fn map_into<R>(self) -> iter::Map<Self, fn(Self::Item) -> R>
    where
        Self: Sized,
        Self::Item: Into<R>,
    {
        self.map(Into::into)
    }
    //: .while_some
    fn while_some<A>(self) -> iter::MapWhile<Self, fn(Option<A>) -> Option<A>>
    where
        Self: Sized + Iterator<Item = Option<A>>,
    {
        self.map_while(|item| item)
    }
    //: .update
    fn update<F>(self, change: F) -> Update<Self, F>
    where
        Self: Sized,
        F: FnMut(&mut Self::Item),
    {
        Update(self, change)
    }
    //: .batching
    fn batching<B, F>(self, batch: F) -> Batching<Self, F>
    where
        Self: Sized,
        F: FnMut(&mut Self) -> Option<B>,
    {
        Batching(self, batch)
    }
    //: .take_while_inclusive
    fn take_while_inclusive<F>(self, goes_on: F) -> TakeWhileInclusive<Self, F>
    where
        Self: Sized,
        F: FnMut(&Self::Item) -> bool,
    {
        TakeWhileInclusive(Some(self), goes_on)
    }
    //: .take_while_ref
    fn take_while_ref<F>(&mut self, wanted: F) -> TakeWhileRef<'_, Self, F>
    where
        Self: Clone,
        F: FnMut(&Self::Item) -> bool,
    {
        TakeWhileRef(self, wanted)
    }
    //: .peeking_take_while
    fn peeking_take_while<F>(&mut self, wanted: F) -> PeekingTakeWhile<'_, Self, F>
    where
        Self: Sized + PeekingNext,
        F: FnMut(&Self::Item) -> bool,
    {
        PeekingTakeWhile(self, wanted)
    }
    //: .pad_using
    fn pad_using<F>(self, least: usize, filler: F) -> PadUsing<Self, F>
    where
        Self: Sized,
        F: FnMut(usize) -> Self::Item,
    {
        PadUsing(self.fuse(), 0..least, filler)
    }
    //: .with_position
    fn with_position(self) -> WithPosition<Self>
    where
        Self: Sized,
    {
        WithPosition(self.peekable(), true)
    }
    //: .intersperse intersperse
    fn intersperse(self, separator: Self::Item) -> Intersperse<Self>
    where
        Self: Sized,
        Self::Item: Clone,
    {
        Intersperse {
            items: self.peekable(),
            separator,
            due: false,
        }
    }
    //: .interleave interleave
    fn interleave<J>(self, other: J) -> Interleave<Self, J::IntoIter>
    where
        Self: Sized,
        J: IntoIterator<Item = Self::Item>,
    {
        Interleave(self.fuse(), other.into_iter().fuse(), false)
    }
    //: .zip_eq zip_eq
    fn zip_eq<J: IntoIterator>(self, other: J) -> ZipEq<Self, J::IntoIter>
    where
        Self: Sized,
    {
        ZipEq(self, other.into_iter())
    }
    //: .zip_longest
    fn zip_longest<J: IntoIterator>(self, other: J) -> ZipLongest<Self, J::IntoIter>
    where
        Self: Sized,
    {
        ZipLongest(self.fuse(), other.into_iter().fuse())
    }
    //: .merge_by .merge merge
    fn merge_by<J, F>(self, other: J, is_first: F) -> MergeBy<Self, J::IntoIter, F>
    where
        Self: Sized,
        J: IntoIterator<Item = Self::Item>,
        F: FnMut(&Self::Item, &Self::Item) -> bool,
    {
        MergeBy(self.peekable(), other.into_iter().peekable(), is_first)
    }
    //: .merge merge
    fn merge<J>(self, other: J) -> MergeBy<Self, J::IntoIter, fn(&Self::Item, &Self::Item) -> bool>
    where
        Self: Sized,
        Self::Item: PartialOrd,
        J: IntoIterator<Item = Self::Item>,
    {
        self.merge_by(other, PartialOrd::le)
    }
    //: .kmerge kmerge
    fn kmerge(self) -> KMerge<<Self::Item as IntoIterator>::IntoIter>
    where
        Self: Sized,
        Self::Item: IntoIterator,
        <Self::Item as IntoIterator>::Item: PartialOrd,
    {
        let heads = self
            .map(IntoIterator::into_iter)
            .filter_map(|mut list| Some((list.next()?, list)));
        KMerge(Heap::of(heads.collect(), &mut |a, b| a.0 < b.0))
    }
    //: .dedup_by_with_count .dedup_with_count .dedup_by .dedup
    fn dedup_by_with_count<F>(self, same: F) -> DedupByWithCount<Self, F>
    where
        Self: Sized,
        F: FnMut(&Self::Item, &Self::Item) -> bool,
    {
        DedupByWithCount(self.peekable(), same, PhantomData)
    }
    //: .dedup_with_count
    fn dedup_with_count(self) -> DedupByWithCount<Self, fn(&Self::Item, &Self::Item) -> bool>
    where
        Self: Sized,
        Self::Item: PartialEq,
    {
        self.dedup_by_with_count(PartialEq::eq)
    }
    //: .dedup_by .dedup
    fn dedup_by<F>(self, same: F) -> DedupBy<Self, F>
    where
        Self: Sized,
        F: FnMut(&Self::Item, &Self::Item) -> bool,
    {
        self.dedup_by_with_count(same).map(|run| run.1)
    }
    //: .dedup
    fn dedup(self) -> DedupBy<Self, fn(&Self::Item, &Self::Item) -> bool>
    where
        Self: Sized,
        Self::Item: PartialEq,
    {
        self.dedup_by(PartialEq::eq)
    }
    //: .coalesce
    fn coalesce<F>(self, merge: F) -> Coalesce<Self, F>
    where
        Self: Sized,
        F: FnMut(Self::Item, Self::Item) -> Result<Self::Item, (Self::Item, Self::Item)>,
    {
        Coalesce {
            items: self.fuse(),
            pending: None,
            merge,
        }
    }
    //: .unique
    fn unique(self) -> Sightings<Self, Self::Item, fn(&Self::Item) -> Self::Item>
    where
        Self: Sized,
        Self::Item: Clone + Eq + Hash,
    {
        Sightings::numbered(1, self, Clone::clone)
    }
    //: .unique_by
    fn unique_by<K: Eq + Hash, F>(self, key: F) -> Sightings<Self, K, F>
    where
        Self: Sized,
        F: FnMut(&Self::Item) -> K,
    {
        Sightings::numbered(1, self, key)
    }
    //: .duplicates
    fn duplicates(self) -> Sightings<Self, Self::Item, fn(&Self::Item) -> Self::Item>
    where
        Self: Sized,
        Self::Item: Clone + Eq + Hash,
    {
        Sightings::numbered(2, self, Clone::clone)
    }
    //: .duplicates_by
    fn duplicates_by<K: Eq + Hash, F>(self, key: F) -> Sightings<Self, K, F>
    where
        Self: Sized,
        F: FnMut(&Self::Item) -> K,
    {
        Sightings::numbered(2, self, key)
    }
    //: .chunk_by .group_by
    fn chunk_by<K: PartialEq, F>(self, key: F) -> ChunkBy<K, Self, F>
    where
        Self: Sized,
        F: FnMut(&Self::Item) -> K,
    {
        ChunkBy(RefCell::new(Runs {
            items: self.fuse(),
            key,
            ahead: None,
        }))
    }
    //: .group_by
    fn group_by<K: PartialEq, F>(self, key: F) -> ChunkBy<K, Self, F>
    where
        Self: Sized,
        F: FnMut(&Self::Item) -> K,
    {
        self.chunk_by(key)
    }
    //: .chunks
    #[track_caller]
    fn chunks(self, size: usize) -> IntoChunks<Self>
    where
        Self: Sized,
    {
        ::std::assert!(size > 0, "a chunk cannot be empty");
        IntoChunks(RefCell::new(self.fuse()), size)
    }
    //: .next_tuple .collect_tuple
    fn next_tuple<T: HomogeneousTuple<Item = Self::Item>>(&mut self) -> Option<T>
    where
        Self: Sized,
    {
        T::from_items(self)
    }
    //: .collect_tuple
    fn collect_tuple<T: HomogeneousTuple<Item = Self::Item>>(mut self) -> Option<T>
    where
        Self: Sized,
    {
        self.next_tuple().filter(|_| self.next().is_none())
    }
    //: .next_array .collect_array
    fn next_array<const N: usize>(&mut self) -> Option<[Self::Item; N]>
    where
        Self: Sized,
    {
        ::std::convert::TryInto::try_into(self.take(N).collect::<Vec<_>>()).ok()
    }
    //: .collect_array
    fn collect_array<const N: usize>(mut self) -> Option<[Self::Item; N]>
    where
        Self: Sized,
    {
        self.next_array().filter(|_| self.next().is_none())
    }
    //: .tuples
    fn tuples<T: HomogeneousTuple<Item = Self::Item>>(self) -> Tuples<Self, T>
    where
        Self: Sized,
    {
        Tuples(self.fuse(), PhantomData)
    }
    //: .tuple_windows .circular_tuple_windows
    fn tuple_windows<T: HomogeneousTuple<Item = Self::Item>>(self) -> TupleWindows<Self, T>
    where
        Self: Sized,
        Self::Item: Clone,
    {
        TupleWindows(self, None)
    }
    //: .circular_tuple_windows
    fn circular_tuple_windows<T>(self) -> iter::Take<TupleWindows<iter::Cycle<Self>, T>>
    where
        Self: Sized + Clone + ExactSizeIterator,
        Self::Item: Clone,
        T: HomogeneousTuple<Item = Self::Item> + Clone,
    {
        let length = self.len();
        self.cycle().tuple_windows().take(length)
    }
    //: .tuple_combinations
    fn tuple_combinations<T: HomogeneousTuple<Item = Self::Item>>(
        self,
    ) -> TupleCombinations<Self, T>
    where
        Self: Sized,
        Self::Item: Clone,
    {
        TupleCombinations(Picks::new(self, T::SIZE), PhantomData)
    }
    //: .array_combinations
    fn array_combinations<const K: usize>(self) -> ArrayCombinations<Self, K>
    where
        Self: Sized,
        Self::Item: Clone,
    {
        ArrayCombinations(Picks::new(self, K))
    }
    //: .combinations
    fn combinations(self, k: usize) -> Combinations<Self>
    where
        Self: Sized,
        Self::Item: Clone,
    {
        Combinations(Picks::new(self, k), 1)
    }
    //: .combinations_with_replacement
    fn combinations_with_replacement(self, k: usize) -> Combinations<Self>
    where
        Self: Sized,
        Self::Item: Clone,
    {
        Combinations(Picks::new(self, k), 0)
    }
    //: .permutations
    fn permutations(self, k: usize) -> Permutations<Self>
    where
        Self: Sized,
        Self::Item: Clone,
    {
        Permutations(Picks::new(self, k), Vec::new())
    }
    //: .powerset
    fn powerset(self) -> Powerset<Self>
    where
        Self: Sized,
        Self::Item: Clone,
    {
        Powerset(Picks::new(self, 0))
    }
    //: .cartesian_product iproduct
    fn cartesian_product<J: IntoIterator>(self, other: J) -> CartesianProduct<Self, J::IntoIter>
    where
        Self: Sized,
        Self::Item: Clone,
        J::IntoIter: Clone,
    {
        let all_right = other.into_iter();
        CartesianProduct {
            lefts: self,
            left: None,
            rights: all_right.clone(),
            all_right,
        }
    }
    //: .multi_cartesian_product
    fn multi_cartesian_product(self) -> MultiProduct<<Self::Item as IntoIterator>::IntoIter>
    where
        Self: Sized,
        Self::Item: IntoIterator,
        <Self::Item as IntoIterator>::IntoIter: Clone,
        <Self::Item as IntoIterator>::Item: Clone,
    {
        let wheels = self
            .map(IntoIterator::into_iter)
            .map(|all| (all.clone(), all));
        MultiProduct {
            wheels: Some(wheels.collect()),
            shown: Vec::new(),
        }
    }
    //:
}
