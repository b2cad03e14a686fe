//! One stage of a game's hint.

use std::fmt;

use latin_core::{CellSet, Part, Sentence, Step};
use serde::{Deserialize, Serialize};

/// What a [`StagedHint`] tells the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum HintStage {
    /// Which entries are wrong, or else which full lists of marks have lost the right value.
    /// There is no other help until they are gone.
    Mistakes,
    /// Where to look for the next step.
    Place,
    /// What to look for there.
    Technique,
    /// The step itself.
    Step,
    /// That no step was found. Applying the hint then fills one cell from the answer.
    Reveal,
    /// That the game is won.
    Won,
}

/// What a [`Game`](crate::Game) shows when the player asks for help. `{}` writes its sentence.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct StagedHint {
    /// How much it gives away.
    pub stage: HintStage,
    /// The words to show. [`Sentence::in_language`] translates them.
    pub sentence: Sentence,
    /// The cells to highlight.
    pub cells: CellSet,
    /// At the stage [`Step`](HintStage::Step), the step, with all that it takes to draw it.
    pub step: Option<Step>,
}

impl StagedHint {
    pub(super) const fn new(stage: HintStage, sentence: Sentence, cells: CellSet) -> Self {
        Self {
            stage,
            sentence,
            cells,
            step: None,
        }
    }

    pub(super) fn of_step(step: &Step) -> Self {
        let changes = step.placements().iter().chain(step.removals());
        let changed: CellSet = changes.map(|change| change.cell()).collect();
        Self {
            stage: HintStage::Step,
            sentence: step.sentence().clone(),
            cells: changed | step.cells(Part::Pattern),
            step: Some(step.clone()),
        }
    }
}

impl fmt::Display for StagedHint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.sentence.fmt(f)
    }
}
