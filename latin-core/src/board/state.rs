//! The board: candidates kept both ways, a cell's values and a value's cells.

use super::Conflict;
use crate::grid::{
    Bits, Candidate, Cell, Clues, Geometry, Grid, HouseMask, Layout, MAX_SIZE, PerCell, Relation,
    Value, ValueSet, ones,
};

/// What stays the same throughout a solve.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Rules<'a, const W: usize> {
    pub(crate) layout: &'a Layout,
    pub(crate) geometry: &'a Geometry<W>,
    pub(crate) relations: &'a [Relation],
}

impl<'a, const W: usize> Rules<'a, W> {
    #[inline]
    pub(crate) fn of(clues: &'a Clues, geometry: &'a Geometry<W>) -> Self {
        Self {
            layout: clues.layout(),
            geometry,
            relations: clues.relations(),
        }
    }
}

/// Flat and `Copy`, so that a trial starts with one block move. Cells are [`Bits`] indices.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Board<'a, const W: usize> {
    pub(crate) rules: Rules<'a, W>,
    /// A filled cell keeps just its value.
    values: PerCell<ValueSet, W>,
    /// Right for open cells only: filling a cell does not visit its other values.
    places: [Bits<W>; MAX_SIZE],
    open: Bits<W>,
    /// Includes every open cell with fewer than two candidates.
    narrow: Bits<W>,
    /// For each value, the houses in which it is not yet placed.
    wanting: [HouseMask; MAX_SIZE],
    /// The values that may have one place, or none, in some house.
    unscanned: ValueSet,
}

impl<'a, const W: usize> Board<'a, W> {
    #[inline]
    pub(crate) fn empty(rules: Rules<'a, W>) -> Self {
        let geometry = rules.geometry;
        let all = ValueSet::up_to(geometry.size);
        Self {
            rules,
            values: PerCell::filled(all),
            places: [geometry.cells; MAX_SIZE],
            open: geometry.cells,
            narrow: Bits::EMPTY,
            wanting: [geometry.houses; MAX_SIZE],
            unscanned: all,
        }
    }

    /// The board with `givens` placed, unless a value repeats in a house.
    pub(crate) fn new(rules: Rules<'a, W>, givens: &Grid) -> Option<Self> {
        let (geometry, mut board) = (rules.geometry, Self::empty(rules));
        let mut given = Bits::EMPTY;
        for (row, entries) in givens.as_slice().chunks_exact(geometry.size).enumerate() {
            for (column, entry) in entries.iter().enumerate() {
                let cell = Bits::<W>::index(Cell::new(row, column));
                board.values[cell] = entry.map_or(ValueSet::EMPTY, ValueSet::from);
                given |= Bits::of_if(cell, entry.is_some());
            }
        }
        let mut repeats = 0;
        for cell in given {
            let value = board.values[cell].first()?.index();
            repeats |= geometry.houses_of[cell] & !board.wanting[value];
            board.wanting[value] &= !geometry.houses_of[cell];
            board.places[value] &= !geometry.peers[cell];
        }
        board.open &= !given;
        let (mut once, mut twice) = (Bits::EMPTY, Bits::EMPTY);
        for value in board.all_values() {
            let places = board.places(value);
            twice |= once & places;
            once |= places;
            places.for_each(|cell| board.values[cell] |= value);
        }
        board.narrow = !twice;
        (repeats == 0).then_some(board)
    }

