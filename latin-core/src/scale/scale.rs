//! A finished scale.

use alloc::string::String;
use alloc::sync::Arc;
use alloc::vec::Vec;
use core::ops::Range;

use super::{Level, ScaleBuilder, ScaleError};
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
pub struct Scale(pub(super) Arc<Ladder>);

#[derive(Clone, Debug, Default)]
pub(super) struct Ladder {
    pub(super) name: String,
    pub(super) rungs: Vec<Rung>,
    pub(super) is_monotone: bool,
    pub(super) counts_rounds: bool,
}

/// A technique's place on a scale.
#[derive(Clone, Debug)]
pub(crate) struct Rung {
    pub(crate) technique: Technique,
    pub(crate) level: Level,
    pub(crate) weight: f64,
    pub(crate) on_request: bool,
}

impl Scale {
    /// Starts a scale called `name`.
    pub fn builder(name: impl Into<String>) -> ScaleBuilder {
        ScaleBuilder::new(name.into())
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
        self.0
            .rungs
            .iter()
            .map(|rung| (&rung.technique, rung.level))
    }

    /// The level called `name`, in any case.
    ///
    /// # Errors
    /// The scale has none.
    pub fn level(&self, name: &str) -> Result<Level, ScaleError> {
        self.levels()
            .find(|level| level.name().eq_ignore_ascii_case(name))
            .ok_or_else(|| {
                let levels: Vec<String> = self.levels().map(|level| level.name().into()).collect();
                ScaleError::UnknownLevel {
                    name: name.into(),
                    levels: levels.join(", "),
                }
            })
    }

    /// The scale's technique with this id, or else the core's.
    ///
    /// # Errors
    /// There is neither. The error suggests the nearest id.
    pub fn technique(&self, id: &str) -> Result<Technique, ScaleError> {
        let known = || {
            self.0
                .rungs
                .iter()
                .map(|rung| rung.technique.clone())
                .chain(Technique::built_in())
        };
        let found = known().find(|technique| technique.id() == id);
        found.ok_or_else(|| {
            ScaleError::unknown_technique(id, known().map(|technique| technique.id()))
        })
    }

    #[inline]
    pub(crate) fn rungs(&self) -> &[Rung] {
        &self.0.rungs
    }

    /// How many rungs belong to a level.
    pub(crate) fn levels_end(&self) -> usize {
        self.0
            .rungs
            .partition_point(|rung| !matches!(rung.level, Level::Beyond))
    }

    /// The rungs of `level`.
    pub(crate) fn span(&self, level: Level) -> Range<usize> {
        let rungs = self.rungs();
        let start = rungs.iter().take_while(|rung| rung.level != level).count();
        start
            ..start
                + rungs[start..]
                    .iter()
                    .take_while(|rung| rung.level == level)
                    .count()
    }

    /// Whether one is a clone of the other.
    pub(crate) fn is_same_as(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }

    pub(crate) fn is_monotone(&self) -> bool {
        self.0.is_monotone
    }

    pub(crate) fn counts_rounds(&self) -> bool {
        self.0.counts_rounds
    }
}
