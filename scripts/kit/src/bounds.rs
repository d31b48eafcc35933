//! Checks the cases against the statement's bounds, as testlib's validators do.

use crate::watchdog::{self, LARGEST_TIME};
use crate::{cargo, Definition};
use std::collections::{BTreeMap, BTreeSet};
use std::ops::RangeInclusive;
use std::panic::{self, AssertUnwindSafe};
use std::{fs, path::Path};

/// Records which bounds the inputs have reached. An oracle reports the values of each input here.
#[derive(Default)]
pub struct Bounds {
    reached: BTreeMap<String, bool>,
    broken: BTreeSet<String>,
}

impl Bounds {
    /// Reports a value. It must stay within its bounds, and some input must reach each bound.
    pub fn value(&mut self, name: &str, value: usize, bounds: RangeInclusive<usize>) {
        self.each(name, [value], bounds);
    }

    /// Reports every value of a list, as `value` does.
    pub fn each(
        &mut self,
        name: &str,
        values: impl IntoIterator<Item = usize>,
        bounds: RangeInclusive<usize>,
    ) {
        let (mut least, mut greatest) = (false, false);
        for value in values {
            least |= value == *bounds.start();
            greatest |= value == *bounds.end();
            if !bounds.contains(&value) {
                self.broken.insert(format!("{name} outside {bounds:?}"));
            }
        }
        self.shape(&format!("the least {name}"), least);
        self.shape(&format!("the greatest {name}"), greatest);
    }

    /// Something that some input must have, such as several bounds at once.
    pub fn shape(&mut self, name: &str, holds: bool) {
        *self.reached.entry(name.to_owned()).or_default() |= holds;
    }

    fn missed(&self) -> Vec<&String> {
        let missed = self.reached.iter().filter(|(_, &reached)| !reached);
        missed.map(|(name, _)| name).collect()
    }
}

impl Definition {
    pub(crate) fn check_bounds(&self) {
        let Some(state) = self.bounds else { return };
        let _watch = watchdog::start("the check of the bounds".into(), LARGEST_TIME);
        let binding = |input: &String| self.reading_needed_by(input).is_none();

        // Random inputs change with the seed. So a sample or a largest input must reach each bound.
        let (mut random, mut fixed) = (Bounds::default(), Bounds::default());
        for input in self.oracle.draw(200).into_iter().filter(binding) {
            state(&input, &mut random);
        }
        let largest = (self.largest)().into_iter().map(|case| case.input);
        for input in largest.filter(binding) {
            state(&input, &mut fixed);
        }
        let broken: Vec<&String> = random.broken.union(&fixed.broken).collect();
        assert!(broken.is_empty(), "a generated input has {broken:?}");

        for input in inputs_in(&cargo::problem().samples)
            .into_iter()
            .filter(binding)
        {
            // A user's sample can be anything.
            panic::catch_unwind(AssertUnwindSafe(|| state(&input, &mut fixed))).ok();
        }
        let missed = fixed.missed();
        assert!(missed.is_empty(), "no attempt meets {missed:?}");
    }
}

fn inputs_in(folder: &Path) -> Vec<String> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let files = entries.map(|entry| entry.path());
    let inputs = files.filter(|file| file.extension().is_some_and(|end| end == "in"));
    inputs.flat_map(fs::read_to_string).collect()
}

#[test]
fn each_end_and_each_shape_must_be_met_once() {
    let mut bounds = Bounds::default();
    for n in [1, 5] {
        bounds.value("N", n, 1..=9);
        bounds.shape("an odd N", n % 2 == 1);
        bounds.shape("an even N", n % 2 == 0);
    }
    assert_eq!(bounds.missed(), ["an even N", "the greatest N"]);
    assert!(bounds.broken.is_empty());
    bounds.each("N", [9, 10], 1..=9);
    assert_eq!(bounds.missed(), ["an even N"]);
    assert!(bounds.broken.contains("N outside 1..=9"));
}
