//! One task for many puzzles, on all cores.

use std::borrow::Cow;

use latin_puzzles::latin_core::Features;
use latin_puzzles::report::{Graded, Verified};
use latin_puzzles::sudoku::ExplainerRating;
use latin_puzzles::{AnyPuzzle, Level, Proposal, Scale};
use pyo3::exceptions::PyException;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyString};

use crate::failure::Failure;
use crate::json;
use crate::parallel::{OnFailure, Workers};
use crate::record::Record;
use crate::settings::{Call, Settings};
use crate::table::{Row, Table};
use crate::task::{self, Task};
use crate::watch::Watch;

type Columns<'py> = PyResult<Bound<'py, PyDict>>;

/// An item of a batch. Text is read by the workers, so that reading runs on all cores too.
enum Input {
    Record(Py<Record>),
    Text(String),
    Faulty(Failure),
}

impl Input {
    fn of(item: &Bound<'_, PyAny>) -> PyResult<Self> {
        if let Ok(text) = item.cast::<PyString>() {
            return Ok(Self::Text(text.to_string_lossy().into()));
        }
        if let Ok(record) = item.cast::<Record>() {
            return Ok(Self::Record(record.clone().unbind()));
        }
        // The Python half puts an exception in the place of an item that it could not prepare.
        if item.is_instance_of::<PyException>() {
            return Ok(Self::Faulty(Failure::refused(item)));
        }
        let name = item.get_type().name()?.to_string();
        Ok(Self::Faulty(Failure::WrongType(name)))
    }

    fn proposal(&self) -> Result<Proposal, Failure> {
        match self {
            Self::Record(_) => Err(Failure::refused("a proposal must be a dict")),
            Self::Text(text) => json::read(text),
            Self::Faulty(failure) => Err(failure.clone()),
        }
    }

    fn record(&self) -> Result<Cow<'_, latin_puzzles::Record<AnyPuzzle>>, Failure> {
        match self {
            Self::Record(record) => Ok(Cow::Borrowed(&record.get().0)),
            Self::Text(text) => Ok(Cow::Owned(AnyPuzzle::read_one(text, None)?)),
            Self::Faulty(failure) => Err(failure.clone()),
        }
    }
}

/// The items and the settings of a call in `latin_puzzles.batch`.
#[pyclass(frozen, module = "latin_puzzles._native")]
pub(crate) struct Batch {
    inputs: Vec<Input>,
    settings: Settings,
    on_failure: OnFailure,
}

#[pymethods]
impl Batch {
    #[new]
    fn new(items: Vec<Bound<'_, PyAny>>, settings: &str, keeps_going: bool) -> PyResult<Self> {
        Ok(Self {
            inputs: items.iter().map(Input::of).collect::<PyResult<_>>()?,
            settings: json::read(settings)?,
            on_failure: if keeps_going {
                OnFailure::GoOn
            } else {
                OnFailure::Stop
            },
        })
    }

    fn solve<'py>(&self, py: Python<'py>) -> Columns<'py> {
        let table = self.run(py, task::solve)?;
        table.add("solution", |solved| solved.solution.to_string())?;
        table.finish()
    }

    fn check<'py>(&self, py: Python<'py>) -> Columns<'py> {
        let table = self.run(py, task::check)?;
        table.add("status", |checked| checked.status)?;
        table.finish()
    }

    fn canonical<'py>(&self, py: Python<'py>) -> Columns<'py> {
        let table = self.run(py, task::canonical)?;
        table.add("canonical", AnyPuzzle::to_string)?;
        table.finish()
    }

    fn grade<'py>(&self, py: Python<'py>) -> Columns<'py> {
        let table = self.map(py, |input, call| {
            let record = input.record()?;
            let scale = self.settings.scale_for(record.puzzle());
            let graded = task::grade(&record, call)?;
            Ok(row_of(
                record.puzzle(),
                GradeWithScale {
                    level: graded.grade.level(),
                    graded,
                    scale,
                },
            ))
        })?;
        add_grades(&table, &self.settings)?;
        table.add_counts(&techniques_of(&table), |it| it.graded.grade.counts())?;
        table.finish()
    }

    fn features<'py>(&self, py: Python<'py>) -> Columns<'py> {
        let table = self.run(py, task::features)?;
        for (place, name) in Features::METRICS.into_iter().enumerate() {
            table.add(name, |it| it.metrics().nth(place).map(|(_, value)| value))?;
        }
        table.add("scale", Features::scale)?;
        table.add("version", Features::version)?;
        table.finish()
    }

    /// Each puzzle's steps stay JSON, since they hold lists and maps.
    fn steps<'py>(&self, py: Python<'py>) -> Columns<'py> {
        let table = self.run(py, |record, call| json::write(&task::steps(record, call)?))?;
        table.add("steps", String::as_str)?;
        table.finish()
    }

    /// Here each item is a record in JSON.
    fn verify<'py>(&self, py: Python<'py>) -> Columns<'py> {
        let table = self.map(py, |input, call| {
            let proposal = input.proposal()?;
            Ok(row_of(proposal.puzzle(), task::judge(&proposal, call)?))
        })?;
        table.add("verdict", |verified| verified.verdict.name())?;
        table.add("level", Verified::level_name)?;
        table.add("new", |verified| verified.new)?;
        table.add("proof", Verified::proof_name)?;
        table.finish()
    }
}

