//! Attempts that are not in Rust.

use crate::environment::search_path;
use crate::sandbox::{Said, Sandbox};
use crate::tools::lacks;

const SUMS: [(&str, &str); 5] = [
    ("py", "input()\nprint(sum(map(int, input().split())))\n"),
    (
        "c",
        "#include <stdio.h>\nint main(void) { long x, s = 0; scanf(\"%*d\"); while (scanf(\"%ld\", &x) == 1) s += x; printf(\"%ld\\n\", s); }\n",
    ),
    (
        "cpp",
        "#include <iostream>\nint main() { long x, s = 0; std::cin >> x; while (std::cin >> x) s += x; std::cout << s << '\\n'; }\n",
    ),
    (
        "js",
        "readline();\nprintErr('debug');\nprint(readline().split(' ').reduce((s, x) => s + +x, 0));\n",
    ),
    (
        "php",
        "<?php\nfgets(STDIN);\necho array_sum(explode(' ', trim(fgets(STDIN)))), \"\\n\";\n",
    ),
];

#[test]
fn a_file_is_run_by_its_extension_however_it_is_saved() {
    let sandbox = Sandbox::sum("codingame");
    let tools = ["python3", "cc", "c++", "node", "php"];
    for ((extension, source), tool) in SUMS.into_iter().zip(tools) {
        if lacks(tool) {
            continue;
        }
        let file = format!("'./-mon essai; $x.{extension}'");
        sandbox.write(
            file.trim_matches('\''),
            format!("\u{feff}{}", source.replace('\n', "\r\n")),
        );
        sandbox
            .run(&format!("try sum {file} --count=3"))
            .succeeded()
            .with("largest/heavy");
        let said = sandbox.run(&format!(
            "run sum samples/{}/one.in --with {file}",
            sandbox.name
        ));
        assert_eq!(said.succeeded().stdout, "3\n");
        sandbox.write(file.trim_matches('\''), format!("{source}) ("));
        sandbox
            .run(&format!("try sum {file}"))
            .failed()
            .with("CE ")
            .with("mon essai")
            .without("bâti");
    }
}

#[test]
#[cfg_attr(not(unix), ignore = "needs Linux or macOS")]
fn a_missing_tool_is_named_with_how_to_get_it() {
    let sandbox = Sandbox::planted("codingame", "");
    sandbox.write("mine.php", "ok");
    sandbox
        .run_without(&["php"], "try planted mine.php")
        .failed()
        .with("no `php` on the PATH: install PHP");
}

#[test]
fn javascript_gets_the_globals_of_its_own_judge() {
    if lacks("node") {
        return;
    }
    let sandbox = Sandbox::planted("battledev", "");
    let from_the_editor = "var input = [];\nreadline_object.on('line', (line) => input.push(line));\n\
        readline_object.on('close', () => { LocalPrint('a'); LocalPrintArray(input); console.log(input[0] == 1 ? 'ok' : 'ko'); });";
    let own_reader = "const readline = require('fs').readFileSync(0, 'utf8'); console.log(readline == 1 ? 'ok' : 'ko');";
    for source in [from_the_editor, own_reader] {
        sandbox.write("mine.js", source);
        sandbox.run("try planted mine.js").succeeded();
    }
    sandbox.write("mine.js", "print(readline())");
    sandbox
        .run("try planted mine.js")
        .failed()
        .with("RE ")
        .with("is not defined");
}

#[test]
#[cfg_attr(not(unix), ignore = "needs Linux or macOS")]
fn a_sanitized_build_passes() {
    if lacks("cc") {
        return;
    }
    let sandbox = Sandbox::planted("codingame", "");
    sandbox.write(
        "mine.c",
        "int puts(const char *);\nint main(void) { puts(\"ok\"); }",
    );
    Said::by(
        sandbox
            .program("cc")
            .args(["-fsanitize=address,undefined", "mine.c"]),
    )
    .succeeded();
    sandbox.run("try planted -- ./a.out").succeeded();
}

#[test]
#[cfg_attr(not(unix), ignore = "needs Linux or macOS")]
fn a_version_managers_shim_is_run_once() {
    if lacks("python3") {
        return;
    }
    let sandbox = Sandbox::sum("codingame");
    let calls = sandbox.root.join("calls");
    let path = search_path();
    let shim = format!("echo >> {calls:?}; PATH='{path}' exec python3 \"$@\"");
    sandbox.write_script("bin/python3", &shim);
    sandbox.write("mine.py", SUMS[0].1);
    sandbox
        .run_without(&[], "try sum mine.py --count=5")
        .succeeded();
    assert_eq!(sandbox.read("calls"), "\n");
}

#[test]
fn a_trimmed_error_keeps_its_cause() {
    if lacks("node") {
        return;
    }
    let sandbox = Sandbox::planted("codingame", "");
    let source = "for (let i = 0; i < 30; i++) printErr(i);
        const deep = (n) => (n ? deep(n - 1) + 1 : [][0].length);\ndeep(9);";
    sandbox.write("mine.js", source);
    let said = sandbox.run("try planted mine.js").failed();
    said.with("TypeError: Cannot read").without("node:internal");
}

#[test]
fn an_overflow_in_c_and_a_prompt_in_python_are_named() {
    if lacks("python3") || lacks("cc") {
        return;
    }
    let sandbox = Sandbox::sum("codingame");
    sandbox.write(
        "mine.c",
        SUMS[1].1.replace("long", "int").replace("%ld", "%d"),
    );
    let said = sandbox.run("try sum mine.c --count=0").failed();
    said.with("Integer overflow at mine.c:2");
    sandbox.write(
        "mine.py",
        SUMS[0].1.replacen("input()", "input('How many? ')", 1),
    );
    let said = sandbox.run("try sum mine.py --count=0").failed();
    said.with("printed \"How many? \" before the right answer");
}
