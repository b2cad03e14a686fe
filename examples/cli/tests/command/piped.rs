//! A program that sends puzzles and waits for their results.

use std::io::{BufRead, BufReader, Write};
use std::sync::mpsc::channel;
use std::thread;
use std::time::Duration;

use crate::{MEDIUM, SMALL, command, out};

/// Only a command that hangs comes near this.
const PATIENCE: Duration = Duration::from_secs(30);

#[test]
fn each_puzzle_is_answered_while_the_input_stays_open() {
    let mut child = command(&["convert", "--format=json"]).spawn().unwrap();
    let mut input = child.stdin.take().unwrap();
    let output = BufReader::new(child.stdout.take().unwrap());
    let (sender, results) = channel();
    thread::spawn(move || {
        output
            .lines()
            .try_for_each(|line| sender.send(line.unwrap()))
    });

    let drawn = |call: &str| out(&format!("{call} --seed=1 --format=grid"), "");
    for (request, count, expected) in [
        (format!("{SMALL}\n"), 1, SMALL),
        (format!("{MEDIUM}\n").repeat(200), 200, MEDIUM),
        ("..21\n2..4\n1..3\n34..\n\n".into(), 1, SMALL),
        (
            "[[0,0,2,1],[2,0,0,4],[1,0,0,3],[3,4,0,0]]\n".into(),
            1,
            SMALL,
        ),
        (format!("{{\n\"puzzle\": \"{SMALL}\"\n}}\n"), 1, SMALL),
        (
            drawn("generate sudoku").trim_end().to_string() + "\n",
            1,
            "sudoku",
        ),
        (drawn("generate sudoku --size=16"), 1, "sudoku"),
        (format!("sudoku:{MEDIUM}\n"), 1, MEDIUM),
        (format!("sudoku:{SMALL},r1c1+r1c2=7\n"), 1, "r1c1+r1c2=7"),
        (drawn("generate futoshiki"), 1, "futoshiki"),
        (drawn("generate kids"), 1, "kids"),
        ("..21\n2..4\n1..\n34..\n\n".into(), 1, "3 cells"),
    ] {
        input.write_all(request.as_bytes()).unwrap();
        for _ in 0..count {
            let result = results.recv_timeout(PATIENCE).expect(&request);
            assert!(result.contains(expected), "{request}{result}");
        }
    }
    drop(input);
    assert_eq!(results.iter().count(), 0);
    assert_eq!(child.wait().unwrap().code(), Some(1));
}
