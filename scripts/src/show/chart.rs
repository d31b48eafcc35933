//! Time at growing sizes: a row for each program, and a column for each size.

use super::terminal::{self, BOLD};
use crate::judging::growth::{self, Timing};
use crate::model::outcome::{CaseFault, Run};
use crate::model::verdict::Verdict;
use indicatif::HumanCount;
use std::time::Duration;

const CELL_WIDTH: usize = 10;
const BARS: [char; 8] = ['▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];

/// Draws no chart if no program's time grows, because it would show only noise.
pub fn chart(programs: &[(String, Vec<Timing>)], sizes: &[u64]) -> String {
    let grows = programs
        .iter()
        .any(|(_, timings)| growth::shows_growth(timings));
    let all = programs.iter().flat_map(|(_, timings)| timings);
    let Some(longest) = all.map(|(_, run)| run.time).max().filter(|_| grows) else {
        return "There is no chart, because no program gets slower at these input sizes.".into();
    };
    let title = "CPU ms, by input size";
    let names = programs.iter().map(|(name, _)| name.chars().count());
    let width = names.fold(title.len(), usize::max);
    let room = terminal::columns().unwrap_or(80).saturating_sub(width);
    let per_block = (room / CELL_WIDTH).max(1);

    // If the sizes do not fit side by side, the rest go in another block below.
    let mut text = String::new();
    for (block, sizes) in sizes.chunks(per_block).enumerate() {
        text += &format!("\n{BOLD}{title:width$}");
        for size in sizes {
            text += &format!("{:>CELL_WIDTH$}", HumanCount(*size).to_string());
        }
        text += &format!("{BOLD:#}");
        for (name, timings) in programs {
            text += &format!("\n{name:width$}");
            for (_, run) in timings.iter().skip(block * per_block).take(per_block) {
                text += &format!("{:>CELL_WIDTH$}", cell(run, longest));
            }
        }
    }
    text
}

/// The time, and a bar whose height is that time's share of the longest time.
fn cell(run: &Run, longest: Duration) -> String {
    let label = match CaseFault::of_run(run).map(|fault| fault.verdict()) {
        None => format!("{:.1}", run.time.as_secs_f64() * 1e3),
        Some(Verdict::TimeLimit) => "cut off".into(),
        Some(verdict) => verdict.code().into(),
    };
    let height = run.time.div_duration_f64(longest) * (BARS.len() - 1) as f64;
    format!("{label} {}", BARS[height.round() as usize])
}
