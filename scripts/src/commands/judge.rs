//! Calls the pipeline, and hands it a reporter.

use crate::judging::{pipeline, report::Report, request::Request};
use crate::show::console::Console;

/// Prints a row for each case as it ends.
pub fn aloud(request: &Request) -> Report {
    pipeline::judge(request, &mut Console::aloud(request))
}

/// Prints nothing. Also returns the notes, warnings and skips.
pub fn quietly(request: &Request) -> (Report, Vec<String>) {
    let mut console = Console::quiet(request);
    let report = pipeline::judge(request, &mut console);
    (report, console.remarks)
}
