mod oracle;

use kit::solution;
use oracle::ORACLE;

#[test]
fn agrees_with_the_brute_force() {
    solution!().agrees_with(&ORACLE);
}

#[test]
fn refuses_malformed_input() {
    let rows = |count| "........\n".repeat(count);
    solution!().refuses("", "row 1 of 8 is missing");
    solution!().refuses(&rows(7), "row 8 of 8 is missing");
    solution!().refuses(&rows(9), "more than 8 rows");
    solution!().refuses(&(rows(7) + "......."), "row 8 is not 8 squares wide");
    solution!().refuses(&(rows(7) + "........."), "row 8 is not 8 squares wide");
    solution!().refuses(&(rows(7) + "...Q...."), "other than . and X");
    solution!().refuses(&(rows(7) + "...é...."), "other than . and X");
}
