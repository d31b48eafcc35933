//! Where text goes, and how it fits. Colour follows the terminal and `NO_COLOR`.

use anstyle::{AnsiColor, Style};
use console::{Term, measure_text_width};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle, WeakProgressBar};
use itertools::Itertools;
use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, OnceLock};
use std::{env, time::Duration};

pub const GREEN: Style = AnsiColor::Green.on_default();
pub const RED: Style = AnsiColor::Red.on_default();
pub const YELLOW: Style = AnsiColor::Yellow.on_default();
pub const BOLD: Style = Style::new().bold();

/// For the lines under a verdict.
pub const INDENT: &str = "       ";

/// The progress line, which has to make way for other text.
static PROGRESS: Mutex<Option<WeakProgressBar>> = Mutex::new(None);

/// Why a line could not be printed, as on a full disk. The runner reports this when it ends.
pub static PRINT_ERROR: OnceLock<io::Error> = OnceLock::new();

/// Shows a progress line until the result is dropped, on a terminal only. If a progress line is
/// already shown, this changes its text.
pub fn progress(message: String) -> ProgressBar {
    let spinner = current_progress().unwrap_or_else(|| {
        let style = ProgressStyle::with_template("{spinner} {wide_msg}");
        let spinner = ProgressBar::new_spinner().with_style(style.expect("a valid template"));
        spinner.enable_steady_tick(Duration::from_millis(100));
        spinner.with_finish(ProgressFinish::AndClear)
    });
    *PROGRESS.lock().unwrap() = Some(spinner.downgrade());
    spinner.with_message(message)
}

fn current_progress() -> Option<ProgressBar> {
    PROGRESS.lock().unwrap().as_ref()?.upgrade()
}

fn above_progress(print: impl FnOnce()) {
    // A failure that Ctrl-C has caused is not reported.
    crate::run::process::wait_if_interrupted();
    match current_progress() {
        Some(spinner) => spinner.suspend(print),
        None => print(),
    }
}

/// Prints a command's result, byte for byte. The reader may stop early, as `head` does.
pub fn print_exactly(bytes: &[u8]) -> io::Result<()> {
    let mut stdout = io::stdout();
    match stdout.write_all(bytes).and_then(|()| stdout.flush()) {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        written => written,
    }
}

/// Prints text without wrapping its lines.
pub fn draw(text: &str) {
    if !text.is_empty() {
        above_progress(
            || match writeln!(anstream::stdout(), "{}", text.trim_end()) {
                Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
                    drop(PRINT_ERROR.set(error))
                }
                _ => {}
            },
        );
    }
}

pub fn say(text: &str) {
    draw(&wrapped(text, columns()));
}

/// Prints to standard error, to stay out of a command's result.
pub fn aside(text: &str) {
    if !text.is_empty() {
        let text = wrapped(text, columns_of(&Term::stderr()));
        above_progress(|| drop(writeln!(anstream::stderr(), "{}", text.trim_end())));
    }
}

pub fn warn(text: &str) {
    aside(&format!("{YELLOW}warning:{YELLOW:#} {text}"));
}

pub fn error(error: &anyhow::Error) {
    let message = format!("{error:#}");
    // A compiler's message has the word already.
    match message.strip_prefix("error") {
        Some(rest) => aside(&format!("{RED}error{RED:#}{rest}")),
        None => aside(&format!("{RED}error{RED:#}: {message}")),
    }
}

pub fn clear_screen() {
    if io::stdout().is_terminal() {
        above_progress(|| drop(print_exactly(b"\x1b[2J\x1b[H")));
    }
}

/// The terminal's width, if the output goes to a terminal.
pub fn columns() -> Option<usize> {
    columns_of(&Term::stdout())
}

fn columns_of(stream: &Term) -> Option<usize> {
    stream.size_checked().map(|(_, columns)| columns.into())
}

/// The terminal's height, or 24 if there is no terminal.
pub fn rows() -> usize {
    Term::stdout().size().0.into()
}

/// How many rows this text takes when `say` prints it.
pub fn height(text: &str) -> usize {
    let text = wrapped(text, columns());
    let width = columns().unwrap_or(80);
    let rows = |line| measure_text_width(line).div_ceil(width).max(1);
    text.lines().map(rows).sum()
}

/// Breaks long lines between words. An indented line stays indented.
pub fn wrapped(text: &str, columns: Option<usize>) -> String {
    let Some(columns) = columns else {
        return text.into();
    };
    let wrap = |line: &str| {
        if measure_text_width(line) <= columns {
            return line.to_owned();
        }
        let margin = if line.starts_with(' ') { INDENT } else { "" };
        let options = textwrap::Options::new(columns)
            .subsequent_indent(margin)
            .word_splitter(textwrap::WordSplitter::NoHyphenation)
            .break_words(false);
        textwrap::fill(line, options)
    };
    text.lines().map(wrap).join("\n")
}

pub fn cut(line: &str, columns: usize) -> String {
    if measure_text_width(line) <= columns {
        return line.into();
    }
    console::truncate_str(line, columns, "…").into()
}

/// Pads a name to `width`, in a row whose other parts take `taken` columns. If the terminal has no
/// room for the name, its start is cut off.
pub fn column(name: &str, width: usize, taken: usize) -> String {
    let room = columns().map_or(usize::MAX, |all| all.saturating_sub(taken).max(12));
    let mut name = name.to_owned();
    while measure_text_width(&name) > room {
        name = format!("…{}", name.chars().skip(2).collect::<String>());
    }
    console::pad_str(&name, width.min(room), console::Alignment::Left, None).into()
}

/// A line that ends with a command. The command can be pasted into a shell, even if it is wrapped.
pub fn command_line(start: &str, words: &[String]) -> String {
    command_line_in(columns(), start, words)
}

pub fn command_line_in(columns: Option<usize>, start: &str, words: &[String]) -> String {
    let room = columns.unwrap_or(usize::MAX).saturating_sub(" \\".len());
    let mut text = String::new();
    let mut line = start.to_owned();
    for word in words {
        let word = shlex::try_quote(word).unwrap_or_default();
        if measure_text_width(&line) + 1 + measure_text_width(&word) > room {
            text += &format!("{line} \\\n");
            line = format!("{INDENT} ");
        }
        line += &format!(" {word}");
    }
    text + &line
}

/// A path, made relative to the current folder if it is inside that folder.
pub fn path(path: &Path) -> String {
    let here = env::current_dir().unwrap_or_default();
    let path = path.strip_prefix(here).unwrap_or(path);
    path.display().to_string()
}

/// Several paths on one line. A long list is cut short.
pub fn paths(files: &[PathBuf]) -> String {
    const MOST: usize = 20;
    let mut names = files.iter().take(MOST).map(|file| plain(&path(file)));
    let mut text = names.join(", ");
    if files.len() > MOST {
        text += &format!(" and {} more", files.len() - MOST);
    }
    text
}

/// Escapes the control characters of someone else's text, so that it cannot steer the terminal.
pub fn plain(line: &str) -> String {
    let mut shown = String::with_capacity(line.len());
    for c in line.chars() {
        match c {
            '\t' => shown += "    ",
            _ if c.is_control() => shown.extend(c.escape_default()),
            _ => shown.push(c),
        }
    }
    shown
}

#[test]
fn a_line_breaks_between_words_and_keeps_its_indent() {
    let text = format!("  {RED}WA{RED:#}   one two-three four\nshort\n\n  end");
    let expected =
        format!("  {RED}WA{RED:#}   one\n{INDENT}two-three\n{INDENT}four\nshort\n\n  end");
    assert_eq!(wrapped(&text, Some(17)), expected);
}
