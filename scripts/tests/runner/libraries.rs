//! A program that uses path dependencies. `tests/libraries/` holds the libraries and the program.

use crate::sandbox::{Said, Sandbox, repository, wait_until};
use std::{fs, path::Path};

const ALGO: &str = "[package]\nname = 'my-algo'\nedition = '2021'\nlicense = 'MIT'\n\
    [lib]\nname = 'algo'\n[features]\ndefault = ['slow']\nslow = []\nfast = []\n\
    [dependencies]\nsmall = { package = 'tiny', path = '../tiny' }\nold.path = '../old'\n\
    fastrand = '2'\nitertools = '0.14'\n";
const DEPENDENCIES: &str = "[dependencies]\nold.path = '../../old'\n\
    my-algo = { path = '../../algo', default-features = false, features = ['fast'] }";

fn copy_folder(sandbox: &Sandbox, from: &Path, to: &str) {
    for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
        let to = format!("{to}{}", entry.file_name().display());
        if entry.path().is_dir() {
            copy_folder(sandbox, &entry.path(), &format!("{to}/"));
        } else {
            sandbox.write(&to, fs::read(entry.path()).unwrap());
        }
    }
}

pub fn write_manifest(sandbox: &Sandbox, name: &str, edition: &str, rest: &str) {
    let version = sandbox.version();
    let manifest = format!("[package]\nname = '{name}'\n{version}\nedition = '{edition}'\n{rest}");
    sandbox.write(&format!("{name}/Cargo.toml"), manifest);
}

fn with_libraries(judge: &str, main_body: &str) -> Sandbox {
    let sandbox = Sandbox::planted(judge, main_body);
    copy_folder(&sandbox, &repository().join("scripts/tests/libraries"), "");
    sandbox.write("algo/Cargo.toml", ALGO);
    write_manifest(&sandbox, "old", "2015", "");
    write_manifest(&sandbox, "tiny", "2018", "");
    sandbox.state(&format!("{judge}-planted"), DEPENDENCIES);
    sandbox
}

/// A Codeforces problem with one library, `mine`.
pub fn with_one_library(library: &str, main_body: &str) -> Sandbox {
    let sandbox = Sandbox::planted("codeforces", main_body);
    write_manifest(&sandbox, "mine", "2021", "");
    sandbox.write("mine/src/lib.rs", library);
    let dependency = "[dependencies]\nmine.path = '../../mine'";
    sandbox.state("codeforces-planted", dependency);
    sandbox
}

#[test]
#[cfg_attr(not(unix), ignore = "needs Linux or macOS")]
fn the_paste_prints_what_cargos_build_prints() {
    let sandbox = with_libraries("codeforces", "");
    let program = sandbox.read("program.rs");
    sandbox.write("crates/codeforces-planted/src/main.rs", &program);
    // This problem's features must not leak into the paste of the other.
    sandbox.plant("codeforces-other", "fn main() {}");
    let with_defaults = "[dependencies]\nmy-algo.path = '../../algo'";
    sandbox.state("codeforces-other", with_defaults);
    let by_cargo = ["run", "--quiet", "--package", "codeforces-planted"];
    let expected = Said::by(sandbox.program("cargo").args(by_cargo)).succeeded();
    assert!(expected.stdout.lines().count() > 20);

    let said = sandbox
        .run("bundle planted")
        .succeeded()
        .without("warning:");
    let said = said.with("\n// From my-algo. Licence: MIT\n");
    let paste = said.without("never_pasted").without("fastrand").stdout;
    let main_line = |text: &str| text.lines().position(|line| line == "fn main() {");
    assert_eq!(main_line(&paste), main_line(&program));
    sandbox.write("pasted.rs", paste);
    let script = "rustc --edition 2024 -Dwarnings pasted.rs && ./pasted";
    let pasted = Said::by(sandbox.program("sh").args(["-c", script])).succeeded();
    assert_eq!(pasted.stdout, expected.stdout);
}

