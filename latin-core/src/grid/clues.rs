//! Everything that a puzzle tells its solver.

use alloc::borrow::Cow;
use alloc::sync::Arc;
use alloc::vec::Vec;
use core::hash::{Hash, Hasher};

use super::{Candidate, Cell, CellSet, Clue, Constraint, Grid, GridError, Layout, Relation, Value};

/// A layout, its givens, and any relations and constraints. Every kind of puzzle comes down to this.
///
/// Clues are always well formed, but they may clash, or have no answer or several.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Clues {
    /// A kind of puzzle lends its static layouts, so that its puzzles share no reference count.
    layout: Cow<'static, Layout>,
    givens: Grid,
    /// At most one for each two cells, in the order that `relation_between` searches by.
    relations: Vec<Relation>,
    /// None if there is no constraint, so that other puzzles carry just a null pointer.
    constrained: Option<Arc<Constrained>>,
}

#[derive(Debug, PartialEq, Eq)]
struct Constrained {
    constraints: Vec<Arc<dyn Constraint>>,
    /// The puzzle's layout, in which the cells of an all-different constraint are peers too.
    layout: Layout,
}

impl Constrained {
    /// The `constraints` of a puzzle on `layout`, which they must fit. None if there are none.
    fn shared(constraints: Vec<Arc<dyn Constraint>>, layout: &Layout) -> Option<Arc<Self>> {
        if constraints.is_empty() {
            return None;
        }
        let all_different = constraints.iter().filter(|it| it.is_all_different());
        let layout = layout.with_peers(all_different.map(|it| it.cells()));
        Some(Arc::new(Self {
            constraints,
            layout,
        }))
    }
}

impl Clues {
    /// `givens` on `layout`, which is a [`Layout`] or a `&'static Layout`.
    ///
    /// # Errors
    /// The two differ in size.
    pub fn new(layout: impl Into<Cow<'static, Layout>>, givens: Grid) -> Result<Self, GridError> {
        let layout = layout.into();
        GridError::check_same_size(layout.size(), givens.size())?;
        Ok(Self {
            layout,
            givens,
            relations: Vec::new(),
            constrained: None,
        })
    }

    /// `layout` with no givens.
    pub(crate) fn blank(layout: Layout) -> Self {
        Self {
            givens: Grid::blank(layout.size()),
            layout: layout.into(),
            relations: Vec::new(),
            constrained: None,
        }
    }

    /// The layout.
    #[inline]
    pub fn layout(&self) -> &Layout {
        &self.layout
    }

    /// The number of rows.
    #[inline]
    pub fn size(&self) -> usize {
        self.givens.size()
    }

    /// The cells that are filled in from the start.
    #[inline]
    pub fn givens(&self) -> &Grid {
        &self.givens
    }

    /// The relations, ordered by their cells.
    #[inline]
    pub fn relations(&self) -> &[Relation] {
        &self.relations
    }

    /// The constraints, in the order in which they were set.
    #[inline]
    pub fn constraints(&self) -> &[Arc<dyn Constraint>] {
        match &self.constrained {
            Some(constrained) => &constrained.constraints,
            None => &[],
        }
    }

    /// The cells that can't hold the same value as `cell`: the others of its houses and all-different constraints.
    #[inline]
    pub fn peers(&self, cell: Cell) -> CellSet {
        self.solving_layout().peers(cell)
    }

    /// The layout that a solve works on, whose peers are those of [`peers`](Self::peers).
    #[inline]
    pub(crate) fn solving_layout(&self) -> &Layout {
        match &self.constrained {
            Some(constrained) => &constrained.layout,
            None => &self.layout,
        }
    }

    /// Gives or takes away the value of `cell`.
    ///
    /// # Errors
    /// The cell is off the grid, or the value is larger than the size.
    pub fn set(&mut self, cell: Cell, value: Option<Value>) -> Result<(), GridError> {
        self.givens.set(cell, value)
    }

    /// Adds a relation, in place of any other between the same two cells.
    ///
    /// # Errors
    /// A cell is off the grid, or the two cells are one.
    pub fn relate(&mut self, relation: Relation) -> Result<(), GridError> {
        let (first, second) = relation.cells();
        self.givens.index_for(first, None)?;
        self.givens.index_for(second, None)?;
        if first == second {
            return Err(GridError::Unrelated(first, second));
        }
        match self.relation_between(first, second) {
            Ok(at) => self.relations[at] = relation,
            Err(at) => self.relations.insert(at, relation),
        }
        Ok(())
    }

    /// Takes away any relation between the two cells.
    pub fn unrelate(&mut self, a: Cell, b: Cell) {
        self.relations
            .retain(|relation| relation.other(a) != Some(b));
    }

    /// Replaces the constraints. That fills tables, so set them all at once.
    ///
    /// # Errors
    /// A constraint has no cell, or one that is off the grid.
    pub fn set_constraints(
        &mut self,
        constraints: Vec<Arc<dyn Constraint>>,
    ) -> Result<(), GridError> {
        let on_grid: CellSet = Cell::all(self.size()).collect();
        for constraint in &constraints {
            if constraint.cells().is_empty() {
                return Err(GridError::EmptyConstraint);
            }
            if let Some(cell) = (constraint.cells() - on_grid).first() {
                return Err(GridError::OffGrid(cell));
            }
        }

        self.constrained = Constrained::shared(constraints, &self.layout);
        Ok(())
    }

