//! When and how a paste gets a stand-in. The runner's tests compare them with the real crates.

use crate::project::Project;
use bundler::{Edition, JudgeSetup, StandardCrate, Supply};

fn text_of(program: &str) -> String {
    Project::new(program).paste(Edition::Of2021).unwrap().text
}

#[test]
fn a_program_that_needs_no_stand_in_is_pasted_as_it_is() {
    for program in [
        "// proconio\nfn main() { println!(\"itertools\"); }",
        "fn main() {} #[cfg(test)] mod tests { use itertools::Itertools; }",
        "fn main() { #[cfg(test)] itertools::assert_equal([1], [1]); }",
        "#[cfg(feature = \"local\")] use proconio::input; fn main() {}",
        "mod proconio { pub fn read() {} } fn main() { proconio::read() }",
        "extern crate self as me; extern crate std as s; mod a { use {me::b, s::mem}; } // proconio",
        "fn main() { proconio::input!(n: u8]; }",
    ] {
        assert_eq!(text_of(program), program);
    }
}

#[test]
fn a_paste_has_only_the_parts_that_the_program_names() {
    let program = "use itertools::Itertools;
        fn main() { proconio::input!(n: u8); println!(\"{}\", (0..n).join(\"\")); }
        #[test] fn all() { (0..2).permutations(2); }";
    let text = text_of(program);
    let stand_ins = text.strip_prefix(program).unwrap();
    assert!(stand_ins.contains("fn join"));
    for unused in ["Permutations", "LineSource", "fastout", "Usize1"] {
        assert!(!stand_ins.contains(unused), "{unused}");
    }
    let judge = JudgeSetup {
        editions: vec![Edition::Of2024],
        standard_crates: vec![StandardCrate::Itertools],
    };
    let paste = Project::new(program).paste_for(&judge).unwrap();
    assert!(paste.text.contains("mod proconio") && !paste.text.contains("mod itertools"));
    assert_eq!(paste.needs.standard_crates, [StandardCrate::Itertools]);
}

#[test]
fn a_paste_can_be_pasted_again() {
    let once = text_of(
        "mod read { pub fn one() -> u8 { proconio::read_value!(u8) } }
        #[proconio::fastout] fn main() { println!(\"{}\", read::one()); }",
    );
    assert_eq!(text_of(&once), once);
}

#[test]
fn each_way_to_name_a_standard_crate_finds_the_stand_in() {
    let program = r#"
        #[macro_use] extern crate proconio as reader;
        use itertools::{self, Itertools};
        #[macro_export] macro_rules! joined { ($list:expr) => { itertools::join($list, "+") } }
        mod global { pub fn read() -> u8 { ::proconio::input! { n: u8 } n } }
        mod by_macro { pub fn text() -> String { crate::joined!([1, 2].iter()) } }
        mod by_alias { pub use reader::marker::Usize1; }
        fn main() {
            mod in_a_function { pub use itertools::sorted; }
            let first = global::read();
            input! { second: by_alias::Usize1 }
            let sorted = in_a_function::sorted(vec![second, 0]).join("<");
            print!("{} {} {}", first, sorted, by_macro::text());
        }"#;
    for edition in [Edition::Of2015, Edition::Of2024] {
        let printed = Project::new(program).run_pasted(edition);
        assert_eq!(printed.unwrap_or_else(|why| panic!("{why}")), "3 0<3 1+2");
    }
}

#[test]
fn a_stand_in_that_a_library_offers_is_pasted_only_if_it_is_used() {
    let library = "#[macro_use] extern crate itertools;
        pub mod prelude { pub use itertools::*; pub use itertools::Itertools; }
        pub fn pairs() -> usize { iproduct!(0..2, 0..3).count() }";
    for (expression, printed, is_pasted) in [
        ("(0..3).count()", "3", false),
        ("(0..3).rev().sorted().join(\"\")", "012", true),
        ("izip!(0..2, 0..3).count()", "2", true),
        ("lib::pairs()", "6", true),
    ] {
        let program =
            format!(r#"use lib::prelude::*; fn main() {{ print!("{{}}", {expression}) }}"#);
        let mut project = Project::new(&program);
        project.add_package("itertools", Supply::Standard(StandardCrate::Itertools));
        project.add_library("lib", Edition::Of2021, library);
        let paste = project.paste(Edition::Of2021).unwrap();
        assert_eq!(
            paste.text.contains("mod itertools"),
            is_pasted,
            "{expression}"
        );
        let output = project.run_pasted(Edition::Of2021);
        assert_eq!(output.unwrap_or_else(|why| panic!("{why}")), printed);
    }
}

#[test]
fn the_programs_macros_do_not_reach_into_a_stand_in() {
    let program = r#"use itertools::Itertools;
        macro_rules! panic { ($($t:tt)*) => { 0 } }
        macro_rules! assert { ($ok:expr) => { 0 } }
        macro_rules! println { () => { 0 } }
        fn read() { proconio::input!(n: u8); }
        #[proconio::fastout]
        fn main() { println!("{}", (0..4).chunks(2).into_iter().count()) }"#;
    for edition in [Edition::Of2021, Edition::Of2024] {
        assert_eq!(Project::new(program).run_pasted(edition).unwrap(), "2\n");
    }
}
