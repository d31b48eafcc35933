//! The published crates that a judge has, each as `name@version`. Its users report these lists.

use itertools::Itertools;

pub const ATCODER: &[&str] = &[
    "ac-library-rs@0.2",
    "alga@0.9",
    "amplify@4",
    "amplify_derive@4",
    "amplify_num@0.5",
    "argio@0.2",
    "ascii@1",
    "az@1",
    "bitset-fixed@0.1",
    "bitvec@1",
    "bstr@1",
    "btreemultimap@0.1",
    "counter@0.7",
    "easy-ext@1",
    "either@1",
    "fixedbitset@0.5",
    "getrandom@0.3",
    "glidesort@0.1",
    "hashbag@0.1",
    "im-rc@15",
    "indexing@0.4",
    "indexmap@2",
    "itertools@0.14",
    "itertools-num@0.1",
    "lazy_static@1",
    "libm@0.2",
    "maplit@1",
    "memoise@0.3",
    "multimap@0.10",
    "multiversion@0.8",
    "nalgebra@0.34",
    "ndarray@0.16",
    "num@0.4",
    "num-bigint@0.4",
    "num-complex@0.4",
    "num-derive@0.4",
    "num-integer@0.1",
    "num-iter@0.1",
    "num-rational@0.4",
    "num-traits@0.2",
    "omniswap@0.1",
    "once_cell@1",
    "ordered-float@5",
    "pathfinding@4",
    "permutohedron@0.2",
    "petgraph@0.8",
    "primal@0.3",
    "proconio@0.5.0",
    "rand@0.9",
    "rand_chacha@0.9",
    "rand_core@0.9",
    "rand_distr@0.5",
    "rand_hc@0.4",
    "rand_pcg@0.9",
    "rand_xorshift@0.4",
    "rand_xoshiro@0.7",
    "recur-fn@2",
    "regex@1",
    "rpds@1",
    "rustc-hash@2",
    "smallvec@1",
    "static_assertions@1",
    "statrs@0.18",
    "superslice@1",
    "tap@1",
    "text_io@0.1",
    "thiserror@2",
    "varisat@0.2",
];

pub const CODINGAME: &[&str] = &[
    "chrono@0.4",
    "itertools@0.14",
    "libc@0.2",
    "rand@0.9",
    "regex@1",
    "time@0.3",
];

/// Whether a judge has a crate.
#[derive(Clone, Copy, PartialEq, Debug)]
pub enum Availability {
    Available,
    /// The judge has only this version, which is not compatible.
    OtherVersion(&'static str),
    Missing,
}

/// Looks for a package by its published name, such as `ac-library-rs`.
pub fn look_up(list: &[&'static str], package: &str, version: &str) -> Availability {
    let mut entries = list.iter().filter_map(|entry| entry.split_once('@'));
    match entries.find(|&(name, _)| name == package) {
        None => Availability::Missing,
        Some((_, theirs)) if series(theirs) == series(version) => Availability::Available,
        Some((_, theirs)) => Availability::OtherVersion(theirs),
    }
}

/// The numbers of a version, up to the first that is not 0. Compatible versions share them.
fn series(version: &str) -> Vec<&str> {
    let numbers = version.split('.');
    numbers.take_while_inclusive(|&it| it == "0").collect()
}

#[test]
fn a_version_must_be_compatible_with_the_judges() {
    for (package, version, expected) in [
        ("regex", "1.11.2", Availability::Available),
        ("rand", "0.9.2", Availability::Available),
        ("rand", "0.8.5", Availability::OtherVersion("0.9")),
        ("im-rc", "1.5.0", Availability::OtherVersion("15")),
        ("ac_library", "0.2.0", Availability::Missing),
        ("fastrand", "2.3.0", Availability::Missing),
    ] {
        assert_eq!(look_up(ATCODER, package, version), expected, "{package}");
    }
}
