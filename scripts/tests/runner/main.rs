//! Tests of the runner's real binary, mostly on problems planted in a temporary workspace.
#![cfg(target_os = "linux")]

mod bundles;
mod files;
mod practice;
mod processes;
mod readme;
mod sandbox;
mod verdicts;

// Listed so that clippy and rustfmt see them. The tests compile them as text.
#[allow(dead_code)]
mod forms;
#[path = "../../paste/proconio.rs"]
mod proconio;
