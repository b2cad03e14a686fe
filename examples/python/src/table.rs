//! A batch's results, turned into columns.

use latin_puzzles::Kind;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyList};

use crate::failure::Failure;
use crate::parallel::OnFailure;

/// One puzzle of a batch, and its result.
pub(crate) struct Row<R> {
    pub(crate) kind: Kind,
    pub(crate) size: usize,
    pub(crate) one_line: String,
    pub(crate) result: R,
}

/// A dict of equally long lists. A row that failed has `None` in each, and its message under `error`.
pub(crate) struct Table<'py, R> {
    rows: Vec<Result<Row<R>, Failure>>,
    on_failure: OnFailure,
    columns: Bound<'py, PyDict>,
}

impl<'py, R> Table<'py, R> {
    /// A table with the columns that say which puzzle each row is about.
    pub(crate) fn new(
        py: Python<'py>,
        rows: Vec<Result<Row<R>, Failure>>,
        on_failure: OnFailure,
    ) -> PyResult<Self> {
        if on_failure == OnFailure::Stop {
            for (index, row) in rows.iter().enumerate() {
                if let Err(failure) = row {
                    return Err(failure.at_index(index));
                }
            }
        }
        let table = Self {
            rows,
            on_failure,
            columns: PyDict::new(py),
        };
        table.add_of_rows("kind", |row| row.kind.name())?;
        table.add_of_rows("size", |row| row.size)?;
        table.add_of_rows("puzzle", |row| row.one_line.as_str())?;
        Ok(table)
    }

    /// The results of the rows that have one.
    pub(crate) fn results(&self) -> impl Iterator<Item = &R> {
        self.rows.iter().flatten().map(|row| &row.result)
    }

    pub(crate) fn add<'a, T: IntoPyObject<'py>>(
        &'a self,
        name: &str,
        field: impl Fn(&'a R) -> T,
    ) -> PyResult<()> {
        self.add_of_rows(name, |row| field(&row.result))
    }

    fn add_of_rows<'a, T: IntoPyObject<'py>>(
        &'a self,
        name: &str,
        field: impl Fn(&'a Row<R>) -> T,
    ) -> PyResult<()> {
        let fields = self.rows.iter().map(|row| row.as_ref().ok().map(&field));
        let column = PyList::new(self.columns.py(), fields)?;
        self.columns.set_item(name, column)
    }

    pub(crate) fn finish(self) -> PyResult<Bound<'py, PyDict>> {
        if self.on_failure == OnFailure::GoOn {
            let failures = self.rows.iter().map(|row| row.as_ref().err());
            let messages: Vec<_> = failures.map(|it| it.map(Failure::to_string)).collect();
            self.columns.set_item("error", messages)?;
        }
        Ok(self.columns)
    }
}