    /// Every clue: the givens in reading order, then the relations, then the constraints.
    pub(crate) fn each(&self) -> impl Iterator<Item = Clue> {
        let givens = self.givens.filled().map(Clue::Given);
        let relations = self.relations.iter().copied().map(Clue::Relation);
        let constraints = self.constraints().iter();
        givens
            .chain(relations)
            .chain(constraints.map(|it| Clue::Constraint(it.cells())))
    }

    /// The same clues without `removed`. One that is not among them is passed over.
    #[must_use]
    pub fn without(&self, removed: &[Clue]) -> Self {
        let mut fewer = self.clone();
        for given in self.givens.filled() {
            if removed.contains(&Clue::Given(given)) {
                fewer.givens.put(given.cell(), None);
            }
        }
        fewer
            .relations
            .retain(|&it| !removed.contains(&Clue::Relation(it)));

        let mut constraints = self.constraints().to_vec();
        constraints.retain(|it| !removed.contains(&Clue::Constraint(it.cells())));
        if constraints.len() < self.constraints().len() {
            fewer.constrained = Constrained::shared(constraints, &self.layout);
        }
        fewer
    }

    /// The same clues with `entries` as further givens. Those that don't fit the grid are left out.
    #[must_use]
    pub fn with_entries(&self, entries: &Grid) -> Self {
        let mut filled = self.clone();
        for entry in entries.filled() {
            if self.givens.get(entry.cell()).is_none() {
                // The only error is an entry that does not fit.
                let _ = filled.set(entry.cell(), Some(entry.value()));
            }
        }
        filled
    }

    /// The cells of `grid` that break a rule together with `entry`.
    ///
    /// If the entry breaks a constraint all by itself, that is its own cell.
    pub fn clashes_with(&self, grid: &Grid, entry: Candidate) -> CellSet {
        let mut tied_to_entry = self.peers(entry.cell());
        for relation in &self.relations {
            if let Some(other) = relation.other(entry.cell()) {
                tied_to_entry |= other;
            }
        }

        let mut clashes = CellSet::EMPTY;
        for cell in tied_to_entry {
            if let Some(value) = grid.get(cell)
                && self.excludes(entry, Candidate::new(cell, value))
            {
                clashes |= cell;
            }
        }
        clashes | self.clashes_in_constraints(grid, entry)
    }

    /// The other filled cells of each constraint that `entry` breaks.
    fn clashes_in_constraints(&self, grid: &Grid, entry: Candidate) -> CellSet {
        let entry_of = |cell: Cell| {
            if cell == entry.cell() {
                Some(entry.value())
            } else {
                grid.get(cell)
            }
        };
        let mut clashes = CellSet::EMPTY;
        for constraint in self.constraints() {
            let cells = constraint.cells();
            if cells.contains(entry.cell()) && !constraint.allows_from(entry_of) {
                let others = (cells - entry.cell()).iter();
                let filled: CellSet = others.filter(|&cell| grid.get(cell).is_some()).collect();
                clashes |= if filled.is_empty() {
                    entry.cell().into()
                } else {
                    filled
                };
            }
        }
        clashes
    }

    /// The cells of `grid` that repeat a value in a house, or break a relation or a constraint.
    pub fn clashes(&self, grid: &Grid) -> CellSet {
        let mut clashes = CellSet::EMPTY;
        for entry in grid.filled() {
            clashes |= self.clashes_with(grid, entry);
        }
        clashes
    }

    /// Whether `grid` is full, keeps the givens and breaks no rule.
    pub fn is_solved_by(&self, grid: &Grid) -> bool {
        grid.size() == self.size()
            && grid.as_slice().iter().all(Option::is_some)
            && self.givens.differences(grid).is_empty()
            && self.clashes(grid).is_empty()
    }

    /// Whether the rules forbid the two candidates to be true together.
    pub(crate) fn excludes(&self, a: Candidate, b: Candidate) -> bool {
        if a.cell() == b.cell() {
            return a.value() != b.value();
        }
        let is_repeat = a.value() == b.value() && self.peers(a.cell()).contains(b.cell());
        is_repeat || self.relations.iter().any(|relation| relation.forbids(a, b))
    }

    /// Where the relation between two cells is in the list, or where it would go.
    pub(crate) fn relation_between(&self, a: Cell, b: Cell) -> Result<usize, usize> {
        let ordered = |(a, b): (Cell, Cell)| (a.min(b), a.max(b));
        self.relations
            .binary_search_by_key(&ordered((a, b)), |relation| ordered(relation.cells()))
    }

    /// The same layout and constraints with other givens of its size, and some of these relations in their order.
    pub(crate) fn with(&self, givens: Grid, relations: Vec<Relation>) -> Self {
        Self {
            layout: self.layout.clone(),
            givens,
            relations,
            constrained: self.constrained.clone(),
        }
    }
}

impl Hash for Clues {
    /// Leaves out the layout, which is large and seldom tells two puzzles apart.
    fn hash<H: Hasher>(&self, state: &mut H) {
        (&self.givens, &self.relations, self.constraints()).hash(state);
    }
}

impl From<Layout> for Cow<'static, Layout> {
    fn from(layout: Layout) -> Self {
        Self::Owned(layout)
    }
}

impl From<&'static Layout> for Cow<'static, Layout> {
    fn from(layout: &'static Layout) -> Self {
        Self::Borrowed(layout)
    }
}
