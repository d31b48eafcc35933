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
    solution!().refuses("99999999999\na\na\n", "from 2 to 100");
    solution!().refuses("3\na\na\n", "end of input");
    solution!().refuses("2\na\na\nb\n", "more than N words");
    solution!().refuses("2\nA\nA\n", "other than a to z");
    solution!().refuses("3\na\na\na\n", "exactly one word");
    solution!().refuses("4\na\na\nb\nb\n", "exactly one word");
}
