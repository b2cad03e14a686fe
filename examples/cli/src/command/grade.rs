//! `latin grade`.

use std::io::{self, Write};

use clap::Args;
use latin_puzzles::report::{Graded, explainer_rating};
use latin_puzzles::sudoku::ExplainerRating;
use latin_puzzles::{AnyPuzzle, Kind, Record, ScaleChoice, Solver};

use super::level::Summary;
use crate::flags::{SolverFlags, read_scale_choice};
use crate::output::{Format, Report, Subject, space_separated};
use crate::task::{Task, TaskError};

#[derive(Args, Debug)]
pub(crate) struct GradeCommand {
    /// standard, explainer for the rating of Sudoku Explainer 1.2.1, or a TOML file
    #[arg(long, value_name = "SCALE", default_value = "standard", value_parser = read_scale_choice)]
    scale: ScaleChoice,

    /// Also give a score for how long a person takes
    #[arg(long)]
    effort: bool,

    #[command(flatten)]
    solver: SolverFlags,
}

impl GradeCommand {
    const fn uses_explainer(&self) -> bool {
        matches!(self.scale, ScaleChoice::Explainer)
    }

    pub(super) fn solver_for<'a>(&'a self, record: &'a Record<AnyPuzzle>) -> Solver<'a> {
        self.solver
            .for_record(record)
            .scale(self.scale.scale_for(record.puzzle()))
    }

    /// The Explainer's rating, if it was asked for.
    pub(super) fn rating(
        &self,
        record: &Record<AnyPuzzle>,
    ) -> Result<Option<ExplainerRating>, TaskError> {
        if !self.uses_explainer() {
            return Ok(None);
        }
        let budget = self.solver.budget.for_solving();
        Ok(Some(explainer_rating(record.puzzle(), &budget)?))
    }

    /// The effort, likewise.
    pub(super) fn effort(&self, solver: &Solver<'_>) -> Result<Option<f64>, TaskError> {
        if self.effort {
            Ok(Some(solver.effort()?))
        } else {
            Ok(None)
        }
    }
}

impl Task for GradeCommand {
    type Report = Graded;

    fn csv_columns(&self) -> Vec<&'static str> {
        let mut columns = vec!["level", "hardest", "score", "counts", "scale", "version"];
        if self.uses_explainer() {
            columns.extend(["rating", "pearl", "diamond"]);
        }
        if self.effort {
            columns.push("effort");
        }
        columns.push("complete");
        if self.uses_explainer() {
            columns.push("level_scale");
        }
        columns
    }

    fn run(&self, record: &Record<AnyPuzzle>, _: Format) -> Result<Graded, TaskError> {
        let solver = self.solver_for(record);
        let rating = self.rating(record)?;
        let mut graded = Graded::new(solver.grade()?, self.scale.scale_for(record.puzzle()));
        graded.rating = rating;
        graded.effort = self.effort(&solver)?;
        Ok(graded)
    }
}

impl Report for Graded {
    fn write_line(&self, subject: Subject<'_>, out: &mut Vec<u8>) -> io::Result<()> {
        Summary::of(self).write_line(subject, out)
    }

    fn csv_rows(&self) -> Vec<Vec<String>> {
        let grade = &self.grade;
        let mut row = vec![
            grade.level().to_string(),
            grade.hardest().unwrap_or_default().into(),
            grade.score().to_string(),
            space_separated(grade.counts().map(|(id, count)| format!("{id}:{count}"))),
            self.scale_name().into(),
            env!("CARGO_PKG_VERSION").into(),
        ];
        if let Some(rating) = self.rating {
            for (_, number) in rating.metrics() {
                row.push(number.to_string());
            }
        }
        if let Some(effort) = self.effort {
            row.push(effort.to_string());
        }
        row.push(grade.is_complete().to_string());
        if self.rating.is_some() {
            row.push(self.level_scale_name().into());
        }
        vec![row]
    }

    fn write_text(&self, subject: Subject<'_>, out: &mut Vec<u8>) -> io::Result<()> {
        let grade = &self.grade;
        writeln!(out, "{}", subject.puzzle.in_alphabet(subject.alphabet))?;

        write!(out, "{} ", subject.describe_level(grade.level().name()))?;
        if let Some(rating) = self.rating {
            write!(
                out,
                "The level and the steps are those of the standard scale. "
            )?;
            write!(out, "Explainer rating, pearl and diamond: {rating}. ")?;
        }
        if let Some(effort) = self.effort {
            write!(out, "Effort: {effort:.2}. ")?;
        }
        write!(out, "Givens: {}.", grade.givens())?;
        if subject.puzzle.kind() == Kind::Futoshiki {
            write!(out, " Signs: {}.", grade.relations())?;
        }
        if let Some(rounds) = grade.rounds() {
            write!(out, " Rounds: {rounds}.")?;
        }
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

    fn write_grid(&self, subject: Subject<'_>, out: &mut Vec<u8>) -> io::Result<()> {
        Summary::of(self).write_grid(subject, out)
    }

    fn error(&self) -> Option<String> {
        if self.grade.is_complete() {
            return None;
        }
        let cause = "out of budget: the level is right, but the counts and the score are not whole; raise --budget";
        Some(cause.into())
    }
}
