//! A puzzle in the making: every clue of a full grid, and which of them are still kept.

use alloc::vec::Vec;
use core::ops::Range;

use bitvec::vec::BitVec;
use rand::seq::SliceRandom;
use rand_core::Rng;

use super::clue::{DraftClue, Orbit};
use super::settings::Settings;
use crate::board::{Board, Rules};
use crate::budget::{Halt, Meter};
use crate::grid::{Cell, CellSet, Clues, Geometry, Grid};
use crate::technique::Focus;

/// `W` is the number of words in a set of cells, as for [`Board`].
pub(super) struct Draft<'a, const W: usize> {
    pub(super) settings: &'a Settings,
    /// The answer, with every relation that the puzzle may keep.
    pub(super) full: &'a Clues,
    pub(super) geometry: &'a Geometry<W>,
    /// The givens row by row, then the relations. A clue's number is its place here.
    clues: Vec<DraftClue>,
    kept: BitVec,
    givens_kept: usize,
    /// Whether only relations may still go.
    are_givens_fixed: bool,
    /// Whether the easier techniques have been seen to fail, or there are none. Fewer clues are taken
    /// not to help them, so they are not tried again.
    is_known_hard_enough: bool,
}

impl<'a, const W: usize> Draft<'a, W> {
    /// A draft that keeps every clue. None unless `full` is a full grid that keeps the rules.
    pub(super) fn new(
        settings: &'a Settings,
        full: &'a Clues,
        geometry: &'a Geometry<W>,
    ) -> Option<Self> {
        let board = Board::new(Rules::of(full, geometry), full.givens())?;
        if !board.is_full() || board.check_entries().is_err() {
            return None;
        }

        let mut clues = Vec::with_capacity(geometry.area() + full.relations().len());
        for given in full.givens().filled() {
            clues.push(DraftClue::Given(given));
        }
        clues.extend(full.relations().iter().copied().map(DraftClue::Relation));

        let has_easier_techniques = settings.target.start > 0;
        Some(Self {
            settings,
            full,
            geometry,
            kept: BitVec::repeat(true, clues.len()),
            clues,
            givens_kept: geometry.area(),
            are_givens_fixed: false,
            is_known_hard_enough: !has_easier_techniques,
        })
    }

    /// The number of clues, kept or not.
    pub(super) const fn clue_count(&self) -> usize {
        self.clues.len()
    }

    #[inline]
    pub(super) fn clue(&self, number: usize) -> DraftClue {
        self.clues[number]
    }

    pub(super) const fn givens_kept(&self) -> usize {
        self.givens_kept
    }

    /// The cells of the givens in `orbit`.
    pub(super) fn given_cells(&self, orbit: Orbit) -> CellSet {
        let mut cells = CellSet::EMPTY;
        for number in orbit.members() {
            if let DraftClue::Given(given) = self.clues[number] {
                cells |= given.cell();
            }
        }
        cells
    }

    /// Keeps the givens in `cells` and no others, for good.
    pub(super) fn fix_givens(&mut self, cells: CellSet) {
        for (number, cell) in Cell::all(self.full.size()).enumerate() {
            self.kept.set(number, cells.contains(cell));
        }
        self.givens_kept = self.kept[..self.geometry.area()].count_ones();
        self.are_givens_fixed = true;
    }

    /// The orbits of the givens, in a random order.
    pub(super) fn shuffled_givens(&self, rng: &mut dyn Rng) -> Vec<Orbit> {
        self.shuffled_orbits(0..self.geometry.area(), rng)
    }

    /// The orbits of the relations, in a random order.
    pub(super) fn shuffled_relations(&self, rng: &mut dyn Rng) -> Vec<Orbit> {
        self.shuffled_orbits(self.geometry.area()..self.clues.len(), rng)
    }

    fn shuffled_orbits(&self, numbers: Range<usize>, rng: &mut dyn Rng) -> Vec<Orbit> {
        let mut orbits = Vec::with_capacity(numbers.len());
        for clue in numbers {
            let image = self.image_of(clue).unwrap_or(clue);
            // A pair comes up once from each end.
            if clue <= image {
                orbits.push(Orbit { clue, image });
            }
        }
        orbits.shuffle(rng);
        orbits
    }

