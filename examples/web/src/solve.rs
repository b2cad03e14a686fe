//! The Solve view, in which the user types or pastes a puzzle and has it checked and explained.

use latin_puzzles::futoshiki::Sign;
use latin_puzzles::{
    AnyPuzzle, Candidates, Cell, CellSet, Kind, Position, Printable, Step, Value, Verdict,
};
use serde::{Deserialize, Serialize};

use crate::Fallible;
use crate::board::{Board, Saved};
use crate::shown::{Frame, Shown};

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
    /// Fills or empties a cell, as a clue or as the player's entry.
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
    /// Gives the board as text: a drawn grid, or else one line.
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
    pub(crate) fn run(self, saved: &Saved) -> Fallible<Reply> {
        let (mut board, note) = match &self {
            Self::Read { text } => Board::read(text)?,
            Self::Blank { kind, size } => (Board::new(kind.blank(*size)?)?, String::new()),
            _ => (Board::restore(saved)?, String::new()),
        };
        let shown = match self {
            Self::Show | Self::Read { .. } | Self::Blank { .. } => Shown::saying(&board, note),
            Self::Write {
                cell,
                value,
                clue: true,
            } => write_clue(&mut board, cell, value)?,
            Self::Write {
                cell,
                value,
                clue: false,
            } => write_entry(&mut board, cell, value)?,
            Self::Sign { cell, sign } => toggle_sign(&mut board, cell, sign)?,
            Self::Solve => solve(&mut board)?,
            Self::Check => check(&board)?,
            Self::Hint => unless_mistaken(&board, hint)?,
            Self::Steps => unless_mistaken(&board, walkthrough)?,
            Self::Reveal => reveal(&mut board)?,
            Self::Restart => restart(&mut board)?,
            Self::Copy { grid } => return Ok(Reply::Text(as_text(&board, grid))),
        };
        Ok(Reply::Shown(shown))
    }
}

fn write_clue(board: &mut Board, cell: Cell, value: Option<Value>) -> Fallible<Shown> {
    board.puzzle.set(cell, value)?;
    board.position.set(cell, None)?;
    Ok(Shown::saying(board, ""))
}

fn write_entry(board: &mut Board, cell: Cell, value: Option<Value>) -> Fallible<Shown> {
    if board.puzzle.givens().get(cell).is_some() {
        return Ok(Shown::saying(board, format!("{cell} is a clue.")));
    }
    board.position.set(cell, value)?;
    Ok(Shown::saying(board, ""))
}

fn toggle_sign(board: &mut Board, cell: Cell, symbol: char) -> Fallible<Shown> {
    if let AnyPuzzle::Futoshiki(puzzle) = &mut board.puzzle {
        let neighbour = match symbol {
            '<' | '>' => Cell::new(cell.row(), cell.column() + 1),
            _ => Cell::new(cell.row() + 1, cell.column()),
        };
        // A sign points at the smaller of its cells.
        let sign = match symbol {
            '<' | '^' => Sign::new(cell, neighbour),
            _ => Sign::new(neighbour, cell),
        };
        if puzzle.sign_between(cell, neighbour) == Some(sign) {
            puzzle.remove_sign(cell, neighbour);
        } else {
            puzzle.set_sign(sign)?;
        }
    }
    Ok(Shown::saying(board, ""))
}

fn solve(board: &mut Board) -> Fallible<Shown> {
    let answer = board.puzzle.solve()?;
    board.write_in(&answer)?;
    Ok(Shown::saying(board, "Solved."))
}

fn check(board: &Board) -> Fallible<Shown> {
    let shown = match board.puzzle.check()? {
        Verdict::Clash(cells) => outlining(board, cells, format!("These clues clash: {cells}.")),
        Verdict::NoSolution => {
            Shown::saying(board, "No two clues clash, yet there is no solution.")
        }
        Verdict::Multiple(cells) => {
            let text = "There are several solutions. Two of them differ in the outlined cells.";
            outlining(board, cells, text)
        }
        Verdict::Unique(_) => check_proper_puzzle(board)?,
    };
    Ok(shown)
}

