//! What each online judge does with a submission.

use serde::Deserialize;

#[derive(Clone, Copy, Deserialize, PartialEq)]
#[serde(rename_all = "lowercase")]
pub enum Site {
    Prologin,
    BattleDev,
    CodinGame,
}

impl Site {
    pub fn name(self) -> &'static str {
        match self {
            Site::Prologin => "Prologin",
            Site::BattleDev => "Isograd",
            Site::CodinGame => "CodinGame",
        }
    }

    pub fn has_rust(self) -> bool {
        self != Site::BattleDev
    }

    pub fn has_itertools(self) -> bool {
        self == Site::CodinGame
    }

    /// A bundle must compile as each of these, and runs as the first.
    pub fn editions(self) -> &'static [&'static str] {
        match self {
            Site::Prologin => &["2015"],
            Site::BattleDev => &["2021"],
            Site::CodinGame => &["2021", "2024"],
        }
    }

    /// In characters. Isograd's limit is unknown, so it gets CodinGame's.
    pub fn source_limit(self) -> usize {
        match self {
            Site::Prologin => 2 << 20,
            Site::BattleDev | Site::CodinGame => 100_000,
        }
    }

    /// The part of an output that this judge compares.
    pub fn compared(self, output: &str) -> &str {
        match self {
            Site::Prologin => output.trim_ascii(),
            Site::BattleDev | Site::CodinGame => output.strip_suffix('\n').unwrap_or(output),
        }
    }

    /// The resident size at which the judge stops a program, given the statement's limit.
    pub fn resident_cap_kb(self, stated_kb: u64) -> Option<u64> {
        (self == Site::Prologin).then_some(4096 + 2 * (stated_kb + 4096))
    }
}

#[test]
fn each_judge_forgives_only_its_own_whitespace() {
    assert_eq!(Site::Prologin.compared("\n a  b \n\n"), "a  b");
    for exact in [Site::BattleDev, Site::CodinGame] {
        assert_eq!(exact.compared("\n a \n\n"), "\n a \n");
        assert_eq!(exact.compared("a"), "a");
    }
}
