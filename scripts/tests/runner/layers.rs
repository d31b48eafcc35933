//! The layers of the runner.

use crate::sandbox::{Said, repository};
use std::process::Command;

#[test]
fn the_runner_uses_only_the_layers_below() {
    let layers = ["commands", "show", "judging", "run", "compile", "model"];
    for (depth, layer) in layers.iter().enumerate() {
        let mut grep = Command::new("grep");
        let above = format!(r"(crate::\{{?|, |^ +)({})::", layers[..depth].join("|"));
        grep.args(["-rnE", &above])
            .arg(repository().join("scripts/src").join(layer));
        let said = Said::by(&mut grep);
        assert!(
            depth == 0 || said.stdout.is_empty() && said.stderr.is_empty(),
            "{}",
            said.stdout
        );
    }
}
