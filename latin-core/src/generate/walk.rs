//! A local search for givens of a fixed number or pattern that make a puzzle of the level.
//!
//! The givens that it starts from have an answer, but most often many. Their distance from a puzzle is the number of
//! candidates that some techniques leave, or 0 if the answer is known to be unique. Each turn lifts a few givens off the
//! grid, and tries some random ways to put as many back: in the same cells for a pattern, and anywhere for a count.
//! Setters call such a move {-1+1}. The walk takes the nearest of those neighbours if that is not much further away,
//! which lets it leave a local minimum.
//!
//! Each puzzle at distance 0 is held against the level. Until one fits, the walk goes on among them.

use alloc::vec::Vec;

use rand::RngExt;
use rand_core::Rng;

use super::carver::Carver;
use super::draft::Draft;
use super::generated::Generated;
use super::givens::Givens;
use super::settings::Settings;
use crate::board::{Board, Rules};
use crate::budget::{Halt, Meter};
use crate::grid::{Bits, Candidate, Cell, CellSet, Clues, Geometry, Grid};
use crate::scale::{Level, Toolkit};

/// The turns after which a walk gives up, so that another can start from a fresh grid.
const MOST_TURNS: usize = 3000;

/// The ways to put the lifted givens back that one turn tries.
const TRIES_PER_TURN: usize = 8;

/// How much further away a move may lead. Each turn draws its own limit up to this. With far less the walk gets
/// trapped, and with far more it drifts.
const MOST_SLACK: u32 = 20;

/// The most givens of a pattern that one turn lifts, unless the walk has been idle.
const MOST_LIFTED: usize = 2;

pub(super) struct Walk<'a, const W: usize> {
    carver: &'a Carver,
    settings: &'a Settings,
    /// The rules, with any givens.
    full: &'a Clues,
    geometry: &'a Geometry<W>,
    /// Whether a search tells which neighbours are puzzles. If not, the level's techniques do so by finishing them.
    searches: bool,
    /// Whether a given may be put back in another cell.
    moves_givens: bool,
    here: Setup,
    /// The turns in a row that found no neighbour. Many givens imply each other, so more must then be lifted.
    idle_turns: usize,
}

/// Givens that the walk is at, or might move to.
struct Setup {
    givens: Grid,
    distance: usize,
}

impl<'a, const W: usize> Walk<'a, W> {
    /// A walk from the givens that `draft` keeps.
    pub(super) fn new(carver: &'a Carver, draft: &Draft<'a, W>, wanted: Givens) -> Self {
        let settings = draft.settings;
        Self {
            carver,
            settings,
            full: draft.full,
            geometry: draft.geometry,
            // A dedicated search is faster than the techniques, and any search than those beyond the levels.
            searches: settings.search.is_some() || settings.level() == Level::Beyond,
            moves_givens: matches!(wanted, Givens::Count(_)),
            here: Setup {
                givens: draft.puzzle().givens().clone(),
                distance: usize::MAX,
            },
            idle_turns: 0,
        }
    }

    /// The first puzzle of the level that the walk comes to. None if it gives up.
    pub(super) fn run(
        mut self,
        rng: &mut dyn Rng,
        meter: &mut Meter,
    ) -> Result<Option<Generated<Clues>>, Halt> {
        // Some patterns have no neighbours, such as a grid with one cell empty.
        if let Some(made) = self.carver.accept(&self.puzzle(&self.here.givens), meter)? {
            return Ok(Some(made));
        }
        for _ in 0..MOST_TURNS {
            let neighbours = self.neighbours(rng, meter)?;
            for neighbour in neighbours.iter().filter(|it| it.distance == 0) {
                if let Some(made) = self.carver.accept(&self.puzzle(&neighbour.givens), meter)? {
                    return Ok(Some(made));
                }
            }
            let Some(nearest) = neighbours.into_iter().min_by_key(|it| it.distance) else {
                self.idle_turns += 1;
                continue;
            };
            self.idle_turns = 0;
            if self.may_move_to(&nearest, rng, meter)? {
                self.here = nearest;
            }
        }
        Ok(None)
    }

    fn may_move_to(
        &self,
        setup: &Setup,
        rng: &mut dyn Rng,
        meter: &mut Meter,
    ) -> Result<bool, Halt> {
        let slack = rng.random_range(0..=MOST_SLACK) as usize;
        if setup.distance > self.here.distance.saturating_add(slack) {
            return Ok(false);
        }
        // Techniques can miss that there is no answer, and the walk would then be lost.
        let has_answer = self.searches || setup.distance == 0;
        Ok(has_answer || self.count_answers(&setup.givens, meter)? > 0)
    }

