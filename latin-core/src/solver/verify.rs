//! Judging a move that someone proposes: is it wrong, deduced, or a lucky guess?
//!
//! A move is deduced at a level if that level's techniques, with those of the levels below, reach it
//! while no other cell is filled. So the techniques may remove candidates for as long as they can,
//! but what they place counts only if it is the move.

use alloc::vec::Vec;

use super::hint::{intended_answer, mistakes_against};
use super::{SolveError, Solver, Stepper};
use crate::budget::{Halt, Meter};
use crate::grid::{Candidate, Grid, GridError, with_geometry};
use crate::scale::Level;
use crate::technique::{Find, Findings, Focus, Want};

/// What [`Solver::verify`] makes of a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum MoveVerdict {
    /// The move contradicts the answer.
    Wrong,
    /// This is the lowest level whose techniques reach the move without filling another cell first.
    Deduced(Level),
    /// The move is true, but the levels' techniques don't reach it from here.
    Guessed,
}

impl MoveVerdict {
    /// `wrong`, `deduced` or `guessed`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Wrong => "wrong",
            Self::Deduced(_) => "deduced",
            Self::Guessed => "guessed",
        }
    }
}

impl Solver<'_> {
    /// Judges a move from the solver's position. A move of several changes is as good as its worst one.
    ///
    /// What the position shows already is deduced at the first level, and so is a removal that one of the
    /// `placements` brings with it.
    ///
    /// ```
    /// use latin_core::{Candidate, Cell, Clues, Layout, Level, MoveVerdict, Scale, Solver, Technique, Value};
    ///
    /// let clues = Clues::new(Layout::builder(4).boxes(2, 2).build()?, "..3.4.2..41....2".parse()?)?;
    /// let scale = Scale::builder("singles").level("easy", Technique::singles()).build()?;
    /// let solver = Solver::new(&clues, &scale);
    ///
    /// let four = Candidate::new(Cell::new(3, 2), Value::new(4).unwrap());
    /// assert_eq!(solver.verify(&[four], &[])?, MoveVerdict::Deduced(Level::Easy));
    /// assert_eq!(solver.verify(&[], &[four])?, MoveVerdict::Wrong);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// The puzzle does not have one answer, the position has mistakes, the move is off the grid, or the
    /// work was cut short.
    pub fn verify(
        &self,
        placements: &[Candidate],
        removals: &[Candidate],
    ) -> Result<MoveVerdict, SolveError> {
        check_on_grid(self.clues().size(), placements)?;
        check_on_grid(self.clues().size(), removals)?;

        let settings = self.settings();
        let mut meter = self.meter();
        let answer = intended_answer(settings.start, &mut meter)?;
        let mistakes = mistakes_against(settings.start, &answer);
        if !mistakes.is_empty() {
            return Err(SolveError::Mistakes(mistakes));
        }

        let is_true = |change: &Candidate| answer.get(change.cell()) == Some(change.value());
        if !placements.iter().all(is_true) || removals.iter().any(is_true) {
            return Ok(MoveVerdict::Wrong);
        }

        let mut goals = placements.to_vec();
        for &removal in removals {
            let rules_it_out = |&placement: &Candidate| self.clues().excludes(placement, removal);
            if !placements.iter().any(rules_it_out) {
                goals.push(removal);
            }
        }

        with_geometry!(self.clues().solving_layout(), |geometry| {
            let mut stepper = settings.stepper(geometry, &mut meter)?;
            goals.retain(|&goal| stepper.board.is_open(goal));
            for level in settings.scale.levels() {
                stepper.rungs = &settings.scale.rungs()[..settings.scale.span(level).end];
                if reaches(stepper, goals.clone(), &answer, &mut meter)? {
                    return Ok(MoveVerdict::Deduced(level));
                }
            }
        });
        Ok(MoveVerdict::Guessed)
    }
}

fn check_on_grid(size: usize, changes: &[Candidate]) -> Result<(), GridError> {
    let mut grid = Grid::blank(size);
    for change in changes {
        grid.set(change.cell(), Some(change.value()))?;
    }
    Ok(())
}

