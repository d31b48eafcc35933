//! Calls the pipeline, and hands it a reporter.

use crate::judging::{pipeline, report::Report, request::Request};
use crate::show::console::{Console, Rows};

/// Prints a row for each case as it ends.
pub fn with_each_case(request: &Request) -> Report {
    pipeline::judge(request, &mut Console::new(request, Rows::EachCase))
}

/// Prints a row for each failure, and for each case that is timed.
pub fn with_timings(request: &Request) -> Report {
    pipeline::judge(request, &mut Console::new(request, Rows::Timings))
}

/// Prints nothing. Also returns the notes, warnings and skips.
pub fn quietly(request: &Request) -> (Report, Vec<String>) {
    let mut console = Console::new(request, Rows::None);
    let report = pipeline::judge(request, &mut console);
    (report, console.remarks)
}
