//! Saves the input of a failure in `.saved/`, so that it can be tried again.

use super::failure::{HelperCause, HelperFailure, HelperRole, Task};
use super::{request::Request, saved};
use crate::model::case::{Case, Kind};
use crate::model::files;
use anyhow::Result;
use std::path::PathBuf;

/// Returns nothing if the case has a file already.
pub fn save_case(request: &Request, case: &Case) -> Option<Result<PathBuf>> {
    let stem = match (case.kind, case.expected_output()) {
        (Kind::Random, None) => "no-answer".into(),
        (Kind::Random, Some(_)) => saved::ANSWERED_BY_A_BRUTE_FORCE.into(),
        (Kind::Largest, _) => case.name.replace('/', "-"),
        _ => return None,
    };
    let mut parts = vec![("in", case.input.as_str())];
    parts.extend(case.expected_output().map(|expected| ("out", expected)));
    let brute_force = request
        .plan
        .brute_force
        .as_deref()
        .filter(|_| case.kind == Kind::Random);
    let record = brute_force.map(|file| saved::record_of(request.workspace, file));
    parts.extend(record.as_deref().map(|path| (saved::RECORD, path)));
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
        // The user has that input already.
        _ if matches!(failure.cause, HelperCause::FailsASample { .. }) => return None,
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
