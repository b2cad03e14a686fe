//! The requests for a variant that are refused at once.

use alloc::format;

use latin_core::extend::Givens;
use latin_core::{GenerateError, Level};

use crate::generator::check_known_minimum;
use crate::puzzle::box_shape;
use crate::variant::Variant::{self, Diagonal, Jigsaw, Killer, TallBoxes, Windoku};

/// Refuses variants that don't go together, or with `size`.
pub(super) fn check_size(variants: &[Variant], size: usize) -> Result<(), GenerateError> {
    let has = |variant| variants.contains(&variant);
    let reason = if has(Jigsaw) && has(TallBoxes) {
        "a Jigsaw has no boxes to make tall"
    } else if has(Jigsaw) && has(Windoku) {
        "hardly any regions can be filled together with windows; leave out jigsaw or windoku"
    } else if has(Windoku) && has(TallBoxes) {
        "a Windoku's boxes are square, so they can't be tall"
    } else if has(Windoku) && size != 9 {
        "a Windoku is 9x9"
    } else if has(Jigsaw) && !(4..=9).contains(&size) {
        "a Jigsaw is made from 4x4 to 9x9"
    } else if has(Killer) && !has(Jigsaw) && ![4, 6, 8, 9].contains(&size) {
        "a Killer with boxes is 4x4, 6x6, 8x8 or 9x9"
    } else if has(TallBoxes) && ![6, 8, 10, 12].contains(&size) {
        "only the sizes 6, 8, 10 and 12 have boxes that can be tall"
    } else if !has(Jigsaw) && box_shape(size).is_none() {
        "only the sizes 4, 6, 8, 9, 10, 12 and 16 have boxes; for 5 or 7, add jigsaw"
    } else {
        return Ok(());
    };
    Err(GenerateError::Impossible(reason.into()))
}

/// Refuses a level that a 4x4 never needs, or so seldom that the default budget doesn't find it.
pub(super) fn check_level(
    variants: &[Variant],
    size: usize,
    level: Level,
) -> Result<(), GenerateError> {
    let has = |variant| variants.contains(&variant);
    let reason = match level {
        _ if size > 4 => return Ok(()),
        Level::Easy => return Ok(()),
        Level::Medium if has(Killer) || has(Jigsaw) => return Ok(()),
        Level::Hard if has(Killer) => return Ok(()),
        _ if has(Killer) => "a 4x4 Killer is easy, medium or hard; try size 6",
        _ if has(Jigsaw) && has(Diagonal) => return Ok(()),
        _ if has(Jigsaw) => "a 4x4 Jigsaw is easy or medium; try size 5",
        _ => "singles solve every 4x4 with boxes, so it is easy only; try size 6",
    };
    Err(GenerateError::Impossible(reason.into()))
}

/// Refuses a technique that finds nothing in such puzzles.
pub(super) fn check_technique(variants: &[Variant], id: &str) -> Result<(), GenerateError> {
    let reason = match id {
        "law-of-leftovers" if !variants.contains(&Jigsaw) => "needs a Jigsaw's regions",
        "unique-rectangle" | "unique-loop" | "bug" if variants.contains(&Killer) => {
            "never applies to cells in cages"
        }
        "full-house" | "naked-single" | "hidden-single" if variants.contains(&Killer) => {
            "is never the hardest step of a Killer, which needs its cages to start"
        }
        _ => return Ok(()),
    };
    Err(GenerateError::Impossible(format!("{id} {reason}")))
}

/// Refuses givens that the variants rule out.
pub(super) fn check_givens(
    variants: &[Variant],
    size: usize,
    givens: Givens,
) -> Result<(), GenerateError> {
    if variants.contains(&Killer) && givens.count() > 0 {
        let reason = "a Killer is made with no givens; leave out the clues or the pattern";
        return Err(GenerateError::Impossible(reason.into()));
    }
    // Tall boxes are wide ones transposed.
    if variants.iter().all(|&variant| variant == TallBoxes) {
        check_known_minimum(givens, size)?;
    }
    Ok(())
}
