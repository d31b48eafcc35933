mod oracle;

use kit::solution;
use oracle::ORACLE;

#[test]
fn agrees_with_the_brute_force() {
    solution!().agrees_with(&ORACLE);
}

#[test]
fn most_random_circles_have_a_balanced_cut() {
    let answers = ORACLE
        .draw(500)
        .into_iter()
        .map(|input| (ORACLE.brute_force)(&input));
    let zeros = answers.filter(|answer| answer == "0\n").count();
    assert!((25..250).contains(&zeros), "{zeros} of 500 have none");
}

/// A half balances one run of A and one of B only if it is centred where the runs meet.
#[test]
fn is_right_across_chunks_and_at_ten_times_the_limit() {
    for run in [16_382, 16_384, 16_386, 32_768, 2_500_000] {
        let input = format!("{}\n{}{}", 2 * run, "A".repeat(run), "B".repeat(run));
        assert_eq!(solution!().answer(&input), "2\n", "runs of {run}");
    }
    let alternating = format!("5000000\n{}", "AB".repeat(2_500_000));
    assert_eq!(solution!().answer(&alternating), "5000000\n");
}

#[test]
fn refuses_malformed_input() {
    solution!().refuses("", "the input is empty");
    for n in [
        "0",
        "-2",
        "four",
        "2 2",
        "10000002",
        "99999999999999999999999",
    ] {
        solution!().refuses(&format!("{n}\nAA\n"), "N must be a number from 2");
    }
    solution!().refuses("3\nAAA\n", "N must be even");
    for short in ["", "ABA", "ABA\n", "ABA\r\n", "AB\nAB\n"] {
        solution!().refuses(&format!("4\n{short}"), "fewer than N letters");
    }
    solution!().refuses("4\nABABA\n", "more than N letters");
    solution!().refuses("4\nABAB\nAB\n", "more than N letters");
    for foreign in ["ABaB", "AB B", "@BAB", "ABA[", "ABÉ"] {
        solution!().refuses(&format!("4\n{foreign}\n"), "other than A to Z");
    }
}
