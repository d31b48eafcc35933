//! Time at growing sizes, as bars on one scale.

use super::terminal::BOLD;
use super::words::{clock, ms};
use crate::judging::growth::{self, Timing};
use crate::model::{outcome::CaseFault, verdict::Verdict};
use indicatif::HumanCount;

const WIDTH: usize = 40;

/// Draws no bars if no program's time grows, because they would show only noise.
pub fn chart(programs: &[(String, Vec<Timing>)]) -> String {
    let grows = programs
        .iter()
        .any(|(_, timings)| growth::shows_growth(timings));
    let all = programs.iter().flat_map(|(_, timings)| timings);
    let Some(longest) = all.map(|(_, run)| run.time).max().filter(|_| grows) else {
        return "There is no chart, because no program gets slower at these input sizes.".into();
    };
    let mut text = format!("\n{} time by input size", clock());
    for (name, timings) in programs {
        text += &format!("\n{BOLD}{name}{BOLD:#}");
        for (size, run) in timings {
            let label = match CaseFault::of_run(run).map(|fault| fault.verdict()) {
                None => ms(run.time),
                Some(Verdict::TimeLimit) => "cut off".into(),
                Some(verdict) => verdict.code().into(),
            };
            let size = HumanCount(*size).to_string();
            let bar = bar(run.time.div_duration_f64(longest));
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
