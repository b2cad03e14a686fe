//! Singles and intersections for a classic 9x9 grid, in vector instructions.
//!
//! Where only the outcome matters, this stands in for their finders, and ends with the same candidates. The board is
//! copied into the nine vectors that [`lanes`] draws, and passes are made over all cells and values at once until
//! nothing changes. There a cell counts as filled as soon as it has one value.
//!
//! A pass works on *segments*: the three cells that a box shares with a row, or with a column. For one value in a band:
//!
//! ```text
//!              box 0  box 1  box 2
//!   top          A      B      C       B and C are the rest of A's line.
//!   middle       D      .      .       D and E are the rest of A's box.
//!   bottom       E      .      .
//! ```
//!
//! | If the value is | then | That is |
//! |---|---|---|
//! | all that a cell of A can hold | the other cells of A to E lose it | a naked single |
//! | in one cell of A, and not in B or C | that cell has no other value | a hidden single in a line |
//! | in one cell of A, and not in D or E | the same | a hidden single in a box |
//! | in A, and not in D or E | B and C lose it | pointing |
//! | in A, and not in B or C | D and E lose it | claiming |

#![expect(
    clippy::inline_always,
    reason = "a function gets the chosen instruction set only by being inlined"
)]

use fearless_simd::prelude::*;
use fearless_simd::{dispatch, u16x32};

use super::{Board, Broken, Rules};
use crate::grid::{Bits, Grid, HouseMask, MAX_SIZE, Value, ValueSet};
use crate::lanes::{
    self, ALL_VALUES, BOX_LANES, Lanes, in_any, in_several, rotate_band, rotate_stack,
    without_lowest,
};

/// The techniques that a pass applies.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum VectorRules {
    Singles,
    SinglesAndIntersections,
}

/// The values of each cell, by its position in its box.
type Cells<S> = [Lanes<S>; 9];

/// Values for each of a box's three segments in one direction: top to bottom, or left to right.
type Segments<S> = [Lanes<S>; 3];

/// Houses are numbered rows first, then columns, then boxes.
const FIRST_BOX: usize = 18;

/// The positions of each segment.
const ROW_SEGMENTS: [[usize; 3]; 3] = [[0, 1, 2], [3, 4, 5], [6, 7, 8]];
const COLUMN_SEGMENTS: [[usize; 3]; 3] = [[0, 3, 6], [1, 4, 7], [2, 5, 8]];

impl<'a, const W: usize> Board<'a, W> {
    const INDICES: [[u8; 9]; 9] = lanes::cell_indices(Bits::<W>::STRIDE);

    /// Whether [`fill_in_vectors`](Self::fill_in_vectors) suits its layout.
    #[inline]
    pub(crate) fn suits_vectors(rules: &Rules<'_, W>) -> bool {
        // Only one width holds a 9x9, so this spares the others the code.
        W == 2 && rules.geometry.is_nine_by_nine
    }

    /// The board with `givens`, and all that follows from them by `vector_rules`.
    pub(crate) fn filled_in_vectors(
        rules: Rules<'a, W>,
        givens: &Grid,
        vector_rules: VectorRules,
    ) -> Result<Self, Broken> {
        debug_assert!(Self::suits_vectors(&rules));
        let givens: &[Option<Value>; 81] = givens.as_slice().try_into().map_err(|_| Broken)?;
        let mut board = Self::empty(rules);
        dispatch!(rules.geometry.instruction_set, simd => {
            let cells = lanes::of_givens(simd, givens);
            board.store(&to_fixpoint(cells, vector_rules)?);
            Ok::<(), Broken>(())
        })?;
        Ok(board)
    }

