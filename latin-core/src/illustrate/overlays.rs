//! What is laid over or under the figure of a grid: pencil marks, faults, and what a step rests on and does.
//!
//! A figure that shows no grid has nowhere to put these, and is returned as it is.

use alloc::vec::Vec;

use super::arrow::Arrow;
use super::mark_layout::MarkLayout;
use crate::draw::{Figure, Role, Shape};
use crate::grid::{Alphabet, Candidate, CellSet, Position};
use crate::step::{Candidates, Link, Part, Step};

/// The side of the outline of a cell at fault, which keeps clear of the grid's lines.
const FAULT_SIDE: f32 = 0.84;

impl Figure {
    /// Writes the pencil marks that are added from now on as `alphabet` does.
    #[must_use]
    pub const fn marking_in(mut self, alphabet: Alphabet) -> Self {
        self.marks_alphabet = alphabet;
        self
    }

    /// Adds the pencil marks of a player's empty cells.
    #[must_use]
    pub fn with_marks(mut self, position: &Position) -> Self {
        let Some(lattice) = self.lattice() else {
            return self;
        };
        let marks = MarkLayout::new(lattice);

        for (cell, values) in position.marked() {
            if position.entries().get(cell).is_some() {
                continue;
            }
            for value in values {
                let centre = marks.centre(Candidate::new(cell, value));
                let text = self.marks_alphabet.symbol(value).into();
                self.add(Role::Mark, Shape::Text(centre, marks.font_size(), text));
            }
        }
        self
    }

    /// Shades the cells and houses that play a part in `step`, which is about to be taken on `before`.
    #[must_use]
    pub fn with_highlights(self, step: &Step, before: &Candidates) -> Self {
        let other_side = step.cells(Part::Counterpart) | step.cells(Part::Fin);
        let mut in_houses = CellSet::EMPTY;
        for house in step.houses(Part::Base).chain(step.houses(Part::Cover)) {
            in_houses |= before.clues().layout().cells(house);
        }

        // Each ground goes behind the last, so a cell that plays several parts shows the first of them.
        self.with_ground(Role::Pivot, step.cells(Part::Pivot))
            .with_ground(Role::Counterpart, other_side)
            .with_ground(Role::Pattern, step.cells(Part::Pattern))
            .with_ground(Role::House, in_houses)
    }

    /// Outlines `cells` as being at fault.
    #[must_use]
    pub fn with_faults(mut self, cells: CellSet) -> Self {
        if let Some(lattice) = self.lattice()
            && !cells.is_empty()
        {
            let outlines = lattice.squares(cells, FAULT_SIDE);
            self.add(Role::Fault, Shape::Stroke(outlines));
        }
        self
    }

    /// Shades `cells`, behind all else.
    #[must_use]
    pub fn with_ground(mut self, role: Role, cells: CellSet) -> Self {
        if let Some(lattice) = self.lattice()
            && !cells.is_empty()
        {
            self.add_behind(role, Shape::Fill(lattice.squares(cells, 1.0)));
        }
        self
    }

    /// Adds all of `step` to the figure of `before`'s entries: highlights, pencil marks, premises, effects and arrows.
    #[must_use]
    pub fn with_step(self, step: &Step, before: &Candidates) -> Self {
        let Some(lattice) = self.lattice() else {
            return self;
        };
        let marks = MarkLayout::new(lattice);

        // The discs and arrows go under the pencil marks, and the crossing out goes over them.
        let mut figure = self.with_highlights(step, before);
        figure.add_discs(Role::Premise, &premise_candidates(step, before), marks);
        figure.add_discs(Role::Placement, &placed_candidates(step), marks);
        for &link in step.links() {
            figure.add_arrow(link, marks);
        }

        figure = figure.with_marks(&before.to_position());
        for &removal in step.removals() {
            figure.add(Role::Removal, Shape::Stroke(marks.crossed_out(removal)));
        }
        figure
    }

    fn add_discs(&mut self, role: Role, candidates: &[Candidate], marks: MarkLayout) {
        let discs = candidates.iter().map(|&candidate| marks.disc(candidate));
        self.add(role, Shape::Fill(discs.collect()));
    }

    fn add_arrow(&mut self, link: Link, marks: MarkLayout) {
        let Some(arrow) = Arrow::of(link, marks) else {
            return;
        };
        let role = if link.is_strong() {
            Role::StrongLink
        } else {
            Role::WeakLink
        };
        self.add(role, Shape::Stroke(arrow.shaft));
        self.add(role, Shape::Fill(arrow.head));
    }
}

/// The candidates in empty cells that `step` rests on. A trial has none to show, since its moves are shown instead.
fn premise_candidates(step: &Step, before: &Candidates) -> Vec<Candidate> {
    let is_trial = !step.moves().is_empty();
    if is_trial {
        return Vec::new();
    }

    let mut candidates = Vec::new();
    for &premise in step.premises() {
        candidates.extend(before.options(premise));
    }
    candidates.retain(|candidate| before.entries().get(candidate.cell()).is_none());
    candidates
}

/// What `step` places, and what a trial's moves place on the way to its contradiction.
fn placed_candidates(step: &Step) -> Vec<Candidate> {
    let mut candidates = step.placements().to_vec();
    for forced in step.moves() {
        candidates.extend(forced.placements());
    }
    candidates
}