    /// The number of the clue that the symmetry pairs with clue `number`, if there is one.
    fn image_of(&self, number: usize) -> Option<usize> {
        let size = self.full.size();
        let image = |cell: Cell| self.settings.symmetry.image(cell, size);
        match self.clues[number] {
            DraftClue::Given(given) => image(given.cell()).index(size),
            DraftClue::Relation(relation) => {
                let (first, second) = relation.cells();
                // Without a symmetry this always holds, which saves the search of the list.
                if image(first) == first && image(second) == second {
                    return Some(number);
                }
                let found = self.full.relation_between(image(first), image(second));
                Some(self.geometry.area() + found.ok()?)
            }
        }
    }

    /// Whether the orbit's clues would tell `board` nothing new.
    #[inline]
    pub(super) fn is_implied(&self, orbit: Orbit, board: &Board<'_, W>) -> bool {
        orbit
            .members()
            .all(|number| self.clues[number].is_implied_by(board))
    }

    #[inline]
    pub(super) fn is_kept(&self, orbit: Orbit) -> bool {
        self.kept[orbit.clue]
    }

    /// Takes a kept orbit out of the puzzle.
    #[inline]
    pub(super) fn discard(&mut self, orbit: Orbit) {
        debug_assert!(self.is_kept(orbit));
        for number in orbit.members() {
            self.kept.set(number, false);
        }
        self.givens_kept -= self.givens_in(orbit);
    }

    /// Puts an orbit back. If the draft was found to be hard enough without it, that is still remembered, though it
    /// may no longer be so.
    pub(super) fn restore(&mut self, orbit: Orbit) {
        debug_assert!(!self.is_kept(orbit));
        for number in orbit.members() {
            self.kept.set(number, true);
        }
        self.givens_kept += self.givens_in(orbit);
    }

    #[inline]
    fn givens_in(&self, orbit: Orbit) -> usize {
        if self.is_of_givens(orbit) {
            orbit.len()
        } else {
            0
        }
    }

    #[inline]
    pub(super) fn is_of_givens(&self, orbit: Orbit) -> bool {
        self.clues[orbit.clue].is_given()
    }

    /// Whether it is already known that no further given may go.
    #[inline]
    pub(super) const fn must_keep_remaining_givens(&self) -> bool {
        let are_few_enough = self.givens_kept <= self.settings.fewest_givens;
        self.are_givens_fixed || (self.is_known_hard_enough && are_few_enough)
    }

    /// Whether the settings let `orbit` go, if it is spare.
    ///
    /// Givens stay once they are down to the fewest asked for, unless the puzzle is still too easy.
    /// To find that out can take a whole solve.
    #[inline]
    pub(super) fn may_discard(&mut self, orbit: Orbit, meter: &mut Meter) -> Result<bool, Halt> {
        if !self.is_of_givens(orbit) {
            return Ok(true);
        }
        if self.are_givens_fixed {
            return Ok(false);
        }
        let leaves_enough = self.givens_kept >= self.settings.fewest_givens + orbit.len();
        Ok(leaves_enough || !self.is_hard_enough(meter)?)
    }

    /// Whether the techniques below the target fail to finish the kept clues.
    pub(super) fn is_hard_enough(&mut self, meter: &mut Meter) -> Result<bool, Halt> {
        if self.is_known_hard_enough {
            return Ok(true);
        }
        let puzzle = self.puzzle();
        let easier = &self.settings.easier;
        let Some(mut board) = easier.board(Rules::of(&puzzle, self.geometry), puzzle.givens())
        else {
            return Ok(false);
        };
        let is_too_easy = easier.propagate(&mut board, self.focus(), meter, Board::is_full)?;
        self.is_known_hard_enough = !is_too_easy;
        Ok(self.is_known_hard_enough)
    }

    /// Tells trials, which pencil a candidate in to refute it, to pass over the values of the answer.
    #[inline]
    pub(super) fn focus(&self) -> Focus<'a> {
        Focus {
            answer: Some(self.full.givens()),
            ..Focus::default()
        }
    }

    /// The givens that are kept.
    pub(super) fn givens(&self) -> Grid {
        let mut givens = self.full.givens().clone();
        for (entry, is_kept) in givens
            .as_mut_slice()
            .iter_mut()
            .zip(self.kept.iter().by_vals())
        {
            *entry = if is_kept { *entry } else { None };
        }
        givens
    }

    /// The clues that are kept.
    pub(super) fn puzzle(&self) -> Clues {
        let first_relation = self.geometry.area();
        let mut relations = Vec::new();
        for number in self.kept[first_relation..].iter_ones() {
            relations.push(self.full.relations()[number]);
        }
        self.full.with(self.givens(), relations)
    }
}