#[test]
fn a_library_works_in_edition_2015_and_with_the_real_itertools() {
    let body = "inner::check(); }
        mod inner { use algo::text::joined; pub fn check() {
        assert_eq!(joined(&[1, 2]), \"1-2\"); assert_eq!(algo::twice!(2), 4); println!(\"ok\"); }";
    for judge in ["prologin", "atcoder"] {
        let said = with_libraries(judge, body).run("test planted");
        said.succeeded().without("warning");
    }
}

#[test]
fn an_error_and_a_panic_name_the_librarys_file_and_line() {
    let library = "//! Mine.\n\npub fn at(index: usize) -> u8 {\n    // A comment.\n    [1][index]\n}\n\
        pub struct Unused;";
    let sandbox = with_one_library(library, "mine::at(1);");
    let test = || sandbox.run("test planted").failed();
    test().with("RE ").with("panicked at mine/src/lib.rs:5:\n");
    // Rustc's help must know what the paste has left out.
    let main = "crates/codeforces-planted/src/main.rs";
    sandbox.edit(main, "mine::at(1);", "mine::at(1); let _ = mine::Unusde;");
    test().with("main.rs:2").with("a similar name exists");
    sandbox.edit(main, " let _ = mine::Unusde;", "");
    sandbox.edit("mine/src/lib.rs", "[1]", "[true]");
    let said = test().with("CE ").with("--> mine/src/lib.rs:5\n");
    said.without("ours");
    sandbox.edit("mine/src/lib.rs", "pub fn at", "use std::cmp pub fn at");
    test().with("expected").with("--> mine/src/lib.rs:3:");
    sandbox.edit("mine/src/lib.rs", "[true]", "([1]");
    test().with("has no partner").with("mine/src/lib.rs:6");
}

#[test]
fn what_cannot_be_pasted_is_refused_by_name_if_it_is_needed() {
    let library = "pub fn plain() {}
        pub fn random() -> u8 { fastrand::u8(..) }
        #[derive(derived::Nothing)] pub struct Derived;
        pub fn built() { scripted::run() }
        pub fn name() -> &'static str { env!(\"CARGO_PKG_NAME\") }";
    let sandbox = with_one_library(library, "mine::plain();");
    let dependencies = "[dependencies]\nfastrand = '2'\nderived.path = '../derived'\n\
        scripted.path = '../scripted'";
    write_manifest(&sandbox, "mine", "2021", dependencies);
    write_manifest(&sandbox, "derived", "2021", "[lib]\nproc-macro = true");
    let derive = "use proc_macro::TokenStream;\n#[proc_macro_derive(Nothing)]\n\
        pub fn nothing(_: TokenStream) -> TokenStream { TokenStream::new() }";
    sandbox.write("derived/src/lib.rs", derive);
    write_manifest(&sandbox, "scripted", "2021", "");
    sandbox.write("scripted/src/lib.rs", "pub fn run() {}");
    sandbox.run("bundle planted").succeeded();
    sandbox.write("scripted/build.rs", "fn main() {}");
    sandbox.run("bundle planted").succeeded();
    for (call, cause) in [
        ("random()", "the crate `fastrand`, which Codeforces"),
        ("Derived", "the procedural macro `derived`"),
        ("built()", "`scripted` has a build script"),
        ("name()", "`env!` at mine/src/lib.rs:5"),
    ] {
        sandbox.write("mine.rs", format!("fn main() {{ mine::{call}; }}"));
        let said = sandbox.run("bundle planted mine.rs").failed().with(cause);
        assert_eq!(said.stdout, "");
    }
}

#[test]
fn a_paste_that_lacks_an_item_is_our_fault() {
    // Only to expand the macro would show that this path leads into `far`.
    let library = "pub mod near { pub mod far { pub struct Item; } }
        macro_rules! join { ($($name:ident)*) => { $($name)::* } }
        pub fn make() { let _ = join!(crate near far Item); }";
    let sandbox = with_one_library(library, "mine::make();");
    let said = sandbox.run("test planted").failed();
    said.with("FAIL ").with("the fault is ours").with("`near`");
}

#[test]
fn a_paste_that_is_too_long_has_its_size_and_its_largest_files() {
    let library = "pub mod large; pub mod unused; pub const SMALL: u8 = 1;";
    let sandbox = with_one_library(library, "dbg!(mine::large::TEXT, mine::SMALL);");
    let text = format!("pub const TEXT: &str = \"{}\";\n", "x".repeat(90_000));
    sandbox.write("mine/src/large.rs", &text);
    sandbox.write("mine/src/unused.rs", &text);
    let said = sandbox.run("bundle planted").failed();
    said.with("the file to submit has 90")
        .with(&format!("{}  mine/src/large.rs\n", text.len()))
        .without("unused.rs");
}

#[test]
fn a_save_in_a_library_wakes_the_watch() {
    let sandbox = with_one_library("pub mod word;", r#"println!("{}", mine::word::WORD);"#);
    sandbox.write("mine/src/word.rs", r#"pub const WORD: &str = "no";"#);
    let _runner = sandbox.start("test planted --watch");
    wait_until(|| sandbox.read("log").contains("Watching"));
    assert!(sandbox.read("log").contains("WA   one"));
    sandbox.edit("mine/src/word.rs", "no", "ok");
    wait_until(|| sandbox.read("log").contains("AC   one"));
}
