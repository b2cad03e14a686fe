//! The puzzle inside a Python `Puzzle`.

use latin_puzzles::{Alphabet, AnyPuzzle, Grid, Kind, Position, Variant};
use pyo3::prelude::*;
use serde::{Deserialize, Serialize};

use crate::failure::Failure;
use crate::settings::Settings;
use crate::watch::Watch;
use crate::{json, print, task};

/// A puzzle, the symbols that it was written in, and any entries and marks that came with it.
#[pyclass(frozen, module = "latin_puzzles._native")]
pub(crate) struct Record(pub(crate) latin_puzzles::Record<AnyPuzzle>);

/// A record as it is pickled.
#[derive(Serialize, Deserialize)]
struct Stored {
    puzzle: AnyPuzzle,
    alphabet: Alphabet,
    position: Option<Position>,
}

#[pymethods]
impl Record {
    #[new]
    fn restore(stored: &str) -> Result<Self, Failure> {
        let stored: Stored = json::read(stored)?;
        let mut record = latin_puzzles::Record::new(stored.puzzle).with_alphabet(stored.alphabet);
        if let Some(position) = stored.position {
            record = record.with_position(position);
        }
        Ok(Self(record))
    }

    #[staticmethod]
    fn of_givens(cells: &str, kind: &str) -> Result<Self, Failure> {
        let kind: Kind = kind.parse().map_err(Failure::refused)?;
        let givens: Grid = cells.parse().map_err(Failure::refused)?;
        let blank = kind.blank(givens.size()).map_err(Failure::refused)?;
        Ok(Self(latin_puzzles::Record::new(
            blank.with_entries(&givens),
        )))
    }

    fn __getnewargs__(&self) -> Result<(String,), Failure> {
        let stored = Stored {
            puzzle: self.0.puzzle().clone(),
            alphabet: self.0.alphabet(),
            position: self.0.position().cloned(),
        };
        Ok((json::write(&stored)?,))
    }

    fn kind(&self) -> &'static str {
        self.0.puzzle().kind().name()
    }

    fn variants(&self) -> Vec<&'static str> {
        match self.0.puzzle() {
            AnyPuzzle::Variant(sudoku) => sudoku.variants().map(Variant::name).collect(),
            _ => Vec::new(),
        }
    }

    fn size(&self) -> usize {
        self.0.puzzle().size()
    }

    fn one_line(&self) -> String {
        self.0.puzzle().to_string()
    }

    fn drawn(&self) -> String {
        format!("{:#}", self.0.puzzle().in_alphabet(self.0.alphabet()))
    }

    fn givens(&self) -> String {
        self.0.puzzle().givens().to_string()
    }

    fn symbols(&self) -> Vec<&'static str> {
        let puzzle = self.0.puzzle().in_alphabet(self.0.alphabet());
        puzzle.symbols().collect()
    }

    fn position(&self) -> Result<String, Failure> {
        json::write(&self.0.position())
    }

    fn solve(&self, py: Python<'_>, settings: &str) -> PyResult<String> {
        self.report(py, settings, task::solve)
    }

    fn solutions(&self, py: Python<'_>, settings: &str) -> PyResult<String> {
        self.report(py, settings, task::solutions)
    }

    fn check(&self, py: Python<'_>, settings: &str) -> PyResult<String> {
        self.report(py, settings, task::check)
    }

    fn grade(&self, py: Python<'_>, settings: &str) -> PyResult<String> {
        self.report(py, settings, task::grade)
    }

    fn effort(&self, py: Python<'_>, settings: &str) -> PyResult<f64> {
        self.run(py, settings, task::effort)
    }

    fn steps(&self, py: Python<'_>, settings: &str) -> PyResult<String> {
        self.report(py, settings, task::steps)
    }

    fn hint(&self, py: Python<'_>, settings: &str) -> PyResult<String> {
        self.report(py, settings, task::hint)
    }

    fn canonical(&self, py: Python<'_>, settings: &str) -> PyResult<Self> {
        Ok(self.changed_to(self.run(py, settings, task::canonical)?))
    }

    fn minimised(&self, py: Python<'_>, settings: &str) -> PyResult<Self> {
        Ok(self.changed_to(self.run(py, settings, task::minimised)?))
    }

    fn shuffled(&self, settings: &str) -> Result<Self, Failure> {
        let settings: Settings = json::read(settings)?;
        Ok(self.changed_to(self.0.puzzle().shuffled(settings.seed)))
    }

    fn picture(&self, py: Python<'_>, settings: &str) -> Result<Vec<u8>, Failure> {
        py.detach(|| print::picture(&self.0, &json::read(settings)?))
    }
}

impl Record {
    fn run<R: Send>(&self, py: Python<'_>, settings: &str, task: task::Task<R>) -> PyResult<R> {
        let settings: Settings = json::read(settings)?;
        Watch::over(py, |watch| task(&self.0, &settings.start(watch)))
    }

    fn report<R: Send + Serialize>(
        &self,
        py: Python<'_>,
        settings: &str,
        task: task::Task<R>,
    ) -> PyResult<String> {
        Ok(json::write(&self.run(py, settings, task)?)?)
    }

    /// Another puzzle in the same symbols, with no entries or marks.
    fn changed_to(&self, puzzle: AnyPuzzle) -> Self {
        Self(latin_puzzles::Record::new(puzzle).with_alphabet(self.0.alphabet()))
    }
}
