//! What a judged program may do, as a Landlock ruleset. The launcher puts each program under it.

use anyhow::Result;
use landlock::{ABI, Access, AccessFs, AccessNet, PathBeneath, PathFd, Scope};
use landlock::{Ruleset, RulesetAttr, RulesetCreated, RulesetCreatedAttr, RulesetError};
use std::{os::fd::OwnedFd, path::Path};

/// The newest Landlock that we know. The crate leaves out what an older kernel cannot do.
const NEWEST: ABI = ABI::V10;

pub fn is_available() -> bool {
    denying_everything().is_ok_and(|ruleset| Option::<OwnedFd>::from(ruleset).is_some())
}

/// Allows writing only in this folder and to `/dev/null`. Landlock does not restrict pipes, so the
/// program keeps its own streams. Returns nothing if the kernel has no Landlock.
pub fn ruleset(folder: &Path) -> Result<Option<OwnedFd>> {
    // Root could make a device in the folder, and write to a disk through it.
    let in_the_folder = AccessFs::from_write(NEWEST) & !(AccessFs::MakeBlock | AccessFs::MakeChar);
    let on_a_file = AccessFs::from_write(NEWEST) & AccessFs::from_file(NEWEST);
    let ruleset = denying_everything()?
        .add_rule(PathBeneath::new(PathFd::new(folder)?, in_the_folder))?
        .add_rule(PathBeneath::new(PathFd::new("/dev/null")?, on_a_file))?;
    Ok(ruleset.into())
}

/// Denies writing, the network, and signals to other programs. Reading stays free.
fn denying_everything() -> Result<RulesetCreated, RulesetError> {
    Ruleset::default()
        .handle_access(AccessFs::from_write(NEWEST))?
        .handle_access(AccessNet::from_all(NEWEST))?
        .scope(Scope::from_all(NEWEST))?
        .create()
}
