//! Time at growing sizes, as bars on one scale.

use super::terminal::{BOLD, ms};
use indicatif::HumanCount;
use std::time::Duration;

const WIDTH: usize = 40;

pub struct Bar {
    pub size: u64,
    pub time: Duration,
    /// In place of the time, for a run that did not end well.
    pub ending: Option<&'static str>,
}

pub fn chart(programs: &[(String, Vec<Bar>)]) -> String {
    let longest = programs
        .iter()
        .flat_map(|(_, bars)| bars)
        .map(|bar| bar.time)
        .max()
        .unwrap_or_default();
    let mut text = "\nCPU time by size".to_owned();
    for (name, bars) in programs {
        text += &format!("\n{BOLD}{name}{BOLD:#}");
        for Bar { size, time, ending } in bars {
            let eighths = (time.div_duration_f64(longest) * (8 * WIDTH) as f64).max(1.0) as usize;
            let tip = ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"][eighths % 8];
            let label = ending.map_or(ms(Some(*time)), String::from);
            text += &format!(
                "\n{:>9} {label:>10} {}{tip}",
                HumanCount(*size).to_string(),
                "█".repeat(eighths / 8)
            );
        }
    }
    text
}
