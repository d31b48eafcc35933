//! Pastes random projects. For a long run, set `PASTE_SEEDS`, as in `PASTE_SEEDS=100..900`.

use crate::generator;
use bundler::Edition;
use std::ops::Range;

fn seeds() -> Range<u64> {
    let range = std::env::var("PASTE_SEEDS").unwrap_or("0..6".into());
    let (start, end) = range.split_once("..").unwrap();
    start.parse().unwrap()..end.parse().unwrap()
}

#[test]
fn a_paste_prints_what_the_unpasted_build_prints() {
    let mut compared = 0;
    let mut failed = Vec::new();
    for seed in seeds() {
        let project = generator::project(seed, &mut |text| text);
        // The generator does not know all of rustc's rules for macros.
        let Ok(expected) = project.run_unpasted() else {
            continue;
        };
        compared += 1;
        let edition = [Edition::Of2015, Edition::Of2021, Edition::Of2024][seed as usize % 3];
        if project.run_pasted(edition) != Ok(expected) {
            failed.push(format!(
                "seed {seed}, {edition:?}, in {}",
                project.keep().display()
            ));
        }
    }
    println!("{compared} projects were compared");
    assert!(failed.is_empty(), "{failed:#?}");
    assert!(2 * compared >= seeds().count());
}

/// The runner pastes at each save, when the code may be half typed.
#[test]
fn code_that_lacks_some_words_makes_no_panic() {
    let mut pasted = 0;
    for seed in seeds().flat_map(|seed| 20 * seed..20 * (seed + 1)) {
        let mut rng = fastrand::Rng::with_seed(seed);
        let mut damage = |text: String| {
            let words = text.split_inclusive([' ', ':', '!']);
            let has_brackets = |word: &str| word.contains(['(', ')', '[', ']', '{', '}', '"']);
            words
                .filter(|word| has_brackets(word) || rng.u8(..12) > 0)
                .collect()
        };
        let project = generator::project(seed, &mut damage);
        pasted += usize::from(project.paste(Edition::Of2021).is_ok());
    }
    assert!(pasted >= 10 * seeds().count());
}
