//! `stress` from a contestant's own two programs, and what becomes of the failure that it finds.

use crate::sandbox::{Sandbox, sum_with};
use crate::tools::lacks;

const GENERATOR: &str = "import random, sys
random.seed(int(sys.argv[1]))
n = random.randint(1, 9)
print(n)
print(*[random.randint(-9, 9) for _ in range(n)])
exit()
";
/// Prologin would refuse both this edition and the generator's `exit`.
const BRUTE_FORCE: &str = "fn main() { proconio::input!(a: [i64]);
    println!(\"{}\", i8::try_from(a.into_iter().max().unwrap()).unwrap()); }";

fn greatest_from(start: &str) -> String {
    format!(
        "fn main() {{ proconio::input!(a: [i64]); println!(\"{{}}\", a.into_iter().fold({start}, i64::max)); }}"
    )
}

fn problem() -> Sandbox {
    let sandbox = Sandbox::empty();
    sandbox.run("new prologin-greatest").succeeded();
    sandbox.write("crates/prologin-greatest/src/main.rs", greatest_from("0"));
    sandbox.write("gen.py", GENERATOR);
    sandbox.write("brute.rs", BRUTE_FORCE);
    sandbox
}

/// Seed 55 gives two negative numbers, seed 58 gives four, and seed 69 gives one.
const STRESS: &str = "stress greatest --gen gen.py --brute brute.rs --seed 55 --count 15";

#[test]
#[cfg_attr(not(unix), ignore = "needs Linux or macOS")]
fn the_smallest_failure_is_saved_and_then_stops_test_and_copy() {
    if lacks("python3") {
        return;
    }
    let sandbox = problem();
    let said = sandbox.run(STRESS).failed().with("WA   random, seed ");
    let saved = ".saved/prologin-greatest/shrunk-1.in";
    assert!(sandbox.read(saved).starts_with("1\n-"));
    sandbox.follow(&said, "Again:").failed().with("+ 0");

    sandbox.write("samples/prologin-greatest/one.in", "1\n5\n");
    sandbox.write("samples/prologin-greatest/one.out", "5\n");
    sandbox
        .run("copy greatest")
        .failed()
        .with("WA   saved/shrunk-1");
    let said = sandbox.run("test greatest").failed();
    let (_, remedy) = said.stdout.split_once("To drop it: ").unwrap();
    let remedy = remedy.lines().next().unwrap();
    assert!(
        sandbox
            .program("sh")
            .args(["-c", remedy])
            .status()
            .unwrap()
            .success()
    );
    sandbox.run("test greatest").succeeded();

    sandbox.write("crates/prologin-greatest/src/main.rs", greatest_from("-9"));
    sandbox
        .run(STRESS)
        .succeeded()
        .with("15 random inputs, seed 55");
}

#[test]
fn a_helper_that_fails_is_named_with_what_it_failed_on() {
    if lacks("python3") {
        return;
    }
    let sandbox = problem();
    sandbox.write("brute.rs", "fn main() { panic!(\"not yet\") }");
    let said = sandbox.run(STRESS).failed();
    said.with("the brute force failed on seed 55")
        .with("not yet")
        .with("input:");
    let saved = |file| sandbox.read(&format!(".saved/prologin-greatest/helpers/{file}"));
    assert!(saved("brute-force-1.in").starts_with("2\n"));
    sandbox.write("gen.py", "print(undefined)");
    let said = sandbox.run(STRESS).failed();
    said.with("the generator failed on seed 55")
        .with("NameError");
    assert_eq!(saved("generator-1.seed"), "55\n");
    sandbox
        .run("stress greatest")
        .failed()
        .with("nothing to make inputs");
    // Such an input may not be legal, so `test` does not run it.
    sandbox.write("samples/prologin-greatest/one.in", "1\n5\n");
    sandbox.write("samples/prologin-greatest/one.out", "5\n");
    sandbox.run("test greatest").succeeded().without("saved");
}

#[test]
fn an_oracle_needs_no_sample() {
    let sandbox = Sandbox::sum("other");
    std::fs::remove_dir_all(sandbox.root.join("samples")).unwrap();
    sandbox
        .run("stress sum --count 9")
        .succeeded()
        .with("9 random inputs");
}

#[test]
fn a_generator_that_gives_one_input_is_an_error() {
    let sandbox = echo();
    let printing = |value: &str| {
        let seed = "std::env::args().nth(1).unwrap().parse::<u32>().unwrap()";
        let body = format!("let seed = {seed}; println!(\"{{:?}}\", {value});");
        sandbox.write("gen.rs", format!("fn main() {{ {body} }}"));
        sandbox.run("stress planted --gen gen.rs --brute brute.rs --seed 1 --count 50")
    };
    let warning = "the generator ignores its seed";
    let said = printing("seed % 7").succeeded();
    said.with("(7 distinct)").without(warning);
    for value in ["seed / 25", "5"] {
        printing(value)
            .failed()
            .with("FAIL the generator gave the same input for 20 seeds in a row")
            .without("random inputs");
    }
    let said = printing("std::time::Instant::now()").succeeded();
    said.with("(50 distinct)").with(warning);
}

#[test]
fn a_helper_that_runs_away_is_told_which_limit_it_passed() {
    if lacks("python3") {
        return;
    }
    let sandbox = problem();
    sandbox.write("gen.py", "while True: print('1' * 9999)");
    sandbox
        .run(STRESS)
        .failed()
        .with("it was stopped after 32,768 KB of output");
}

#[test]
fn a_generator_alone_finds_a_crash_and_checks_no_answer() {
    if lacks("python3") {
        return;
    }
    let sandbox = problem();
    let alone = "stress greatest --gen gen.py --seed 1 --count 5";
    let said = sandbox.run(alone).succeeded();
    said.with("AC?  5 random inputs").with("\n0 passed");

    let crashes = "fn main() { proconio::input!(a: [i64]); println!(\"{}\", a[1]); }";
    sandbox.write("mine.rs", crashes);
    let said = sandbox.run(&format!("{alone} mine.rs")).failed();
    let said = said.with("RE   random, seed ").with("no-answer-1.in\n");
    sandbox.follow(&said, "Again:").failed().with("RE ");

    sandbox.write("samples/prologin-greatest/one.in", "2\n5 5\n");
    sandbox.write("samples/prologin-greatest/one.out", "5\n");
    sandbox.write("crates/prologin-greatest/src/main.rs", crashes);
    sandbox
        .run("test greatest")
        .failed()
        .with("RE   saved/no-answer-1");
}

#[test]
fn the_oracle_stands_in_for_the_helper_that_is_not_given() {
    let sandbox = Sandbox::sum("other");
    let generator = r#"fn main() { println!("1\n{}", std::env::args().nth(1).unwrap()) }"#;
    sandbox.write("gen.rs", generator);
    sandbox.write("mine.rs", sum_with("if sum == 5007 { sum = 0 }"));
    let with_generator = "stress sum --gen gen.rs --seed 5000 --count 30";
    sandbox
        .run(with_generator)
        .succeeded()
        .with("AC   30 random");
    let said = sandbox.run(&format!("{with_generator} mine.rs")).failed();
    said.with("WA   random, seed 5007").with("- 5007");

    std::fs::remove_dir_all(sandbox.root.join(".saved")).unwrap();
    // The brute force is not the oracle's, and has another answer from 40 on.
    sandbox.write("brute.rs", sum_with("sum = sum.min(39);"));
    let said = sandbox.run("stress sum --brute brute.rs --seed 1").failed();
    said.with("shrunk").with("- 39").with("+ 40");
}

#[test]
fn an_empty_answer_is_no_answer_unless_a_sample_has_one() {
    let sandbox = echo();
    let silent_on_12 = "if line.trim() == \"12\" { return eprintln!(\"no idea\"); }";
    sandbox.write("brute.rs", echo_with(silent_on_12));
    let stress = "stress planted --gen gen.rs --brute brute.rs --seed 10 --count 5";
    let said = sandbox.run(stress).failed().without("WA ");
    said.with("FAIL the brute force printed no answer on seed 12")
        .with("no idea")
        .with("add a sample that has an empty output");
    assert!(!sandbox.has(".saved"));

    sandbox.write("samples/atcoder-planted/none.in", "12\n");
    sandbox.write("samples/atcoder-planted/none.out", "\n");
    sandbox.run(&format!("{stress} brute.rs")).succeeded();
}

/// Prints its one line of input, after `extra` has seen that line.
fn echo_with(extra: &str) -> String {
    format!(
        "fn main() {{\n#[allow(unused_mut)]\n\
         let mut line = std::io::read_to_string(std::io::stdin()).unwrap();\n\
         {extra}\nprint!(\"{{line}}\");\n}}"
    )
}

const PRINTS_THE_SEED: &str = r#"fn main() { println!("{}", std::env::args().nth(1).unwrap()) }"#;

/// A problem whose answer is its input, with a generator and a right brute force beside it.
fn echo() -> Sandbox {
    let sandbox = Sandbox::empty();
    sandbox.plant("atcoder-planted", &echo_with(""));
    sandbox.write("samples/atcoder-planted/one.out", "1\n");
    sandbox.write("gen.rs", PRINTS_THE_SEED);
    sandbox.write("brute.rs", echo_with(""));
    sandbox
}

#[test]
fn a_mistake_that_the_brute_force_shares_fails_on_the_sample() {
    let sandbox = echo();
    sandbox.write("mine.rs", echo_with("line.insert(0, '-');"));
    let said = sandbox.run("stress planted mine.rs --gen gen.rs --brute mine.rs --count 3");
    said.failed().with("WA   one");
}

#[test]
fn every_command_runs_the_failure_that_stress_saved() {
    let sandbox = echo();
    let wrong = echo_with("line = line.replace('7', \"8\");");
    for file in [
        "mine.rs",
        "practice/atcoder-planted.rs",
        "crates/atcoder-planted/src/main.rs",
    ] {
        sandbox.write(file, &wrong);
    }
    let said =
        sandbox.run("stress planted mine.rs --gen gen.rs --brute brute.rs --seed 5 --count 9");
    said.failed().with("Saved as");
    for command in [
        "try planted mine.rs",
        "practice planted --once",
        "compare planted mine.rs",
        "compare planted",
        "stress planted --gen gen.rs --seed 1 --count 1",
    ] {
        let said = sandbox.run(command).failed();
        said.with("WA ").with("saved/shrunk-1");
    }
    sandbox.run("try planted mine.rs --case one").succeeded();
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs Linux")]
fn bench_does_not_time_a_solution_that_fails_a_sample() {
    let sandbox = Sandbox::sum("other");
    sandbox.write(&format!("samples/{}/two.out", sandbox.name), "8\n");
    let said = sandbox.run("bench sum").failed();
    said.with("WA   two").without("× empty");
}

#[test]
fn the_form_that_is_pasted_is_stressed_too() {
    if lacks("wasi") || lacks("node") {
        return;
    }
    let doubled = |kind: &str| {
        format!("fn main() {{ proconio::input!(n: {kind}); println!(\"{{}}\", 2 * n); }}")
    };
    let sandbox = Sandbox::empty();
    sandbox.plant("battledev-planted", &doubled("usize"));
    sandbox.write("samples/battledev-planted/one.out", "2\n");
    sandbox.write("gen.rs", PRINTS_THE_SEED);
    sandbox.write("brute.rs", doubled("u64"));
    let stress = "stress planted --gen gen.rs --brute brute.rs --count 2 --seed";
    let said = sandbox.run(&format!("{stress} 5")).succeeded();
    said.with("AC   node/one").with(" random inputs, seed 5");
    let said = sandbox.run(&format!("{stress} 3000000000")).failed();
    said.with("WA   node/random");
}

#[test]
fn the_helpers_in_the_crate_are_used_and_named_and_a_flag_wins() {
    let sandbox = echo();
    sandbox.write("crates/atcoder-planted/gen.rs", PRINTS_THE_SEED);
    sandbox.write(
        "crates/atcoder-planted/brute.rs",
        echo_with("if line != \"1\\n\" { line += \"!\" }"),
    );
    let said = sandbox.run("stress planted --count 3").failed();
    said.with("The generator is crates/atcoder-planted/gen.rs")
        .with("The brute force is crates/atcoder-planted/brute.rs")
        .with("WA   random");
    std::fs::remove_dir_all(sandbox.root.join(".saved")).unwrap();
    let said = sandbox.run("stress planted --count 3 --brute brute.rs");
    said.succeeded().with("The brute force is brute.rs");
}
