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
    ExitUnderFastout,
    /// Python's `exit` or `quit` is undefined.
    NoExit,
    /// What was given to Python's `input` is in the output.
    Prompt(String),
    /// `explain` can draw this input.
    Picture,
}
