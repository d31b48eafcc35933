//! Saves the input of a failure in `.saved/`, so that it can be tried again.

use super::failure::{HelperCause, HelperFailure, HelperRole, Task};
use super::request::Request;
use crate::model::case::{Case, Kind};
use crate::model::files;
use anyhow::Result;
use std::path::PathBuf;

/// Returns nothing if the case has a file already.
pub fn save_case(request: &Request, case: &Case) -> Option<Result<PathBuf>> {
    let stem = match case.kind {
        Kind::Random if case.expected.is_none() => "no-answer".into(),
        Kind::Random => "shrunk".into(),
        Kind::Largest => case.name.replace('/', "-"),
        _ => return None,
    };
    let mut parts = vec![("in", case.input.as_str())];
    parts.extend(case.expected.as_deref().map(|expected| ("out", expected)));
    Some(files::save(
        &request.workspace.saved(request.problem),
        &stem,
        &parts,
    ))
}

/// The input may not be legal. So it goes in a folder of its own, where `test` does not look.
pub fn save_task(request: &Request, failure: &HelperFailure) -> Option<Result<PathBuf>> {
    let (extension, text) = match &failure.task {
        Task::None => return None,
        // A brute force that prints nothing does so on most inputs.
        _ if matches!(failure.cause, HelperCause::PrintsNothing { .. }) => return None,
        Task::Seed(seed) => ("seed", format!("{seed}\n")),
        Task::Input(_, input) => ("in", input.clone()),
    };
    let stem = match failure.role {
        HelperRole::Generator => "generator",
        HelperRole::BruteForce => "brute-force",
        HelperRole::Checker => "checker",
        HelperRole::Oracle => "oracle",
    };
    let folder = request.workspace.saved(request.problem).join("helpers");
    Some(files::save(&folder, stem, &[(extension, &text)]))
}
