//! A request as one kind sees it, and the reasons for which the kind may refuse it.

use latin_core::{CellSet, GenerateError, Level, NameError, Scale, Symmetry};
use latin_sudoku::Variant;

use super::pattern::Pattern;

/// The fields of a [`Request`](crate::Request), with the user's scale built for the kind.
pub(crate) struct Settings<'a> {
    pub(crate) variants: &'a [Variant],
    pub(crate) size: Option<usize>,
    pub(crate) level: Option<&'a str>,
    pub(crate) technique: Option<&'a str>,
    pub(crate) clues: Option<usize>,
    pub(crate) pattern: Option<&'a str>,
    pub(crate) symmetry: Symmetry,
    pub(crate) scale: Option<&'a Scale>,
    pub(crate) max_trial: Option<usize>,
    pub(crate) pen: Option<bool>,
    pub(crate) min_signs: Option<usize>,
    pub(crate) theme: Option<&'a str>,
    /// Whether the puzzles are for a pack, where a setting that is left out should suit paper.
    pub(crate) is_for_paper: bool,
}

impl Settings<'_> {
    /// The size that was asked for, or that the pattern has.
    pub(crate) fn size(&self) -> Result<Option<usize>, Refusal> {
        let Some(Pattern { size, .. }) = self.read_pattern()? else {
            return Ok(self.size);
        };
        match self.size {
            Some(other) if other != size => Err(Refusal::Other(format!(
                "the pattern is {size}x{size}, not {other}x{other}; leave out the size"
            ))),
            _ => Ok(Some(size)),
        }
    }

    /// The cells of the pattern, if there is one.
    pub(super) fn pattern(&self) -> Result<Option<CellSet>, Refusal> {
        let Some(Pattern { cells, .. }) = self.read_pattern()? else {
            return Ok(None);
        };
        match self.clues {
            Some(count) if count != cells.len() => Err(Refusal::Other(format!(
                "the pattern has {} givens, not {count}; leave out the number of clues",
                cells.len()
            ))),
            _ => Ok(Some(cells)),
        }
    }

    fn read_pattern(&self) -> Result<Option<Pattern>, Refusal> {
        self.pattern.map(Pattern::read).transpose()
    }

    /// The level that was asked for, on the user's scale or else on `standard`.
    pub(super) fn level_on(&self, standard: &Scale) -> Result<Level, Refusal> {
        let scale = self.scale.unwrap_or(standard);
        let Some(name) = self.level else {
            return Ok(scale.levels().next().unwrap_or(Level::Easy));
        };

        let asked_for = if name.eq_ignore_ascii_case(Level::Beyond.name()) {
            Level::Beyond
        } else {
            scale.level(name).map_err(GenerateError::from)?
        };
        for (technique, level) in scale.techniques() {
            if self.technique == Some(technique.id()) && level != asked_for {
                return Err(Refusal::TechniqueOfOtherLevel {
                    technique: technique.id(),
                    level,
                });
            }
        }
        Ok(asked_for)
    }

    /// Fails if a setting is given that is not among those that the kind `takes`.
    pub(super) fn check(&self, kind: &'static str, takes: &[Setting]) -> Result<(), Refusal> {
        for setting in Setting::ALL {
            if self.has(setting) && !takes.contains(&setting) {
                return Err(Refusal::NoSuchSetting {
                    kind,
                    setting: setting.in_words(),
                });
            }
        }
        Ok(())
    }

    fn has(&self, setting: Setting) -> bool {
        match setting {
            Setting::Variant => !self.variants.is_empty(),
            Setting::Theme => self.theme.is_some(),
            Setting::MaxTrial => self.max_trial.is_some(),
            Setting::Pen => self.pen == Some(true),
            Setting::MinSigns => self.min_signs.is_some(),
            Setting::Technique => self.technique.is_some(),
            Setting::Scale => self.scale.is_some(),
        }
    }
}

/// A setting that only some kinds take.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Setting {
    Variant,
    Theme,
    MaxTrial,
    Pen,
    MinSigns,
    Technique,
    Scale,
}

impl Setting {
    const ALL: [Self; 7] = [
        Self::Variant,
        Self::Theme,
        Self::MaxTrial,
        Self::Pen,
        Self::MinSigns,
        Self::Technique,
        Self::Scale,
    ];

    const fn in_words(self) -> &'static str {
        match self {
            Self::Variant => "variant",
            Self::Theme => "theme",
            Self::MaxTrial => "trial length",
            Self::Pen => "limit on trials",
            Self::MinSigns => "number of signs",
            Self::Technique => "technique",
            Self::Scale => "scale",
        }
    }
}

/// Why a kind has no generator for some settings.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Refusal {
    #[error("{kind} puzzles have no {setting} to choose")]
    NoSuchSetting {
        kind: &'static str,
        setting: &'static str,
    },
    #[error("{technique} belongs to the level {level}; leave out the level or the technique")]
    TechniqueOfOtherLevel {
        technique: &'static str,
        level: Level,
    },
    /// A reason in the kind's own words.
    #[error("{0}")]
    Other(String),
    #[error(transparent)]
    Name(#[from] NameError),
    #[error(transparent)]
    Generate(#[from] GenerateError),
}
