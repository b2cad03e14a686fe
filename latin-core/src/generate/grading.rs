//! A new puzzle's grade. Choosing the easiest of many trials can cost as much as making the puzzle, so it may wait.

use alloc::boxed::Box;
use core::fmt;

use once_cell::race::OnceBox;

use crate::budget::{Budget, Halt, Meter};
use crate::grid::Clues;
use crate::scale::{Level, Scale};
use crate::solver::{Grade, SolveError, Solver};

#[derive(Clone)]
pub(super) enum Grading {
    Done(Grade),
    Deferred(Deferred),
}

/// A grade that is worked out on first use, with the work that the generator had left.
#[derive(Clone)]
pub(super) struct Deferred {
    level: Level,
    clues: Clues,
    scale: Scale,
    work: u64,
    grade: OnceBox<Grade>,
}

impl Grading {
    /// For `clues` that are known to be of `level` on `scale`.
    ///
    /// Work that is put off can't be cancelled, and can't report that it ran out. So the grade waits only if the
    /// caller has no way to cancel, and at least the default budget of a whole call is left for it.
    pub(super) fn new(
        level: Level,
        clues: &Clues,
        scale: &Scale,
        meter: &mut Meter,
    ) -> Result<Self, Halt> {
        let work = meter.remaining();
        if meter.can_be_cancelled() || work < Budget::default().meter().remaining() {
            return grade_on(level, clues, scale, meter).map(Self::Done);
        }
        Ok(Self::Deferred(Deferred {
            level,
            clues: clues.clone(),
            scale: scale.clone(),
            work,
            grade: OnceBox::new(),
        }))
    }

    pub(super) const fn level(&self) -> Level {
        match self {
            Self::Done(grade) => grade.level(),
            Self::Deferred(deferred) => deferred.level,
        }
    }

    pub(super) fn grade(&self) -> &Grade {
        match self {
            Self::Done(grade) => grade,
            Self::Deferred(Deferred {
                level,
                clues,
                scale,
                work,
                grade,
            }) => grade.get_or_init(|| {
                let graded = grade_on(*level, clues, scale, &mut Budget::new(*work).meter());
                Box::new(graded.unwrap_or_else(|_| Grade::uncounted(*level, clues)))
            }),
        }
    }
}

fn grade_on(level: Level, clues: &Clues, scale: &Scale, meter: &mut Meter) -> Result<Grade, Halt> {
    match Solver::new(clues, scale).levels_only().grade_on(meter) {
        Ok(grade) => Ok(grade),
        Err(SolveError::Halted(halt)) => Err(halt),
        // The carver has solved these clues, so only an unsound technique of the caller's own gets here.
        Err(_) => Ok(Grade::uncounted(level, clues)),
    }
}

impl PartialEq for Grading {
    fn eq(&self, other: &Self) -> bool {
        if let (Self::Deferred(a), Self::Deferred(b)) = (self, other)
            && a.scale.is_same_as(&b.scale)
            && a.clues == b.clues
        {
            return true;
        }
        self.grade() == other.grade()
    }
}

impl fmt::Debug for Grading {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.level().fmt(f)
    }
}
