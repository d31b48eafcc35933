//! Which cases a command judges, and what it does after a failure.

use std::{path::PathBuf, time::Duration};

/// How many random inputs `test`, `copy`, `practice` and `compare` try.
pub const RANDOM_INPUTS: usize = 100;
/// How many random inputs `cargo test` tries in the layouts. Each of the five layouts gets ten.
const INPUTS_IN_LAYOUTS: usize = 50;
/// How many random inputs the Node.js form meets. They are few because Node.js is slow to start.
const RANDOM_INPUTS_FOR_NODE: usize = 5;
/// How long `stress` gives random inputs to the Node.js form.
const STRESS_TIME_FOR_NODE: Duration = Duration::from_secs(4);

#[derive(Default)]
pub struct Plan {
    /// The one case to judge: a file, or the name of a case. It replaces the base.
    pub only: Option<PathBuf>,
    /// The stages that follow the base.
    pub stages: Vec<Stage>,
    /// The stages that follow the base in the Node.js form.
    pub node_stages: Vec<Stage>,
    /// The program is never pasted, so it has no Node.js form.
    pub is_only_native: bool,
    /// Whether the problem may have no sample.
    pub allows_no_samples: bool,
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

/// The user's own programs for random cases.
#[derive(Default)]
pub struct Helpers {
    pub generator: Option<PathBuf>,
    pub brute_force: Option<PathBuf>,
}

#[derive(Clone, PartialEq)]
pub enum Stage {
    Samples,
    /// The inputs on which some program once failed.
    Saved,
    Largest,
    /// Each largest input many times, for its median time.
    Timed,
    /// Only a crate's own solution has to refuse these.
    Malformed,
    Random(Draw),
    /// Random inputs, in each layout in turn.
    Layouts(Draw),
    /// No program runs here. The oracle checks that the cases reach the statement's bounds.
    Bounds,
    /// The case in this file, or of this name.
    Only(PathBuf),
}

/// Which random inputs a stage has.
#[derive(Clone, Copy, PartialEq)]
pub struct Draw {
    pub count: usize,
    pub seed: u64,
    /// After this long the stage ends, even if inputs are left.
    pub patience: Option<Duration>,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum AfterFailure {
    #[default]
    Stop,
    FinishTheStage,
    /// Judge the other samples, so that they can be counted. In any other stage, stop.
    FinishTheSamples,
    /// Go on with the random inputs, since a small input shows a fault better.
    LookForASmallerInput,
}

impl Plan {
    /// What every command runs first, in every form of the program.
    pub fn base(&self) -> Vec<Stage> {
        match &self.only {
            Some(case) => vec![Stage::Only(case.clone())],
            None => vec![Stage::Samples, Stage::Saved],
        }
    }

    /// The random inputs and their answers come from these helpers, where there are any.
    pub fn with_helpers(self, helpers: Helpers) -> Plan {
        Plan {
            generator: helpers.generator,
            brute_force: helpers.brute_force,
            ..self
        }
    }

    fn new(stages: Vec<Stage>, after_failure: AfterFailure) -> Plan {
        Plan {
            stages,
            after_failure,
            investigates: true,
            saves: true,
            ..Plan::default()
        }
    }

    /// Every kind of case that a problem has. The Node.js form meets only the base.
    pub fn for_test() -> Plan {
        let stages = vec![Stage::Largest, Stage::Malformed, random(RANDOM_INPUTS, 0)];
        Plan::new(stages, AfterFailure::FinishTheStage)
    }

    /// As for `test`, with more cases for the Node.js form, which is the form that gets pasted.
    pub fn for_copy() -> Plan {
        Plan {
            node_stages: vec![Stage::Largest, random(RANDOM_INPUTS_FOR_NODE, 0)],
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
        let stages = vec![Stage::Largest, random(count, seed)];
        let few = random(count.min(RANDOM_INPUTS_FOR_NODE), seed);
        Plan {
            node_stages: vec![Stage::Largest, few],
            ..Plan::new(stages, AfterFailure::LookForASmallerInput)
        }
    }

    pub fn for_practice() -> Plan {
        Plan {
            after_failure: AfterFailure::Stop,
            ..Plan::for_try(RANDOM_INPUTS, 0)
        }
    }

    /// With a helper of the user's, the oracle's largest inputs are left out.
    pub fn for_stress(count: usize, seed: u64, helpers: Helpers) -> Plan {
        let has_a_helper = helpers.generator.is_some() || helpers.brute_force.is_some();
        let stages = |patience: Option<Duration>| {
            let mut stages = Vec::from_iter((!has_a_helper).then_some(Stage::Largest));
            stages.push(Stage::Random(Draw {
                count,
                seed,
                patience,
            }));
            stages
        };
        Plan {
            node_stages: stages(Some(STRESS_TIME_FOR_NODE)),
            allows_no_samples: true,
            ..Plan::new(stages(None), AfterFailure::LookForASmallerInput).with_helpers(helpers)
        }
    }

    /// The cases of `try`, for a verdict only. It leaves no file behind.
    pub fn for_compare(count: usize) -> Plan {
        Plan {
            after_failure: AfterFailure::FinishTheSamples,
            investigates: false,
            saves: false,
            ..Plan::for_try(count, 0)
        }
    }

    /// As for `compare`, for a program that is there to be studied and not to be pasted.
    pub fn for_an_approach(count: usize) -> Plan {
        Plan {
            is_only_native: true,
            ..Plan::for_compare(count)
        }
    }

    pub fn for_bench() -> Plan {
        Plan {
            stages: vec![Stage::Timed],
            allows_no_samples: true,
            after_failure: AfterFailure::FinishTheStage,
            ..Plan::default()
        }
    }

    /// As for `test`, with the checks that only a crate's author needs. It leaves no file behind.
    pub fn for_cargo_test() -> Plan {
        let mut stages = Plan::for_test().stages;
        stages.extend([
            Stage::Bounds,
            Stage::Layouts(Draw::all(INPUTS_IN_LAYOUTS, 1)),
        ]);
        Plan {
            allows_no_samples: true,
            saves: false,
            ..Plan::new(stages, AfterFailure::Stop)
        }
    }

    pub fn for_one_case(case: PathBuf) -> Plan {
        Plan {
            only: Some(case),
            ..Plan::new(Vec::new(), AfterFailure::Stop)
        }
    }
}

impl Draw {
    fn all(count: usize, seed: u64) -> Draw {
        Draw {
            count,
            seed,
            patience: None,
        }
    }
}

fn random(count: usize, seed: u64) -> Stage {
    Stage::Random(Draw::all(count, seed))
}

#[test]
fn a_thorough_plan_gives_the_node_form_every_case() {
    let plan = Plan::thorough();
    assert!(plan.node_stages == plan.stages);
    assert!(plan.stages.contains(&random(100, 0)));
}
