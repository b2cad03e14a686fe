//! A scale, and the builder that checks it.

use alloc::string::String;
use alloc::sync::Arc;
use alloc::vec::Vec;
use core::ops::Range;

use super::error::ScaleError;
use super::level::Level;
use super::toolkit::Toolkit;
use crate::technique::Technique;

/// Techniques in the order in which they are tried, grouped into levels.
///
/// A solver takes the easiest step available, and a puzzle's level is the hardest on that path.
///
/// ```
/// use latin_core::{Level, Scale, Technique};
///
/// let scale = Scale::builder("fish first")
///     .level("easy", Technique::singles())
///     .level("fishy", [Technique::X_WING, Technique::SWORDFISH])
///     .beyond([Technique::TRIAL])
///     .weight("x-wing", 12.0)
///     .build()?;
/// assert!(Level::Easy < scale.level("fishy")?);
/// # Ok::<(), latin_core::ScaleError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Scale(Arc<Definition>);

#[derive(Clone, Debug, Default)]
struct Definition {
    name: String,
    /// Each level's techniques side by side, easiest level first, and then those beyond the levels.
    rungs: Vec<Rung>,
    is_monotone: bool,
    counts_rounds: bool,
    /// Each level with its techniques and those below, if a level can be found by applying them in bulk.
    toolkits: Vec<(Level, Toolkit)>,
}

impl Definition {
    fn toolkits_by_level(&self) -> Vec<(Level, Toolkit)> {
        let levels_end = self
            .rungs
            .partition_point(|rung| rung.level != Level::Beyond);
        let level_rungs = &self.rungs[..levels_end];
        // A toolkit leaves out such techniques.
        let rests_on_uniqueness = level_rungs
            .iter()
            .any(|rung| rung.technique.assumes_unique());
        if !self.is_monotone || rests_on_uniqueness {
            return Vec::new();
        }

        let mut toolkits = Vec::new();
        let mut end = 0;
        for rungs in level_rungs.chunk_by(|a, b| a.level == b.level) {
            end += rungs.len();
            toolkits.push((rungs[0].level, Toolkit::new(&self.rungs[..end], |_| true)));
        }
        toolkits
    }
}

/// A technique's place on a scale.
#[derive(Clone, Debug)]
pub(crate) struct Rung {
    pub(crate) technique: Technique,
    pub(crate) level: Level,
    /// What one of its steps adds to a score.
    pub(crate) weight: f64,
    /// Whether it is tried only by a solver that was told to assume one answer.
    pub(crate) on_request: bool,
}

impl Rung {
    const fn new(technique: Technique, level: Level) -> Self {
        Self {
            technique,
            level,
            weight: 1.0,
            on_request: false,
        }
    }
}

impl Scale {
    /// Starts a scale called `name`.
    pub fn builder(name: impl Into<String>) -> ScaleBuilder {
        ScaleBuilder {
            definition: Definition {
                name: name.into(),
                ..Definition::default()
            },
            level_count: 0,
            weights: Vec::new(),
            fault: None,
        }
    }

    /// The name.
    pub fn name(&self) -> &str {
        &self.0.name
    }

    /// The levels, easiest first, without [`Level::Beyond`].
    pub fn levels(&self) -> impl Iterator<Item = Level> {
        self.0.rungs[..self.levels_end()]
            .chunk_by(|a, b| a.level == b.level)
            .map(|rungs| rungs[0].level)
    }

    /// Each technique with its level, in the order in which they are tried.
    pub fn techniques(&self) -> impl Iterator<Item = (&Technique, Level)> {
        self.rungs()
            .iter()
            .map(|rung| (&rung.technique, rung.level))
    }

    /// The level called `name`, in any case.
    ///
    /// # Errors
    /// The scale has none.
    pub fn level(&self, name: &str) -> Result<Level, ScaleError> {
        let is_named = |level: &Level| level.name().eq_ignore_ascii_case(name);
        if let Some(level) = self.levels().find(is_named) {
            return Ok(level);
        }
        let names: Vec<String> = self.levels().map(|level| level.name().into()).collect();
        Err(ScaleError::UnknownLevel {
            name: name.into(),
            levels: names.join(", "),
        })
    }

    /// The scale's technique with this id, or else the core's.
    ///
    /// # Errors
    /// There is neither. The error suggests the nearest id.
    pub fn technique(&self, id: &str) -> Result<Technique, ScaleError> {
        if let Some(technique) = self.known_techniques().find(|known| known.id() == id) {
            return Ok(technique);
        }
        let ids = self.known_techniques().map(|known| known.id());
        Err(ScaleError::unknown_technique(id, ids))
    }

    /// The scale's own techniques, and then the core's.
    fn known_techniques(&self) -> impl Iterator<Item = Technique> {
        let own = self.rungs().iter().map(|rung| rung.technique.clone());
        own.chain(Technique::built_in())
    }

    #[inline]
    pub(crate) fn rungs(&self) -> &[Rung] {
        &self.0.rungs
    }

