mod oracle;

use kit::solution;
use oracle::ORACLE;

#[test]
fn agrees_with_the_brute_force() {
    solution!().agrees_with(&ORACLE);
}

#[test]
fn the_checker_allows_ties_and_nothing_more() {
    let accepts = |answer| ORACLE.checker.unwrap()("2 4\naabb\nccc.\n", answer).is_ok();
    assert!(accepts("cab") && accepts("cba\n"));
    for wrong in ["", "acb", "ca", "cabb", "cabd", "cab.", "c a b", "cab\ncab"] {
        assert!(!accepts(wrong), "{wrong:?}");
    }
}

#[test]
fn refuses_malformed_input() {
    solution!().refuses("", "end of input");
    solution!().refuses("0 1\n", "from 1 to 500");
    solution!().refuses("1 4000000000\na\n", "from 1 to 500");
    solution!().refuses("2 2\nab\n", "end of input");
    solution!().refuses("1 2\nab\nab\n", "too many rows");
    solution!().refuses("2 3\nabc\nab\n", "not 3 cells wide");
    solution!().refuses("1 2\naB\n", "neither a lowercase letter nor a dot");
}
