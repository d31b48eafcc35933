//: Positions

#[derive(Clone)]
pub struct Positions<I, P>(iter::Enumerate<I>, P);
impl<I: Iterator, P: FnMut(I::Item) -> bool> Iterator for Positions<I, P> {
    type Item = usize;
    fn next(&mut self) -> Option<usize> {
        let wanted = &mut self.1;
        self.0
            .find_map(|(index, item)| wanted(item).then_some(index))
    }
    fn fold<B, F: FnMut(B, usize) -> B>(self, start: B, step: F) -> B {
        let Positions(items, mut wanted) = self;
        items
            .filter_map(|(index, item)| wanted(item).then_some(index))
            .fold(start, step)
    }
}
impl<I, P> DoubleEndedIterator for Positions<I, P>
where
    I: DoubleEndedIterator + ExactSizeIterator,
    P: FnMut(I::Item) -> bool,
{
    fn next_back(&mut self) -> Option<usize> {
        let wanted = &mut self.1;
        self.0
            .by_ref()
            .rev()
            .find_map(|(index, item)| wanted(item).then_some(index))
    }
}
//: Update

#[derive(Clone)]
pub struct Update<I, F>(I, F);
impl<I: Iterator, F: FnMut(&mut I::Item)> Iterator for Update<I, F> {
    type Item = I::Item;
    fn next(&mut self) -> Option<I::Item> {
        let mut item = self.0.next()?;
        (self.1)(&mut item);
        Some(item)
    }
}
//: Batching

#[derive(Clone)]
pub struct Batching<I, F>(I, F);
impl<B, I, F: FnMut(&mut I) -> Option<B>> Iterator for Batching<I, F> {
    type Item = B;
    fn next(&mut self) -> Option<B> {
        (self.1)(&mut self.0)
    }
}
//: TakeWhileInclusive

#[derive(Clone)]
pub struct TakeWhileInclusive<I, F>(Option<I>, F);
impl<I: Iterator, F: FnMut(&I::Item) -> bool> Iterator for TakeWhileInclusive<I, F> {
    type Item = I::Item;
    fn next(&mut self) -> Option<I::Item> {
        let item = self.0.as_mut()?.next()?;
        if !(self.1)(&item) {
            self.0 = None;
        }
        Some(item)
    }
}
//: TakeWhileRef

pub struct TakeWhileRef<'a, I, F>(&'a mut I, F);
impl<I: Iterator + Clone, F: FnMut(&I::Item) -> bool> Iterator for TakeWhileRef<'_, I, F> {
    type Item = I::Item;
    fn next(&mut self) -> Option<I::Item> {
        let mut ahead = self.0.clone();
        let item = ahead.next().filter(&mut self.1)?;
        *self.0 = ahead;
        Some(item)
    }
}
//: PeekingNext

pub trait PeekingNext: Iterator {
    fn peeking_next<F: FnOnce(&Self::Item) -> bool>(&mut self, wanted: F) -> Option<Self::Item>;
}
impl<I: Iterator> PeekingNext for Peekable<I> {
    fn peeking_next<F: FnOnce(&I::Item) -> bool>(&mut self, wanted: F) -> Option<I::Item> {
        self.next_if(wanted)
    }
}
impl<'a, T> PeekingNext for ::std::slice::Iter<'a, T> {
    fn peeking_next<F: FnOnce(&&'a T) -> bool>(&mut self, wanted: F) -> Option<&'a T> {
        self.clone().next().filter(wanted).and_then(|_| self.next())
    }
}
impl PeekingNext for ::std::str::Chars<'_> {
    fn peeking_next<F: FnOnce(&char) -> bool>(&mut self, wanted: F) -> Option<char> {
        self.clone().next().filter(wanted).and_then(|_| self.next())
    }
}
pub struct PeekingTakeWhile<'a, I, F>(&'a mut I, F);
impl<I: PeekingNext, F: FnMut(&I::Item) -> bool> Iterator for PeekingTakeWhile<'_, I, F> {
    type Item = I::Item;
    fn next(&mut self) -> Option<I::Item> {
        self.0.peeking_next(&mut self.1)
    }
}
//: PadUsing

#[derive(Clone)]
pub struct PadUsing<I, F>(Fuse<I>, ::std::ops::Range<usize>, F);
impl<I: Iterator, F: FnMut(usize) -> I::Item> Iterator for PadUsing<I, F> {
    type Item = I::Item;
    fn next(&mut self) -> Option<I::Item> {
        let index = self.1.next();
        self.0.next().or_else(|| index.map(&mut self.2))
    }
}
//: WithPosition

