//! `practice`, `hint`, `list` and `try --watch`.

use crate::sandbox::{RUNNER, Said, Sandbox, sum_with, wait_until};
use crate::tickets::Tickets;
use crate::tools::lacks;
use std::fs;

#[test]
fn a_starter_is_made_once_and_success_leads_on() {
    if lacks("python3") {
        return;
    }
    let sandbox = Sandbox::sum("prologin");
    sandbox.state(
        &sandbox.name,
        "study = 2\nstarter = 'input! { numbers: [u64] }'",
    );
    for (name, study) in [("prologin-earlier", 1), ("prologin-later", 3)] {
        sandbox.plant(name, "fn main() {}");
        sandbox.state(name, &format!("study = {study}"));
    }
    let file = format!("practice/{}.rs", sandbox.name);
    sandbox
        .run("practice sum --once")
        .failed()
        .without("WA")
        .with(&format!("Write your solution in {file}"));
    sandbox.edit(&file, "// Your turn", "// My turn");
    sandbox
        .run("practice sum --once")
        .failed()
        .with("WA   one")
        .without("two")
        .without("src/main.rs");
    assert!(sandbox.read(&file).contains("input! { numbers: [u64] }"));
    sandbox.run("list").without("KB solved");

    sandbox.write(&file, sum_with(""));
    let said = sandbox
        .run("practice sum --once")
        .succeeded()
        .with("yours")
        .with("ours  ");
    said.with(&sandbox.own("src/main.rs"))
        .with("just practice earlier");
    sandbox.run("list").with("just practice earlier");
    assert_eq!(sandbox.read(&file), sum_with(""));
    let list = sandbox.run("list").stdout;
    assert!(
        list.lines()
            .all(|line| line.ends_with(" solved") == line.starts_with(&sandbox.name)),
        "{list}"
    );

    for (language, tool) in [
        ("py", "python3"),
        ("c", "cc"),
        ("cpp", "c++"),
        ("js", "node"),
        ("php", "php"),
    ] {
        if lacks(tool) {
            continue;
        }
        let command = format!("practice sum --once --lang {language}");
        sandbox.run(&command).failed().with("Write your solution");
        sandbox.edit(
            &file.replace(".rs", &format!(".{language}")),
            "Your turn",
            "My turn",
        );
        sandbox.run(&command).failed().with("WA   one");
    }
    sandbox.write(&file.replace(".rs", ".py"), "print('mine')");
    let said = sandbox.run("practice sum --once --timeout 9").failed();
    let said = said.with("+ mine").with("--timeout 9");
    sandbox
        .follow(&said, "Again:")
        .failed()
        .with("may take 9 s");
    sandbox
        .run("practice sum --lang rs/../../x.py")
        .failed()
        .with("--lang is");
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs Linux")]
fn each_save_is_judged_even_by_renaming_and_even_while_a_round_hangs() {
    if lacks("python3") {
        return;
    }
    for command in [
        "practice sum --lang py --timeout=9999",
        "try sum FILE --watch --count=2 --timeout=9999",
    ] {
        let sandbox = Sandbox::sum("prologin");
        let file = format!("practice/{}.py", sandbox.name);
        let save = |source: &str| {
            sandbox.write("practice/swap", source);
            fs::rename(sandbox.root.join("practice/swap"), sandbox.root.join(&file)).unwrap();
        };
        save("print('first')");
        let mut runner = sandbox.start(&command.replace("FILE", &file));
        wait_until(|| sandbox.read("log").contains("Watching"));
        let tickets = Tickets::new(&sandbox, "");
        let path = &tickets.path;
        save(&format!(
            "open({path:?}, 'rb', 0).read(1)\nwhile True: pass"
        ));
        wait_until(|| tickets.taken() > 0);
        save("print('third')");
        wait_until(|| sandbox.read("log").contains("+ third"));
        assert_eq!(runner.interrupt(), Some(130));
    }
}

#[test]
fn hints_come_from_the_page_one_at_a_time() {
    let sandbox = Sandbox::planted("prologin", "");
    let fold = |title, text| {
        format!("<details><summary>{title}</summary>\r\n\r\n{text}\r\n\r\n</details>\r\n")
    };
    sandbox.write(
        "crates/prologin-planted/README.md",
        fold("Hint 1", "Look.") + &fold("Hint 2", "Think.") + &fold("Solution", "Spoiler."),
    );
    assert_eq!(
        sandbox.run("hint planted").stdout,
        "Hint 1 of 2: Look.\nNext: just hint planted 2\n"
    );
    for command in ["hint planted", "hint planted", "hint planted 2"] {
        assert_eq!(sandbox.run(command).stdout, "Hint 2 of 2: Think.\n");
    }
    sandbox.run("hint planted 1").with("Look.");
    for number in [0, 3] {
        sandbox
            .run(&format!("hint planted {number}"))
            .failed()
            .with("from 1 to 2");
    }
    fs::remove_file(sandbox.root.join("crates/prologin-planted/README.md")).unwrap();
    let said = sandbox.run("hint planted").failed();
    said.with("has no page, so it has no hints")
        .without("os error");
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs Linux")]
fn a_round_fits_a_terminal_with_its_verdict_in_view() {
    if lacks("script") {
        return;
    }
    let sandbox = Sandbox::planted("prologin", "");
    let long = format!("{}\n", "word ".repeat(9)).repeat(40);
    sandbox.write("samples/prologin-planted/one.in", &long);
    sandbox.write("samples/prologin-planted/one.out", &long);
    let noisy = "fn main() { for i in 0..99 { println!(\"{i}\"); eprintln!(\"{}\", \"noise \".repeat(30)) } }";
    let broken = "fn main() { let _: u8 = \"first\"; a(); b(); c(); d(); e(); let _: u8 = true; }";
    for (source, verdict, detail) in [
        (noisy, "WA ", "Again:"),
        (broken, "CE ", "error[E0425]"),
        (broken, "CE ", "To see all of it:"),
    ] {
        sandbox.write("practice/prologin-planted.rs", source);
        let said = on_a_small_terminal(&sandbox).failed().with(detail);
        let screen = said.with("just statement planted").stdout;
        let lines: Vec<&str> = screen.lines().collect();
        assert!(lines.len() <= 21 && lines[1].contains(verdict), "{screen}");
        assert!(
            lines.iter().all(|line| line.chars().count() <= 80),
            "{screen}"
        );
    }
}

#[test]
fn cargo_sees_an_attempt_and_a_broken_one_breaks_nothing_else() {
    let sandbox = Sandbox::planted("prologin", "");
    sandbox.plant("prologin-other", "fn main() {}");
    for name in ["planted", "other", "planted"] {
        sandbox.run(&format!("practice {name} --once")).failed();
    }
    assert!(
        sandbox
            .read(".vscode/settings.json")
            .contains("practice/Cargo.toml")
    );
    // With the repository's profile and versions, cargo can use the crates that it has compiled.
    let manifest = sandbox.read("Cargo.toml");
    let profile = &manifest[manifest.find("[profile.").unwrap()..];
    sandbox.write(".cargo/config.toml", profile);
    sandbox.write("practice/Cargo.lock", sandbox.read("Cargo.lock"));
    let build = |folder: &str| {
        let mut cargo = sandbox.program(env!("CARGO"));
        Said::by(cargo.current_dir(sandbox.root.join(folder)).arg("build"))
    };
    let source =
        "use itertools::Itertools; fn main() { proconio::input!(n: u8); (0..n).join(\"\"); }";
    sandbox.write("practice/prologin-other.rs", source);
    build("practice").succeeded();
    sandbox.write("practice/prologin-other.rs", "fn main() {");
    build("practice").failed().with("prologin-other.rs");
    build(".").succeeded();
}

#[test]
fn the_list_is_in_study_order_and_hides_the_technique_of_an_unsolved_problem() {
    let sandbox = Sandbox::empty();
    for (name, study) in [
        ("atcoder-mine", ""),
        ("prologin-a", "study = 2"),
        ("prologin-b", "study = 1"),
    ] {
        sandbox.plant(name, "fn main() {}");
        sandbox.state(name, study);
    }
    sandbox.write("practice/.solved/prologin-b", "");
    let expected = "problem      technique budgets
prologin-b   none      200 ms, 100 KB solved
prologin-a   ?         200 ms, 100 KB
atcoder-mine none      200 ms, 100 KB

You have solved 1 of 2. Solving a problem shows its technique.
Next is Planted: just practice a
";
    assert_eq!(sandbox.run("list").succeeded().stdout, expected);
}

#[test]
fn a_compile_error_that_is_cut_ends_with_the_command_that_prints_it_all() {
    let sandbox = Sandbox::planted("prologin", "");
    let calls: String = (0..30).map(|n| format!("missing_{n}();\n")).collect();
    sandbox.write("mine.rs", format!("fn main() {{\n{calls}}}"));
    for command in ["try planted mine.rs", "compare planted mine.rs"] {
        let said = sandbox.run(command).failed().without("missing_20");
        let all = sandbox.follow(&said, "To see all of it:").failed();
        all.with("missing_20").without("To see all");
    }
    sandbox.write("mine.rs", "fn main() { missing(); }");
    sandbox
        .run("try planted mine.rs")
        .failed()
        .without("To see all");
}

#[test]
fn a_new_sample_or_saved_failure_wakes_the_watch() {
    let sandbox = Sandbox::planted("prologin", r#"println!("ok");"#);
    let _runner = sandbox.start("test planted --watch");
    let rounds = || sandbox.read("log").matches("Watching").count();
    for (input, row) in [
        ("samples/prologin-planted/test/two.in", "AC   two"),
        (".saved/prologin-planted/three.in", "AC   saved/three"),
    ] {
        wait_until(|| rounds() > 0 && sandbox.read("log").ends_with("Ctrl-C.\n"));
        sandbox.write(&input.replace(".in", ".out"), "ok\n");
        sandbox.write(input, "1\n");
        wait_until(|| sandbox.read("log").contains(row));
    }
}

#[test]
fn the_statement_is_the_whole_task_and_nothing_of_the_solution() {
    let sandbox = Sandbox::planted("prologin", "");
    sandbox.edit("crates/prologin-planted/Cargo.toml", "'none'", "'the-link'");
    let example = "On this input\n\n1\n\nyour program must print\n\nok\n";
    let said = sandbox.run("statement planted").succeeded();
    said.with("the-link").with(example);
    sandbox.write(
        "crates/prologin-planted/README.md",
        page_with_a_long_story(),
    );
    let said = sandbox
        .run("statement planted")
        .succeeded()
        .without("Secret");
    said.with("Sentence 0 ")
        .with("Sentence 59 ")
        .with("- Limits: few")
        .with(example);
}

fn page_with_a_long_story() -> String {
    let story = (0..60).map(|n| format!("Sentence {n} tells a part of the story.\n"));
    format!(
        "# Title\n\nSecret technique.\n\n## Statement\n\n{}\n- **Input:** a number\n\
         - **Output:** a word\n- **Limits:** few\n\n## Hints\n\nSecret hint.\n",
        String::from_iter(story)
    )
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs Linux")]
fn a_short_screen_cuts_the_story_and_keeps_the_formats() {
    if lacks("script") {
        return;
    }
    let sandbox = Sandbox::planted("prologin", "");
    sandbox.write(
        "crates/prologin-planted/README.md",
        page_with_a_long_story(),
    );
    let said = on_a_small_terminal(&sandbox)
        .failed()
        .without("Sentence 59");
    let said = said
        .with("Sentence 0 ")
        .with("- Input: a number")
        .with("- Limits: few");
    let screen = said.with("just statement planted").without("README").stdout;
    assert!(screen.lines().count() < 24, "{screen}");
}

/// One round of `practice`, in 80 columns and 24 rows.
fn on_a_small_terminal(sandbox: &Sandbox) -> Said {
    let command = format!("stty cols 80 rows 24; '{RUNNER}' --root . practice planted --once 2>&-");
    let mut terminal = sandbox.program("script");
    terminal
        .env("NO_COLOR", "1")
        .args(["-qec", &command, "/dev/null"]);
    Said::by(&mut terminal)
}
