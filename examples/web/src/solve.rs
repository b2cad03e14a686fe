//! The Solve view.

use latin_puzzles::futoshiki::Sign;
use latin_puzzles::{
    AnyPuzzle, Candidates, Cell, CellSet, Kind, Printable, Solver, Step, Value, Verdict,
};
use serde::{Deserialize, Serialize};

use crate::Outcome;
use crate::board::{Board, Frame, Saved, Shown};

#[derive(Deserialize)]
#[serde(tag = "name", rename_all = "lowercase")]
pub(crate) enum Action {
    Show,
    Read {
        text: String,
    },
    Blank {
        kind: Kind,
        size: usize,
    },
    Write {
        cell: Cell,
        value: Option<Value>,
        clue: bool,
    },
    /// Puts `<` or `>` to the right of the cell, or `^` or `v` under it; the same sign again takes it away.
    Sign {
        cell: Cell,
        sign: char,
    },
    Solve,
    Check,
    Hint,
    Steps,
    Reveal,
    Restart,
    Copy {
        grid: bool,
    },
}

#[derive(Serialize)]
#[serde(untagged)]
pub(crate) enum Reply {
    Shown(Shown),
    Text(String),
}

impl Action {
    pub(crate) fn run(self, saved: &Saved) -> Outcome<Reply> {
        let (mut board, note) = match &self {
            Self::Read { text } => Board::read(text)?,
            Self::Blank { kind, size } => (Board::new(kind.blank(*size)?)?, String::new()),
            _ => (Board::restore(saved)?, String::new()),
        };
        Ok(Reply::Shown(match self {
            Self::Show | Self::Read { .. } | Self::Blank { .. } => board.saying(note),
            Self::Write { cell, value, clue } => write(&mut board, cell, value, clue)?,
            Self::Sign { cell, sign } => toggle_sign(&mut board, cell, sign)?,
            Self::Solve => {
                board.write_in(&board.puzzle.solve()?)?;
                board.saying("Solved.")
            }
            Self::Check => check(&board)?,
            Self::Hint => board.showing(hint(&board)?),
            Self::Steps => board.showing(walkthrough(&board)?),
            Self::Reveal => reveal(&mut board)?,
            Self::Restart => Board {
                alphabet: board.alphabet,
                ..Board::new(board.puzzle)?
            }
            .saying(""),
            Self::Copy { grid } => {
                let filled = board.filled();
                let text = filled.in_alphabet(board.alphabet);
                return Ok(Reply::Text(if grid {
                    format!("{text:#}")
                } else {
                    text.to_string()
                }));
            }
        }))
    }
}

fn write(board: &mut Board, cell: Cell, value: Option<Value>, is_clue: bool) -> Outcome<Shown> {
    if is_clue {
        board.puzzle.set(cell, value)?;
    } else if board.puzzle.givens().get(cell).is_some() {
        return Ok(board.saying(format!("{cell} is a clue.")));
    }
    board.position.set(cell, value.filter(|_| !is_clue))?;
    Ok(board.saying(""))
}

fn toggle_sign(board: &mut Board, cell: Cell, symbol: char) -> Outcome<Shown> {
    if let AnyPuzzle::Futoshiki(puzzle) = &mut board.puzzle {
        let is_across = matches!(symbol, '<' | '>');
        let next = Cell::new(
            cell.row() + usize::from(!is_across),
            cell.column() + usize::from(is_across),
        );
        let sign = if matches!(symbol, '<' | '^') {
            Sign::new(cell, next)
        } else {
            Sign::new(next, cell)
        };
        if puzzle.sign_between(cell, next) == Some(sign) {
            puzzle.remove_sign(cell, next);
        } else {
            puzzle.set_sign(sign)?;
        }
    }
    Ok(board.saying(""))
}

fn solver(board: &Board) -> Outcome<Solver<'_>> {
    Ok(board.puzzle.solver().starting_from(&board.position)?)
}

fn check(board: &Board) -> Outcome<Shown> {
    let (faults, text) = match board.puzzle.check()? {
        Verdict::Clash(cells) => (cells, format!("These clues clash: {cells}.")),
        Verdict::NoSolution => (
            CellSet::EMPTY,
            "No two clues clash, yet there is no solution.".into(),
        ),
        Verdict::Multiple(cells) => (
            cells,
            "There are several solutions. Two of them differ in the outlined cells.".into(),
        ),
        Verdict::Unique(_) => {
            let (grade, mistakes) = (
                board.puzzle.grade()?,
                board.puzzle.mistakes(&board.position)?,
            );
            let hardest = grade
                .hardest()
                .filter(|_| grade.is_complete())
                .and_then(|id| board.puzzle.scale().technique(id).ok());
            let hardest = hardest
                .map(|it| format!(" Hardest step: {}.", it.name()))
                .unwrap_or_default();
            let wrong = if mistakes.is_empty() {
                String::new()
            } else {
                format!(" Wrong entries: {mistakes}.")
            };
            (
                mistakes,
                format!(
                    "There is exactly one solution. Level: {:#}.{hardest}{wrong}",
                    grade.level()
                ),
            )
        }
    };
    Ok(board.showing(vec![Frame::new(&board.figure().with_faults(faults), text)]))
}

fn mistakes(board: &Board) -> Outcome<Option<Vec<Frame>>> {
    let wrong = board.puzzle.mistakes(&board.position)?;
    let frame = || {
        Frame::new(
            &board.figure().with_faults(wrong),
            format!("First look again at {wrong}."),
        )
    };
    Ok((!wrong.is_empty()).then(|| vec![frame()]))
}

fn hint(board: &Board) -> Outcome<Vec<Frame>> {
    if let Some(frames) = mistakes(board)? {
        return Ok(frames);
    }
    let (solver, plain) = (solver(board)?, board.figure());
    let hint = solver.hint()?;
    let Some(place) = hint.place() else {
        return Ok(vec![Frame::new(&plain, hint.to_string())]);
    };
    let mut frames = vec![
        Frame::new(&plain, place.to_string()),
        Frame::new(&plain, hint.to_string()),
    ];
    frames.extend(step_frames(board, &mut solver.candidates(), hint.steps()));
    Ok(frames)
}

fn walkthrough(board: &Board) -> Outcome<Vec<Frame>> {
    if let Some(frames) = mistakes(board)? {
        return Ok(frames);
    }
    let solver = solver(board)?;
    let (walkthrough, mut candidates) = (solver.walkthrough()?, solver.candidates());
    let mut frames = step_frames(board, &mut candidates, walkthrough.steps());
    frames.push(Frame::new(
        &board.puzzle.figure(Some(candidates.entries())),
        format!("Result: {}.", walkthrough.ending()),
    ));
    Ok(frames)
}

fn step_frames(board: &Board, candidates: &mut Candidates, steps: &[Step]) -> Vec<Frame> {
    let frame = |step: &Step| {
        let figure = board
            .puzzle
            .figure(Some(candidates.entries()))
            .with_step(step, candidates);
        candidates.apply(step);
        Frame::new(&figure, format!("{step:#}"))
    };
    steps.iter().map(frame).collect()
}

fn reveal(board: &mut Board) -> Outcome<Shown> {
    let Some(truth) = board.puzzle.hint(&board.position)?.reveal() else {
        return Ok(board.saying("The grid is full and right."));
    };
    board.position.set(truth.cell(), Some(truth.value()))?;
    Ok(board.saying(format!("{} is {}.", truth.cell(), truth.value())))
}
