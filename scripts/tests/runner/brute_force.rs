//! A brute force is tested before it is believed, and its saved answers do not outlive it.
//!
//! The problem asks for the least number of a line.

use crate::sandbox::{Sandbox, sum_with};
use crate::tools::lacks;

const GENERATOR: &str = "import sys\nprint(int(sys.argv[1]) + 10, 99)";
const RIGHT: &str = "print(min(map(int, input().split())))";
/// It passes the sample, and fails on each generated input.
const AT_MOST_9: &str = "print(min(9, *map(int, input().split())))";
const STRESS: &str = "stress own right.py --seed 1 --count 3";

fn problem() -> Sandbox {
    let sandbox = Sandbox::own_problem("atcoder", "7 3\n", "3\n");
    sandbox.write(&sandbox.own("gen.py"), GENERATOR);
    sandbox.write("right.py", RIGHT);
    sandbox.write("wrong.py", AT_MOST_9);
    sandbox
}

#[test]
fn a_wrong_answer_to_a_sample_fails_the_brute_force_and_saves_nothing() {
    if lacks("python3") {
        return;
    }
    let sandbox = problem();
    sandbox.write(&sandbox.own("brute.py"), RIGHT.replace("min", "max"));
    for command in [STRESS, "try own right.py --count 3"] {
        let said = sandbox.run(command).failed().without("WA ");
        said.with("FAIL the brute force gives a wrong answer to the sample one")
            .with("+ 7");
    }
    assert!(!sandbox.has(".saved"));
}

#[test]
fn a_sample_that_is_too_much_for_the_brute_force_is_named() {
    if lacks("python3") {
        return;
    }
    let sandbox = problem();
    for (action, ending) in [
        ("exit(9)", "it ended with"),
        ("time.sleep(999)", "it was stopped after"),
    ] {
        let brute_force = format!(
            "import time\nnumbers = list(map(int, input().split()))\n\
             if 7 in numbers: {action}\nprint(min(numbers))"
        );
        sandbox.write(&sandbox.own("brute.py"), brute_force);
        let said = sandbox.run(STRESS).succeeded().with("AC   3 random");
        said.with(&format!("the brute force was not tested on one: {ending}"));
    }
}

#[test]
fn a_saved_answer_follows_the_crates_brute_force() {
    if lacks("python3") {
        return;
    }
    let sandbox = problem();
    sandbox.write(&sandbox.own("brute.py"), "import idea");
    sandbox.write(&sandbox.own("idea.py"), AT_MOST_9);
    let said = sandbox.run(STRESS).failed().with("Saved as");
    sandbox.run("try own wrong.py").succeeded().without("note");

    sandbox.write(&sandbox.own("idea.py"), RIGHT);
    sandbox
        .run("try own right.py")
        .succeeded()
        .with("the .out file of saved/shrunk-1 is not used");
    sandbox.follow(&said, "Again:").succeeded();
    sandbox
        .run("try own wrong.py")
        .failed()
        .with("WA   saved/shrunk-1");
    assert_eq!(sandbox.read(&sandbox.saved("shrunk-1.out")), "9\n");

    // A brute force that fails the sample answers no saved input either.
    sandbox.write(&sandbox.own("idea.py"), "print(0)");
    sandbox
        .run("try own right.py")
        .failed()
        .with("FAIL the brute force");
    std::fs::remove_file(sandbox.root.join(sandbox.own("brute.py"))).unwrap();
    let said = sandbox.run("try own right.py").failed().without("WA ");
    said.with("FAIL the answer to saved/shrunk-1 differs")
        .with("To drop it");
    sandbox.write("practice/atcoder-own.py", AT_MOST_9);
    sandbox
        .run("practice own --once")
        .succeeded()
        .with("AC? ")
        .without("Solved");
    assert!(!sandbox.has("practice/.solved"));
}

#[test]
fn a_saved_answer_follows_a_brute_force_that_a_flag_named() {
    if lacks("python3") {
        return;
    }
    let sandbox = problem();
    sandbox.write("slow.py", AT_MOST_9);
    sandbox.run(&format!("{STRESS} --brute slow.py")).failed();
    sandbox
        .run("try own right.py")
        .failed()
        .with("WA   saved/shrunk-1")
        .with("The expected output comes from slow.py");
    sandbox.write("slow.py", RIGHT);
    sandbox
        .run("try own right.py")
        .succeeded()
        .with("AC   saved/shrunk-1");
}

#[test]
fn a_saved_input_with_no_answer_or_no_record_is_answered_by_a_new_brute_force() {
    if lacks("python3") {
        return;
    }
    let sandbox = problem();
    sandbox.write(&sandbox.saved("no-answer-1.in"), "20 30\n");
    sandbox.write(&sandbox.saved("shrunk-1.in"), "40 50 60\n");
    sandbox.write(&sandbox.saved("shrunk-1.out"), "9\n");
    let said = sandbox.run("try own wrong.py").succeeded();
    said.with("AC?  saved/no-answer-1")
        .with("AC   saved/shrunk-1");
    sandbox.write(&sandbox.own("brute.py"), RIGHT);
    sandbox
        .run("try own wrong.py")
        .failed()
        .with("WA   saved/no-answer-1");
    sandbox.run("try own right.py").succeeded().without("AC?");
}

#[test]
fn a_count_takes_its_inputs_from_where_stress_does() {
    if lacks("python3") {
        return;
    }
    let sandbox = problem();
    sandbox.write(&sandbox.own("brute.py"), RIGHT);
    sandbox
        .run("compare own wrong.py --count 2")
        .failed()
        .with("WA ");
    sandbox
        .run("try own right.py --count 2")
        .succeeded()
        .with("2 random inputs");
    std::fs::remove_file(sandbox.root.join(sandbox.own("gen.py"))).unwrap();
    for command in ["try", "compare"] {
        let said = sandbox.run(&format!("{command} own right.py --count 2"));
        said.failed().with("nothing to make inputs");
    }
}

#[test]
fn a_brute_force_that_a_flag_named_does_not_overrule_the_oracle_later() {
    let sandbox = Sandbox::sum("other");
    sandbox.write("slow.rs", sum_with("sum = sum.min(39);"));
    sandbox
        .run("stress sum --brute slow.rs --seed 1")
        .failed()
        .with("Saved as");
    sandbox
        .run("test sum")
        .succeeded()
        .with("because the oracle gives");
}

#[test]
fn a_saved_largest_input_follows_the_oracle() {
    let sandbox = Sandbox::sum("other");
    sandbox.write("mine.rs", sum_with("sum += sum >> 32;"));
    let attempt = || sandbox.run("try sum mine.rs --count=0").failed();
    attempt().with("WA   largest/heavy");
    // An oracle with the attempt's mistake would have saved this answer.
    let answer = sandbox.saved("largest-heavy-1.out");
    sandbox.write(&answer, "5000000001\n");
    let said = sandbox
        .run("test sum --case saved/largest-heavy-1")
        .succeeded();
    said.with("the .out file of saved/largest-heavy-1 is not used");
    attempt().with("WA   saved/largest-heavy-1");
    assert_eq!(sandbox.read(&answer), "5000000001\n");
}
