mod oracle;

use kit::solution;
use oracle::ORACLE;

#[test]
fn agrees_with_the_brute_force() {
    solution!().agrees_with(&ORACLE);
}

#[test]
fn the_checker_allows_any_workable_order_and_nothing_more() {
    let input = "7 4\n0 1 2\n1 3 4\n2 4\n5 6\na\nb\nc\nd\ne\nf\ng\n";
    let accepts = |answer: &str| ORACLE.checker.unwrap()(input, &answer.replace('/', "\n")).is_ok();
    assert!(accepts("b = d + e/c = e/a = b + c/d e"));
    assert!(accepts("c = e/b = d + e/a = b + c/e d /"));
    for (wrong, why) in [
        ("", "empty"),
        ("b = d + e/a = b + c/c = e/d e", "a step too early"),
        ("b = d + e/c = e/d e", "a step missing"),
        ("c = e/b = d + e/c = e/a = b + c/d e", "a step twice"),
        ("f = g/b = d + e/c = e/a = b + c/d e", "a needless step"),
        ("b = d/c = e/a = b + c/d e", "a wrong recipe"),
        ("b = d + e/c = e/a = b + c", "no base ingredients"),
        ("b = d + e/c = e/a = b + c/d", "a base missing"),
        ("b = d + e/c = e/a = b + c/d e e", "a base twice"),
        ("b = d + e/c = e/a = b + c/d e g", "a needless base"),
    ] {
        assert!(!accepts(wrong), "{why}");
    }
}

#[test]
fn refuses_malformed_input() {
    let book = |recipes| format!("3 2\n{recipes}\na\nb\nc\n");
    solution!().refuses("", "end of input");
    solution!().refuses("1500 2\n", "N (2 to 1499)");
    solution!().refuses("4000000000 2\n", "`4000000000`");
    solution!().refuses("3 2\n0 1\n1 2\na\nb\n", "end of input");
    solution!().refuses(&book("0 1\n1 2\nz"), "more than N names");
    solution!().refuses(&book("0 1"), "`a` is not a number");
    solution!().refuses(&book("0 1\n1 3"), "not below N");
    solution!().refuses(&book("0 1\n1"), "item 1 has an empty recipe");
    solution!().refuses(&book("0 1\n0 2"), "item 0 has two recipes");
    solution!().refuses(&book("0 1\n1 0"), "cycle");
    solution!().refuses(&book("0 1\n2 2"), "cycle");
}
