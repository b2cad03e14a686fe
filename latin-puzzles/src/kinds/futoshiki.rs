//! Futoshiki as one of the kinds.

use latin_core::{Alphabet, Cell, Grid, GridError, Level, Printable, Scale, Technique, Value};
use latin_futoshiki::{Futoshiki, Generator};

use super::{AnyPuzzle, Attempt, Descriptor, PackDefaults, Variety};
use crate::request::{Request, RequestError, Setting};

const USUAL_SIZE: usize = 5;

pub(super) const DESCRIPTOR: Descriptor = Descriptor {
    name: "futoshiki",
    sizes: || Futoshiki::sizes().collect(),
    levels: || super::level_names(Futoshiki::scale()),
    scale: Futoshiki::scale,
    blank: |size| Ok(Futoshiki::new(size)?.into()),
    read_all: super::read_all::<Futoshiki>,
    recognise: super::recognise::<Futoshiki>,
    settings: &[
        Setting::Technique,
        Setting::Scale,
        Setting::MaxTrial,
        Setting::Pen,
    ],
    generator,
    pack: PackDefaults {
        count_a_level: 4,
        is_worksheet: false,
        for_paper,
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
    if let Some(cells) = request.max_trial {
        builder = builder.max_trial(cells);
    }
    if request.pen == Some(true) {
        builder = builder.for_pen();
    }
    Ok(Box::new(builder.build()?))
}

/// Only Expert puzzles of the standard scale can be made for a pen.
fn for_paper(request: &mut Request) {
    let is_expert = match (&request.technique, &request.level) {
        (Some(id), _) => id == Technique::TRIAL.id(),
        (None, Some(level)) => level.parse() == Ok(Level::Expert),
        (None, None) => false,
    };
    if is_expert && request.scale.is_none() {
        request.pen.get_or_insert(true);
    }
}

impl Variety for Futoshiki {
    fn scale(&self) -> &'static Scale {
        Self::scale()
    }

    fn set(&mut self, cell: Cell, value: Option<Value>) -> Result<(), GridError> {
        self.set(cell, value)
    }

    fn with_entries(&self, entries: &Grid) -> AnyPuzzle {
        self.with_entries(entries).into()
    }

    fn printable_in(&self, _: Alphabet) -> Box<dyn Printable + '_> {
        Box::new(self.clone())
    }
}
