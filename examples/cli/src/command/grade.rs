//! `latin grade`.

use std::io::{self, Write};

use clap::Args;
use latin_puzzles::report::{Graded, explainer_rating};
use latin_puzzles::study::Ranking;
use latin_puzzles::{AnyPuzzle, Kind, Record};

use super::solving::Reasoning;
use crate::batch::{Fault, Task};
use crate::flags::read_ranking;
use crate::report::{Format, Report, Subject, spaced};

#[derive(Args, Debug)]
pub(crate) struct Grade {
    /// standard, explainer for the rating of Sudoku Explainer 1.2.1, or a TOML file
    #[arg(long, value_name = "SCALE", default_value = "standard", value_parser = read_ranking)]
    scale: Ranking,

    /// Also give a score for how long a person takes
    #[arg(long)]
    effort: bool,

    #[command(flatten)]
    reasoning: Reasoning,

    #[arg(skip)]
    shows_level_alone: bool,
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
        if self.rates() {
            columns.extend(["rating", "pearl", "diamond"]);
        }
        if self.effort {
            columns.push("effort");
        }
        columns.push("complete");
        columns
    }

    fn run(&self, record: &Record<AnyPuzzle>) -> Result<Graded, Fault> {
        let scale = self.scale.scale_for(record.puzzle());
        let mut solver = self.reasoning.solver(record).scale(scale);
        if self.shows_level_alone {
            solver = solver.levels_only();
        }
        let mut rating = None;
        if self.rates() {
            rating = Some(explainer_rating(
                record.puzzle(),
                &self.reasoning.limit.for_solving(),
            )?);
        }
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
    fn line(&self, subject: Subject<'_>, out: &mut Vec<u8>) -> io::Result<()> {
        write!(out, "{} ", subject.puzzle)?;
        write_result(self, out)
    }

    fn rows(&self) -> Vec<Vec<String>> {
        let grade = &self.grade;
        let mut row = vec![
            grade.level().to_string(),
            grade.hardest().unwrap_or_default().into(),
            grade.score().to_string(),
            spaced(grade.counts().map(|(id, count)| format!("{id}:{count}"))),
            self.scale().into(),
            env!("CARGO_PKG_VERSION").into(),
        ];
        for (_, number) in self.measures() {
            row.push(number.to_string());
        }
        row.push(grade.is_complete().to_string());
        vec![row]
    }

    fn text(&self, subject: Subject<'_>, out: &mut Vec<u8>) -> io::Result<()> {
        let grade = &self.grade;
        writeln!(out, "{}", subject.puzzle.in_alphabet(subject.alphabet))?;
        write!(out, "{} ", subject.level(grade.level().name()))?;
        if let Some(rating) = self.rating {
            write!(out, "Explainer rating, pearl and diamond: {rating}. ")?;
        }
        if let Some(effort) = self.effort {
            write!(out, "Effort: {effort:.1}. ")?;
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

    fn grid(&self, subject: Subject<'_>, out: &mut Vec<u8>) -> io::Result<()> {
        subject.draw(out)?;
        write_result(self, out)
    }

    fn fault(&self) -> Option<String> {
        let cause = "out of budget: the level is right, but the counts and the score are not whole; raise --budget";
        (!self.grade.is_complete()).then(|| cause.into())
    }
}
