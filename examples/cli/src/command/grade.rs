//! `latin grade`.

use std::io::{self, Write};

use clap::Args;
use latin_core::Record;
use latin_sudoku::ExplainerRating;
use serde::ser::SerializeMap;
use serde::{Serialize, Serializer};

use super::solving::Reasoning;
use crate::batch::{Fault, Task};
use crate::flags::Ranking;
use crate::report::{Format, Report, Subject, spaced};
use crate::shared::{AnyPuzzle, Kind};

#[derive(Args, Debug)]
pub(crate) struct Grade {
    /// standard, explainer for the rating of Sudoku Explainer 1.2.1, or a TOML file
    #[arg(long, value_name = "SCALE", default_value = "standard")]
    scale: Ranking,

    /// Also give a score for how long a person takes
    #[arg(long)]
    effort: bool,

    #[command(flatten)]
    reasoning: Reasoning,

    #[arg(skip)]
    shows_level_alone: bool,
}

pub(crate) struct Graded {
    scale: String,
    grade: latin_core::Grade,
    rating: Option<ExplainerRating>,
    effort: Option<f64>,
}

impl Grade {
    /// For the level alone, a puzzle beyond the levels need not be solved by techniques.
    pub(super) fn for_format(self, format: Format) -> Self {
        Self {
            shows_level_alone: matches!(format, Format::Line | Format::Grid),
            ..self
        }
    }

    const fn rates(&self) -> bool {
        matches!(self.scale, Ranking::Explainer)
    }
}

impl Task for Grade {
    type Report = Graded;

    fn columns(&self) -> Vec<&'static str> {
        let mut columns = vec!["level", "hardest", "score", "counts", "scale", "version"];
        columns.extend(
            ["rating", "pearl", "diamond"]
                .into_iter()
                .filter(|_| self.rates()),
        );
        columns.extend(self.effort.then_some("effort"));
        columns.push("complete");
        columns
    }

    fn run(&self, record: &Record<AnyPuzzle>) -> Result<Graded, Fault> {
        let puzzle = record.puzzle();
        let scale = self
            .scale
            .scale_for(puzzle.kind())
            .unwrap_or(puzzle.scale());
        let solver = self.reasoning.solver(puzzle).scale(scale);
        let rating = self
            .rates()
            .then(|| self.reasoning.limit.explainer_rating(puzzle))
            .transpose()?;
        let effort = self.effort.then(|| solver.effort()).transpose()?;
        let grade = if self.shows_level_alone {
            solver.levels_only()
        } else {
            solver
        }
        .grade()?;
        let scale = if self.rates() {
            ExplainerRating::SCALE
        } else {
            scale.name()
        };
        Ok(Graded {
            scale: scale.into(),
            grade,
            rating,
            effort,
        })
    }
}

impl Graded {
    fn numbers(&self) -> impl Iterator<Item = (&'static str, f64)> {
        self.rating
            .into_iter()
            .flat_map(ExplainerRating::metrics)
            .chain(self.effort.map(|effort| ("effort", effort)))
    }

    /// The rating or else the level, and then any effort.
    fn write_result(&self, out: &mut Vec<u8>) -> io::Result<()> {
        match self.rating {
            Some(rating) => write!(out, "{:.1}", rating.rating())?,
            None => out.extend_from_slice(self.grade.level().name().as_bytes()),
        }
        self.effort
            .iter()
            .try_for_each(|effort| write!(out, " {effort:.2}"))?;
        writeln!(out)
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

        let (grade, mut map) = (&self.grade, serializer.serialize_map(None)?);
        map.serialize_entry("level", grade.level().name())?;
        map.serialize_entry("complete", &grade.is_complete())?;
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
        self.numbers()
            .try_for_each(|(name, number)| map.serialize_entry(name, &number))?;
        map.serialize_entry("scale", &self.scale)?;
        map.serialize_entry("version", env!("CARGO_PKG_VERSION"))?;
        map.end()
    }
}

impl Report for Graded {
    fn line(&self, subject: Subject<'_>, out: &mut Vec<u8>) -> io::Result<()> {
        write!(out, "{} ", subject.puzzle)?;
        self.write_result(out)
    }

    fn rows(&self) -> Vec<Vec<String>> {
        let grade = &self.grade;
        let mut row = vec![
            grade.level().to_string(),
            grade.hardest().unwrap_or_default().into(),
            grade.score().to_string(),
            spaced(grade.counts().map(|(id, count)| format!("{id}:{count}"))),
            self.scale.clone(),
            env!("CARGO_PKG_VERSION").into(),
        ];
        row.extend(self.numbers().map(|(_, number)| number.to_string()));
        row.push(grade.is_complete().to_string());
        vec![row]
    }

    fn text(&self, subject: Subject<'_>, out: &mut Vec<u8>) -> io::Result<()> {
        let grade = &self.grade;
        writeln!(out, "{}", subject.puzzle.in_alphabet(subject.alphabet))?;
        write!(out, "{} ", subject.level(grade.level().name()))?;
        self.rating.iter().try_for_each(|rating| {
            write!(out, "Explainer rating, pearl and diamond: {rating}. ")
        })?;
        self.effort
            .iter()
            .try_for_each(|effort| write!(out, "Effort: {effort:.1}. "))?;
        write!(out, "Givens: {}.", grade.givens())?;
        if subject.puzzle.kind() == Kind::Futoshiki {
            write!(out, " Signs: {}.", grade.relations())?;
        }
        grade
            .rounds()
            .iter()
            .try_for_each(|rounds| write!(out, " Rounds: {rounds}."))?;
        if grade.longest_trial() > 0 {
            write!(out, " Longest trial: {}.", grade.longest_trial())?;
        }
        writeln!(out, " Moves open at the start: {}.", grade.opening_moves())?;
        for (id, count) in grade.counts() {
            writeln!(out, "{count:>5}  {id}")?;
        }
        if !grade.is_complete() {
            writeln!(out, "The budget ran out before the solve was finished.")?;
        }
        Ok(())
    }

    fn grid(&self, subject: Subject<'_>, out: &mut Vec<u8>) -> io::Result<()> {
        subject.draw(out)?;
        self.write_result(out)
    }

    fn fault(&self) -> Option<String> {
        let cause = "out of budget: the level is right, but the counts and the score are not whole; raise --budget";
        (!self.grade.is_complete()).then(|| cause.into())
    }
}
