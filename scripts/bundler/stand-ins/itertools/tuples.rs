//: HomogeneousTuple

pub trait HomogeneousTuple: Sized {
    type Item;
    const SIZE: usize;
    fn from_items(items: &mut impl Iterator<Item = Self::Item>) -> Option<Self>;
    /// Drops the first item, and adds a last one.
    fn shifted(self, last: Self::Item) -> Self;
}
macro_rules! homogeneous_tuples {
    (@type $name:ident) => { T };
    () => {};
    ($first:ident $($rest:ident)*) => {
        impl<T> HomogeneousTuple for (T, $(homogeneous_tuples!(@type $rest),)*) {
            type Item = T;
            const SIZE: usize = [::std::stringify!($first), $(::std::stringify!($rest)),*].len();
            #[inline]
            fn from_items(items: &mut impl Iterator<Item = T>) -> Option<Self> {
                let $first = items.next()?;
                $(let $rest = items.next()?;)*
                Some(($first, $($rest,)*))
            }
            #[inline]
            fn shifted(self, last: T) -> Self {
                let (_, $($rest,)*) = self;
                ($($rest,)* last,)
            }
        }
        homogeneous_tuples!($($rest)*);
    };
}
homogeneous_tuples!(a b c d e f g h i j k l);
//: Tuples

#[derive(Clone)]
pub struct Tuples<I, T>(Fuse<I>, PhantomData<T>);
impl<T: HomogeneousTuple, I: Iterator<Item = T::Item>> Iterator for Tuples<I, T> {
    type Item = T;
    fn next(&mut self) -> Option<T> {
        T::from_items(&mut self.0)
    }
    fn size_hint(&self) -> (usize, Option<usize>) {
        let (least, most) = self.0.size_hint();
        (least / T::SIZE, most.map(|most| most / T::SIZE))
    }
}
impl<T, I> ExactSizeIterator for Tuples<I, T>
where
    T: HomogeneousTuple,
    I: ExactSizeIterator<Item = T::Item>,
{
}
//: TupleWindows

#[derive(Clone)]
pub struct TupleWindows<I, T>(I, Option<T>);
impl<T: HomogeneousTuple + Clone, I: Iterator<Item = T::Item>> Iterator for TupleWindows<I, T> {
    type Item = T;
    #[inline]
    fn next(&mut self) -> Option<T> {
        self.1 = match self.1.take() {
            Some(window) => self.0.next().map(|item| window.shifted(item)),
            None => T::from_items(&mut self.0),
        };
        self.1.clone()
    }
    fn size_hint(&self) -> (usize, Option<usize>) {
        let (least, most) = self.0.size_hint();
        let lacking = if self.1.is_some() { 0 } else { T::SIZE - 1 };
        (
            least.saturating_sub(lacking),
            most.map(|most| most.saturating_sub(lacking)),
        )
    }
}
impl<T: HomogeneousTuple + Clone, I: ExactSizeIterator<Item = T::Item>> ExactSizeIterator
    for TupleWindows<I, T>
{
}
//: MultiUnzip

pub trait MultiUnzip<C>: Iterator {
    fn unzipped(self) -> C;
}
macro_rules! multi_unzip {
    ($($item:ident $collection:ident $index:tt)*) => {
        impl<I, $($item, $collection),*> MultiUnzip<($($collection,)*)> for I
        where
            I: Iterator<Item = ($($item,)*)>,
            $($collection: Default + Extend<$item>,)*
        {
            fn unzipped(self) -> ($($collection,)*) {
                let mut all = ($($collection::default(),)*);
                self.for_each(|items| { $(all.$index.extend(Some(items.$index));)* });
                all
            }
        }
    };
}
multi_unzip!(A Va 0 B Vb 1);
multi_unzip!(A Va 0 B Vb 1 C Vc 2);
multi_unzip!(A Va 0 B Vb 1 C Vc 2 D Vd 3);
multi_unzip!(A Va 0 B Vb 1 C Vc 2 D Vd 3 E Ve 4);
multi_unzip!(A Va 0 B Vb 1 C Vc 2 D Vd 3 E Ve 4 F Vf 5);
//: multizip

pub trait Zippable {
    type Zipped: Iterator;
    fn zipped(self) -> Self::Zipped;
}
macro_rules! zippable {
    ($zip:ty, $nested:pat, $first:ident $a:ident $(, $list:ident $b:ident)*) => {
        impl<$first: IntoIterator, $($list: IntoIterator),*> Zippable for ($first, $($list,)*) {
            type Zipped = iter::Map<
                $zip,
                fn(<$zip as Iterator>::Item) -> ($first::Item, $($list::Item,)*),
            >;
            fn zipped(self) -> Self::Zipped {
                let ($a, $($b,)*) = self;
                $a.into_iter()$(.zip($b))*.map(|$nested| ($a, $($b,)*))
            }
        }
    };
}
type Zip2<A, B> = iter::Zip<<A as IntoIterator>::IntoIter, <B as IntoIterator>::IntoIter>;
zippable!(Zip2<A, B>, (a, b), A a, B b);
zippable!(Zip2<Zip2<A, B>, C>, ((a, b), c), A a, B b, C c);
zippable!(Zip2<Zip2<Zip2<A, B>, C>, D>, (((a, b), c), d), A a, B b, C c, D d);
zippable!(Zip2<Zip2<Zip2<Zip2<A, B>, C>, D>, E>, ((((a, b), c), d), e), A a, B b, C c, D d, E e);
pub fn multizip<T: Zippable>(lists: T) -> T::Zipped {
    lists.zipped()
}
