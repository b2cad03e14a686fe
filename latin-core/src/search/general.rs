//! Backtracking for any layout and rules: dom/wdeg with restarts.
//!
//! Each node propagates naked singles, hidden singles, the relations and the constraints to a
//! fixpoint. It then branches two ways on one candidate: the cell holds it, or does not. Propagation
//! removes only values that are in no answer, and the two branches share no answer, so each is
//! counted once.
//!
//! The grid makes two kinds of demand: a cell needs a value, and a value needs a place in each house.
//! A demand's weight rises whenever it fails, and the search branches on the demand with the fewest
//! options for its weight. That keeps a sparse grid with no answer from being searched everywhere but
//! at its flaw. A restart keeps the weights, and so moves the flaw to the root. A relation or a
//! constraint has no weight of its own: its failures count against the cell that it empties.
//!
//! Restarts stop at the first answer, or it would be counted again. Each allows twice the failures
//! of the last, so one of them runs to the end.

use alloc::vec;
use alloc::vec::Vec;

use super::narrowing::Narrowing;
use crate::budget::{Halt, Meter};
use crate::grid::{Cell, Clues, Grid, Layout, MAX_SIZE, Value, ValueSet, ones};

/// The failures after which a search that has found nothing first restarts.
const FIRST_CUTOFF: u64 = 64;

/// The work of a node besides its propagation, counted in passes over the houses and relations.
///
/// It stands for copying the domains, and for weighing every demand to choose the next branch.
const EXTRA_PASSES_PER_NODE: usize = 2;

/// Each cell's values as bits, row by row. The lowest bit is the value 1.
pub(super) type Domains = [u16; MAX_SIZE * MAX_SIZE];

/// What a search must satisfy: a cell needs a value, and each value of a house needs a cell.
#[derive(Clone, Copy)]
enum Demand {
    Cell(usize),
    Place { house: usize, value: usize },
}

/// One direction of a relation: for each value of `from`, the values that `to` may then hold.
struct Support {
    from: usize,
    to: usize,
    allowed: [u16; MAX_SIZE],
}

/// How the propagation at one node went.
struct Propagation {
    passes: usize,
    /// The work that the constraints did.
    narrowed: usize,
    /// The demand that can no longer be met, if there is one.
    failed: Option<Demand>,
}

/// A demand that could be branched on.
struct Branch {
    demand: Demand,
    /// The ways left to meet it.
    options: u64,
    weight: u64,
}

/// The candidate that a node first assumes, and then rules out.
struct Guess {
    cell: usize,
    /// The value, as a domain that holds it alone.
    bit: u16,
}

/// Why the search leaves the whole tree.
enum Abandon {
    /// As many answers have been found as were asked for.
    Enough,
    Restart,
    Halt(Halt),
}

