//! `practice`, `hint`, `list` and `try --watch`.

use crate::sandbox::{RUNNER, Said, Sandbox, lacks, sum_with, wait_until};
use crate::tickets::Tickets;
use std::fs;

#[test]
fn a_starter_is_made_once_and_success_leads_on() {
    let sandbox = Sandbox::sum("codingame");
    sandbox.state(
        &sandbox.name,
        "study = 2\nstarter = 'input! { numbers: [u64] }'",
    );
    for (name, study) in [("codingame-earlier", 1), ("codingame-later", 3)] {
        sandbox.plant(name, "fn main() {}");
        sandbox.state(name, &format!("study = {study}"));
    }
    let file = format!("practice/{}.rs", sandbox.name);
    sandbox
        .run("practice sum --once")
        .failed()
        .with("WA   one")
        .without("two")
        .without("src/main.rs");
    assert!(sandbox.read(&file).contains("input! { numbers: [u64] }"));
    sandbox.run("list").without("solved");

    sandbox.write(&file, sum_with(""));
    let said = sandbox
        .run("practice sum --once")
        .succeeded()
        .with("yours")
        .with("ours  ");
    said.with(&sandbox.own("src/main.rs"))
        .with("just practice codingame-later");
    assert_eq!(sandbox.read(&file), sum_with(""));
    let list = sandbox.run("list").stdout;
    assert!(
        list.lines()
            .all(|line| line.contains("solved") == line.starts_with(&sandbox.name)),
        "{list}"
    );

    for language in ["py", "c", "cpp", "js", "php"]
        .into_iter()
        .filter(|&language| language != "php" || !lacks("php"))
    {
        sandbox
            .run(&format!("practice sum --once --lang {language}"))
            .failed()
            .with("WA   one");
    }
    sandbox.write(&file.replace(".rs", ".py"), "print('mine')");
    let said = sandbox.run("practice sum --once --timeout 9").failed();
    let said = said.with("+ mine").with("--timeout 9");
    sandbox.follow(&said, "Again:").failed().with("may take 9s");
    sandbox
        .run("practice sum --lang rs/../../x.py")
        .failed()
        .with("--lang is");
}

#[test]
fn each_save_is_judged_even_by_renaming_and_even_while_a_round_hangs() {
    for command in [
        "practice sum --lang py --timeout=9999",
        "try sum FILE --watch --count=2 --timeout=9999",
    ] {
        let sandbox = Sandbox::sum("codingame");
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
    let sandbox = Sandbox::planted("codingame", "");
    let fold = |title, text| {
        format!("<details><summary>{title}</summary>\r\n\r\n{text}\r\n\r\n</details>\r\n")
    };
    sandbox.write(
        "crates/codingame-planted/README.md",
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
}

#[test]
fn a_round_fits_a_terminal_with_its_verdict_in_view() {
    let sandbox = Sandbox::planted("codingame", "");
    let long = format!("{}\n", "word ".repeat(9)).repeat(40);
    sandbox.write("samples/codingame-planted/one.in", &long);
    sandbox.write("samples/codingame-planted/one.out", &long);
    let noisy = "fn main() { for i in 0..99 { println!(\"{i}\"); eprintln!(\"{}\", \"noise \".repeat(30)) } }";
    let broken = "fn main() { let _: u8 = \"first\"; a(); b(); c(); d(); e(); let _: u8 = true; }";
    for (source, verdict, detail) in [(noisy, "WA ", "Again:"), (broken, "CE ", "error[E0425]")] {
        sandbox.write("practice/codingame-planted.rs", source);
        let command =
            format!("stty cols 80 rows 24; '{RUNNER}' --root . practice planted --once 2>&-");
        let mut terminal = sandbox.program("script");
        terminal
            .env("NO_COLOR", "1")
            .args(["-qec", &command, "/dev/null"]);
        let screen = Said::by(&mut terminal).failed().with(detail).stdout;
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
    let sandbox = Sandbox::planted("codingame", "");
    sandbox.plant("codingame-other", "fn main() {}");
    for name in ["planted", "other", "planted"] {
        sandbox.run(&format!("practice {name} --once")).failed();
    }
    assert!(
        sandbox
            .read(".vscode/settings.json")
            .contains("practice/Cargo.toml")
    );
    let check = |folder: &str| {
        let mut cargo = sandbox.program(env!("CARGO"));
        Said::by(cargo.current_dir(sandbox.root.join(folder)).arg("check"))
    };
    let source =
        "use itertools::Itertools; fn main() { proconio::input!(n: u8); (0..n).join(\"\"); }";
    sandbox.write("practice/codingame-other.rs", source);
    check("practice").succeeded();
    sandbox.write("practice/codingame-other.rs", "fn main() {");
    check("practice").failed().with("codingame-other.rs");
    check(".").succeeded();
}
