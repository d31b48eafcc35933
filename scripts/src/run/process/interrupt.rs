//! What the runner does on Ctrl-C.

use super::platform;
use anyhow::Result;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::{path::PathBuf, thread};

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// On Ctrl-C, stops all that the runner has started, and removes its temporary folder.
pub fn clean_up_on_interrupt(temporary: PathBuf) -> Result<()> {
    Ok(ctrlc::set_handler(move || {
        INTERRUPTED.store(true, SeqCst);
        // Other threads still run, and may start a program or write a file meanwhile.
        for _ in 0..100 {
            platform::stop_everything();
            std::fs::remove_dir_all(&temporary).ok();
            if !temporary.exists() {
                break;
            }
        }
        platform::stop_everything();
        std::process::exit(130);
    })?)
}

/// After Ctrl-C, blocks this thread. It then reports no failure, and the clean-up ends the runner.
pub fn wait_if_interrupted() {
    while INTERRUPTED.load(SeqCst) {
        thread::park();
    }
}
