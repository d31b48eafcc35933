//! A helper gets the arguments that the manual promises, and its language's ordinary set-up.

use crate::sandbox::Sandbox;
use crate::tools::lacks;

/// The judges that are furthest from an ordinary set-up. `toolchain.rs` has a test for all of them.
const JUDGES: &[&str] = &["codingame", "atcoder"];

/// The tool, the extension, and a program that fails under any judge's set-up, or without
/// `ONLINE_JUDGE`. Otherwise the program prints its arguments. With three arguments it is a
/// checker, which compares two of its files.
const LANGUAGES: &[(&str, &str, &str)] = &[
    (
        "rustc",
        "rs",
        r#"fn main() {
            assert!(cfg!(ONLINE_JUDGE) && !cfg!(atcoder));
            let words = Vec::from_iter(std::env::args().skip(1));
            println!("ok [{}]", words.join(" "));
            if let [input, answer, expected] = &words[..] {
                let text = |path| std::fs::read(path).unwrap();
                assert!(text(input) == b"ok [7]\n" && text(answer) == text(expected));
            }
        }"#,
    ),
    (
        "python3",
        "py",
        "import sys\nwords = sys.argv[1:]\nprint('ok [' + ' '.join(words) + ']')\n\
         texts = [open(word).read() for word in words if len(words) == 3]\n\
         exit(bool(texts) and (texts[0] != 'ok [7]\\n' or texts[1] != texts[2]))",
    ),
    ("cc", "c", C),
    ("c++", "cpp", C),
    (
        "node",
        "js",
        r#"if (global.print || "readline_object" in global) throw Error("a judge's globals");
        const words = process.argv.slice(2);
        console.log(`ok [${words.join(" ")}]`);
        const text = (index) => require("fs").readFileSync(words[index], "utf8");
        if (words.length == 3 && (text(0) != "ok [7]\n" || text(1) != text(2))) process.exit(1);"#,
    ),
    (
        "php",
        "php",
        r#"<?php
        $words = array_slice($argv, 1);
        echo "ok [", implode(" ", $words), "]\n";
        if (count($words) == 3) {
            $texts = array_map("file_get_contents", $words);
            exit($texts[0] === "ok [7]\n" && $texts[1] === $texts[2] ? 0 : 1);
        }"#,
    ),
];

const C: &str = r#"#include <stdio.h>
#include <string.h>
#if !defined(ONLINE_JUDGE) || defined(ATCODER) || defined(__STRICT_ANSI__) || !defined(__OPTIMIZE__)
#error "a judge's flags"
#endif
int main(int count, char **words) {
    printf("ok [");
    for (int i = 1; i < count; i++) printf(i > 1 ? " %s" : "%s", words[i]);
    printf("]\n");
    if (count != 4) return 0;
    char texts[4][99] = {{0}};
    for (int i = 1; i < 4; i++) fread(texts[i], 1, 98, fopen(words[i], "r"));
    return strcmp(texts[1], "ok [7]\n") || strcmp(texts[2], texts[3]);
}"#;

/// One file is the generator, the brute force and the checker. Its input must be `ok [7]`, and its
/// answer must be `ok []`.
#[test]
fn each_role_in_each_language_is_the_same_on_each_judge() {
    let right = r#"println!("ok []");"#;
    let wrong = r#"fn main() { println!("[0]") }"#;
    for (tool, extension, source) in LANGUAGES {
        if lacks(tool) {
            continue;
        }
        for judge in JUDGES {
            let sandbox = Sandbox::planted(judge, right);
            std::fs::remove_dir_all(sandbox.root.join("samples")).unwrap();
            let helper = format!("crates/{judge}-planted/checker.{extension}");
            sandbox.write(&helper, source);
            sandbox.write("wrong.rs", wrong);
            let stress =
                format!("stress planted --gen {helper} --brute {helper} --seed 7 --count 1");
            // The generator and the brute force must work before the checker is asked. The
            // checker must accept the right answer before it may reject the wrong one.
            let said = sandbox.run(&format!("{stress} wrong.rs")).failed();
            said.with("WA ").with("[input output expected]");
            if judge == &JUDGES[0] {
                sandbox.run(&stress).succeeded();
            }
        }
    }
}

#[test]
fn a_helper_may_import_a_file_beside_it() {
    #[rustfmt::skip]
    let table = [
        ("python3", "py",  "import word",                          "print('ok')"),
        ("node",    "js",  "require('./word.js')",                 "console.log('ok')"),
        ("php",     "php", "<?php require __DIR__ . '/word.php';", "ok"),
    ];
    for (tool, extension, helper, word) in table {
        if lacks(tool) {
            continue;
        }
        let sandbox = Sandbox::planted("prologin", r#"println!("ok");"#);
        sandbox.write(&format!("tools/helper.{extension}"), helper);
        sandbox.write(&format!("tools/word.{extension}"), word);
        let flags = format!("--gen tools/helper.{extension} --brute tools/helper.{extension}");
        sandbox
            .run(&format!("stress planted {flags} --count 1"))
            .succeeded();
        assert!(!sandbox.has("tools/__pycache__"));
    }
}
