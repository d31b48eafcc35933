//! What a problem's author allows to the crate's own solution. No judge knows of a budget.

use super::{case::Feed, language::Language, limits::Limits, problem::Problem};

/// Each figure is below the judge's limit. A manifest's figure that is not below it is left out.
#[derive(Clone, Copy)]
pub struct Budget {
    pub time_ms: Option<u64>,
    /// Working memory.
    pub memory_kb: Option<u64>,
    /// Replaces `memory_kb` if the input comes from a pipe.
    pub pipe_memory_kb: Option<u64>,
}

impl Budget {
    pub fn of(problem: &Problem) -> Option<Budget> {
        let facts = &problem.facts;
        let limits = Limits::of(problem, Language::Rust);
        let is_below_the_cap = |kb: &u64| *kb < limits.resident_kb.most;
        let time_ms = facts.time_ms.filter(|&ms| ms < limits.time_ms.most);
        let memory_kb = facts.memory_kb.filter(is_below_the_cap);
        let budget = Budget {
            time_ms,
            memory_kb,
            pipe_memory_kb: memory_kb.and(facts.pipe_memory_kb),
        };
        time_ms.or(memory_kb).map(|_| budget)
    }

    pub fn memory_kb_from(&self, feed: Feed) -> Option<u64> {
        match feed {
            Feed::File => self.memory_kb,
            Feed::Pipe => self.pipe_memory_kb.or(self.memory_kb),
        }
    }
}
