//! The minimal lexicographic form of a grid with boxes, which the forums call minlex. Empty cells come first.
//!
//! A 9x9 has 3,359,232 arrangements of its lines, so the form is built one row at a time. At each row only the
//! arrangements that give the least text so far are kept. Values are numbered as they first appear, which is always
//! best, so the relabelling needs no search.
//!
//! # Loose columns
//! A column is loose while it is empty in every row so far. Loose columns of one stack can still be swapped without
//! changing the text, and so can stacks whose columns are all loose. One arrangement stands for all those orders, which
//! is what keeps the lists short. Empty cells sort first, so the loose columns are always the first of their stack, and
//! the loose stacks the first of the grid.
//!
//! For the next row, the loose columns and stacks are sorted by what they hold there. Two values that have not appeared
//! yet tie, because whichever comes first takes the next number. Later rows can tell them apart, so each order of a tie
//! becomes an arrangement of its own:
//!
//! ```text
//!   so far    . . . | . . 1 | . 2 3        a and b are values that have not appeared yet
//!   next row  a . 2 | b . . | . . .
//!   sorted    . 2 a | . b . | . . .        no tie, so this stays one arrangement
//!   numbered  . 2 4 | . 5 . | . . .
//!
//!   next row  a b . | . . . | . . .
//!   sorted    . a b | . . . | . . .        a tie, so ". b a" is kept too
//! ```

use alloc::vec;
use alloc::vec::Vec;
use core::array;
use core::ops::Range;

use super::permutation::Permutation;
use super::{Transform, TransformError};
use crate::grid::{Cell, CellSet, Grid, Value};

/// Above this size, the ties of a well-filled row are too many to keep.
const LARGEST: usize = 9;

/// How a cell sorts: empty, then by its value's number, and last if its value has no number yet.
type Rank = u8;
const EMPTY: Rank = 0;
const UNNUMBERED: Rank = u8::MAX;

/// One thing for each place in a row or a column. Places past the size are not used.
type Line<T> = [T; LARGEST];

/// The rows that have been chosen so far, and an order of the columns that makes their text least.
#[derive(Clone, Copy)]
struct Arrangement {
    transposes: bool,
    /// The original row at each place that has been chosen.
    rows: Line<u8>,
    /// The original column at each place.
    columns: Line<u8>,
    /// The rank of each original value, with an empty cell as the value 0.
    ranks: [Rank; LARGEST + 1],
}

/// What all the arrangements that are kept have in common, since their text is the same.
struct Search {
    size: usize,
    band_height: usize,
    stack_width: usize,
    /// The grid's numbers, upright and transposed.
    grids: [Line<Line<u8>>; 2],
    /// How many rows have been chosen.
    depth: usize,
    /// Whether the column at each place is loose.
    is_loose: Line<bool>,
    /// How many values have appeared.
    numbered: u8,
}

/// The transform that makes `grid` least, among those that keep boxes of this height and width.
pub(super) fn least(
    grid: &Grid,
    (height, width): (usize, usize),
) -> Result<Transform, TransformError> {
    let size = grid.size();
    if size > LARGEST {
        return Err(TransformError::TooLarge(size));
    }
    check_lines(grid)?;

    let number = |row, column| grid.get(Cell::new(row, column)).map_or(0, Value::get) as u8;
    let upright: Line<Line<u8>> =
        array::from_fn(|row| array::from_fn(|column| number(row, column)));
    let transposed = array::from_fn(|row| array::from_fn(|column| upright[column][row]));
    let mut search = Search {
        size,
        band_height: height,
        stack_width: width,
        grids: [upright, transposed],
        depth: 0,
        is_loose: [true; LARGEST],
        numbered: 0,
    };

    let mut kept = vec![Arrangement::start(false)];
    if height == width {
        kept.push(Arrangement::start(true));
    }
    while search.depth < size {
        kept = search.add_row(&kept);
    }
    Ok(kept[0].to_transform(size).relabelled_to_least(grid))
}

/// Ranks take each value of a row to be a different one, so a repeat is refused.
fn check_lines(grid: &Grid) -> Result<(), TransformError> {
    // Where each value was first seen, in each row and in each column.
    let mut in_rows = [[None; LARGEST]; LARGEST];
    let mut in_columns = [[None; LARGEST]; LARGEST];
    for entry in grid.filled() {
        let (cell, value) = (entry.cell(), entry.value().index());
        let in_row = in_rows[cell.row()][value].replace(cell);
        let in_column = in_columns[cell.column()][value].replace(cell);
        if let Some(other) = in_row.or(in_column) {
            return Err(TransformError::Clash(CellSet::from(cell) | other));
        }
    }
    Ok(())
}

impl Search {
    /// The arrangements that add a row to one of `kept`, and give the least text.
    fn add_row(&mut self, kept: &[Arrangement]) -> Vec<Arrangement> {
        let mut least = [UNNUMBERED; LARGEST];
        let mut longer = Vec::new();
        for arrangement in kept {
            for row in 0..self.size {
                if !self.may_come_next(arrangement, row) {
                    continue;
                }
                let (sorted, ranks) = self.with_row(arrangement, row);
                if ranks < least {
                    least = ranks;
                    longer.clear();
                }
                if ranks == least {
                    longer.push(sorted);
                }
            }
        }

        self.add_orders_of_ties(&mut longer, &least);
        for arrangement in &mut longer {
            self.number_new_values(arrangement);
        }
        for (is_loose, &rank) in self.is_loose.iter_mut().zip(&least) {
            *is_loose &= rank == EMPTY;
            self.numbered += u8::from(rank == UNNUMBERED);
        }
        self.depth += 1;
        longer
    }

