//! Backtracking for any layout and relations: dom/wdeg with restarts.
//!
//! Each node propagates naked singles, hidden singles and the relations to a fixpoint. It then
//! branches two ways on one candidate: the cell holds it, or does not. Propagation removes only
//! values that are in no answer, and the two branches share no answer, so each is counted once.
//!
//! A constraint's weight rises whenever it fails, and the search branches on the constraint with
//! the fewest options for its weight. That keeps a sparse grid with no answer from being searched
//! everywhere but at its flaw. A restart keeps the weights, and so moves the flaw to the root. A
//! relation has no weight of its own: its failures count against the cell that it empties.
//!
//! Restarts stop at the first answer, or it would be counted again. Each allows twice the failures
//! of the last, so one of them runs to the end.

use alloc::vec;
use alloc::vec::Vec;

use crate::budget::{Halt, Meter};
use crate::grid::{Cell, Clues, Grid, MAX_SIZE, Value, ValueSet, ones};

/// The failures after which a search that has found nothing first restarts.
const FIRST_CUTOFF: u64 = 64;

/// Each cell's values as bits, row by row.
type Domains = [u16; MAX_SIZE * MAX_SIZE];

/// What a search must satisfy: a cell needs a value, and each value of a house needs a cell.
#[derive(Clone, Copy)]
enum Constraint {
    Cell(usize),
    Place { house: usize, value: usize },
}

/// One direction of a relation: for each value of `from`, the values that `to` may then hold.
struct Support {
    from: usize,
    to: usize,
    allowed: [u16; MAX_SIZE],
}

/// A constraint to branch on.
struct Branch {
    constraint: Constraint,
    options: u64,
    weight: u64,
}

/// Why the search leaves the whole tree.
enum Abandon {
    Enough,
    Restart,
    Halt(Halt),
}

struct Searcher<'a> {
    size: usize,
    /// The cells of each house, one house after another.
    houses: Vec<u8>,
    supports: Vec<Support>,
    /// One more than how often each constraint has failed, by [`slot`](Self::slot).
    weights: Vec<u64>,
    failures_to_restart: u64,
    found: u64,
    limit: u64,
    answers: &'a mut [Option<Grid>],
    meter: &'a mut Meter,
}

/// As [`Search::count`](super::Search::count), where each cell may hold its `values`.
pub(crate) fn count(
    clues: &Clues,
    values: impl Fn(Cell) -> ValueSet,
    limit: u64,
    answers: &mut [Option<Grid>],
    meter: &mut Meter,
) -> Result<u64, Halt> {
    let (size, layout) = (clues.size(), clues.layout());
    let mut start: Domains = [0; MAX_SIZE * MAX_SIZE];
    for (domain, cell) in start.iter_mut().zip(Cell::all(size)) {
        *domain = values(cell).bits() as u16;
    }
    let members = layout.houses().flat_map(|house| layout.cells(house));
    let houses: Vec<u8> = members
        .filter_map(|cell| Some(cell.index(size)? as u8))
        .collect();
    let weights = vec![1; size * size + houses.len()];
    let supports = supports(clues);
    let mut searcher = Searcher {
        size,
        houses,
        supports,
        weights,
        failures_to_restart: 0,
        found: 0,
        limit,
        answers,
        meter,
    };
    let mut cutoff = FIRST_CUTOFF;
    while searcher.found < limit {
        searcher.failures_to_restart = cutoff;
        match searcher.explore(start) {
            Ok(()) | Err(Abandon::Enough) => break,
            Err(Abandon::Restart) => cutoff = cutoff.saturating_mul(2),
            Err(Abandon::Halt(halt)) => return Err(halt),
        }
    }
    Ok(searcher.found)
}

fn supports(clues: &Clues) -> Vec<Support> {
    let (size, all) = (clues.size(), clues.layout().values());
    let support = |from: Cell, to: Cell, allows: &dyn Fn(Value, Value) -> bool| {
        let with = |at| {
            all.iter()
                .filter(|&other| allows(Value::at(at), other))
                .collect::<ValueSet>()
                .bits() as u16
        };
        let allowed = core::array::from_fn(|at| if at < size { with(at) } else { 0 });
        Some(Support {
            from: from.index(size)?,
            to: to.index(size)?,
            allowed,
        })
    };
    let both_ways = clues.relations().iter().flat_map(|relation| {
        let (first, second) = relation.cells();
        [
            support(first, second, &|a, b| relation.allows(a, b)),
            support(second, first, &|b, a| relation.allows(a, b)),
        ]
    });
    both_ways.flatten().collect()
}