struct Searcher<'a> {
    size: usize,
    /// The cells of each house, one house after another.
    houses: Vec<u8>,
    supports: Vec<Support>,
    narrowings: Vec<Narrowing<'a>>,
    /// One more than how often each demand has failed, by [`slot`](Self::slot).
    weights: Vec<u64>,
    failures_to_restart: u64,
    /// The answers counted so far, and the count at which to stop.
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
    let size = clues.size();
    let mut start: Domains = [0; MAX_SIZE * MAX_SIZE];
    for (domain, cell) in start.iter_mut().zip(Cell::all(size)) {
        *domain = values(cell).bits() as u16;
    }

    let houses = house_members(clues.layout());
    // There is a demand for each cell, and as many for a house as it has cells.
    let demands = size * size + houses.len();
    let mut searcher = Searcher {
        size,
        houses,
        supports: supports(clues),
        narrowings: Narrowing::all(clues),
        weights: vec![1; demands],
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

/// Where a cell of the grid is in the [`Domains`].
pub(super) const fn index_of(cell: Cell, size: usize) -> usize {
    cell.row() * size + cell.column()
}

/// The cells of each house, one house after another.
fn house_members(layout: &Layout) -> Vec<u8> {
    let size = layout.size();
    let mut members = Vec::with_capacity(layout.houses().count() * size);
    for house in layout.houses() {
        for cell in layout.cells(house) {
            members.push(index_of(cell, size) as u8);
        }
    }
    members
}

/// Both directions of each relation.
fn supports(clues: &Clues) -> Vec<Support> {
    let size = clues.size();
    let values = clues.layout().values();
    let mut supports = Vec::with_capacity(2 * clues.relations().len());
    for relation in clues.relations() {
        let (first, second) = relation.cells();
        let (first, second) = (index_of(first, size), index_of(second, size));
        let mut forward = Support::allowing_nothing(first, second);
        let mut backward = Support::allowing_nothing(second, first);
        for of_first in values {
            for of_second in values {
                if relation.allows(of_first, of_second) {
                    forward.allow(of_first, of_second);
                    backward.allow(of_second, of_first);
                }
            }
        }
        supports.extend([forward, backward]);
    }
    supports
}

impl Searcher<'_> {
    /// Counts the answers within `domains`.
    ///
    /// Assuming a guess is a call, and ruling it out is the next turn of the loop. So the stack is
    /// never deeper than the grid has cells.
    fn explore(&mut self, mut domains: Domains) -> Result<(), Abandon> {
        loop {
            let Propagation {
                passes,
                narrowed,
                failed,
            } = self.propagate(&mut domains);
            let work_per_pass = self.houses.len() + self.supports.len();
            let work = (passes + EXTRA_PASSES_PER_NODE) * work_per_pass + narrowed;
            self.meter.spend(work).map_err(Abandon::Halt)?;

            if let Some(demand) = failed {
                return self.fail(demand);
            }
            let Some(Guess { cell, bit }) = self.choose(&domains) else {
                return self.accept(&domains);
            };

            let mut assumed = domains;
            assumed[cell] = bit;
            self.explore(assumed)?;
            domains[cell] &= !bit;
        }
    }

    /// Counts a dead end against `demand`, and asks for a restart if one is due.
    fn fail(&mut self, demand: Demand) -> Result<(), Abandon> {
        let slot = self.slot(demand);
        self.weights[slot] += 1;
        self.failures_to_restart = self.failures_to_restart.saturating_sub(1);
        if self.failures_to_restart == 0 && self.found == 0 {
            Err(Abandon::Restart)
        } else {
            Ok(())
        }
    }

    /// Counts an answer, and stores it if there is room.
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

    /// Narrows the domains until a pass changes nothing, or a demand fails.
    fn propagate(&mut self, domains: &mut Domains) -> Propagation {
        let (mut passes, mut narrowed) = (0, 0);
        let failed = loop {
            passes += 1;
            // The constraints are costly, so they wait until the houses and relations are done.
            let has_changed = match self.pass(domains) {
                Ok(false) => self.narrow(domains, &mut narrowed),
                other => other,
            };
            match has_changed {
                Ok(true) => {}
                Ok(false) => break None,
                Err(demand) => break Some(demand),
            }
        };
        Propagation {
            passes,
            narrowed,
            failed,
        }
    }

    /// Applies every constraint once, and adds to `work`. True if anything changed.
    fn narrow(&mut self, domains: &mut Domains, work: &mut usize) -> Result<bool, Demand> {
        let mut has_changed = false;
        for narrowing in &mut self.narrowings {
            has_changed |= narrowing.apply(domains, work).map_err(Demand::Cell)?;
        }
        Ok(has_changed)
    }

    /// Applies every house and relation once. True if anything changed.
    fn pass(&self, domains: &mut Domains) -> Result<bool, Demand> {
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
    ) -> Result<bool, Demand> {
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

        let all = ValueSet::up_to(self.size).bits() as u16;
        let without_place = all & !once;
        if let Some(value) = ones(without_place | settled_twice).next() {
            return Err(Demand::Place { house, value });
        }
        if settled == all {
            return Ok(false);
        }

        let mut removed = 0;
        for &cell in cells {
            let cell = usize::from(cell);
            let domain = domains[cell];
            // Naked singles: an open cell loses the values that are settled elsewhere.
            let free = if is_settled(domain) {
                domain
            } else {
                domain & !settled
            };
            // Hidden singles: the values with no other place. The cell can hold only one of them.
            let hidden = free & !twice;
            if free == 0 || !is_settled(hidden) {
                return Err(Demand::Cell(cell));
            }
            domains[cell] = if hidden == 0 { free } else { hidden };
            removed |= domain ^ domains[cell];
        }
        Ok(removed != 0)
    }

    /// The first way to meet the tightest demand. None if the grid is full.
    fn choose(&self, domains: &Domains) -> Option<Guess> {
        match self.tightest_demand(domains)? {
            Demand::Cell(cell) => {
                let bit = 1 << domains[cell].trailing_zeros();
                Some(Guess { cell, bit })
            }
            Demand::Place { house, value } => {
                let bit = 1 << value;
                let members = &self.houses[house * self.size..][..self.size];
                let mut cells = members.iter().map(|&cell| usize::from(cell));
                let cell = cells.find(|&cell| domains[cell] & bit != 0)?;
                Some(Guess { cell, bit })
            }
        }
    }

    /// The first of the unmet demands with the fewest options for their weight.
    fn tightest_demand(&self, domains: &Domains) -> Option<Demand> {
        let mut best: Option<Branch> = None;
        let mut consider = |demand: Demand, options: u64| {
            // After propagation, a demand with one option is already met.
            if options < 2 {
                return;
            }
            let branch = Branch {
                demand,
                options,
                weight: self.weights[self.slot(demand)],
            };
            if best.as_ref().is_none_or(|best| branch.is_tighter(best)) {
                best = Some(branch);
            }
        };

        for (cell, domain) in domains[..self.size * self.size].iter().enumerate() {
            consider(Demand::Cell(cell), domain.count_ones().into());
        }
        for (house, cells) in self.houses.chunks_exact(self.size).enumerate() {
            let mut places = [0; MAX_SIZE];
            for &cell in cells {
                for value in ones(domains[usize::from(cell)]) {
                    places[value] += 1;
                }
            }
            for (value, &options) in places[..self.size].iter().enumerate() {
                consider(Demand::Place { house, value }, options);
            }
        }
        Some(best?.demand)
    }

    /// Where a demand's weight is. The cells come first, and then each house's values.
    const fn slot(&self, demand: Demand) -> usize {
        match demand {
            Demand::Cell(cell) => cell,
            Demand::Place { house, value } => self.size * self.size + house * self.size + value,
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
    const fn allowing_nothing(from: usize, to: usize) -> Self {
        Self {
            from,
            to,
            allowed: [0; MAX_SIZE],
        }
    }

    const fn allow(&mut self, of_from: Value, of_to: Value) {
        self.allowed[of_from.index()] |= 1 << of_to.index();
    }

    /// Keeps the values of `to` that some value of `from` allows. True if any other was there.
    #[inline]
    fn apply(&self, domains: &mut Domains) -> Result<bool, Demand> {
        let mut supported = 0;
        for value in ones(domains[self.from]) {
            supported |= self.allowed[value];
        }
        let before = domains[self.to];
        domains[self.to] &= supported;
        if domains[self.to] == 0 {
            return Err(Demand::Cell(self.to));
        }
        Ok(domains[self.to] != before)
    }
}

/// Whether at most one value is left.
const fn is_settled(domain: u16) -> bool {
    domain & domain.wrapping_sub(1) == 0
}
