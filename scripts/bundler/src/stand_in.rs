//! Our own small proconio and itertools, for a judge that lacks them. `stand-ins/lib.rs` explains
//! how their parts are marked.

use itertools::Itertools;
use std::{collections::HashSet, sync::OnceLock};

/// The crates that every program may use.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum StandardCrate {
    Proconio,
    Itertools,
}

struct StandIn {
    name: &'static str,
    text: &'static str,
    /// What `#[macro_use]` brings. Each macro has its name at the root of the paste too.
    macros: &'static [(&'static str, &'static str)],
    /// The real crate's methods and items that are not here.
    lacks: &'static str,
    offered: OnceLock<HashSet<&'static str>>,
}

static PROCONIO: StandIn = StandIn {
    name: "proconio",
    text: include_str!("../stand-ins/proconio.rs"),
    macros: &[
        ("input", "pasted_input"),
        ("input_interactive", "pasted_input"),
        ("input_once", "pasted_input"),
        ("read_value", "pasted_read_value"),
        ("read_value_interactive", "pasted_read_value"),
        ("read_value_once", "pasted_read_value"),
    ],
    lacks: "derive_readable",
    offered: OnceLock::new(),
};

static ITERTOOLS: StandIn = StandIn {
    name: "itertools",
    text: concat!(
        include_str!("../stand-ins/itertools/mod.rs"),
        include_str!("../stand-ins/itertools/methods.rs"),
        include_str!("../stand-ins/itertools/adaptors.rs"),
        include_str!("../stand-ins/itertools/combinatorics.rs"),
        include_str!("../stand-ins/itertools/groups.rs"),
        include_str!("../stand-ins/itertools/tuples.rs"),
        include_str!("../stand-ins/itertools/values.rs"),
        include_str!("../stand-ins/itertools/free.rs"),
    ),
    macros: &[
        ("iproduct", "pasted_iproduct"),
        ("izip", "pasted_izip"),
        ("chain", "pasted_chain"),
    ],
    lacks: "cons_tuples diff_with filter_map_ok filter_ok flatten_ok fold_ok fold_options free \
        interleave_shortest intersperse_with into_grouping_map into_grouping_map_by \
        k_largest_relaxed k_largest_relaxed_by k_largest_relaxed_by_key k_smallest_relaxed \
        k_smallest_relaxed_by k_smallest_relaxed_by_key kmerge_by map_ok merge_join_by \
        multipeek partition partition_result peek_nth position_minmax_by \
        position_minmax_by_key process_results put_back put_back_n rciter structs tee traits \
        tree_fold1 tree_reduce try_len Chunk CircularTupleWindows CombinationsWithReplacement \
        ConsTuples Dedup DedupWithCount Diff Duplicates DuplicatesBy FilterMapOk FilterOk \
        FlattenOk Group GroupBy GroupingMap GroupingMapBy InterleaveShortest IntersperseWith \
        Iterate KMergeBy MapInto MapOk Merge MergeJoinBy MultiPeek PeekNth ProcessResults \
        Product PutBack PutBackN RcIter RepeatN Tee TupleBuffer Unfold Unique UniqueBy \
        WhileSome Zip",
    offered: OnceLock::new(),
};

/// A part of a stand-in is pasted if one of its marks is needed, or if it has no mark.
#[derive(Default)]
struct MarkedPart {
    marks: Vec<&'static str>,
    lines: Vec<&'static str>,
}

impl StandardCrate {
    pub const ALL: [StandardCrate; 2] = [StandardCrate::Proconio, StandardCrate::Itertools];

