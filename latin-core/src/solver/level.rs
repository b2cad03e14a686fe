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

#[cfg(test)]
mod tests {
    use alloc::vec::Vec;

    use super::*;
    use crate::testing::{boxed, carved, full_grid, meter, nine_by_nine_geometries};
    use crate::{Carver, Cell, Position, Scale, Solver, Technique, Value};

    /// Sudoku's levels.
    fn scale() -> Scale {
        use Technique as T;
        Scale::builder("test")
            .level("easy", T::singles())
            .level(
                "medium",
                [T::POINTING, T::CLAIMING, T::NAKED_PAIR, T::HIDDEN_PAIR],
            )
            .level(
                "hard",
                [T::NAKED_TRIPLE, T::HIDDEN_TRIPLE, T::X_WING, T::XY_WING],
            )
            .level(
                "expert",
                [
                    T::NAKED_QUAD,
                    T::HIDDEN_QUAD,
                    T::SWORDFISH,
                    T::JELLYFISH,
                    T::XYZ_WING,
                ],
            )
            .monotone()
            .build()
            .unwrap()
    }

    #[test]
    fn the_level_is_the_grades_on_every_instruction_set_and_without_vectors() {
        let scale = scale();
        let (general, in_vectors) = nine_by_nine_geometries();
        for level in scale.levels().chain([Level::Beyond]) {
            let carver = Carver::for_level(&scale, level).unwrap();
            for round in 0..30 {
                let made = carved(&carver, |seed| full_grid(&boxed(3, 3), 1000 * round + seed));
                let solver = Solver::new(made.puzzle(), &scale);
                let grade = solver.grade().unwrap();
                assert_eq!(grade.level(), level);
                // The grade counts singles without their finders, and must still agree with the steps.
                let steps: Vec<_> = solver.steps().unwrap().collect();
                for (id, count) in grade.counts() {
                    assert_eq!(
                        steps.iter().filter(|step| step.technique() == id).count(),
                        count
                    );
                }
                for geometry in in_vectors.iter().chain([&general]) {
                    assert_eq!(
                        in_bulk(solver.settings(), geometry, &mut meter()),
                        Ok(Some(level))
                    );
                }
            }
        }
    }

    #[test]
    fn a_changed_puzzle_or_position_has_the_level_or_the_error_of_its_grade() {
        let scale = scale();
        let carver = Carver::for_level(&scale, Level::Hard).unwrap();
        let made = carved(&carver, |seed| full_grid(&boxed(3, 3), seed));
        let mut outcomes = Vec::new();
        for cell in Cell::all(9) {
            for value in [None, Value::new(1), Value::new(2), made.answer().get(cell)] {
                let mut changed = made.puzzle().clone();
                changed.set(cell, value).unwrap();
                let position = Position::from(changed.givens().clone());
                let from_position = Solver::new(made.puzzle(), &scale)
                    .starting_from(&position)
                    .unwrap();
                for solver in [Solver::new(&changed, &scale), from_position] {
                    let level = solver.level();
                    assert_eq!(level, solver.grade().map(|grade| grade.level()));
                    outcomes.push(level);
                }
            }
        }
        assert!(outcomes.contains(&Err(SolveError::NoSolution)));
        assert!(
            outcomes
                .iter()
                .any(|it| matches!(it, Err(SolveError::Multiple(_))))
        );
        assert!(
            outcomes
                .iter()
                .any(|it| matches!(it, Err(SolveError::Clash(_))))
        );
    }
}
