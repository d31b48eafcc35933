//! Programs that block, linger or run at the same time.

use crate::sandbox::{Said, Sandbox};
use std::process::Stdio;
use std::{fs, thread, time::Duration};

#[track_caller]
fn wait_until(condition: impl Fn() -> bool) {
    for _ in 0..6000 {
        if condition() {
            return;
        }
        thread::sleep(Duration::from_millis(10));
    }
    panic!("it did not happen within a minute");
}

/// A solution whose child leaves the process group and writes its pid to the file `child`.
fn parent_of_a_sleeper() -> Sandbox {
    let sandbox = Sandbox::planted("codingame", "");
    let source = format!(
        r#"use std::os::unix::process::CommandExt;
        fn main() {{
            let mut child = std::process::Command::new("sleep").arg("300").process_group(0).spawn().unwrap();
            std::fs::write({:?}, format!("{{}}\n", child.id())).unwrap();
            child.wait().unwrap();
        }}"#,
        sandbox.root.join("child")
    );
    sandbox.plant("codingame-planted", &source);
    sandbox.write("child", "");
    sandbox
}

fn child_is_gone(sandbox: &Sandbox) -> bool {
    let pid: u32 = sandbox.read("child").trim().parse().unwrap();
    fs::read_to_string(format!("/proc/{pid}/stat")).map_or(true, |stat| stat.contains(") Z "))
}

#[test]
fn no_child_outlives_a_time_out() {
    let sandbox = parent_of_a_sleeper();
    sandbox.run("test planted").failed().with("TLE ");
    wait_until(|| child_is_gone(&sandbox));
}

#[test]
fn no_child_outlives_ctrl_c() {
    let sandbox = parent_of_a_sleeper();
    let mut runner = sandbox.command(&["test", "planted"]).stdout(Stdio::null()).spawn().unwrap();
    wait_until(|| sandbox.read("child").ends_with('\n'));
    assert!(!child_is_gone(&sandbox));
    // SAFETY: `kill` takes no pointer.
    unsafe { libc::kill(runner.id() as i32, libc::SIGINT) };
    assert_eq!(runner.wait().unwrap().code(), Some(130));
    wait_until(|| child_is_gone(&sandbox));
}

#[test]
fn a_large_input_may_be_ignored_or_read_late() {
    let sandbox = Sandbox::copy_of("battledev-orbits");
    sandbox.write("orbits.rs", sandbox.run("bundle orbits").succeeded().stdout);
    Said::by(sandbox.program("rustc").args(["--edition=2021", "-O", "orbits.rs"])).succeeded();
    let on_a_pipe = |action: &str| {
        let script = format!("if [ -p /dev/stdin ]; then {action}; fi; ./orbits");
        Said::by(&mut sandbox.command(&["try", "orbits", "--count=1", "--", "sh", "-c", &script]))
    };
    on_a_pipe("exit").failed().with("WA   largest/1-letter (pipe)");
    on_a_pipe("yes | head -c 300000 >&2").succeeded();
    on_a_pipe("yes | head -c 300000").failed().with("WA   largest/1-letter (pipe)");
}

#[test]
fn an_edit_is_never_judged_by_a_stale_binary() {
    let sandbox = Sandbox::planted("codingame", r#"println!("ok");"#);
    sandbox.run("test planted").succeeded();
    let path = "crates/codingame-planted/src/main.rs";
    let modified = fs::metadata(sandbox.root.join(path)).unwrap().modified().unwrap();
    sandbox.edit(path, "ok", "ko");
    fs::File::open(sandbox.root.join(path)).unwrap().set_modified(modified).unwrap();
    sandbox.run("test planted").failed().with("+ ko");
}

#[test]
fn two_runs_at_once_both_pass() {
    let sandbox = Sandbox::planted("codingame", "");
    // The path makes the source new, so that both runs have to compile it.
    let source = format!("// {:?}\nfn main() {{ println!(\"ok\") }}", sandbox.root);
    sandbox.plant("codingame-planted", &source);
    thread::scope(|scope| {
        for _ in 0..2 {
            scope.spawn(|| sandbox.run("test planted").succeeded().with("1 passed"));
        }
    });
}
