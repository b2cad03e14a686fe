//! A list of steps in each format, for `steps`, `hint` and `find`.

use std::io::{self, Write};

use latin_puzzles::{Alphabet, Candidate, Candidates, Figure, Solver, Step};

use super::fields::space_separated;
use super::format::Format;
use super::subject::Subject;
use crate::flags::LanguageFlag;

pub(crate) const CSV_COLUMNS: [&str; 5] = ["step", "technique", "place", "remove", "text"];

/// As wide as a step's number, so that its further lines start under its first.
const INDENT: &str = "     ";

/// The other columns of a CSV row hold the one-line form and its values, so the words must agree with those.
pub(crate) fn suit_format(solver: Solver<'_>, format: Format) -> Solver<'_> {
    if format == Format::Csv {
        solver.alphabet(Alphabet::Standard)
    } else {
        solver
    }
}

/// Numbered steps, for people.
pub(crate) fn write_text(
    steps: &[Step],
    language: &LanguageFlag,
    out: &mut Vec<u8>,
) -> io::Result<()> {
    for (number, step) in (1..).zip(steps) {
        let caption = format!("{:#}", language.sentence(step.caption()));
        let caption = caption.replace('\n', &format!("\n{INDENT}"));
        writeln!(out, "{number:>3}. {caption}")?;
        if let Some(chain) = step.eureka() {
            writeln!(out, "{INDENT}{chain}")?;
        }
    }
    Ok(())
}

/// The puzzle, and then the id of each step's technique.
pub(crate) fn write_line(
    steps: &[Step],
    subject: Subject<'_>,
    out: &mut Vec<u8>,
) -> io::Result<()> {
    write!(out, "{}", subject.puzzle)?;
    for step in steps {
        write!(out, " {}", step.technique())?;
    }
    writeln!(out)
}

/// The fields of [`CSV_COLUMNS`] for each step.
pub(crate) fn csv_rows(steps: &[Step]) -> Vec<Vec<String>> {
    let mut rows = Vec::new();
    for (number, step) in (1_usize..).zip(steps) {
        rows.push(vec![
            number.to_string(),
            step.technique().into(),
            candidate_list(step.placements()),
            candidate_list(step.removals()),
            step.sentence().to_string(),
        ]);
    }
    rows
}

/// The candidates as in `r4c7=2 r4c9=2`.
fn candidate_list(candidates: &[Candidate]) -> String {
    space_separated(
        candidates
            .iter()
            .map(|candidate| format!("{:#}={}", candidate.cell(), candidate.value())),
    )
}

/// A picture of `step`, which is about to be taken on `before`.
pub(crate) fn figure(step: &Step, before: &Candidates, subject: Subject<'_>) -> Figure {
    let puzzle = subject.figure(Some(before.entries()));
    let figure = puzzle.with_step(step, before);
    if step.sentence().names_places() {
        figure.with_labels()
    } else {
        figure
    }
}

/// A picture of each of `steps`, which follow one another from `start`.
pub(crate) fn figures_in_turn(
    steps: &[Step],
    start: &Candidates,
    subject: Subject<'_>,
) -> Vec<Figure> {
    let mut before = start.clone();
    let mut figures = Vec::new();
    for step in steps {
        figures.push(figure(step, &before, subject));
        before.apply(step);
    }
    figures
}
