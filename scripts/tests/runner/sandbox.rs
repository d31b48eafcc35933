//! A temporary workspace. Its path has a space and an accent, so every test covers those.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;
use tempfile::TempDir;

pub const RUNNER: &str = env!("CARGO_BIN_EXE_judge");

pub fn repository() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap()
}

pub struct Sandbox {
    pub root: PathBuf,
    target: PathBuf,
    _folder: TempDir,
    _turn: Option<File>,
}

impl Sandbox {
    fn empty(target: &str) -> Sandbox {
        let folder = TempDir::new().unwrap();
        Sandbox {
            root: folder.path().join("mon dépôt"),
            target: Path::new(env!("CARGO_TARGET_TMPDIR")).join(target),
            _folder: folder,
            _turn: None,
        }
    }

    /// One problem, `<judge>-planted`, whose one sample asks for `ok`.
    pub fn planted(judge: &str, main_body: &str) -> Sandbox {
        let sandbox = Sandbox::empty("planté ici");
        sandbox.write("Cargo.toml", "[workspace]\nresolver = '3'\nmembers = ['crates/*']\n");
        sandbox.plant(&format!("{judge}-planted"), &format!("fn main() {{\n{main_body}\n}}\n"));
        sandbox
    }

    pub fn plant(&self, name: &str, source: &str) {
        let judge = name.split('-').next().unwrap();
        // Written out, not taken from the template: users' manifests hold these keys for good.
        let manifest = format!(
            "[package]\nname = '{name}'\nedition = '2021'\n\
             [package.metadata.problem]\ntitle = 'Planted'\nlink = 'none'\njudge = '{judge}'\n\
             contest = 'None'\ntechnique = 'none'\ntime-ms = 200\nmemory-kb = 100\nmy-own-key = 1\n"
        );
        self.write(&format!("crates/{name}/Cargo.toml"), manifest);
        self.write(&format!("crates/{name}/src/main.rs"), source);
        self.write(&format!("samples/{name}/one.in"), "1\n");
        self.write(&format!("samples/{name}/one.out"), "ok\n");
    }

    /// A copy of one real problem and what it needs. Copies share a build, so they take turns.
    pub fn copy_of(problem: &str) -> Sandbox {
        let mut sandbox = Sandbox::empty("copié ici");
        let turn = File::create(sandbox.target.with_extension("lock")).unwrap();
        turn.lock().unwrap();
        sandbox._turn = Some(turn);
        let parts = format!(
            "Cargo.toml Cargo.lock README.md scripts/kit crates/{problem} samples/{problem}"
        );
        fs::create_dir(&sandbox.root).unwrap();
        let mut copy = Command::new("cp");
        copy.current_dir(repository()).args(["-r", "--parents"]).args(parts.split(' '));
        Said::by(copy.arg(&sandbox.root)).succeeded();
        sandbox.edit("Cargo.toml", "\"scripts\",", "");
        sandbox
    }

    pub fn write(&self, path: &str, contents: impl AsRef<[u8]>) {
        let path = self.root.join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, contents).unwrap();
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
        command.env("CARGO_TARGET_DIR", &self.target).env("CARGO_NET_OFFLINE", "true");
        command
    }

    pub fn command(&self, arguments: &[&str]) -> Command {
        let mut command = self.program(RUNNER);
        command.arg("--root").arg(&self.root).args(arguments);
        command
    }

    /// The arguments are separated by spaces.
    pub fn run(&self, arguments: &str) -> Said {
        Said::by(&mut self.command(&arguments.split(' ').collect::<Vec<_>>()))
    }

    /// As `run`, on a machine that lacks these programs and has any that were written to `bin/`.
    pub fn run_without(&self, missing: &[&str], arguments: &str) -> Said {
        let bin = self.root.join("bin");
        fs::create_dir_all(&bin).unwrap();
        let path = std::env::var_os("PATH").unwrap();
        for entry in std::env::split_paths(&path).flat_map(fs::read_dir).flatten().flatten() {
            if !missing.iter().any(|name| entry.file_name() == *name) {
                // This fails where the name is taken, so the first on the PATH wins.
                std::os::unix::fs::symlink(entry.path(), bin.join(entry.file_name())).ok();
            }
        }
        Said::by(self.command(&arguments.split(' ').collect::<Vec<_>>()).env("PATH", bin))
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

    #[track_caller]
    pub fn succeeded(self) -> Said {
        assert!(self.success, "it failed:\n{}{}", self.stdout, self.stderr);
        self
    }

    #[track_caller]
    pub fn failed(self) -> Said {
        assert!(!self.success, "it succeeded:\n{}{}", self.stdout, self.stderr);
        self
    }

    #[track_caller]
    pub fn with(self, text: &str) -> Said {
        let all = format!("{}{}", self.stdout, self.stderr);
        assert!(all.contains(text), "no {text:?} in:\n{all}");
        self
    }
}
