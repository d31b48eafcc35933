//! The editions in which a bundle is compiled.

use crate::compile::compilers::Builder;
use crate::model::{judge::Form, role::Role};

/// The editions that a program of today may be written in.
pub const RECENT: [&str; 2] = ["2021", "2024"];

pub enum Editions {
    /// The judge uses one of these, and we do not know which.
    Each(Vec<&'static str>),
    /// The user picks one of these, or we compile the program ourselves. The first is tried first.
    Any(Vec<&'static str>),
}

impl Editions {
    pub fn of(builder: &Builder) -> Editions {
        let judge = builder.problem.judge;
        let is_for_the_judge = is_for_the_judges_compiler(builder);
        if is_for_the_judge && !judge.user_picks_edition {
            return Editions::Each(judge.editions.into());
        }
        let mut editions = match builder.pasted_form() {
            Some(_) => judge.editions.to_vec(),
            None => RECENT.into(),
        };
        let in_the_manifest = builder.problem.package.edition.as_str();
        editions.sort_by_key(|&edition| edition != in_the_manifest);
        // The manifest says how its own program is written. It says nothing of an attempt.
        if is_for_the_judge && builder.role == Role::Solution && editions[0] == in_the_manifest {
            editions.truncate(1);
        }
        Editions::Any(editions)
    }
}

/// We compile a helper and the Node.js form ourselves.
pub fn is_for_the_judges_compiler(builder: &Builder) -> bool {
    builder.pasted_form() == Some(Form::Source) && builder.problem.judge.form == Form::Source
}
