//! Backtracking for any layout and relations.
//!
//! It branches where options are few and failures have been many. That keeps a sparse grid with no answer
//! from being searched everywhere but at its flaw.

use alloc::vec;
use alloc::vec::Vec;

use crate::budget::{Halt, Meter};
use crate::grid::{Cell, Clues, Grid, MAX_SIZE, Value, ValueSet, ones};

/// The failures after which a search that has found nothing starts again, wiser. Each start allows twice as many.
const FIRST_PATIENCE: u64 = 64;

/// Each cell's values as bits, row by row.
type Domains = [u16; MAX_SIZE * MAX_SIZE];

/// What a search must satisfy: a cell needs a value, and each value of a house needs a cell.
#[derive(Clone, Copy)]
enum Need {
    Cell(usize),
    Place { house: usize, value: usize },
}

/// One direction of a relation: for each value of `from`, the values that `to` may then hold.
struct Support {
    from: usize,
    to: usize,
    allowed: [u16; MAX_SIZE],
}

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
    /// One more than how often each need has failed.
    weights: Vec<u64>,
    patience: u64,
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
        patience: 0,
        found: 0,
        limit,
        answers,
        meter,
    };
    let mut patience = FIRST_PATIENCE;
    while searcher.found < limit {
        searcher.patience = patience;
        match searcher.explore(start) {
            Ok(()) | Err(Abandon::Enough) => break,
            Err(Abandon::Restart) => patience = patience.saturating_mul(2),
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
            if let Some(need) = failed {
                return self.fail(need);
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

    fn fail(&mut self, need: Need) -> Result<(), Abandon> {
        let slot = self.slot(need);
        self.weights[slot] += 1;
        self.patience = self.patience.saturating_sub(1);
        if self.patience == 0 && self.found == 0 {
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

    /// Narrows the domains until they settle. Returns the passes made, and the need that failed if one did.
    fn propagate(&self, domains: &mut Domains) -> (usize, Option<Need>) {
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
    fn pass(&self, domains: &mut Domains) -> Result<bool, Need> {
        let all = ValueSet::up_to(self.size).bits() as u16;
        let mut changed = 0;
        for (house, cells) in self.houses.chunks_exact(self.size).enumerate() {
            let (mut once, mut twice, mut fixed, mut repeated) = (0, 0, 0, 0);
            for domain in cells.iter().map(|&cell| domains[usize::from(cell)]) {
                let single = if is_settled(domain) { domain } else { 0 };
                (twice, repeated) = (twice | once & domain, repeated | fixed & single);
                (once, fixed) = (once | domain, fixed | single);
            }
            if let Some(value) = ones(all & !once | repeated).next() {
                return Err(Need::Place { house, value });
            }
            for cell in cells
                .iter()
                .map(|&cell| usize::from(cell))
                .filter(|_| fixed != all)
            {
                let domain = domains[cell];
                let free = if is_settled(domain) {
                    domain
                } else {
                    domain & !fixed
                };
                let lone = free & !twice;
                if free == 0 || !is_settled(lone) {
                    return Err(Need::Cell(cell));
                }
                domains[cell] = if lone == 0 { free } else { lone };
                changed |= domain ^ domains[cell];
            }
        }
        for &Support {
            from,
            to,
            ref allowed,
        } in &self.supports
        {
            let supported = ones(domains[from]).fold(0, |all, value| all | allowed[value]);
            changed |= domains[to] & !supported;
            domains[to] &= supported;
            if domains[to] == 0 {
                return Err(Need::Cell(to));
            }
        }
        Ok(changed != 0)
    }

    /// An option of the need with the fewest options for its weight; none if the grid is full.
    fn choose(&self, domains: &Domains) -> Option<(usize, u16)> {
        let mut best = (None, 1, 0);
        let mut weigh = |need: Need, options: u64| {
            let weight = self.weights[self.slot(need)];
            if options > 1 && options * best.2 < best.1 * weight {
                best = (Some(need), options, weight);
            }
        };
        for (cell, domain) in domains[..self.size * self.size].iter().enumerate() {
            weigh(Need::Cell(cell), domain.count_ones().into());
        }
        for (house, cells) in self.houses.chunks_exact(self.size).enumerate() {
            let mut places = [0; MAX_SIZE];
            cells
                .iter()
                .flat_map(|&cell| ones(domains[usize::from(cell)]))
                .for_each(|value| places[value] += 1);
            (0..self.size).for_each(|value| weigh(Need::Place { house, value }, places[value]));
        }
        match best.0? {
            Need::Cell(cell) => Some((cell, 1 << domains[cell].trailing_zeros())),
            Need::Place { house, value } => {
                let mut cells = self.houses[house * self.size..]
                    .iter()
                    .map(|&cell| usize::from(cell));
                cells
                    .find(|&cell| domains[cell] >> value & 1 == 1)
                    .map(|cell| (cell, 1 << value))
            }
        }
    }

    const fn slot(&self, need: Need) -> usize {
        match need {
            Need::Cell(cell) => cell,
            Need::Place { house, value } => (self.size + house) * self.size + value,
        }
    }
}

/// Whether at most one value is left.
const fn is_settled(domain: u16) -> bool {
    domain & domain.wrapping_sub(1) == 0
}