    /// A band must be finished before another is started, and may start with any of its rows.
    fn may_come_next(&self, arrangement: &Arrangement, row: usize) -> bool {
        let chosen = &arrangement.rows[..self.depth];
        let band_of = |row: u8| row / self.band_height as u8;
        let row = row as u8;
        let is_in_right_band = match chosen.last() {
            Some(&last) if !self.depth.is_multiple_of(self.band_height) => {
                band_of(last) == band_of(row)
            }
            _ => true,
        };
        is_in_right_band && !chosen.contains(&row)
    }

    /// `arrangement` with `row` next and its loose columns and stacks sorted, and the ranks that the row then has.
    fn with_row(&self, arrangement: &Arrangement, row: usize) -> (Arrangement, Line<Rank>) {
        let mut next = *arrangement;
        next.rows[self.depth] = row as u8;
        let numbers = &self.grids[usize::from(next.transposes)][row];
        let mut ranks = next
            .columns
            .map(|column| next.ranks[usize::from(numbers[usize::from(column)])]);

        // Both are insertion sorts, since there are only a few items and two lists must move together.
        for start in 1..self.size {
            let mut place = start;
            while self.is_loose_after_another(place) && ranks[place] < ranks[place - 1] {
                ranks.swap(place, place - 1);
                next.columns.swap(place, place - 1);
                place -= 1;
            }
        }
        for start in 1..self.loose_stacks() {
            let mut stack = start;
            while stack > 0 && ranks[self.places(stack)] < ranks[self.places(stack - 1)] {
                self.swap_stacks(&mut ranks, stack, stack - 1);
                self.swap_stacks(&mut next.columns, stack, stack - 1);
                stack -= 1;
            }
        }
        (next, ranks)
    }

    /// Adds every other order of the columns and stacks that tie in a row of these `ranks`.
    fn add_orders_of_ties(&self, arrangements: &mut Vec<Arrangement>, ranks: &Line<Rank>) {
        let ties_with_column_before =
            |place: usize| self.is_loose_after_another(place) && ranks[place - 1] == UNNUMBERED;
        add_orders(
            arrangements,
            self.size,
            ties_with_column_before,
            |columns, a, b| {
                columns.swap(a, b);
            },
        );

        // Stacks that are empty in this row too stay loose, so their order still need not be chosen.
        let ties_with_stack_before = |stack: usize| {
            let of_stack = &ranks[self.places(stack)];
            of_stack.contains(&UNNUMBERED) && *of_stack == ranks[self.places(stack - 1)]
        };
        add_orders(
            arrangements,
            self.loose_stacks(),
            ties_with_stack_before,
            |columns, a, b| {
                self.swap_stacks(columns, a, b);
            },
        );
    }

    /// Gives the next numbers to the values that first appear in the newest row.
    fn number_new_values(&self, arrangement: &mut Arrangement) {
        let row = usize::from(arrangement.rows[self.depth]);
        let numbers = &self.grids[usize::from(arrangement.transposes)][row];
        let mut numbered = self.numbered;
        for &column in &arrangement.columns[..self.size] {
            let rank = &mut arrangement.ranks[usize::from(numbers[usize::from(column)])];
            if *rank == UNNUMBERED {
                numbered += 1;
                *rank = numbered;
            }
        }
    }

    /// Whether the column at `place` is loose, and not the first of its stack. The one before it is then loose too.
    fn is_loose_after_another(&self, place: usize) -> bool {
        self.is_loose[place] && !place.is_multiple_of(self.stack_width)
    }

    fn loose_stacks(&self) -> usize {
        let loose_from_left = self.is_loose[..self.size].iter().take_while(|&&it| it);
        loose_from_left.count() / self.stack_width
    }

    const fn places(&self, stack: usize) -> Range<usize> {
        stack * self.stack_width..(stack + 1) * self.stack_width
    }

    fn swap_stacks(&self, line: &mut Line<u8>, a: usize, b: usize) {
        for (of_a, of_b) in self.places(a).zip(self.places(b)) {
            line.swap(of_a, of_b);
        }
    }
}

/// Adds to `arrangements` every other order of each run of tied items, which are columns or stacks.
///
/// The orders of a run are those of the run without its last item, with that item left alone or swapped with any other.
fn add_orders(
    arrangements: &mut Vec<Arrangement>,
    items: usize,
    ties_with_one_before: impl Fn(usize) -> bool,
    swap: impl Fn(&mut Line<u8>, usize, usize),
) {
    let mut run_start = 0;
    for item in 1..items {
        if !ties_with_one_before(item) {
            run_start = item;
        }
        let count_so_far = arrangements.len();
        for other in run_start..item {
            for at in 0..count_so_far {
                let mut swapped = arrangements[at];
                swap(&mut swapped.columns, other, item);
                arrangements.push(swapped);
            }
        }
    }
}

impl Arrangement {
    fn start(transposes: bool) -> Self {
        let mut ranks = [UNNUMBERED; LARGEST + 1];
        ranks[0] = EMPTY;
        Self {
            transposes,
            rows: [0; LARGEST],
            columns: array::from_fn(|column| column as u8),
            ranks,
        }
    }

    /// The moves of the cells. The arrangement says where each line comes from, and a transform where it goes.
    fn to_transform(self, size: usize) -> Transform {
        let moves =
            |origins: Line<u8>| Permutation::from_fn(size, |at| origins[at].into()).inverse();
        Transform {
            transposes: self.transposes,
            rows: moves(self.rows),
            columns: moves(self.columns),
            ..Transform::unchanged(size)
        }
    }
}
