//! The board: every candidate, kept both by cell and by value.
//!
//! ```text
//!     values[cell]     the values that a cell can hold       for naked singles, subsets and wings
//!     places[value]    the cells that can hold a value       for hidden singles, fish and chains
//! ```
//!
//! Every change updates both. It also notes where a single may have appeared, so that the search
//! for singles looks only there.
//!
//! A cell is its index in a [`Bits`], and a house is its number in the [`Geometry`].

use alloc::sync::Arc;

use super::Conflict;
use super::signs::Signs;
use crate::grid::{
    Bits, Candidate, Cell, Clues, Constraint, Geometry, Grid, HouseMask, Layout, MAX_SIZE, PerCell,
    Relation, Value, ValueSet, ones,
};

/// The binary digits that a count of a cell's candidates can need.
const COUNT_DIGITS: usize = MAX_SIZE.ilog2() as usize + 1;

/// What stays the same throughout a solve.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Rules<'a, const W: usize> {
    pub(crate) layout: &'a Layout,
    pub(crate) geometry: &'a Geometry<W>,
    pub(crate) relations: &'a [Relation],
    pub(crate) constraints: &'a [Arc<dyn Constraint>],
}

impl<'a, const W: usize> Rules<'a, W> {
    /// `geometry` is that of the clues' [solving layout](Clues::solving_layout).
    #[inline]
    pub(crate) fn of(clues: &'a Clues, geometry: &'a Geometry<W>) -> Self {
        Self {
            layout: clues.solving_layout(),
            geometry,
            relations: clues.relations(),
            constraints: clues.constraints(),
        }
    }
}

/// The state of a solve, for a grid whose sets of cells take `W` words.
///
/// It is flat and `Copy`, so that a trial starts with one block move.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Board<'a, const W: usize> {
    pub(crate) rules: Rules<'a, W>,
    /// Each cell's candidates. A filled cell keeps just its value.
    pub(super) values: PerCell<ValueSet, W>,
    /// Each value's cells. To save time, filling a cell does not take it out of its other values'
    /// sets, so a set is right only once it is masked with `open`.
    pub(super) places: [Bits<W>; MAX_SIZE],
    /// The cells that are not yet filled.
    pub(super) open: Bits<W>,
    /// The cells with one candidate or none. This too is right only once it is masked with `open`.
    pub(super) at_most_one: Bits<W>,
    /// For each value, the houses in which it is not yet placed.
    pub(super) houses_lacking: [HouseMask; MAX_SIZE],
    /// The values that may have one place, or none, in some house.
    pub(super) unscanned: ValueSet,
    /// The relations of `rules` as sets of cells, once bounds have been propagated along them. From then on, a filled
    /// cell that they have checked is among the `places` of its own value alone. Nothing adds to those sets, and only a
    /// clash could take it out.
    pub(super) signs: Option<Signs<W>>,
}

impl<'a, const W: usize> Board<'a, W> {
    /// The board on which every cell can hold every value.
    #[inline]
    pub(crate) fn empty(rules: Rules<'a, W>) -> Self {
        let geometry = rules.geometry;
        let all_values = ValueSet::up_to(geometry.size);
        Self {
            rules,
            values: PerCell::filled(all_values),
            places: [geometry.cells; MAX_SIZE],
            open: geometry.cells,
            at_most_one: Bits::EMPTY,
            houses_lacking: [geometry.houses; MAX_SIZE],
            unscanned: all_values,
            signs: None,
        }
    }

