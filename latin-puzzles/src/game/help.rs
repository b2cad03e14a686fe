//! What a game remembers of the help that it has given.

use latin_core::{
    Candidate, Cell, CellSet, Grid, Hint, Position, Practice, Sentence, Step, ValueSet,
};
use serde::{Deserialize, Serialize};

/// What a game remembers of its hints. It is saved as it stands, so the fields' names are a promise.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Help {
    shown: Vec<ShownRemovals>,
    pub(super) current: Option<CurrentHint>,
    opening: Option<Opening>,
}

/// Where a game for practice begins, and begins again.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Opening {
    position: Position,
    hint: Option<CurrentHint>,
}

/// Removals that the player has been shown. They count while the entries that they were deduced from still stand.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct ShownRemovals {
    entries: Grid,
    removals: Vec<Candidate>,
}

/// The step that is being given away. It waits while the entries differ, as they do after a wrong try.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct CurrentHint {
    pub(super) entries: Grid,
    pub(super) place: Sentence,
    pub(super) area: CellSet,
    pub(super) technique: Sentence,
    pub(super) step: Step,
    /// None until the player first asks.
    pub(super) stage: Option<StepStage>,
}

/// The stages in which a step is given away.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum StepStage {
    Place,
    Technique,
    Step,
}

impl Help {
    /// Help whose first hint is the step to be practised. An ordinary hint would skip it if no placement needs it.
    pub(super) fn for_practice(practice: Practice) -> Self {
        let hint = CurrentHint::of(&practice.hint, practice.position.entries());
        Self {
            shown: Vec::new(),
            current: hint.clone(),
            opening: Some(Opening {
                position: practice.position,
                hint,
            }),
        }
    }

    /// The position to be practised, if this is a game for practice.
    pub(super) fn opening(&self) -> Option<&Position> {
        self.opening.as_ref().map(|opening| &opening.position)
    }

    /// Forgets all that has been shown.
    pub(super) fn start_again(&mut self) {
        self.shown.clear();
        self.current = self.opening_hint().cloned();
    }

    fn opening_hint(&self) -> Option<&CurrentHint> {
        self.opening.as_ref()?.hint.as_ref()
    }

    /// The values that hints have removed from `cell`, as far as that still follows from `entries`.
    pub(super) fn ruled_out(&self, entries: &Grid, cell: Cell) -> ValueSet {
        let mut values = ValueSet::EMPTY;
        for shown in &self.shown {
            let in_cell = shown.removals.iter().filter(|it| it.cell() == cell);
            let removed: ValueSet = in_cell.map(|removal| removal.value()).collect();
            let still_stands = |entry: Candidate| entries.get(entry.cell()) == Some(entry.value());
            if !removed.is_empty() && shown.entries.filled().all(still_stands) {
                values |= removed;
            }
        }
        values
    }

    /// Whether all that it would tell the player is true of `answer`, and could be carried out. A loaded game is asked.
    pub(super) fn agrees_with(&self, answer: &Grid) -> bool {
        let is_true = |it: &Candidate| answer.get(it.cell()) == Some(it.value());
        let is_false = |it: &Candidate| answer.get(it.cell()).is_some() && !is_true(it);
        let is_sound = |current: &CurrentHint| {
            let (placements, removals) = (current.step.placements(), current.step.removals());
            let is_empty = |it: &Candidate| current.entries.get(it.cell()).is_none();
            placements.iter().all(is_true)
                && removals.iter().all(is_false)
                && placements.iter().chain(removals).all(is_empty)
        };
        let mut shown_removals = self.shown.iter().flat_map(|shown| &shown.removals);
        let mut hints = self.current.iter().chain(self.opening_hint());
        shown_removals.all(is_false) && hints.all(is_sound)
    }

    /// Keeps `current` as the hint that is under way, and its removals if they have just been shown.
    pub(super) fn remember(&mut self, current: CurrentHint) {
        if current.stage == Some(StepStage::Step) && !current.step.removals().is_empty() {
            self.shown.push(ShownRemovals {
                entries: current.entries.clone(),
                removals: current.step.removals().to_vec(),
            });
        }
        self.current = Some(current);
    }
}

impl CurrentHint {
    /// The first step of `hint`, of which nothing has been shown. None if it has no steps.
    pub(super) fn of(hint: &Hint, entries: &Grid) -> Option<Self> {
        Some(Self {
            entries: entries.clone(),
            place: hint.place()?.clone(),
            area: hint.area(),
            technique: hint.technique()?.clone(),
            step: hint.steps().first()?.clone(),
            stage: None,
        })
    }

    /// Whether the step would still change what is `known`.
    pub(super) fn is_news_in(&self, known: &Position) -> bool {
        let is_still_marked = |it: &Candidate| known.marks(it.cell()).contains(it.value());
        !self.step.placements().is_empty() || self.step.removals().iter().any(is_still_marked)
    }

    /// Goes on to the next stage, if there is one.
    pub(super) fn advance(&mut self) -> StepStage {
        *self.stage.insert(match self.stage {
            None => StepStage::Place,
            Some(StepStage::Place) => StepStage::Technique,
            Some(StepStage::Technique | StepStage::Step) => StepStage::Step,
        })
    }
}
