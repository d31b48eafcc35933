//! The languages other than Rust that an attempt can be in. Adding one is adding a row.

use anyhow::{Result, bail};
use itertools::Itertools;
use std::path::Path;

/// In a command, `SOURCE`, `BINARY` and `GLOBALS` stand for files.
pub struct Language {
    pub extensions: &'static [&'static str],
    /// Compiles the file, or checks its syntax.
    pub build: &'static [&'static str],
    pub run: &'static [&'static str],
    pub how_to_get: &'static str,
    /// What `practice` starts from.
    pub starter: &'static str,
}

pub const LANGUAGES: &[Language] = &[
    Language {
        extensions: &["py"],
        build: &["python3", "-I", "-m", "py_compile", "SOURCE"],
        run: &["python3", "SOURCE"],
        how_to_get: "install Python from https://www.python.org, or `apt install python3`",
        starter: "import sys\n\nlines = sys.stdin.read().splitlines()\n\n# Your turn: print the answer.\n",
    },
    Language {
        extensions: &["c"],
        build: &["cc", "-O2", "-o", "BINARY", "SOURCE", "-lm"],
        run: &["BINARY"],
        how_to_get: "install GCC or Clang, as with `apt install gcc`",
        starter: "#include <stdio.h>\n\nint main(void) {\n    // Your turn: read the input, and print the answer.\n    return 0;\n}\n",
    },
    Language {
        extensions: &["cpp", "cc", "cxx"],
        build: &["c++", "-O2", "-std=gnu++20", "-o", "BINARY", "SOURCE"],
        run: &["BINARY"],
        how_to_get: "install GCC or Clang, as with `apt install g++`",
        starter: "#include <iostream>\n\nint main() {\n    // Your turn: read the input, and print the answer.\n}\n",
    },
    Language {
        extensions: &["js"],
        build: &["node", "--check", "SOURCE"],
        run: &["node", "--require", "GLOBALS", "SOURCE"],
        how_to_get: "install Node.js from https://nodejs.org, or `apt install nodejs`",
        starter: "const lines = require(\"fs\").readFileSync(0, \"utf8\").trimEnd().split(\"\\n\");\n\n// Your turn: print the answer.\n",
    },
    Language {
        extensions: &["php"],
        build: &["php", "-l", "SOURCE"],
        run: &["php", "SOURCE"],
        how_to_get: "install PHP from https://www.php.net, or `apt install php-cli`",
        starter: "<?php\n$lines = file(\"php://stdin\", FILE_IGNORE_NEW_LINES);\n\n// Your turn: print the answer.\n",
    },
];

impl Language {
    /// The row for a file, or none for Rust.
    pub fn of(file: &Path) -> Result<Option<&'static Language>> {
        let extension = file
            .extension()
            .unwrap_or_default()
            .to_string_lossy()
            .to_lowercase();
        let language = LANGUAGES
            .iter()
            .find(|row| row.extensions.contains(&&*extension));
        if language.is_none() && extension != "rs" {
            let known = LANGUAGES.iter().map(|row| row.extensions[0]).join(", .");
            bail!(
                "{} is not a .rs, .{known} file; `try` takes any other command after `--`",
                file.display()
            );
        }
        Ok(language)
    }
}
