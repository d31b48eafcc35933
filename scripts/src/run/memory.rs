//! Measures working memory: peak heap + peak stack + the program's own writable statics.

use super::process::{Job, Platform};
use crate::build::rustc::{Rustc, Source};
use crate::build::{error::BuildError, store::Store};
use crate::model::outcome::WorkingMemory;
use anyhow::Result;
use fs_err as fs;
use object::{Object, ObjectSection};
use std::path::{Path, PathBuf};

const PROBE: &str = include_str!("../../probe/probe.rs");

/// Measures one binary.
pub struct Meter {
    probe: PathBuf,
    statics: u64,
}

impl Meter {
    /// There is none on a system that the probe does not know.
    pub fn new(
        store: &Store,
        binary: &Path,
        built_by: &Rustc,
    ) -> Result<Option<Meter>, BuildError> {
        if !Platform::current().can_preload_the_probe() {
            return Ok(None);
        }
        let flags = [
            "--edition=2024",
            "--crate-type=cdylib",
            "-O",
            "-Cpanic=abort",
            "-Cstrip=symbols",
        ];
        let of_std = writable_statics(&built_by.empty_program(store)?)?;
        let probe = Source::lone("probe.rs", PROBE);
        Ok(Some(Meter {
            probe: Rustc::at(None)?.compile(store, &probe, &flags)?.path,
            statics: writable_statics(binary)?.saturating_sub(of_std),
        }))
    }

    /// This is a run of its own, because the probe costs time and resident memory.
    pub fn measure(&self, store: &Store, job: &Job) -> Result<Option<WorkingMemory>> {
        let folder = store.scratch()?;
        // LD_PRELOAD splits at spaces, so the probe goes by a relative name.
        #[cfg(unix)]
        fs::os::unix::fs::symlink(&self.probe, folder.path().join("probe.so"))?;
        #[cfg(not(unix))]
        fs::copy(&self.probe, folder.path().join("probe.so"))?;
        // Binding symbols on first use would take a varying amount of stack.
        job.run_in(
            store,
            folder.path(),
            &[("LD_PRELOAD", "./probe.so"), ("LD_BIND_NOW", "1")],
        )?;
        let peaks = fs::read_to_string(folder.path().join("peaks")).unwrap_or_default();
        let Some((heap, stack)) = peaks.split_once(' ') else {
            return Ok(None);
        };
        Ok(Some(WorkingMemory {
            heap: heap.parse()?,
            stack: stack.parse()?,
            statics: self.statics,
        }))
    }
}

fn writable_statics(binary: &Path) -> Result<u64> {
    let bytes = fs::read(binary)?;
    let file = object::File::parse(&*bytes)?;
    let sections = [".data", ".bss", ".tdata", ".tbss"].map(|name| file.section_by_name(name));
    Ok(sections.iter().flatten().map(ObjectSection::size).sum())
}
