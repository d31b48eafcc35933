//! Programs that block, linger or run at the same time.

use crate::sandbox::{Sandbox, never_seen, wait_until};
use std::{fs, thread, time::Duration};

/// A solution whose child leaves the process group, and sleeps for this many seconds.
fn parent_of_a_sleeper(seconds: &str) -> Sandbox {
    let body = format!(
        r#"use std::os::unix::process::CommandExt;
        std::process::Command::new("sleep").arg("{seconds}").process_group(0).status().unwrap();"#
    );
    Sandbox::planted("other", &body)
}

/// A number of seconds that no other test sleeps for, so that it tells which process is which.
fn unique_seconds(test: u32) -> String {
    format!("{}.{}", 300 + test, std::process::id())
}

fn is_sleeping(seconds: &str) -> bool {
    let words = format!("sleep\0{seconds}\0");
    let mut processes = fs::read_dir("/proc").unwrap().flatten();
    processes.any(|process| {
        fs::read(process.path().join("cmdline")).is_ok_and(|line| line == words.as_bytes())
    })
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs Linux")]
fn no_child_outlives_a_time_out() {
    let seconds = &unique_seconds(1);
    let sandbox = parent_of_a_sleeper(seconds);
    let mut runner = sandbox.start("test planted");
    wait_until(|| is_sleeping(seconds));
    assert!(!runner.0.wait().unwrap().success() && sandbox.read("log").contains("TLE "));
    wait_until(|| !is_sleeping(seconds));
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs Linux")]
fn ctrl_c_leaves_no_child_and_no_temporary_folder() {
    let seconds = &unique_seconds(2);
    let sandbox = parent_of_a_sleeper(seconds);
    let mut runner = sandbox.start("test planted");
    let prefix = format!(".tmp-{}-", runner.0.id());
    let has_temporary = || {
        let mut entries = fs::read_dir(sandbox.target.join("judge"))
            .unwrap()
            .flatten();
        entries.any(|entry| entry.file_name().to_string_lossy().starts_with(&prefix))
    };
    wait_until(|| is_sleeping(seconds));
    assert!(has_temporary());
    assert_eq!(runner.interrupt(), Some(130));
    wait_until(|| !is_sleeping(seconds));
    assert!(!has_temporary() && !sandbox.read("log").contains("failed"));
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs Linux")]
fn a_command_is_not_traced_and_has_its_own_resident_size() {
    let sandbox = Sandbox::planted("other", "");
    let script = "grep -q 'TracerPid:.0$' /proc/$$/status && echo ok";
    let said = sandbox
        .run(&format!("try planted -- sh -c \"{script}\""))
        .succeeded();
    let resident = said
        .stdout
        .split("resident")
        .nth(1)
        .unwrap()
        .split_whitespace()
        .next()
        .unwrap();
    assert!(
        (500..5000).contains(&resident.replace(',', "").parse().unwrap()),
        "{resident}"
    );
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs Linux")]
fn a_large_input_may_be_ignored_or_read_late() {
    let sandbox = Sandbox::sum("other");
    let on_a_pipe = |action: &str| {
        let sum = "awk 'NR > 1 { for (i = 1; i <= NF; i++) s += $i } END { printf \"%.0f\", s }'";
        sandbox.write(
            "mine.sh",
            format!("if [ -p /dev/stdin ]; then {action}; fi; {sum}"),
        );
        // An earlier failure was saved, and would be run first.
        fs::remove_dir_all(sandbox.root.join(".saved")).ok();
        sandbox.run("try sum --count=0 -- sh mine.sh")
    };
    on_a_pipe("exit").failed().with("WA   largest/heavy (pipe)");
    on_a_pipe("yes | head -c 300000 >&2").succeeded();
    on_a_pipe("yes | head -c 300000")
        .failed()
        .with("WA   largest/heavy (pipe)");
}

#[test]
#[cfg_attr(not(unix), ignore = "needs Linux or macOS")]
fn two_runs_at_once_both_pass() {
    let sandbox = Sandbox::planted("other", "");
    let source = never_seen() + "fn main() { println!(\"ok\") }";
    sandbox.plant("other-planted", &source);
    // Neither compiles until both have found that the cache lacks the program.
    let arrived = sandbox.root.join("arrived");
    sandbox.write("arrived/.keep", "");
    let script = format!(
        "case $* in *main.rs*) touch {arrived:?}/$$
            timeout 120 sh -c 'until [ $(ls \"$0\" | wc -l) -ge 2 ]; do sleep 0.01; done' {arrived:?} || exit
        esac; exec rustc \"$@\""
    );
    sandbox.write_script("slow-rustc", &script);
    thread::scope(|scope| {
        for _ in 0..2 {
            scope.spawn(|| {
                sandbox
                    .run("test planted --rustc ./slow-rustc")
                    .succeeded()
                    .with("1 passed")
            });
        }
    });
    assert!(fs::read_dir(arrived).unwrap().count() > 2);
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs Linux")]
fn standard_output_may_be_opened_again() {
    let body = r#"print!("o"); std::io::Write::flush(&mut std::io::stdout()).unwrap();
        std::fs::write("/dev/stdout", "k\n").unwrap();"#;
    Sandbox::planted("other", body)
        .run("test planted")
        .succeeded();
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs Linux")]
fn a_program_ends_when_the_runner_is_killed() {
    let sandbox = Sandbox::planted("other", "");
    let seconds = &unique_seconds(3);
    sandbox.write_script("mine.sh", &format!("exec sleep {seconds}"));
    let runner = sandbox.start("try planted --timeout=300 -- ./mine.sh");
    wait_until(|| is_sleeping(seconds));
    drop(runner);
    wait_until(|| !is_sleeping(seconds));
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs Linux")]
fn a_launcher_that_dies_is_named() {
    let sandbox = Sandbox::planted("other", "");
    for platform in ["linux", "unix"] {
        let command = "try planted -- sh -c 'kill -9 $PPID; sleep 9'";
        let said = sandbox.run_with("JUDGE_PLATFORM", platform, command);
        said.failed()
            .with("FAIL ")
            .with("its launcher ended with signal: 9");
    }
}

#[test]
fn a_file_that_one_run_writes_is_gone_in_the_next() {
    let sandbox = Sandbox::sum("other");
    let source = crate::sandbox::sum_with(r#"std::fs::create_dir("mine").unwrap();"#);
    sandbox.write("mine.rs", source);
    sandbox.run("try sum mine.rs --count=20").succeeded();
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs Linux")]
fn time_during_which_the_runner_is_suspended_does_not_count() {
    let seconds = &unique_seconds(4);
    let sandbox = Sandbox::planted("other", "");
    // The program ends only once the runner has been awake again for a while.
    let script = format!("sleep {seconds} & until [ -e go ]; do sleep 0.05; done; echo ok");
    sandbox.write_script("mine.sh", &script);
    let mut runner = sandbox.start("try planted --timeout=5 -- ./mine.sh");
    wait_until(|| is_sleeping(seconds));
    runner.signal("STOP");
    thread::sleep(Duration::from_secs(6));
    runner.signal("CONT");
    thread::sleep(Duration::from_millis(400));
    sandbox.write("go", "");
    assert!(
        runner.0.wait().unwrap().success(),
        "{}",
        sandbox.read("log")
    );
}
