//! Shows the table, and the schedule that it leads to.

#[allow(dead_code)]
#[path = "src/main.rs"]
mod solution;

use kit::ink::Ink;
use solution::{most_stopped_from, prefix_sums, read_asteroids};

const MOST_SECONDS: usize = 100;
/// How many of the 80 columns are left after the names of the rows.
const ROOM: usize = 70;

#[derive(Clone, Copy, PartialEq)]
enum Shield {
    Waits,
    Up,
    Rests,
}

fn main() {
    let (asteroids, active, rest) = read_asteroids();
    let before = prefix_sums(asteroids.clone());
    let best = most_stopped_from(&before, active, rest);
    let stopped = |t: usize| before[asteroids.len().min(t + active)] - before[t];
    let total = before[asteroids.len()];

    // Where waiting would lose something, the best choice was to raise the shield.
    let mut schedule = Vec::new();
    while schedule.len() < asteroids.len() {
        let t = schedule.len();
        if best[t] == best[t + 1] {
            schedule.push(Shield::Waits);
        } else {
            schedule.extend([vec![Shield::Up; active], vec![Shield::Rests; rest]].concat());
        }
    }

    println!("before: earlier asteroids. stopped: what the shield stops if it is raised now.");
    println!("best: the most it can stop from now on, if it is ready. wait: ready but down.\n");
    let shown = asteroids.len().min(MOST_SECONDS);
    let width = 1 + total.to_string().len().max("rest".len());
    for seconds in Vec::from_iter(0..shown).chunks(ROOM / width) {
        let row = |name: &str, cell: &dyn Fn(usize) -> String| {
            println!(
                "{name:<10}{}",
                String::from_iter(seconds.iter().map(|&t| cell(t)))
            );
        };
        row("second", &|t| Ink::Faint.paint(format!("{t:>width$}")));
        row("asteroids", &|t| format!("{:>width$}", asteroids[t]));
        row("before", &|t| format!("{:>width$}", before[t]));
        row("stopped", &|t| format!("{:>width$}", stopped(t)));
        row("best", &|t| format!("{:>width$}", best[t]));
        row("shield", &|t| match schedule[t] {
            Shield::Waits => format!("{:>width$}", "wait"),
            Shield::Up => Ink::Green.paint(format!("{:>width$}", "UP")),
            Shield::Rests => Ink::Yellow.paint(format!("{:>width$}", "rest")),
        });
        println!();
    }
    if shown < asteroids.len() {
        println!("… and {} more seconds\n", asteroids.len() - shown);
    }
    println!("stopped[t] = before[t + {active}] − before[t]");
    println!("best[t] = max(best[t + 1], stopped[t] + best[t + {active} + {rest}])");
    println!("Hits: {total} − {} = {}", best[0], total - best[0]);
}
