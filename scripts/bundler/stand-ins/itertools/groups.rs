//: DedupByWithCount

pub type DedupBy<I, F> =
    iter::Map<DedupByWithCount<I, F>, fn((usize, <I as Iterator>::Item)) -> <I as Iterator>::Item>;
#[derive(Clone)]
pub struct DedupByWithCount<I: Iterator, F>(Peekable<I>, F, PhantomData<I::Item>);
impl<I: Iterator, F: FnMut(&I::Item, &I::Item) -> bool> Iterator for DedupByWithCount<I, F> {
    type Item = (usize, I::Item);
    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        let first = self.0.next()?;
        let same = &mut self.1;
        let mut count = 1;
        while self.0.next_if(|item| same(&first, item)).is_some() {
            count += 1;
        }
        Some((count, first))
    }
}
//: Coalesce

#[derive(Clone)]
pub struct Coalesce<I: Iterator, F> {
    items: Fuse<I>,
    pending: Option<I::Item>,
    merge: F,
}
impl<T, I: Iterator<Item = T>, F: FnMut(T, T) -> Result<T, (T, T)>> Iterator for Coalesce<I, F> {
    type Item = T;
    fn next(&mut self) -> Option<T> {
        let mut merged = self.pending.take().or_else(|| self.items.next())?;
        for item in &mut self.items {
            match (self.merge)(merged, item) {
                Ok(both) => merged = both,
                Err((done, next)) => {
                    self.pending = Some(next);
                    return Some(done);
                }
            }
        }
        Some(merged)
    }
}
//: Sightings

/// The items whose key is met for the first time, or for the second.
#[derive(Clone)]
pub struct Sightings<I, K, F> {
    items: I,
    key: F,
    counts: HashMap<K, u8>,
    number: u8,
}
impl<I: Iterator, K: Eq + Hash, F: FnMut(&I::Item) -> K> Sightings<I, K, F> {
    fn numbered(number: u8, items: I, key: F) -> Self {
        Sightings {
            items,
            key,
            counts: HashMap::new(),
            number,
        }
    }
    fn first_from(&mut self, end: impl Fn(&mut I) -> Option<I::Item>) -> Option<I::Item> {
        loop {
            let item = end(&mut self.items)?;
            let count = self.counts.entry((self.key)(&item)).or_insert(0);
            *count = count.saturating_add(1);
            if *count == self.number {
                return Some(item);
            }
        }
    }
}
impl<I: Iterator, K: Eq + Hash, F: FnMut(&I::Item) -> K> Iterator for Sightings<I, K, F> {
    type Item = I::Item;
    fn next(&mut self) -> Option<I::Item> {
        self.first_from(I::next)
    }
}
impl<I: DoubleEndedIterator, K: Eq + Hash, F: FnMut(&I::Item) -> K> DoubleEndedIterator
    for Sightings<I, K, F>
{
    fn next_back(&mut self) -> Option<I::Item> {
        self.first_from(I::next_back)
    }
}
//: ChunkBy

pub struct ChunkBy<K, I: Iterator, F>(RefCell<Runs<K, I, F>>);
struct Runs<K, I: Iterator, F> {
    items: Fuse<I>,
    key: F,
    ahead: Option<(K, I::Item)>,
}
/// A group is gathered whole when it is reached, and no sooner.
impl<K: PartialEq, I: Iterator, F: FnMut(&I::Item) -> K> Iterator for Groups<'_, K, I, F> {
    type Item = (K, vec::IntoIter<I::Item>);
    fn next(&mut self) -> Option<Self::Item> {
        let Runs { items, key, ahead } = &mut *self.0.borrow_mut();
        let mut keyed = items.map(|item| (key(&item), item));
        let (shared, first) = ahead.take().or_else(|| keyed.next())?;
        let mut group = Vec::with_capacity(8);
        group.push(first);
        *ahead = loop {
            match keyed.next() {
                Some((key, item)) if key == shared => group.push(item),
                other => break other,
            }
        };
        Some((shared, group.into_iter()))
    }
}
pub struct Groups<'a, K, I: Iterator, F>(&'a RefCell<Runs<K, I, F>>);
impl<'a, K: PartialEq, I: Iterator, F: FnMut(&I::Item) -> K> IntoIterator for &'a ChunkBy<K, I, F> {
    type Item = (K, vec::IntoIter<I::Item>);
    type IntoIter = Groups<'a, K, I, F>;
    fn into_iter(self) -> Self::IntoIter {
        Groups(&self.0)
    }
}
//: IntoChunks

pub struct IntoChunks<I>(RefCell<Fuse<I>>, usize);
pub struct Chunks<'a, I>(&'a IntoChunks<I>);
impl<I: Iterator> Iterator for Chunks<'_, I> {
    type Item = vec::IntoIter<I::Item>;
    fn next(&mut self) -> Option<Self::Item> {
        let IntoChunks(items, size) = self.0;
        let chunk: Vec<_> = items.borrow_mut().by_ref().take(*size).collect();
        (!chunk.is_empty()).then(|| chunk.into_iter())
    }
}
impl<'a, I: Iterator> IntoIterator for &'a IntoChunks<I> {
    type Item = vec::IntoIter<I::Item>;
    type IntoIter = Chunks<'a, I>;
    fn into_iter(self) -> Chunks<'a, I> {
        Chunks(self)
    }
}
