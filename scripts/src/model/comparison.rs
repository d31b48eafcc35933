//! Decides whether an answer is the expected one.

/// An error that equals the tolerance must pass, although a float does not hold it exactly.
const ROUNDING: f64 = 1e-15;

/// The whitespace that a judge forgives.
#[derive(Clone, Copy, PartialEq, Debug)]
pub enum Spacing {
    Trimmed,
    ButForFinalNewline,
    Tokens,
}

/// The judge's rule, and what the problem's manifest adds to it.
#[derive(Clone, Copy)]
pub struct Comparison {
    pub spacing: Spacing,
    /// If there is a tolerance, answers are compared token by token on every judge.
    pub tolerance: Option<f64>,
    pub ignore_case: bool,
}

impl Comparison {
    /// The part of an output that counts, which is also what a checker gets.
    pub fn compared<'a>(&self, output: &'a str) -> &'a str {
        match self.spacing {
            Spacing::Trimmed | Spacing::Tokens => output.trim_ascii(),
            Spacing::ButForFinalNewline => output.strip_suffix('\n').unwrap_or(output),
        }
    }

    pub fn accepts(&self, expected: &str, answer: &str) -> bool {
        if self.spacing != Spacing::Tokens && self.tolerance.is_none() {
            return self.same_text(self.compared(expected), self.compared(answer));
        }
        // With a tolerance, `NaN` is wrong even where it is expected.
        let (expected, answer) = match self.tolerance {
            Some(_) if expected.contains("NaN") => (expected, answer),
            _ => after_the_same_start(expected, answer),
        };
        let mut given = answer.split_ascii_whitespace();
        for right in expected.split_ascii_whitespace() {
            if !given
                .next()
                .is_some_and(|token| self.same_token(right, token))
            {
                return false;
            }
        }
        given.next().is_none()
    }

    fn same_token(&self, expected: &str, answer: &str) -> bool {
        let Some(tolerance) = self.tolerance else {
            return self.same_text(expected, answer);
        };
        let number = |token: &str| token.parse().ok().filter(|&value| f64::is_finite(value));
        match (number(expected), number(answer)) {
            (Some(right), Some(given)) => {
                (right - given).abs() <= (tolerance + ROUNDING) * right.abs().max(1.0)
            }
            _ => self.same_text(expected, answer) && answer != "NaN",
        }
    }

    fn same_text(&self, expected: &str, answer: &str) -> bool {
        expected == answer || self.ignore_case && expected.to_lowercase() == answer.to_lowercase()
    }
}

/// Drops most of the start that two texts share, up to the start of a word. The runner is not
/// optimised, so on a large answer this is much quicker than to compare each token.
pub fn after_the_same_start<'a>(left: &'a str, right: &'a str) -> (&'a str, &'a str) {
    const BLOCK: usize = 4096;
    let blocks = left
        .as_bytes()
        .chunks_exact(BLOCK)
        .zip(right.as_bytes().chunks(BLOCK));
    let same = &left.as_bytes()[..BLOCK * blocks.take_while(|(a, b)| a == b).count()];
    let starts_a_word =
        |pair: &[u8]| pair[0].is_ascii_whitespace() && !pair[1].is_ascii_whitespace();
    let start = same
        .windows(2)
        .rposition(starts_a_word)
        .map_or(0, |blank| blank + 1);
    (&left[start..], &right[start..])
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::judge::Judge;

    fn on(judge: &str) -> Comparison {
        Comparison {
            spacing: Judge::named(judge).unwrap().spacing,
            tolerance: None,
            ignore_case: false,
        }
    }

    #[test]
    fn each_judge_forgives_only_its_own_whitespace() {
        let answers = ["a b", "\n a b \n\n", "a\nb\n", "ab\n"];
        for (judge, accepted) in [
            ("prologin", [true, true, false, false]),
            ("battledev", [true, false, false, false]),
            ("codingame", [true, false, false, false]),
            ("atcoder", [true, true, true, false]),
            ("codeforces", [true, true, true, false]),
        ] {
            let verdicts = answers.map(|answer| on(judge).accepts("a b\n", answer));
            assert_eq!(verdicts, accepted, "{judge}");
        }
    }

    #[test]
    fn a_tolerance_is_absolute_or_relative_and_only_for_numbers() {
        let rule = Comparison {
            tolerance: Some(1e-6),
            ..on("prologin")
        };
        assert!(rule.accepts("x 0 1e9", "x\n0.0000009 1000000900"));
        for wrong in [
            "x 0.000002 1e9",
            "x 0 1000002000",
            "X 0 1e9",
            "x 0",
            "x 0 1e9 1",
            "x NaN 1e9",
            "x 0 inf",
        ] {
            assert!(!rule.accepts("x 0 1e9", wrong), "{wrong}");
        }
        assert!(!rule.accepts("NaN", "NaN"));
        assert!(rule.accepts("0.5 0.5", "0.500001 0.499999"));
    }

    #[test]
    fn a_difference_is_found_at_any_place_of_a_long_answer() {
        for length in 2040..2056 {
            let start = "1 ".repeat(length);
            let accepts =
                |end| on("atcoder").accepts(&format!("{start}é12 3"), &format!("{start}{end}"));
            assert!(accepts("é12\n3\n"));
            assert!(!accepts("é1 2 3") && !accepts("é123") && !accepts("è12 3") && !accepts("é12"));
        }
    }

    #[test]
    fn ignoring_case_forgives_nothing_else() {
        for judge in ["codingame", "codeforces"] {
            let rule = Comparison {
                ignore_case: true,
                ..on(judge)
            };
            assert!(rule.accepts("YES Été\n", "yEs éTÉ") && !rule.accepts("YES\n", "ye"));
            assert!(!on(judge).accepts("YES\n", "yes"));
        }
    }
}
