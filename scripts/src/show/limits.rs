//! The words for a figure that is over its limit, and for where that limit comes from.

use super::words::{kb, ms};
use crate::judging::failure::InputSize;
use crate::model::outcome::{Excess, Figure, Limit, Origin, Outcome, Scaled};
use indicatif::HumanCount;

/// What the program used, and what it may use.
pub fn used_and_allowed(excess: &Excess, outcome: &Outcome) -> String {
    let run = &outcome.run;
    let allowed = allowed(excess);
    match (excess.figure, outcome.memory) {
        (Figure::Time, _) => {
            let time = ms(run.time);
            format!("Your program took {time} of CPU time. {allowed}")
        }
        (Figure::WorkingMemory, Some(used)) => {
            let [heap, stack, statics] = [used.heap, used.stack, used.statics].map(HumanCount);
            format!(
                "Your program used {}. {allowed}\n\
                 It had {heap} bytes of heap, {stack} of stack and {statics} of statics.",
                kb(used.kb())
            )
        }
        (Figure::WorkingMemory | Figure::ResidentSize, _) => {
            let used = kb(run.resident_kb);
            format!("Your program used {used} of resident memory. {allowed}")
        }
    }
}

/// A limit, and its source.
pub fn allowed(&Excess { figure, limit }: &Excess) -> String {
    let most = amount(figure, limit.most);
    let Some(Scaled { base, language }) = limit.scaled else {
        return match limit.origin {
            Origin::Budget => format!("The budget is {most}."),
            Origin::ThreeBudgets => {
                format!("A large input may take three times the budget: {most}.")
            }
            Origin::StatedLimit => format!("The statement allows {most}."),
            Origin::AssumedLimit => format!("The statement gives no limit, so we assume {most}."),
        };
    };
    let language = language.facts().name;
    let own = amount(figure, base);
    let share = match figure {
        Figure::Time => format!("{} times the {own}: {most}.", limit.most / base),
        _ => format!("{most}, because the judge adds an allowance to the problem's {own}."),
    };
    match limit.origin {
        Origin::AssumedLimit => format!("We assume that {language} gets {share}"),
        _ => format!("{language} gets {share}"),
    }
}

/// Names a limit inside a sentence, as in "it is over the budget (200 ms of CPU time)".
pub fn name(&Excess { figure, limit }: &Excess) -> String {
    let Limit { most, origin, .. } = limit;
    let name = match (origin, limit.scaled) {
        (Origin::Budget, _) => "the budget",
        (Origin::ThreeBudgets, _) => "three times the budget",
        (Origin::StatedLimit, None) => "the statement's limit",
        (Origin::StatedLimit, Some(_)) => "the judge's limit",
        (Origin::AssumedLimit, _) => "the assumed limit",
    };
    match figure {
        Figure::Time => format!("{name} ({most} ms of CPU time)"),
        Figure::ResidentSize => format!("{name} ({} resident)", kb(most)),
        Figure::WorkingMemory => format!("{name} ({})", kb(most)),
    }
}

pub fn input_size(size: &InputSize) -> String {
    let counted = |count: usize, noun: &str| {
        let ending = if count == 1 { "" } else { "s" };
        format!("{} {noun}{ending}", HumanCount(count as u64))
    };
    match size {
        InputSize::Named { name, value } => {
            let name = super::terminal::plain(name);
            format!("The input has {name} = {}.", HumanCount(*value))
        }
        InputSize::Counted { lines, bytes } => {
            let (lines, bytes) = (counted(*lines, "line"), counted(*bytes, "byte"));
            format!("The input has {lines} and {bytes}.")
        }
    }
}

/// A number of ms or of KB, with its unit.
fn amount(figure: Figure, number: u64) -> String {
    match figure {
        Figure::Time if number.is_multiple_of(1000) => format!("{} s", number / 1000),
        Figure::Time => format!("{number} ms"),
        Figure::WorkingMemory | Figure::ResidentSize => kb(number),
    }
}
