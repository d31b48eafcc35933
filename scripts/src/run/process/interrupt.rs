//! What the runner does on Ctrl-C.

use super::platform;
use anyhow::Result;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::sync::{Mutex, TryLockError};
use std::{path::PathBuf, thread, time::Duration};

static INTERRUPTED: AtomicBool = AtomicBool::new(false);
/// Held while the user's files are half changed.
static UNFINISHED: Mutex<()> = Mutex::new(());

/// On Ctrl-C, stops all that the runner has started, and removes its temporary folder.
pub fn clean_up_on_interrupt(temporary: PathBuf) -> Result<()> {
    Ok(ctrlc::set_handler(move || {
        INTERRUPTED.store(true, SeqCst);
        let _nothing_is_unfinished = loop {
            platform::stop_everything();
            match UNFINISHED.try_lock() {
                Err(TryLockError::WouldBlock) => thread::sleep(Duration::from_millis(10)),
                lock => break lock,
            }
        };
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

/// Ctrl-C stops the tools that this work has started, but lets the work end. So the work can undo
/// what it has changed. It must not print, because printing blocks after Ctrl-C.
pub fn finish_despite_interrupt<T>(work: impl FnOnce() -> T) -> T {
    let _lock = UNFINISHED.lock();
    work()
}

/// After Ctrl-C, blocks this thread. It then reports no failure, and the clean-up ends the runner.
pub fn wait_if_interrupted() {
    while INTERRUPTED.load(SeqCst) {
        thread::park();
    }
}