    /// The board with `givens` placed, unless a value repeats in a house.
    ///
    /// Placing them one by one would visit each cell once for every given that it sees. This works
    /// out each value's places first, and then writes every candidate once.
    pub(crate) fn new(rules: Rules<'a, W>, givens: &Grid) -> Option<Self> {
        let geometry = rules.geometry;
        let mut board = Self::empty(rules);

        let mut filled = Bits::EMPTY;
        for (row, entries) in givens.as_slice().chunks_exact(geometry.size).enumerate() {
            for (column, entry) in entries.iter().enumerate() {
                let cell = Bits::<W>::index(Cell::new(row, column));
                board.values[cell] = entry.map_or(ValueSet::EMPTY, ValueSet::from);
                filled |= Bits::of_if(cell, entry.is_some());
            }
        }
        board.open &= !filled;

        let mut houses_with_a_repeat = 0;
        for cell in filled {
            let value = board.values[cell].first()?.index();
            let houses = geometry.houses_of[cell];
            houses_with_a_repeat |= houses & !board.houses_lacking[value];
            board.houses_lacking[value] &= !houses;
            board.places[value] &= !geometry.peers[cell];
        }
        if houses_with_a_repeat != 0 {
            return None;
        }

        let mut at_least_one = Bits::EMPTY;
        let mut at_least_two = Bits::EMPTY;
        for value in board.all_values() {
            let places = board.places(value);
            at_least_two |= at_least_one & places;
            at_least_one |= places;
        }
        board.at_most_one = !at_least_two;

        if Self::suits_vectors(&rules)
            && let Ok(givens) = givens.as_slice().try_into()
        {
            board.set_values_in_vectors(givens);
            return Some(board);
        }
        for value in board.all_values() {
            for cell in board.places(value) {
                board.values[cell] |= value;
            }
        }
        Some(board)
    }

