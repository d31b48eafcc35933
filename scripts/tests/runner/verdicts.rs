//! A faulty solution for each verdict.

use crate::sandbox::{RUNNER, Said, Sandbox, burn};
use crate::tickets::Tickets;
use crate::tools::lacks_landlock;

const OK: &str = r#"println!("ok");"#;

/// This judge has one edition and no known version of Rust, so a program is compiled only once.
fn test(body: &str) -> Said {
    Sandbox::planted("other", body).run("test planted")
}

/// CodinGame compares the spaces and the blank lines too.
fn test_exactly(body: &str) -> Said {
    Sandbox::planted("codingame", body).run("test planted")
}

/// The working memory of a right solution, in KB.
fn working_kb(body: &str) -> u64 {
    let said = test(&format!("{body} {OK}")).succeeded();
    let after = said.stdout.split("working").nth(1).unwrap();
    after.split_whitespace().next().unwrap().parse().unwrap()
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs Linux")]
fn a_right_solution_is_accepted_without_colour() {
    let said = test(OK)
        .succeeded()
        .with("AC ")
        .with("\n1 passed, 0 failed");
    assert!(!said.stdout.contains('\x1b') && !said.stdout.contains("not measured"));
}

#[test]
fn a_wrong_answer_shows_the_input_and_the_whitespace() {
    let said = test_exactly(r#"println!("ok ");"#).failed().with("WA ");
    said.with("input:\n       1\n")
        .with("- ok↵")
        .with("+ ok·↵")
        .with("0 passed, 1 failed");
}

#[test]
fn each_judge_compares_by_its_own_rule() {
    Sandbox::planted("prologin", r#"println!("\n ok ");"#)
        .run("test planted")
        .succeeded();
    test_exactly(r#"print!("ok");"#).succeeded();
    test_exactly(r#"println!("ok\n");"#).failed().with("WA ");
    test_exactly(r#"println!("\nok");"#).failed().with("WA ");
}

#[test]
fn output_that_is_not_utf8_is_a_wrong_answer() {
    let body = r#"std::io::Write::write_all(&mut std::io::stdout(), b"ok\xff").unwrap();"#;
    test(body).failed().with("WA ").with("not UTF-8");
}

#[test]
#[cfg_attr(not(unix), ignore = "needs Linux or macOS")]
fn a_crash_shows_its_message_even_after_a_right_answer() {
    test(&format!(r#"{OK} panic!("no luck");"#))
        .failed()
        .with("RE ")
        .with("it had printed:\n       ok\n")
        .with("no luck")
        .with("main.rs:2");
    test("std::process::abort();")
        .failed()
        .with("RE ")
        .with("SIGABRT");
}

#[test]
fn a_compile_error_has_the_line_of_main_rs() {
    let body = "proconio::input! { n: u8 }\nlet _: String = n;";
    test(body).failed().with("CE ").with("main.rs:3:");
    let sandbox = Sandbox::empty();
    sandbox.plant("codingame-mistyped", "fn main() {\nlet _: String = 1;\n}");
    let under_cargo = sandbox.run("test mistyped --cargo");
    under_cargo.failed().with("CE ").with("main.rs:2:");
}

#[test]
fn a_busy_or_blocked_program_exceeds_the_time() {
    test("loop { std::hint::black_box(0); }")
        .failed()
        .with("TLE ")
        .with("of CPU time");
    test("loop { std::thread::park(); }")
        .failed()
        .with("TLE ")
        .with("a wait of");
}

#[test]
fn time_is_cpu_time() {
    test(&format!(
        "std::thread::sleep(std::time::Duration::from_millis(400)); {OK}"
    ))
    .succeeded();
    test(&format!("{} {OK}", burn(220)))
        .failed()
        .with("TLE ")
        .with("The budget is 200 ms.");
}

#[test]
#[cfg_attr(not(unix), ignore = "needs Linux or macOS")]
fn any_signal_that_kills_a_program_is_a_runtime_error() {
    for (number, name) in [
        (2, "SIGINT"),
        (5, "SIGTRAP"),
        (9, "SIGKILL"),
        (10, "SIGUSR1"),
        (15, "SIGTERM"),
    ] {
        let body = format!(
            r#"unsafe extern "C" {{ fn raise(signal: i32); }} {OK} unsafe {{ raise({number}) }}"#
        );
        test(&body).failed().with("RE ").with(name);
    }
}

#[test]
fn a_wrong_answer_comes_before_too_much_memory() {
    let body = r#"std::hint::black_box(vec![1_u8; 1 << 20]); println!("ko");"#;
    test(body).failed().with("WA ").without("MLE");
}

#[test]
fn an_expected_output_keeps_its_leading_blank_lines() {
    let sandbox = Sandbox::planted("codingame", OK);
    sandbox.write("samples/codingame-planted/one.out", "\nok\n");
    sandbox.run("test planted").failed().with("WA ");
    sandbox.edit("crates/codingame-planted/src/main.rs", "ok", "\\nok");
    sandbox.run("test planted").succeeded();
}

#[test]
fn a_tolerance_applies_to_numbers() {
    let sandbox = Sandbox::planted("atcoder", r#"println!("x {}", 1.0 / 3.0);"#);
    sandbox.write("samples/atcoder-planted/one.out", "x 0.3333333\n");
    sandbox.run("test planted").failed().with("WA ");
    sandbox.state("atcoder-planted", "tolerance = 1e-6");
    sandbox.run("test planted").succeeded();
    sandbox.edit(
        "crates/atcoder-planted/src/main.rs",
        "1.0 / 3.0",
        "f64::NAN",
    );
    sandbox.run("test planted").failed().with("WA ");
    sandbox.edit("crates/atcoder-planted/Cargo.toml", "1e-6", "-1.0");
    sandbox
        .run("test planted")
        .failed()
        .with("`tolerance` must be 0 or more");
}

#[test]
fn prologin_caps_both_outputs_together() {
    let noise = |kb: u32| {
        format!(
            r#"for _ in 0..{kb} {{ let half = " ".repeat(512); print!("{{}}", half); eprint!("{{}}", half); }} {OK}"#
        )
    };
    Sandbox::planted("prologin", &noise(3990))
        .run("try planted crates/prologin-planted/src/main.rs")
        .succeeded();
    Sandbox::planted("prologin", &noise(4010))
        .run("test planted")
        .failed()
        .with("OLE ")
        .with("4,000 KB");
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
#[cfg_attr(not(target_os = "linux"), ignore = "needs Linux")]
fn peak_heap_stack_and_statics_each_count() {
    for holder in HOLDERS {
        test(&format!("const SIZE: usize = 120 << 10; {holder} {OK}"))
            .failed()
            .with("MLE ");
    }
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs Linux")]
fn working_memory_is_right_to_the_kilobyte_and_repeats() {
    for holder in HOLDERS {
        let holding = |kb| working_kb(&format!("const SIZE: usize = {kb} << 10; {holder}"));
        let less = holding(50);
        let more = holding(73);
        assert!(
            (22..=24).contains(&(more - less)),
            "{holder}: {less} and {more}"
        );
        assert_eq!([holding(50), holding(50)], [less, less], "{holder}");
    }
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs Linux")]
fn a_thread_that_exits_the_process_has_its_stack_counted() {
    let program = |kb: u32| {
        let work =
            format!("std::hint::black_box(&mut [0_u8; {kb} << 10]); {OK} std::process::exit(0)");
        format!(
            "std::thread::Builder::new().stack_size(256 << 20).spawn(|| {{ {work} }}).unwrap().join().unwrap()"
        )
    };
    test(&program(20)).succeeded();
    for (kb, bytes) in [(120, " 12"), (30_000, " 30,7")] {
        test(&program(kb))
            .failed()
            .with("MLE ")
            .with(&format!("heap,{bytes}"));
    }
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs Linux")]
fn threads_that_follow_one_another_share_their_memory() {
    let one =
        "std::thread::spawn(|| { std::hint::black_box(&mut [0_u8; 40 << 10]); }).join().unwrap();";
    test(&format!("for _ in 0..9 {{ {one} }} {OK}")).succeeded();
}

#[test]
fn the_stack_is_as_large_as_the_judge_makes_it() {
    let body = format!("std::hint::black_box(&mut [0_u8; 20 << 20]); {OK}");
    let attempt = |judge| {
        Sandbox::planted(judge, &body)
            .run(&format!("try planted crates/{judge}-planted/src/main.rs"))
    };
    attempt("codeforces").succeeded();
    attempt("codingame").failed().with("overflowed its stack");
}

#[test]
fn runaway_allocation_exceeds_the_memory() {
    let hoard = "loop { std::hint::black_box(vec![1_u8; 1 << 20].leak()); }";
    let sandbox = Sandbox::planted("other", hoard);
    // Fresh memory is slow on some machines, and the time must not run out first.
    sandbox.edit("crates/other-planted/Cargo.toml", "= 200", "= 60000");
    sandbox.state("other-planted", "stated-time-ms = 60000");
    sandbox.state("other-planted", "stated-memory-kb = 8000");
    sandbox.run("test planted").failed().with("MLE ");
}

#[test]
fn an_abort_is_a_runtime_error_whatever_it_prints() {
    let said = test("std::hint::black_box(vec![1_u8; 1 << 60]);").failed();
    said.with("RE   one").with("memory allocation of");
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs Linux")]
fn prologin_caps_the_resident_size() {
    // A constant is resident once it is read, but is not working memory.
    let body = format!(
        "static A: [u8; 13 << 20] = [1; 13 << 20]; assert!(!std::hint::black_box(&A).contains(&0)); {OK}"
    );
    let sandbox = Sandbox::planted("prologin", &body);
    sandbox.state("prologin-planted", "stated-memory-kb = 100");
    sandbox
        .run("test planted")
        .failed()
        .with("MLE ")
        .with("12,488 KB");
    sandbox.edit(
        "crates/prologin-planted/Cargo.toml",
        "stated-memory-kb = 100",
        "stated-memory-kb = 9000",
    );
    sandbox.run("test planted").succeeded();
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs Linux")]
fn a_missing_figure_is_not_passed_off_as_a_measure() {
    // Once another program has taken over the process, the probe cannot report.
    let body = r#"use std::os::unix::process::CommandExt;
        let _ = std::process::Command::new("echo").arg("ok").exec();"#;
    test(body)
        .failed()
        .with("FAIL one")
        .with("could not be measured");
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs Linux")]
fn a_program_that_goes_wrong_while_it_is_measured_fails() {
    let sandbox = Sandbox::planted("other", "");
    for (ending, verdict) in [("panic!()", "RE   one"), ("return", "WA   one")] {
        let tickets = Tickets::new(&sandbox, ".x");
        let source = format!(
            "fn main() {{ if {} == 'x' {{ {ending} }} {OK} }}",
            tickets.take()
        );
        sandbox.plant("other-planted", &source);
        let said = sandbox.run("test planted").failed().with(verdict);
        said.with("This was the run that measures memory");
    }
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs Linux")]
fn a_program_that_is_too_slow_while_it_is_measured_is_not_fully_checked() {
    if lacks_landlock() {
        return;
    }
    let sandbox = Sandbox::planted("other", "");
    let tickets = Tickets::new(&sandbox, ".x.x");
    let source = format!(
        "fn main() {{ if {} == 'x' {{ loop {{ std::thread::park() }} }} {OK} }}",
        tickets.take()
    );
    sandbox.plant("other-planted", &source);
    let said = sandbox.run("test planted").succeeded().with("AC?  one");
    said.with("working not measured").with("\n0 passed");
    sandbox
        .run("test planted --strict")
        .failed()
        .with("FAIL one");
}

#[test]
fn a_tolerance_that_passes_wrong_numbers_is_refused() {
    let sandbox = Sandbox::planted("other", OK);
    sandbox.state("other-planted", "tolerance = 1.0");
    sandbox
        .run("test planted")
        .failed()
        .with("Did you mean 1e-6?");
    sandbox.edit("crates/other-planted/Cargo.toml", "1.0", "1e-6");
    sandbox.run("test planted").succeeded().without("warning");
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs Linux")]
fn an_input_with_no_expected_output_is_only_held_to_the_limits() {
    let body = r#"proconio::input!(kb: usize); std::hint::black_box(vec![1_u8; kb << 10]);"#;
    let sandbox = Sandbox::planted("other", body);
    sandbox.write("large.txt", "50");
    let said = sandbox.run("test planted --case large.txt").succeeded();
    let said = said.with("AC?  large.txt ").with("2 not fully checked");
    said.with(" cpu ")
        .with(" working ")
        .with("The answer was not checked");
    sandbox.write("large.txt", "500");
    let said = sandbox.run("test planted --case large.txt").failed();
    sandbox.follow(&said, "Again:").failed().with("MLE ");
    sandbox
        .run("try planted --case large.txt -- false")
        .failed()
        .with("RE ");
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs Linux")]
fn a_hard_limit_on_the_stack_is_named() {
    let body = format!("std::hint::black_box(&mut [0_u8; 20 << 20]); {OK}");
    let sandbox = Sandbox::planted("codeforces", &body);
    let command = "try planted crates/codeforces-planted/src/main.rs";
    sandbox.run(command).succeeded();
    let script = format!("ulimit -s 8192; exec \"$0\" --root . {command}");
    let said = Said::by(sandbox.program("sh").args(["-c", &script, RUNNER]));
    let said = said.failed().with("`ulimit -Hs`");
    said.with("The program got 8 MB of stack, and the judge gives 256 MB");
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs Linux")]
fn a_file_and_a_pipe_share_a_row_unless_they_differ() {
    let on_a_pipe = |action: &str| {
        let body =
            format!(r#"if !std::path::Path::new("/dev/stdin").is_file() {{ {action} }} {OK}"#);
        let sandbox = Sandbox::planted("other", &body);
        sandbox.write("one", "1\n");
        sandbox.write("one.out", "ok\n");
        sandbox.run("test planted --case one")
    };
    let said = on_a_pipe("").succeeded().with("2 passed").without("(");
    assert_eq!(said.stdout.matches("AC ").count(), 1);
    let said = on_a_pipe("return").failed();
    said.with("AC   one (file)").with("WA   one (pipe)");
    let said = on_a_pipe("std::hint::black_box(vec![1_u8; 50 << 10]);").succeeded();
    said.with("AC   one (file)").with("AC   one (pipe)");
}
