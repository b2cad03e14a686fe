//! A board as the page shows it. `page/engine.js` declares the same types.

use latin_puzzles::futoshiki::Futoshiki;
use latin_puzzles::{Alphabet, AnyPuzzle, Cell, Figure, Kind, Printable};
use serde::Serialize;

use crate::board::{Board, Saved};

#[derive(Serialize)]
pub(crate) struct Shown {
    saved: Saved,
    kind: Kind,
    squares: Vec<Square>,
    /// What each value is called, from the first up.
    symbols: Vec<&'static str>,
    /// The page shows the first, and lets the user turn to the others. There is always one.
    frames: Vec<Frame>,
}

/// A picture, and what is said with it.
#[derive(Serialize)]
pub(crate) struct Frame {
    svg: String,
    text: String,
}

/// The button that the page lays over a cell.
#[derive(Serialize)]
struct Square {
    cell: Cell,
    /// In the units of the picture.
    centre: (f32, f32),
    /// What a screen reader says.
    label: String,
}

impl Shown {
    pub(crate) fn new(board: &Board, frames: Vec<Frame>) -> Self {
        let puzzle = &board.puzzle;
        let symbols: Vec<&str> = puzzle.in_alphabet(Alphabet::Standard).symbols().collect();

        let mut squares = Vec::new();
        if let Some(lattice) = puzzle.figure(None).lattice() {
            for cell in Cell::all(puzzle.size()) {
                squares.push(Square {
                    cell,
                    centre: lattice.centre(cell),
                    label: label(board, cell, &symbols),
                });
            }
        }
        Self {
            saved: board.save(),
            kind: puzzle.kind(),
            squares,
            symbols,
            frames,
        }
    }

    /// The plain board, with one message.
    pub(crate) fn saying(board: &Board, text: impl Into<String>) -> Self {
        Self::new(board, vec![Frame::new(&board.figure(), text)])
    }
}

impl Frame {
    pub(crate) fn new(figure: &Figure, text: impl Into<String>) -> Self {
        Self {
            svg: figure.to_svg(),
            text: text.into(),
        }
    }
}

/// Such as `row 1, column 2: 3, given; smaller than row 1, column 3`.
fn label(board: &Board, cell: Cell, symbols: &[&str]) -> String {
    let content = if let Some(given) = board.puzzle.givens().get(cell) {
        format!("{}, given", symbols[given.index()])
    } else if let Some(entry) = board.position.entries().get(cell) {
        symbols[entry.index()].into()
    } else {
        "empty".into()
    };

    let mut parts = vec![format!("{}: {content}", place_in_words(cell))];
    if let AnyPuzzle::Futoshiki(puzzle) = &board.puzzle {
        parts.extend(signs_in_words(puzzle, cell));
    }
    parts.join("; ")
}

fn signs_in_words(puzzle: &Futoshiki, cell: Cell) -> Vec<String> {
    let mut phrases = Vec::new();
    for sign in puzzle.signs().filter(|sign| sign.smaller() == cell) {
        phrases.push(format!("smaller than {}", place_in_words(sign.larger())));
    }
    for sign in puzzle.signs().filter(|sign| sign.larger() == cell) {
        phrases.push(format!("larger than {}", place_in_words(sign.smaller())));
    }
    phrases
}

fn place_in_words(cell: Cell) -> String {
    format!("row {}, column {}", cell.row() + 1, cell.column() + 1)
}
