//! A temporary workspace. Its path has a space and an accent, so every test covers those.

use crate::environment::{self, search_path};
use serde_json::Value;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Child, Command};
use std::time::{Duration, Instant};
use std::{fs, thread};

#[cfg(unix)]
pub use std::os::unix::fs::symlink;
/// Windows lets few users do this, so a test that makes a link is marked as needing another system.
#[cfg(windows)]
pub use std::os::windows::fs::symlink_file as symlink;

pub const RUNNER: &str = env!("CARGO_BIN_EXE_judge");

/// A command that prints its arguments.
pub const ECHO: &str = if cfg!(windows) { "cmd /c echo" } else { "echo" };

pub fn repository() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap()
}

/// Reads the next number. Hundreds of programs have this, and proconio is slower to compile.
const NEXT: &str = "fn next() -> Option<u64> {
    unsafe extern \"C\" { safe fn getchar() -> i32; }
    let mut number = None;
    loop {
        match getchar() {
            digit @ 48..=57 => number = Some(10 * number.unwrap_or(0) + digit as u64 - 48),
            other if other < 0 || number.is_some() => return number,
            _ => {}
        }
    }
}";

/// A right solution of the fixture problem, with `extra` at the end of `main`'s work.
pub fn sum_with(extra: &str) -> String {
    format!(
        "#![allow(unused)]\nfn main() {{\n\
         let mut numbers = vec![0; next().unwrap() as usize]; \
         numbers.fill_with(|| next().unwrap());\n\
         assert!(next().is_none(), \"too many numbers\");\n\
         let mut sum: u64 = numbers.iter().sum();\n{extra}\nprintln!(\"{{}}\", sum);\n}}\n{NEXT}\n"
    )
}

/// Rust that takes this much CPU time, whatever the machine.
pub fn burn(ms: u32) -> String {
    // Windows counts in tenths of a microsecond, and its last two times are the CPU times.
    let micros = if cfg!(windows) {
        "unsafe extern \"system\" { \
            fn GetProcessTimes(process: isize, a: *mut u64, b: *mut u64, c: *mut u64, d: *mut u64) -> i32; \
        } \
        let (mut a, mut b, mut c, mut d) = (0, 0, 0, 0); \
        unsafe { GetProcessTimes(-1, &mut a, &mut b, &mut c, &mut d) }; \
        (c + d) / 10"
    } else {
        "unsafe extern \"C\" { fn clock() -> usize; } unsafe { clock() }"
    };
    format!("let micros = || {{ {micros} }};\nwhile micros() < {ms}000 {{}}")
}

/// A comment that no cached build has.
pub fn never_seen() -> String {
    format!("// {:?}\n", std::time::SystemTime::now())
}

/// No test measures how long this takes. The limit only ends a test that would hang for ever.
#[track_caller]
pub fn wait_until(condition: impl Fn() -> bool) {
    let start = Instant::now();
    while !condition() {
        let has_hung = start.elapsed() > Duration::from_secs(10 * 60);
        assert!(!has_hung, "it did not happen within ten minutes");
        thread::sleep(Duration::from_millis(40));
    }
}

const HOME: &str = env!("CARGO_TARGET_TMPDIR");

pub struct Sandbox {
    pub root: PathBuf,
    /// The fixture problem's crate, if it has one.
    pub name: String,
    pub target: PathBuf,
    /// Where cargo keeps the crates that it has compiled. It is the repository's own folder, which
    /// has most of them already. Cargo before 1.91 ignores it, and uses `target`.
    compiled_crates: PathBuf,
}

impl Sandbox {
    /// The repository's manifest with no crate. A test has one folder, which each call empties.
    pub fn empty() -> Sandbox {
        Sandbox::named(thread::current().name().unwrap().replace([':', '_'], "-"))
    }

    pub fn root_of(name: &str) -> PathBuf {
        Path::new(HOME).join(name).join("mon dépôt")
    }