    /// Applies `rules` until they find nothing more. If a rule breaks, the board stays as it was.
    pub(crate) fn fill_in_vectors(&mut self, rules: VectorRules) -> Result<(), Broken> {
        debug_assert!(Self::suits_vectors(&self.rules));
        let may_have_singles =
            !self.unscanned.is_empty() || !self.cells_with_at_most_one().is_empty();
        if rules == VectorRules::Singles && !may_have_singles {
            return Ok(());
        }
        dispatch!(self.geometry().instruction_set, simd => {
            self.store(&to_fixpoint(self.load(simd), rules)?);
            Ok(())
        })
    }

    /// Gives each cell the values that `givens`, which don't clash, leave it. The places of the values stay as they are.
    pub(super) fn set_values_in_vectors(&mut self, givens: &[Option<Value>; 81]) {
        dispatch!(self.geometry().instruction_set, simd => {
            let mut cells = lanes::of_givens(simd, givens);
            clear_peers(&mut cells);
            lanes::unload(&cells, &Self::INDICES, |index, values| {
                self.values[index] = ValueSet::from_bits(values.into());
            });
        });
    }

    /// The boxes that point a value out of a line, and those that lose one to a line that claims it.
    ///
    /// They spare the finders of those techniques the other boxes.
    pub(crate) fn boxes_with_intersections(&self) -> [HouseMask; 2] {
        debug_assert!(Self::suits_vectors(&self.rules));
        let lanes = dispatch!(self.geometry().instruction_set, simd => {
            let cells = self.load(simd);
            let in_rows = useful_intersections(segments(&cells, ROW_SEGMENTS, in_any), rotate_band);
            let in_columns = useful_intersections(segments(&cells, COLUMN_SEGMENTS, in_any), rotate_stack);
            let pointing = (in_rows[0] | in_columns[0]).simd_ne(0);
            let claiming = (in_rows[1] | in_columns[1]).simd_ne(0);
            [pointing.to_bitmask(), claiming.to_bitmask()]
        });
        lanes.map(|lanes| {
            let mut houses = 0;
            for (number, lane) in BOX_LANES.into_iter().enumerate() {
                houses |= ((lanes >> lane) & 1) << (FIRST_BOX + number);
            }
            houses
        })
    }

    #[inline(always)]
    fn load<S: Simd>(&self, simd: S) -> Cells<S> {
        lanes::load(simd, &Self::INDICES, |index| {
            self.values[index].bits() as u16
        })
    }

    /// Takes over `cells`, which break no rule and have no single left to place.
    #[inline(always)]
    fn store<S: Simd>(&mut self, cells: &Cells<S>) {
        // With the values listed by index, one comparison gives 32 bits of a value's places.
        let mut by_index = [[0; 32]; 4];
        lanes::unload(cells, &Self::INDICES, |index, values| {
            by_index[index / 32 % 4][index % 32] = values;
        });
        for (index, &values) in by_index.as_flattened().iter().enumerate() {
            self.values[index] = ValueSet::from_bits(values.into());
        }

        let (mut at_least_one, mut at_least_two) = (Bits::EMPTY, Bits::EMPTY);
        for value in 0..9 {
            let mut words = [0; 2];
            for (quarter, values) in by_index.into_iter().enumerate() {
                let is_place =
                    (u16x32::load_array(cells[0].simd, values) & (1 << value)).simd_ne(0);
                words[quarter / 2] |= is_place.to_bitmask() << (32 * (quarter % 2));
            }
            let places = Bits::from_words(|word| words[word % 2]);
            at_least_two |= at_least_one & places;
            at_least_one |= places;
            self.places[value] = places;
        }

        if at_least_two.is_empty() {
            self.houses_lacking.fill(0);
        } else {
            for cell in self.open & !at_least_two {
                let value = self.values[cell].bits().trailing_zeros() as usize;
                self.houses_lacking[value % MAX_SIZE] &= !self.rules.geometry.houses_of[cell];
            }
        }
        self.open = at_least_two;
        self.at_most_one = Bits::EMPTY;
        self.unscanned = ValueSet::EMPTY;
    }
}

