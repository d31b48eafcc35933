//! Does something again at each save of a file.

use crate::run::{parallel::GiveUp, process::GivenUp};
use crate::show::terminal;
use anyhow::Result;
use std::{fs, path::Path, thread, time::Duration};

const POLL: Duration = Duration::from_millis(50);

/// Looks at the path, not at an open file, so an editor may save by renaming. A save during a
/// round ends that round. Only Ctrl-C ends the watch.
pub fn watch(file: &Path, round: impl Fn(GiveUp) -> Result<bool>) -> ! {
    let stamp = || {
        fs::metadata(file)
            .ok()
            .map(|file| (file.modified().ok(), file.len()))
    };
    loop {
        let seen = stamp();
        let saved = || stamp().is_some_and(|now| Some(now) != seen);
        // An editor may still be writing.
        thread::sleep(POLL);
        if stamp() != seen {
            continue;
        }
        terminal::clear_screen();
        match round(&saved) {
            Err(error) if error.is::<GivenUp>() => continue,
            Err(error) => terminal::error(&error),
            Ok(_) => {}
        }
        terminal::say(&format!(
            "\nWatching {}: save to judge it again, Ctrl-C to stop.",
            terminal::path(file)
        ));
        while !saved() {
            thread::sleep(POLL);
        }
    }
}
