//! XY-Wing and XYZ-Wing.
//!
//! A pivot sees two cells with two candidates each, the pincers. Whichever value the pivot takes,
//! it leaves one pincer with only z, so a cell that sees both pincers can't be z.
//!
//! ```text
//!     pincer xz ----- pivot xy ----- pincer yz
//! ```
//!
//! In an XYZ-Wing the pivot may be z itself, so the cell must see the pivot too.

use core::ops::ControlFlow::Continue;

use super::findings::{Findings, Flow};
use super::words;
use crate::board::Board;
use crate::grid::{Bits, CellSet, Value};
use crate::step::{Part, Reason};

struct Wing {
    pivot: usize,
    pincers: [usize; 2],
    /// The value z, which both pincers have.
    shared: Value,
}

/// Finds wings whose pivot has `pivot_size` candidates: two for an XY-Wing, three for an XYZ-Wing.
pub(super) fn find<const W: usize>(
    board: &Board<'_, W>,
    pivot_size: usize,
    findings: &mut Findings<'_>,
) -> Flow {
    let geometry = board.geometry();
    findings.spend(3 * geometry.area())?;
    let pairs = board.cells_with(2);
    for pivot in board.cells_with(pivot_size) {
        let mut later_pincers = pairs & geometry.peers[pivot] & fitting_pincers(board, pivot);
        while let Some(first) = later_pincers.next() {
            for second in later_pincers {
                let Some(wing) = Wing::new(board, pivot, [first, second]) else {
                    continue;
                };
                let targets = board.places_seeing(wing.holders(board), wing.shared);
                findings.remove(targets.holding(wing.shared), |reason| {
                    wing.explain(board, targets.into(), reason);
                })?;
            }
        }
    }
    Continue(())
}

/// The cells that share as many values with `pivot` as a pincer does: all but one of the pivot's.
#[inline]
fn fitting_pincers<const W: usize>(board: &Board<'_, W>, pivot: usize) -> Bits<W> {
    let (mut with_one, mut with_two) = (Bits::EMPTY, Bits::EMPTY);
    for value in board.values(pivot) {
        with_two |= with_one & board.places(value);
        with_one |= board.places(value);
    }
    if board.values(pivot).len() == 2 {
        with_one & !with_two
    } else {
        with_two
    }
}

impl Wing {
    /// The wing, if the pincers share one value, and the pivot has their others and no more.
    #[inline]
    fn new<const W: usize>(
        board: &Board<'_, W>,
        pivot: usize,
        pincers: [usize; 2],
    ) -> Option<Self> {
        let [first, second] = pincers.map(|pincer| board.values(pincer));
        let shared = (first & second).single()?;
        if board.values(pivot) | shared != first | second {
            return None;
        }
        Some(Self {
            pivot,
            pincers,
            shared,
        })
    }

    /// The cells of which one holds the shared value.
    #[inline]
    fn holders<const W: usize>(&self, board: &Board<'_, W>) -> Bits<W> {
        let [first, second] = self.pincers;
        let pivot_has_it = board.values(self.pivot).contains(self.shared);
        Bits::of(first) | Bits::of(second) | Bits::of_if(self.pivot, pivot_has_it)
    }

    fn explain<const W: usize>(
        &self,
        board: &Board<'_, W>,
        targets: CellSet,
        reason: &mut Reason<'_>,
    ) {
        let pivot = Bits::<W>::cell(self.pivot);
        reason.rests_on(Part::Pivot, [pivot]);
        reason.rests_on(Part::Pattern, self.pincers.map(Bits::<W>::cell));

        reason.tell(words::pivot(pivot, board.values(self.pivot)));
        for pincer in self.pincers {
            let case = board.values(pincer) - self.shared;
            reason.tell(words::pincer(case, Bits::<W>::cell(pincer), self.shared));
        }
        let holders = CellSet::from(self.holders(board));
        reason.tell(words::one_holds(holders, self.shared));
        reason.conclude(words::sees_all(targets, holders, self.shared));
    }
}

#[cfg(test)]
mod tests {
    use crate::testing::{Case, cells};
    use crate::{Part, Technique};

    #[test]
    fn an_xy_wing_clears_what_sees_both_arms() {
        let case = Case::sudoku("r1c1=12 r1c5=13 r5c1=23");
        case.assert_finds(&Technique::XY_WING, &[(3, "r5c5-3")]);
        case.assert_misses(&Technique::XYZ_WING);

        let step = &case.checked_steps(&Technique::XY_WING)[0];
        assert_eq!(step.cells(Part::Pivot), cells("r1c1"));
        assert_eq!(step.cells(Part::Pattern), cells("r1c5,r5c1"));
    }

    #[test]
    fn the_arms_of_an_xy_wing_see_the_pivot_and_share_a_third_value() {
        Case::sudoku("r1c1=12 r1c5=13 r5c2=23").assert_misses(&Technique::XY_WING);
        Case::sudoku("r1c1=12 r1c5=13 r5c1=24").assert_misses(&Technique::XY_WING);
        Case::sudoku("r1c1=12 r1c5=13 r5c1=34").assert_misses(&Technique::XY_WING);
    }

    #[test]
    fn an_xyz_wing_clears_what_sees_all_three_cells() {
        let case = Case::sudoku("r1c1=123 r1c5=13 r2c2=23");
        case.assert_finds(&Technique::XYZ_WING, &[(3, "r1c23-3")]);
        case.assert_misses(&Technique::XY_WING);
        Case::sudoku("r1c1=123 r1c5=13 r5c1=23").assert_misses(&Technique::XYZ_WING);
        Case::sudoku("r1c1=124 r1c5=13 r2c2=23").assert_misses(&Technique::XYZ_WING);
    }
}