/// Makes passes until nothing changes.
///
/// A pass only ever removes values, so a rule that is broken stays broken, and it is enough to look at the end.
#[inline(always)]
fn to_fixpoint<S: Simd>(mut cells: Cells<S>, rules: VectorRules) -> Result<Cells<S>, Broken> {
    let mut last_sum = Lanes::splat(cells[0].simd, 0);
    loop {
        clear_peers(&mut cells);
        if rules == VectorRules::SinglesAndIntersections {
            apply_intersections(&mut cells);
        }
        let alone = place_hidden_singles(&mut cells);

        // Any change in a box lowers the sum of its cells.
        let mut sum = Lanes::splat(cells[0].simd, 0);
        for cell in cells {
            sum += cell;
        }
        if sum.simd_eq(last_sum).all_true() {
            check(&cells, &alone)?;
            return Ok(cells);
        }
        last_sum = sum;
    }
}

/// Takes the value of each cell that has only one from its peers that have several.
#[inline(always)]
fn clear_peers<S: Simd>(cells: &mut Cells<S>) {
    let mut singles = *cells;
    for cell in &mut singles {
        *cell = if_single(*cell);
    }
    let rows = segments(&singles, ROW_SEGMENTS, in_any);
    let columns = segments(&singles, COLUMN_SEGMENTS, in_any);
    let in_box = in_any(rows);
    let in_rows = rest_of_line(rows, rotate_band);
    let in_columns = rest_of_line(columns, rotate_stack);
    for (position, cell) in cells.iter_mut().enumerate() {
        let taken = in_box | in_rows[position / 3] | in_columns[position % 3];
        *cell = (*cell & !taken) | singles[position];
    }
}

/// Pointing and claiming, along both rows and columns.
#[inline(always)]
fn apply_intersections<S: Simd>(cells: &mut Cells<S>) {
    let from_rows = locked_out(segments(cells, ROW_SEGMENTS, in_any), rotate_band);
    let from_columns = locked_out(segments(cells, COLUMN_SEGMENTS, in_any), rotate_stack);
    for (position, cell) in cells.iter_mut().enumerate() {
        *cell &= !(from_rows[position / 3] | from_columns[position % 3]);
    }
}

/// The values that each segment loses, because they are locked in another segment of its line or its box.
#[inline(always)]
fn locked_out<S: Simd>(
    values: Segments<S>,
    rotate: impl Fn(Lanes<S>, usize) -> Lanes<S> + Copy,
) -> Segments<S> {
    let pointing = without(values, rest_of_box(values));
    let claiming = without(values, rest_of_line(values, rotate));
    let (by_line, by_box) = (rest_of_line(pointing, rotate), rest_of_box(claiming));
    [
        by_line[0] | by_box[0],
        by_line[1] | by_box[1],
        by_line[2] | by_box[2],
    ]
}

/// For each box, the values with which it may point at a line, and those that it may lose to a line that claims them.
///
/// The first are in the rest of a segment's line but not in the rest of its box, and the second the other way round.
/// That the segment itself has them is left for the finders to see.
#[inline(always)]
fn useful_intersections<S: Simd>(
    values: Segments<S>,
    rotate: impl Fn(Lanes<S>, usize) -> Lanes<S>,
) -> [Lanes<S>; 2] {
    let (in_line, in_box) = (rest_of_line(values, rotate), rest_of_box(values));
    [
        in_any(without(in_line, in_box)),
        in_any(without(in_box, in_line)),
    ]
}

/// For each house, the values that no two of its cells have.
struct Alone<S: Simd> {
    rows: Segments<S>,
    columns: Segments<S>,
    boxes: Lanes<S>,
}

