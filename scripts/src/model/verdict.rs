//! What becomes of a program, in a word.

use anyhow::{Context, Result};
use std::{fmt, str::FromStr};

#[derive(Clone, Copy, PartialEq, Debug)]
pub enum Verdict {
    Accepted,
    /// The answer is right, but a figure that a bound applies to could not be taken.
    Unmeasured,
    WrongAnswer,
    RuntimeError,
    TimeLimit,
    MemoryLimit,
    OutputLimit,
    CompileError,
    /// It could not be judged, or a strict run found a gap.
    Failed,
}

const CODES: &[(Verdict, &str)] = &[
    (Verdict::Accepted, "AC"),
    (Verdict::Unmeasured, "AC?"),
    (Verdict::WrongAnswer, "WA"),
    (Verdict::RuntimeError, "RE"),
    (Verdict::TimeLimit, "TLE"),
    (Verdict::MemoryLimit, "MLE"),
    (Verdict::OutputLimit, "OLE"),
    (Verdict::CompileError, "CE"),
    (Verdict::Failed, "FAIL"),
];

impl fmt::Display for Verdict {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let row = CODES.iter().find(|(verdict, _)| verdict == self);
        formatter.pad(row.expect("each verdict has a code").1)
    }
}

/// What an approach says that it gets.
#[derive(Clone, Copy, PartialEq, Debug)]
pub enum Declared {
    Verdict(Verdict),
    OverBudget,
}

const OVER_BUDGET: &str = "AC, over the budget";

impl Declared {
    pub const ACCEPTED: Declared = Declared::Verdict(Verdict::Accepted);
}

impl FromStr for Declared {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> Result<Declared> {
        if text == OVER_BUDGET {
            return Ok(Declared::OverBudget);
        }
        let row = CODES.iter().find(|(_, code)| *code == text);
        let (verdict, _) = row.with_context(|| format!("{text:?} is not a verdict"))?;
        Ok(Declared::Verdict(*verdict))
    }
}

impl fmt::Display for Declared {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Declared::Verdict(verdict) => verdict.fmt(formatter),
            Declared::OverBudget => formatter.write_str(OVER_BUDGET),
        }
    }
}

#[test]
fn a_declaration_reads_back_as_it_is_written() {
    for text in ["AC", "TLE", "CE", "AC, over the budget"] {
        assert_eq!(text.parse::<Declared>().unwrap().to_string(), text);
    }
    assert!("TLE, over the budget".parse::<Declared>().is_err());
}
