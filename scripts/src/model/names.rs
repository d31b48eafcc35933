//! Finds the problems that a word on the command line names.

use super::problem::Package;
use itertools::Itertools;

/// The problems that fit the word best. The ways to fit are tried from the most exact.
pub fn matching<'a>(packages: &'a [Package], word: &str) -> Vec<&'a Package> {
    // A shell completes a name to `crates/<name>/`.
    let part = word.trim_start_matches("crates/").trim_end_matches('/');
    let part = deunicode::deunicode(part).to_lowercase();
    let words = slug(&part);
    if words.is_empty() {
        return Vec::new();
    }
    let title = |package: &Package| slug(package.title().unwrap_or_default());
    let ways: [&dyn Fn(&Package) -> bool; 5] = [
        &|package| package.name.to_lowercase() == part,
        &|package| package.name.ends_with(&format!("-{part}")),
        &|package| package.name.contains(&part),
        &|package| title(package) == words,
        &|package| title(package).contains(&words),
    ];
    let found = ways.map(|fits| packages.iter().filter(|it| fits(it)).collect_vec());
    found
        .into_iter()
        .find(|all| !all.is_empty())
        .unwrap_or_default()
}

/// The words of a text in lowercase ASCII, joined by hyphens. `Échec et mat` is `echec-et-mat`.
pub fn slug(text: &str) -> String {
    let ascii = deunicode::deunicode(text).to_lowercase();
    let words = ascii.split(|c: char| !c.is_ascii_alphanumeric());
    words.filter(|word| !word.is_empty()).join("-")
}

#[test]
fn the_most_exact_way_to_fit_wins() {
    let package = |(name, title): (&str, &str)| Package {
        name: name.into(),
        metadata: serde_json::json!({ "problem": { "title": title } }),
        ..Package::default()
    };
    let packages = [
        ("atcoder-abc300-a", "A - N-choice question"),
        ("atcoder-abc300-b", "B - Same Map"),
        ("prologin-chess", "Échec et mat"),
        ("prologin-map", "Carte"),
    ]
    .map(package);
    #[rustfmt::skip]
    let table = [
        ("a",                    "atcoder-abc300-a"),
        ("B",                    "atcoder-abc300-b"),
        ("abc300",               "atcoder-abc300-a atcoder-abc300-b"),
        ("crates/prologin-map/", "prologin-map"),
        ("map",                  "prologin-map"),
        ("same map",             "atcoder-abc300-b"),
        ("échec",                "prologin-chess"),
        ("E\u{301}chec et mat",  "prologin-chess"),
        ("echec",                "prologin-chess"),
        ("?",                    ""),
    ];
    for (word, names) in table {
        let found = matching(&packages, word);
        assert_eq!(found.iter().map(|it| &it.name).join(" "), names, "{word}");
    }
}
