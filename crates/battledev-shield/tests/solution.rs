mod oracle;

use kit::solution;
use oracle::ORACLE;

#[test]
fn agrees_with_the_brute_force() {
    solution!().agrees_with(&ORACLE);
}

#[test]
fn refuses_malformed_input() {
    solution!().refuses("", "end of input");
    solution!().refuses("4000000000 1 1\n1\n", "N must be from 1 to 500000");
    solution!().refuses("2 0 1\n1 1\n", "A and C must be");
    solution!().refuses("2 1 3\n1 1\n", "A and C must be");
    solution!().refuses("2 1 1\n", "counts are missing");
    solution!().refuses("2 1 1\n1\n", "end of input");
    solution!().refuses("2 1 1\n1 1 1\n", "more than N counts");
    solution!().refuses("2 1 1\n1 -1\n", "`-1`");
    solution!().refuses("2 1 1\n4294967295 1\n", "more than 10^9");
}