pub struct WithPosition<I: Iterator>(Peekable<I>, bool);
impl<I: Iterator> Iterator for WithPosition<I> {
    type Item = (Position, I::Item);
    fn next(&mut self) -> Option<Self::Item> {
        let item = self.0.next()?;
        let position = match (::std::mem::take(&mut self.1), self.0.peek()) {
            (true, Some(_)) => Position::First,
            (true, None) => Position::Only,
            (false, Some(_)) => Position::Middle,
            (false, None) => Position::Last,
        };
        Some((position, item))
    }
}
//: Intersperse

#[derive(Clone)]
pub struct Intersperse<I: Iterator> {
    items: Peekable<I>,
    separator: I::Item,
    due: bool,
}
impl<T: Clone, I: Iterator<Item = T>> Iterator for Intersperse<I> {
    type Item = T;
    fn next(&mut self) -> Option<T> {
        self.items.peek()?;
        self.due = !self.due;
        if self.due {
            return self.items.next();
        }
        Some(self.separator.clone())
    }
}
//: Interleave

#[derive(Clone)]
pub struct Interleave<I, J>(Fuse<I>, Fuse<J>, bool);
impl<I: Iterator, J: Iterator<Item = I::Item>> Iterator for Interleave<I, J> {
    type Item = I::Item;
    fn next(&mut self) -> Option<I::Item> {
        self.2 = !self.2;
        if self.2 {
            return self.0.next().or_else(|| self.1.next());
        }
        self.1.next().or_else(|| self.0.next())
    }
}
//: ZipEq

#[derive(Clone)]
pub struct ZipEq<I, J>(I, J);
impl<I: Iterator, J: Iterator> Iterator for ZipEq<I, J> {
    type Item = (I::Item, J::Item);
    fn next(&mut self) -> Option<Self::Item> {
        let left = self.0.next();
        let right = self.1.next();
        ::std::assert!(
            left.is_some() == right.is_some(),
            "zip_eq: the lengths differ"
        );
        left.zip(right)
    }
}
//: ZipLongest

#[derive(Clone)]
pub struct ZipLongest<I, J>(Fuse<I>, Fuse<J>);
impl<I: Iterator, J: Iterator> Iterator for ZipLongest<I, J> {
    type Item = EitherOrBoth<I::Item, J::Item>;
    fn next(&mut self) -> Option<Self::Item> {
        match (self.0.next(), self.1.next()) {
            (Some(left), Some(right)) => Some(EitherOrBoth::Both(left, right)),
            (Some(left), None) => Some(EitherOrBoth::Left(left)),
            (None, right) => right.map(EitherOrBoth::Right),
        }
    }
}
//: MergeBy

pub struct MergeBy<I: Iterator, J: Iterator, F>(Peekable<I>, Peekable<J>, F);
impl<T, I: Iterator<Item = T>, J: Iterator<Item = T>, F> Iterator for MergeBy<I, J, F>
where
    F: FnMut(&T, &T) -> bool,
{
    type Item = T;
    fn next(&mut self) -> Option<T> {
        match (self.0.peek(), self.1.peek()) {
            (Some(left), Some(right)) if !(self.2)(left, right) => self.1.next(),
            (Some(_), _) => self.0.next(),
            (None, _) => self.1.next(),
        }
    }
}
//: Heap

/// The same steps as the real crate's heaps, since they decide the order of equal items.
struct Heap;
impl Heap {
    fn of<T>(mut items: Vec<T>, above: &mut impl FnMut(&T, &T) -> bool) -> Vec<T> {
        for node in (0..items.len()).rev() {
            Heap::sink(&mut items, node, above);
        }
        items
    }
    fn sink<T>(items: &mut [T], node: usize, above: &mut impl FnMut(&T, &T) -> bool) {
        let children = 2 * node + 1..items.len().min(2 * node + 3);
        let top = children.fold(node, |a, b| if above(&items[b], &items[a]) { b } else { a });
        if top != node {
            items.swap(node, top);
            Heap::sink(items, top, above);
        }
    }
}
//: KMerge

/// Each list's head and the rest of it, as a heap with the least head first.
#[derive(Clone)]
pub struct KMerge<I: Iterator>(Vec<(I::Item, I)>);
impl<T: PartialOrd, I: Iterator<Item = T>> Iterator for KMerge<I> {
    type Item = T;
    fn next(&mut self) -> Option<T> {
        let least = match self.0.first_mut()?.1.next() {
            Some(head) => ::std::mem::replace(&mut self.0[0].0, head),
            None => self.0.swap_remove(0).0,
        };
        Heap::sink(&mut self.0, 0, &mut |a, b| a.0 < b.0);
        Some(least)
    }
}
