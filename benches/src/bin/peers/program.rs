//! Peers that are programs.

use std::fmt::Display;
use std::io::Write;
use std::process::{Command, Stdio};
use std::thread;

use latin_benches::{Outcome, timed};

/// What `command` prints when it is given `input`, and the seconds that it takes.
pub(crate) fn run(command: &mut Command, input: &str) -> Outcome<(String, f64)> {
    let name = command.get_program().display().to_string();
    let (output, seconds) = timed(|| {
        let mut child = command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()?;
        let stdin = child.stdin.take();
        thread::scope(|scope| {
            scope.spawn(|| stdin.map(|mut stdin| stdin.write_all(input.as_bytes())));
            child.wait_with_output()
        })
    });
    let output = output.map_err(|fault| format!("{name}: {fault}"))?;
    Ok((String::from_utf8(output.stdout)?, seconds))
}

pub(crate) fn one_to_a_line(puzzles: &[impl Display]) -> String {
    let lines: Vec<String> = puzzles.iter().map(|puzzle| format!("{puzzle}\n")).collect();
    lines.concat()
}
