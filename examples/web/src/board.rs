//! A puzzle with a player's entries: as the page keeps it, and as the page shows it.

use latin_puzzles::latin_core::{Puzzle, Reader};
use latin_puzzles::{Alphabet, AnyPuzzle, Cell, Figure, Grid, Position, Printable, Value};
use serde::{Deserialize, Serialize};

use crate::Outcome;

#[derive(Default, Deserialize, Serialize)]
#[serde(default)]
pub(crate) struct Saved {
    puzzle: String,
    entries: Option<Grid>,
}

pub(crate) struct Board {
    pub(crate) puzzle: AnyPuzzle,
    pub(crate) position: Position,
    pub(crate) alphabet: Alphabet,
}

/// A picture, and what is said with it.
#[derive(Serialize)]
pub(crate) struct Frame {
    svg: String,
    text: String,
}

#[derive(Serialize)]
struct Square {
    cell: Cell,
    centre: (f32, f32),
    label: String,
}

#[derive(Serialize)]
pub(crate) struct Shown {
    saved: Saved,
    kind: &'static str,
    squares: Vec<Square>,
    symbols: Vec<&'static str>,
    frames: Vec<Frame>,
}

impl Frame {
    pub(crate) fn new(figure: &Figure, text: impl Into<String>) -> Self {
        Self {
            svg: figure.to_svg(),
            text: text.into(),
        }
    }
}

impl Board {
    pub(crate) fn new(puzzle: AnyPuzzle) -> Outcome<Self> {
        Ok(Self {
            position: Position::new(puzzle.clues().size())?,
            puzzle,
            alphabet: Alphabet::Standard,
        })
    }

    /// The board that `text` holds, and any remark on how it was read.
    pub(crate) fn read(text: &str) -> Outcome<(Self, String)> {
        let record = Reader::<AnyPuzzle>::new(text).only()?;
        let mut board = Self {
            alphabet: record.alphabet(),
            ..Self::new(record.puzzle().clone())?
        };
        record
            .position()
            .into_iter()
            .try_for_each(|position| board.write_in(position.entries()))?;
        Ok((board, record.note().unwrap_or_default().into()))
    }

    pub(crate) fn restore(saved: &Saved) -> Outcome<Self> {
        let (mut board, _) = Self::read(&saved.puzzle)?;
        saved
            .entries
            .iter()
            .try_for_each(|entries| board.write_in(entries))?;
        Ok(board)
    }

    pub(crate) fn write_in(&mut self, entries: &Grid) -> Outcome<()> {
        let mut own = entries
            .filled()
            .filter(|entry| self.puzzle.clues().givens().get(entry.cell()).is_none());
        Ok(own.try_for_each(|entry| self.position.set(entry.cell(), Some(entry.value())))?)
    }

    /// The puzzle with the entries as further givens.
    pub(crate) fn filled(&self) -> AnyPuzzle {
        self.puzzle.with_entries(self.position.entries())
    }

    pub(crate) fn figure(&self) -> Figure {
        self.puzzle.figure(Some(self.position.entries()))
    }

    pub(crate) fn saying(&self, text: impl Into<String>) -> Shown {
        self.showing(vec![Frame::new(&self.figure(), text)])
    }

    pub(crate) fn showing(&self, frames: Vec<Frame>) -> Shown {
        let (clues, lattice) = (self.puzzle.clues(), self.puzzle.figure(None).lattice());
        let square = |cell| {
            Some(Square {
                cell,
                centre: lattice?.centre(cell),
                label: self.label(cell),
            })
        };
        Shown {
            saved: Saved {
                puzzle: self.puzzle.in_alphabet(self.alphabet).to_string(),
                entries: Some(self.position.entries().clone()),
            },
            kind: self.puzzle.kind().name(),
            squares: Cell::all(clues.size()).filter_map(square).collect(),
            symbols: clues
                .layout()
                .values()
                .iter()
                .map(|value| self.word(value))
                .collect(),
            frames,
        }
    }

    fn word(&self, value: Value) -> &'static str {
        match &self.puzzle {
            AnyPuzzle::Kids(grid) => grid.theme().word(value),
            _ => Alphabet::Standard.symbol(value),
        }
    }

    /// What a screen reader says of `cell`.
    fn label(&self, cell: Cell) -> String {
        let place = |cell: Cell| format!("row {}, column {}", cell.row() + 1, cell.column() + 1);
        let given = self
            .puzzle
            .clues()
            .givens()
            .get(cell)
            .map(|value| format!("{}, given", self.word(value)));
        let entry = self
            .position
            .entries()
            .get(cell)
            .map_or("empty", |value| self.word(value));
        let mut parts = vec![format!(
            "{}: {}",
            place(cell),
            given.as_deref().unwrap_or(entry)
        )];
        if let AnyPuzzle::Futoshiki(puzzle) = &self.puzzle {
            let below = puzzle
                .signs()
                .filter(|sign| sign.smaller() == cell)
                .map(|sign| ("smaller", sign.larger()));
            let above = puzzle
                .signs()
                .filter(|sign| sign.larger() == cell)
                .map(|sign| ("larger", sign.smaller()));
            parts.extend(
                below
                    .chain(above)
                    .map(|(word, other)| format!("{word} than {}", place(other))),
            );
        }
        parts.join("; ")
    }
}
