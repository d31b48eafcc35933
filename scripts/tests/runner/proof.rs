//! `test` is the whole proof of a solution, and `bench` holds it to its budget.

use crate::fixture::IGNORES_A_PLUS;
use crate::sandbox::{Said, Sandbox, burn, sum_with};
use crate::tickets::Tickets;
use crate::tools::lacks_landlock;

/// This never ends, and takes no CPU time.
const HANG: &str = "loop { std::thread::park() }";

const IS_LARGEST_FROM_A_FILE: &str =
    "numbers.len() > 99 && std::path::Path::new(\"/dev/stdin\").is_file()";

fn solved_with(sandbox: &Sandbox, extra: &str, command: &str) -> Said {
    sandbox.write(&sandbox.own("src/main.rs"), sum_with(extra));
    sandbox.run(command)
}

/// A small budget is quick to exceed. The right solution needs only a few milliseconds.
fn with_a_budget_of_40_ms(judge: &str) -> Sandbox {
    let sandbox = Sandbox::sum(judge);
    sandbox.edit(&sandbox.own("Cargo.toml"), "time-ms = 200", "time-ms = 40");
    sandbox
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs Linux")]
fn a_solution_tuned_to_its_samples_is_caught() {
    if lacks_landlock() {
        return;
    }
    let sandbox = Sandbox::sum("prologin");
    let said = solved_with(&sandbox, "", "test sum --strict").succeeded();
    said.with("AC   largest/heavy ")
        .with("1 malformed inputs refused")
        .with("100 random inputs")
        .with("\n105 passed");
    solved_with(&sandbox, "if numbers.len() == 5 { sum += 1 }", "test sum")
        .failed()
        .with("WA   random");

    let main = sandbox.own("src/main.rs");
    sandbox.write(&main, sum_with("").replace("next().is_none()", "true"));
    sandbox
        .run("test sum")
        .failed()
        .with("WA   malformed/too many")
        .with("must fail and print no answer");
    sandbox.write(&main, sum_with("").replace("too many", "bad"));
    sandbox
        .run("test sum")
        .failed()
        .with("the refusal must say \"too many\"");
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs Linux")]
fn all_problems_get_a_line_each_and_only_failures_get_more() {
    let sandbox = Sandbox::sum("prologin");
    let said = sandbox
        .run("test")
        .succeeded()
        .with("105 cases")
        .with("of 200 ms")
        .with("of 900 KB");
    assert_eq!(said.stdout.lines().count(), 2);
    sandbox.run("test --verbose").succeeded().with("AC   one");
    sandbox.plant("prologin-wrong", "fn main() {}");
    sandbox
        .run("test")
        .failed()
        .with("WA   prologin-wrong")
        .with("- ok")
        .with("AC   prologin-sum")
        .without("AC   one");
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs Linux")]
fn on_a_largest_input_the_budget_warns_and_three_budgets_fail() {
    if lacks_landlock() {
        return;
    }
    // Prologin gives every input through a pipe, so `bench` times only that.
    let sandbox = with_a_budget_of_40_ms("prologin");
    let slow = |ms| format!("if numbers.len() > 99 {{ {} }}", burn(ms));
    solved_with(&sandbox, &slow(50), "test --strict")
        .succeeded()
        .with("warning largest/heavy passes, but it is over the budget");
    sandbox.run("bench sum").failed().with("TLE ");
    sandbox.state(&sandbox.name, "stated-time-ms = 45");
    sandbox
        .run("test sum")
        .failed()
        .with("TLE ")
        .with("The statement allows 45 ms.");
    sandbox.edit(&sandbox.own("Cargo.toml"), "= 45", "= 5000");
    solved_with(&sandbox, &slow(130), "copy sum")
        .failed()
        .with("may take three times the budget: 120 ms.")
        .with("nothing was copied");
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs Linux")]
fn the_best_of_three_runs_counts() {
    let sandbox = with_a_budget_of_40_ms("other");
    for (slow_runs, passes) in [(2, true), (3, false)] {
        // Only one case is slow, so the runs are all of that case.
        let tickets = Tickets::new(&sandbox, &"s".repeat(slow_runs));
        let is_slow = format!("{IS_LARGEST_FROM_A_FILE} && {} == 's'", tickets.take());
        let said = solved_with(
            &sandbox,
            &format!("if {is_slow} {{ {} }}", burn(130)),
            "test sum",
        );
        if passes {
            said.succeeded().without("warning");
        } else {
            said.failed().with("TLE  largest/heavy (file)");
        }
    }
}

#[test]
fn a_crate_gets_the_same_help_as_an_attempt() {
    let sandbox = Sandbox::sum("other");
    let narrow =
        "eprintln!(\"my note\"); sum = numbers.iter().map(|&x| x as u32).sum::<u32>().into();";
    for command in ["test sum", "test sum --cargo", "test"] {
        let said = solved_with(&sandbox, narrow, command).failed();
        let said = said.with("Integer overflow at main.rs:6").with("my note");
        let again = sandbox.follow(&said, "Again:").failed();
        again.with("+ 705032704").without(" one ");
    }
    solved_with(&sandbox, "", "test sum --case 'malformed/too many'").succeeded();
}

#[test]
fn the_cargo_tests_compare_as_the_runner_does() {
    let sandbox = Sandbox::sum("other");
    let with_decimals = sum_with("").replace("\"{}\", sum", "\"{}.00\", sum");
    sandbox.write(&sandbox.own("src/main.rs"), with_decimals);
    sandbox
        .run("test sum")
        .failed()
        .with("add `tolerance = 1e-6`");
    sandbox.state(&sandbox.name, "tolerance = 1e-6");
    sandbox.run("test sum --all").succeeded().with("1 tests");
}

#[test]
fn a_bound_that_no_attempt_meets_fails_the_cargo_tests() {
    let sandbox = Sandbox::sum_with_its_own_oracle("other");
    let bounds = ".bounds(|input, bounds| bounds.value(\"N\", kit::numbers(input)[0], 0..=10_001))";
    sandbox.edit(
        &sandbox.own("oracle.rs"),
        ".largest(",
        &format!("{bounds}.largest("),
    );
    let said = sandbox.run("test sum --all").failed();
    // There is a sample with no number, but only our reading allows it.
    said.with("the least N").with("the greatest N");
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs Linux")]
fn a_warning_or_a_missing_oracle_fails_only_a_strict_run() {
    if lacks_landlock() {
        return;
    }
    let sandbox = Sandbox::planted("prologin", r#"let idle = 1; println!("ok");"#);
    sandbox
        .run("test planted")
        .succeeded()
        .with("unused variable")
        .without("oracle");
    sandbox
        .run("test planted --strict")
        .failed()
        .with("allows no warning")
        .with("--strict cannot skip the largest, malformed and random inputs");
}

#[test]
fn a_crates_own_tests_count_only_with_all() {
    let sandbox = Sandbox::planted("other", r#"println!("ok");"#);
    let red = "#[test] fn red() { panic!() }";
    sandbox.write("crates/other-planted/tests/red.rs", red);
    sandbox.run("test").succeeded();
    let said = sandbox.run("test --all").failed();
    said.with("FAIL cargo test").with(" 1 failed");
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs Linux")]
fn the_benchmark_asks_the_checker_and_rewrites_only_the_table() {
    let sandbox = Sandbox::sum("prologin");
    sandbox.edit(&sandbox.own("Cargo.toml"), "'Planted'", "'a|b'");
    // Only this checker accepts the answers, so `bench` must ask it.
    sandbox.write(&sandbox.own("src/main.rs"), sum_with("print!(\"+\");"));
    sandbox.write(&sandbox.own("checker.rs"), IGNORES_A_PLUS);
    sandbox.write(
        "README.md",
        "before\n<!-- table: written by `just bench --write` -->\nold\n<!-- end of table -->\nafter\n",
    );
    sandbox.run("bench --write").succeeded().with("× empty");
    let readme = sandbox.read("README.md");
    assert!(
        readme.starts_with("before\n") && readme.ends_with("\nafter\n") && !readme.contains("old")
    );
    assert!(readme.contains("| [a\\|b](crates/prologin-sum"), "{readme}");
    sandbox.edit(
        &sandbox.own("Cargo.toml"),
        "memory-kb = 900",
        "memory-kb = 1",
    );
    sandbox.run("bench sum").failed().with("MLE ");
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs Linux")]
fn the_benchmark_does_not_time_a_run_that_crashes() {
    let sandbox = Sandbox::sum("prologin");
    // The first six runs on the largest input pass, which is enough to be judged.
    let tickets = Tickets::new(&sandbox, "pppppp");
    let crash = format!("assert!(numbers.len() < 9 || {} == 'p');", tickets.take());
    solved_with(&sandbox, &crash, "bench sum")
        .failed()
        .with("RE   largest/heavy")
        .with("This was run ");
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs Linux")]
fn a_repeat_of_a_slow_run_must_be_right_too() {
    let sandbox = with_a_budget_of_40_ms("other");
    for (slip, verdict) in [("sum += 1", "WA "), ("panic!()", "RE "), (HANG, "TLE ")] {
        // The second run is slower still, so it would not be the best of the runs.
        let tickets = Tickets::new(&sandbox, "sw");
        let body = format!(
            "if numbers.len() > 99 {{ match {} {{ 's' => {{ {} }} 'w' => {{ {}; {slip} }} _ => {{}} }} }}",
            tickets.take(),
            burn(50),
            burn(90)
        );
        let said = solved_with(&sandbox, &body, "test sum --case largest/heavy");
        said.failed()
            .with(verdict)
            .with("This was run 2 on this input");
    }
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs Linux")]
fn a_program_that_had_to_be_stopped_runs_only_once() {
    let sandbox = Sandbox::sum("prologin");
    for command in ["test sum", "try sum mine.rs --budget"] {
        let tickets = Tickets::new(&sandbox, "");
        let body = format!("if sum > 7 {{ {}; {HANG} }}", tickets.take());
        sandbox.write("mine.rs", sum_with(&body));
        solved_with(&sandbox, &body, command).failed().with("TLE ");
        assert_eq!(tickets.taken(), 1, "{command}");
        std::fs::remove_dir_all(sandbox.root.join(".saved")).unwrap();
    }
}
