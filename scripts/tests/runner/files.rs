//! Names, sample folders, and files as people save them.

use crate::sandbox::{Said, Sandbox};
use crate::tools::lacks;
use std::fs;

const ECHO: &str = r#"print!("{}", std::io::read_to_string(std::io::stdin()).unwrap());"#;

fn saved_forms(text: &str) -> Vec<Vec<u8>> {
    let windows = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    vec![
        text.into(),
        text.replace('\n', "\r\n").into(),
        text.replace('\n', "\r").into(),
        windows.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        windows.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        windows.into(),
    ]
}

#[test]
fn every_saved_form_reads_as_the_clean_file() {
    let sandbox = Sandbox::planted("codingame", ECHO);
    let clean = "a é\nb\n";
    for form in saved_forms(clean) {
        sandbox.write("samples/codingame-planted/one.in", &form);
        sandbox.write("samples/codingame-planted/one.out", clean);
        sandbox.write("samples/codingame-planted/two.in", clean);
        sandbox.write("samples/codingame-planted/two.out", &form);
        sandbox.run("test planted").succeeded().with("2 passed");
        let input = "samples/codingame-planted/one.in";
        assert_eq!(
            sandbox
                .run(&format!("run planted {input}"))
                .succeeded()
                .stdout,
            clean
        );
        let stdin = fs::File::open(sandbox.root.join(input)).unwrap();
        assert_eq!(
            Said::by(sandbox.command(&["run", "planted"]).stdin(stdin)).stdout,
            clean
        );
    }
}

#[test]
fn an_input_keeps_its_blank_first_rows_and_a_failure_names_them() {
    let count_the_rows = r#"println!("{}", std::io::stdin().lines().count());"#;
    let sandbox = Sandbox::planted("codingame", count_the_rows);
    sandbox.write("samples/codingame-planted/one.in", "   \n\n # \n");
    sandbox.write("samples/codingame-planted/one.out", "3\n");
    let words = "The input starts with a blank line";
    sandbox.run("test planted").succeeded().without(words);
    sandbox.write("samples/codingame-planted/one.out", "1\n");
    sandbox.run("test planted").failed().with(words);
}

#[test]
fn a_path_is_relative_to_where_the_user_stands() {
    let sandbox = Sandbox::planted("codingame", ECHO);
    sandbox.write("ailleurs/mon entrée.txt", "here\n");
    let mut command = sandbox.command(&["run", "planted", "mon entrée.txt"]);
    assert_eq!(
        Said::by(command.current_dir(sandbox.root.join("ailleurs"))).stdout,
        "here\n"
    );
}

