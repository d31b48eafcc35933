//! Checks the cases against the statement's bounds, as testlib's validators do.

use crate::Definition;
use std::collections::{BTreeMap, BTreeSet};
use std::ops::RangeInclusive;
use std::panic::{self, AssertUnwindSafe};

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
        let mut least = false;
        let mut greatest = false;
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
    /// Says which bounds a generated input breaks, and which bounds no fixed input reaches.
    pub(crate) fn faults_of_the_bounds(&self, samples: &[&str]) -> Vec<String> {
        let Some(state) = self.bounds else {
            return Vec::new();
        };
        let is_binding = |input: &str| self.reading_needed_by(input).is_none();

        // Random inputs change with the seed. So a sample or a largest input must reach each bound.
        let mut random = Bounds::default();
        for input in self.oracle.draw(200) {
            if is_binding(&input) {
                state(&input, &mut random);
            }
        }
        let mut fixed = Bounds::default();
        for case in (self.largest)() {
            if is_binding(&case.input) {
                state(&case.input, &mut fixed);
            }
        }
        let mut faults = Vec::new();
        for broken in random.broken.union(&fixed.broken) {
            faults.push(format!("a generated input has {broken}"));
        }

        for input in samples.iter().filter(|input| is_binding(input)) {
            // A user's sample can be anything. If `state` panics on it, it reaches no more bounds.
            panic::catch_unwind(AssertUnwindSafe(|| state(input, &mut fixed))).ok();
        }
        for missed in fixed.missed() {
            faults.push(format!("no attempt meets {missed}"));
        }
        faults
    }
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
