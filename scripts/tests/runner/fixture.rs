//! The problem of `fixture/oracle.rs`, which the tests call `sum`.
//!
//! Cargo compiles an oracle again for each new folder. So the tests take turns in a few folders.

use crate::sandbox::{Sandbox, sum_with};
use std::collections::BTreeSet;
use std::fs::{self, File};
use std::sync::Mutex;

pub const ORACLE: &str = include_str!("../fixture/oracle.rs");

/// A checker in Rust, which also accepts the sum after a plus sign.
pub const IGNORES_A_PLUS: &str = r#"fn main() {
    let text = |n| std::fs::read_to_string(std::env::args().nth(n).unwrap()).unwrap();
    assert!(text(2).trim_start_matches('+') == text(3), "not the sum");
}"#;

/// A number that no other running test has.
struct Turn(usize);

static TURNS_TAKEN: Mutex<BTreeSet<usize>> = Mutex::new(BTreeSet::new());

thread_local! {
    /// Each test has a thread of its own, so its turn ends when the test does.
    static TURN: Turn = Turn::take();
}

impl Turn {
    fn take() -> Turn {
        let mut taken = TURNS_TAKEN.lock().unwrap();
        let number = (0..).find(|number| !taken.contains(number)).unwrap();
        taken.insert(number);
        Turn(number)
    }
}

impl Drop for Turn {
    fn drop(&mut self) {
        TURNS_TAKEN.lock().unwrap().remove(&self.0);
    }
}

impl Sandbox {
    /// A new workspace with the problem. Its oracle keeps its time, so it is not compiled again.
    pub fn sum(judge: &str) -> Sandbox {
        let name = format!("{judge}-sum-{}", TURN.with(|turn| turn.0));
        let oracle = Sandbox::root_of(&name).join(format!("crates/{name}/oracle.rs"));
        let is_unchanged = fs::read_to_string(&oracle).is_ok_and(|text| text == ORACLE);
        let time = is_unchanged.then(|| oracle.metadata().unwrap().modified().unwrap());
        let sandbox = Sandbox::named(name);
        sandbox.plant_the_sum();
        if let Some(time) = time {
            let file = File::options().write(true).open(oracle).unwrap();
            file.set_modified(time).unwrap();
        }
        sandbox
    }

    /// As `sum`, in the test's own folder. It suits a test that changes the oracle.
    pub fn sum_with_its_own_oracle(judge: &str) -> Sandbox {
        let mut sandbox = Sandbox::empty();
        // Sandboxes share a build, so the names of their crates must differ.
        sandbox.name = format!("{judge}-sum-{}", sandbox.name);
        sandbox.plant_the_sum();
        sandbox
    }

    fn plant_the_sum(&self) {
        let name = &self.name;
        self.plant(name, &sum_with(""));
        let tables = format!(
            "[dev-dependencies]\nkit.workspace = true\n\
             [[example]]\nname = '{name}-oracle'\npath = 'oracle.rs'\ntest = true\n\
             [package.metadata"
        );
        self.edit(&self.own("Cargo.toml"), "[package.metadata", &tables);
        self.edit(
            &self.own("Cargo.toml"),
            "memory-kb = 100",
            "memory-kb = 900",
        );
        self.write(&self.own("oracle.rs"), ORACLE);
        for (sample, input, output) in [
            ("one", "2\n1 2\n", "3\n"),
            ("two", "1\n7\n", "7\n"),
            ("none", "0\n", "0\n"),
        ] {
            self.write(&format!("samples/{name}/{sample}.in"), input);
            self.write(&format!("samples/{name}/{sample}.out"), output);
        }
    }
}
