//! When a run is stopped, because it can no longer pass.

use super::rules::Rules;
use crate::model::{case::Case, judge::ANY_OUTPUT_KB, outcome::Clock};
use crate::run::process::{Guard, LEAST_WAIT};
use std::time::Duration;

/// A program is stopped when it is this far past a limit.
const SLACK_MS: u64 = 500;
const SLACK_KB: u64 = 128 << 10;
/// A program that has no other limit is stopped here.
const ANY_TIME: Duration = Duration::from_secs(30);
const ANY_RESIDENT_KB: u64 = 4 << 20;
/// Unoptimised code has much larger frames.
const DEBUG_STACK_KB: u64 = 1 << 20;

/// When to stop a run that no limit applies to.
pub fn loose(stack_kb: u64) -> Guard {
    Guard {
        clock: Clock::Wall,
        time: ANY_TIME,
        resident_kb: ANY_RESIDENT_KB,
        output_kb: ANY_OUTPUT_KB,
        stack_kb,
    }
}

impl Rules {
    /// The program gets its stack, and no limit applies.
    pub fn loose_guard(&self) -> Guard {
        let least_kb = if self.is_debug { DEBUG_STACK_KB } else { 0 };
        loose(self.limits.stack_kb.max(least_kb))
    }

    pub fn guard(&self, case: &Case) -> Guard {
        let mut guard = self.loose_guard();
        if let Some(timeout) = self.timeout {
            guard.time = timeout;
        } else if let Some(time) = self.failing_time(case) {
            guard.clock = Clock::Cpu;
            guard.time = Duration::from_millis(time.most().saturating_add(SLACK_MS));
        }
        if let Some(size) = self.failing_size() {
            guard.resident_kb = size.most().saturating_add(SLACK_KB);
        }
        if !self.is_debug {
            guard.output_kb = self.limits.output_kb;
        }
        guard
    }

    /// About how long one case may run before it is stopped.
    pub fn longest_run(&self) -> Duration {
        let limit = Duration::from_millis(self.limits.time_ms.most);
        self.timeout.unwrap_or(limit.max(LEAST_WAIT))
    }
}
