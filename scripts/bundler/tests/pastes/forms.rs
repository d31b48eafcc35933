//! Forms that people write in libraries.

use crate::project::Project;
use bundler::{Edition, Supply};

#[test]
fn what_cfg_turns_off_goes_and_what_follows_it_stays() {
    let library = r#"
        pub struct Pair(#[cfg(test)] pub fn(u8), pub u8);
        struct Point { x: u8 }
        fn never_pasted() -> bool { true }
        pub fn count(list: &[u8]) -> u8 {
            let mut total = 0;
            #[cfg(feature = "off")] unsafe { never_pasted(); }
            *&mut total += 1;
            #[cfg(test)] if never_pasted() { total = 0 } else if true { total = 9 } else { }
            (total) += 1;
            #[cfg(test)] for _ in list { never_pasted(); }
            #[cfg(test)] while never_pasted() {}
            #[cfg(test)] match never_pasted() { _ => {} }
            #[cfg(false)] never_pasted();
            #[cfg(test)] if let Point { x } = (Point { x: 1 }) { total += x }
            #[cfg(test)] match unsafe { list.get_unchecked(0) } { _ => total = 0 }
            #[cfg(feature = "on")] unsafe { total += *list.get_unchecked(0) }
            total + match total { #[cfg(test)] 9 => { 0 } _ => Pair(10).0 }
        }"#;
    let project = Project::with_library(library, r#"fn main() { print!("{}", lib::count(&[7])) }"#);
    project.assert_prints("19");
    let paste = project.paste(Edition::Of2021).unwrap();
    assert!(!paste.text.contains("never_pasted"), "{}", paste.text);
}

#[test]
fn a_call_means_the_macro_above_it() {
    let library = r#"
        pub mod out {
            macro_rules! through { () => { print!("through ") } }
            pub fn above() { print!("std "); through!() }
            pub mod inner { use super::*; pub fn above() { print!("inner ") } }
            macro_rules! print { ($text:expr) => { ::std::print!("private ") } }
            pub fn between() { print!("") }
            #[macro_export]
            macro_rules! print { ($text:expr) => { ::std::print!("exported ") } }
            pub fn below() { print!("") }
            pub fn local() {
                macro_rules! print { () => { ::std::print!("local") } }
                print!()
            }
        }"#;
    let program = "use lib::out::*;
        fn main() { above(); inner::above(); between(); below(); lib::print!(0); local() }";
    Project::with_library(library, program)
        .assert_prints("std through inner private exported exported local");
}

#[test]
fn a_call_in_a_macro_means_what_it_means_where_that_macro_is_called() {
    let library = r#"
        #[macro_export] macro_rules! say { ($word:expr) => { print!("{} ", $word) } }
        pub fn first() { say!("std") }
        pub mod loud {
            macro_rules! print { ($format:expr, $word:expr) => { ::std::print!("{}! ", $word) } }
            pub fn second() { say!("private") }
        }"#;
    let program = r#"
        macro_rules! print { ($format:expr, $word:expr) => { ::std::print!("[{}]", $word) } }
        fn main() { lib::first(); lib::loud::second(); lib::say!("own") }"#;
    Project::with_library(library, program).assert_prints("std private! [own]");
}

#[test]
fn a_macro_that_a_macro_defines_reaches_the_modules_below() {
    let library = "
        macro_rules! constant { ($name:ident) => { macro_rules! $name { () => { helper!() } } } }
        constant!(five);
        macro_rules! helper { () => { crate::five() } }
        fn five() -> u8 { 5 }
        pub mod below { pub fn get() -> u8 { five!() } }";
    let program = r#"fn main() { print!("{}", lib::below::get()) }"#;
    Project::with_library(library, program).assert_prints("5");
}

#[test]
fn local_inner_macros_are_those_of_the_library() {
    let library = "
        #[macro_export(local_inner_macros)] macro_rules! define { ($f:ident) => { body!($f); } }
        #[macro_export(local_inner_macros)] macro_rules! body { ($f:ident) => { fn $f() -> u8 { one!() } } }
        #[macro_export] macro_rules! one { () => { 1 } }";
    let program = r#"macro_rules! one { () => { 2 } }
        lib::define!(get);
        fn main() { print!("{} {}", get(), one!()) }"#;
    Project::with_library(library, program).assert_prints("1 2");
}

#[test]
fn what_a_macro_makes_for_its_crate_stays_hidden_from_the_program() {
    let library = "
        macro_rules! list { ($name:ident) => {
            pub struct $name(pub Vec<u8>);
            impl $name { pub(crate) fn len(&self) -> usize { 99 } }
            impl std::ops::Deref for $name { type Target = [u8]; fn deref(&self) -> &[u8] { &self.0 } }
        } }
        list!(Stack);";
    let program = r#"fn main() { print!("{}", lib::Stack(vec![0]).len()) }"#;
    Project::with_library(library, program).assert_prints("1");
}

#[test]
fn an_impl_stays_for_a_type_that_a_macro_defines_and_an_import_renames() {
    let library = r#"
        macro_rules! unit { ($name:ident) => { pub struct $name; } }
        unit!(Guard);
        mod names { pub use crate::Guard as First; }
        mod far {
            use crate::names::First as Second;
            impl Drop for Second { fn drop(&mut self) { print!("dropped") } }
        }"#;
    Project::with_library(library, "fn main() { let _guard = lib::Guard; }")
        .assert_prints("dropped");
}

#[test]
fn a_library_keeps_the_lints_that_its_manifest_allows() {
    let program = r#"fn main() { print!("{}", lib::ALL) }"#;
    let mut project = Project::with_library("pub const ALL: i8 = 0xFF;", program);
    assert!(project.run_pasted(Edition::Of2021).is_err());
    if let Supply::Pasted(library) = &mut project.graph.packages[0].supply {
        library.allowed_lints = vec!["overflowing_literals".into(), "not)] a name".into()];
    }
    assert_eq!(project.run_pasted(Edition::Of2021).unwrap(), "-1");
}

#[test]
fn an_absent_crate_is_needed_only_if_kept_code_names_it() {
    let library = "pub mod prelude {
        pub use rare::{Trait, *};
        pub fn two() -> u8 { 2 }
        pub fn roll() -> u8 { rare::roll() }
    }";
    let project = |call: &str| {
        let program = format!(r#"use lib::prelude::*; fn main() {{ print!("{{}}", {call}) }}"#);
        let mut project = Project::new(&program);
        project.add_package("rare", Supply::Absent);
        project.add_library("lib", Edition::Of2021, library);
        project
    };
    assert_eq!(project("two()").run_pasted(Edition::Of2024).unwrap(), "2");
    for (call, user) in [("roll()", Some(1)), ("rare::roll()", None)] {
        let absent = project(call).paste(Edition::Of2024).unwrap().needs.absent;
        let absent = Vec::from_iter(absent.iter().map(|it| (it.package, it.user)));
        assert_eq!(absent, [(0, user)]);
    }
}

#[test]
fn a_crate_of_the_judge_is_called_by_its_own_name() {
    let mut project = Project::new("fn main() { random::random::<u8>(); }");
    project.add_package("rand", Supply::OnTheJudge);
    project.graph.dependencies[0].name = "random".into();
    let paste = project.paste(Edition::Of2024).unwrap();
    assert_eq!(paste.needs.on_the_judge, [0]);
    assert!(paste.text.ends_with("use rand as random;\n"));
}

#[test]
fn a_global_path_may_follow_a_sign_with_no_space() {
    let library = "pub trait Mark {} impl Mark for u8 {} pub fn two() -> u8 { 2 }";
    let program = r#"fn same<T: Copy+::lib::Mark>(value: T) -> T { value }
        fn main() { print!("{}", same((1+::lib::two())*::lib::two())) }"#;
    Project::with_library(library, program).assert_prints("6");
}

#[test]
fn a_variable_does_not_need_the_absent_item_of_its_name() {
    let program = r#"use lib::*; fn main() { let gcd = one(); print!("{gcd}") }"#;
    let mut project = Project::new(program);
    project.add_package("far", Supply::Absent);
    project.add_library(
        "lib",
        Edition::Of2021,
        "pub use far::gcd; pub fn one() -> u8 { 1 }",
    );
    assert_eq!(project.run_pasted(Edition::Of2021).unwrap(), "1");
}
