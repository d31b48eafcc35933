//! No verdict comes from an old build, and no oracle hangs a run.

use crate::environment::search_path;
use crate::libraries::with_one_library;
use crate::sandbox::{Sandbox, never_seen, sum_with, wait_until};
use crate::tools::lacks;
use std::fs;

/// Changes a file, and leaves its time as it was.
fn edit_unseen(sandbox: &Sandbox, path: &str, old: &str, new: &str) {
    let file = sandbox.root.join(path);
    let modified = fs::metadata(&file).unwrap().modified().unwrap();
    sandbox.edit(path, old, new);
    let file = fs::File::options().append(true).open(file).unwrap();
    file.set_modified(modified).unwrap();
}

#[test]
fn an_edit_is_never_judged_by_a_stale_binary() {
    let sandbox = Sandbox::planted("codingame", r#"println!("ok");"#);
    sandbox.run("test planted").succeeded();
    edit_unseen(&sandbox, "crates/codingame-planted/src/main.rs", "ok", "ko");
    sandbox.run("test planted").failed().with("+ ko");
}

#[test]
fn a_file_that_a_program_brings_in_is_read_again_and_the_judge_lacks_it() {
    if lacks("cc") {
        return;
    }
    let sandbox = Sandbox::planted("codingame", "");
    let word = sandbox.root.join("word");
    let rust = format!("fn main() {{ println!(include!({word:?})) }}");
    let c = format!(
        "#include <stdio.h>\nint main(void) {{ puts(\n#include \"{}\"\n); }}",
        word.display()
    );
    for (file, source) in [("mine.rs", rust), ("mine.c", c)] {
        sandbox.write(file, never_seen() + &source);
        sandbox.write("word", "\"ok\"");
        let answer = || sandbox.run(&format!("run planted --with {file}")).stdout;
        assert_eq!(answer(), "ok\n");
        let said = sandbox.run(&format!("try planted {file}")).failed();
        said.with("CE ")
            .with("a judge gets one file, and will not have word");
        edit_unseen(&sandbox, "word", "ok", "ko");
        assert_eq!(answer(), "ko\n");
    }
    sandbox
        .run("copy planted mine.rs")
        .failed()
        .with("nothing was copied, because a test failed (CE, a judge gets one file");
}

/// Puts a `rustc` on the `PATH` that saves `fixed` over this file once `mine.rs` has compiled.
fn save_during_the_build(sandbox: &Sandbox, file: &str) {
    let root = sandbox.root.display();
    let path = search_path();
    let script = format!(
        "PATH='{path}' rustc \"$@\" || exit
        case $* in *mine.rs*) cp '{root}/fixed' '{root}/{file}'; esac"
    );
    sandbox.write_script("bin/rustc", &script);
}

#[test]
#[cfg_attr(not(unix), ignore = "needs Linux or macOS")]
fn copy_hands_over_the_text_that_it_judged() {
    let sandbox = Sandbox::planted("prologin", "");
    sandbox.write_script("bin/pbcopy", "cat > clipboard");
    save_during_the_build(&sandbox, "mine.rs");
    let saying = |word: &str| never_seen() + &format!("fn main() {{ println!({word:?}) }}\n");
    sandbox.write("mine.rs", saying("ko"));
    sandbox.write("fixed", saying("ok"));
    let said = sandbox.run_without(&[], "copy planted mine.rs").failed();
    said.with("+ ko").with("nothing was copied");
    assert!(sandbox.read("mine.rs").contains("\"ok\"") && !sandbox.has("clipboard"));

    let right = saying("ok");
    sandbox.write("mine.rs", &right);
    sandbox.write("fixed", saying("ko"));
    sandbox.run_without(&[], "copy planted mine.rs").succeeded();
    assert_eq!(sandbox.read("clipboard"), right);
}

#[test]
#[cfg_attr(not(unix), ignore = "needs Linux or macOS")]
fn an_included_file_that_is_saved_during_the_build_counts_next_time() {
    let sandbox = Sandbox::planted("prologin", "");
    save_during_the_build(&sandbox, "word");
    let word = sandbox.root.join("word");
    let source = format!("fn main() {{ print!(include_str!({word:?})) }}");
    sandbox.write("mine.rs", never_seen() + &source);
    sandbox.write("word", "ok");
    sandbox.write("fixed", "ko");
    for answer in ["ok", "ko"] {
        let said = sandbox.run_without(&[], "run planted --with mine.rs");
        assert_eq!(said.succeeded().stdout, answer);
    }
}

#[test]
fn the_times_of_source_files_are_left_alone() {
    let sandbox = Sandbox::sum_with_its_own_oracle("prologin");
    let files = ["oracle.rs", "src/main.rs"].map(|file| sandbox.root.join(sandbox.own(file)));
    let times = || {
        files
            .each_ref()
            .map(|file| fs::metadata(file).unwrap().modified().unwrap())
    };
    let before = times();
    sandbox.run("test sum --cargo --case one").succeeded();
    edit_unseen(&sandbox, &sandbox.own("oracle.rs"), "\n", " \n");
    sandbox.run("test sum --cargo --case one").succeeded();
    assert_eq!(times(), before);
}

