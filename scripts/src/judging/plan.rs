//! Which cases a command judges, and what it does after a failure.

use std::path::PathBuf;

/// How many random inputs `test`, `copy`, `practice` and `compare` try.
pub const RANDOM_INPUTS: usize = 100;
/// How many random inputs the Node.js form meets. They are few because Node.js is slow to start.
const RANDOM_INPUTS_FOR_NODE: usize = 5;

#[derive(Default)]
pub struct Plan {
    pub stages: Vec<Stage>,
    /// The stages that a Rust program then meets as JavaScript, if its judge has no Rust.
    pub node_stages: Vec<Stage>,
    /// More folders of samples.
    pub folders: Vec<PathBuf>,
    /// Makes the random inputs in the oracle's place.
    pub generator: Option<PathBuf>,
    /// Answers the random inputs in the oracle's place.
    pub brute_force: Option<PathBuf>,
    pub after_failure: AfterFailure,
    /// Whether a failure is shrunk and explained.
    pub investigates: bool,
    /// Whether the input of a failure is written to `.saved/`.
    pub saves: bool,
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
    /// Random inputs, in each layout in turn.
    Layouts {
        count: usize,
        seed: u64,
    },
    /// No program runs here. The oracle checks that the cases reach the statement's bounds.
    Bounds,
    /// The case in this file, or of this name.
    Only(PathBuf),
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum AfterFailure {
    #[default]
    Stop,
    FinishTheStage,
    /// Go on with the random inputs, since a small input shows a fault better.
    LookForASmallerInput,
}

impl Plan {
    pub fn new(stages: Vec<Stage>, after_failure: AfterFailure) -> Plan {
        Plan {
            stages,
            after_failure,
            investigates: true,
            saves: true,
            ..Plan::default()
        }
    }

    /// Every kind of case that a problem has. The Node.js form meets the samples and saved inputs.
    pub fn for_test() -> Plan {
        let stages = vec![
            Stage::Samples,
            Stage::Saved,
            Stage::Largest,
            Stage::Malformed,
            random(RANDOM_INPUTS, 0),
        ];
        Plan {
            node_stages: vec![Stage::Samples, Stage::Saved],
            ..Plan::new(stages, AfterFailure::FinishTheStage)
        }
    }

    /// As for `test`, with more cases for the Node.js form, which is the form that gets pasted.
    pub fn for_copy() -> Plan {
        Plan {
            node_stages: vec![
                Stage::Samples,
                Stage::Saved,
                Stage::Largest,
                random(RANDOM_INPUTS_FOR_NODE, 0),
            ],
            ..Plan::for_test()
        }
    }

    /// As for `test`, with every case in the Node.js form too.
    pub fn thorough() -> Plan {
        Plan {
            node_stages: Plan::for_test().stages,
            ..Plan::for_test()
        }
    }

    pub fn for_try(count: usize, seed: u64) -> Plan {
        let stages = vec![Stage::Samples, Stage::Largest, random(count, seed)];
        Plan {
            node_stages: vec![
                Stage::Samples,
                Stage::Largest,
                random(count.min(RANDOM_INPUTS_FOR_NODE), seed),
            ],
            ..Plan::new(stages, AfterFailure::LookForASmallerInput)
        }
    }

    pub fn for_practice() -> Plan {
        Plan {
            after_failure: AfterFailure::Stop,
            ..Plan::for_try(RANDOM_INPUTS, 0)
        }
    }

    /// The cases of `try`, for a verdict only. It leaves no file behind.
    pub fn for_compare(count: usize) -> Plan {
        Plan {
            node_stages: Plan::for_try(count, 0).node_stages,
            ..Plan::for_a_verdict(count)
        }
    }

    /// For a program that is not meant to be pasted, such as an approach. It leaves no file behind.
    pub fn for_a_verdict(count: usize) -> Plan {
        Plan {
            stages: vec![Stage::Samples, Stage::Largest, random(count, 0)],
            after_failure: AfterFailure::FinishTheStage,
            ..Plan::default()
        }
    }

    /// As for `test`, with the checks that only a crate's author needs. It leaves no file behind.
    pub fn for_cargo_test() -> Plan {
        let stages = vec![
            Stage::Samples,
            Stage::Largest,
            Stage::Malformed,
            random(RANDOM_INPUTS, 0),
            Stage::Layouts {
                count: 300,
                seed: 1,
            },
            Stage::Bounds,
        ];
        Plan {
            saves: false,
            ..Plan::new(stages, AfterFailure::Stop)
        }
    }

    pub fn for_one_case(case: PathBuf) -> Plan {
        let stages = vec![Stage::Only(case)];
        Plan {
            node_stages: stages.clone(),
            ..Plan::new(stages, AfterFailure::Stop)
        }
    }
}

fn random(count: usize, seed: u64) -> Stage {
    Stage::Random { count, seed }
}
