//! Wraps a bundle as JavaScript, for a judge that has Node.js and no Rust.

use super::bundle::{Bundle, check_length};
use super::{error::BuildError, rustc::Rustc};
use anyhow::{Result, bail};
use base64::{Engine, prelude::BASE64_STANDARD};
use flate2::{Compression, write::GzEncoder};
use fs_err as fs;
use std::{io::Write, path::Path, sync::OnceLock};

const HOST: &str = include_str!("../../paste/wasi.js");
/// Both for the engine's stack, which holds the calls, and for Rust's own, which holds arrays.
const STACK_MB: u32 = 256;

/// A compiler that can build for WASI.
#[derive(Clone)]
pub struct Wasi {
    rustc: Rustc,
    target: &'static str,
}

impl Wasi {
    /// One command has one preferred compiler, so the search is made once.
    pub fn find(preferred: Option<&Path>) -> Result<Wasi> {
        static FOUND: OnceLock<Wasi> = OnceLock::new();
        if let Some(known) = FOUND.get() {
            return Ok(known.clone());
        }
        let found = Wasi::search(preferred)?;
        Ok(FOUND.get_or_init(|| found).clone())
    }

    /// Tries the preferred compiler, then Debian's, which knows the target by its older name.
    fn search(preferred: Option<&Path>) -> Result<Wasi> {
        for path in [preferred, Some(Path::new("/usr/bin/rustc"))] {
            let Ok(rustc) = Rustc::at(path) else { continue };
            for target in ["wasm32-wasip1", "wasm32-wasi"] {
                if rustc.has_target(target) {
                    return Ok(Wasi { rustc, target });
                }
            }
        }
        bail!(
            "no WASI target: run `rustup target add wasm32-wasip1`, or on Debian \
             `apt install rustc libstd-rust-dev-wasm32 lld-14`"
        )
    }

    pub fn javascript(&self, bundle: &Bundle) -> Result<String, BuildError> {
        let stack = format!("-Clink-arg=-zstack-size={}", STACK_MB << 20);
        // Without it, a recent rustc writes indirect calls in a way that Node 16 and older refuse.
        let for_old_node = "-Clink-arg=--compress-relocations";
        let mut flags = vec!["--target", self.target, &stack, for_old_node];
        flags.extend(["-Ccodegen-units=1", "-Cpanic=abort", "-Cstrip=symbols"]);
        let wasm = bundle.compile(&self.rustc, &flags)?.path;
        let entry = bundle.workspace.store.cached((&wasm, "packed"), |folder| {
            let mut packed = GzEncoder::new(Vec::new(), Compression::default());
            packed.write_all(&fs::read(&wasm)?)?;
            let text = BASE64_STANDARD.encode(packed.finish()?);
            fs::write(folder.join("packed"), text)?;
            anyhow::Ok(Vec::new())
        })?;
        let packed = fs::read_to_string(entry.folder.join("packed"))?;
        let host = HOST.replace("@STACK_MB@", &STACK_MB.to_string());
        let script = host.replace("@WASM@", &packed);
        check_length(&script, bundle.judge)?;
        Ok(script)
    }
}