    fn stand_in(self) -> &'static StandIn {
        match self {
            StandardCrate::Proconio => &PROCONIO,
            StandardCrate::Itertools => &ITERTOOLS,
        }
    }

    pub fn named(name: &str) -> Option<StandardCrate> {
        StandardCrate::ALL.into_iter().find(|it| it.name() == name)
    }

    pub fn name(self) -> &'static str {
        self.stand_in().name
    }

    /// The real crate's methods and items that the stand-in lacks.
    pub fn lacks(self) -> impl Iterator<Item = &'static str> {
        self.stand_in().lacks.split(' ')
    }

    /// The name that this macro of the stand-in has at the root of the paste.
    pub(crate) fn exported_macro(self, name: &str) -> Option<&'static str> {
        let mut macros = self.stand_in().macros.iter();
        macros.find(|names| names.0 == name).map(|names| names.1)
    }

    /// The names of the items and methods that a program may want from this crate.
    pub(crate) fn offered(self) -> &'static HashSet<&'static str> {
        self.stand_in().offered.get_or_init(|| {
            let mut names: HashSet<&str> = self.lacks().collect();
            for part in self.parts() {
                names.extend(part.marks.iter().map(|mark| mark.trim_start_matches('.')));
                let pairs = part.words().into_iter().tuple_windows();
                let defined = pairs.filter(|(keyword, _)| match *keyword {
                    "fn" => part.marks.is_empty(),
                    other => matches!(other, "mod" | "trait" | "as"),
                });
                names.extend(defined.map(|(_, name)| name));
            }
            names
        })
    }

    /// The parts that these words need, and the further parts that those parts need. The name of a
    /// method has a dot before it.
    pub(crate) fn text_for(self, words: &HashSet<String>) -> String {
        let parts = self.parts();
        let mut words: HashSet<&str> = words.iter().map(String::as_str).collect();
        let mut is_pasted = vec![false; parts.len()];
        while let Some(next) = (0..parts.len()).find(|&index| {
            let marks = &parts[index].marks;
            !is_pasted[index] && (marks.is_empty() || marks.iter().any(|it| words.contains(it)))
        }) {
            is_pasted[next] = true;
            words.extend(
                parts[next]
                    .words()
                    .into_iter()
                    .filter(|it| it.starts_with(char::is_uppercase)),
            );
        }
        let pasted = parts
            .iter()
            .zip(is_pasted)
            .filter(|(_, is_pasted)| *is_pasted);
        pasted.map(|(part, _)| part.lines.concat()).collect()
    }

    fn parts(self) -> Vec<MarkedPart> {
        let mut parts = vec![MarkedPart::default()];
        for line in self.stand_in().text.split_inclusive('\n') {
            if let Some(marks) = line.trim_start().strip_prefix("//:") {
                parts.push(MarkedPart {
                    marks: marks.split_whitespace().collect(),
                    lines: Vec::new(),
                });
            } else if let Some(part) = parts.last_mut()
                && !line.starts_with("include!")
            {
                part.lines.push(line);
            }
        }
        parts
    }
}

impl MarkedPart {
    fn words(&self) -> Vec<&'static str> {
        let is_apart = |c: char| !c.is_alphanumeric() && c != '_';
        self.lines
            .iter()
            .flat_map(|line| line.split(is_apart))
            .collect()
    }
}

#[test]
fn every_part_of_itertools_compiles_with_only_what_it_asks_for() {
    let itertools = StandardCrate::Itertools;
    let marks = itertools.parts().into_iter().flat_map(|part| part.marks);
    let mut source = String::new();
    for (index, mark) in marks.unique().enumerate() {
        // An exported macro cannot be defined twice in one file. The runner's tests have those.
        if itertools.exported_macro(mark).is_none() {
            let body = itertools.text_for(&[mark.to_owned()].into());
            source += &format!("mod only_{index} {{\n{body}}}\n");
        }
    }
    assert!(source.matches("mod only_").count() > 150);
    let folder = tempfile::TempDir::new().unwrap();
    std::fs::write(folder.path().join("parts.rs"), source).unwrap();
    let mut rustc = std::process::Command::new("rustc");
    rustc.args([
        "--crate-type=lib",
        "-Dwarnings",
        "--emit=metadata",
        "parts.rs",
    ]);
    assert!(rustc.current_dir(&folder).status().unwrap().success());
}
