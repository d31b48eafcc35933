//: Picks

/// The positions of `k` chosen items. It takes an item from the iterator only when it is needed.
#[derive(Clone)]
struct Picks<I, T> {
    rest: Fuse<I>,
    seen: Vec<T>,
    k: usize,
    positions: Vec<usize>,
    started: bool,
}
impl<T: Clone, I: Iterator<Item = T>> Picks<I, T> {
    fn new(items: I, k: usize) -> Self {
        Picks {
            rest: items.fuse(),
            seen: Vec::new(),
            k,
            positions: Vec::new(),
            started: false,
        }
    }
    #[inline]
    fn has(&mut self, position: usize) -> bool {
        while position >= self.seen.len() {
            match self.rest.next() {
                Some(item) => self.seen.push(item),
                None => return false,
            }
        }
        true
    }
    /// Moves to the next choice in which each position is at least `gap` past the one before.
    #[inline]
    fn advance(&mut self, gap: usize) -> Option<()> {
        match self.positions.last_mut() {
            Some(last) if *last + 1 < self.seen.len() => *last += 1,
            _ => self.carry(gap)?,
        }
        Some(())
    }
    #[inline(never)]
    fn carry(&mut self, gap: usize) -> Option<()> {
        let k = self.k;
        if !::std::mem::replace(&mut self.started, true) {
            (k == 0 || self.has((k - 1) * gap)).then_some(())?;
            self.positions = (0..k).map(|slot| slot * gap).collect();
            return Some(());
        }
        let mut slot = self.positions.len().checked_sub(1)?;
        while !self.has(self.positions[slot] + 1 + (k - 1 - slot) * gap) {
            slot = slot.checked_sub(1)?;
        }
        self.positions[slot] += 1;
        for later in slot + 1..k {
            self.positions[later] = self.positions[later - 1] + gap;
        }
        Some(())
    }
    fn items(&self) -> Vec<T> {
        self.positions
            .iter()
            .map(|&position| self.seen[position].clone())
            .collect()
    }
}
//: Combinations

#[derive(Clone)]
pub struct Combinations<I: Iterator>(Picks<I, I::Item>, usize);
impl<T: Clone, I: Iterator<Item = T>> Iterator for Combinations<I> {
    type Item = Vec<T>;
    fn next(&mut self) -> Option<Vec<T>> {
        self.0.advance(self.1).map(|()| self.0.items())
    }
}
//: TupleCombinations

#[derive(Clone)]
pub struct TupleCombinations<I: Iterator, T>(Picks<I, I::Item>, PhantomData<T>);
impl<A: Clone, T: HomogeneousTuple<Item = A> + Clone, I: Iterator<Item = A>> Iterator
    for TupleCombinations<I, T>
{
    type Item = T;
    #[inline]
    fn next(&mut self) -> Option<T> {
        self.0.advance(1)?;
        let seen = &self.0.seen;
        let positions = self.0.positions.iter();
        T::from_items(&mut positions.map(|&at| seen[at].clone()))
    }
    /// The last item runs over a slice, which the compiler does more with than with `next`.
    fn fold<B, F: FnMut(B, T) -> B>(self, mut so_far: B, mut step: F) -> B {
        let mut picks = self.0;
        picks.seen.extend(&mut picks.rest);
        while picks.advance(1).is_some() {
            let seen = &picks.seen;
            let positions = &mut picks.positions;
            let last = ::std::mem::replace(&mut positions[T::SIZE - 1], seen.len() - 1);
            let padded = iter::once(&last).chain(positions.iter());
            let start = T::from_items(&mut padded.map(|&at| seen[at].clone())).unwrap();
            let tuples = seen[last..]
                .iter()
                .map(|item| start.clone().shifted(item.clone()));
            so_far = tuples.fold(so_far, &mut step);
        }
        so_far
    }
}
//: ArrayCombinations

#[derive(Clone)]
pub struct ArrayCombinations<I: Iterator, const K: usize>(Picks<I, I::Item>);
impl<T: Clone, I: Iterator<Item = T>, const K: usize> Iterator for ArrayCombinations<I, K> {
    type Item = [T; K];
    fn next(&mut self) -> Option<[T; K]> {
        self.0.advance(1)?;
        Some(::std::array::from_fn(|slot| {
            self.0.seen[self.0.positions[slot]].clone()
        }))
    }
}
//: Powerset

