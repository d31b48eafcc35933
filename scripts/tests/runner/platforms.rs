//! Every system measures a program, holds it to its limits, and stops it with its children.

use crate::sandbox::{Running, Said, Sandbox, wait_until};
use std::fs::File;
use std::process::Stdio;

/// The platforms that this system can try. The last one cannot measure working memory.
const PLATFORMS: &[&str] = if cfg!(target_os = "linux") {
    &["linux", "unix"]
} else if cfg!(unix) {
    &["unix"]
} else {
    &["windows"]
};
const WITHOUT_THE_PROBE: &str = PLATFORMS[PLATFORMS.len() - 1];

const OK: &str = r#"println!("ok");"#;
const LOOP: &str = "loop { std::hint::black_box(0); }";

/// A problem that allows 64 MB, and five minutes, because fresh memory is slow on some machines.
/// Its judge adds nothing to these limits.
fn problem() -> Sandbox {
    let sandbox = Sandbox::planted("atcoder", OK);
    let limits = "stated-time-ms = 300000\nstated-memory-kb = 65536";
    sandbox.state("atcoder-planted", limits);
    sandbox
}

fn attempt(sandbox: &Sandbox, platform: &str, body: &str) -> Said {
    sandbox.write("mine.rs", format!("fn main() {{ {body} }}"));
    sandbox.run_with("JUDGE_PLATFORM", platform, "try planted mine.rs")
}

fn holding(mb: u32) -> String {
    format!("std::hint::black_box(vec![1_u8; {mb} << 20].leak());")
}

/// The body of a program that starts itself again as `child`.
fn with_a_child(childs_work: &str, parents_work: &str) -> String {
    format!(
        "if std::env::args().len() > 1 {{ {childs_work} return; }}
        let own = std::env::current_exe().unwrap();
        let mut child = std::process::Command::new(own).arg(\"child\").spawn().unwrap();
        {parents_work}"
    )
}

fn resident_kb(said: &Said) -> u64 {
    let (_, rest) = said.stdout.split_once("  resident").expect(&said.stdout);
    let figure = rest.split_whitespace().next().unwrap();
    figure.replace(',', "").parse().unwrap()
}

#[test]
fn the_resident_size_is_the_programs_own() {
    let sandbox = problem();
    // The runner holds this input of 20 MB, so it is far larger than an empty program.
    sandbox.write("samples/atcoder-planted/one.in", "1\n".repeat(10 << 20));
    for platform in PLATFORMS {
        let empty = resident_kb(&attempt(&sandbox, platform, OK).succeeded());
        assert!((500..15_000).contains(&empty), "{platform}: {empty}");
        let large = attempt(&sandbox, platform, &(holding(40) + OK)).succeeded();
        let more_mb = (resident_kb(&large) - empty) >> 10;
        assert!((38..=43).contains(&more_mb), "{platform}: {more_mb}");
    }
}

#[test]
fn too_much_memory_fails_a_program_or_its_child() {
    let sandbox = problem();
    let wait = format!("child.wait().unwrap(); {OK}");
    for platform in PLATFORMS {
        for body in [holding(100) + OK, with_a_child(&holding(100), &wait)] {
            attempt(&sandbox, platform, &body).failed().with("MLE ");
        }
    }
}

#[test]
fn a_program_that_keeps_allocating_is_stopped() {
    let sandbox = problem();
    // It gives up at 400 MB, so that a failure of this test does no harm.
    let hoard = format!("for _ in 0..400 {{ {} }} {LOOP}", holding(1));
    for platform in PLATFORMS {
        for body in [&hoard, &with_a_child(&hoard, "child.wait().unwrap();")] {
            let said = attempt(&sandbox, platform, body).failed();
            said.with("MLE ").with("stopped above");
        }
    }
}

#[test]
fn the_limit_is_on_cpu_time() {
    let sandbox = problem();
    sandbox.edit("crates/atcoder-planted/Cargo.toml", "= 300000", "= 100");
    let sleep = format!("std::thread::sleep(std::time::Duration::from_millis(200)); {OK}");
    for platform in PLATFORMS {
        attempt(&sandbox, platform, &sleep).succeeded();
        for body in [LOOP, &with_a_child(LOOP, "child.wait().unwrap();")] {
            let said = attempt(&sandbox, platform, body).failed();
            said.with("TLE ").with("of CPU time");
        }
    }
}

#[test]
fn a_crash_fails_and_only_windows_may_print_crlf() {
    let sandbox = problem();
    sandbox.plant("codingame-exact", r#"fn main() { print!("ok\r\n") }"#);
    for platform in PLATFORMS {
        attempt(&sandbox, platform, "panic!()").failed().with("RE ");
        let said = sandbox.run_with("JUDGE_PLATFORM", platform, "test exact");
        said.with(if cfg!(windows) {
            "AC   one"
        } else {
            "WA   one"
        });
    }
}

/// A file that a child keeps locked for as long as it lives.
struct Lifeline(std::path::PathBuf);

impl Lifeline {
    fn new(sandbox: &Sandbox) -> Lifeline {
        sandbox.write("lifeline", "");
        Lifeline(sandbox.root.join("lifeline"))
    }

    fn childs_work(&self) -> String {
        format!(
            "let file = std::fs::File::open({:?}).unwrap(); file.lock().unwrap();
            std::thread::sleep(std::time::Duration::from_secs(300));",
            self.0
        )
    }

    /// Rust that waits until the child holds the lock.
    fn wait_for_the_child(&self) -> String {
        format!(
            "while std::fs::File::open({:?}).unwrap().try_lock().is_ok() {{
            std::thread::sleep(std::time::Duration::from_millis(10)); }}",
            self.0
        )
    }

    fn is_held(&self) -> bool {
        File::open(&self.0).unwrap().try_lock().is_err()
    }
}

