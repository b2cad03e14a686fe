//! Putting a scale together.

use alloc::string::String;
use alloc::sync::Arc;
use alloc::vec::Vec;

use super::scale::{Ladder, Rung};
use super::{Level, Scale, ScaleError};
use crate::technique::Technique;

/// Lists the levels of a [`Scale`] from easy to hard, and then the techniques beyond them.
#[derive(Clone, Debug)]
#[must_use]
pub struct ScaleBuilder {
    ladder: Ladder,
    levels: usize,
    weights: Vec<(String, f64)>,
    fault: Option<ScaleError>,
}

impl ScaleBuilder {
    pub(super) fn new(name: String) -> Self {
        Self {
            ladder: Ladder {
                name,
                ..Ladder::default()
            },
            levels: 0,
            weights: Vec::new(),
            fault: None,
        }
    }

    /// Adds the next level.
    pub fn level(mut self, name: &str, techniques: impl IntoIterator<Item = Technique>) -> Self {
        let rungs = &self.ladder.rungs;
        let (start, is_late) = (
            rungs.len(),
            rungs.last().is_some_and(|rung| rung.level == Level::Beyond),
        );
        let is_new = !rungs
            .iter()
            .any(|rung| rung.level.name().eq_ignore_ascii_case(name));
        let Some(level) = Level::at(self.levels, name).filter(|_| is_new) else {
            return self.refuse(ScaleError::LevelName(name.into()));
        };
        self.levels += 1;
        self = self.add(techniques, level, false);
        if is_late || self.ladder.rungs.len() == start {
            self.refuse(ScaleError::Misplaced(name.into()))
        } else {
            self
        }
    }

    /// Adds techniques that explain a puzzle which is beyond every level.
    pub fn beyond(self, techniques: impl IntoIterator<Item = Technique>) -> Self {
        self.add(techniques, Level::Beyond, false)
    }

    /// Adds techniques beyond every level that are tried only after [`Solver::assume_unique`](crate::Solver::assume_unique).
    pub fn on_request(self, techniques: impl IntoIterator<Item = Technique>) -> Self {
        self.add(techniques, Level::Beyond, true)
    }

    /// Sets what one step of technique `id` adds to a [score](crate::Grade::score). The default is 1.
    pub fn weight(mut self, id: &str, weight: f64) -> Self {
        self.weights.push((id.into(), weight));
        self
    }

    /// Promises that a further clue never stops a level's techniques from finishing, in whatever order they run.
    ///
    /// Generation is then several times faster. If the promise is false, a puzzle may keep a spare clue or miss its
    /// level.
    pub const fn monotone(mut self) -> Self {
        self.ladder.is_monotone = true;
        self
    }

    /// Makes grades count [rounds](crate::Grade::rounds), which takes about as long again as grading.
    pub const fn count_rounds(mut self) -> Self {
        self.ladder.counts_rounds = true;
        self
    }

    /// Finishes the scale.
    ///
    /// # Errors
    /// A level is empty or badly named, a technique is listed twice, or a weight is wrong.
    pub fn build(self) -> Result<Scale, ScaleError> {
        let Self {
            mut ladder,
            weights,
            fault,
            ..
        } = self;
        if let Some(fault) = fault.or_else(|| ladder.rungs.is_empty().then_some(ScaleError::Empty))
        {
            return Err(fault);
        }
        for (id, weight) in weights {
            let rung = ladder
                .rungs
                .iter_mut()
                .find(|rung| rung.technique.id() == id);
            rung.filter(|_| weight.is_finite() && weight >= 0.0)
                .ok_or(ScaleError::Weight(id))?
                .weight = weight;
        }
        Ok(Scale(Arc::new(ladder)))
    }

    fn add(
        mut self,
        techniques: impl IntoIterator<Item = Technique>,
        level: Level,
        on_request: bool,
    ) -> Self {
        for technique in techniques {
            if self
                .ladder
                .rungs
                .iter()
                .any(|rung| rung.technique == technique)
            {
                return self.refuse(ScaleError::Repeated(technique.id()));
            }
            self.ladder.rungs.push(Rung {
                technique,
                level,
                weight: 1.0,
                on_request,
            });
        }
        self
    }

    fn refuse(mut self, fault: ScaleError) -> Self {
        self.fault.get_or_insert(fault);
        self
    }
}

#[cfg(test)]
mod tests {
    use alloc::string::ToString;

    use super::*;

    fn singles() -> ScaleBuilder {
        Scale::builder("test").level("easy", Technique::singles())
    }

    #[test]
    fn faults_are_named() {
        let fault = |builder: ScaleBuilder| builder.build().unwrap_err();
        assert_eq!(fault(Scale::builder("test")), ScaleError::Empty);
        assert_eq!(
            fault(singles().beyond([Technique::FULL_HOUSE])),
            ScaleError::Repeated("full-house")
        );
        assert_eq!(
            fault(singles().level("next", [])),
            ScaleError::Misplaced("next".into())
        );
        let late = singles()
            .beyond([Technique::AIC])
            .level("late", [Technique::TRIAL]);
        assert_eq!(fault(late), ScaleError::Misplaced("late".into()));
        assert_eq!(
            fault(singles().level("Easy", [Technique::AIC])),
            ScaleError::LevelName("Easy".into())
        );
        assert_eq!(
            fault(singles().weight("aic", 1.0)),
            ScaleError::Weight("aic".into())
        );
        assert_eq!(
            fault(singles().weight("full-house", f64::NAN)),
            ScaleError::Weight("full-house".into())
        );
    }

    #[test]
    fn an_unknown_id_gets_the_nearest() {
        let fault = singles().build().unwrap().technique("Xwing").unwrap_err();
        assert_eq!(
            fault.to_string(),
            r#"there is no technique "Xwing"; the nearest is "x-wing""#
        );
    }
}
