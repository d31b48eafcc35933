mod oracle;

use kit::solution;
use oracle::ORACLE;

#[test]
fn agrees_with_the_brute_force() {
    solution!().agrees_with(&ORACLE);
}

#[test]
fn random_maps_often_force_a_choice_of_planets() {
    let forces_a_choice = |input: &&String| {
        let space = oracle::space::Space::parse(input);
        let trips = space.offers().into_iter().map(|(trip, _)| trip);
        trips.filter(|&trip| trip <= space.days).sum::<usize>() > space.days
    };
    let choices = ORACLE.draw(300).iter().filter(forces_a_choice).count();
    assert!(choices >= 45, "{choices} of 300");
}

#[test]
fn refuses_malformed_input() {
    let legal = "1 4\nooho\n1 2\nh*\n1\nh\n1\no 5\no 1\nh 2\n0 0\n9\n";
    assert_eq!(solution!().answer(legal), "5\n");
    let crowded = format!("1 202\n{}", "ho".repeat(101));
    for (part, replacement, cause) in [
        (legal, "", "end of input"),
        ("1 4", "4294967296 4294967296", "from 1 to 10^5 cells"),
        ("ooho", "ooh", "a map row is not 4 cells wide"),
        ("ooho", "oxho", "a map letter is not listed"),
        ("1 4\nooho", &crowded, "more than 100 planets"),
        ("ooho\n1 2\nh*", "oooh\n1 2\n**", "two planets overlap"),
        ("h*", "h?", "a pattern letter is not listed"),
        ("1 2\nh*", "2 1\nh\n*", "larger than the map"),
        ("1\nh\n", "4000000000\nh\n", "above 26"),
        ("1\nh\n", "1\nH\n", "not from a to z"),
        ("1\nh\n", "1\no\n", "listed twice"),
        ("o 5", "o 1001", "value of o is above 1000"),
        ("h 2", "h 10001", "h has no cost"),
        ("h 2", "o 2", "h has no cost"),
        ("0 0", "0 4", "off the map"),
        ("9", "1000001", "D is above"),
        ("9", "9 9", "goes on after D"),
    ] {
        solution!().refuses(&legal.replace(part, replacement), cause);
    }
}
