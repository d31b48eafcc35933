//! What may help with a failed case. `causes.rs` finds it, and `show/advice.rs` has the words.

use std::path::PathBuf;

/// The first word in which an answer differs from the expected output.
pub struct NearMiss {
    pub given: String,
    pub expected: String,
    /// The problem is the user's own, so its manifest may lack a key.
    pub may_be_allowed: bool,
}

pub enum Advice {
    /// With its place and its message.
    Overflow(String),
    /// The program seems to have tried to write outside its folder.
    RefusedWrite,
    /// The shell's hard limit kept the program from getting the judge's stack.
    ShortStack {
        judges_kb: u64,
        given_kb: u64,
    },
    /// The same program has passed natively.
    OnlyTheNodeForm,
    OnlyLetterCase(NearMiss),
    OnlyHowNumbersAreWritten(NearMiss),
    /// The answer differs only in blanks at the ends of lines or of the file. This is the file of
    /// the expected output, if it has one.
    OnlyFinalBlanks(Option<PathBuf>),
    /// The program had to be stopped on a tiny sample.
    EndlessLoop,
    /// The program passes when it is built without `#[fastout]`.
    ExitUnderFastout,
    /// Python's `exit` or `quit` is undefined.
    NoExit,
    /// A Python program has printed these words before the right answer.
    Prompt(String),
    StartsWithABlankLine,
    /// `explain` can draw this input.
    Picture,
}
