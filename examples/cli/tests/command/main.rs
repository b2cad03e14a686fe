//! The `latin` command, run as a user runs it.

#[cfg(unix)]
mod faults;
mod languages;
mod piped;
mod printing;
mod research;
mod results;
mod setting;
mod snapshots;
mod variants;
mod verify;

use std::io::Write;
use std::process::{Command, Stdio};

const SMALL: &str = "..212..41..334..";
const MEDIUM: &str =
    "..8....1.74..698....6.2...................589.3.7....25....46......1...4..75.81..";

struct Run {
    status: i32,
    out: String,
    errors: String,
}

fn command(arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_latin"));
    command
        .args(arguments)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    command
}

fn latin(arguments: &[&str], input: &str) -> Run {
    let mut child = command(arguments).spawn().unwrap();
    child
        .stdin
        .take()
        .unwrap()
        .write_all(input.as_bytes())
        .unwrap();
    let output = child.wait_with_output().unwrap();
    let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
    Run {
        status: output.status.code().unwrap(),
        out: text(&output.stdout),
        errors: text(&output.stderr),
    }
}

/// The output of a call that must succeed. Its arguments are split at spaces.
fn out(call: &str, input: &str) -> String {
    let run = latin(&call.split(' ').collect::<Vec<_>>(), input);
    assert_eq!(run.status, 0, "{call}: {}", run.errors);
    run.out
}

fn records(call: &str, input: &str) -> Vec<serde_json::Value> {
    out(&format!("{call} --format=json"), input)
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect()
}