#[test]
fn a_child_that_is_left_running_ends_with_the_run() {
    let sandbox = problem();
    let lifeline = Lifeline::new(&sandbox);
    let body = with_a_child(
        &lifeline.childs_work(),
        &(lifeline.wait_for_the_child() + OK),
    );
    for platform in PLATFORMS {
        attempt(&sandbox, platform, &body).succeeded();
        wait_until(|| !lifeline.is_held());
    }
}

#[test]
fn a_child_ends_when_the_runner_is_killed() {
    let sandbox = problem();
    let lifeline = Lifeline::new(&sandbox);
    let body = with_a_child(&lifeline.childs_work(), "child.wait().unwrap();");
    sandbox.write("mine.rs", format!("fn main() {{ {body} }}"));
    let mut command = sandbox.command(&["try", "planted", "mine.rs"]);
    command.env("JUDGE_PLATFORM", WITHOUT_THE_PROBE);
    let runner = Running(command.stdout(Stdio::null()).spawn().unwrap());
    wait_until(|| lifeline.is_held());
    drop(runner);
    wait_until(|| !lifeline.is_held());
}

#[test]
fn a_command_says_once_that_working_memory_was_not_measured() {
    let sandbox = problem();
    sandbox.plant("prologin-second", &format!("fn main() {{ {OK} }}"));
    for command in ["test", "test --verbose", "compare planted"] {
        let said = sandbox.run_with("JUDGE_PLATFORM", WITHOUT_THE_PROBE, command);
        let said = said.succeeded().without("AC?").with("resident");
        assert_eq!(said.stdout.matches("not measured").count(), 1, "{said:?}");
    }
}

#[test]
fn the_readmes_table_is_not_rewritten_without_working_memory() {
    let said = problem().run_with("JUDGE_PLATFORM", WITHOUT_THE_PROBE, "bench --write");
    said.failed().with("--write needs Linux");
}

#[test]
fn a_declared_verdict_that_needs_working_memory_is_left_open() {
    let sandbox = problem();
    let approach = format!(
        "//! Verdict: AC, over the budget\nfn main() {{ {} {OK} }}",
        holding(1)
    );
    sandbox.write("crates/atcoder-planted/approaches/large.rs", approach);
    let said = sandbox.run_with("JUDGE_PLATFORM", WITHOUT_THE_PROBE, "compare planted");
    said.succeeded().with("cannot be checked here");
}
