//! A list of steps in each format, for `steps`, `hint` and `find`.

use std::io::{self, Write};

use latin_core::{Alphabet, Candidate, Candidates, Figure, Printable, Step};
use serde::{Serialize, Serializer};

use crate::report::{Subject, spaced};

pub(super) const COLUMNS: [&str; 5] = ["step", "technique", "place", "remove", "text"];

pub(super) struct Explanation {
    pub(super) start: Candidates,
    pub(super) steps: Vec<Step>,
    /// Whether each step follows the last, or all of them stand at the start.
    pub(super) is_sequence: bool,
}

impl Explanation {
    pub(super) fn text(&self, out: &mut Vec<u8>) -> io::Result<()> {
        for (number, step) in (1..).zip(&self.steps) {
            let sentence = format!("{:#}", step.sentence());
            writeln!(
                out,
                "{number:>3}. {}: {}",
                step.name(),
                sentence.replace('\n', "\n     ")
            )?;
            step.eureka()
                .iter()
                .try_for_each(|chain| writeln!(out, "     {chain}"))?;
        }
        Ok(())
    }

    pub(super) fn line(&self, subject: Subject<'_>, out: &mut Vec<u8>) -> io::Result<()> {
        write!(out, "{}", subject.puzzle)?;
        self.steps
            .iter()
            .try_for_each(|step| write!(out, " {}", step.technique()))?;
        writeln!(out)
    }

    pub(super) fn rows(&self) -> Vec<Vec<String>> {
        let list = |candidates: &[Candidate]| {
            spaced(
                candidates
                    .iter()
                    .map(|candidate| format!("{:#}={}", candidate.cell(), candidate.value())),
            )
        };
        let row = |(number, step): (usize, &Step)| {
            let (place, remove) = (list(step.placements()), list(step.removals()));
            // The other columns hold the one-line form and its values, so the words must agree with those.
            let text = step.sentence().in_notation(&Alphabet::Standard).to_string();
            vec![
                number.to_string(),
                step.technique().into(),
                place,
                remove,
                text,
            ]
        };
        (1..).zip(&self.steps).map(row).collect()
    }

    /// The puzzle with the entries that the steps start from.
    pub(super) fn draw_start(&self, subject: Subject<'_>, out: &mut Vec<u8>) -> io::Result<()> {
        Subject {
            puzzle: &subject.puzzle.with_entries(self.start.entries()),
            ..subject
        }
        .draw(out)
    }

    pub(super) fn figures(&self, subject: Subject<'_>) -> Vec<Figure> {
        let mut before = self.start.clone();
        let figure = |step: &Step| {
            let figure = subject
                .puzzle
                .figure(Some(before.entries()))
                .with_step(step, &before);
            if self.is_sequence {
                before.apply(step);
            }
            figure
        };
        self.steps.iter().map(figure).collect()
    }
}

impl Serialize for Explanation {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.steps.serialize(serializer)
    }
}