    /// As `empty`, in the folder of this name.
    pub fn named(name: String) -> Sandbox {
        let home = Path::new(HOME);
        let root = Sandbox::root_of(&name);
        fs::remove_dir_all(&root).ok();
        let sandbox = Sandbox {
            root,
            name,
            target: home.join("bâti ici"),
            compiled_crates: home.parent().unwrap().into(),
        };
        let read = |file| fs::read_to_string(repository().join(file)).unwrap();
        sandbox.write("Cargo.lock", read("Cargo.lock"));
        let manifest = read("Cargo.toml");
        let (_, tables) = manifest.split_once("[workspace.package]").unwrap();
        let members = r#"members = ["crates/*", "scripts"]"#;
        let start = format!("[workspace]\nresolver = '3'\n{members}\n[workspace.package]");
        sandbox.write("Cargo.toml", start + tables);
        // The oracles and proc-macro2 have little to do here, so they are not worth optimising.
        sandbox.edit("Cargo.toml", "\nopt-level = 1", "\nopt-level = 0");
        sandbox.edit("Cargo.toml", "proc-macro2 = { opt-level = 2 }", "");
        // A stub in the runner's place, so that the workspace has a member before it has a problem.
        sandbox.write(
            "scripts/Cargo.toml",
            "[package]\nname = 'judge'\nedition = '2021'\n",
        );
        sandbox.write("scripts/src/lib.rs", "");
        sandbox.write("crates/.keep", "");
        sandbox.edit(
            "Cargo.toml",
            "\"scripts/kit\"",
            &format!("{:?}", repository().join("scripts/kit")),
        );
        sandbox
    }

    /// One problem with no oracle, `<judge>-planted`, whose one sample asks for `ok`.
    pub fn planted(judge: &str, main_body: &str) -> Sandbox {
        let sandbox = Sandbox::empty();
        sandbox.plant(
            &format!("{judge}-planted"),
            &format!("fn main() {{\n{main_body}\n}}\n"),
        );
        sandbox
    }

    /// A line for a manifest. Without it, cargo would take a crate for another sandbox's crate of
    /// the same name, because sandboxes share their builds.
    pub fn version(&self) -> String {
        format!("version = '0.0.0-{}'", self.name)
    }

    pub fn plant(&self, name: &str, source: &str) {
        let version = self.version();
        let judge = name.split('-').next().unwrap();
        // Written out, not taken from the template: users' manifests hold these keys for good.
        let manifest = format!(
            "[package]\nname = '{name}'\n{version}\nedition = '2021'\n\
             [package.metadata.problem]\ntitle = 'Planted'\nlink = 'none'\njudge = '{judge}'\n\
             contest = 'None'\ntechnique = 'none'\ntime-ms = 200\nmemory-kb = 100\n"
        );
        self.write(&format!("crates/{name}/Cargo.toml"), manifest);
        self.write(&format!("crates/{name}/src/main.rs"), source);
        self.write(&format!("samples/{name}/one.in"), "1\n");
        self.write(&format!("samples/{name}/one.out"), "ok\n");
    }

    /// A user's own problem, `<judge>-own`, with one sample and no budget.
    pub fn own_problem(judge: &str, input: &str, output: &str) -> Sandbox {
        let mut sandbox = Sandbox::empty();
        let name = format!("{judge}-own");
        sandbox.plant(&name, "fn main() {}");
        sandbox.write(&format!("samples/{name}/one.in"), input);
        sandbox.write(&format!("samples/{name}/one.out"), output);
        sandbox.name = name;
        sandbox.edit(
            &sandbox.own("Cargo.toml"),
            "time-ms = 200\nmemory-kb = 100\n",
            "",
        );
        sandbox
    }

    /// Writes a file, and tries it on the problem of `own_problem`.
    pub fn try_own(&self, file: &str, source: &str) -> Said {
        self.write(file, source);
        self.run(&format!("try own {file}"))
    }

    /// From now on, this sandbox shares no build with any other.
    pub fn keep_its_builds_apart(&mut self) {
        self.target = self.root.join("target");
        self.compiled_crates = self.target.clone();
    }