    /// The same candidates under other relations.
    #[inline]
    pub(crate) fn with_rules<'b>(&self, rules: Rules<'b, W>) -> Board<'b, W> {
        Board {
            rules,
            values: self.values,
            places: self.places,
            open: self.open,
            at_most_one: self.at_most_one,
            houses_lacking: self.houses_lacking,
            unscanned: self.unscanned,
            signs: None,
        }
    }

    #[inline]
    pub(crate) fn geometry(&self) -> &'a Geometry<W> {
        self.rules.geometry
    }

    #[inline]
    pub(crate) fn all_values(&self) -> ValueSet {
        ValueSet::up_to(self.geometry().size)
    }

    /// What `cell` can hold. For a filled cell that is its value alone.
    #[inline]
    pub(crate) fn values(&self, cell: usize) -> ValueSet {
        self.values[cell]
    }

    /// What each cell can hold, by its index.
    #[inline]
    pub(super) fn values_by_cell(&self) -> &[ValueSet] {
        self.values.as_slice()
    }

    /// The open cells that can take `value`.
    #[inline]
    pub(crate) fn places(&self, value: Value) -> Bits<W> {
        self.places[value.index()] & self.open
    }

    /// The open cells of `house` that can take `value`.
    #[inline]
    pub(crate) fn places_in(&self, house: usize, value: Value) -> Bits<W> {
        self.places(value) & self.geometry().house(house)
    }

    /// The open cells that can take `value` and see every one of `cells`.
    ///
    /// They are what a pattern removes once it has shown that `value` is in one of `cells`.
    #[inline]
    pub(crate) fn places_seeing(&self, cells: Bits<W>, value: Value) -> Bits<W> {
        self.places(value) & self.geometry().common_peers(cells)
    }

    /// The cells that are not yet filled.
    #[inline]
    pub(crate) fn open(&self) -> Bits<W> {
        self.open
    }

    /// The cells of `house` that are not yet filled.
    #[inline]
    pub(crate) fn open_in(&self, house: usize) -> Bits<W> {
        self.open & self.geometry().house(house)
    }

    #[inline]
    pub(super) fn open_words(&self) -> &[u64] {
        self.open.words()
    }

    #[inline]
    pub(crate) fn is_full(&self) -> bool {
        self.open.is_empty()
    }

    /// The open cells with one candidate or none: the naked singles, and any cell that nothing fits.
    #[inline]
    pub(crate) fn cells_with_at_most_one(&self) -> Bits<W> {
        self.at_most_one & self.open
    }

    /// The open cells with exactly `count` candidates.
    pub(crate) fn cells_with(&self, count: usize) -> Bits<W> {
        // All cells are counted at once, in binary. `digits[n]` holds the cells whose count has
        // digit `n` set, and each value's places are added with a ripple carry.
        let mut digits = [Bits::EMPTY; COUNT_DIGITS];
        for &places in &self.places[..self.geometry().size] {
            let mut carry = places;
            for digit in &mut digits {
                (*digit, carry) = (*digit ^ carry, *digit & carry);
            }
        }

        let mut cells = self.open;
        for (n, digit) in digits.into_iter().enumerate() {
            let is_set_in_count = count & (1 << n) != 0;
            cells &= if is_set_in_count { digit } else { !digit };
        }
        cells
    }

    /// The first of the open cells with the fewest candidates.
    pub(crate) fn most_constrained_cell(&self) -> Option<usize> {
        if let Some(cell) = self.cells_with_at_most_one().first() {
            return Some(cell);
        }
        for count in 2..=self.geometry().size {
            if let Some(cell) = self.cells_with(count).first() {
                return Some(cell);
            }
        }
        None
    }

    /// The houses in which `value` is not yet placed.
    #[inline]
    pub(crate) fn houses_lacking(&self, value: Value) -> HouseMask {
        self.houses_lacking[value.index()]
    }

    /// The values that more than `count` rows lack.
    #[inline]
    pub(crate) fn values_missing_from_more_than(&self, count: usize) -> ValueSet {
        // Houses are numbered rows first.
        let rows = (1 << self.geometry().size) - 1;
        let mut values = 0;
        for (index, lacking) in self.houses_lacking[..self.geometry().size]
            .iter()
            .enumerate()
        {
            values |= u32::from((lacking & rows).count_ones() as usize > count) << index;
        }
        ValueSet::from_bits(values)
    }

    /// Element `n` is the houses with more than `n` open cells.
    #[inline]
    pub(crate) fn houses_with_more_open_than<const N: usize>(&self) -> [HouseMask; N] {
        // A house has as many open cells as it lacks values. All houses are counted at once, in
        // unary: each value moves the houses that lack it one element up.
        let mut more_than = [0; N];
        for &lacking in &self.houses_lacking[..self.geometry().size] {
            for n in (1..N).rev() {
                more_than[n] |= more_than[n - 1] & lacking;
            }
            more_than[0] |= lacking;
        }
        more_than
    }

    /// Whether `candidate` is still possible in a cell that is not yet filled.
    #[inline]
    pub(crate) fn is_open(&self, candidate: Candidate) -> bool {
        let cell = Bits::<W>::index(candidate.cell());
        self.places(candidate.value()).has(cell)
    }

    /// The candidates of the open cells, row by row.
    pub(crate) fn candidates(&self) -> impl Iterator<Item = Candidate> + Clone {
        self.open.flat_map(|cell| self.candidates_of(cell))
    }

    /// The candidates of `cell`, smallest value first.
    #[inline]
    pub(crate) fn candidates_of(
        &self,
        cell: usize,
    ) -> impl Iterator<Item = Candidate> + Clone + use<W> {
        let at = Bits::<W>::cell(cell);
        let values = self.values[cell].iter();
        values.map(move |value| Candidate::new(at, value))
    }

    /// The filled cells.
    pub(crate) fn to_grid(self) -> Grid {
        let mut grid = Grid::blank(self.geometry().size);
        for cell in self.geometry().cells & !self.open {
            grid.put(Bits::<W>::cell(cell), self.values[cell].first());
        }
        grid
    }

    /// The value of `cell`, if it is filled.
    #[inline]
    fn entry(&self, cell: usize) -> Option<Value> {
        if self.open.has(cell) {
            None
        } else {
            self.values[cell].first()
        }
    }

    /// Fills `cell`, and removes `value` from its peers.
    #[inline]
    pub(crate) fn place(&mut self, cell: usize, value: Value) {
        let geometry = self.geometry();
        let peers = geometry.peers[cell];
        self.open &= !Bits::of(cell);
        for peer in self.places(value) & peers {
            self.values[peer] -= value;
            self.at_most_one |= Bits::of_if(peer, !self.values[peer].has_several());
        }
        self.places[value.index()] &= !peers;
        self.houses_lacking[value.index()] &= !geometry.houses_of[cell];
        // Every candidate of the cell has lost a place.
        self.unscanned |= self.values[cell];
        self.values[cell] = value.into();
    }

    /// Places `candidate` if it is still open.
    #[inline]
    pub(crate) fn place_candidate(&mut self, candidate: Candidate) {
        if self.is_open(candidate) {
            self.place(Bits::<W>::index(candidate.cell()), candidate.value());
        }
    }

    /// Removes `candidate` unless its cell is filled.
    #[inline]
    pub(crate) fn remove(&mut self, candidate: Candidate) {
        let cell = Bits::<W>::index(candidate.cell());
        if self.open.has(cell) {
            self.remove_from_open(cell, candidate.value());
        }
    }

    #[inline]
    pub(super) fn remove_from_open(&mut self, cell: usize, value: Value) {
        self.values[cell] -= value;
        self.at_most_one |= Bits::of_if(cell, !self.values[cell].has_several());
        self.places[value.index()] &= !Bits::of(cell);
        self.unscanned |= value;
    }

    /// Whether it has filled every cell and removed every candidate that `other` has. Both must agree with one answer.
    #[inline]
    pub(crate) fn knows_all_of(&self, other: &Self) -> bool {
        let mut only_here = self.open & !other.open;
        for value in self.all_values() {
            only_here |= self.places(value) & !other.places(value);
        }
        only_here.is_empty()
    }

    /// The values for which [`Self::scan`] may have something to report.
    #[inline]
    pub(crate) fn unscanned(&self) -> ValueSet {
        self.unscanned
    }

    /// The houses in which `value` has exactly one place: its hidden singles.
    ///
    /// If there are none, the value need not be scanned again until it loses a place.
    #[inline]
    pub(crate) fn scan(&mut self, value: Value) -> Result<HouseMask, Conflict> {
        let [at_least_one, at_least_two] = self.geometry().meetings(self.places(value));
        if let Some(house) = ones(self.houses_lacking(value) & !at_least_one).next() {
            return Err(Conflict::NoPlace(self.geometry().name(house), value));
        }
        if at_least_one == at_least_two {
            self.unscanned -= value;
        }
        Ok(at_least_one & !at_least_two)
    }

    /// Places naked and hidden singles until there are none.
    pub(crate) fn fill_singles(&mut self) -> Result<(), Conflict> {
        loop {
            while let Some(cell) = self.cells_with_at_most_one().first() {
                let Some(value) = self.values[cell].first() else {
                    return Err(Conflict::NoValue(Bits::<W>::cell(cell)));
                };
                self.place(cell, value);
            }
            if self.is_full() {
                return Ok(());
            }

            let Some(value) = self.unscanned.first() else {
                return Ok(());
            };
            let mut houses = self.scan(value)?;
            while let Some(house) = ones(houses).next() {
                // An earlier placement of the value may have taken this house's last place.
                let Some(cell) = self.places_in(house, value).first() else {
                    return Err(Conflict::NoPlace(self.geometry().name(house), value));
                };
                self.place(cell, value);
                houses &= self.houses_lacking(value);
            }
        }
    }

    /// Looks for any rule that the position already breaks.
    pub(crate) fn check(&mut self) -> Result<(), Conflict> {
        self.check_cells()?;
        for value in self.unscanned {
            self.scan(value)?;
        }
        Ok(())
    }

    /// Looks for a cell that nothing fits, or that breaks a relation or a constraint.
    pub(crate) fn check_cells(&self) -> Result<(), Conflict> {
        self.check_entries()?;
        for cell in self.cells_with_at_most_one() {
            if self.values[cell].is_empty() {
                return Err(Conflict::NoValue(Bits::<W>::cell(cell)));
            }
        }
        Ok(())
    }

    /// Looks for filled cells that break a relation or a constraint.
    #[inline]
    pub(crate) fn check_entries(&self) -> Result<(), Conflict> {
        self.check_relations()?;
        match self.broken_constraint().and_then(|it| it.cells().first()) {
            Some(cell) => Err(Conflict::Unmet(cell)),
            None => Ok(()),
        }
    }

    /// The first constraint that the filled cells keep from being met.
    #[inline]
    pub(crate) fn broken_constraint(&self) -> Option<&'a (dyn Constraint + 'static)> {
        let entry_of = |cell| self.entry(Bits::<W>::index(cell));
        let mut constraints = self.rules.constraints.iter().map(Arc::as_ref);
        constraints.find(|constraint| constraint.is_broken_by(entry_of))
    }

    /// Looks for two filled cells that break the relation between them.
    fn check_relations(&self) -> Result<(), Conflict> {
        if self
            .signs
            .is_some_and(|signs| signs.has_checked(!self.open))
        {
            return Ok(());
        }
        for relation in self.rules.relations {
            let (first, second) = relation.cells();
            let indices = [first, second].map(Bits::<W>::index);
            // One branch for both cells, since which of them is open is hard to predict.
            if self.open.has(indices[0]) | self.open.has(indices[1]) {
                continue;
            }
            if let Some(first_value) = self.values[indices[0]].first()
                && let Some(second_value) = self.values[indices[1]].first()
                && !relation.allows(first_value, second_value)
            {
                return Err(Conflict::Broken(first, second));
            }
        }
        Ok(())
    }
}