fn check_proper_puzzle(board: &Board) -> Fallible<Shown> {
    let grade = board.puzzle.grade()?;
    let mistakes = board.puzzle.mistakes(&board.position)?;

    let mut sentences = vec![format!(
        "There is exactly one solution. Level: {:#}.",
        grade.level()
    )];
    if grade.is_complete()
        && let Some(id) = grade.hardest()
        && let Ok(technique) = board.puzzle.scale().technique(id)
    {
        sentences.push(format!("Hardest step: {}.", technique.name()));
    }
    if !mistakes.is_empty() {
        sentences.push(format!("Wrong entries: {mistakes}."));
    }
    Ok(outlining(board, mistakes, sentences.join(" ")))
}

/// The board with `cells` outlined, and one message.
fn outlining(board: &Board, cells: CellSet, text: impl Into<String>) -> Shown {
    let figure = board.figure().with_faults(cells);
    Shown::new(board, vec![Frame::new(&figure, text)])
}

/// The frames that `explain` gives. If there are wrong entries, no step can be trusted, so those are shown instead.
fn unless_mistaken(board: &Board, explain: fn(&Board) -> Fallible<Vec<Frame>>) -> Fallible<Shown> {
    let mistakes = board.puzzle.mistakes(&board.position)?;
    if !mistakes.is_empty() {
        return Ok(outlining(
            board,
            mistakes,
            format!("First look again at {mistakes}."),
        ));
    }
    Ok(Shown::new(board, explain(board)?))
}

/// Each frame gives more away: where to look, then what to look for, and then the steps.
fn hint(board: &Board) -> Fallible<Vec<Frame>> {
    let solver = board.solver()?;
    let hint = solver.hint()?;
    let plain = board.figure();
    let Some(place) = hint.place() else {
        return Ok(vec![Frame::new(&plain, hint.to_string())]);
    };
    let mut frames = vec![
        Frame::new(&plain, place.to_string()),
        Frame::new(&plain, hint.to_string()),
    ];
    frames.extend(take_steps(board, &mut solver.candidates(), hint.steps()));
    Ok(frames)
}

fn walkthrough(board: &Board) -> Fallible<Vec<Frame>> {
    let solver = board.solver()?;
    let walkthrough = solver.walkthrough()?;
    let mut candidates = solver.candidates();

    let mut frames = take_steps(board, &mut candidates, walkthrough.steps());
    let end = board.puzzle.figure(Some(candidates.entries()));
    frames.push(Frame::new(
        &end,
        format!("Result: {}.", walkthrough.ending()),
    ));
    Ok(frames)
}

/// Applies `steps` to `candidates`, and gives a frame of each as it was about to be taken.
fn take_steps(board: &Board, candidates: &mut Candidates, steps: &[Step]) -> Vec<Frame> {
    let mut frames = Vec::new();
    for step in steps {
        let before = board.puzzle.figure(Some(candidates.entries()));
        frames.push(Frame::new(
            &before.with_step(step, candidates),
            format!("{step:#}"),
        ));
        candidates.apply(step);
    }
    frames
}

fn reveal(board: &mut Board) -> Fallible<Shown> {
    let Some(truth) = board.puzzle.hint(&board.position)?.reveal() else {
        return Ok(Shown::saying(board, "The grid is full and right."));
    };
    board.position.set(truth.cell(), Some(truth.value()))?;
    Ok(Shown::saying(
        board,
        format!("{} is {}.", truth.cell(), truth.value()),
    ))
}

fn restart(board: &mut Board) -> Fallible<Shown> {
    board.position = Position::new(board.puzzle.size())?;
    Ok(Shown::saying(board, ""))
}

fn as_text(board: &Board, as_grid: bool) -> String {
    let filled = board.filled();
    let written = filled.in_alphabet(board.alphabet);
    if as_grid {
        format!("{written:#}")
    } else {
        written.to_string()
    }
}
