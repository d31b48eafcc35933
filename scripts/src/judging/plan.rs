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
    /// A generator and a brute force, which make the random cases in the oracle's place.
    pub helpers: Option<(PathBuf, PathBuf)>,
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
            investigate: true,
            ..Plan::default()
        }
    }

    /// Every kind of case that a problem has. A thorough plan runs all of them in Node.js too.
    pub fn proof(thorough: bool) -> Plan {
        let mut plan = Plan::attempt(RANDOM_INPUTS, 0, AfterFailure::FinishTheStage);
        plan.stages.insert(1, Stage::Saved);
        plan = plan.with_node_form();
        plan.stages.insert(3, Stage::Malformed);
        if thorough {
            plan.node_stages = plan.stages.clone();
        }
        plan
    }

    /// The cases that an attempt meets.
    pub fn attempt(count: usize, seed: u64, after_failure: AfterFailure) -> Plan {
        let mut stages = vec![Stage::Samples, Stage::Largest];
        if count > 0 {
            stages.push(Stage::Random { count, seed });
        }
        Plan::new(stages, after_failure)
    }

    /// Gives a verdict only, and leaves no file behind.
    pub fn verdict(count: usize) -> Plan {
        Plan {
            investigate: false,
            ..Plan::attempt(count, 0, AfterFailure::FinishTheStage)
        }
    }

    pub fn only(case: PathBuf) -> Plan {
        Plan::new(vec![Stage::Only(case)], AfterFailure::Stop).with_node_form()
    }

    /// Gives the Node.js form the same stages, with fewer random inputs.
    pub fn with_node_form(mut self) -> Plan {
        self.node_stages = self.stages.clone();
        if let Some(Stage::Random { count, .. }) = self.node_stages.last_mut() {
            *count = RANDOM_INPUTS_FOR_NODE.min(*count);
        }
        self
    }
}