    /// Has cargo build one program of the workspace, and returns its path.
    pub fn built(&self, flags: &[&str]) -> String {
        let mut cargo = self.program(env!("CARGO"));
        cargo.args(["build", "--message-format=json-render-diagnostics"]);
        let said = Said::by(cargo.args(flags)).succeeded();
        let messages = said.stdout.lines().flat_map(serde_json::from_str::<Value>);
        let mut programs = messages.filter_map(|it| it["executable"].as_str().map(String::from));
        programs.next().unwrap()
    }

    /// Builds a program with AtCoder's edition and its versions of the real crates.
    pub fn built_with_the_real_crates(&self, source: &str) -> String {
        let name = format!("atcoder-real-{}", self.name);
        self.plant(&name, source);
        self.edit(&format!("crates/{name}/Cargo.toml"), "2021", "2024");
        let crates = "[dependencies]\nitertools.workspace = true\n\
            proconio = { version = '=0.5.0', features = ['derive'] }";
        self.state(&name, crates);
        self.built(&["--package", &name])
    }

    /// The path of a file of the fixture problem's crate.
    pub fn own(&self, file: &str) -> String {
        format!("crates/{}/{file}", self.name)
    }

    pub fn saved(&self, file: &str) -> String {
        format!(".saved/{}/{file}", self.name)
    }

    /// Adds lines to a crate's `[package.metadata.problem]`.
    pub fn state(&self, name: &str, keys: &str) {
        let path = self.root.join(format!("crates/{name}/Cargo.toml"));
        writeln!(
            fs::File::options().append(true).open(path).unwrap(),
            "{keys}"
        )
        .unwrap();
    }

    pub fn has(&self, path: &str) -> bool {
        self.root.join(path).exists()
    }

    /// Starts the runner, with all that it prints going to the file `log`.
    pub fn start(&self, arguments: &str) -> Running {
        let log = fs::File::create(self.root.join("log")).unwrap();
        let mut command = self.command(&arguments.split(' ').collect::<Vec<_>>());
        Running(
            command
                .stdout(log.try_clone().unwrap())
                .stderr(log)
                .spawn()
                .unwrap(),
        )
    }

    pub fn write(&self, path: &str, contents: impl AsRef<[u8]>) {
        let path = self.root.join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, contents).unwrap();
    }

    /// Copies all that a folder holds into a folder of the workspace.
    pub fn copy_in(&self, from: &Path, to: &str) {
        for entry in fs::read_dir(from).unwrap() {
            let entry = entry.unwrap();
            let copy = format!("{to}/{}", entry.file_name().display());
            if entry.path().is_dir() {
                self.copy_in(&entry.path(), &copy);
            } else {
                self.write(&copy, fs::read(entry.path()).unwrap());
            }
        }
    }

    pub fn read(&self, path: &str) -> String {
        fs::read_to_string(self.root.join(path)).unwrap()
    }

    #[track_caller]
    pub fn edit(&self, path: &str, old: &str, new: &str) {
        let text = self.read(path);
        assert!(text.contains(old), "{path} has no {old:?}");
        self.write(path, text.replacen(old, new, 1));
    }

    pub fn program(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.current_dir(&self.root).env_remove("CLICOLOR_FORCE");
        environment::set_up(&mut command, &search_path());
        command
            .env("CARGO_TARGET_DIR", &self.target)
            .env("CARGO_BUILD_BUILD_DIR", &self.compiled_crates)
            .env("CARGO_PROFILE_RELEASE_OPT_LEVEL", "0")
            .env("JUDGE_RUNNER", RUNNER)
            .env("JUDGE_STARTED_BY", "just");
        command
    }

    pub fn command(&self, arguments: &[&str]) -> Command {
        let mut command = self.program(RUNNER);
        command.arg("--root").arg(&self.root).args(arguments);
        command
    }

    /// The arguments are split as a shell does.
    pub fn run(&self, arguments: &str) -> Said {
        Said::by(self.command(&[]).args(shlex::split(arguments).unwrap()))
    }

    /// As `run`, from a folder of the workspace.
    pub fn run_in(&self, folder: &str, arguments: &str) -> Said {
        let mut command = self.command(&[]);
        command.current_dir(self.root.join(folder));
        Said::by(command.args(shlex::split(arguments).unwrap()))
    }

    /// As `run`, with a variable set.
    pub fn run_with(&self, name: &str, value: &str, arguments: &str) -> Said {
        let words = shlex::split(arguments).unwrap();
        Said::by(self.command(&[]).env(name, value).args(words))
    }

    /// Runs the command that a failure printed after these words.
    pub fn follow(&self, said: &Said, words: &str) -> Said {
        Said::by(self.command(&[]).args(said.suggested(words)))
    }

    pub fn write_script(&self, path: &str, script: &str) {
        environment::write_script(&self.root.join(path), script);
    }

    /// As `run`, on a machine that lacks these programs and has any that were written to `bin/`.
    pub fn run_without(&self, missing: &[&str], arguments: &str) -> Said {
        let bin = self.root.join("bin");
        fs::create_dir_all(&bin).unwrap();
        let path = search_path();
        for entry in std::env::split_paths(&path)
            .flat_map(fs::read_dir)
            .flatten()
            .flatten()
        {
            if !missing.iter().any(|name| entry.file_name() == *name) {
                // This fails where the name is taken, so the first on the PATH wins.
                symlink(entry.path(), bin.join(entry.file_name())).ok();
            }
        }
        Said::by(
            self.command(&arguments.split(' ').collect::<Vec<_>>())
                .env("PATH", bin),
        )
    }
}

