//! `try` and `stress`.

use crate::sandbox::{Said, Sandbox, burn, sum_with};

fn attempt(sandbox: &Sandbox, extra: &str, flags: &str) -> Said {
    sandbox.write("mine.rs", sum_with(extra));
    sandbox.run(&format!("try sum mine.rs {flags}"))
}

fn again(sandbox: &Sandbox, said: &Said) -> Said {
    sandbox.follow(said, "Again:")
}

#[test]
fn a_fault_that_no_sample_shows_is_shrunk_saved_and_replayed() {
    let sandbox = Sandbox::sum("other");
    attempt(&sandbox, "", "--count=20")
        .succeeded()
        .with("20 random inputs");
    let fault =
        "if numbers.iter().any(|&x| (500..999).contains(&x)) { sum += 1; eprintln!(\"my note\"); }";
    let said = attempt(&sandbox, fault, "")
        .failed()
        .with("AC   largest/heavy ")
        .with("WA   random, seed 0, shrunk");
    assert_eq!(sandbox.read(&sandbox.saved("shrunk-1.in")), "1\n500\n");
    assert_eq!(sandbox.read(&sandbox.saved("shrunk-1.out")), "500\n");
    again(&sandbox, &said.with("my note").without("proptest"))
        .failed()
        .with("+ 501")
        .without("largest");
    attempt(&sandbox, "", "--case shrunk-1").succeeded();

    sandbox
        .run("stress sum --count=30 --seed=5")
        .succeeded()
        .with("30 random inputs, seed 5");
    sandbox.write(&sandbox.own("src/main.rs"), sum_with(fault));
    std::fs::remove_dir_all(sandbox.root.join(".saved")).unwrap();
    sandbox
        .run("stress sum --seed=5")
        .failed()
        .with("WA   random, seed 5, shrunk");
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs Linux")]
fn an_attempt_is_held_to_the_limit_and_the_budget_is_a_note() {
    let sandbox = Sandbox::sum("other");
    // A small budget is quick to exceed.
    sandbox.edit(&sandbox.own("Cargo.toml"), "time-ms = 200", "time-ms = 40");
    let heavy = format!(
        "if sum == 3 {{ std::hint::black_box(vec![1_u8; 2 << 20]); {} }}",
        burn(50)
    );
    let said = attempt(&sandbox, &heavy, "--count=0")
        .succeeded()
        .with("Rust may take 2 s and 256 MB (assumed limits)");
    said.with("note one passes, but it is over the budget (40 ms of CPU time)")
        .with("over the budget (900 KB)")
        .without("random");
    let said = attempt(&sandbox, &heavy, "--count=0 --budget")
        .failed()
        .with("TLE  one");
    again(&sandbox, &said).failed().with("TLE ");
    sandbox.state(&sandbox.name, "stated-memory-kb = 8000");
    attempt(&sandbox, "std::hint::black_box(vec![1_u8; 9 << 20]);", "")
        .failed()
        .with("MLE  one")
        .with("Your program used ")
        .with(" KB of resident memory. The statement allows 8,000 KB.");
    sandbox.state(&sandbox.name, "stated-time-ms = 45");
    attempt(&sandbox, &heavy, "")
        .failed()
        .with("TLE  one")
        .with("The statement allows 45 ms.")
        .with("The input has 2 lines and 6 bytes.");
}

#[test]
fn a_failing_largest_input_is_saved_and_an_overflow_is_named() {
    let sandbox = Sandbox::sum("other");
    for narrow in [
        "let mut s = 0_u32; for &x in &numbers { s += x as u32 }",
        "let s: u32 = numbers.iter().map(|&x| x as u32).sum();",
    ] {
        std::fs::remove_dir_all(sandbox.root.join(".saved")).ok();
        let said = attempt(&sandbox, &format!("{narrow} sum = s.into();"), "--count=5").failed();
        let said = said
            .with("WA   largest/heavy")
            .with("Integer overflow at mine.rs:6")
            .with("largest-heavy-1.in");
        again(&sandbox, &said).failed().with("+ 705032704");
    }
    assert_eq!(
        sandbox.read(&sandbox.saved("largest-heavy-1.out")),
        "5000000000\n"
    );
    attempt(&sandbox, "sum %= 999;", "--case largest/heavy")
        .failed()
        .without("Integer overflow")
        .without(" one ");
}

#[test]
fn what_only_our_reading_allows_never_fails_an_attempt() {
    let sandbox = Sandbox::sum("other");
    let needs_a_number = "let _ = numbers[0];";
    attempt(&sandbox, needs_a_number, "--count=100")
        .succeeded()
        .with("note none gets RE, but your attempt does not have to pass it")
        .with("What happened: index out of bounds")
        .with("The input has no number.");
    attempt(&sandbox, "", "--count=0")
        .succeeded()
        .without("note");
    // With no other case, there is no evidence for a pass.
    attempt(&sandbox, needs_a_number, "--case none")
        .failed()
        .with("RE, but your attempt does not have to")
        .with("FAIL the program has passed no case");
    // An input that the user brings always counts.
    sandbox.write("zero.in", "0\n");
    attempt(&sandbox, needs_a_number, "--case zero.in")
        .failed()
        .with("RE   zero.in");
    sandbox.write("gen.rs", "fn main() { println!(\"0\") }");
    sandbox
        .run("stress sum mine.rs --gen gen.rs --count 3")
        .failed()
        .with("RE   random");
    std::fs::remove_dir_all(sandbox.root.join(".saved")).unwrap();
    // Shrinking must not cross into such an input either.
    attempt(
        &sandbox,
        "assert!(numbers.len() > 2 || sum == 3 || sum == 7);",
        "",
    )
    .failed();
    assert!(
        sandbox
            .read(&sandbox.saved("shrunk-1.in"))
            .starts_with("1\n")
    );
    sandbox.write(&sandbox.own("src/main.rs"), sum_with(needs_a_number));
    sandbox.run("test sum").failed().with("RE   none (extra)");
}

#[test]
#[cfg_attr(not(unix), ignore = "needs Linux or macOS")]
fn any_command_can_be_tried() {
    let sandbox = Sandbox::sum("other");
    let try_script = |script: &str| {
        sandbox.write(
            "my script.sh",
            format!("read n; read all; s=0; for x in $all; do s=$((s + x)); done; {script}"),
        );
        sandbox.run("try sum --count=30 --timeout=600 -- sh 'my script.sh'")
    };
    try_script("echo $s")
        .succeeded()
        .with("resident")
        .without("not measured");
    let said = try_script("echo $((s + (s > 20 && s < 9999)))").failed();
    assert_eq!(sandbox.read(&sandbox.saved("shrunk-1.out")), "21\n");
    again(&sandbox, &said).failed().with("+ 22");
    let said = sandbox.run("try sum --timeout=1 -- sleep 300").failed();
    said.with("TLE ");
    sandbox
        .run("try sum 'my script.sh'")
        .failed()
        .with("after `--`");
}

#[test]
#[cfg_attr(not(unix), ignore = "needs Linux or macOS")]
fn a_program_that_fails_every_case_alike_ends_the_run() {
    let sandbox = Sandbox::sum("other");
    sandbox
        .run("try sum -- ./absent")
        .failed()
        .with("cannot run `./absent`: No such file");
    sandbox
        .run("try sum -- sh absent.sh")
        .failed()
        .with("absent.sh")
        .with("every case in the same way")
        .with(" 1 failed");
    sandbox
        .run("try sum -- true")
        .failed()
        .with("every case in the same way");
    assert!(!sandbox.has(".saved"));
    sandbox
        .run("try sum -- echo 7")
        .failed()
        .without("It fails every")
        .with("shrunk-1.in");
}

#[test]
#[cfg_attr(not(unix), ignore = "needs Linux or macOS")]
fn shrinking_gives_up_on_a_program_that_hangs() {
    let sandbox = Sandbox::sum("other");
    // It fails one random input at once, and would sleep for a day on any after that.
    let script = "read n; read all; [ ! -e failed ] || sleep 86400; case $all in '') echo 0;; '1 2') echo 3;; 7) echo 7;; 500000*) echo 5000000000;; *) touch failed;; esac";
    sandbox.write("mine.sh", script);
    sandbox
        .run("try sum --timeout=86400 -- sh mine.sh")
        .failed()
        .with("WA   random")
        .with("shrunk-1.in");
}

#[test]
fn a_folder_adds_samples_and_a_long_standard_error_is_trimmed() {
    let sandbox = Sandbox::sum("other");
    sandbox.write("mes cas/input1.txt", "1\n12345\n");
    sandbox.write("mes cas/output1.txt", "12345\n");
    let chatty = "if sum == 12345 { (0..999).for_each(|i| eprintln!(\"step {i}\")); sum = 0 }";
    let said = attempt(&sandbox, chatty, "--count=0 --samples 'mes cas'")
        .failed()
        .with("WA   mes cas/1");
    let said = said.with("step 0\n").with("step 998\n").without("step 500");
    again(&sandbox, &said).failed().with("- 12345");
    attempt(&sandbox, "", "--case absent")
        .failed()
        .with("is not a file or the name of a case")
        .with("largest/heavy");
}

#[test]
fn a_checker_decides_where_several_answers_are_right() {
    let sandbox = Sandbox::sum_with_its_own_oracle("other");
    let check = |signs: &str| {
        format!(
            "|input, answer| (answer.trim_start_matches({signs}) == brute_force(input).trim()).then_some(()).ok_or(\"not the sum\".into())"
        )
    };
    let checkers = format!(
        ".checker({}).attempt_checker({}).largest(",
        check("'+'"),
        check("['+', '=']")
    );
    sandbox.edit(&sandbox.own("oracle.rs"), ".largest(", &checkers);
    attempt(&sandbox, "print!(\"=\");", "--count=9")
        .succeeded()
        .with("note one passes, but your answer is not the same as ours")
        .with("In your answer, not the sum.")
        .with("Your program is accepted. Still to learn:");
    attempt(&sandbox, "print!(\"+\");", "--count=0")
        .succeeded()
        .without("note");
    attempt(&sandbox, "print!(\"-\");", "--count=0")
        .failed()
        .with("the checker rejects it: not the sum");
    for (sign, right) in [("=", false), ("+", true)] {
        sandbox.write(
            &sandbox.own("src/main.rs"),
            sum_with(&format!("print!({sign:?});")),
        );
        assert_eq!(sandbox.run("test sum").stdout.contains(" 0 failed"), right);
    }
    sandbox.write(&format!("samples/{}/one.out", sandbox.name), "4\n");
    sandbox
        .run("test sum")
        .failed()
        .with("FAIL the checker rejects the expected answer of one");
}

#[test]
fn a_time_limit_names_the_input_and_its_size() {
    let never_ends = "while numbers.len() > 99 { std::hint::black_box(0); }";
    let said = attempt(&Sandbox::sum("other"), never_ends, "--budget --count 0").failed();
    said.with("TLE  largest/heavy")
        .with("The budget is 200 ms.")
        .with("The input has 2 lines and 70,");
}
