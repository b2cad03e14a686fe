//! Packs and pictures.

use latin_puzzles::AnyPuzzle;
use latin_puzzles::pack::{Pages, PrintError, Selection, SelectionError};
use pyo3::prelude::*;
use serde::Deserialize;

use crate::failure::Failure;
use crate::json;
use crate::record::Record;

/// The arguments of `to_svg` and `to_png`.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct PictureSettings {
    answer: bool,
    width: Option<String>,
    /// An SVG has none.
    dpi: Option<u32>,
}

pub(crate) fn picture(
    record: &latin_puzzles::Record<AnyPuzzle>,
    settings: &PictureSettings,
) -> Result<Vec<u8>, Failure> {
    let width = match &settings.width {
        Some(text) => Some(text.parse().map_err(Failure::refused)?),
        None => None,
    };
    let puzzle = record.puzzle().in_alphabet(record.alphabet());
    let picture = if settings.answer {
        Pages::default().answer_picture(&puzzle, width, None)?
    } else {
        Pages::default().picture(&puzzle, width, None)?
    };
    let bytes = match settings.dpi {
        Some(dpi) => picture.to_png(dpi),
        None => picture.to_svg().map(String::into_bytes),
    };
    Ok(bytes.map_err(PrintError::from)?)
}

/// The PDF, how many of the puzzles were left out as repeats, and the words to replace that it never prints.
#[pyfunction]
pub(crate) fn to_pdf(
    py: Python<'_>,
    records: Vec<Py<Record>>,
    pages: &str,
) -> PyResult<(Vec<u8>, usize, Vec<String>)> {
    let pages: Pages = json::read(pages)?;
    py.detach(|| {
        let mut selection = Selection::new();
        let mut repeats = 0;
        for (index, record) in records.iter().enumerate() {
            match selection.add_record(&record.get().0) {
                Ok(true) => {}
                Ok(false) => repeats += 1,
                Err(SelectionError::Improper(cause)) => {
                    return Err(Failure::from(cause).at_index(index));
                }
                Err(other) => return Err(Failure::refused(other).into()),
            }
        }
        let pdf = pages.to_pdf(&selection, None).map_err(Failure::from)?;
        let unused_words = pages
            .unused_words(&selection, None)
            .map_err(Failure::from)?;
        Ok((pdf, repeats, unused_words))
    })
}