    /// Lifts some givens, and tries some ways to put as many back. Those that break a rule are left out.
    fn neighbours(&self, rng: &mut dyn Rng, meter: &mut Meter) -> Result<Vec<Setup>, Halt> {
        let lifted = self.cells_to_lift(rng);
        let mut rest = self.here.givens.clone();
        for cell in lifted {
            rest.put(cell, None);
        }
        // What follows from the rest is worked out once, for all the tries.
        let Some(mut board) = Board::new(Rules::of(self.full, self.geometry), &rest) else {
            return Ok(Vec::new());
        };
        self.toolkit().settles(&mut board, meter)?;

        let mut tried = Vec::from([self.here.givens.clone()]);
        let mut neighbours = Vec::new();
        for _ in 0..TRIES_PER_TURN {
            meter.spend(self.geometry.area())?;
            let cells = self.cells_to_fill(lifted, &rest, rng);
            let (mut givens, mut board) = (rest.clone(), board);
            let is_filled =
                cells.len() == lifted.len() && fill_at_random(cells, &mut givens, &mut board, rng);
            if !is_filled || tried.contains(&givens) {
                continue;
            }
            tried.push(givens.clone());
            if let Some(distance) = self.distance(&mut board, meter)? {
                neighbours.push(Setup { givens, distance });
            }
        }
        Ok(neighbours)
    }

    /// None if `board` turns out to have no answer.
    fn distance(&self, board: &mut Board<'_, W>, meter: &mut Meter) -> Result<Option<usize>, Halt> {
        if !self.toolkit().settles(board, meter)? {
            return Ok(None);
        }
        if self.searches && !board.is_full() {
            match self.count_answers(&board.to_grid(), meter)? {
                0 => return Ok(None),
                1 => return Ok(Some(0)),
                _ => {}
            }
        }
        let open = board.open().into_iter();
        Ok(Some(open.map(|cell| board.values(cell).len()).sum()))
    }

    const fn toolkit(&self) -> &'a Toolkit {
        if self.searches {
            &self.settings.cheap
        } else {
            &self.settings.toolkit
        }
    }

    fn cells_to_lift(&self, rng: &mut dyn Rng) -> CellSet {
        let filled: CellSet = self.here.givens.filled().map(Candidate::cell).collect();
        if self.moves_givens {
            return self.random_orbit(filled, rng);
        }
        let most = (MOST_LIFTED + self.idle_turns).min(self.geometry.area());
        let count = rng.random_range(1..=most as u32);
        (0..count)
            .filter_map(|_| pick(filled.iter(), filled.len(), rng))
            .collect()
    }

    fn cells_to_fill(&self, lifted: CellSet, rest: &Grid, rng: &mut dyn Rng) -> CellSet {
        if self.moves_givens {
            let empty = Cell::all(rest.size()).filter(|&cell| rest.get(cell).is_none());
            self.random_orbit(empty.collect(), rng)
        } else {
            lifted
        }
    }

    /// One of `cells`, with its image under the symmetry.
    fn random_orbit(&self, cells: CellSet, rng: &mut dyn Rng) -> CellSet {
        match pick(cells.iter(), cells.len(), rng) {
            Some(cell) => {
                CellSet::from(cell) | self.settings.symmetry.image(cell, self.full.size())
            }
            None => CellSet::EMPTY,
        }
    }

    /// 0, 1, or 2 for several.
    fn count_answers(&self, givens: &Grid, meter: &mut Meter) -> Result<u64, Halt> {
        self.settings
            .solver(&self.puzzle(givens))
            .count_solutions_on(2, meter)
    }

    fn puzzle(&self, givens: &Grid) -> Clues {
        self.full.with(givens.clone(), Vec::new())
    }
}

/// Gives each of `cells` one of its candidates, in both `givens` and `board`. False if a rule breaks.
fn fill_at_random<const W: usize>(
    cells: CellSet,
    givens: &mut Grid,
    board: &mut Board<'_, W>,
    rng: &mut dyn Rng,
) -> bool {
    for cell in cells {
        let values = board.values(Bits::<W>::index(cell));
        let Some(value) = pick(values.iter(), values.len(), rng) else {
            return false;
        };
        givens.put(cell, Some(value));
        board.place_candidate(Candidate::new(cell, value));
        if board.fill_singles().is_err() {
            return false;
        }
    }
    true
}

/// One of `count` items. The draw is of a `u32`, so that it is the same on every platform.
fn pick<T>(mut items: impl Iterator<Item = T>, count: usize, rng: &mut dyn Rng) -> Option<T> {
    if count == 0 {
        return None;
    }
    items.nth(rng.random_range(0..count as u32) as usize)
}