/// Whether the stepper's techniques settle each of `goals` without filling a cell.
///
/// Every technique is sound, so a goal that is settled is settled as the move says. A removal can
/// break up a pattern, so all the techniques look at each position, and only the easiest one's
/// removals are made before they look again.
fn reaches<const W: usize>(
    mut stepper: Stepper<'_, W>,
    mut goals: Vec<Candidate>,
    answer: &Grid,
    meter: &mut Meter,
) -> Result<bool, Halt> {
    let focus = Focus {
        answer: Some(answer),
        ..Focus::default()
    };
    loop {
        let mut easiest_removals = Vec::new();
        for rung in stepper.rungs {
            if !stepper.tries(rung) {
                continue;
            }
            let mut findings = Findings::new(Want::Sweep, focus, meter, None);
            rung.technique.find(&mut stepper.board, &mut findings)?;

            goals.retain(|&goal| !settles(&findings, goal));
            if goals.is_empty() {
                return Ok(true);
            }
            if easiest_removals.is_empty() {
                easiest_removals.extend_from_slice(findings.removals());
            }
        }

        if easiest_removals.is_empty() {
            return Ok(false);
        }
        for removal in easiest_removals {
            stepper.board.remove(removal);
        }
    }
}

/// Whether `findings` remove `goal`, or tell the value of its cell.
fn settles(findings: &Findings<'_>, goal: Candidate) -> bool {
    let is_in_its_cell = |placement: &Candidate| placement.cell() == goal.cell();
    findings.removals().contains(&goal) || findings.placements().iter().any(is_in_its_cell)
}

#[cfg(test)]
mod tests {
    use super::MoveVerdict::{Deduced, Guessed, Wrong};
    use super::*;
    use crate::testing::{boxed, candidate, cells, scale};
    use crate::{Clues, Position};

    /// Its answer is `1234 4321 2413 3142`.
    const SMALL: &str = "..3.4.2..41....2";

    fn verify(
        place: &[(&str, usize)],
        remove: &[(&str, usize)],
    ) -> Result<MoveVerdict, SolveError> {
        let list = |changes: &[(&str, usize)]| -> Vec<Candidate> {
            changes
                .iter()
                .map(|&(at, value)| candidate(at, value))
                .collect()
        };
        let clues = Clues::new(boxed(2, 2), SMALL.parse().unwrap()).unwrap();
        let singles = crate::Scale::builder("singles").level("easy", crate::Technique::singles());
        Solver::new(&clues, &singles.build().unwrap()).verify(&list(place), &list(remove))
    }

    #[test]
    fn a_move_is_as_good_as_its_worst_change() {
        let single = ("r4c3", 4);
        assert_eq!(verify(&[single], &[]), Ok(Deduced(Level::Easy)));
        assert_eq!(verify(&[single, ("r4c1", 3)], &[]), Ok(Guessed));
        assert_eq!(verify(&[single, ("r4c1", 1)], &[]), Ok(Wrong));
        assert_eq!(verify(&[single], &[("r4c1", 3)]), Ok(Wrong));
    }

    #[test]
    fn a_single_removes_from_its_own_cell_but_from_others_only_once_it_is_placed() {
        // R3C1 is the only place for 2 in its row.
        assert_eq!(verify(&[], &[("r3c1", 3)]), Ok(Deduced(Level::Easy)));
        assert_eq!(verify(&[], &[("r1c1", 2)]), Ok(Guessed));
        assert_eq!(
            verify(&[("r3c1", 2)], &[("r1c1", 2)]),
            Ok(Deduced(Level::Easy))
        );
    }

    #[test]
    fn nothing_is_judged_off_the_grid_or_from_a_wrong_position() {
        for off in [("r5c1", 1), ("r1c1", 5)] {
            assert!(matches!(verify(&[], &[off]), Err(SolveError::Grid(_))));
        }

        let (clues, scale) = (
            Clues::new(boxed(2, 2), SMALL.parse().unwrap()).unwrap(),
            scale(),
        );
        let position = Position::from("2.3.4.2..41....2".parse::<Grid>().unwrap());
        let solver = Solver::new(&clues, &scale)
            .starting_from(&position)
            .unwrap();
        assert_eq!(
            solver.verify(&[candidate("r4c3", 4)], &[]),
            Err(SolveError::Mistakes(cells("r1c1")))
        );
    }
}