#[test]
fn a_spoiled_binary_in_the_cache_is_built_again() {
    let mut sandbox = Sandbox::planted("prologin", r#"println!("ok");"#);
    sandbox.keep_its_builds_apart();
    sandbox.run("test planted").succeeded();
    let entries = fs::read_dir(sandbox.target.join("judge"))
        .unwrap()
        .flatten();
    let program = format!("program{}", std::env::consts::EXE_SUFFIX);
    let mut binaries = Vec::from_iter(entries.map(|entry| entry.path().join(&program)));
    binaries.retain(|binary| binary.exists());
    assert!(!binaries.is_empty());
    for binary in binaries {
        fs::write(binary, "spoiled").unwrap();
    }
    sandbox.run("test planted").succeeded().with("AC   one");
}

#[test]
fn an_oracle_that_loops_is_stopped_and_named() {
    let sandbox = Sandbox::sum_with_its_own_oracle("other");
    let chatter = r#"println!("a brute force may print what it likes");"#;
    let forever = "while input.len() > 9 { std::thread::park() }";
    sandbox.edit(&sandbox.own("oracle.rs"), chatter, forever);
    sandbox
        .run("test sum")
        .failed()
        .with("the oracle failed: the brute force was stopped")
        .with("input:")
        .with("helpers/oracle-1.in")
        .with("does it loop?");
}

#[test]
fn practice_survives_cargo_clean() {
    let mut sandbox = Sandbox::sum_with_its_own_oracle("prologin");
    // This test builds everything twice. So its oracle needs no crate: it only starts the fixture.
    let example = format!("{}-oracle", sandbox.name);
    let starter = format!(
        "fn main() {{ std::process::Command::new({:?}).args(std::env::args().skip(1)).status().unwrap(); }}",
        sandbox.built(&["--example", &example])
    );
    sandbox.write(&sandbox.own("oracle.rs"), starter);
    sandbox.edit(&sandbox.own("Cargo.toml"), "kit.workspace = true", "");
    sandbox.keep_its_builds_apart();
    let file = format!("practice/{}.rs", sandbox.name);
    sandbox.write(&file, "fn main() {}");
    let _runner = sandbox.start("practice sum");
    wait_until(|| sandbox.read("log").contains("Watching"));
    fs::remove_dir_all(&sandbox.target).unwrap();
    sandbox.write(&file, sum_with(""));
    wait_until(|| sandbox.read("log").matches("Watching").count() == 2);
    assert!(
        sandbox.read("log").contains("Solved"),
        "{}",
        sandbox.read("log")
    );
}

#[test]
fn what_cargo_builds_follows_the_contents_and_not_the_times() {
    let sandbox = Sandbox::sum_with_its_own_oracle("other");
    let main = sandbox.own("src/main.rs");
    sandbox.edit(&sandbox.own("Cargo.toml"), "= 900", "= 9000");
    let test = || sandbox.run("test sum --cargo --case one");
    test().succeeded();
    edit_unseen(&sandbox, &main, ", sum)", ", sum + 1)");
    test().failed().with("WA   one");
    edit_unseen(&sandbox, &main, ", sum + 1)", ", sum)");
    test().succeeded();

    edit_unseen(
        &sandbox,
        &sandbox.own("oracle.rs"),
        "5000000000",
        "5000000001",
    );
    for command in ["test sum", "test"] {
        sandbox.run(command).failed().with("- 5000000001");
    }
}

#[test]
fn two_oracles_may_have_one_name() {
    let sandbox = Sandbox::sum_with_its_own_oracle("other");
    let twin = sandbox.name.replace("-sum-", "-twin-");
    for folder in ["crates", "samples"] {
        let original = sandbox.root.join(folder).join(&sandbox.name);
        sandbox.copy_in(&original, &format!("{folder}/{twin}"));
    }
    sandbox.edit(&format!("crates/{twin}/Cargo.toml"), "-sum-", "-twin-");
    sandbox.edit(&format!("crates/{twin}/oracle.rs"), "5000000000", "7");
    for _ in 0..2 {
        let said = sandbox.run("test").failed();
        said.with("AC   other-sum").with("WA   other-twin");
    }
}

#[test]
fn a_program_is_built_again_when_a_variable_that_it_reads_changes() {
    let body = r#"println!("{}", option_env!("PLANTED_WORD").unwrap_or("unset"));"#;
    let sandbox = Sandbox::planted("codingame", body);
    let with = |word| sandbox.run_with("PLANTED_WORD", word, "test planted");
    sandbox.run("test planted").failed().with("+ unset");
    with("ok").succeeded();
    with("ko").failed().with("+ ko");
    sandbox.run("test planted").failed().with("+ unset");
}

#[test]
#[cfg_attr(not(unix), ignore = "needs Linux or macOS")]
fn a_paste_is_never_compared_with_an_old_build_of_its_library() {
    let library = r#"pub fn word() -> &'static str { "ok" }"#;
    let sandbox = with_one_library(library, r#"println!("{}!", mine::word());"#);
    // This wrong answer has cargo build the library.
    sandbox.run("test planted").failed().with("+ ok!");
    sandbox.edit("crates/codeforces-planted/src/main.rs", "{}!", "{}");
    edit_unseen(&sandbox, "mine/src/lib.rs", "ok", "ko");
    let said = sandbox.run("test planted").failed();
    said.with("WA ").without("FAIL");
}