impl Searcher<'_> {
    fn explore(&mut self, mut domains: Domains) -> Result<(), Abandon> {
        loop {
            let (passes, failed) = self.propagate(&mut domains);
            let work = (passes + 2) * (self.houses.len() + self.supports.len());
            self.meter.spend(work).map_err(Abandon::Halt)?;
            if let Some(constraint) = failed {
                return self.fail(constraint);
            }
            let Some((cell, bit)) = self.choose(&domains) else {
                return self.accept(&domains);
            };
            let mut assumed = domains;
            assumed[cell] = bit;
            self.explore(assumed)?;
            domains[cell] &= !bit;
        }
    }

    fn fail(&mut self, constraint: Constraint) -> Result<(), Abandon> {
        let slot = self.slot(constraint);
        self.weights[slot] += 1;
        self.failures_to_restart = self.failures_to_restart.saturating_sub(1);
        if self.failures_to_restart == 0 && self.found == 0 {
            Err(Abandon::Restart)
        } else {
            Ok(())
        }
    }

    fn accept(&mut self, domains: &Domains) -> Result<(), Abandon> {
        if let Some(answer) = self.answers.get_mut(self.found as usize) {
            let grid = answer.insert(Grid::blank(self.size));
            for (entry, &domain) in grid.as_mut_slice().iter_mut().zip(domains) {
                *entry = ValueSet::from_bits(domain.into()).first();
            }
        }
        self.found += 1;
        if self.found < self.limit {
            Ok(())
        } else {
            Err(Abandon::Enough)
        }
    }

    /// Narrows the domains until they settle. Returns the passes made, and the constraint that failed.
    fn propagate(&self, domains: &mut Domains) -> (usize, Option<Constraint>) {
        let mut passes = 0;
        loop {
            passes += 1;
            match self.pass(domains) {
                Ok(true) => {}
                settled => return (passes, settled.err()),
            }
        }
    }

    /// Applies every house and relation once. True if anything changed.
    fn pass(&self, domains: &mut Domains) -> Result<bool, Constraint> {
        let mut has_changed = false;
        for (house, cells) in self.houses.chunks_exact(self.size).enumerate() {
            has_changed |= self.apply_singles(house, cells, domains)?;
        }
        for support in &self.supports {
            has_changed |= support.apply(domains)?;
        }
        Ok(has_changed)
    }

    /// Applies naked and hidden singles in one house. True if anything changed.
    #[inline]
    fn apply_singles(
        &self,
        house: usize,
        cells: &[u8],
        domains: &mut Domains,
    ) -> Result<bool, Constraint> {
        let all = ValueSet::up_to(self.size).bits() as u16;
        // The values with at least one place and at least two, and the same among settled cells.
        let (mut once, mut twice) = (0, 0);
        let (mut settled, mut settled_twice) = (0, 0);
        for &cell in cells {
            let domain = domains[usize::from(cell)];
            let single = if is_settled(domain) { domain } else { 0 };
            twice |= once & domain;
            once |= domain;
            settled_twice |= settled & single;
            settled |= single;
        }
        let without_place = all & !once;
        if let Some(value) = ones(without_place | settled_twice).next() {
            return Err(Constraint::Place { house, value });
        }
        if settled == all {
            return Ok(false);
        }

        let mut removed = 0;
        for &cell in cells {
            let cell = usize::from(cell);
            let domain = domains[cell];
            let free = if is_settled(domain) {
                domain
            } else {
                domain & !settled
            };
            // The values that have no other place in the house. A cell can hold only one of them.
            let hidden = free & !twice;
            if free == 0 || !is_settled(hidden) {
                return Err(Constraint::Cell(cell));
            }
            domains[cell] = if hidden == 0 { free } else { hidden };
            removed |= domain ^ domains[cell];
        }
        Ok(removed != 0)
    }

    /// The cell and the value, as a bit, to branch on. None if the grid is full.
    fn choose(&self, domains: &Domains) -> Option<(usize, u16)> {
        match self.tightest_constraint(domains)? {
            Constraint::Cell(cell) => Some((cell, 1 << domains[cell].trailing_zeros())),
            Constraint::Place { house, value } => {
                let bit = 1 << value;
                let mut cells = self.houses[house * self.size..][..self.size].iter();
                let &cell = cells.find(|&&cell| domains[usize::from(cell)] & bit != 0)?;
                Some((cell.into(), bit))
            }
        }
    }

    /// The first of the unmet constraints with the fewest options for their weight.
    fn tightest_constraint(&self, domains: &Domains) -> Option<Constraint> {
        let mut best: Option<Branch> = None;
        let mut consider = |constraint: Constraint, options: u64| {
            if options < 2 {
                return;
            }
            let branch = Branch {
                constraint,
                options,
                weight: self.weights[self.slot(constraint)],
            };
            if best.as_ref().is_none_or(|best| branch.is_tighter(best)) {
                best = Some(branch);
            }
        };
        for (cell, domain) in domains[..self.size * self.size].iter().enumerate() {
            consider(Constraint::Cell(cell), domain.count_ones().into());
        }
        for (house, cells) in self.houses.chunks_exact(self.size).enumerate() {
            let mut places = [0; MAX_SIZE];
            for &cell in cells {
                for value in ones(domains[usize::from(cell)]) {
                    places[value] += 1;
                }
            }
            for (value, &options) in places[..self.size].iter().enumerate() {
                consider(Constraint::Place { house, value }, options);
            }
        }
        Some(best?.constraint)
    }

    /// Numbers the cells first, and then each house's values.
    const fn slot(&self, constraint: Constraint) -> usize {
        match constraint {
            Constraint::Cell(cell) => cell,
            Constraint::Place { house, value } => (self.size + house) * self.size + value,
        }
    }
}

impl Branch {
    /// Compares options per unit of weight, cross-multiplied to stay in integers.
    const fn is_tighter(&self, other: &Self) -> bool {
        self.options * other.weight < other.options * self.weight
    }
}

impl Support {
    /// Keeps the values of `to` that some value of `from` allows. True if any other was there.
    #[inline]
    fn apply(&self, domains: &mut Domains) -> Result<bool, Constraint> {
        let mut supported = 0;
        for value in ones(domains[self.from]) {
            supported |= self.allowed[value];
        }
        let before = domains[self.to];
        domains[self.to] &= supported;
        if domains[self.to] == 0 {
            return Err(Constraint::Cell(self.to));
        }
        Ok(domains[self.to] != before)
    }
}

/// Whether at most one value is left.
const fn is_settled(domain: u16) -> bool {
    domain & domain.wrapping_sub(1) == 0
}
