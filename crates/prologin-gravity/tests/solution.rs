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
    solution!().refuses("4000000000 1\na\n", "L must be from 1 to 999");
    solution!().refuses("1 500\na\n", "C must be from 1 to 499");
    solution!().refuses("2 1\na\n", "end of input");
    solution!().refuses("1 1\na\nb\n", "more than L rows");
    solution!().refuses("2 2\nab\na\n", "row 2 is not C cells wide");
    solution!().refuses("1 2\né\n", "row 1 is not printable ASCII");
}
