//! Puts a text on the clipboard, through the system's own program.

use std::io::{self, Write};
use std::process::{Command, Stdio};

const CLIPBOARDS: &[&[&str]] = &[
    &["pbcopy"],
    &["wl-copy"],
    &["xclip", "-selection", "clipboard"],
    &["xsel", "--clipboard", "--input"],
    &["clip.exe"],
];

/// Returns false if no clipboard took the text.
pub fn put(text: &str) -> bool {
    let takes_it = |words: &&[&str]| pipe_into(words, text).unwrap_or(false);
    CLIPBOARDS.iter().any(takes_it)
}

fn pipe_into(words: &[&str], text: &str) -> io::Result<bool> {
    let mut bytes = text.as_bytes().to_vec();
    // clip.exe reads UTF-16. It would keep a byte-order mark as a part of the text.
    if words[0] == "clip.exe" {
        bytes = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    }
    let mut command = Command::new(words[0]);
    // pbcopy takes the text's encoding from the locale.
    if words[0] == "pbcopy" {
        command.env("LC_ALL", "en_US.UTF-8");
    }
    // Some clipboard programs keep running in the background. They must not keep our output open.
    let mut child = command
        .args(&words[1..])
        .stdin(Stdio::piped())
        .stdout(Stdio::null())
        .stderr(Stdio::null())
        .spawn()?;
    let written = child.stdin.take().map(|mut pipe| pipe.write_all(&bytes));
    Ok(child.wait()?.success() && matches!(written, Some(Ok(()))))
}
