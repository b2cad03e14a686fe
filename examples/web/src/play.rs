//! The Play view.

use latin_puzzles::kids_grid::{Generator, Judgement, KidsGrid};
use latin_puzzles::latin_core::Puzzle;
use latin_puzzles::{AnyPuzzle, Candidate, Cell, Value};
use serde::{Deserialize, Serialize};

use crate::Outcome;
use crate::board::{Board, Frame, Saved, Shown};

#[derive(Deserialize)]
#[serde(tag = "name", rename_all = "lowercase")]
pub(crate) enum Action {
    Show,
    Deal { level: usize, seed: u32 },
    Place { cell: Cell, value: Value },
    Hint,
    Check,
}

#[derive(Serialize)]
pub(crate) struct Reply {
    #[serde(flatten)]
    shown: Shown,
    level: usize,
    pictures: Vec<String>,
    /// The square to choose, where the child has not chosen one.
    focus: Option<Cell>,
    wrong: bool,
    won: bool,
}

impl Action {
    pub(crate) fn run(self, saved: &Saved) -> Outcome<Reply> {
        let mut board = match self {
            Self::Deal { level, seed } => {
                let made = Generator::builder(level.to_string().parse()?)
                    .build()?
                    .seeded(seed.into())
                    .get(0)?;
                Board::new(AnyPuzzle::Kids(made.into_puzzle()))?
            }
            _ => Board::restore(saved)?,
        };
        let AnyPuzzle::Kids(grid) = board.puzzle.clone() else {
            return Err("this is no children's grid".into());
        };
        let mut wrong = false;
        if let Self::Place { cell, value } = self {
            match grid.judge(board.position.entries(), Candidate::new(cell, value))? {
                Judgement::Right => board.position.set(cell, Some(value))?,
                _ => wrong = true,
            }
        }
        let filled = board.filled();
        let won = grid.accepts(filled.clues().givens());
        let first_empty =
            Cell::all(grid.size()).find(|&cell| filled.clues().givens().get(cell).is_none());
        let focus = match self {
            Self::Show | Self::Deal { .. } => first_empty,
            Self::Hint => grid.hint(&board.position)?.reveal().map(Candidate::cell),
            _ => None,
        };
        let shown = match (
            self,
            grid.size().pow(2) - filled.clues().givens().count_filled(),
        ) {
            _ if won => board.saying("Well done! Every square is right."),
            (Self::Hint, _) => board.showing(hint(&board, &grid)?),
            (Self::Check, _) if !grid.mistakes(&board.position)?.is_empty() => {
                board.saying("Not quite. Try a new grid.")
            }
            (Self::Check, 1) => board.saying("All right so far. One square to go."),
            (Self::Check, left) => board.saying(format!("All right so far. {left} squares to go.")),
            _ => board.saying("Tap an empty square, then tap what goes there."),
        };
        let pictures = grid
            .clues()
            .layout()
            .values()
            .iter()
            .map(|value| grid.symbol(value).to_svg())
            .collect();
        Ok(Reply {
            shown,
            level: grid.level().number(),
            pictures,
            focus,
            wrong,
            won,
        })
    }
}

fn hint(board: &Board, grid: &KidsGrid) -> Outcome<Vec<Frame>> {
    let solver = grid.solver().starting_from(&board.position)?;
    let hint = solver.hint()?;
    let Some(step) = hint.steps().first() else {
        return Ok(vec![Frame::new(&board.figure(), "Try a new grid.")]);
    };
    let figure = board.figure().with_highlights(step, &solver.candidates());
    Ok(vec![
        Frame::new(&figure, hint.to_string()),
        Frame::new(&figure, step.sentence().to_string()),
    ])
}
