//! The Play view, in which a child fills a grid and only a right value stays.

use latin_puzzles::kids_grid::{Generator, Judgement, KidsGrid};
use latin_puzzles::latin_core::Puzzle;
use latin_puzzles::{AnyPuzzle, Candidate, Cell, Value};
use serde::{Deserialize, Serialize};

use crate::Fallible;
use crate::board::{Board, Saved};
use crate::shown::{Frame, Shown};

#[derive(Clone, Copy, Deserialize)]
#[serde(tag = "name", rename_all = "lowercase")]
pub(crate) enum Action {
    Show,
    /// Starts a new grid.
    Deal {
        level: usize,
        seed: u32,
    },
    Place {
        cell: Cell,
        value: Value,
    },
    Hint,
    Check,
}

#[derive(Serialize)]
pub(crate) struct Reply {
    #[serde(flatten)]
    shown: Shown,
    level: usize,
    /// Each value as SVG, for the keys.
    pictures: Vec<String>,
    /// The square to choose, where the child has not chosen one.
    focus: Option<Cell>,
    /// Whether a value was refused.
    wrong: bool,
    won: bool,
}

impl Action {
    pub(crate) fn run(self, saved: &Saved) -> Fallible<Reply> {
        let mut board = match self {
            Self::Deal { level, seed } => deal(level, seed)?,
            _ => Board::restore(saved)?,
        };
        let AnyPuzzle::Kids(grid) = &board.puzzle else {
            return Err("this is no children's grid".into());
        };

        let mut wrong = false;
        if let Self::Place { cell, value } = self {
            match grid.judge(board.position.entries(), Candidate::new(cell, value))? {
                Judgement::Right => board.position.set(cell, Some(value))?,
                _ => wrong = true,
            }
        }

        let won = grid.accepts(board.filled().givens());
        let focus = match self {
            Self::Show | Self::Deal { .. } => empty_cells(&board).first().copied(),
            Self::Hint => grid.hint(&board.position)?.reveal().map(Candidate::cell),
            Self::Place { .. } | Self::Check => None,
        };
        let shown = match self {
            _ if won => Shown::saying(&board, "Well done! Every square is right."),
            Self::Hint => hint(&board)?,
            Self::Check => check(&board)?,
            _ => Shown::saying(&board, "Tap an empty square, then tap what goes there."),
        };
        Ok(Reply {
            shown,
            level: grid.level().number(),
            pictures: pictures(grid),
            focus,
            wrong,
            won,
        })
    }
}

/// A `Request` would link the generators of every kind into the page's first load.
fn deal(level: usize, seed: u32) -> Fallible<Board> {
    let generator = Generator::builder(level.to_string().parse()?).build()?;
    let made = generator.seeded(seed.into()).get(0)?;
    Ok(Board::new(made.into_puzzle().into())?)
}

fn empty_cells(board: &Board) -> Vec<Cell> {
    let filled = board.filled();
    Cell::all(filled.size())
        .filter(|&cell| filled.givens().get(cell).is_none())
        .collect()
}

fn pictures(grid: &KidsGrid) -> Vec<String> {
    let values = grid.clues().layout().values();
    values
        .iter()
        .map(|value| grid.symbol(value).to_svg())
        .collect()
}

/// Two frames with one picture: where to look, and then what goes there.
fn hint(board: &Board) -> Fallible<Shown> {
    let solver = board.solver()?;
    let hint = solver.hint()?;
    let Some(step) = hint.steps().first() else {
        return Ok(Shown::saying(board, "Try a new grid."));
    };
    let figure = board.figure().with_highlights(step, &solver.candidates());
    let frames = vec![
        Frame::new(&figure, hint.to_string()),
        Frame::new(&figure, step.sentence().to_string()),
    ];
    Ok(Shown::new(board, frames))
}

fn check(board: &Board) -> Fallible<Shown> {
    // A wrong value never stays, so only a damaged save has mistakes.
    if !board.puzzle.mistakes(&board.position)?.is_empty() {
        return Ok(Shown::saying(board, "Not quite. Try a new grid."));
    }
    let text = match empty_cells(board).len() {
        1 => "All right so far. One square to go.".into(),
        left => format!("All right so far. {left} squares to go."),
    };
    Ok(Shown::saying(board, text))
}
