//! What there is to see after an action: a picture, and what is said with it.

use latin_puzzles::{Cell, CellSet, Figure, Position, Sentence, Step};
use serde::Serialize;

pub(super) struct Scene {
    pub(super) figure: Figure,
    /// The entries and marks in the figure, for screen readers and for copying.
    pub(super) position: Position,
    pub(super) highlighted: CellSet,
    pub(super) outlined: CellSet,
    /// The cell to bring into view.
    pub(super) target: Option<Cell>,
    pub(super) purpose: Purpose,
    pub(super) message: Vec<Phrase>,
}

/// Why a scene is shown, which decides what the page offers with it.
#[derive(Serialize)]
#[serde(tag = "name", rename_all = "kebab-case")]
pub(super) enum Purpose {
    /// There is no news, and the message only says what to do.
    Rest,
    News,
    /// A hint that says where to look, or what for.
    Nudge,
    /// A hint that can be applied. The cell is the one that it fills, if any.
    Advice {
        fills: Option<Cell>,
    },
    /// A child's wrong try.
    Refusal,
    /// One of the steps. The grid at their end has the index `count`.
    Step {
        index: usize,
        count: usize,
    },
}

/// A part of a message. A key names some of the page's own words, in `page/words`.
pub(super) enum Phrase {
    Said(Sentence),
    Key(&'static str),
    KeyWithCount(&'static str, usize),
    KeyWithName(&'static str, Sentence),
}

impl Scene {
    pub(super) const fn new(figure: Figure, position: Position) -> Self {
        Self {
            figure,
            position,
            highlighted: CellSet::EMPTY,
            outlined: CellSet::EMPTY,
            target: None,
            purpose: Purpose::Rest,
            message: Vec::new(),
        }
    }

    /// Replaces the message by some news.
    pub(super) fn saying(self, message: Vec<Phrase>) -> Self {
        Self {
            message,
            purpose: Purpose::News,
            ..self
        }
    }

    pub(super) fn outlining(self, cells: CellSet) -> Self {
        Self {
            figure: self.figure.with_faults(cells - self.outlined),
            outlined: self.outlined | cells,
            ..self
        }
    }

    /// Outlines `cells`, and brings the first of them into view.
    pub(super) fn pointing_out(self, cells: CellSet) -> Self {
        Self {
            target: cells.first(),
            ..self.outlining(cells)
        }
    }
}

/// The cells that `step` fills, or removes candidates from.
pub(super) fn changed_by(step: &Step) -> CellSet {
    let changes = step.placements().iter().chain(step.removals());
    changes.map(|change| change.cell()).collect()
}
