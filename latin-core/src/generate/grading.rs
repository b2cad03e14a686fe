//! A new puzzle's grade. Choosing the easiest of many trials can cost as much as making the puzzle, so it waits.

use alloc::boxed::Box;
use core::fmt;

use once_cell::race::OnceBox;

use crate::budget::Budget;
use crate::grid::Clues;
use crate::scale::{Level, Scale};
use crate::solver::{Grade, Solver};

#[derive(Clone)]
pub(super) struct Grading {
    pub(super) level: Level,
    grade: OnceBox<Grade>,
    pending: Option<(Clues, Scale)>,
}

impl Grading {
    /// For clues that are known to be of `level` on `scale`.
    pub(super) fn pending(level: Level, clues: Clues, scale: Scale) -> Self {
        Self { level, grade: OnceBox::new(), pending: Some((clues, scale)) }
    }

    pub(super) fn grade(&self) -> &Grade {
        let work_out = |(clues, scale): &(Clues, Scale)| {
            Solver::new(clues, scale).budget(Budget::unlimited()).levels_only().grade().ok()
        };
        self.grade
            .get_or_init(|| Box::new(self.pending.as_ref().and_then(work_out).unwrap_or(Grade::UNSOLVED)))
    }
}

impl From<Grade> for Grading {
    fn from(grade: Grade) -> Self {
        Self { level: grade.level(), grade: OnceBox::with_value(Box::new(grade)), pending: None }
    }
}

impl PartialEq for Grading {
    fn eq(&self, other: &Self) -> bool {
        self.grade() == other.grade()
    }
}

impl fmt::Debug for Grading {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.level.fmt(f)
    }
}
