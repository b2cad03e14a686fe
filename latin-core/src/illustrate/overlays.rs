//! What is laid over or under the figure of a grid: pencil marks, faults, and what a step rests on and does.
//!
//! A figure that shows no grid has nowhere to put these, and is returned as it is.

use alloc::vec::Vec;

use super::arrow::Arrow;
use super::badge;
use super::mark_layout::MarkLayout;
use crate::draw::{Figure, Path, Role, Shape};
use crate::grid::{Alphabet, Candidate, CellSet, Position};
use crate::step::{Candidates, Part, Step};

/// The side of the outline of a cell at fault, which keeps clear of the grid's lines.
const FAULT_SIDE: f32 = 0.84;

impl Figure {
    /// Writes the pencil marks that are added from now on as `alphabet` does.
    #[must_use]
    #[doc(hidden)]
    pub const fn marking_in(mut self, alphabet: Alphabet) -> Self {
        self.marks_alphabet = alphabet;
        self
    }

    /// Adds the pencil marks of a player's empty cells.
    #[must_use]
    pub fn with_marks(self, position: &Position) -> Self {
        self.with_marks_losing(position, &[])
    }

    /// The same, with those of the marks that are among `removals` crossed out.
    fn with_marks_losing(mut self, position: &Position, removals: &[Candidate]) -> Self {
        let Some(lattice) = self.lattice() else {
            return self;
        };
        let marks = MarkLayout::new(lattice, self.has_cages);

        for (cell, values) in position.marked() {
            if position.entries().get(cell).is_some() {
                continue;
            }
            for value in values {
                let mark = Candidate::new(cell, value);
                let role = if removals.contains(&mark) {
                    Role::Removal
                } else {
                    Role::Mark
                };
                self.add_mark(role, mark, marks);
            }
        }
        self
    }

    /// Shows the cells and houses that play a part in `step`, which is about to be taken on `before`.
    #[must_use]
    pub fn with_highlights(self, step: &Step, before: &Candidates) -> Self {
        let layout = before.clues().layout();
        let pivots = step.cells(Part::Pivot);
        let other_side = step.cells(Part::Counterpart) | step.cells(Part::Fin);
        let mut in_bases = CellSet::EMPTY;
        for base in step.houses(Part::Base) {
            in_bases |= layout.cells(base);
        }

        // Each ground goes behind the last, so a cell that plays several parts shows the first of them.
        let mut figure = self
            .with_part(Role::Pivot, pivots)
            .with_part(Role::Counterpart, other_side)
            .with_part(Role::Pattern, step.cells(Part::Pattern))
            .with_part(Role::House, in_bases);
        for cover in step.houses(Part::Cover) {
            figure = figure.with_part(Role::Cover, layout.cells(cover));
        }
        figure
    }

    /// Gives `cells` the whole look of `role`: its ground or its outline, and any badge.
    pub(super) fn with_part(mut self, role: Role, cells: CellSet) -> Self {
        let Some(lattice) = self.lattice() else {
            return self;
        };
        if cells.is_empty() {
            return self;
        }
        match role {
            Role::Cover => {
                self.add(role, Shape::Stroke(badge::outline(lattice, cells)));
                return self;
            }
            Role::Pivot => self.add(Role::Badge, Shape::Stroke(badge::frames(lattice, cells))),
            Role::Counterpart => self.add(Role::Badge, Shape::Fill(badge::corners(lattice, cells))),
            _ => {}
        }
        self.with_ground(role, cells)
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

    /// Shades `cells`, behind all but the grid's own shading.
    #[must_use]
    pub fn with_ground(mut self, role: Role, cells: CellSet) -> Self {
        if let Some(lattice) = self.lattice()
            && !cells.is_empty()
        {
            self.add_on_shading(role, Shape::Fill(lattice.squares(cells, 1.0)));
        }
        self
    }

    /// Adds all of `step` to the figure of `before`'s entries: highlights, pencil marks, premises, effects and arrows.
    #[must_use]
    pub fn with_step(self, step: &Step, before: &Candidates) -> Self {
        let Some(lattice) = self.lattice() else {
            return self;
        };
        let marks = MarkLayout::new(lattice, self.has_cages);

        // The discs and arrows go under the pencil marks.
        let mut figure = self.with_highlights(step, before);
        figure.add_discs(Role::Premise, &premise_candidates(step, before), marks);
        figure.add_discs(Role::Placement, &placed_candidates(step), marks);
        for &link in step.links() {
            if let Some(arrow) = Arrow::of(link, marks) {
                figure.add_arrow(arrow, link.is_strong());
            }
        }
        figure.with_marks_losing(&before.to_position(), step.removals())
    }

    /// Adds the pencil marks of `before`, with `placements` picked out among them.
    pub(super) fn with_placements(mut self, placements: &[Candidate], before: &Candidates) -> Self {
        if let Some(lattice) = self.lattice() {
            let marks = MarkLayout::new(lattice, self.has_cages);
            self.add_discs(Role::Placement, placements, marks);
        }
        self.with_marks(&before.to_position())
    }

    /// Writes a pencil mark. One with the role of a removal is crossed out.
    pub(super) fn add_mark(&mut self, role: Role, mark: Candidate, marks: MarkLayout) {
        let text = self.marks_alphabet.symbol(mark.value()).into();
        self.add(
            role,
            Shape::Text(marks.centre(mark), marks.font_size(), text),
        );
        if role == Role::Removal {
            self.add(role, Shape::Stroke(marks.crossed_out(mark)));
        }
    }

    /// Puts a disc under each of `candidates`. That of a placement has a rim.
    pub(super) fn add_discs(&mut self, role: Role, candidates: &[Candidate], marks: MarkLayout) {
        if candidates.is_empty() {
            return;
        }
        let discs: Path = candidates.iter().map(|&it| marks.disc(it)).collect();
        self.add(role, Shape::Fill(discs.clone()));
        if role == Role::Placement {
            self.add(Role::Badge, Shape::Stroke(discs));
        }
    }

    pub(super) fn add_arrow(&mut self, arrow: Arrow, is_strong: bool) {
        let role = if is_strong {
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
    // A removed digit is easier to read with no disc under it.
    candidates.retain(|candidate| {
        before.entries().get(candidate.cell()).is_none() && !step.removals().contains(candidate)
    });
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
