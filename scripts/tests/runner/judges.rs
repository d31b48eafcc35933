//! Each judge's own commands, crates and allowances.

use crate::sandbox::{Said, Sandbox};

fn attempt(judge: &str, file: &str, source: &str) -> Said {
    let sandbox = Sandbox::planted(judge, "");
    sandbox.write(file, source);
    sandbox.run(&format!("try planted {file}"))
}

#[test]
fn the_usual_defines_are_set_where_the_judge_sets_them() {
    let cpp = "#include <cstdio>\nint main() {\n#ifdef ONLINE_JUDGE\nputs(\"ok\");\n#endif\n}";
    // It compiles only with the judge's configuration, in the check of the second edition too.
    let rust = "#[cfg(all(ONLINE_JUDGE, not(debug_assertions)))] fn main() { println!(\"ok\") }";
    attempt("codeforces", "mine.cpp", cpp).succeeded();
    attempt("atcoder", "mine.cpp", cpp).succeeded();
    attempt("prologin", "mine.cpp", cpp).failed().with("WA ");
    attempt("codeforces", "mine.rs", rust).succeeded();
    attempt("codingame", "mine.rs", rust).failed().with("CE ");
}

#[test]
fn isograd_has_its_header_and_prologin_its_standard() {
    let c = "#include \"libisograd.h\"\nint main(void) { localPrint(\"debug\"); puts(\"ok\"); }";
    attempt("battledev", "mine.c", c).succeeded();
    attempt("codingame", "mine.c", c).failed().with("CE ");
    let cpp = "#include <bit>\n#include <cstdio>\nint main() { puts(std::popcount(1u) ? \"ok\" : \"\"); }";
    attempt("codingame", "mine.cpp", cpp).succeeded();
    attempt("prologin", "mine.cpp", cpp).failed().with("CE ");
}

#[test]
fn python_has_no_exit_on_prologin() {
    let source = "print('ok')\nexit()";
    attempt("codingame", "mine.py", source).succeeded();
    let said = attempt("prologin", "mine.py", source).failed();
    said.with("RE ").with("call `sys.exit()`");
}

#[test]
fn every_source_file_is_held_to_its_allowance() {
    let sandbox = Sandbox::planted("prologin", "");
    sandbox.state(
        "prologin-planted",
        "stated-time-ms = 40\nstated-memory-kb = 1000",
    );
    let slow =
        |seconds| format!("import time\nwhile time.process_time() < {seconds}: pass\nprint('ok')");
    sandbox.write("mine.py", slow(0.2));
    sandbox
        .run("try planted mine.py")
        .succeeded()
        .with("limit 600 ms");
    sandbox.write("mine.py", slow(0.7));
    let said = sandbox.run("try planted mine.py").failed();
    said.with("TLE ")
        .with("the judge's cap for Python is 600ms");
    for command in ["mine.py --timeout 20", "-- python3 mine.py"] {
        let said = sandbox.run(&format!("try planted {command}")).succeeded();
        said.with("note one is over the limit");
    }

    sandbox.edit("crates/prologin-planted/Cargo.toml", "= 40", "= 4000");
    let large = "#include <stdio.h>\nvolatile char table[20 << 20];
        int main(void) { for (int i = 0; i < 20 << 20; i += 999) table[i] = 1; puts(\"ok\"); }";
    sandbox.write("mine.c", large);
    let said = sandbox.run("try planted mine.c").failed();
    said.with("MLE ").with("14,288 KB resident");
    attempt("codingame", "mine.c", large)
        .succeeded()
        .with("assuming Prologin's allowance for C");
}

#[test]
fn a_judge_with_crates_links_those_of_the_manifest() {
    let source = "fn main() { println!(\"{}\", [\"ok\"][strsim::levenshtein(\"a\", \"a\")]); }";
    for (judge, has_crates) in [("atcoder", true), ("codeforces", false)] {
        let (sandbox, name) = (Sandbox::empty(), format!("{judge}-crates"));
        sandbox.plant(&name, source);
        sandbox
            .run("test crates")
            .failed()
            .with("no crate `strsim`");
        sandbox.state(&name, "[dependencies]\nstrsim = '0.11'");
        let said = sandbox.run("test crates");
        if has_crates {
            said.succeeded().with("the judge's version was not checked");
        } else {
            said.failed().with("no crate `strsim`");
        }
    }
}

#[test]
fn letter_case_is_forgiven_only_if_the_manifest_says_so() {
    let sandbox = Sandbox::planted("codeforces", r#"println!("OK");"#);
    sandbox
        .run("test planted")
        .failed()
        .with("add `ignore-case = true`");
    sandbox.state("codeforces-planted", "ignore-case = true");
    sandbox
        .run("test planted")
        .succeeded()
        .without("unknown key");
}
