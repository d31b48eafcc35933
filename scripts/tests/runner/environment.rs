//! The tools that the tests get. They start each tool thousands of times, so it must start quickly.

use std::env::{self, consts::EXE_SUFFIX};
use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;
use std::{fs, iter};

pub const UNOPTIMISED: &str = "-Copt-level=0 -Cdebug-assertions=off -Ccodegen-units=1";

/// What a command prints, if it succeeds.
pub fn stdout_of(program: impl AsRef<Path>, arguments: &[&str]) -> Option<String> {
    let mut command = Command::new(program.as_ref());
    let output = command.args(arguments).output().ok()?;
    let said = String::from_utf8_lossy(&output.stdout);
    output.status.success().then(|| said.trim().into())
}

/// The compiler itself. Rustup's stand-in for it is slow to start.
static RUSTC: LazyLock<PathBuf> = LazyLock::new(|| {
    let root = stdout_of("rustc", &["--print", "sysroot"]).unwrap();
    Path::new(&root).join(format!("bin/rustc{EXE_SUFFIX}"))
});

/// Gives a command this `PATH`. No test uses the network, so no tool has to read certificates.
pub fn set_up(command: &mut Command, path: &str) {
    command.env("PATH", path).env("CARGO_BUILD_RUSTC", &*RUSTC);
    command.env("CARGO_NET_OFFLINE", "true");
    command.env("SSL_CERT_FILE", "/dev/null");
    command.env_remove("NODE_EXTRA_CA_CERTS");
    // Cargo sets this for a test. Each tool would look there for each of its libraries.
    command.env_remove("LD_LIBRARY_PATH");
}

/// The user's `PATH`, and then the folders of `sh` and `cp`. With it, a test of a real problem has
/// the compiler that `just test` has, so it finds the programs that are already built.
pub fn users_path() -> String {
    let path = env::var_os("PATH").unwrap();
    joined(env::split_paths(&path).chain(["/usr/bin", "/bin"].map(PathBuf::from)))
}

/// Rust's own folder, and then the user's `PATH`.
fn real_path() -> String {
    let (rust, path) = (RUSTC.parent().unwrap(), users_path());
    if env::split_paths(&path).any(|folder| folder == rust) {
        return path;
    }
    starting_with(rust.into(), &path)
}

/// The `PATH` of a sandbox. It starts with a rustc that does not optimise, and a quick Python.
pub fn search_path() -> String {
    static PATH: LazyLock<String> = LazyLock::new(|| {
        let home = Path::new(env!("CARGO_TARGET_TMPDIR")).join("tools");
        // This Python has none of the user's packages, some of which run at each start.
        let venv = ["-m", "venv", "--clear", "--without-pip"];
        stdout_of("python3", &[&venv[..], &[home.to_str().unwrap()]].concat());
        let folder = home.join("bin");
        write_script(&folder.join("rustc"), &script_for(&RUSTC, UNOPTIMISED));
        write_a_rustup(&folder);
        starting_with(folder, &real_path())
    });
    PATH.clone()
}

/// Writes a rustup that answers at once. Each compiler that it names is a script, as above.
fn write_a_rustup(folder: &Path) -> Option<()> {
    let list = stdout_of("rustup", &["toolchain", "list"])?;
    let mut script = format!("case $* in\n'toolchain list') echo {};;\n", quoted(&list));
    for name in list.split_whitespace().filter(|it| it.starts_with("1.")) {
        let question = ["which", "--toolchain", name, "rustc"];
        let real = PathBuf::from(stdout_of("rustup", &question)?);
        let rustc = folder.with_file_name(name).join("bin/rustc");
        write_script(&rustc, &script_for(&real, UNOPTIMISED));
        // The runner looks for lld in the folder `lib`, one level above rustc.
        #[cfg(unix)]
        std::os::unix::fs::symlink(
            real.with_file_name("../lib"),
            folder.with_file_name(name).join("lib"),
        )
        .ok();
        // The runner looks for cargo beside rustc.
        let cargo = format!("exec {} \"$@\"", quoted(real.with_file_name("cargo")));
        write_script(&rustc.with_file_name("cargo"), &cargo);
        script += &format!("'{}') echo {};;\n", question.join(" "), quoted(rustc));
    }
    script += &format!("*) PATH={} exec rustup \"$@\";;\nesac", quoted(real_path()));
    write_script(&folder.join("rustup"), &script);
    Some(())
}

/// A script for a rustc that has these flags in place of a judge's `-Copt-level=3`.
pub fn rustc_with(flags: &str) -> String {
    script_for(&RUSTC, flags)
}

/// A script around a real compiler. `cases` are the cases of a shell's `case` on its arguments.
pub fn mock_of(compiler: &str, cases: &str) -> String {
    let path = search_path();
    format!("case \"$*\" in {cases} esac; PATH='{path}' exec {compiler} \"$@\"")
}

/// The script answers `-vV` itself, without starting the compiler.
fn script_for(rustc: &Path, flags: &str) -> String {
    let version = quoted(stdout_of(rustc, &["-vV"]).unwrap());
    let rustc = quoted(rustc);
    format!(
        r#"[ "$1" != -vV ] || {{ echo {version}; exit; }}
        for flag; do
            shift
            case $flag in
            -Copt-level=3) set -- "$@" {flags};;
            *) set -- "$@" "$flag";;
            esac
        done
        exec {rustc} "$@""#
    )
}

fn quoted(text: impl AsRef<OsStr>) -> String {
    let text = text.as_ref().to_str().unwrap();
    shlex::try_quote(text).unwrap().into()
}

pub fn starting_with(folder: PathBuf, path: &str) -> String {
    joined(iter::once(folder).chain(env::split_paths(path)))
}

fn joined(folders: impl Iterator<Item = PathBuf>) -> String {
    env::join_paths(folders).unwrap().into_string().unwrap()
}

/// Windows ignores such a script, and runs the real tool of that name.
pub fn write_script(file: &Path, script: &str) {
    fs::create_dir_all(file.parent().unwrap()).unwrap();
    fs::write(file, format!("#!/bin/sh\n{script}\n")).unwrap();
    #[cfg(unix)]
    {
        use std::os::unix::fs::PermissionsExt;
        fs::set_permissions(file, fs::Permissions::from_mode(0o755)).unwrap();
    }
}
