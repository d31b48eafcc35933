//! A program and its libraries, in a temporary folder.

use bundler::{Edition, Error, Graph, GraphEdge, GraphPackage, JudgeSetup, Library, Paste, Supply};
use std::{fs, path::PathBuf, process::Command};
use tempfile::TempDir;

pub struct Project {
    folder: TempDir,
    pub graph: Graph,
}

impl Project {
    pub fn new(program: &str) -> Project {
        let folder = TempDir::new().unwrap();
        let graph = Graph {
            home: folder.path().into(),
            ..Graph::default()
        };
        let project = Project { folder, graph };
        project.write("main.rs", program);
        project
    }

    /// The library is named `lib`.
    pub fn with_library(library: &str, program: &str) -> Project {
        let mut project = Project::new(program);
        project.add_library("lib", Edition::Of2021, library);
        project
    }

    pub fn write(&self, file: &str, text: &str) {
        let path = self.folder.path().join(file);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }

    /// The library has the feature `on`. It depends on each package that came before it.
    pub fn add_library(&mut self, name: &str, edition: Edition, text: &str) {
        self.write(&format!("{name}/lib.rs"), text);
        let folder = self.folder.path().join(name);
        let library = Library {
            root: folder.join("lib.rs"),
            folder,
            edition,
            features: vec!["on".into()],
            allowed_lints: Vec::new(),
            licence: None,
            has_build_script: false,
            dependencies: self.graph.dependencies.clone(),
        };
        self.add_package(name, Supply::Pasted(library));
    }

    /// The program depends on every package.
    pub fn add_package(&mut self, name: &str, supply: Supply) {
        self.graph.dependencies.push(GraphEdge {
            name: name.into(),
            package: self.graph.packages.len(),
        });
        self.graph.packages.push(GraphPackage {
            name: name.into(),
            crate_name: name.into(),
            supply,
        });
    }

    pub fn paste_for(&self, judge: &JudgeSetup) -> Result<Paste, Error> {
        let program = bundler::read_program(&self.folder.path().join("main.rs"))?;
        bundler::paste(&program, &self.graph, judge)
    }

    /// For a judge that has no crates.
    pub fn paste(&self, edition: Edition) -> Result<Paste, Error> {
        self.paste_for(&JudgeSetup {
            editions: vec![edition],
            standard_crates: Vec::new(),
        })
    }

    /// What the paste prints, or why it fails.
    pub fn run_pasted(&self, edition: Edition) -> Result<String, String> {
        let paste = self.paste(edition).map_err(|error| format!("{error:?}"))?;
        self.write("pasted.rs", &paste.text);
        let flags = ["pasted.rs", "--edition", edition.year()];
        let printed = self.build_and_run(self.rustc().args(flags));
        printed.map_err(|errors| format!("{}\n{errors}", paste.text))
    }

    /// What the program prints when each library is a crate of its own, or why it fails.
    pub fn run_unpasted(&self) -> Result<String, String> {
        let mut externs = Vec::new();
        for package in &self.graph.packages {
            let Some(library) = package.library() else {
                continue;
            };
            let mut rustc = self.rustc();
            rustc.arg(&library.root).args(&externs);
            rustc.args(["--crate-type=lib", "--crate-name", &package.name]);
            rustc.args(["--edition", library.edition.year(), r#"--cfg=feature="on""#]);
            stdout_of(rustc.args(library.allowed_lints.iter().map(|it| format!("-A{it}"))))?;
            externs.push(format!("--extern={0}=lib{0}.rlib", package.name));
        }
        self.build_and_run(
            self.rustc()
                .args(["main.rs", "--edition=2021"])
                .args(externs),
        )
    }

    /// Checks that the program prints this, both unpasted and pasted.
    #[track_caller]
    pub fn assert_prints(&self, expected: &str) {
        for printed in [self.run_unpasted(), self.run_pasted(Edition::Of2021)] {
            assert_eq!(printed.unwrap_or_else(|why| panic!("{why}")), expected);
        }
    }

    /// Leaves the files for someone to look at.
    pub fn keep(self) -> PathBuf {
        self.folder.keep()
    }

    fn rustc(&self) -> Command {
        let mut rustc = Command::new("rustc");
        rustc.current_dir(&self.folder);
        rustc.args([
            "-Awarnings",
            "-Ccodegen-units=1",
            "-Cstrip=debuginfo",
            "-L.",
        ]);
        rustc
    }

    fn build_and_run(&self, rustc: &mut Command) -> Result<String, String> {
        let program = self.folder.path().join("program.exe");
        stdout_of(rustc.arg("-o").arg(&program))?;
        self.write("input", "3 4\n");
        let input = fs::File::open(self.folder.path().join("input")).unwrap();
        stdout_of(Command::new(program).stdin(input))
    }
}

fn stdout_of(command: &mut Command) -> Result<String, String> {
    let output = command.output().unwrap();
    if !output.status.success() {
        return Err(String::from_utf8_lossy(&output.stderr).into());
    }
    Ok(String::from_utf8_lossy(&output.stdout).into())
}
