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
    /// The program could not be judged, or a strict run found a gap.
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