#[test]
#[cfg_attr(not(unix), ignore = "needs Linux or macOS")]
fn a_refusal_is_one_plain_line() {
    let sandbox = Sandbox::planted("codingame", r#"panic!("N is odd");"#);
    sandbox.write("latin-1.in", b"caf\xe9");
    for (file, start) in [
        (
            "samples/codingame-planted/one.in",
            "error: N is odd (main.rs:2:1)\n",
        ),
        (
            "latin-1.in",
            "error: cannot read latin-1.in: it is neither UTF-8",
        ),
    ] {
        let said = sandbox
            .run(&format!("run planted {file}"))
            .failed()
            .with(start);
        assert_eq!((said.stdout.as_str(), said.stderr.lines().count()), ("", 1));
    }
    sandbox
        .run("run planted one")
        .failed()
        .with("error: N is odd");
    sandbox
        .run("run planted absent.in")
        .failed()
        .with("is not a file or the name of a case");
}

#[test]
fn a_missing_half_or_no_sample_is_an_error() {
    for (removed, cause) in [
        (&["one.out"][..], "one.in has no .out"),
        (&["one.in"], "one.out has no .in"),
        (&["one.in", "one.out"], "no samples in"),
    ] {
        let sandbox = Sandbox::planted("codingame", r#"println!("ok");"#);
        for file in removed {
            fs::remove_file(sandbox.root.join("samples/codingame-planted").join(file)).unwrap();
        }
        sandbox.run("test planted").failed().with(cause);
    }
}

#[test]
fn a_flag_adds_a_folder_of_samples() {
    let sandbox = Sandbox::planted("codingame", r#"println!("ok");"#);
    sandbox.write("more/codingame-planted/hard.in", "");
    sandbox.write("more/codingame-planted/hard.out", "other\n");
    for folder in ["more", "more/codingame-planted"] {
        sandbox
            .run(&format!("test planted --samples {folder}"))
            .failed()
            .with("1 passed, 1 failed");
    }
    sandbox
        .run("test planted --samples absent")
        .failed()
        .with("not a folder");
    sandbox
        .run("test planted --samples crates")
        .failed()
        .with("no samples in");
}

#[test]
#[cfg_attr(not(unix), ignore = "needs Linux or macOS")]
fn an_input_past_the_limit_is_refused_by_name() {
    let sandbox = Sandbox::planted("codingame", ECHO);
    let limit = "it is larger than the limit of 64 MB";
    let huge = fs::File::create(sandbox.root.join("samples/codingame-planted/one.in")).unwrap();
    huge.set_len(1 << 40).unwrap();
    sandbox
        .run("test planted")
        .failed()
        .with(&format!("one.in: {limit}"));
    huge.set_len(0).unwrap();
    sandbox
        .run("run planted /dev/zero")
        .failed()
        .with(&format!("/dev/zero: {limit}"));
    let endless = fs::File::open("/dev/zero").unwrap();
    Said::by(sandbox.command(&["run", "planted"]).stdin(endless))
        .failed()
        .with(&format!("standard input: {limit}"));
}

#[test]
fn a_misspelt_limit_is_an_error_and_another_unknown_key_is_not() {
    let sandbox = Sandbox::sum("other");
    sandbox.state(&sandbox.name, "my-notes = 'easy'");
    sandbox
        .run("test sum")
        .succeeded()
        .with("unknown key `my-notes`");
    sandbox.state(&sandbox.name, "stated_time_ms = 5");
    let warning = "unknown key `stated_time_ms`. Did you mean `stated-time-ms`?";
    let said = sandbox.run("test sum").failed();
    said.with("would be ignored. Write `stated-time-ms`");
    sandbox.run("list").succeeded().with(warning);
}

#[test]
fn a_place_that_cannot_be_written_is_named() {
    let sandbox = Sandbox::sum("other");
    // A file in a folder's place stops even root.
    for folder in [".saved", "practice", "no-target"] {
        sandbox.write(folder, "");
    }
    sandbox.write("mine.rs", crate::sandbox::sum_with("sum %= 999;"));
    sandbox
        .run("try sum mine.rs --count=0")
        .failed()
        .with("WA ")
        .with("could not be saved")
        .with("dépôt/.saved/");
    sandbox
        .run("practice sum --once")
        .failed()
        .with("dépôt/practice/");
    let elsewhere = |arguments: &[&str]| {
        Said::by(
            sandbox
                .command(arguments)
                .env("CARGO_TARGET_DIR", "no-target"),
        )
    };
    elsewhere(&["list"]).succeeded();
    elsewhere(&["bundle", "sum"])
        .failed()
        .with("no-target/judge");
}

#[test]
fn any_unambiguous_part_of_a_name_will_do() {
    let sandbox = Sandbox::planted("codingame", r#"print!("first");"#);
    sandbox.plant(
        "codingame-planted-again",
        r#"fn main() { print!("second") }"#,
    );
    assert_eq!(sandbox.run("run again").stdout, "second");
    assert_eq!(sandbox.run("run codingame-planted").stdout, "first");
    let both = "  codingame-planted\n  codingame-planted-again";
    sandbox
        .run("run plant")
        .failed()
        .with("could be any of")
        .with(both);
    sandbox
        .run("run chess")
        .failed()
        .with("no problem matches")
        .with(both);
    sandbox
        .run("list")
        .succeeded()
        .with("codingame-planted-again")
        .with("200 ms, 100 KB");
}

#[test]
fn a_crate_that_panics_shows_what_it_had_printed() {
    let body = "println!(\"half\"); eprintln!(\"debug\");\nVec::<u8>::new()[3].to_string();";
    let said = Sandbox::planted("codingame", body)
        .run("run planted")
        .failed();
    assert_eq!(said.stdout, "half\n");
    assert!(said.stderr.starts_with("debug\nerror: index out of bounds"));
    said.with("(main.rs:3:");
}

#[test]
fn a_second_layout_is_judged_and_a_stray_file_is_named() {
    let sandbox = Sandbox::planted("codingame", r#"println!("ok");"#);
    for (file, text) in [
        ("a.in", ""),
        ("a.out", "ok\n"),
        ("input1.txt", ""),
        ("output1.txt", "other\n"),
        ("input2.txt", ""),
    ] {
        sandbox.write(&format!("more/{file}"), text);
    }
    sandbox
        .run("test planted --samples more")
        .failed()
        .with("AC   more/a")
        .with("WA   more/1")
        .with("in a known layout: more/input2.txt");
}

#[test]
#[cfg_attr(not(unix), ignore = "needs Linux or macOS")]
fn in_its_folder_a_problem_needs_no_name() {
    if lacks("python3") {
        return;
    }
    let sandbox = Sandbox::planted("codingame", r#"println!("ok");"#);
    sandbox.plant("codingame-other2", "fn main() {}");
    sandbox.write("crates/codingame-planted/other.py", "print('ok')");
    let page = "<summary>Hint 1</summary>a</details><summary>Hint 2</summary>b</details>";
    sandbox.write("crates/codingame-planted/README.md", page);
    for (command, words) in [
        ("bundle", "println"),
        ("run other.py", "ok"),
        ("try other.py", "1 passed"),
        ("try -- echo ok", "1 passed"),
        ("compare other.py", "AC   other.py"),
        ("test .", "1 passed"),
        ("test", "1 passed"),
        ("test --case one", "1 passed"),
        ("hint 2", "Hint 2 of 2"),
        ("new --oracle", "Made oracle.rs"),
        ("bundle other2", "fn main() {}"),
    ] {
        let said = sandbox.run_in("crates/codingame-planted", command);
        said.succeeded().with(words);
    }
    sandbox.run("bundle").failed().with("name a problem");
}

#[test]
#[cfg_attr(not(unix), ignore = "needs Linux or macOS")]
fn hidden_files_among_the_samples_are_ignored() {
    let sandbox = Sandbox::planted("codingame", r#"println!("ok");"#);
    let folder = sandbox.root.join("samples/codingame-planted");
    fs::write(folder.join("._one.in"), b"\0\x05").unwrap();
    crate::sandbox::symlink("an editor's lock", folder.join(".#one.in")).unwrap();
    sandbox
        .run("test planted")
        .succeeded()
        .with("1 passed")
        .without("one.in");
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs Linux")]
fn a_full_disk_gets_a_message() {
    let sandbox = Sandbox::planted("codingame", r#"println!("ok");"#);
    for command in ["list", "test", "bundle planted"] {
        let mut runner = sandbox.command(&Vec::from_iter(command.split(' ')));
        let said = Said::by(runner.stdout(fs::File::create("/dev/full").unwrap()));
        said.failed().with("No space left").without("panicked");
    }
}

#[test]
#[cfg_attr(not(unix), ignore = "needs Linux or macOS")]
fn a_file_comes_before_a_case_of_the_same_name() {
    let sandbox = Sandbox::planted("codingame", r#"println!("ok");"#);
    sandbox.write("mine/one.in", "2\n");
    sandbox.write("mine/one.out", "other\n");
    let said = sandbox.run_in("mine", "test planted --case one.in");
    said.failed().with("WA   one.in").with("- other");
    sandbox
        .run_in("mine", "test planted --case one")
        .succeeded();

    // The link's own folder has the expected output.
    let sample = sandbox.root.join("samples/codingame-planted/one.in");
    crate::sandbox::symlink(sample, sandbox.root.join("mine/link.in")).unwrap();
    let on_the_link = || sandbox.run("test planted --case mine/link.in");
    on_the_link().succeeded().with("AC?  mine/link.in");
    sandbox.write("mine/link.out", "other\n");
    on_the_link().failed().with("WA   mine/link.in");

    sandbox.write("mine/one.txt", "2\n");
    sandbox
        .run("test planted --case mine/one.txt")
        .failed()
        .with("- other");
}

#[test]
fn two_expected_outputs_that_differ_are_an_error() {
    let sandbox = Sandbox::planted("other", r#"println!("ok");"#);
    sandbox.write("samples/other-planted/one.ans", "ok\r\n");
    sandbox.run("test planted").succeeded().without("skipped");
    sandbox.write("samples/other-planted/one.ans", "ko\n");
    for command in [
        "test planted",
        "test planted --case samples/other-planted/one.in",
    ] {
        sandbox
            .run(command)
            .failed()
            .with("one.out and ")
            .with("one.ans");
    }
}

#[test]
fn atcoders_own_layout_of_cases_is_known() {
    let sandbox = Sandbox::planted("atcoder", r#"println!("ok");"#);
    sandbox.write("cases/in/large_01.txt", "2\n");
    sandbox.write("cases/out/large_01.txt", "ko\n");
    sandbox
        .run("test planted --samples cases")
        .failed()
        .with("WA   cases/large_01");
}
