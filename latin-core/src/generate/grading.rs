//! A new puzzle's grade, which may be put off until it is asked for.
//!
//! A grade chooses the easiest of many trials at each step, which can cost as much as making the
//! puzzle did. Many callers want only the level, and the carver most often knows that already.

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
    /// The grading of `clues`, which are known to be of `level` on `scale`.
    ///
    /// Work that is put off can't be cancelled, and can't report that it ran out. So the grade
    /// waits only if the caller has no way to cancel, and at least the default budget of a whole
    /// call is left for it.
    pub(super) fn new(
        level: Level,
        clues: &Clues,
        scale: &Scale,
        meter: &mut Meter,
    ) -> Result<Self, Halt> {
        let work = meter.remaining();
        let is_work_ample = work >= Budget::default().meter().remaining();
        if meter.can_be_cancelled() || !is_work_ample {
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
            Self::Deferred(deferred) => {
                deferred.grade.get_or_init(|| Box::new(deferred.work_out()))
            }
        }
    }
}

impl Deferred {
    /// The grade, or just its level if the work runs out after all.
    fn work_out(&self) -> Grade {
        let mut meter = Budget::new(self.work).meter();
        grade_on(self.level, &self.clues, &self.scale, &mut meter)
            .unwrap_or_else(|_| Grade::uncounted(self.level, &self.clues))
    }
}

fn grade_on(level: Level, clues: &Clues, scale: &Scale, meter: &mut Meter) -> Result<Grade, Halt> {
    match Solver::new(clues, scale).grade_on(meter) {
        Ok(grade) => Ok(grade),
        Err(SolveError::Halted(halt)) => Err(halt),
        // The carver has solved these clues, so only an unsound technique of the caller's own gets
        // here.
        Err(_) => Ok(Grade::uncounted(level, clues)),
    }
}

impl PartialEq for Grading {
    fn eq(&self, other: &Self) -> bool {
        // The same clues have the same grade on one scale, so neither has to be worked out.
        if let (Self::Deferred(this), Self::Deferred(that)) = (self, other)
            && this.scale.is_same_as(&that.scale)
            && this.clues == that.clues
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
