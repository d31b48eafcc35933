mod oracle;

use kit::solution;
use oracle::ORACLE;

#[test]
fn agrees_with_the_brute_force() {
    solution!().agrees_with(&ORACLE);
}

#[test]
fn the_strategy_reaches_booms_and_near_misses() {
    let (booms, nopes): (Vec<_>, Vec<_>) = (ORACLE.draw(1000).into_iter())
        .partition(|board| (ORACLE.brute_force)(board).starts_with("BOOM"));
    let nearly = |board: &&String| {
        let rows = board.lines().filter(|row| row.matches('#').count() == 9);
        rows.count() >= 3
    };
    let near_misses = nopes.iter().filter(nearly).count();
    assert!(booms.len() >= 200, "{} booms", booms.len());
    assert!(near_misses >= 400, "{near_misses} near misses");
}

/// Climbs each column, counting rows of nine blocks that rest on a base.
fn faulty_bottom_up_scan(board: &str) -> String {
    for column in 0..10 {
        let (mut has_base, mut ready_rows) = (true, 0);
        for row in board.lines().rev() {
            if row.as_bytes()[column] == b'#' {
                (has_base, ready_rows) = (true, 0);
            } else if has_base && row.matches('#').count() == 9 {
                ready_rows += 1;
            } else if ready_rows == 0 {
                has_base = false;
            } else if ready_rows < 4 {
                // The fault: the run is broken, but `has_base` stays true.
                ready_rows = 0;
            }
        }
        if ready_rows >= 4 {
            return format!("BOOM {}\n", column + 1);
        }
    }
    "NOPE\n".to_owned()
}

#[test]
fn the_strategy_catches_the_faulty_bottom_up_scan() {
    let trap = "..........\n".repeat(14) + &"#########.\n".repeat(4) + "########..\n#########.\n";
    assert_eq!(faulty_bottom_up_scan(&trap), "BOOM 10\n");
    assert_eq!((ORACLE.brute_force)(&trap), "NOPE\n");

    let fooled = |board: &&String| faulty_bottom_up_scan(board) != (ORACLE.brute_force)(board);
    let caught = ORACLE.draw(300).iter().filter(fooled).count();
    assert!((3..60).contains(&caught), "wrong on {caught} boards of 300");
}

#[test]
fn refuses_malformed_input() {
    let rows = |count| "..........\n".repeat(count);
    solution!().refuses("", "row 1 of 20 is missing");
    solution!().refuses(&rows(19), "row 20 of 20 is missing");
    solution!().refuses(&rows(21), "more than 20 rows");
    solution!().refuses(&(rows(19) + "#########"), "row 20 is not 10 cells wide");
    solution!().refuses(&(rows(19) + "####o####."), "other than . and #");
    solution!().refuses(&(rows(19) + "##########"), "row 20 is already full");
}
