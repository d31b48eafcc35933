//! What one judge allows to one language. It is the same for a solution and for an attempt.

use super::judge::{Allowances, SourceLimit};
use super::{case::Feed, language::Language, problem::Problem};

/// The limits that we assume for a compiled program, if a statement gives none.
const ASSUMED_TIME_MS: u64 = 2000;
const ASSUMED_MEMORY_KB: u64 = 256 << 10;
/// The same, for Python, PHP and JavaScript.
const ASSUMED_SCRIPT_TIME_MS: u64 = 10_000;
const ASSUMED_SCRIPT_MEMORY_KB: u64 = 512 << 10;

#[derive(Clone, Copy)]
pub struct Limits {
    /// CPU time.
    pub time_ms: Limit,
    pub resident_kb: Limit,
    pub stack_kb: u64,
    pub output_kb: u64,
    pub source: SourceLimit,
    /// How the judge gives the input, where that is known.
    pub feed: Option<Feed>,
}

/// The most that a figure may be, and why.
#[derive(Clone, Copy, PartialEq, Debug)]
pub struct Limit {
    pub most: u64,
    pub origin: Origin,
}

#[derive(Clone, Copy, PartialEq, Debug)]
pub enum Origin {
    Stated,
    /// The judge gives this language more than the statement's figure.
    Allowance {
        stated: u64,
    },
    /// The statement gives no figure.
    Assumed,
}

impl Limits {
    pub fn of(problem: &Problem, language: Language) -> Limits {
        let judge = problem.judge;
        let resident_kb = resident_kb(problem, language);
        Limits {
            time_ms: time_ms(problem, language),
            resident_kb,
            stack_kb: judge.toolchains.of(language).stack.kb(resident_kb.most),
            output_kb: judge.output_limit_kb,
            source: judge.source_limit,
            feed: judge.feed,
        }
    }
}

fn time_ms(problem: &Problem, language: Language) -> Limit {
    let facts = &problem.facts;
    match (facts.stated_time_ms, problem.judge.allowances) {
        (Some(stated), Allowances::None) => Limit::from_the_statement(stated, stated),
        (Some(stated), Allowances::Prologin) => {
            let most = stated.saturating_mul(language.facts().time_factor);
            Limit::from_the_statement(stated, most)
        }
        (None, _) if language.is_a_script() => {
            let usual = facts
                .assumed_script_time_ms
                .unwrap_or(ASSUMED_SCRIPT_TIME_MS);
            Limit::assumed(usual, facts.time_ms)
        }
        (None, _) => Limit::assumed(ASSUMED_TIME_MS, facts.time_ms),
    }
}

fn resident_kb(problem: &Problem, language: Language) -> Limit {
    let facts = &problem.facts;
    match (facts.stated_memory_kb, problem.judge.allowances) {
        (Some(stated), Allowances::None) => Limit::from_the_statement(stated, stated),
        (Some(stated), Allowances::Prologin) => {
            let allowance = language.facts();
            let scaled = stated.min(1 << 40) * allowance.memory_factor + allowance.extra_kb;
            // Prologin caps a program well above the memory that it allows.
            Limit::from_the_statement(stated, 4096 + 2 * scaled)
        }
        (None, _) if language.is_a_script() => {
            Limit::assumed(ASSUMED_SCRIPT_MEMORY_KB, facts.memory_kb)
        }
        (None, _) => Limit::assumed(ASSUMED_MEMORY_KB, facts.memory_kb),
    }
}

impl Limit {
    fn from_the_statement(stated: u64, most: u64) -> Limit {
        let origin = if most == stated {
            Origin::Stated
        } else {
            Origin::Allowance { stated }
        };
        Limit { most, origin }
    }

    /// A manifest that plans for more than the usual figure shows that the contest allows more.
    fn assumed(usual: u64, budget: Option<u64>) -> Limit {
        Limit {
            most: usual.max(budget.unwrap_or(0)),
            origin: Origin::Assumed,
        }
    }
}
