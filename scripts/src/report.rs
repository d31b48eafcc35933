//! All that the runner prints. Colour follows the terminal and `NO_COLOR`.

use crate::verdict::{Fault, Outcome};
use crate::{cases::Case, compile::CompileError, diff::diff, problem::Problem, process::Stop};
use anstream::{eprintln, print, println};
use anstyle::{AnsiColor, Style};
use indicatif::{HumanCount, ProgressBar, ProgressFinish};
use std::{io::Write, time::Duration};

pub const GREEN: Style = AnsiColor::Green.on_default();
pub const RED: Style = AnsiColor::Red.on_default();
const YELLOW: Style = AnsiColor::Yellow.on_default();
const BOLD: Style = Style::new().bold();

/// Shown on a terminal only, until it is dropped.
pub fn spinner(message: String) -> ProgressBar {
    let spinner = ProgressBar::new_spinner().with_message(message);
    spinner.enable_steady_tick(Duration::from_millis(100));
    spinner.with_finish(ProgressFinish::AndClear)
}

/// A command's product, byte for byte. A reader that has gone away, like `head`, is no error.
pub fn product(bytes: &[u8]) -> std::io::Result<()> {
    match std::io::stdout().write_all(bytes) {
        Err(error) if error.kind() == std::io::ErrorKind::BrokenPipe => Ok(()),
        written => written,
    }
}

pub fn say(text: &str) {
    println!("{}", text.trim_end());
}

/// Goes to standard error, to stay out of a command's product.
pub fn aside(text: &str) {
    if !text.is_empty() {
        eprintln!("{}", text.trim_end());
    }
}

pub fn error(error: &anyhow::Error) {
    eprintln!("{RED}error:{RED:#} {error:#}");
}

pub fn problems(problems: &[Problem]) {
    println!(
        "{BOLD}{:<30} {:<10} {:<28} budgets{BOLD:#}",
        "problem", "judge", "technique"
    );
    for problem @ Problem { name, facts, .. } in problems {
        println!(
            "{name:<30} {:<10} {:<28} {}",
            facts.judge.name(),
            facts.technique,
            budgets(problem)
        );
    }
}

pub fn heading(problem: &Problem) {
    println!("{BOLD}{}{BOLD:#}: {}", problem.name, budgets(problem));
}

pub fn budgets(Problem { facts, .. }: &Problem) -> String {
    let piped = facts
        .pipe_memory_kb
        .map(|budget| format!(" ({} from a pipe)", kb(Some(budget))));
    format!(
        "{} ms, {}{}",
        facts.time_ms,
        kb(Some(facts.memory_kb)),
        piped.unwrap_or_default()
    )
}

pub fn kb(size: Option<u64>) -> String {
    size.map_or("not measured".into(), |size| {
        format!("{} KB", HumanCount(size))
    })
}

pub fn ms(time: Option<Duration>) -> String {
    time.map_or("not measured".into(), |time| {
        format!("{:.2} ms", time.as_secs_f64() * 1e3)
    })
}

/// One line on why a case failed.
pub fn cause(fault: &Fault, status: std::process::ExitStatus) -> String {
    match fault {
        Fault::WrongAnswer(reason) => reason.clone().unwrap_or_default(),
        Fault::RuntimeError => format!("it ended with {status}"),
        Fault::Stopped(Stop::Cpu(limit)) => format!("stopped after {limit:?} of CPU time"),
        Fault::Stopped(Stop::Wall(limit)) => format!("stopped after a wait of {limit:?}"),
        Fault::Stopped(Stop::Resident(limit)) => {
            format!("stopped above {} resident", kb(Some(*limit)))
        }
        Fault::Stopped(Stop::Output(limit)) => format!("more than {} MB of output", limit >> 20),
        Fault::OverTime(budget) => format!("the budget is {budget:?} of CPU time"),
        Fault::OverMemory(used, budget) => format!(
            "{} bytes of heap, {} of stack and {} of statics; the budget is {}",
            HumanCount(used.heap),
            HumanCount(used.stack),
            HumanCount(used.statics),
            kb(Some(*budget))
        ),
        Fault::OverResidentCap(cap) => format!("the judge's cap is {} resident", kb(Some(*cap))),
        Fault::AllocationFailed => "it asked for more memory than the machine has".into(),
    }
}

