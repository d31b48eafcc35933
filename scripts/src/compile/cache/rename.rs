//! Windows refuses to rename a folder while a virus scanner is reading one of its files.

use std::time::{Duration, Instant};
use std::{io, path::Path, thread};

const PATIENCE: Duration = Duration::from_secs(if cfg!(windows) { 5 } else { 0 });
const PAUSE: Duration = Duration::from_millis(20);

/// Renames a file or a folder. On Windows it tries for some seconds, unless the name is taken.
pub fn patiently(from: &Path, to: &Path) -> io::Result<()> {
    try_for(PATIENCE, || fs_err::rename(from, to), || to.exists())
}

fn try_for(
    patience: Duration,
    mut action: impl FnMut() -> io::Result<()>,
    is_hopeless: impl Fn() -> bool,
) -> io::Result<()> {
    let start = Instant::now();
    loop {
        let result = action();
        if result.is_ok() || start.elapsed() >= patience || is_hopeless() {
            return result;
        }
        thread::sleep(PAUSE);
    }
}

#[test]
fn a_refusal_is_tried_again_while_there_is_time_and_hope() {
    let works_the_third_time = |patience, is_hopeless| {
        let refusal = || Err(io::ErrorKind::PermissionDenied.into());
        let mut results = [refusal(), refusal(), Ok(())].into_iter();
        try_for(patience, || results.next().unwrap(), || is_hopeless).is_ok()
    };
    assert!(works_the_third_time(Duration::MAX, false));
    assert!(!works_the_third_time(Duration::MAX, true));
    assert!(!works_the_third_time(Duration::ZERO, false));
}
