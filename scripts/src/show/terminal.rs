//! Where text goes, and how figures and paths are written. Colour follows the terminal and `NO_COLOR`.

use anstyle::{AnsiColor, Style};
use indicatif::{HumanCount, ProgressBar, ProgressFinish};
use itertools::Itertools;
use std::io::{self, IsTerminal, Write};
use std::{env, path::Path, sync::Mutex, time::Duration};

pub const GREEN: Style = AnsiColor::Green.on_default();
pub const RED: Style = AnsiColor::Red.on_default();
pub const YELLOW: Style = AnsiColor::Yellow.on_default();
pub const BOLD: Style = Style::new().bold();

/// The progress line, which has to make way for other text.
static PROGRESS: Mutex<Option<indicatif::WeakProgressBar>> = Mutex::new(None);

/// One line, on a terminal only, until it is dropped. An inner one takes over the outer one's line.
pub fn progress(message: String) -> ProgressBar {
    let mut current = PROGRESS.lock().unwrap();
    let spinner = current
        .as_ref()
        .and_then(|weak| weak.upgrade())
        .unwrap_or_else(|| {
            let spinner = ProgressBar::new_spinner().with_finish(ProgressFinish::AndClear);
            spinner.enable_steady_tick(Duration::from_millis(100));
            spinner
        });
    *current = Some(spinner.downgrade());
    spinner.with_message(message)
}

fn above_progress(print: impl FnOnce()) {
    let current = PROGRESS
        .lock()
        .unwrap()
        .as_ref()
        .and_then(|weak| weak.upgrade());
    current.unwrap_or_else(ProgressBar::hidden).suspend(print);
}

/// A command's product, byte for byte. A reader that has gone away, like `head`, is no error.
pub fn product(bytes: &[u8]) -> io::Result<()> {
    match io::stdout().write_all(bytes) {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        written => written,
    }
}

pub fn say(text: &str) {
    if !text.is_empty() {
        above_progress(|| anstream::println!("{}", text.trim_end()));
    }
}

/// Goes to standard error, to stay out of a command's product.
pub fn aside(text: &str) {
    if !text.is_empty() {
        above_progress(|| anstream::eprintln!("{}", text.trim_end()));
    }
}

pub fn warn(text: &str) {
    aside(&format!("{YELLOW}warning:{YELLOW:#} {text}"));
}

pub fn error(error: &anyhow::Error) {
    // A compiler's message has the word already.
    let message = format!("{error:#}");
    let rest = message
        .strip_prefix("error")
        .map_or(format!(": {message}"), String::from);
    aside(&format!("{RED}error{RED:#}{rest}"));
}

pub fn clear_screen() {
    if io::stdout().is_terminal() {
        print!("\x1b[2J\x1b[H");
    }
}

pub fn kb(size: impl Into<Option<u64>>) -> String {
    size.into().map_or("not measured".into(), |size| {
        format!("{} KB", HumanCount(size))
    })
}

pub fn ms(time: Option<Duration>) -> String {
    time.map_or("not measured".into(), |time| {
        format!("{:.2} ms", time.as_secs_f64() * 1e3)
    })
}

/// From where the user stands, if it is below that.
pub fn path(path: &Path) -> String {
    let here = env::current_dir().unwrap_or_default();
    path.strip_prefix(here)
        .unwrap_or(path)
        .display()
        .to_string()
}

/// Someone else's text, which must not steer the terminal.
pub fn plain(line: &str) -> String {
    let shown = |c: char| {
        if c.is_control() && c != '\t' {
            c.escape_default().to_string()
        } else {
            c.into()
        }
    };
    line.chars().map(shown).collect()
}

/// A command that a shell reads back as these words.
pub fn command_line(words: &[String]) -> String {
    words
        .iter()
        .map(|word| shlex::try_quote(word).unwrap_or_default())
        .join(" ")
}
