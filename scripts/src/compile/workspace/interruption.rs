//! Under `--watch`, a save ends each compiler that is running, because its work is out of date.

use std::io::{self, Read};
use std::process::{Child, Command, Output, Stdio};
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::Duration;

/// Set once the watcher has started.
pub static IS_WATCHING: AtomicBool = AtomicBool::new(false);
/// Set from a save until the start of the next round.
pub static IS_SAVED: AtomicBool = AtomicBool::new(false);

const POLL: Duration = Duration::from_millis(5);

/// As `Command::output`, but fails at a save.
pub fn output_until_a_save(command: &mut Command) -> io::Result<Output> {
    if !IS_WATCHING.load(SeqCst) {
        return command.output();
    }
    #[cfg(unix)]
    std::os::unix::process::CommandExt::process_group(command, 0);
    command.stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.stdin(Stdio::null()).spawn()?;
    // Nothing is sent. The channel closes when both streams have ended.
    let (sender, streams) = mpsc::channel();
    let stdout = read_to_the_end(child.stdout.take(), sender.clone());
    let stderr = read_to_the_end(child.stderr.take(), sender);
    while streams.recv_timeout(POLL) == Err(RecvTimeoutError::Timeout) {
        if IS_SAVED.load(SeqCst) {
            kill_with_its_children(&mut child)?;
            return Err(io::ErrorKind::Interrupted.into());
        }
    }
    Ok(Output {
        status: child.wait()?,
        stdout: stdout.join().expect("reading does not panic")?,
        stderr: stderr.join().expect("reading does not panic")?,
    })
}

fn read_to_the_end(
    stream: Option<impl Read + Send + 'static>,
    dropped_at_the_end: Sender<()>,
) -> JoinHandle<io::Result<Vec<u8>>> {
    thread::spawn(move || {
        let mut bytes = Vec::new();
        stream.expect("it is piped").read_to_end(&mut bytes)?;
        drop(dropped_at_the_end);
        Ok(bytes)
    })
}

/// On Windows, cargo keeps its compilers in a job object, so they end with it.
fn kill_with_its_children(child: &mut Child) -> io::Result<()> {
    // SAFETY: `killpg` takes no pointer. The child has not been waited for, so the id is still its.
    #[cfg(unix)]
    unsafe {
        libc::killpg(child.id() as libc::pid_t, libc::SIGKILL)
    };
    child.kill()?;
    child.wait().map(drop)
}