#[derive(Clone)]
pub struct Powerset<I: Iterator>(Picks<I, I::Item>);
impl<T: Clone, I: Iterator<Item = T>> Iterator for Powerset<I> {
    type Item = Vec<T>;
    fn next(&mut self) -> Option<Vec<T>> {
        if self.0.advance(1).is_none() {
            self.0.has(self.0.k).then_some(())?;
            self.0.k += 1;
            self.0.started = false;
            self.0.advance(1)?;
        }
        Some(self.0.items())
    }
}
//: Permutations

/// The flags say which positions are in use.
#[derive(Clone)]
pub struct Permutations<I: Iterator>(Picks<I, I::Item>, Vec<bool>);
impl<T: Clone, I: Iterator<Item = T>> Iterator for Permutations<I> {
    type Item = Vec<T>;
    fn next(&mut self) -> Option<Vec<T>> {
        let picks = &mut self.0;
        let used = &mut self.1;
        if !picks.started {
            picks.advance(1)?;
            used.resize(picks.k, true);
            return Some(picks.items());
        }
        // Give up positions from the end, until one can move on to a free one.
        let mut free = loop {
            let last = picks.positions.pop()?;
            used[last] = false;
            let free = (last + 1..used.len())
                .find(|&next| !used[next])
                .unwrap_or(used.len());
            if picks.has(free) {
                used.resize(picks.seen.len(), false);
                break free;
            }
        };
        let mut lowest = 0;
        loop {
            used[free] = true;
            picks.positions.push(free);
            if picks.positions.len() == picks.k {
                return Some(picks.items());
            }
            while used[lowest] {
                lowest += 1;
            }
            free = lowest;
        }
    }
}
//: CartesianProduct

#[derive(Clone)]
pub struct CartesianProduct<I: Iterator, J> {
    lefts: I,
    left: Option<I::Item>,
    rights: J,
    all_right: J,
}
impl<T: Clone, I: Iterator<Item = T>, J: Iterator + Clone> Iterator for CartesianProduct<I, J> {
    type Item = (T, J::Item);
    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        if let Some(left) = &self.left {
            if let Some(right) = self.rights.next() {
                return Some((left.clone(), right));
            }
        }
        self.rights = self.all_right.clone();
        let right = self.rights.next()?;
        self.left = self.lefts.next();
        Some((self.left.clone()?, right))
    }
    /// Nested loops, which the compiler does more with than with `next`.
    fn fold<B, F: FnMut(B, Self::Item) -> B>(self, start: B, mut step: F) -> B {
        let CartesianProduct {
            lefts,
            left,
            rights,
            all_right,
        } = self;
        if all_right.clone().next().is_none() {
            return start;
        }
        let rows = left.map(|left| (left, rights)).into_iter();
        rows.chain(lefts.map(|left| (left, all_right.clone())))
            .fold(start, |so_far, (left, rights)| {
                rights.fold(so_far, |so_far, right| step(so_far, (left.clone(), right)))
            })
    }
}
//: MultiProduct

/// An odometer. Each wheel is what is left of its turn, and a whole turn.
#[derive(Clone)]
pub struct MultiProduct<I: Iterator> {
    wheels: Option<Vec<(I, I)>>,
    shown: Vec<I::Item>,
}
impl<T: Clone, I: Iterator<Item = T> + Clone> Iterator for MultiProduct<I> {
    type Item = Vec<T>;
    fn next(&mut self) -> Option<Vec<T>> {
        let mut wheels = self.wheels.take()?;
        let shown = &mut self.shown;
        while shown.pop().is_some() {
            let wheel = &mut wheels[shown.len()];
            match wheel.0.next() {
                Some(item) => {
                    shown.push(item);
                    break;
                }
                None if shown.is_empty() => return None,
                None => wheel.0 = wheel.1.clone(),
            }
        }
        for wheel in &mut wheels[shown.len()..] {
            shown.push(wheel.0.next()?);
        }
        self.wheels = Some(wheels).filter(|wheels| !wheels.is_empty());
        Some(shown.clone())
    }
}
