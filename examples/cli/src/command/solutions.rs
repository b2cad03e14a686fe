//! `latin solve --all`.

use std::io::{self, Write};

use latin_puzzles::report::Listed;
use latin_puzzles::{AnyPuzzle, Figure, Record};

use crate::flags::BudgetFlag;
use crate::output::{Format, Report, Subject};
use crate::task::{Task, TaskError};

pub(super) struct ListSolutions {
    pub(super) limit: usize,
    pub(super) budget: BudgetFlag,
}

impl Task for ListSolutions {
    type Report = Listed;

    fn csv_columns(&self) -> Vec<&'static str> {
        vec!["solution", "complete"]
    }

    fn run(&self, record: &Record<AnyPuzzle>, _: Format) -> Result<Listed, TaskError> {
        Ok(Listed::of(&self.budget.solver_for(record), self.limit)?)
    }
}

impl Report for Listed {
    fn write_line(&self, subject: Subject<'_>, out: &mut Vec<u8>) -> io::Result<()> {
        for solution in &self.solutions {
            subject.write_solution(solution, out)?;
        }
        Ok(())
    }

    fn csv_rows(&self) -> Vec<Vec<String>> {
        let solutions = self.solutions.iter();
        solutions
            .map(|it| vec![it.to_string(), self.complete.to_string()])
            .collect()
    }

    fn write_text(&self, subject: Subject<'_>, out: &mut Vec<u8>) -> io::Result<()> {
        self.write_grid(subject, out)?;
        match (self.solutions.len(), self.complete) {
            (1, true) => writeln!(out, "This is the only solution."),
            (count, true) => writeln!(out, "These are all {count} solutions."),
            (_, false) => Ok(()),
        }
    }

    fn write_grid(&self, subject: Subject<'_>, out: &mut Vec<u8>) -> io::Result<()> {
        for (at, solution) in self.solutions.iter().enumerate() {
            if at > 0 {
                writeln!(out)?;
            }
            subject.draw_with(solution, out)?;
        }
        Ok(())
    }

    fn figures(&self, subject: Subject<'_>) -> Vec<Figure> {
        let solutions = self.solutions.iter();
        solutions.map(|it| subject.figure(Some(it))).collect()
    }

    fn error(&self) -> Option<String> {
        let (halt, found) = (self.halt?, how_many(self));
        Some(format!("{halt} after {found}; raise --budget"))
    }

    fn note(&self) -> Option<String> {
        let is_cut_at_limit = !self.complete && self.halt.is_none();
        let found = how_many(self);
        is_cut_at_limit.then(|| format!("the list stops at {found}; raise --limit for more"))
    }
}

fn how_many(listed: &Listed) -> String {
    match listed.solutions.len() {
        1 => "1 solution".to_owned(),
        count => format!("{count} solutions"),
    }
}
