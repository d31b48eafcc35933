//! A judged program cannot change the user's files. The user's own tools can.

use crate::sandbox::Sandbox;
use crate::tools::{lacks, lacks_landlock};
use std::net::TcpListener;

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs Linux")]
fn a_judged_program_cannot_change_a_file_outside_its_folder() {
    if lacks_landlock() {
        return;
    }
    let sandbox = Sandbox::planted("other", "");
    sandbox.write("notes/mine.txt", "mine");
    let source = format!(
        r#"use std::fs;
        fn main() {{
            let folder = std::path::Path::new({:?});
            let file = folder.join("mine.txt");
            let refusals = [
                fs::write(&file, "debug").is_err(),
                fs::write(folder.join("new.txt"), "debug").is_err(),
                fs::rename(&file, "taken").is_err(),
                fs::hard_link(&file, "linked").is_err(),
                fs::remove_file(&file).is_err(),
                fs::write("../beside", "debug").is_err(),
                !std::process::Command::new("rm").arg(&file).status().unwrap().success(),
                // In the run that measures memory, this is a link to the runner's own library.
                fs::OpenOptions::new().append(true).open("probe.so").is_err(),
            ];
            assert_eq!(refusals, [true; 8]);
            println!("ok");
        }}"#,
        sandbox.root.join("notes")
    );
    sandbox.plant("other-planted", &source);
    sandbox.write("class/pupil.rs", &source);
    for command in [
        "test planted",
        "test planted --cargo",
        "try planted class/pupil.rs",
        "compare planted class",
        "run planted --with class/pupil.rs",
    ] {
        sandbox.run(command).succeeded();
        assert_eq!(sandbox.read("notes/mine.txt"), "mine");
    }
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs Linux")]
fn a_judged_program_has_its_folder_temporary_files_and_dev_null() {
    if lacks_landlock() {
        return;
    }
    let body = r#"std::fs::create_dir("inner").unwrap();
        std::fs::write("inner/here", "1").unwrap();
        std::fs::rename("inner/here", "here").unwrap();
        std::fs::write(std::env::temp_dir().join("temporary"), "1").unwrap();
        std::fs::write("/dev/null", "1").unwrap();
        std::fs::write("/dev/stderr", "1").unwrap();
        println!("ok");"#;
    Sandbox::planted("other", body)
        .run("test planted")
        .succeeded();
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs Linux")]
fn a_judged_program_has_no_tcp() {
    if lacks_landlock() {
        return;
    }
    let server = TcpListener::bind("127.0.0.1:0").unwrap();
    let body = format!(
        r#"assert!(std::net::TcpStream::connect("{}").is_err()); println!("ok");"#,
        server.local_addr().unwrap()
    );
    Sandbox::planted("other", &body)
        .run("test planted")
        .succeeded();
}

#[test]
#[cfg_attr(not(unix), ignore = "needs Linux or macOS")]
fn helpers_and_commands_stay_free() {
    let sandbox = Sandbox::planted("other", r#"println!("ok");"#);
    sandbox
        .run("try planted -- sh -c 'touch by-the-command; echo ok'")
        .succeeded();
    let generator = format!(
        r#"fn main() {{ std::fs::write({:?}, "").unwrap(); println!("1") }}"#,
        sandbox.root.join("by-the-generator")
    );
    sandbox.write("gen.rs", generator);
    sandbox.write("brute.rs", r#"fn main() { println!("ok") }"#);
    sandbox
        .run("stress planted --gen gen.rs --brute brute.rs --count 1")
        .succeeded();
    assert!(sandbox.has("by-the-command") && sandbox.has("by-the-generator"));
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs Linux")]
fn a_refused_write_is_named() {
    if lacks("cc") || lacks_landlock() {
        return;
    }
    let words = "The program printed that a permission was denied";
    let sandbox = Sandbox::planted("other", "");
    let notes = sandbox.root.join("notes.txt");
    let rust = format!("fn main() {{ std::fs::write({notes:?}, \"\").unwrap() }}");
    let c = format!(
        "#include <stdio.h>\n\
         int main(void) {{ if (!fopen(\"{}\", \"w\")) perror(\"notes\"); return 1; }}",
        notes.display()
    );
    for (file, source) in [("mine.rs", rust), ("mine.c", c)] {
        sandbox.write(file, source);
        sandbox
            .run(&format!("try planted {file}"))
            .failed()
            .with(words);
        sandbox
            .run(&format!("compare planted {file}"))
            .failed()
            .with(words);
    }
    sandbox
        .run("run planted --with mine.rs")
        .failed()
        .with(words);
    sandbox.run("test planted").failed().without(words);
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs Linux")]
fn a_system_with_no_landlock_is_named_and_fails_a_strict_run() {
    if lacks_landlock() {
        return;
    }
    let sandbox = Sandbox::planted("prologin", r#"println!("ok");"#);
    sandbox.write("class/pupil.rs", r#"fn main() { println!("ok") }"#);
    let elsewhere = |command| sandbox.run_with("JUDGE_PLATFORM", "unix", command);
    elsewhere("compare planted class")
        .succeeded()
        .with("no Landlock");
    for command in ["compare planted class --strict", "test planted --strict"] {
        elsewhere(command)
            .failed()
            .with("no Landlock")
            .without("AC");
    }
    let said = sandbox.run("compare planted class --strict");
    said.succeeded().without("Landlock");
}
