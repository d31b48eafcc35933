//! `test` is the whole proof of a solution, and `bench` holds it to its budget.

use crate::sandbox::{Said, Sandbox, burn, sum_with};

fn solved_with(sandbox: &Sandbox, extra: &str, command: &str) -> Said {
    sandbox.write(&sandbox.own("src/main.rs"), sum_with(extra));
    sandbox.run(command)
}

#[test]
fn a_solution_tuned_to_its_samples_is_caught() {
    let sandbox = Sandbox::sum("prologin");
    let said = solved_with(&sandbox, "", "test sum --strict").succeeded();
    said.with("AC   largest/heavy (pipe)")
        .with("1 malformed inputs refused")
        .with("100 random inputs")
        .with("\n107 passed");
    solved_with(&sandbox, "if numbers.len() == 5 { sum += 1 }", "test sum")
        .failed()
        .with("WA   random");

    let main = sandbox.own("src/main.rs");
    sandbox.write(
        &main,
        sum_with("").replace("proconio::is_stdin_empty()", "true"),
    );
    sandbox
        .run("test sum")
        .failed()
        .with("WA   malformed/too many")
        .with("a failing exit and no answer");
    sandbox.write(&main, sum_with("").replace("too many", "bad"));
    sandbox
        .run("test sum")
        .failed()
        .with("the refusal must say \"too many\"");
}

#[test]
fn all_problems_get_a_line_each_and_only_failures_get_more() {
    let sandbox = Sandbox::sum("prologin");
    let said = sandbox
        .run("test")
        .succeeded()
        .with("107 cases")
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
fn on_a_largest_input_the_budget_warns_and_three_budgets_fail() {
    let sandbox = Sandbox::sum("prologin");
    let slow = |ms| format!("if numbers.len() > 99 {{ {} }}", burn(ms));
    solved_with(&sandbox, &slow(250), "test --strict")
        .succeeded()
        .with("warning largest/heavy (file) is over our budget");
    sandbox.run("bench sum").failed().with("TLE ");
    sandbox.state(&sandbox.name, "stated-time-ms = 240");
    sandbox
        .run("test sum")
        .failed()
        .with("TLE ")
        .with("the statement's limit is 240ms");
    sandbox.edit(&sandbox.own("Cargo.toml"), "240", "5000");
    solved_with(&sandbox, &slow(650), "copy sum")
        .failed()
        .with("three times the budget")
        .with("nothing was copied");
}

#[test]
fn the_best_of_three_runs_counts() {
    let sandbox = Sandbox::sum("prologin");
    let mark = |name: &str| format!("std::fs::create_dir({:?}).is_ok()", sandbox.root.join(name));
    let twice_slow = format!(
        "if numbers.len() > 99 && ({} || {}) {{ {} }}",
        mark("first"),
        mark("second"),
        burn(9000)
    );
    solved_with(&sandbox, &twice_slow, "test sum")
        .succeeded()
        .without("warning");
}

#[test]
fn a_warning_or_a_missing_oracle_fails_only_a_strict_run() {
    let sandbox = Sandbox::planted("prologin", r#"let idle = 1; println!("ok");"#);
    sandbox
        .run("test planted")
        .succeeded()
        .with("unused variable")
        .with("random inputs: this problem has no oracle");
    sandbox
        .run("test planted --strict")
        .failed()
        .with("allows no warning")
        .with("--strict cannot skip");
}

#[test]
fn the_cargo_tests_catch_a_wrong_solution_and_count_with_all() {
    let sandbox = Sandbox::sum("prologin");
    let cargo_test = || {
        Said::by(sandbox.program(env!("CARGO")).args([
            "test",
            "--no-fail-fast",
            "--package",
            &sandbox.name,
        ]))
    };
    cargo_test().succeeded().with("1 passed");
    sandbox.write(
        &sandbox.own("tests/red.rs"),
        "#[test] fn red() { panic!() }",
    );
    sandbox.run("test").succeeded();
    sandbox
        .run("test --all")
        .failed()
        .with("FAIL cargo test")
        .with(" 1 failed");
    sandbox.write(&sandbox.own("src/main.rs"), sum_with("sum += 1;"));
    cargo_test()
        .failed()
        .with("the_solution_agrees_and_refuses ... FAILED");
}

#[test]
fn the_benchmark_rewrites_only_the_table() {
    let sandbox = Sandbox::sum("prologin");
    sandbox.edit(&sandbox.own("Cargo.toml"), "'Planted'", "'a|b'");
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
