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
    solution!().refuses("2\n1 1\n", "N must be odd");
    solution!().refuses("4000000001\n1\n", "below 1000");
    solution!().refuses("3\n1 1\n", "end of input");
    solution!().refuses("1\n1 2\n", "more than N numbers");
    solution!().refuses("1\n1000000\n", "not below 1000000");
    solution!().refuses("3\n1 2 3\n", "lacks a twin");
    solution!().refuses("5\n1 2 3 7 7\n", "lacks a twin");
}
