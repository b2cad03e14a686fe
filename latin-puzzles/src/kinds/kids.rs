//! Children's grids as one of the kinds.

use std::sync::Arc;

use latin_core::{Grid, GridError, Scale, Value};
use latin_kids_grid::{Generator, KidsGrid, KidsLevel};

use super::DynGenerator;
use super::descriptor::{Descriptor, PackDefaults};
use super::settings::{Refusal, Setting, Settings};
use super::variety::Variety;

pub(super) const DESCRIPTOR: Descriptor = Descriptor {
    name: "kids",
    sizes,
    levels: || KidsLevel::all().map(|level| level.to_string()).collect(),
    scales: || vec![scale_without_levels()],
    blank: |size| Ok(blank(size)?.into()),
    settings: &[Setting::Theme],
    pack: PackDefaults {
        puzzles_per_level: 6,
        puzzles_per_sheet: 6,
        is_worksheet: true,
    },
};

pub(super) fn generator(settings: &Settings<'_>) -> Result<Arc<dyn DynGenerator>, Refusal> {
    let mut builder = Generator::builder(level(settings)?).symmetry(settings.symmetry);
    if let Some(count) = settings.clues {
        builder = builder.clues(count);
    }
    if let Some(cells) = settings.pattern()? {
        builder = builder.pattern(cells);
    }
    if let Some(theme) = settings.theme {
        builder = builder.theme(theme.parse()?);
    }
    Ok(Arc::new(builder.build()?))
}

fn blank(size: usize) -> Result<KidsGrid, GridError> {
    let level = first_level_of(size).ok_or(GridError::size(size, "4, 5 and 6"))?;
    KidsGrid::new(level, Grid::new(size)?)
}

impl Variety for KidsGrid {
    fn scale(&self) -> &'static Scale {
        // The inherent method, which takes precedence over this one.
        self.scale()
    }

    fn symbol(&self, value: Value) -> &'static str {
        self.theme().word(value)
    }
}

fn sizes() -> Vec<usize> {
    let mut sizes: Vec<usize> = KidsLevel::all().map(KidsLevel::size).collect();
    sizes.dedup();
    sizes
}

/// A child's scale depends on the grid. A blank grid fits no level, so its scale has the techniques alone.
fn scale_without_levels() -> &'static Scale {
    let blank = blank(KidsLevel::OneToFind.size());
    blank.expect("each level's size has a blank grid").scale()
}

fn first_level_of(size: usize) -> Option<KidsLevel> {
    KidsLevel::all().find(|level| level.size() == size)
}

/// A level sets the size, so a size alone means the first level that has it.
fn level(settings: &Settings<'_>) -> Result<KidsLevel, Refusal> {
    let asked_size = settings.size()?;
    if let Some(name) = settings.level {
        let level: KidsLevel = name.parse()?;
        let size = level.size();
        if asked_size.is_some_and(|asked_for| asked_for != size) {
            let reason =
                format!("level {level} is {size}x{size}, so it takes no other size or pattern");
            return Err(Refusal::Other(reason));
        }
        return Ok(level);
    }

    let Some(size) = asked_size else {
        return Ok(KidsLevel::OneToFind);
    };
    first_level_of(size).ok_or_else(|| {
        Refusal::Other(format!(
            "children's grids are 4x4, 5x5 or 6x6, not {size}x{size}"
        ))
    })
}
