//! The words for the usual causes of a failure.

use super::terminal::{self, plain};
use super::{excerpt, units::size};
use crate::judging::advice::{Advice, NearMiss};

pub fn words(advice: &Advice) -> String {
    match advice {
        Advice::Overflow(overflow) => format!(
            "Integer overflow at {}. The judge's build does not check for this.",
            plain(overflow)
        ),
        Advice::RefusedWrite => "The program printed that a permission was denied. A judged \
            program cannot write outside its own folder. See \"The sandbox\" in \
            scripts/REFERENCE.md."
            .into(),
        Advice::ShortStack {
            judges_kb,
            given_kb,
        } => format!(
            "The program got {} of stack, and the judge gives {}. Your shell's hard limit, \
            `ulimit -Hs`, allows no more. So the program may pass on the judge.",
            size(*given_kb),
            size(*judges_kb)
        ),
        Advice::OnlyTheNodeForm => "Only the Node.js form is wrong. There `usize` and `isize` \
            have 32 bits, so write `u64` or `i64` for a large number. That form also has no \
            threads and no files."
            .into(),
        Advice::OnlyLetterCase(miss) => {
            near_miss("Only the letter case differs", miss, "ignore-case = true")
        }
        Advice::OnlyHowNumbersAreWritten(miss) => near_miss(
            "The numbers are close, but are not written alike",
            miss,
            "tolerance = 1e-6",
        ),
        Advice::OnlyFinalBlanks(file) => format!(
            "The answer differs from {} only in blanks at the ends of lines or of the file. \
            This judge counts those blanks.",
            file.as_ref()
                .map_or("the expected output".into(), |file| plain(&terminal::path(
                    file
                )))
        ),
        Advice::EndlessLoop => "This input is tiny, so an endless loop is likely.".into(),
        Advice::ExitUnderFastout => "`process::exit` in a `#[fastout]` function loses what was \
            printed, here as on the judge. Leave the function with `return`."
            .into(),
        Advice::NoExit => "Prologin runs `python3 -S`, which has no `exit()` or `quit()`. \
            Import `sys`, and call `sys.exit()`."
            .into(),
        Advice::Prompt(prompt) => format!(
            "The program printed \"{}\" before the right answer. If that is the prompt of an \
            `input(\"...\")`, write `input()`. The judge reads a prompt as a part of your answer.",
            plain(prompt),
        ),
        Advice::StartsWithABlankLine => {
            "The input starts with a blank line. The program got that line too.".into()
        }
        Advice::Picture => "For a picture:".into(),
    }
}

/// `key` is the line of a manifest that would forgive the difference.
fn near_miss(start: &str, miss: &NearMiss, key: &str) -> String {
    let [given, expected] = [&miss.given, &miss.expected].map(|it| excerpt::start_of(it, 1));
    let mut text = format!("{start}: `{given}` is not `{expected}`.");
    if miss.may_be_allowed {
        text += &format!(
            " If the statement allows that, add `{key}` to [package.metadata.problem] in the \
            problem's Cargo.toml."
        );
    }
    text
}
