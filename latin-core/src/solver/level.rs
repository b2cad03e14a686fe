//! The level alone, with no step counted.
//!
//! On a [monotone](crate::ScaleBuilder::monotone) scale, a level's techniques end in the same position in whatever order
//! they run. So each level's are applied in bulk to what the easier ones left, and the first that fill the grid give
//! the level. On any other scale the puzzle is graded.

use super::settings::Settings;
use super::{SolveError, grade};
use crate::board::Rules;
use crate::budget::Meter;
use crate::grid::{Geometry, with_geometry};
use crate::scale::Level;
use crate::technique::{Focus, Reached};

pub(super) fn level(settings: &Settings<'_>, meter: &mut Meter) -> Result<Level, SolveError> {
    let in_bulk = with_geometry!(settings.start.clues.solving_layout(), |geometry| {
        in_bulk(settings, geometry, meter)?
    });
    if let Some(level) = in_bulk {
        return Ok(level);
    }
    let mut levels_only = settings.clone();
    levels_only.stops_at_levels = true;
    Ok(grade::grade(&levels_only, meter)?.level())
}

/// None if the scale is not monotone, or if a rule breaks, since the grade then tells which.
fn in_bulk<'a, const W: usize>(
    settings: &Settings<'a>,
    geometry: &'a Geometry<W>,
    meter: &mut Meter,
) -> Result<Option<Level>, SolveError> {
    let start = settings.start;
    let toolkits = settings.scale.toolkits();
    let Some((_, easiest)) = toolkits.first() else {
        return Ok(None);
    };
    let board = match start.position {
        Some(_) => Some(start.board(geometry)?),
        None => easiest.board(Rules::of(start.clues, geometry), start.clues.givens()),
    };
    let Some(mut board) = board else {
        return Ok(None);
    };

    let mut easier = None;
    for (level, toolkit) in toolkits {
        match toolkit.fill_after(easier, &mut board, Focus::default(), meter)? {
            // The techniques are sound, so a grid that they fill is the only answer.
            Reached::Goal if board.check_entries().is_ok() => return Ok(Some(*level)),
            Reached::Fixpoint => easier = Some(toolkit),
            Reached::Goal | Reached::Contradiction => return Ok(None),
        }
    }
    start.answer(meter)?;
    Ok(Some(Level::Beyond))
}
