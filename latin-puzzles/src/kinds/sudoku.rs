//! Sudoku as one of the kinds.

use std::fmt::{self, Display, Formatter};

use latin_core::{Alphabet, Cell, Grid, GridError, Printable, Scale, Value};
use latin_sudoku::{Generator, Sudoku};

use super::{AnyPuzzle, Attempt, Descriptor, PackDefaults, Variety};
use crate::request::{Request, RequestError, Setting};

const USUAL_SIZE: usize = 9;

pub(super) const DESCRIPTOR: Descriptor = Descriptor {
    name: "sudoku",
    sizes: || Sudoku::sizes().collect(),
    levels: || super::level_names(Sudoku::scale()),
    scale: Sudoku::scale,
    blank: |size| Ok(Sudoku::new(size)?.into()),
    read_all: super::read_all::<Sudoku>,
    recognise: super::recognise::<Sudoku>,
    settings: &[Setting::Technique, Setting::Scale],
    generator,
    pack: PackDefaults {
        count_a_level: 4,
        is_worksheet: false,
        for_paper: |_| {},
    },
};

fn generator(request: &Request) -> Result<Box<dyn Attempt>, RequestError> {
    let size = request.size.unwrap_or(USUAL_SIZE);
    let mut builder =
        Generator::builder(size, request.level_on_scale()?).symmetry(request.symmetry);
    if let Some(id) = &request.technique {
        builder = builder.technique(id);
    }
    if let Some(scale) = request.own_scale() {
        builder = builder.scale(scale);
    }
    Ok(Box::new(builder.build()?))
}

impl Variety for Sudoku {
    fn scale(&self) -> &'static Scale {
        Self::scale()
    }

    fn set(&mut self, cell: Cell, value: Option<Value>) -> Result<(), GridError> {
        self.set(cell, value)
    }

    fn with_entries(&self, entries: &Grid) -> AnyPuzzle {
        self.with_entries(entries).into()
    }

    fn takes_alphabet(&self) -> bool {
        true
    }

    fn symbol(&self, value: Value, alphabet: Alphabet) -> &'static str {
        alphabet.symbol(value)
    }

    fn write_in(&self, alphabet: Alphabet, f: &mut Formatter<'_>) -> fmt::Result {
        self.in_alphabet(alphabet).fmt(f)
    }

    fn printable_in(&self, alphabet: Alphabet) -> Box<dyn Printable + '_> {
        Box::new(self.in_alphabet(alphabet))
    }
}