impl Batch {
    fn run<'py, R: Send>(&self, py: Python<'py>, task: Task<R>) -> PyResult<Table<'py, R>> {
        self.map(py, |input, call| {
            let record = input.record()?;
            Ok(row_of(record.puzzle(), task(&record, call)?))
        })
    }

    fn map<'py, R: Send>(
        &self,
        py: Python<'py>,
        work: impl Fn(&Input, &Call<'_>) -> Result<Row<R>, Failure> + Sync,
    ) -> PyResult<Table<'py, R>> {
        let rows = Watch::over(py, |watch| {
            let workers = Workers::new(self.settings.threads, watch)?;
            let call = self.settings.start(watch);
            let rows = workers.map(&self.inputs, self.on_failure, |input| work(input, &call));
            Ok::<_, Failure>(rows)
        })?;
        Table::new(py, rows, self.on_failure)
    }
}

fn row_of<R>(puzzle: &AnyPuzzle, result: R) -> Row<R> {
    Row {
        kind: puzzle.kind(),
        size: puzzle.size(),
        one_line: puzzle.to_string(),
        result,
    }
}

struct GradeWithScale<'a> {
    level: Level,
    graded: Graded,
    scale: &'a Scale,
}

fn add_grades(table: &Table<'_, GradeWithScale<'_>>, settings: &Settings) -> PyResult<()> {
    table.add_names("level", |it| Some(it.level.name()))?;
    table.add("complete", |it| it.graded.grade.is_complete())?;
    table.add_names("hardest", |it| it.graded.grade.hardest())?;
    table.add("score", |it| it.graded.grade.score())?;
    table.add("givens", |it| it.graded.grade.givens())?;
    table.add("opening_moves", |it| it.graded.grade.opening_moves())?;
    if table.results().any(|it| it.graded.grade.rounds().is_some()) {
        table.add("signs", |it| it.graded.grade.relations())?;
        table.add("rounds", |it| it.graded.grade.rounds())?;
        table.add("longest_trial", |it| it.graded.grade.longest_trial())?;
    }
    if settings.uses_explainer() {
        table.add("rating", |it| it.graded.rating.map(ExplainerRating::rating))?;
        table.add("pearl", |it| it.graded.rating.map(ExplainerRating::pearl))?;
        table.add("diamond", |it| {
            it.graded.rating.map(ExplainerRating::diamond)
        })?;
        table.add("level_scale", |it| it.graded.level_scale_name())?;
    }
    if settings.effort {
        table.add("effort", |it| it.graded.effort)?;
    }
    table.add_names("scale", |it| Some(it.graded.scale_name()))?;
    table.add_names("version", |_| Some(env!("CARGO_PKG_VERSION")))
}

/// The ids of all the techniques of the puzzles' scales, used or not, in the order in which they are tried.
fn techniques_of(table: &Table<'_, GradeWithScale<'_>>) -> Vec<&'static str> {
    let mut scales: Vec<&Scale> = Vec::new();
    for result in table.results() {
        if !scales.iter().any(|&it| std::ptr::eq(it, result.scale)) {
            scales.push(result.scale);
        }
    }
    let mut ids = Vec::new();
    for (technique, _) in scales.into_iter().flat_map(Scale::techniques) {
        if !ids.contains(&technique.id()) {
            ids.push(technique.id());
        }
    }
    ids
}
