mod oracle;

use kit::solution;
use oracle::ORACLE;

#[test]
fn agrees_with_the_brute_force() {
    solution!().agrees_with(&ORACLE);
}

#[test]
fn random_labels_include_bars_dashes_and_repeats() {
    let inputs = ORACLE.draw(100);
    for labels in ["|", "-", "A  A"] {
        let on_top = |input: &&String| input.lines().nth(1).unwrap().contains(labels);
        assert!(inputs.iter().filter(on_top).count() >= 5, "{labels}");
    }
}

#[test]
fn answers_while_the_input_stays_open() {
    use std::io::Write;
    use std::process::{Command, Stdio};
    use std::{sync::mpsc, thread, time::Duration};

    for ending in ["", "\n"] {
        let mut command = Command::new(solution!().0);
        let mut child = command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let mut still_open = child.stdin.take().unwrap();
        let input = format!("4 4\nA  B\n|--|\n|  |\n1  2{ending}");
        still_open.write_all(input.as_bytes()).unwrap();
        let (sender, receiver) = mpsc::channel();
        thread::spawn(move || sender.send(child.wait_with_output().unwrap()));
        let output = receiver.recv_timeout(Duration::from_secs(30));
        assert_eq!(output.expect("it waits for more").stdout, b"A2\nB1\n");
    }
}

#[test]
fn refuses_malformed_input() {
    let legal = "7 4\nA  B  C\n|--|  |\n|  |  |\n1  2  3\n";
    assert_eq!(solution!().answer(legal), "A2\nB1\nC3\n");
    for (part, replacement, cause) in [
        (legal, "", "ends too early"),
        ("7 4", "7", "must be W and H"),
        ("7 4", "7 4 1", "must be W and H"),
        ("7 4", "7 99999999999", "from 4 to 100"),
        ("7 4", "8 4", "W must be 4, 7, 10"),
        ("A  B  C", "A     C", "expected 3 labels"),
        ("A  B  C\n", "", "expected 3 labels"),
        ("1  2  3", "1  2", "expected 3 labels"),
        ("1  2  3", "", "expected 3 labels"),
        ("1  2  3", "1  2  3  4", "goes on after"),
        ("1  2  3", "|  |  |\n1  2  3", "goes on after"),
        ("|--|  |", "|--|", "not 7 characters wide"),
        ("|--|  |", "|--|--|", "--|--"),
        ("|--|  |", "|- |  |", "half a connector"),
        ("|--|  |", "|==|  |", "foreign"),
        ("|--|  |", "!--|  |", "does not start with |"),
    ] {
        solution!().refuses(&legal.replace(part, replacement), cause);
    }
}
