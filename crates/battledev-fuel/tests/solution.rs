mod oracle;

use kit::solution;
use oracle::ORACLE;

#[test]
fn agrees_with_the_brute_force() {
    solution!().agrees_with(&ORACLE);
}

#[test]
fn does_not_overflow() {
    let answer = solution!().answer(&kit::lines([10_u64.pow(19); 2]));
    assert_eq!(answer, format!("6{}\n", "0".repeat(19)));
}

#[test]
fn refuses_malformed_input() {
    solution!().refuses("", "end of input");
    solution!().refuses("4\n", "end of input");
    solution!().refuses("4\n-1\n", "`-1`");
    solution!().refuses("4\n1\n2\n", "more than D and L");
}
