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
    solution!().refuses("0\n", "from 1 to 100");
    solution!().refuses("4000000000\n1\n", "from 1 to 100");
    solution!().refuses("2\n1\n", "end of input");
    solution!().refuses("1\n1 2\n", "more than N numbers");
    solution!().refuses("1\n1001\n", "above 1000");
    solution!().refuses("1\nten\n", "`ten`");
}