/// A runner that a failing test does not leave behind.
pub struct Running(pub Child);

impl Running {
    /// Sends the signal of this name, such as `STOP`.
    pub fn signal(&self, name: &str) {
        let script = format!("kill -s {name} {}", self.0.id());
        Said::by(Command::new("/bin/sh").args(["-c", &script])).succeeded();
    }

    /// Sends Ctrl-C, and returns the exit code.
    pub fn interrupt(&mut self) -> Option<i32> {
        self.signal("INT");
        self.0.wait().unwrap().code()
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        self.0.kill().and_then(|()| self.0.wait()).ok();
    }
}

#[derive(Debug)]
pub struct Said {
    success: bool,
    pub stdout: String,
    pub stderr: String,
}

impl Said {
    pub fn by(command: &mut Command) -> Said {
        let output = command.output().unwrap();
        Said {
            success: output.status.success(),
            stdout: String::from_utf8(output.stdout).unwrap(),
            stderr: String::from_utf8(output.stderr).unwrap(),
        }
    }

    /// The arguments of the `just` command that was printed after these words.
    #[track_caller]
    pub fn suggested(&self, words: &str) -> Vec<String> {
        let after = self.stdout.split_once(&format!("{words} just "));
        let (_, rest) = after.expect(&self.stdout);
        shlex::split(rest.lines().next().unwrap()).unwrap()
    }

    #[track_caller]
    pub fn succeeded(self) -> Said {
        assert!(self.success, "it failed:\n{}{}", self.stdout, self.stderr);
        self
    }

    #[track_caller]
    pub fn failed(self) -> Said {
        assert!(
            !self.success,
            "it succeeded:\n{}{}",
            self.stdout, self.stderr
        );
        self
    }

    #[track_caller]
    pub fn with(self, text: &str) -> Said {
        let all = format!("{}{}", self.stdout, self.stderr);
        assert!(holds(&all, text), "no {text:?} in:\n{all}");
        self
    }

    #[track_caller]
    pub fn without(self, text: &str) -> Said {
        let all = format!("{}{}", self.stdout, self.stderr);
        assert!(!holds(&all, text), "{text:?} in:\n{all}");
        self
    }
}

/// A test writes a path with `/`, and Windows may print it with `\`.
fn holds(all: &str, text: &str) -> bool {
    all.contains(text) || cfg!(windows) && all.replace('\\', "/").contains(text)
}