    /// How many rungs belong to a level.
    pub(crate) fn levels_end(&self) -> usize {
        self.rungs()
            .partition_point(|rung| !matches!(rung.level, Level::Beyond))
    }

    /// The rungs of `level`.
    pub(crate) fn span(&self, level: Level) -> Range<usize> {
        let rungs = self.rungs();
        let start = rungs.iter().take_while(|rung| rung.level != level).count();
        let from_start = rungs[start..].iter();
        let length = from_start.take_while(|rung| rung.level == level).count();
        start..start + length
    }

    /// Whether one is a clone of the other.
    pub(crate) fn is_same_as(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }

    /// Whether the scale was built with the promise of [`ScaleBuilder::monotone`].
    pub(crate) fn is_monotone(&self) -> bool {
        self.0.is_monotone
    }

    /// Each level with a toolkit of its techniques and those below. There are none if the order of the steps may matter.
    #[inline]
    pub(crate) fn toolkits(&self) -> &[(Level, Toolkit)] {
        &self.0.toolkits
    }

    pub(crate) fn counts_rounds(&self) -> bool {
        self.0.counts_rounds
    }
}

/// Lists the levels of a [`Scale`] from easy to hard, and then the techniques beyond them.
#[derive(Clone, Debug)]
#[must_use]
pub struct ScaleBuilder {
    definition: Definition,
    level_count: usize,
    /// The weights by id. They are applied last, so that one may be set before its technique is
    /// added.
    weights: Vec<(String, f64)>,
    /// The first thing that was wrong, for `build` to report.
    fault: Option<ScaleError>,
}

impl ScaleBuilder {
    /// Adds the next level.
    pub fn level(mut self, name: &str, techniques: impl IntoIterator<Item = Technique>) -> Self {
        let earlier = &self.definition.rungs;
        let rungs_before = earlier.len();
        let follows_beyond = earlier.iter().any(|rung| rung.level == Level::Beyond);
        let has_name = |rung: &Rung| rung.level.name().eq_ignore_ascii_case(name);
        let level = match Level::at(self.level_count, name) {
            Some(level) if !earlier.iter().any(has_name) => level,
            _ => return self.refuse(ScaleError::LevelName(name.into())),
        };

        self.level_count += 1;
        for technique in techniques {
            self = self.add_rung(Rung::new(technique, level));
        }

        let is_empty = self.definition.rungs.len() == rungs_before;
        if follows_beyond || is_empty {
            return self.refuse(ScaleError::Misplaced(name.into()));
        }
        self
    }

    /// Adds techniques that explain a puzzle which is beyond every level.
    pub fn beyond(mut self, techniques: impl IntoIterator<Item = Technique>) -> Self {
        for technique in techniques {
            self = self.add_rung(Rung::new(technique, Level::Beyond));
        }
        self
    }

    /// Adds techniques beyond every level that are tried only after
    /// [`Solver::assume_unique`](crate::Solver::assume_unique).
    pub fn on_request(mut self, techniques: impl IntoIterator<Item = Technique>) -> Self {
        for technique in techniques {
            self = self.add_rung(Rung {
                on_request: true,
                ..Rung::new(technique, Level::Beyond)
            });
        }
        self
    }

    /// Sets what one step of technique `id` adds to a [score](crate::Grade::score). The default is
    /// 1.
    pub fn weight(mut self, id: &str, weight: f64) -> Self {
        self.weights.push((id.into(), weight));
        self
    }

    /// Promises that a further clue never stops a level's techniques from finishing, in whatever
    /// order they run.
    ///
    /// Generation and [`Solver::level`](crate::Solver::level) are then several times faster. If the promise is false, a puzzle may keep a spare
    /// clue or miss its level.
    pub const fn monotone(mut self) -> Self {
        self.definition.is_monotone = true;
        self
    }

    /// Makes grades count [rounds](crate::Grade::rounds), which takes about as long again as
    /// grading.
    pub const fn count_rounds(mut self) -> Self {
        self.definition.counts_rounds = true;
        self
    }

    /// Finishes the scale.
    ///
    /// # Errors
    /// A level is empty or badly named, a technique is listed twice, or a weight is wrong.
    pub fn build(self) -> Result<Scale, ScaleError> {
        if let Some(fault) = self.fault {
            return Err(fault);
        }
        let mut definition = self.definition;
        if definition.rungs.is_empty() {
            return Err(ScaleError::Empty);
        }

        for (id, weight) in self.weights {
            let is_valid = weight.is_finite() && weight >= 0.0;
            let mut rungs = definition.rungs.iter_mut();
            match rungs.find(|rung| rung.technique.id() == id) {
                Some(rung) if is_valid => rung.weight = weight,
                _ => return Err(ScaleError::Weight(id)),
            }
        }
        definition.toolkits = definition.toolkits_by_level();
        Ok(Scale(Arc::new(definition)))
    }

    fn add_rung(mut self, rung: Rung) -> Self {
        let rungs = &mut self.definition.rungs;
        if rungs.iter().any(|other| other.technique == rung.technique) {
            return self.refuse(ScaleError::Repeated(rung.technique.id()));
        }
        rungs.push(rung);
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
