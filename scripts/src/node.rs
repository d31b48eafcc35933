//! Wraps a bundle as JavaScript, for a judge that has Node.js and no Rust.

use crate::bundle::{Bundle, check_length};
use crate::{compile::Rustc, process::Program, site::Site, store::Store};
use anyhow::{Context, Result};
use base64::{Engine, prelude::BASE64_STANDARD};
use flate2::{Compression, write::GzEncoder};
use std::{fs, io::Write, path::Path, process::Command, time::Duration};

const HOST: &str = include_str!("../paste/wasi.js");

/// A compiler that can build for WASI.
pub struct Wasi {
    rustc: Rustc,
    target: &'static str,
}

impl Wasi {
    /// Tries the preferred compiler, then Debian's, which knows the target by its older name.
    pub fn find(preferred: Option<&Path>) -> Result<Wasi> {
        let with_target = |path| {
            let rustc = Rustc::at(path).ok()?;
            let target = ["wasm32-wasip1", "wasm32-wasi"]
                .into_iter()
                .find(|t| rustc.has_target(t))?;
            Some(Wasi { rustc, target })
        };
        let found = [preferred, Some(Path::new("/usr/bin/rustc"))]
            .into_iter()
            .find_map(with_target);
        found.context(
            "no WASI target: run `rustup target add wasm32-wasip1`, or on Debian \
             `apt install rustc libstd-rust-dev-wasm32 lld-14`",
        )
    }

    pub fn javascript(&self, bundle: &Bundle, site: Site) -> Result<String> {
        let small = ["-Copt-level=3", "-Clto", "-Cpanic=abort", "-Cstrip=symbols"];
        let mut flags = vec!["--target", self.target, "--edition", site.editions()[0]];
        flags.extend(small);
        let mut packed = GzEncoder::new(Vec::new(), Compression::default());
        packed.write_all(&fs::read(bundle.compile_with(&self.rustc, &flags)?.path)?)?;
        let script = HOST.replace("@WASM@", &BASE64_STANDARD.encode(packed.finish()?));
        check_length(&script, site)?;
        Ok(script)
    }
}

pub fn require_node() -> Result<()> {
    let version = Command::new("node").arg("--version").output().ok();
    version
        .map(drop)
        .context("no `node` on the PATH: install Node.js from https://nodejs.org")
}

pub fn program(store: &Store, script: &str) -> Result<Program> {
    // `.cjs`, in case a package.json above the checkout makes `.js` a module.
    let folder = store.cached(script, |folder| {
        Ok(fs::write(folder.join("main.cjs"), script)?)
    })?;
    Ok(Program::Command {
        words: vec!["node".into(), folder.join("main.cjs").into()],
        timeout: Duration::from_secs(30),
        // The judge has no flags, and extra certificates only slow the start.
        unset: &["NODE_OPTIONS", "NODE_EXTRA_CA_CERTS"],
    })
}