    /// The same candidates under other relations.
    #[inline]
    pub(crate) fn under<'b>(&self, rules: Rules<'b, W>) -> Board<'b, W> {
        let Self {
            values,
            places,
            open,
            narrow,
            wanting,
            unscanned,
            ..
        } = *self;
        Board {
            rules,
            values,
            places,
            open,
            narrow,
            wanting,
            unscanned,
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

    #[inline]
    pub(crate) fn values(&self, cell: usize) -> ValueSet {
        self.values[cell]
    }

    #[inline]
    pub(super) fn every_cell(&self) -> &[ValueSet] {
        self.values.as_slice()
    }

    /// The open cells that can take `value`.
    #[inline]
    pub(crate) fn places(&self, value: Value) -> Bits<W> {
        self.places[value.index()] & self.open
    }

    #[inline]
    pub(crate) fn open(&self) -> Bits<W> {
        self.open
    }

    #[inline]
    pub(super) fn open_words(&self) -> &[u64] {
        self.open.words()
    }

    /// The open cells with fewer than two candidates.
    #[inline]
    pub(crate) fn narrow(&self) -> Bits<W> {
        self.narrow & self.open
    }

    /// The open cells with exactly `count` candidates.
    pub(crate) fn cells_with(&self, count: usize) -> Bits<W> {
        // Bit-sliced counting: `digits[n]` holds the cells whose count has bit `n` set.
        let mut digits = [Bits::EMPTY; 5];
        for &places in &self.places[..self.geometry().size] {
            let mut carry = places;
            for digit in &mut digits {
                (*digit, carry) = (*digit ^ carry, *digit & carry);
            }
        }
        let matching =
            |(n, digit): (usize, Bits<W>)| if count >> n & 1 == 1 { digit } else { !digit };
        digits
            .into_iter()
            .enumerate()
            .map(matching)
            .fold(self.open, |cells, digit| cells & digit)
    }

    /// The first of the open cells with the fewest candidates.
    pub(crate) fn tightest(&self) -> Option<usize> {
        self.narrow()
            .first()
            .or_else(|| (2..=self.geometry().size).find_map(|count| self.cells_with(count).first()))
    }

    /// The houses in which `value` is not yet placed.
    #[inline]
    pub(crate) fn wanting(&self, value: Value) -> HouseMask {
        self.wanting[value.index()]
    }

    /// The houses with more than 0, 1, 2 and so on open cells.
    #[inline]
    pub(crate) fn houses_over<const N: usize>(&self) -> [HouseMask; N] {
        // Bit-sliced counting of the values that each house still wants.
        let mut over = [0; N];
        for &wanting in &self.wanting[..self.geometry().size] {
            for n in (1..N).rev() {
                over[n] |= over[n - 1] & wanting;
            }
            over[0] |= wanting;
        }
        over
    }

    /// Whether `candidate` is still possible in a cell that is not yet filled.
    #[inline]
    pub(crate) fn is_open(&self, candidate: Candidate) -> bool {
        self.places(candidate.value())
            .has(Bits::<W>::index(candidate.cell()))
    }

    /// The candidates of the open cells, row by row.
    pub(crate) fn candidates(&self) -> impl Iterator<Item = Candidate> + Clone {
        let of = |cell| {
            self.values[cell]
                .iter()
                .map(move |value| Candidate::new(Bits::<W>::cell(cell), value))
        };
        self.open.flat_map(of)
    }

    /// The filled cells.
    pub(crate) fn to_grid(self) -> Grid {
        let mut grid = Grid::blank(self.geometry().size);
        for (entry, cell) in grid.as_mut_slice().iter_mut().zip(self.geometry().cells) {
            *entry = self.values[cell].first().filter(|_| !self.open.has(cell));
        }
        grid
    }

    /// Fills `cell`, and removes `value` from its houses.
    #[inline]
    pub(crate) fn place(&mut self, cell: usize, value: Value) {
        let geometry = self.geometry();
        let peers = geometry.peers[cell];
        self.open &= !Bits::of(cell);
        for peer in self.places(value) & peers {
            self.values[peer] -= value;
            self.narrow |= Bits::of_if(peer, !self.values[peer].has_several());
        }
        self.places[value.index()] &= !peers;
        self.wanting[value.index()] &= !geometry.houses_of[cell];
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
        let (cell, value) = (Bits::<W>::index(candidate.cell()), candidate.value());
        if self.open.has(cell) {
            self.values[cell] -= value;
            self.narrow |= Bits::of_if(cell, !self.values[cell].has_several());
            self.places[value.index()] &= !Bits::of(cell);
            self.unscanned |= value;
        }
    }

    /// The values that [`Self::scan`] has not cleared since they last changed.
    #[inline]
    pub(crate) fn unscanned(&self) -> ValueSet {
        self.unscanned
    }

    /// The houses in which `value` has exactly one place.
    #[inline]
    pub(crate) fn scan(&mut self, value: Value) -> Result<HouseMask, Conflict> {
        let [once, twice] = self.geometry().meetings(self.places(value));
        if let Some(house) = ones(self.wanting(value) & !once).next() {
            return Err(Conflict::NoPlace(self.geometry().name(house), value));
        }
        if once == twice {
            self.unscanned -= value;
        }
        Ok(once & !twice)
    }

    /// Places naked and hidden singles until there are none.
    pub(crate) fn fill_singles(&mut self) -> Result<(), Conflict> {
        loop {
            while let Some(cell) = self.narrow().first() {
                let value = self.values[cell]
                    .first()
                    .ok_or(Conflict::NoValue(Bits::<W>::cell(cell)))?;
                self.place(cell, value);
            }
            let Some(value) = self.unscanned.first().filter(|_| !self.open.is_empty()) else {
                return Ok(());
            };
            let mut lone = self.scan(value)?;
            while let Some(house) = ones(lone).next() {
                let Some(cell) = (self.places(value) & self.geometry().house(house)).first() else {
                    return Err(Conflict::NoPlace(self.geometry().name(house), value));
                };
                self.place(cell, value);
                lone &= self.wanting(value);
            }
        }
    }

    /// Looks for any rule that the position already breaks.
    pub(crate) fn check(&mut self) -> Result<(), Conflict> {
        self.check_cells()?;
        self.unscanned
            .iter()
            .try_for_each(|value| self.scan(value).map(drop))
    }

    /// Looks for a cell that nothing fits, or that breaks a relation.
    pub(crate) fn check_cells(&self) -> Result<(), Conflict> {
        self.check_relations()?;
        let empty = self.narrow().find(|&cell| self.values[cell].is_empty());
        empty.map_or(Ok(()), |cell| Err(Conflict::NoValue(Bits::<W>::cell(cell))))
    }

    /// Looks for two filled cells that break the relation between them.
    pub(crate) fn check_relations(&self) -> Result<(), Conflict> {
        for relation in self.rules.relations {
            let (first, second) = relation.cells();
            let (a, b) = (Bits::<W>::index(first), Bits::<W>::index(second));
            if !(self.open.has(a) | self.open.has(b))
                && let (Some(a), Some(b)) = (self.values[a].first(), self.values[b].first())
                && !relation.allows(a, b)
            {
                return Err(Conflict::Broken(first, second));
            }
        }
        Ok(())
    }
}