/// Prints results as they come, and counts them.
#[derive(Default)]
pub struct Tally {
    strict: bool,
    passed: usize,
    failed: usize,
    skipped: usize,
}

impl Tally {
    pub fn new(strict: bool) -> Tally {
        Tally {
            strict,
            ..Tally::default()
        }
    }

    pub fn pass(&mut self, text: &str) {
        self.passed += 1;
        println!("  {GREEN}AC{GREEN:#}   {text}");
    }

    pub fn fail(&mut self, verdict: &str, text: &str) {
        self.failed += 1;
        println!("  {RED}{verdict:<4}{RED:#} {text}");
    }

    pub fn skip(&mut self, text: &str) {
        if self.strict {
            return self.fail("FAIL", &format!("--strict cannot skip {text}"));
        }
        self.skipped += 1;
        println!("  {YELLOW}skipped{YELLOW:#} {text}");
    }

    pub fn warnings(&mut self, warnings: &str) {
        if self.strict && !warnings.is_empty() {
            self.fail("CE", "--strict allows no warning");
        }
        excerpt(warnings, 40);
    }

    /// Something that kept a problem from being judged.
    pub fn error(&mut self, error: &anyhow::Error) {
        match error.downcast_ref() {
            Some(CompileError(message)) => {
                self.fail("CE", "it does not compile");
                excerpt(message, 40);
            }
            None => self.fail("FAIL", &format!("{error:#}")),
        }
    }

    /// `detailed` adds the input and the diff, or the program's message, to a failure.
    pub fn case(&mut self, case: &Case, outcome: &Outcome, detailed: bool) {
        let (run, exit) = (&outcome.run, &outcome.run.exit);
        let mut line = format!(
            "{:<36} cpu {:>9}  resident {:>9}",
            case.name,
            ms(exit.cpu),
            kb(exit.resident_kb)
        );
        if outcome.budgeted {
            line += &format!(
                "  working {:>8}",
                kb(outcome.memory.map(|memory| memory.kb()))
            );
        }
        let Some(fault) = &outcome.fault else {
            let measured =
                exit.resident_kb.is_some() && (outcome.memory.is_some() || !outcome.budgeted);
            return if self.strict && !measured {
                self.fail("FAIL", &line)
            } else {
                self.pass(&line)
            };
        };
        self.fail(fault.verdict(), &line);
        excerpt(&cause(fault, exit.status), 5);
        if !detailed {
            return;
        }
        if case.input.len() <= 2000 && case.input.lines().count() <= 40 {
            excerpt(&format!("input:\n{}", case.input), 41);
        }
        match fault {
            Fault::WrongAnswer(_) => excerpt(
                &diff(&case.expected, &String::from_utf8_lossy(&run.stdout)),
                20,
            ),
            // A program's last words are the ones that tell why it ended.
            Fault::RuntimeError => {
                let lines: Vec<&str> = run.stderr.trim().lines().collect();
                excerpt(&lines[lines.len().saturating_sub(15)..].join("\n"), 15);
            }
            _ => {}
        }
    }

    pub fn all_passed(&self) -> bool {
        self.failed == 0
    }

    /// Prints the closing line, and tells whether all passed.
    pub fn close(self) -> bool {
        let style = if self.all_passed() { GREEN } else { RED };
        print!("{style}{} passed, {} failed", self.passed, self.failed);
        if self.skipped > 0 {
            print!(", {} skipped", self.skipped);
        }
        println!("{style:#}");
        self.all_passed()
    }
}

fn excerpt(text: &str, most_lines: usize) {
    let mut lines = text.trim_end().lines();
    for line in lines.by_ref().take(most_lines) {
        println!("       {line:.200}");
    }
    if lines.next().is_some() {
        println!("       …");
    }
}
