//! Time at growing sizes, as bars on one scale.

use super::terminal::BOLD;
use super::words::{clock_name, ms};
use crate::judging::growth::{self, Timing};
use crate::model::verdict::Verdict;
use indicatif::HumanCount;

const WIDTH: usize = 40;

/// Where no program's time grows, the bars would show only noise.
pub fn chart(programs: &[(String, Vec<Timing>)]) -> String {
    let grows = programs
        .iter()
        .any(|(_, timings)| growth::shows_growth(timings));
    let all = programs.iter().flat_map(|(_, timings)| timings);
    let Some(longest) = all.max_by_key(|timing| timing.time).filter(|_| grows) else {
        return "No bars: at these sizes, no program's time grows by more than noise.".into();
    };
    let mut text = format!("\n{} time by size", clock_name(longest.clock));
    for (name, timings) in programs {
        text += &format!("\n{BOLD}{name}{BOLD:#}");
        for timing in timings {
            let label = match timing.verdict {
                None => ms(timing.time),
                Some(Verdict::TimeLimit) => "cut off".into(),
                Some(verdict) => verdict.to_string(),
            };
            let size = HumanCount(timing.size).to_string();
            let bar = bar(timing.time.div_duration_f64(longest.time));
            text += &format!("\n{size:>9} {label:>10} {bar}");
        }
    }
    text
}

fn bar(share: f64) -> String {
    let eighths = (share * (8 * WIDTH) as f64).max(1.0) as usize;
    let tip = ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"][eighths % 8];
    "█".repeat(eighths / 8) + tip
}