/// Leaves a cell only those of its values that are alone in a house, if it has any.
#[inline(always)]
fn place_hidden_singles<S: Simd>(cells: &mut Cells<S>) -> Alone<S> {
    let rows = segments(cells, ROW_SEGMENTS, in_any);
    let columns = segments(cells, COLUMN_SEGMENTS, in_any);
    let alone = Alone {
        rows: in_neither(
            segments(cells, ROW_SEGMENTS, in_several),
            rest_of_line(rows, rotate_band),
        ),
        columns: in_neither(
            segments(cells, COLUMN_SEGMENTS, in_several),
            rest_of_line(columns, rotate_stack),
        ),
        // A value with one row and one column left in a box has one cell.
        boxes: !(in_several(rows) | in_several(columns)),
    };
    for (position, cell) in cells.iter_mut().enumerate() {
        let forced = *cell & (alone.rows[position / 3] | alone.columns[position % 3] | alone.boxes);
        *cell = forced.simd_eq(0).select(*cell, forced);
    }
    alone
}

/// Looks, at the fixpoint, for a cell with no value or with two that it must hold, and for a house that lacks a value or
/// has one placed twice.
#[inline(always)]
fn check<S: Simd>(cells: &Cells<S>, alone: &Alone<S>) -> Result<(), Broken> {
    let rows = segments(cells, ROW_SEGMENTS, in_any);
    let columns = segments(cells, COLUMN_SEGMENTS, in_any);
    let (rest_of_rows, rest_of_columns) = (
        rest_of_line(rows, rotate_band),
        rest_of_line(columns, rotate_stack),
    );
    let mut in_every_house = in_any(rows);
    for line in 0..3 {
        in_every_house &=
            (rows[line] | rest_of_rows[line]) & (columns[line] | rest_of_columns[line]);
    }

    let mut is_broken = in_every_house.simd_ne(ALL_VALUES);
    for (position, &cell) in cells.iter().enumerate() {
        let houses = [
            alone.rows[position / 3],
            alone.columns[position % 3],
            alone.boxes,
        ];
        let forced = cell & in_any(houses);
        let placed_twice = if_single(cell) & !(houses[0] & houses[1] & houses[2]);
        is_broken |= cell.simd_eq(0) | (without_lowest(forced) | placed_twice).simd_ne(0);
    }
    if is_broken.any_true() {
        Err(Broken)
    } else {
        Ok(())
    }
}

/// A cell's value if it has only one, and otherwise nothing.
#[inline(always)]
fn if_single<S: Simd>(cell: Lanes<S>) -> Lanes<S> {
    cell & without_lowest(cell).simd_eq(0).to_vector().cast_unsigned()
}

/// What `join` makes of the three cells of each segment.
#[inline(always)]
fn segments<S: Simd>(
    cells: &Cells<S>,
    positions: [[usize; 3]; 3],
    join: impl Fn([Lanes<S>; 3]) -> Lanes<S>,
) -> Segments<S> {
    let mut joined = [cells[0]; 3];
    for (segment, [first, second, third]) in joined.iter_mut().zip(positions) {
        *segment = join([cells[first], cells[second], cells[third]]);
    }
    joined
}

/// For each segment, the values of the other two in its line. `rotate` brings each box the lanes of its neighbours.
#[inline(always)]
fn rest_of_line<S: Simd>(
    mut values: Segments<S>,
    rotate: impl Fn(Lanes<S>, usize) -> Lanes<S>,
) -> Segments<S> {
    for segment in &mut values {
        *segment = rotate(*segment, 1) | rotate(*segment, 2);
    }
    values
}

/// For each segment, the values of the other two in its box.
#[inline(always)]
fn rest_of_box<S: Simd>([first, second, third]: Segments<S>) -> Segments<S> {
    [second | third, first | third, first | second]
}

#[inline(always)]
fn without<S: Simd>(values: Segments<S>, others: Segments<S>) -> Segments<S> {
    [
        values[0] & !others[0],
        values[1] & !others[1],
        values[2] & !others[2],
    ]
}

