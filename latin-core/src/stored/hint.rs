//! A hint is stored with its steps and with its sentences, which can still be translated afterwards.

use alloc::vec::Vec;

use serde::{Deserialize, Serialize};

use super::macros::stored_as;
use crate::grid::{Candidate, CellSet};
use crate::message::Sentence;
use crate::solver::{Hint, Stages};
use crate::step::Step;

#[derive(Serialize, Deserialize)]
#[serde(rename = "Hint")]
struct StoredHint {
    mistakes: CellSet,
    remark: Sentence,
    stages: Option<StoredStages>,
    steps: Vec<Step>,
    reveal: Option<Candidate>,
    complete: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Stages")]
struct StoredStages {
    place: Sentence,
    area: CellSet,
    technique: Sentence,
}

stored_as!(Hint, StoredHint, StoredHint::of, StoredHint::into_hint);

impl StoredHint {
    fn of(hint: &Hint) -> Self {
        let stages = hint.stages.clone().map(|stages| StoredStages {
            place: stages.place,
            area: stages.area,
            technique: stages.technique,
        });
        Self {
            mistakes: hint.mistakes,
            remark: hint.remark.clone(),
            stages,
            steps: hint.steps.clone(),
            reveal: hint.reveal,
            complete: !hint.is_cut_short,
        }
    }

    fn into_hint(self) -> Result<Hint, &'static str> {
        let has_steps = !self.steps.is_empty();
        if self.stages.is_some() != has_steps {
            return Err("a hint has stages exactly if it has steps");
        }
        if has_steps && !self.mistakes.is_empty() {
            return Err("a hint has both mistakes and steps");
        }
        let stages = self.stages.map(|stages| Stages {
            place: stages.place,
            area: stages.area,
            technique: stages.technique,
        });
        Ok(Hint {
            mistakes: self.mistakes,
            remark: self.remark,
            stages,
            steps: self.steps,
            reveal: self.reveal,
            is_cut_short: !self.complete,
        })
    }
}
