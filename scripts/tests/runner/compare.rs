//! `compare`, on a problem's approaches and on a class's folder.

use crate::sandbox::{Sandbox, burn, sum_with};
use crate::tools::lacks;

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs Linux")]
fn each_approach_is_held_to_its_declared_verdict() {
    let sandbox = Sandbox::sum("other");
    sandbox.state(&sandbox.name, "stated-time-ms = 300");
    sandbox.edit(&sandbox.own("Cargo.toml"), "test = true", "test = false");
    let approach = |name: &str, verdict: &str, extra: &str| {
        sandbox.write(
            &sandbox.own(&format!("approaches/{name}.rs")),
            format!("//! Verdict: {verdict}\n{}", sum_with(extra)),
        );
    };
    approach("wrong", "WA", "sum += 1;");
    approach(
        "greedy",
        "AC, over the budget",
        "std::hint::black_box(vec![1_u8; 1 << 20]);",
    );
    approach(
        "slow",
        "TLE",
        "while numbers.len() > 9999 { std::hint::black_box(0); }",
    );
    let said = sandbox
        .run("compare sum --count=3")
        .succeeded()
        .with("AC   main.rs")
        .with("WA   wrong.rs")
        .with("TLE  slow.rs");
    said.with("1,000     2,000   100,000\n")
        .with("cut off █\n")
        .with("All the approaches got their declared verdicts")
        .without("passed");

    approach("slow", "TLE", "");
    approach("greedy", "AC, over the budget", "");
    sandbox
        .run("compare sum --count=3")
        .failed()
        .with("but it declares TLE")
        .with("2 of 4 programs did not get");
    sandbox.run("test sum").succeeded();
    sandbox
        .run("test sum --all")
        .failed()
        .with("FAIL approaches/slow.rs gets AC");
    sandbox.write(&sandbox.own("approaches/slow.rs"), "fn main() {}");
    sandbox
        .run("compare sum")
        .failed()
        .with("slow.rs has no line `//! Verdict:");
    approach("slow", "too slow", "");
    sandbox
        .run("compare sum")
        .failed()
        .with("slow.rs declares an unknown verdict: too slow");
}

#[test]
fn a_bad_attempt_costs_only_its_own_row() {
    if lacks("python3") || lacks("cc") || lacks("node") {
        return;
    }
    let sandbox = Sandbox::sum("other");
    // The program that hangs is asleep, so only it meets a limit that is in wall time.
    sandbox.state(&sandbox.name, "stated-time-ms = 500");
    let class = [
        ("a-hangs.py", "import time\ntime.sleep(86400)", "TLE "),
        (
            "b-crashes.c",
            "int main(void) { *(volatile int *)0 = 1; }",
            "RE  ",
        ),
        ("c-broken.rs", "fn main() {", "CE  "),
        ("d-binary.js", "\0", "CE  "),
        ("e-wrong.js", "console.log(3)", "WA  "),
        ("f-juste é.rs", &sum_with(""), "AC  "),
    ];
    class
        .iter()
        .for_each(|(name, source, _)| sandbox.write(&format!("class/{name}"), source));
    sandbox.write("class/notes.txt", "");
    let mut said = sandbox
        .run("compare sum class --count=9")
        .failed()
        .with("1 passed, 5 failed")
        .with("a wait of 3s. The statement allows 500 ms.")
        .with("notes.txt");
    for (name, _, verdict) in class {
        said = said.with(&format!("{verdict} {name}"));
    }
    let mut rows = said.stdout.lines().skip(1);
    assert!(rows.all(|line| line.chars().count() <= 80));
    assert!(!sandbox.has(".saved"));
    let said = sandbox.run("compare sum class/notes.txt class/e-wrong.js");
    said.failed().with("FAIL notes.txt").with("WA   e-wrong.js");
    sandbox.write("late/hangs.py", sandbox.read("class/a-hangs.py"));
    let said = sandbox.run("compare sum late --timeout=1").failed();
    said.with("TLE  hangs.py").with("1s");
}

#[test]
fn each_student_may_have_a_folder_and_a_row_tells_how_near_it_came() {
    if lacks("python3") {
        return;
    }
    let sandbox = Sandbox::sum("other");
    let own_name = format!("class/d/{}.rs", sandbox.name);
    for (file, source) in [
        ("class/a/main.py", "print(36)"),
        (
            "class/b/src/main.rs",
            &sum_with("sum -= u64::from(sum == 7);"),
        ),
        ("class/c/mine.rs", "fn main() {\nlet _: u8 = true;\n}"),
        (&own_name, &sum_with("")),
        ("class/d/another-problem.py", ""),
        ("class/e/notes.txt", ""),
        (&own_name.replace("/d/", "/f/").replace(".rs", ".java"), ""),
        ("class/f/unrelated.rs", &sum_with("")),
        ("class/g.py.txt", ""),
    ] {
        sandbox.write(file, source);
    }
    let said = sandbox.run("compare sum class --count=3").failed();
    let said = said.with("2 passed, 5 failed");
    assert!(!said.stdout.contains("another"));
    let text = said.stdout.split_whitespace().collect::<Vec<_>>().join(" ");
    let text = text.replace(std::path::MAIN_SEPARATOR, "/");
    for row in [
        "WA a/main.py 0/2 one: got 36, not 3",
        "WA b/src/main.rs 1/2 two: got 6, not 7",
        "CE c/mine.rs - mine.rs:2: error[E0308]: mismatched types",
        "FAIL e holds no program that we can judge",
        "AC f/unrelated.rs",
        "FAIL g.py.txt holds no program",
        " 2/2 ",
    ] {
        assert!(text.contains(row), "{row} in {text}");
    }
}

#[test]
fn bars_are_drawn_only_where_a_time_grows() {
    let sandbox = Sandbox::sum_with_its_own_oracle("other");
    sandbox.edit(&sandbox.own("oracle.rs"), "1000, 2000, 100_000", "1, 2, 3");
    // The smallest size is by far the slowest, so that no noise can look like growth.
    let slow_start = format!("if numbers == [1] {{ {} }}", burn(150));
    sandbox.write(&sandbox.own("src/main.rs"), sum_with(&slow_start));
    sandbox
        .run("compare sum --count=0")
        .succeeded()
        .with("There is no chart")
        .without("▁");
}

#[test]
fn each_language_has_its_limits_and_a_usual_slip_its_advice() {
    if lacks("python3") || lacks("cc") {
        return;
    }
    let sandbox = Sandbox::planted("prologin", "");
    sandbox.state(
        "prologin-planted",
        "stated-time-ms = 200\nstated-memory-kb = 1000",
    );
    sandbox.write("class/a.py", "input('D? ')\nprint('ok')");
    sandbox.write(
        "class/b.py",
        "import time\nwhile time.process_time() < 1.1: pass\nprint('ok')",
    );
    sandbox.write(
        "class/c.c",
        "int puts(const char *);\nint main(void) { puts(\"ok\"); }",
    );
    let said = sandbox.run("compare planted class").failed();
    let said = said
        .with("\nPython may take 3 s")
        .with("\nC may take 200 ms");
    said.with("before the right answer")
        .with("b.py        1/1 1");
}

#[test]
fn a_crash_while_the_chart_is_timed_is_the_verdict() {
    let sandbox = Sandbox::sum("other");
    sandbox.write("mine.rs", sum_with("assert!(numbers.len() != 2000);"));
    let said = sandbox.run("compare sum mine.rs --count=1").failed();
    said.with("RE   mine.rs").with("size 2000");
}
