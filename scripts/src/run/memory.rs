//! Measures working memory: peak heap + peak stack + the program's own writable statics.

use super::parallel::NEVER;
use super::process::{Guard, Job, Launchers, Platform};
use crate::compile::compilers::rustc::Rustc;
use crate::compile::{compilers::Builder, program::Program};
use crate::model::outcome::{Run, WorkingMemory};
use crate::model::{case::Feed, language::Language, source::SourceFile};
use anyhow::{Context, Result};
use fs_err as fs;
use object::{Object, ObjectSection};
use std::path::{Path, PathBuf};

const PROBE: &str = include_str!("../../probe/probe.rs");

/// Measures one binary.
pub struct Meter {
    #[cfg_attr(not(unix), allow(dead_code))]
    probe: PathBuf,
    statics: u64,
    /// What the language itself needs, and is not counted.
    baseline: WorkingMemory,
}

impl Meter {
    /// Returns no meter on a system that the probe does not know.
    pub fn new(builder: &Builder, program: &Program, guard: Guard) -> Result<Option<Meter>> {
        if !Platform::current().can_preload_the_probe() {
            return Ok(None);
        }
        let workspace = builder.workspace;
        let flags = ["--edition=2024", "--crate-type=cdylib", "-Cpanic=abort"];
        let probe = Rustc::at(workspace, None)?.compile_ours(workspace, PROBE, &flags)?;
        let baseline = match program
            .source
            .as_ref()
            .and_then(|(source, _)| empty_like(source))
        {
            Some(empty) => measure_the_empty_program(builder, empty, &probe, guard)?,
            // Rust's own heap and stack are small, and they count.
            None => WorkingMemory {
                statics: writable_statics(&builder.rustc()?.empty_program(workspace)?)?,
                ..WorkingMemory::default()
            },
        };
        Ok(Some(Meter {
            probe,
            statics: writable_statics(program.words[0].as_ref())?,
            baseline,
        }))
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
            heap: heap.parse::<u64>()?.saturating_sub(self.baseline.heap),
            stack: stack.parse::<u64>()?.saturating_sub(self.baseline.stack),
            statics: self.statics.saturating_sub(self.baseline.statics),
        };
        Ok((run, Some(memory)))
    }
}

/// The program in C or C++ that does nothing, in the language of this source.
fn empty_like(source: &SourceFile) -> Option<SourceFile> {
    let (name, text) = match source.language {
        Language::C => ("empty.c", "int main(void) { return 0; }"),
        Language::Cpp => ("empty.cpp", "#include <iostream>\nint main() {}"),
        _ => return None,
    };
    Some(SourceFile::new(name, text, source.language))
}

fn measure_the_empty_program(
    builder: &Builder,
    source: SourceFile,
    probe: &Path,
    guard: Guard,
) -> Result<WorkingMemory> {
    let built = builder.build(source);
    let program = &built.map_err(|error| error.into_setup("an empty program"))?;
    let meter = Meter {
        probe: probe.into(),
        statics: writable_statics(program.words[0].as_ref())?,
        baseline: WorkingMemory::default(),
    };
    let job = Job {
        program,
        input: "",
        feed: Feed::File,
        guard,
        cancel: NEVER,
    };
    let (_, memory) = meter.measure(&Launchers::new(builder.workspace), &job)?;
    memory.context("cannot measure the memory of an empty program")
}

fn writable_statics(binary: &Path) -> Result<u64> {
    let bytes = fs::read(binary)?;
    let file = object::File::parse(&*bytes)?;
    let sections = [".data", ".bss", ".tdata", ".tbss"].map(|name| file.section_by_name(name));
    Ok(sections.iter().flatten().map(ObjectSection::size).sum())
}
