//! The words for the usual causes of a failure.

use super::{terminal::plain, words::kb};
use crate::judging::advice::Advice;

pub fn words(advice: &Advice) -> String {
    let in_the_manifest = "to [package.metadata.problem] in the problem's Cargo.toml.";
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
            kb(*given_kb),
            kb(*judges_kb)
        ),
        Advice::OnlyTheNodeForm => "Only the Node.js form is wrong. There `usize` and `isize` \
            have 32 bits, so write `u64` or `i64` for a large number. That form also has no \
            threads and no files."
            .into(),
        Advice::OnlyLetterCase => format!(
            "Only the letter case differs. If the statement allows that, add \
            `ignore-case = true` {in_the_manifest}"
        ),
        Advice::OnlyHowNumbersAreWritten => format!(
            "Only the way that a number is written differs. If the statement allows that, add \
            `tolerance = 1e-6` {in_the_manifest}"
        ),
        Advice::NoChecker => {
            "If several answers are right, add a checker: see scripts/README.md.".into()
        }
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
