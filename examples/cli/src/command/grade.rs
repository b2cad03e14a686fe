//! `latin grade`.

use std::io::{self, Write};

use clap::Args;
use latin_core::Record;
use serde::ser::SerializeMap;
use serde::{Serialize, Serializer};

use super::solving::Reasoning;
use crate::batch::{Fault, Task};
use crate::report::{Format, Report, Subject, spaced};
use crate::shared::{AnyPuzzle, Kind};

#[derive(Args, Debug)]
pub(crate) struct Grade {
    #[command(flatten)]
    reasoning: Reasoning,

    #[arg(skip)]
    shows_level_alone: bool,
}

pub(crate) struct Graded(latin_core::Grade);

impl Grade {
    /// For the level alone, a puzzle beyond the levels need not be solved by techniques.
    pub(super) fn for_format(self, format: Format) -> Self {
        Self { shows_level_alone: matches!(format, Format::Line | Format::Grid), ..self }
    }
}

impl Task for Grade {
    type Report = Graded;

    fn columns(&self) -> Vec<&'static str> {
        vec!["level", "hardest", "score", "counts"]
    }

    fn run(&self, record: &Record<AnyPuzzle>) -> Result<Graded, Fault> {
        let solver = self.reasoning.solver(record.puzzle());
        Ok(Graded(if self.shows_level_alone { solver.levels_only() } else { solver }.grade()?))
    }
}

impl Serialize for Graded {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        struct Counts<'a>(&'a latin_core::Grade);

        impl Serialize for Counts<'_> {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_map(self.0.counts())
            }
        }

        let (Self(grade), mut map) = (self, serializer.serialize_map(None)?);
        map.serialize_entry("level", grade.level().name())?;
        map.serialize_entry("hardest", &grade.hardest())?;
        map.serialize_entry("counts", &Counts(grade))?;
        map.serialize_entry("score", &grade.score())?;
        map.serialize_entry("givens", &grade.givens())?;
        map.serialize_entry("opening_moves", &grade.opening_moves())?;
        if let Some(rounds) = grade.rounds() {
            map.serialize_entry("signs", &grade.relations())?;
            map.serialize_entry("rounds", &rounds)?;
            map.serialize_entry("longest_trial", &grade.longest_trial())?;
        }
        map.end()
    }
}

impl Report for Graded {
    fn line(&self, subject: Subject<'_>, out: &mut Vec<u8>) -> io::Result<()> {
        writeln!(out, "{} {}", subject.puzzle, self.0.level())
    }

    fn rows(&self) -> Vec<Vec<String>> {
        let Self(grade) = self;
        let counts = spaced(grade.counts().map(|(id, count)| format!("{id}:{count}")));
        let hardest = grade.hardest().unwrap_or_default();
        vec![vec![grade.level().to_string(), hardest.into(), grade.score().to_string(), counts]]
    }

    fn text(&self, subject: Subject<'_>, out: &mut Vec<u8>) -> io::Result<()> {
        let Self(grade) = self;
        writeln!(out, "{}", subject.puzzle.in_alphabet(subject.alphabet))?;
        write!(out, "Level: {}. Givens: {}.", grade.level(), grade.givens())?;
        if subject.puzzle.kind() == Kind::Futoshiki {
            write!(out, " Signs: {}.", grade.relations())?;
        }
        grade.rounds().iter().try_for_each(|rounds| write!(out, " Rounds: {rounds}."))?;
        if grade.longest_trial() > 0 {
            write!(out, " Longest trial: {}.", grade.longest_trial())?;
        }
        writeln!(out, " Moves open at the start: {}.", grade.opening_moves())?;
        grade.counts().try_for_each(|(id, count)| writeln!(out, "{count:>5}  {id}"))
    }

    fn grid(&self, subject: Subject<'_>, out: &mut Vec<u8>) -> io::Result<()> {
        subject.draw(out)?;
        writeln!(out, "{}", self.0.level())
    }
}
