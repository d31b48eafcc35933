//! What becomes of a program, in a word.

#[derive(Clone, Copy, PartialEq, Debug)]
pub enum Verdict {
    Accepted,
    /// Nothing failed, but the working memory or the answer could not be checked.
    Unsure,
    WrongAnswer,
    RuntimeError,
    TimeLimit,
    MemoryLimit,
    OutputLimit,
    CompileError,
    /// The program could not be judged, or a strict run had to skip a check.
    Failed,
}

impl Verdict {
    pub fn code(self) -> &'static str {
        match self {
            Verdict::Accepted => "AC",
            Verdict::Unsure => "AC?",
            Verdict::WrongAnswer => "WA",
            Verdict::RuntimeError => "RE",
            Verdict::TimeLimit => "TLE",
            Verdict::MemoryLimit => "MLE",
            Verdict::OutputLimit => "OLE",
            Verdict::CompileError => "CE",
            Verdict::Failed => "FAIL",
        }
    }
}

/// The verdict that an approach says it gets.
#[derive(Clone, Copy, PartialEq)]
pub enum Declared {
    Verdict(Verdict),
    AcceptedOverTheBudget,
}

impl Declared {
    pub const ACCEPTED: Declared = Declared::Verdict(Verdict::Accepted);

    /// As it is written after `//! Verdict:`.
    pub fn code(self) -> &'static str {
        match self {
            Declared::Verdict(verdict) => verdict.code(),
            Declared::AcceptedOverTheBudget => "AC, over the budget",
        }
    }

    /// `AC?` and `FAIL` cannot be declared, because they say that a program was not judged.
    pub fn parse(code: &str) -> Option<Declared> {
        let verdicts = [
            Verdict::Accepted,
            Verdict::WrongAnswer,
            Verdict::RuntimeError,
            Verdict::TimeLimit,
            Verdict::MemoryLimit,
            Verdict::OutputLimit,
            Verdict::CompileError,
        ];
        let verdicts = verdicts.into_iter().map(Declared::Verdict);
        let mut all = verdicts.chain([Declared::AcceptedOverTheBudget]);
        all.find(|declared| declared.code() == code)
    }
}
