//! A faulty solution for each verdict.

use crate::sandbox::{Said, Sandbox};

const OK: &str = r#"println!("ok");"#;

fn test(body: &str) -> Said {
    Sandbox::planted("codingame", body).run("test planted")
}

/// The working memory of a right solution, in KB.
fn working_kb(body: &str) -> u64 {
    let said = test(&format!("{body} {OK}")).succeeded();
    let after = said.stdout.split("working").nth(1).unwrap();
    after.split_whitespace().next().unwrap().parse().unwrap()
}

#[test]
fn a_right_solution_is_accepted_without_colour() {
    let said = test(OK).succeeded().with("AC ").with("\n1 passed, 0 failed");
    assert!(!said.stdout.contains('\x1b') && !said.stdout.contains("not measured"));
}

#[test]
fn a_wrong_answer_shows_the_input_and_the_whitespace() {
    let said = test(r#"println!("ok ");"#).failed().with("WA ");
    said.with("input:\n       1\n").with("- ok↵").with("+ ok·↵").with("0 passed, 1 failed");
}

#[test]
fn each_judge_compares_by_its_own_rule() {
    Sandbox::planted("prologin", r#"println!("\n ok ");"#).run("test planted").succeeded();
    test(r#"print!("ok");"#).succeeded();
    test(r#"println!("ok\n");"#).failed().with("WA ");
    test(r#"println!("\nok");"#).failed().with("WA ");
}

#[test]
fn output_that_is_not_utf8_is_a_wrong_answer() {
    let body = r#"std::io::Write::write_all(&mut std::io::stdout(), b"ok\xff").unwrap();"#;
    test(body).failed().with("WA ").with("not UTF-8");
}

#[test]
fn a_crash_shows_its_message_even_after_a_right_answer() {
    test(&format!(r#"{OK} panic!("no luck");"#))
        .failed()
        .with("RE ")
        .with("no luck")
        .with("main.rs:2");
    test("std::process::abort();").failed().with("RE ").with("SIGABRT");
}

#[test]
fn a_compile_error_has_the_line_of_main_rs() {
    let body = "proconio::input! { n: u8 }\nlet _: String = n;";
    test(body).failed().with("CE ").with("main.rs:3:");
}

#[test]
fn prologin_compiles_as_edition_2015() {
    let body = format!("let _ = u8::try_from(1_u32); {OK}");
    test(&body).succeeded();
    Sandbox::planted("prologin", &body).run("test planted").failed().with("CE ");
}

#[test]
fn a_warning_fails_only_a_strict_run() {
    let sandbox = Sandbox::planted("prologin", &format!("let idle = 1; {OK}"));
    sandbox.run("test planted").succeeded().with("unused variable");
    sandbox.run("test planted --strict").failed().with("allows no warning");
}

#[test]
fn a_busy_or_blocked_program_exceeds_the_time() {
    test("loop { std::hint::black_box(0); }").failed().with("TLE ").with("of CPU time");
    test("loop { std::thread::park(); }").failed().with("TLE ").with("a wait of");
}

#[test]
fn time_is_cpu_time() {
    test(&format!("std::thread::sleep(std::time::Duration::from_millis(400)); {OK}")).succeeded();
    let burn_400_ms = r#"
        let stat = || std::fs::read_to_string("/proc/self/stat").unwrap();
        while stat().split(' ').skip(13).take(2).map(|t| t.parse::<u32>().unwrap()).sum::<u32>() < 40 {}"#;
    test(&format!("{burn_400_ms} {OK}")).failed().with("TLE ").with("the budget is 200ms");
}

#[test]
fn endless_output_exceeds_the_output_limit() {
    for print in ["print", "eprint"] {
        let body = format!(r#"let text = "y".repeat(9999); loop {{ {print}!("{{text}}"); }}"#);
        let said = test(&body).failed().with("OLE ");
        assert!(said.stdout.len() < 2000);
    }
}

/// Each holds SIZE bytes at some point, and none at exit but the static.
const HOLDERS: [&str; 5] = [
    "drop(std::hint::black_box(vec![0_u8; SIZE]));",
    "let mut v = vec![1_u8]; v.reserve_exact(SIZE); drop(std::hint::black_box(v));",
    "let mut a = [0_u8; SIZE]; std::hint::black_box(&mut a);",
    "static mut A: [u8; SIZE] = [0; SIZE]; std::hint::black_box(&raw mut A);",
    "std::thread::spawn(|| { std::hint::black_box(&mut [0_u8; SIZE]); }).join().unwrap();",
];

#[test]
fn peak_heap_stack_and_statics_each_count() {
    for holder in HOLDERS {
        test(&format!("const SIZE: usize = 120 << 10; {holder} {OK}")).failed().with("MLE ");
    }
}

#[test]
fn working_memory_is_right_to_the_kilobyte_and_repeats() {
    for holder in HOLDERS {
        let holding = |kb| working_kb(&format!("const SIZE: usize = {kb} << 10; {holder}"));
        let (less, more) = (holding(50), holding(73));
        assert!((22..=24).contains(&(more - less)), "{holder}: {less} and {more}");
        assert_eq!([holding(50), holding(50)], [less, less], "{holder}");
    }
}

#[test]
fn runaway_allocation_exceeds_the_memory() {
    let sandbox =
        Sandbox::planted("codingame", "loop { std::hint::black_box(vec![1_u8; 1 << 20].leak()); }");
    sandbox.run("test planted").failed().with("MLE ");
    test("std::hint::black_box(vec![1_u8; 1 << 60]);").failed().with("MLE ");
}

#[test]
fn prologin_caps_the_resident_size() {
    // A constant is resident once it is read, but is not working memory.
    let body = format!(
        "static A: [u8; 13 << 20] = [1; 13 << 20]; assert!(!std::hint::black_box(&A).contains(&0)); {OK}"
    );
    let sandbox = Sandbox::planted("prologin", &body);
    sandbox.run("test planted").failed().with("MLE ").with("12,488 KB");
    sandbox.edit("crates/prologin-planted/Cargo.toml", "my-own-key = 1", "stated-memory-kb = 9000");
    sandbox.run("test planted").succeeded();
}

#[test]
fn a_missing_figure_is_not_passed_off_as_a_measure() {
    // `_exit` ends the program before the probe can report.
    let body =
        format!(r#"unsafe extern "C" {{ fn _exit(code: i32); }} {OK} unsafe {{ _exit(0) }}"#);
    let sandbox = Sandbox::planted("codingame", &body);
    sandbox.run("test planted").succeeded().with("working not measured");
    sandbox.run("test planted --strict").failed().with("FAIL one");
}
