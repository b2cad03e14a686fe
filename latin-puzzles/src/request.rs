//! What to generate.

use latin_core::{GenerateError, Level, NameError, Scale, Symmetry};
use serde::{Deserialize, Serialize};

use crate::generator::AnyGenerator;
use crate::kinds::Kind;
use crate::own_scale::OwnScale;

/// The settings for new puzzles of any kind. One that is left out takes the kind's usual value.
///
/// With serde its fields have the names of the command's flags, and an unknown one is an error.
///
/// ```
/// use latin_puzzles::Request;
///
/// let request: Request = serde_json::from_str(r#"{"kind": "kids", "level": "3", "theme": "letters"}"#)?;
/// let sheet = request.generator()?.seeded(1).distinct().batch(6)?;
/// assert!(sheet[0].puzzle().to_string().starts_with("k3:"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
#[non_exhaustive]
pub struct Request {
    /// The kind of puzzle.
    pub kind: Kind,
    /// The number of rows. The usual one is 9 for Sudoku and 5 for Futoshiki.
    pub size: Option<usize>,
    /// One of the kind's [levels](Kind::levels), or of the scale's. The usual one is the easiest.
    pub level: Option<String>,
    /// The id of the technique that is to be the hardest step. It implies the level.
    pub technique: Option<String>,
    /// The pattern of the clues.
    #[serde(default)]
    pub symmetry: Symmetry,
    /// Other levels and techniques than the kind's own.
    pub scale: Option<OwnScale>,
    /// For Futoshiki, the most cells that a trial may fill.
    pub max_trial: Option<usize>,
    /// Whether Expert Futoshiki have few and short trials. Usually they have only in a pack.
    pub pen: Option<bool>,
    /// For children's grids, `numbers`, `letters`, `animals` or `shapes`.
    pub theme: Option<String>,
}

/// A request that can't be met.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RequestError {
    /// The kind has no such setting.
    #[error("{kind} puzzles have no {setting} to choose")]
    #[non_exhaustive]
    Foreign {
        /// The setting, in words.
        setting: &'static str,
        /// The kind.
        kind: Kind,
    },
    /// The technique belongs to another level than the one that was asked for.
    #[error("{technique} belongs to the level {level}; leave out the level or the technique")]
    #[non_exhaustive]
    OtherLevel {
        /// The id of the technique.
        technique: &'static str,
        /// Its level.
        level: Level,
    },
    /// The size does not go with the level, for this reason.
    #[error("{0}")]
    Size(String),
    /// A level or a theme has no such name.
    #[error(transparent)]
    Name(#[from] NameError),
    /// The kind's own generator refuses.
    #[error(transparent)]
    Generate(#[from] GenerateError),
}

/// A setting that only some kinds take.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Setting {
    Theme,
    MaxTrial,
    Pen,
    Technique,
    Scale,
}

impl Request {
    /// The usual puzzles of `kind`.
    pub const fn new(kind: Kind) -> Self {
        Self {
            kind,
            size: None,
            level: None,
            technique: None,
            symmetry: Symmetry::None,
            scale: None,
            max_trial: None,
            pen: None,
            theme: None,
        }
    }

    /// The generator of such puzzles.
    ///
    /// # Errors
    /// A setting is not the kind's, has no such value, or contradicts another.
    pub fn generator(&self) -> Result<AnyGenerator, RequestError> {
        self.refuse_foreign_settings()?;
        Ok(AnyGenerator::new((self.kind.descriptor().generator)(self)?))
    }

    pub(crate) fn own_scale(&self) -> Option<&Scale> {
        Some(self.scale.as_ref()?.for_kind(self.kind))
    }

    /// The level that was asked for, for a kind whose levels are those of a scale.
    pub(crate) fn level_on_scale(&self) -> Result<Level, RequestError> {
        let scale = self.own_scale().unwrap_or(self.kind.scale());
        let Some(name) = &self.level else {
            return Ok(scale.levels().next().unwrap_or(Level::Easy));
        };
        let asked_for = scale.level(name).map_err(GenerateError::from)?;
        for (technique, level) in scale.techniques() {
            if self.technique.as_deref() == Some(technique.id()) && level != asked_for {
                return Err(RequestError::OtherLevel {
                    technique: technique.id(),
                    level,
                });
            }
        }
        Ok(asked_for)
    }

    fn refuse_foreign_settings(&self) -> Result<(), RequestError> {
        let settings = [
            (Setting::Theme, "theme", self.theme.is_some()),
            (Setting::MaxTrial, "trial length", self.max_trial.is_some()),
            (Setting::Pen, "limit on trials", self.pen == Some(true)),
            (Setting::Technique, "technique", self.technique.is_some()),
            (Setting::Scale, "scale", self.scale.is_some()),
        ];
        for (setting, words, is_set) in settings {
            if is_set && !self.kind.descriptor().settings.contains(&setting) {
                return Err(RequestError::Foreign {
                    setting: words,
                    kind: self.kind,
                });
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    fn request(fields: serde_json::Value) -> Request {
        serde_json::from_value(fields).unwrap()
    }

    #[test]
    fn it_gives_the_puzzles_of_the_kinds_own_generator() {
        let own = latin_futoshiki::Generator::builder(6, Level::Expert).max_trial(3);
        let expected = own
            .build()
            .unwrap()
            .seeded(7)
            .get(2)
            .unwrap()
            .map(Into::into);
        let fields = json!({"kind": "futoshiki", "size": 6, "level": "expert", "max-trial": 3});
        assert_eq!(
            request(fields).generator().unwrap().seeded(7).get(2),
            Ok(expected)
        );
    }

    #[test]
    fn every_level_of_every_kind_can_be_asked_for() {
        for kind in Kind::all() {
            for level in kind.levels() {
                let generator = request(json!({"kind": kind, "level": level}))
                    .generator()
                    .unwrap();
                let made = generator.seeded(1).get(0).unwrap();
                assert_eq!(
                    (made.puzzle().kind(), made.level().to_string()),
                    (kind, level)
                );
            }
        }
    }

    #[test]
    fn settings_that_do_not_go_together_are_named() {
        for (fields, cause) in [
            (
                json!({"kind": "sudoku", "theme": "shapes"}),
                "sudoku puzzles have no theme",
            ),
            (
                json!({"kind": "kids", "technique": "x-wing"}),
                "kids puzzles have no technique",
            ),
            (
                json!({"kind": "sudoku", "level": "easy", "technique": "x-wing"}),
                "the level hard",
            ),
            (
                json!({"kind": "kids", "level": "4", "size": 4}),
                "level 4 is 5x5",
            ),
            (json!({"kind": "kids", "size": 9}), "not 9x9"),
        ] {
            let fault = request(fields).generator().unwrap_err().to_string();
            assert!(fault.contains(cause), "{fault}");
        }
    }

    #[test]
    fn a_request_with_its_own_scale_survives_storage() {
        let scale = json!({"name": "own", "level": [{"name": "a", "techniques": ["sign-run"]}]});
        let own = request(json!({"kind": "futoshiki", "scale": scale}));
        assert_eq!(request(serde_json::to_value(&own).unwrap()), own);
        assert!(serde_json::from_value::<Request>(json!({"kind": "kids", "colour": 1})).is_err());
    }
}
