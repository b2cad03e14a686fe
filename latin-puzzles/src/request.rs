//! What to generate.

use latin_core::{Scale, Symmetry};
use latin_sudoku::Variant;
use serde::{Deserialize, Serialize};

use crate::any_generator::AnyGenerator;
use crate::kinds::{self, Kind, Refusal, Settings};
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
    /// For Sudoku, the variants that each puzzle has, such as Killer with diagonals.
    #[serde(default)]
    pub variant: Vec<Variant>,
    /// The number of rows. The usual one is 9 for Sudoku and 5 for Futoshiki.
    pub size: Option<usize>,
    /// One of the kind's [levels](Kind::levels), or of the scale's, or `beyond` for a puzzle that none of them
    /// finishes. The usual one is the easiest.
    pub level: Option<String>,
    /// The id of the technique that is to be the hardest step. It implies the level.
    pub technique: Option<String>,
    /// The exact number of givens. Signs are not counted.
    pub clues: Option<usize>,
    /// The cells of the givens, row by row: `x` for a given and `.` for an empty cell. It implies the size.
    pub pattern: Option<String>,
    /// How the pattern of the clues matches itself.
    #[serde(default)]
    pub symmetry: Symmetry,
    /// Other levels and techniques than the kind's own.
    pub scale: Option<OwnScale>,
    /// For Futoshiki, the most cells that a trial may fill.
    pub max_trial: Option<usize>,
    /// Whether Expert Futoshiki have few and short trials. If it is left out, they do only in a pack.
    pub pen: Option<bool>,
    /// For Futoshiki, the fewest signs. If it is left out, an Easy puzzle for a pack has three, and any other one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub min_signs: Option<usize>,
    /// For children's grids, `numbers`, `letters`, `animals` or `shapes`.
    pub theme: Option<String>,
}

/// A request that can't be met. The message names the setting at fault.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(transparent)]
pub struct RequestError(pub(crate) Refusal);

impl Request {
    /// The usual puzzles of `kind`.
    pub const fn new(kind: Kind) -> Self {
        Self {
            kind,
            variant: Vec::new(),
            size: None,
            level: None,
            technique: None,
            clues: None,
            pattern: None,
            symmetry: Symmetry::None,
            scale: None,
            max_trial: None,
            pen: None,
            min_signs: None,
            theme: None,
        }
    }

    /// The generator of such puzzles.
    ///
    /// # Errors
    /// A setting is not the kind's, has no such value, or contradicts another.
    pub fn generator(&self) -> Result<AnyGenerator, RequestError> {
        self.generator_with(&self.settings())
    }

    /// The generator for a pack, in which the settings that are left out suit paper.
    pub(crate) fn generator_for_paper(&self) -> Result<AnyGenerator, RequestError> {
        self.generator_with(&Settings {
            is_for_paper: true,
            ..self.settings()
        })
    }

    /// The size that was asked for, or that the pattern has.
    pub(crate) fn size_of_grid(&self) -> Option<usize> {
        self.settings().size().ok().flatten()
    }

    pub(crate) fn own_scale(&self) -> Option<&Scale> {
        let standard = match self.kind {
            Kind::Sudoku => Variant::scale_for(self.variant.iter().copied()),
            kind => kind.scales()[0],
        };
        Some(self.scale.as_ref()?.in_place_of(standard))
    }

    fn generator_with(&self, settings: &Settings<'_>) -> Result<AnyGenerator, RequestError> {
        let generator = kinds::generator(self.kind, settings).map_err(RequestError)?;
        Ok(AnyGenerator::new(generator))
    }

    fn settings(&self) -> Settings<'_> {
        Settings {
            variants: &self.variant,
            size: self.size,
            level: self.level.as_deref(),
            technique: self.technique.as_deref(),
            clues: self.clues,
            pattern: self.pattern.as_deref(),
            symmetry: self.symmetry,
            scale: self.own_scale(),
            max_trial: self.max_trial,
            pen: self.pen,
            min_signs: self.min_signs,
            theme: self.theme.as_deref(),
            is_for_paper: false,
        }
    }
}

#[cfg(test)]
mod tests {
    use latin_core::Level;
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
            (
                json!({"kind": "kids", "level": "2", "clues": 4}),
                "shows 9 to 11 squares, not 4",
            ),
            (
                json!({"kind": "sudoku", "clues": 16}),
                "fewer than 17 givens",
            ),
            (
                json!({"kind": "sudoku", "clues": 75, "level": "hard"}),
                "more than 74 givens",
            ),
            (
                json!({"kind": "sudoku", "clues": 7, "variant": ["jigsaw"]}),
                "fewer than 8 givens",
            ),
            (
                json!({"kind": "sudoku", "clues": 9, "variant": ["killer"]}),
                "with no givens",
            ),
            (json!({"kind": "sudoku", "pattern": "xxx"}), "3 cells"),
            (json!({"kind": "sudoku", "pattern": "x?x."}), "has '?'"),
            (
                json!({"kind": "sudoku", "pattern": "xxxx xxxx .... ...."}),
                "rows 3 and 4 empty",
            ),
            (
                json!({"kind": "sudoku", "pattern": "x...", "size": 9}),
                "2x2, not 9x9",
            ),
            (
                json!({"kind": "sudoku", "pattern": "x..x .x.. ..x. x..x", "clues": 5}),
                "6 givens, not 5",
            ),
            (
                json!({"kind": "sudoku", "size": 4, "level": "beyond"}),
                "easy only",
            ),
            (
                json!({"kind": "futoshiki", "level": "beyond"}),
                "try size 6",
            ),
            (
                json!({"kind": "futoshiki", "clues": 0}),
                "a number to start from",
            ),
            (json!({"kind": "futoshiki", "clues": 22}), "needs no sign"),
        ] {
            let error = request(fields).generator().unwrap_err().to_string();
            assert!(error.contains(cause), "{error}");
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
