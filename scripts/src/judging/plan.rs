//! Which cases a command judges, and what it does after a failure.

use std::path::PathBuf;

/// How many random inputs `test`, `copy`, `practice` and `compare` try.
pub const RANDOM_INPUTS: usize = 100;

#[derive(Clone)]
pub struct Plan {
    pub stages: Vec<Stage>,
    /// Those that a Rust program then goes through as JavaScript, where its judge takes that form.
    pub node_stages: Vec<Stage>,
    /// More folders of samples.
    pub folders: Vec<PathBuf>,
    /// Makes the random inputs in the oracle's place.
    pub helpers: Option<Helpers>,
    pub after_failure: AfterFailure,
    /// Whether a failure is shrunk, explained and saved.
    pub investigate: bool,
}

#[derive(Clone, PartialEq)]
pub enum Stage {
    Samples,
    /// The inputs on which some program once failed.
    Saved,
    Largest,
    /// Only a crate's own solution has to refuse these.
    Malformed,
    Random {
        count: usize,
        seed: u64,
    },
    /// The case of this name, or in this file.
    Only(PathBuf),
}

#[derive(Clone, Copy, PartialEq)]
pub enum AfterFailure {
    Stop,
    FinishTheStage,
    /// Go on with the random inputs, where a small one may show the fault better, or show another.
    LookForASmallerInput,
}

/// Two plain programs: one prints an input for the seed that it is given, and one answers it.
#[derive(Clone)]
pub struct Helpers {
    pub generator: PathBuf,
    pub brute_force: PathBuf,
}

impl Plan {
    pub fn new(stages: Vec<Stage>, after_failure: AfterFailure) -> Plan {
        Plan {
            stages,
            node_stages: Vec::new(),
            folders: Vec::new(),
            helpers: None,
            after_failure,
            investigate: true,
        }
    }

    /// All that is known of a problem.
    pub fn proof() -> Plan {
        let stages = vec![
            Stage::Samples,
            Stage::Saved,
            Stage::Largest,
            Stage::Malformed,
            Stage::Random {
                count: RANDOM_INPUTS,
                seed: 0,
            },
        ];
        Plan {
            node_stages: stages.clone(),
            ..Plan::new(stages, AfterFailure::FinishTheStage)
        }
    }

    /// What an attempt meets.
    pub fn attempt(count: usize, seed: u64, after_failure: AfterFailure) -> Plan {
        let mut stages = vec![Stage::Samples, Stage::Largest];
        if count > 0 {
            stages.push(Stage::Random { count, seed });
        }
        Plan::new(stages, after_failure)
    }

    /// A verdict alone, which leaves no file behind.
    pub fn verdict(count: usize) -> Plan {
        Plan {
            investigate: false,
            ..Plan::attempt(count, 0, AfterFailure::FinishTheStage)
        }
    }

    pub fn only(case: PathBuf) -> Plan {
        let stages = vec![Stage::Only(case)];
        Plan {
            node_stages: stages.clone(),
            ..Plan::new(stages, AfterFailure::Stop)
        }
    }
}
