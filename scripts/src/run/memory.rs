//! Measures working memory: peak heap + peak stack + the program's own writable statics.

use super::process::{Job, Launchers, Platform};
use crate::compile::compilers::rustc::Rustc;
use crate::compile::{compilers::Builder, program::Program};
use crate::model::outcome::{Run, WorkingMemory};
use anyhow::Result;
use elf::{ElfBytes, endian::NativeEndian};
use fs_err as fs;
use std::path::{Path, PathBuf};

const PROBE: &str = include_str!("../../probe/probe.rs");

/// Measures one Rust program.
pub struct Meter {
    #[cfg_attr(not(unix), allow(dead_code))]
    probe: PathBuf,
    /// Without those of an empty program.
    statics: u64,
}

impl Meter {
    /// Returns no meter on a system that the probe does not know.
    pub fn new(builder: &Builder, program: &Program) -> Result<Option<Meter>> {
        if !Platform::current().can_preload_the_probe() {
            return Ok(None);
        }
        let workspace = builder.workspace;
        let flags = ["--edition=2024", "--crate-type=cdylib", "-Cpanic=abort"];
        let probe = Rustc::at(workspace, None)?.compile_ours(workspace, PROBE, &flags)?;
        let of_rust_itself = writable_statics(&builder.rustc()?.empty_program(workspace)?)?;
        let statics = writable_statics(program.words[0].as_ref())?.saturating_sub(of_rust_itself);
        Ok(Some(Meter { probe, statics }))
    }

    /// This is a run of its own, because the probe costs time and resident memory.
    pub fn measure(
        &self,
        launchers: &Launchers,
        job: &Job,
    ) -> Result<(Run, Option<WorkingMemory>)> {
        let (run, peaks) = job.with_slot(launchers, |slot| {
            // LD_PRELOAD splits at spaces, so the probe goes by a relative name. The link is
            // symbolic, because a confined program could write to the probe through a hard link.
            #[cfg(unix)]
            std::os::unix::fs::symlink(&self.probe, slot.folder().join("probe.so"))?;
            // Binding symbols on first use would take a varying amount of stack.
            let run = job.run_in(slot, &[("LD_PRELOAD", "./probe.so"), ("LD_BIND_NOW", "1")])?;
            let peaks = fs::read_to_string(slot.folder().join("peaks"));
            Ok((run, peaks.unwrap_or_default()))
        })?;
        let Some((heap, stack)) = peaks.lines().last().and_then(|line| line.split_once(' ')) else {
            return Ok((run, None));
        };
        let memory = WorkingMemory {
            heap: heap.parse()?,
            stack: stack.parse()?,
            statics: self.statics,
        };
        Ok((run, Some(memory)))
    }
}

fn writable_statics(binary: &Path) -> Result<u64> {
    let bytes = fs::read(binary)?;
    let file = ElfBytes::<NativeEndian>::minimal_parse(&bytes)?;
    let mut size = 0;
    for name in [".data", ".bss", ".tdata", ".tbss"] {
        let section = file.section_header_by_name(name)?;
        size += section.map_or(0, |section| section.sh_size);
    }
    Ok(size)
}
