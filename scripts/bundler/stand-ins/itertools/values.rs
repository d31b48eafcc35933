//: Arranged

struct Arranged;
impl Arranged {
    fn by<I: Iterator>(
        items: I,
        arrange: impl FnOnce(&mut Vec<I::Item>),
    ) -> vec::IntoIter<I::Item> {
        let mut items = items.collect();
        arrange(&mut items);
        items.into_iter()
    }
}
//: Format

pub struct Format<'a, I>(Cell<Option<I>>, &'a str);
macro_rules! formats {
    ($($style:ident)*) => {$(
        impl<T: fmt::$style, I: Iterator<Item = T>> fmt::$style for Format<'_, I> {
            fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
                let mut items = self.0.take().expect("`format` can be shown only once");
                items.next().map_or(Ok(()), |first| fmt::$style::fmt(&first, formatter))?;
                items.try_for_each(|item| {
                    formatter.write_str(self.1)?;
                    fmt::$style::fmt(&item, formatter)
                })
            }
        }
    )*};
}
formats!(Display Debug Binary Octal LowerHex UpperHex LowerExp UpperExp);
//: FormatWith

pub struct FormatWith<'a, I, F>(Cell<Option<(I, F)>>, &'a str);
impl<I: Iterator, F> fmt::Display for FormatWith<'_, I, F>
where
    F: FnMut(I::Item, &mut dyn FnMut(&dyn fmt::Display) -> fmt::Result) -> fmt::Result,
{
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let (items, mut show) = self.0.take().expect("`format_with` can be shown only once");
        items.enumerate().try_for_each(|(index, item)| {
            formatter.write_str(if index == 0 { "" } else { self.1 })?;
            show(item, &mut |shown| shown.fmt(formatter))
        })
    }
}
//: MinMaxResult

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MinMaxResult<T> {
    NoElements,
    OneElement(T),
    MinMax(T, T),
}
impl<T> MinMaxResult<T> {
    pub fn into_option(self) -> Option<(T, T)>
    where
        T: Clone,
    {
        match self {
            Self::NoElements => None,
            Self::OneElement(only) => Some((only.clone(), only)),
            Self::MinMax(least, most) => Some((least, most)),
        }
    }
    /// Takes two items at a time. On a tie, the first item is the least and the last is the
    /// greatest.
    fn of(mut items: impl Iterator<Item = T>, mut less: impl FnMut(&T, &T) -> bool) -> Self {
        let mut found = Self::NoElements;
        while let Some(first) = items.next() {
            let next = match items.next() {
                Some(second) if less(&second, &first) => Self::MinMax(second, first),
                Some(second) => Self::MinMax(first, second),
                None => Self::OneElement(first),
            };
            found = match (found, next) {
                (Self::MinMax(least, most), Self::MinMax(low, high)) => Self::MinMax(
                    if less(&low, &least) { low } else { least },
                    if less(&high, &most) { most } else { high },
                ),
                (Self::MinMax(least, most), Self::OneElement(last)) if less(&last, &least) => {
                    Self::MinMax(last, most)
                }
                (Self::MinMax(least, most), Self::OneElement(last)) if !less(&last, &most) => {
                    Self::MinMax(least, last)
                }
                (Self::NoElements, only) | (only, _) => only,
            };
        }
        found
    }
    fn mapped<U>(self, change: impl Fn(T) -> U) -> MinMaxResult<U> {
        match self {
            Self::NoElements => MinMaxResult::NoElements,
            Self::OneElement(only) => MinMaxResult::OneElement(change(only)),
            Self::MinMax(least, most) => MinMaxResult::MinMax(change(least), change(most)),
        }
    }
}
//: FoldWhile

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FoldWhile<T> {
    Continue(T),
    Done(T),
}
impl<T> FoldWhile<T> {
    pub fn into_inner(self) -> T {
        let (Self::Continue(value) | Self::Done(value)) = self;
        value
    }
    pub fn is_done(&self) -> bool {
        ::std::matches!(self, Self::Done(_))
    }
}
//: ExactlyOneError

/// It gives back all the items.
pub struct ExactlyOneError<I: Iterator>(VecDeque<I::Item>, I);
impl<I: Iterator> Iterator for ExactlyOneError<I> {
    type Item = I::Item;
    fn next(&mut self) -> Option<I::Item> {
        self.0.pop_front().or_else(|| self.1.next())
    }
}
impl<I: Iterator> fmt::Debug for ExactlyOneError<I> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(if self.0.is_empty() {
            "no item"
        } else {
            "more than one item"
        })
    }
}
//: Position

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Position {
    First,
    Middle,
    Last,
    Only,
}
//: Either

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Either<L, R> {
    Left(L),
    Right(R),
}
impl<L: Iterator, R: Iterator<Item = L::Item>> Iterator for Either<L, R> {
    type Item = L::Item;
    fn next(&mut self) -> Option<L::Item> {
        match self {
            Self::Left(items) => items.next(),
            Self::Right(items) => items.next(),
        }
    }
}
//: EitherOrBoth

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum EitherOrBoth<A, B = A> {
    Both(A, B),
    Left(A),
    Right(B),
}
impl<A, B> EitherOrBoth<A, B> {
    pub fn left_and_right(self) -> (Option<A>, Option<B>) {
        match self {
            Self::Both(left, right) => (Some(left), Some(right)),
            Self::Left(left) => (Some(left), None),
            Self::Right(right) => (None, Some(right)),
        }
    }
    pub fn left(self) -> Option<A> {
        self.left_and_right().0
    }
    pub fn right(self) -> Option<B> {
        self.left_and_right().1
    }
    pub fn both(self) -> Option<(A, B)> {
        let (left, right) = self.left_and_right();
        left.zip(right)
    }
    pub fn or(self, left: A, right: B) -> (A, B) {
        let found = self.left_and_right();
        (found.0.unwrap_or(left), found.1.unwrap_or(right))
    }
    pub fn or_default(self) -> (A, B)
    where
        A: Default,
        B: Default,
    {
        self.or(A::default(), B::default())
    }
}
