//! The files and the variables that a build has read.

use serde::{Deserialize, Serialize};
use std::path::{Path, PathBuf};
use std::time::SystemTime;
use std::{env, fs, hash::Hash};

#[derive(Default, Serialize, Deserialize)]
pub struct Inputs {
    pub files: Vec<PathBuf>,
    /// The names that the program gave to `env!` or `option_env!`.
    pub variables: Vec<String>,
    /// Files and folders that would take too long to read each time, such as a compiler. The size
    /// and the time of each stand for its contents.
    pub stamped: Vec<PathBuf>,
}

impl Inputs {
    /// A file need not exist. Creating it then counts as a change.
    pub fn of_files(files: Vec<PathBuf>) -> Inputs {
        Inputs {
            files,
            ..Inputs::default()
        }
    }

    pub fn of_stamped(stamped: Vec<PathBuf>) -> Inputs {
        Inputs {
            stamped,
            ..Inputs::default()
        }
    }

    /// Reads the list that rustc, cargo or cc writes, which has the form of a rule for make.
    pub fn from_rule(list: &str) -> Inputs {
        // No path holds a null character, so one can stand for an escaped space.
        let list = list.replace("\r\n", "\n");
        let joined = list.replace("\\\n", " ").replace("\\ ", "\0");
        let rule = joined.lines().next().unwrap_or_default();
        let (_, files) = rule.split_once(": ").unwrap_or_default();
        let unescape = |file: &str| {
            let file = file.replace('\0', " ");
            PathBuf::from(file.replace("\\#", "#").replace("$$", "$"))
        };
        let variable = |line: &str| {
            let setting = line.strip_prefix("# env-dep:")?;
            setting.split('=').next().map(String::from)
        };
        Inputs {
            files: files.split_ascii_whitespace().map(unescape).collect(),
            variables: list.lines().filter_map(variable).collect(),
            stamped: Vec::new(),
        }
    }

    pub fn is_empty(&self) -> bool {
        self.files.is_empty() && self.variables.is_empty() && self.stamped.is_empty()
    }

    /// What the files and the variables hold now.
    pub fn contents(&self) -> impl Hash {
        let files = self.files.iter().map(|file| (file, fs::read(file).ok()));
        let variables = self.variables.iter().map(|name| (name, env::var_os(name)));
        let stamped = self.stamped.iter().map(|file| {
            let facts = fs::metadata(file).ok()?;
            Some((facts.len(), facts.modified().ok()))
        });
        (
            Vec::from_iter(files),
            Vec::from_iter(variables),
            Vec::from_iter(stamped),
        )
    }

    pub fn have_changed_since(&self, start: SystemTime) -> bool {
        let has_changed = |file: &PathBuf| {
            // To remove a file is to change its folder.
            let time = file.ancestors().find_map(last_change);
            time.is_none_or(|time| time > start)
        };
        self.files.iter().any(has_changed)
    }
}

/// Unlike the time of modification, `cp -p` cannot set this time.
#[cfg(unix)]
fn last_change(file: &Path) -> Option<SystemTime> {
    use std::{os::unix::fs::MetadataExt, time::Duration};
    let facts = fs::metadata(file).ok()?;
    let since_1970 = Duration::new(facts.ctime() as u64, facts.ctime_nsec() as u32);
    SystemTime::UNIX_EPOCH.checked_add(since_1970)
}

#[cfg(not(unix))]
fn last_change(file: &Path) -> Option<SystemTime> {
    fs::metadata(file).ok()?.modified().ok()
}

#[test]
fn a_rule_may_span_lines_and_a_path_may_hold_spaces() {
    let list = "my\\ program: a.c /mon\\ dépôt/b.h \\\n /c.h\n\na.c: other\n\
        # env-dep:SET=a=b\n# env-dep:UNSET\n";
    for line_end in ["\n", "\r\n"] {
        let inputs = Inputs::from_rule(&list.replace('\n', line_end));
        let files = ["a.c", "/mon dépôt/b.h", "/c.h"].map(PathBuf::from);
        assert_eq!(inputs.files, files);
        assert_eq!(inputs.variables, ["SET", "UNSET"]);
    }
}
