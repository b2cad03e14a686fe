//! A move that a person or a program proposes, as a JSON record.

use std::collections::BTreeMap;

use latin_core::{Candidate, Cell, Grid, GridError, ParseError, Position, Premise, Step, ValueSet};
use serde::de::{self, DeserializeOwned};
use serde::{Deserialize, Deserializer};
use serde_json::{Map, Value as Json, json};

use crate::kinds::AnyPuzzle;

/// A move in a position of a puzzle, for [`Verified::of`](crate::report::Verified::of) to judge.
///
/// It is read from a record with these fields. Others are passed over, and `null` counts as left out.
///
/// | Field | Holds |
/// |---|---|
/// | `puzzle` | The puzzle, in any text form |
/// | `kind` | Its kind, if the text leaves that open |
/// | `entries` | The filled cells, as bare cells. The givens count whether they are among them or not |
/// | `marks` | For each cell that has pencil marks, its only candidates, as in `{"r1c2": [2, 3]}` |
/// | `place`, `remove` | Lists such as `[{"cell": "r4c1", "value": 7}]`. One of them must have an item |
/// | `because` | The premises of a whole [`Step`], which is then read with its other fields |
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Proposal {
    puzzle: AnyPuzzle,
    pub(crate) position: Position,
    pub(crate) placements: Vec<Candidate>,
    pub(crate) removals: Vec<Candidate>,
    /// The move with its premises, if it came with any.
    pub(crate) step: Option<Step>,
}

#[derive(Debug, thiserror::Error)]
enum Fault {
    #[error("the record has no `puzzle`")]
    NoPuzzle,
    #[error("`puzzle`: {0}")]
    Puzzle(#[from] ParseError),
    #[error("the record has no move; give `place` or `remove`")]
    NoMove,
    #[error("`{0}`: {1}")]
    Field(&'static str, String),
    #[error("`{0}`: {1}")]
    Misfit(&'static str, GridError),
    #[error("`marks`: {0} has none; leave the cell out, or list its candidates")]
    NoMarks(Cell),
    #[error("the step is damaged: {0}")]
    Step(serde_json::Error),
}

impl Proposal {
    /// The puzzle that the move is in.
    pub const fn puzzle(&self) -> &AnyPuzzle {
        &self.puzzle
    }

    fn read(mut record: Map<String, Json>) -> Result<Self, Fault> {
        record.retain(|_, value| !value.is_null());
        let text: String = field(&record, "puzzle")?.ok_or(Fault::NoPuzzle)?;
        let puzzle = AnyPuzzle::read_one(&text, field(&record, "kind")?)?.into_puzzle();
        let position = read_position(&record, &puzzle)?;

        let placements: Vec<Candidate> = field(&record, "place")?.unwrap_or_default();
        let removals: Vec<Candidate> = field(&record, "remove")?.unwrap_or_default();
        if placements.is_empty() && removals.is_empty() {
            return Err(Fault::NoMove);
        }

        let step = match field::<Vec<Premise>>(&record, "because")? {
            Some(_) => Some(read_step(record)?),
            None => None,
        };
        Ok(Self {
            puzzle,
            position,
            placements,
            removals,
            step,
        })
    }
}

impl<'de> Deserialize<'de> for Proposal {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::read(Map::deserialize(deserializer)?).map_err(de::Error::custom)
    }
}

/// Fields are read one by one, so that an error can name its field.
fn field<T: DeserializeOwned>(
    record: &Map<String, Json>,
    name: &'static str,
) -> Result<Option<T>, Fault> {
    let Some(value) = record.get(name) else {
        return Ok(None);
    };
    match T::deserialize(value) {
        Ok(value) => Ok(Some(value)),
        Err(error) => {
            // Serde names the Rust type in which a value is stored.
            let cause = error
                .to_string()
                .replace("expected u8", "expected a whole number");
            Err(Fault::Field(name, cause))
        }
    }
}

fn read_position(record: &Map<String, Json>, puzzle: &AnyPuzzle) -> Result<Position, Fault> {
    let entries: Option<Grid> = field(record, "entries")?;
    let mut position = Position::from(entries.unwrap_or_else(|| puzzle.givens().clone()));
    if let Err(error) = puzzle.solver().starting_from(&position) {
        return Err(Fault::Misfit("entries", error));
    }

    let marks: BTreeMap<Cell, ValueSet> = field(record, "marks")?.unwrap_or_default();
    for (cell, values) in marks {
        // A position would take such a cell to be unmarked, and so to have every candidate.
        if values.is_empty() && position.entries().get(cell).is_none() {
            return Err(Fault::NoMarks(cell));
        }
        let written = position.set_marks(cell, values);
        written.map_err(|error| Fault::Misfit("marks", error))?;
    }
    Ok(position)
}

/// A stored step has all of its fields. A proposed one needs no words, and only one of its two lists.
fn read_step(mut record: Map<String, Json>) -> Result<Step, Fault> {
    for name in ["technique", "text"] {
        record.entry(name).or_insert(json!(""));
    }
    for name in ["place", "remove"] {
        record.entry(name).or_insert(json!([]));
    }
    Step::deserialize(record).map_err(Fault::Step)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_faulty_record_is_refused_with_the_name_of_its_field() {
        let place = json!([{"cell": "r1c1", "value": 4}]);
        for (name, value, cause) in [
            ("puzzle", json!(null), "no `puzzle`"),
            ("puzzle", json!(1234), "`puzzle`: invalid type"),
            ("kind", json!("kakuro"), "`kind`: "),
            ("kind", json!("futoshiki"), "`puzzle`: line 1"),
            (
                "place",
                json!([{"cell": "r1c1", "value": "4"}]),
                "expected a whole number",
            ),
            ("place", json!([]), "no move"),
            (
                "place",
                json!([{"cell": "r1c1"}]),
                "`place`: missing field `value`",
            ),
            ("remove", json!([{"cell": "a", "value": 1}]), "`remove`: "),
            (
                "entries",
                json!(".".repeat(81)),
                "`entries`: the grid is 9x9, but 4x4",
            ),
            ("marks", json!({"r1c1": [5]}), "`marks`: R1C1 can't hold 5"),
            ("marks", json!({"r1c1": []}), "`marks`: R1C1 has none"),
            ("because", json!([{"house": "r1"}]), "`because`: "),
        ] {
            let mut record = json!({"puzzle": "..212..41..334..", "place": place});
            record[name] = value;
            let error = Proposal::deserialize(record).unwrap_err().to_string();
            assert!(error.contains(cause), "{error}");
        }
    }
}
