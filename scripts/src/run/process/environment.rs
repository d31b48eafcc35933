//! The variables that a program gets.

use crate::model::role::Role;
use std::{env, ffi::OsString, path::Path};

/// Windows starts no program without the first, and finds a program's libraries with the second.
const KEPT_ON_WINDOWS: [&str; 2] = ["SystemRoot", "PATH"];
const FIXED_ON_UNIX: [(&str, &str); 2] = [
    ("PATH", "/usr/local/bin:/usr/bin:/bin"),
    ("LANG", "C.UTF-8"),
];

/// A later variable replaces an earlier one of the same name.
pub(super) fn of(role: Role, scratch: &Path) -> Vec<(OsString, OsString)> {
    let mut variables = Vec::new();
    if !role.has_a_clean_environment() {
        variables.extend(env::vars_os());
    } else if cfg!(windows) {
        variables.extend(
            KEPT_ON_WINDOWS
                .iter()
                .flat_map(|name| Some((name.into(), env::var_os(name)?))),
        );
        variables.push(("TMP".into(), scratch.into()));
    } else {
        variables.extend(FIXED_ON_UNIX.map(|(name, value)| (name.into(), value.into())));
    }
    variables.push(("RUST_BACKTRACE".into(), "0".into()));
    if !role.runs_in_place() {
        variables.push(("TMPDIR".into(), scratch.into()));
    }
    variables
}
