//! What a program reaches in a library. The tests in `tests/` compile and run pastes.

use super::kept::Kept;
use super::tree::{Extern, ItemKind, PROGRAM, ParsedCrate, Tree};
use crate::syntax::tokens::{self, Token};
use itertools::Itertools;

/// The first words of each item that is kept, apart from modules and imports.
fn kept(library: &str, program: &str) -> Vec<String> {
    let read = |text| ParsedCrate {
        features: vec!["on".into()],
        tokens: tokens::of(text).unwrap(),
        ..ParsedCrate::default()
    };
    let mut crates = vec![read(program), read(library)];
    crates[PROGRAM].externs = [("lib".into(), Extern::Library(1))].into();
    let reached = Kept::from_the_program(Tree::of(crates));
    let tree = &reached.names.tree;
    let mut kept = Vec::new();
    for &id in reached.items.iter().sorted() {
        let item = &tree.items[id];
        if tree.owner_of(id) != PROGRAM
            && !matches!(item.kind, ItemKind::Module(_) | ItemKind::Import)
        {
            let words = item
                .tokens
                .iter()
                .filter(|it| it.is_word && it.text != "pub");
            kept.push(words.take(4).map(Token::name).join(" "));
        }
    }
    kept
}

#[test]
fn a_name_is_followed_through_imports_and_globs() {
    let library = "
        pub use self::middle::*;
        mod middle { pub use crate::deep::{found as renamed, idle}; pub use super::*; }
        mod deep { pub fn found() { helper() } fn helper() {} pub fn idle() {} }
        pub mod elsewhere { pub fn helper(_: u8) {} }";
    let kept = kept(library, "use lib::*; fn main() { renamed() }");
    assert_eq!(kept, ["fn found", "fn helper"]);
}

#[test]
fn a_trait_in_scope_is_kept_for_its_methods() {
    let library = "
        pub mod prelude { pub use crate::{Called as _, Idle}; }
        pub trait Called { fn call(&self) {} }
        pub trait Idle { fn idle(&self) {} }
        pub trait OutOfScope { fn call(&self) {} }
        impl Called for u8 {} impl Idle for u8 {} impl OutOfScope for u8 {}";
    let kept = kept(library, "use lib::prelude::*; fn main() { 1.call() }");
    assert_eq!(kept, ["trait Called", "impl Called for u8"]);
}

#[test]
fn an_impl_stays_if_all_of_its_head_stays() {
    let library = "
        pub struct Used<T>(T); pub struct Idle<T>(T); pub trait Bound { type Part; }
        mod far {
            use crate::*;
            impl<T: Bound> Used<T> {}
            impl<T> Drop for Idle<T> {}
            impl<T> From<Idle<T>> for Used<T> {}
            impl<T: Bound> From<Idle<T>> for Vec<<T as Bound>::Part> {}
            fn holder() { impl Clone for Used<u8> {} }
            fn other(_: impl Fn(Used<u8>)) {}
        }";
    let kept = kept(library, "fn main() { lib::Used(1); }");
    assert_eq!(
        kept,
        [
            "struct Used T",
            "trait Bound",
            "impl T Bound Used",
            "fn holder"
        ]
    );
}

#[test]
fn a_macro_that_defines_a_type_stays_only_with_that_type() {
    let library = "
        pub struct Used;
        macro_rules! wrap { ($name:ident, $inner:ty) => { pub struct $name($inner); impl $name {} } }
        wrap!(Wrapper, Used);";
    assert_eq!(kept(library, "use lib::Used;"), ["struct Used"]);
    let all = ["struct Used", "macro_rules wrap", "wrap"];
    assert_eq!(kept(library, "use lib::Wrapper;"), all);
}

#[test]
fn code_that_is_turned_off_needs_nothing() {
    let library = r#"
        pub fn run() {
            #[cfg(feature = "on")] let _ = with_feature();
            #[cfg(not(feature = "on"))] { without_feature(); }
            #[cfg(test)] fn inner() { in_a_test() }
        }
        fn with_feature() {} fn without_feature() {} fn in_a_test() {}"#;
    assert_eq!(
        kept(library, "use lib::run;"),
        ["fn run", "fn with_feature"]
    );
}

#[test]
fn the_allocator_stays_although_nothing_names_it() {
    let library = "pub fn run() {} mod far { #[global_allocator] static HEAP: () = (); }";
    assert_eq!(kept(library, "use lib::run;"), ["fn run", "static HEAP"]);
}
