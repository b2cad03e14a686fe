//! `latin grade`.

use std::io::{self, Write};

use clap::Args;
use latin_puzzles::report::{Graded, explainer_rating};
use latin_puzzles::{AnyPuzzle, Kind, Record, ScaleChoice};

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

    fn run(&self, record: &Record<AnyPuzzle>, format: Format) -> Result<Graded, TaskError> {
        let scale = self.scale.scale_for(record.puzzle());
        let mut solver = self.solver.for_record(record).scale(scale);
        // These formats show no counts, so a puzzle beyond the levels need not be solved to the end.
        if matches!(format, Format::Line | Format::Grid) {
            solver = solver.levels_only();
        }

        let rating = if self.uses_explainer() {
            let budget = self.solver.budget.for_solving();
            Some(explainer_rating(record.puzzle(), &budget)?)
        } else {
            None
        };
        let mut graded = Graded::new(solver.grade()?, scale);
        graded.rating = rating;
        if self.effort {
            graded.effort = Some(solver.effort()?);
        }
        Ok(graded)
    }
}

/// The rating or else the level, and then any effort.
fn write_result(graded: &Graded, out: &mut Vec<u8>) -> io::Result<()> {
    match graded.rating {
        Some(rating) => write!(out, "{:.1}", rating.rating())?,
        None => out.extend_from_slice(graded.grade.level().name().as_bytes()),
    }
    if let Some(effort) = graded.effort {
        write!(out, " {effort:.2}")?;
    }
    writeln!(out)
}

impl Report for Graded {
    fn write_line(&self, subject: Subject<'_>, out: &mut Vec<u8>) -> io::Result<()> {
        write!(out, "{} ", subject.puzzle)?;
        write_result(self, out)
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
        subject.draw(out)?;
        write_result(self, out)
    }

    fn error(&self) -> Option<String> {
        if self.grade.is_complete() {
            return None;
        }
        let cause = "out of budget: the level is right, but the counts and the score are not whole; raise --budget";
        Some(cause.into())
    }
}
