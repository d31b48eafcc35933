//! What may help with a failed case. `causes.rs` finds it, and `show/advice.rs` has the words.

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
    OnlyLetterCase,
    OnlyHowNumbersAreWritten,
    /// The problem is the user's own, and it may have several right answers.
    NoChecker,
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
