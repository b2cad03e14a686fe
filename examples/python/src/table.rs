//! A batch's results, turned into columns.

use latin_puzzles::Kind;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyList, PyString};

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
        let mut kinds = Names::new(py);
        table.add_of_rows("kind", |row| kinds.get(row.kind.name()))?;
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

    /// A column of the few names that its rows share, such as levels. Each is made into a `str` only once.
    pub(crate) fn add_names<'a>(
        &'a self,
        name: &str,
        field: impl Fn(&'a R) -> Option<&'a str>,
    ) -> PyResult<()> {
        let mut names = Names::new(self.columns.py());
        self.add_of_rows(name, |row| Some(names.get(field(&row.result)?)))
    }

    /// A column for each of `ids`, which holds 0 wherever `counts` leaves the id out.
    ///
    /// Most counts are 0, so the columns start as copies of one that has nothing else.
    pub(crate) fn add_counts<'a, I: Iterator<Item = (&'a str, usize)>>(
        &'a self,
        ids: &[&str],
        counts: impl Fn(&'a R) -> I,
    ) -> PyResult<()> {
        let zeros = self.column(|_| 0)?;
        let mut columns = Vec::new();
        for &id in ids {
            let column = zeros.get_slice(0, zeros.len());
            self.columns.set_item(id, &column)?;
            columns.push((id, column));
        }
        for (index, row) in self.rows.iter().enumerate() {
            let Ok(row) = row else { continue };
            for (used, count) in counts(&row.result) {
                if let Some((_, column)) = columns.iter().find(|(id, _)| *id == used) {
                    column.set_item(index, count)?;
                }
            }
        }
        Ok(())
    }

    fn add_of_rows<'a, T: IntoPyObject<'py>>(
        &'a self,
        name: &str,
        field: impl FnMut(&'a Row<R>) -> T,
    ) -> PyResult<()> {
        self.columns.set_item(name, self.column(field)?)
    }

    fn column<'a, T: IntoPyObject<'py>>(
        &'a self,
        mut field: impl FnMut(&'a Row<R>) -> T,
    ) -> PyResult<Bound<'py, PyList>> {
        let fields = self
            .rows
            .iter()
            .map(|row| row.as_ref().ok().map(&mut field));
        PyList::new(self.columns.py(), fields)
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

/// The `str` of each name that has been met.
struct Names<'a, 'py> {
    py: Python<'py>,
    met: Vec<(&'a str, Bound<'py, PyString>)>,
}

impl<'a, 'py> Names<'a, 'py> {
    const fn new(py: Python<'py>) -> Self {
        Self {
            py,
            met: Vec::new(),
        }
    }

    fn get(&mut self, name: &'a str) -> Bound<'py, PyString> {
        if let Some((_, text)) = self.met.iter().find(|(met, _)| *met == name) {
            return text.clone();
        }
        let text = PyString::new(self.py, name);
        self.met.push((name, text.clone()));
        text
    }
}
