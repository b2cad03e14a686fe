//! Children's grids as one of the kinds.

use latin_core::{Alphabet, Cell, Grid, GridError, Printable, Scale, Value};
use latin_kids_grid::{Generator, KidsGrid, KidsLevel};

use super::{AnyPuzzle, Attempt, Descriptor, PackDefaults, Variety};
use crate::request::{Request, RequestError, Setting};

pub(super) const DESCRIPTOR: Descriptor = Descriptor {
    name: "kids",
    sizes,
    levels: || KidsLevel::all().map(|level| level.to_string()).collect(),
    scale,
    blank: |size| Ok(blank(size)?.into()),
    read_all: super::read_all::<KidsGrid>,
    recognise: super::recognise::<KidsGrid>,
    settings: &[Setting::Theme],
    generator,
    pack: PackDefaults {
        count_a_level: 6,
        is_worksheet: true,
        for_paper: |_| {},
    },
};

fn sizes() -> Vec<usize> {
    let mut sizes: Vec<usize> = KidsLevel::all().map(KidsLevel::size).collect();
    sizes.dedup();
    sizes
}

/// A blank grid fits no level, so its scale has the moves alone.
fn scale() -> &'static Scale {
    let blank = blank(KidsLevel::OneToFind.size());
    blank.expect("each level's size has a blank grid").scale()
}

fn first_level_of(size: usize) -> Option<KidsLevel> {
    KidsLevel::all().find(|level| level.size() == size)
}

fn blank(size: usize) -> Result<KidsGrid, GridError> {
    let level = first_level_of(size).ok_or(GridError::size(size, "4, 5 and 6"))?;
    KidsGrid::new(level, Grid::new(size)?)
}

fn generator(request: &Request) -> Result<Box<dyn Attempt>, RequestError> {
    let mut builder = Generator::builder(level(request)?).symmetry(request.symmetry);
    if let Some(theme) = &request.theme {
        builder = builder.theme(theme.parse()?);
    }
    Ok(Box::new(builder.build()?))
}

/// A level sets the size, so a size alone means the first level that has it.
fn level(request: &Request) -> Result<KidsLevel, RequestError> {
    let named = match &request.level {
        Some(name) => Some(name.parse::<KidsLevel>()?),
        None => None,
    };
    match (named, request.size) {
        (None, None) => Ok(KidsLevel::OneToFind),
        (None, Some(size)) => first_level_of(size).ok_or_else(|| {
            RequestError::Size(format!(
                "children's grids are 4x4, 5x5 or 6x6, not {size}x{size}"
            ))
        }),
        (Some(level), Some(size)) if size != level.size() => {
            let size = level.size();
            Err(RequestError::Size(format!(
                "level {level} is {size}x{size}; leave out the size"
            )))
        }
        (Some(level), _) => Ok(level),
    }
}

impl Variety for KidsGrid {
    fn scale(&self) -> &'static Scale {
        self.scale()
    }

    fn set(&mut self, cell: Cell, value: Option<Value>) -> Result<(), GridError> {
        self.set(cell, value)
    }

    fn with_entries(&self, entries: &Grid) -> AnyPuzzle {
        self.with_entries(entries).into()
    }

    fn symbol(&self, value: Value, _: Alphabet) -> &'static str {
        self.theme().word(value)
    }

    fn printable_in(&self, _: Alphabet) -> Box<dyn Printable + '_> {
        Box::new(self.clone())
    }
}
