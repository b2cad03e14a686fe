//! `latin grade` in the formats that show no counts, which are much quicker to work out.

use std::io::{self, Write};

use latin_puzzles::report::Graded;
use latin_puzzles::sudoku::ExplainerRating;
use latin_puzzles::{AnyPuzzle, Level, Record};
use serde::Serialize;

use super::grade::GradeCommand;
use crate::output::{Format, Report, Subject};
use crate::task::{Task, TaskError};

pub(super) struct FindLevel(pub(super) GradeCommand);

/// All that a line or a grid tells of a grade. It has forms for CSV and JSON only because every report must.
#[derive(Serialize)]
pub(super) struct Summary {
    level: Level,
    #[serde(skip)]
    rating: Option<ExplainerRating>,
    effort: Option<f64>,
}

impl FindLevel {
    pub(super) const fn suits(format: Format) -> bool {
        matches!(format, Format::Line | Format::Grid)
    }
}

impl Task for FindLevel {
    type Report = Summary;

    fn csv_columns(&self) -> Vec<&'static str> {
        vec!["level"]
    }

    fn run(&self, record: &Record<AnyPuzzle>, _: Format) -> Result<Summary, TaskError> {
        let solver = self.0.solver_for(record);
        Ok(Summary {
            rating: self.0.rating(record)?,
            level: solver.level()?,
            effort: self.0.effort(&solver)?,
        })
    }
}

impl Summary {
    pub(super) const fn of(graded: &Graded) -> Self {
        Self {
            level: graded.grade.level(),
            rating: graded.rating,
            effort: graded.effort,
        }
    }

    /// The rating or else the level, and then any effort.
    fn write(&self, out: &mut Vec<u8>) -> io::Result<()> {
        match self.rating {
            Some(rating) => write!(out, "{:.1}", rating.rating())?,
            None => out.extend_from_slice(self.level.name().as_bytes()),
        }
        if let Some(effort) = self.effort {
            write!(out, " {effort:.2}")?;
        }
        out.push(b'\n');
        Ok(())
    }
}

impl Report for Summary {
    fn write_line(&self, subject: Subject<'_>, out: &mut Vec<u8>) -> io::Result<()> {
        subject.start_line(out)?;
        self.write(out)
    }

    fn csv_rows(&self) -> Vec<Vec<String>> {
        vec![vec![self.level.to_string()]]
    }

    fn write_grid(&self, subject: Subject<'_>, out: &mut Vec<u8>) -> io::Result<()> {
        subject.draw(out)?;
        self.write(out)
    }
}
