//! Measures working memory: peak heap + peak stack + the program's own writable statics.

use crate::{compile::Rustc, process::Job, store::Store};
use anyhow::Result;
use object::{Object, ObjectSection};
use std::fs;
use std::path::{Path, PathBuf};

const PROBE: &str = include_str!("../probe/probe.rs");

#[derive(Clone, Copy)]
pub struct WorkingMemory {
    pub heap: u64,
    pub stack: u64,
    pub statics: u64,
}

impl WorkingMemory {
    pub fn kb(self) -> u64 {
        (self.heap + self.stack + self.statics).div_ceil(1024)
    }
}

/// Measures one binary.
pub struct Meter {
    probe: PathBuf,
    statics: u64,
}

impl Meter {
    /// There is none on a system that the probe does not know.
    pub fn new(store: &Store, binary: &Path, built_by: &Rustc) -> Result<Option<Meter>> {
        if !cfg!(all(target_os = "linux", target_env = "gnu")) {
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
        Ok(Some(Meter {
            probe: Rustc::at(None)?
                .compile(store, "probe.rs", PROBE, &flags)?
                .path,
            statics: writable_statics(binary)?.saturating_sub(of_std),
        }))
    }

    /// This is a run of its own, because the probe costs time and resident memory.
    pub fn measure(&self, store: &Store, job: &Job) -> Result<Option<WorkingMemory>> {
        let folder = store.scratch()?;
        // LD_PRELOAD splits at spaces, so the probe goes by a relative name.
        fs::copy(&self.probe, folder.path().join("probe.so"))?;
        // Binding symbols on first use would take a varying amount of stack.
        job.run(
            folder.path(),
            &[("LD_PRELOAD", "./probe.so"), ("LD_BIND_NOW", "1")],
        )?;
        let peaks = fs::read_to_string(folder.path().join("peaks")).unwrap_or_default();
        let Some((heap, stack)) = peaks.split_once(' ') else {
            return Ok(None);
        };
        let (heap, stack, statics) = (heap.parse()?, stack.parse()?, self.statics);
        Ok(Some(WorkingMemory {
            heap,
            stack,
            statics,
        }))
    }
}

fn writable_statics(binary: &Path) -> Result<u64> {
    let bytes = fs::read(binary)?;
    let file = object::File::parse(&*bytes)?;
    let sections = [".data", ".bss", ".tdata", ".tbss"].map(|name| file.section_by_name(name));
    Ok(sections.iter().flatten().map(ObjectSection::size).sum())
}