#[inline(always)]
fn in_neither<S: Simd>(one: Segments<S>, other: Segments<S>) -> Segments<S> {
    [
        !(one[0] | other[0]),
        !(one[1] | other[1]),
        !(one[2] | other[2]),
    ]
}

#[cfg(test)]
mod tests {
    use alloc::vec::Vec;

    use rand::RngExt;

    use super::*;
    use crate::grid::{Cell, Clues};
    use crate::scale::Toolkit;
    use crate::technique::{Find, Findings, Focus, Want};
    use crate::testing::{boxed, full_grid, meter, nine_by_nine_geometries, rng, three_levels};
    use crate::{Candidate, Technique};

    /// Grids with 22 to 45 givens. Every third then has one overwritten, which most often leaves no answer.
    fn random_clues() -> impl Iterator<Item = Clues> {
        (0..600).map(|seed| {
            let (mut clues, mut rng) = (full_grid(&boxed(3, 3), seed), rng(seed));
            let kept = rng.random_range(22..=45);
            for cell in Cell::all(9).filter(|_| !rng.random_ratio(kept, 81)) {
                clues.set(cell, None).unwrap();
            }
            if seed % 3 == 0 {
                let cell = Cell::new(rng.random_range(0..9), rng.random_range(0..9));
                clues
                    .set(cell, Value::new(rng.random_range(1..=9)))
                    .unwrap();
            }
            clues
        })
    }

    /// All that a technique can see of a board.
    fn contents(board: &Board<'_, 2>) -> impl PartialEq + core::fmt::Debug + use<> {
        let by_cell: Vec<_> = board
            .geometry()
            .cells
            .map(|cell| board.values(cell))
            .collect();
        let values = board.all_values().iter();
        let by_value: Vec<_> = values
            .map(|it| (board.places(it), board.houses_lacking(it)))
            .collect();
        (
            by_cell,
            by_value,
            board.open(),
            board.cells_with_at_most_one(),
        )
    }

    #[test]
    fn every_instruction_set_ends_where_the_finders_do() {
        let scale = three_levels().build().unwrap();
        let (general, in_vectors) = nine_by_nine_geometries();
        let singles = Toolkit::new(scale.rungs(), Technique::is_single);
        let all = Toolkit::new(scale.rungs(), |technique| !technique.is_trial());
        let mut broken = 0;
        for clues in random_clues() {
            for toolkit in [&singles, &all] {
                let settled = |geometry, is_direct| {
                    let rules = Rules::of(&clues, geometry);
                    let mut board = if is_direct {
                        toolkit.board(rules, clues.givens())?
                    } else {
                        Board::new(rules, clues.givens())?
                    };
                    toolkit
                        .settles(&mut board, &mut meter())
                        .unwrap()
                        .then(|| contents(&board))
                };
                let expected = settled(&general, false);
                broken += usize::from(expected.is_none());
                for geometry in &in_vectors {
                    assert_eq!(settled(geometry, false), expected, "{clues:?}");
                    assert_eq!(settled(geometry, true), expected, "{clues:?}");
                }
            }
        }
        assert!((100..500).contains(&broken), "{broken}");
    }

    #[test]
    fn every_instruction_set_starts_from_the_same_board_and_finds_the_same_intersections() {
        let (general, in_vectors) = nine_by_nine_geometries();
        for clues in random_clues() {
            let findings = |geometry| {
                let mut board = Board::new(Rules::of(&clues, geometry), clues.givens())?;
                let mut meter = meter();
                let mut findings = Findings::new(Want::All, Focus::default(), &mut meter, None);
                for technique in [Technique::POINTING, Technique::CLAIMING] {
                    technique.find(&mut board, &mut findings).unwrap();
                }
                Some((
                    contents(&board),
                    Vec::<Candidate>::from(findings.removals()),
                ))
            };
            for geometry in &in_vectors {
                assert_eq!(findings(geometry), findings(&general), "{clues:?}");
            }
        }
    }
}
