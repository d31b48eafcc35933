//! The words for limits and budgets, and for a figure that is above one.

use super::units::{kb, ms, size, size_beside, time};
use crate::judging::rules::Rules;
use crate::model::budget::Budget;
use crate::model::limits::{Limit, Limits, Origin};
use crate::model::outcome::{Excess, Outcome, Unmeasured};
use crate::model::toolchain::Shortfall;
use crate::model::{language::Language, problem::Problem, role::Role};
use indicatif::HumanCount;

/// What fails this program.
pub fn held_to(rules: &Rules) -> String {
    let Limits {
        time_ms,
        resident_kb,
        ..
    } = rules.limits;
    if let Some(budget) = rules.budget.filter(|_| rules.is_held_to_the_budget) {
        return format!("the budget is {}", figures_of(budget, time_ms.most));
    }
    let longest = match rules.timeout {
        Some(timeout) => time(timeout.as_millis() as u64),
        None => time(time_ms.most),
    };
    if rules.role == Role::Command {
        return format!("the command may take {longest}");
    }
    let is_assumed = |limit: Limit| limit.origin == Origin::Assumed;
    let remark = match (
        is_assumed(time_ms) && rules.timeout.is_none(),
        is_assumed(resident_kb),
    ) {
        (true, true) => " (assumed limits)",
        (true, false) => " (the time is assumed)",
        (false, true) => " (the memory is assumed)",
        (false, false) => "",
    };
    let language = rules.language.facts().name;
    format!(
        "{language} may take {longest} and {}{remark}",
        size(resident_kb.most)
    )
}

/// The CPU time that the crate's solution may take.
pub fn solutions_time_ms(problem: &Problem) -> u64 {
    let budget = Budget::of(problem).and_then(|budget| budget.time_ms);
    budget.unwrap_or(Limits::of(problem, Language::Rust).time_ms.most)
}

/// A problem's budget for a table, or nothing if the problem has none.
pub fn budget_of(problem: &Problem) -> String {
    Budget::of(problem).map_or(String::new(), |it| {
        figures_of(it, solutions_time_ms(problem))
    })
}

/// `limit_ms` stands in if the budget has no time of its own.
fn figures_of(budget: Budget, limit_ms: u64) -> String {
    let mut text = time(budget.time_ms.unwrap_or(limit_ms));
    if let Some(memory) = budget.memory_kb {
        text += &format!(", {}", kb(memory));
    }
    if let Some(memory) = budget.pipe_memory_kb {
        text += &format!(" ({} from a pipe)", kb(memory));
    }
    text
}

/// What the program used, and what it may use.
pub fn used_and_allowed(excess: Excess, outcome: &Outcome) -> String {
    let run = &outcome.run;
    let allowed = allowed(excess);
    match (excess, outcome.memory) {
        (Excess::MemoryBudget(_), Some(used)) => {
            let [heap, stack, statics] = [used.heap, used.stack, used.statics].map(HumanCount);
            format!(
                "Your program used {}. {allowed}\n\
                 It had {heap} bytes of heap, {stack} of stack and {statics} of statics.",
                kb(used.kb())
            )
        }
        _ if excess.is_of_memory() => {
            let used = size_beside(run.resident_kb, excess.most());
            format!("Your program used {used} of resident memory. {allowed}")
        }
        _ => format!("Your program took {} of CPU time. {allowed}", ms(run.time)),
    }
}

/// A limit or a budget, and where it comes from.
pub fn allowed(excess: Excess) -> String {
    let (limit, amount): (Limit, fn(u64) -> String) = match excess {
        Excess::Time(limit) => (limit, time),
        Excess::ResidentSize(limit) => (limit, size),
        Excess::TimeBudget(most) => return format!("The budget is {}.", time(most)),
        Excess::MemoryBudget(most) => return format!("The budget is {}.", kb(most)),
        Excess::ThreeTimeBudgets(most) => {
            return format!(
                "A large input may take three times the budget: {}.",
                time(most)
            );
        }
    };
    let most = amount(limit.most);
    match limit.origin {
        Origin::Stated => format!("The statement allows {most}."),
        Origin::Assumed => format!("The statement gives no limit, so we assume {most}."),
        Origin::Allowance { stated } => format!(
            "The statement says {}, and the judge allows {most} to this language.",
            amount(stated)
        ),
    }
}

/// Names a limit inside a sentence, as in "it is over the budget (200 ms of CPU time)".
pub fn name(excess: Excess) -> String {
    let name_of = |limit: Limit| match limit.origin {
        Origin::Stated => "the statement's limit",
        Origin::Allowance { .. } => "the judge's limit",
        Origin::Assumed => "the assumed limit",
    };
    match excess {
        Excess::Time(limit) => format!("{} ({} of CPU time)", name_of(limit), time(limit.most)),
        Excess::ResidentSize(limit) => {
            format!("{} ({} resident)", name_of(limit), size(limit.most))
        }
        Excess::TimeBudget(most) => format!("the budget ({} of CPU time)", time(most)),
        Excess::ThreeTimeBudgets(most) => {
            format!("three times the budget ({} of CPU time)", time(most))
        }
        Excess::MemoryBudget(most) => format!("the budget ({})", kb(most)),
    }
}

pub fn input_size(input: &str) -> String {
    let counted = |count: usize, noun: &str| {
        let ending = if count == 1 { "" } else { "s" };
        format!("{} {noun}{ending}", HumanCount(count as u64))
    };
    let lines = counted(input.lines().count(), "line");
    format!(
        "The input has {lines} and {}.",
        counted(input.len(), "byte")
    )
}

pub fn unmeasured(reason: Unmeasured) -> &'static str {
    match reason {
        Unmeasured::OtherSystem => {
            "working memory was not measured, because that needs Linux and glibc"
        }
        Unmeasured::TooSlow => {
            "working memory was not measured, because that made the program too slow"
        }
        Unmeasured::NoReport => {
            "working memory could not be measured, because the program ended in an unusual way. \
             Return from `main`, or call `exit`."
        }
    }
}

/// How this machine's tools differ from the judge's.
pub fn shortfall(shortfall: &Shortfall) -> String {
    match shortfall {
        Shortfall::Flag { wanted, used: None } => {
            format!("your compiler lacks `{wanted}`, so that flag was left out")
        }
        Shortfall::Flag {
            wanted,
            used: Some(used),
        } => format!("your compiler lacks `{wanted}`, so it got `{used}`"),
        Shortfall::NodeStack {
            judges_kb,
            given_kb,
        } => format!(
            "Node.js has {} of stack on this system, and the judge gives it {}",
            size(*given_kb),
            size(*judges_kb)
        ),
    }
}
