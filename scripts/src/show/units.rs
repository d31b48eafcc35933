//! Times and sizes, with their units.

use indicatif::HumanCount;
use std::time::Duration;

pub fn kb(size: impl Into<Option<u64>>) -> String {
    match size.into() {
        Some(size) => format!("{} KB", HumanCount(size)),
        None => "not measured".into(),
    }
}

pub fn ms(time: Duration) -> String {
    format!("{:.2} ms", time.as_secs_f64() * 1e3)
}

/// A limit of memory, in MB if it is a whole number of them.
pub fn size(limit_kb: u64) -> String {
    size_beside(limit_kb, limit_kb)
}

/// A size, in the same unit as its limit. It is rounded up.
pub fn size_beside(size_kb: u64, limit_kb: u64) -> String {
    if limit_kb.is_multiple_of(1024) {
        format!("{} MB", HumanCount(size_kb.div_ceil(1024)))
    } else {
        kb(size_kb)
    }
}

/// A limit of time, in seconds if it is a whole number of them.
pub fn time(limit_ms: u64) -> String {
    if limit_ms.is_multiple_of(1000) {
        format!("{} s", limit_ms / 1000)
    } else {
        format!("{limit_ms} ms")
    }
}
