//! A game, and the player's moves. What they write is in `edits.rs`, and the hints are in `hints.rs`.

use std::fmt;

use latin_core::{
    Alphabet, Budget, Candidate, Cell, CellSet, Figure, Grid, Position, Printable, Puzzle, Value,
    ValueSet,
};

use super::GameError;
use super::help::Help;
use super::history::History;
use super::player_grid::PlayerGrid;
use crate::kinds::AnyPuzzle;

/// A puzzle of any kind with a player's work on it: entries, pencil marks, the moves to undo, and the hints so far.
///
/// With serde it is saved whole, in a form that every later release reads. The answer is left out, so loading a game
/// costs one solve. Wrong entries are taken like any others, and [`clashes`](Self::clashes) and
/// [`mistakes`](Self::mistakes) tell of them.
///
/// ```
/// use latin_puzzles::{AnyPuzzle, Cell, Game, Value};
///
/// let mut game = Game::new("..212..41..334..".parse::<AnyPuzzle>()?)?;
/// game.enter(Cell::new(0, 0), Value::new(2).unwrap())?;
/// assert_eq!(game.clashes().to_string(), "R1C1, R1C3, R2C1");
/// game.undo();
///
/// let saved = serde_json::to_string(&game)?;
/// let mut game: Game = serde_json::from_str(&saved)?;
/// while !game.is_won() {
///     println!("{}", game.apply_hint()?);
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    pub(super) puzzle: AnyPuzzle,
    pub(super) answer: Grid,
    pub(super) alphabet: Alphabet,
    pub(super) clears_marks: bool,
    pub(super) grid: PlayerGrid,
    pub(super) history: History,
    pub(super) help: Help,
}

/// # Starting
impl Game {
    /// A game in which nothing has been written yet.
    ///
    /// # Errors
    /// The puzzle does not have exactly one answer, or the default budget ran out.
    pub fn new(puzzle: impl Into<AnyPuzzle>) -> Result<Self, GameError> {
        Self::new_within(puzzle, &Budget::default())
    }

    /// As [`new`](Self::new), with a limit on the work of finding the answer or a way to cancel it.
    ///
    /// # Errors
    /// The puzzle does not have exactly one answer, the budget ran out, or the work was cancelled.
    pub fn new_within(puzzle: impl Into<AnyPuzzle>, budget: &Budget) -> Result<Self, GameError> {
        let puzzle: AnyPuzzle = puzzle.into();
        Ok(Self {
            answer: puzzle.solver().budget(budget.clone()).solve()?,
            alphabet: Alphabet::Standard,
            clears_marks: true,
            grid: PlayerGrid {
                position: puzzle.givens().clone().into(),
                fully_marked: CellSet::EMPTY,
            },
            history: History::default(),
            help: Help::default(),
            puzzle,
        })
    }

    /// A game that starts where the technique `id` is the next step, with every candidate pencilled in.
    ///
    /// No easier technique helps there, and the first hint leads to that step. A [`Request`](crate::Request) with the
    /// same `technique` gives puzzles that are sure to have such a moment.
    ///
    /// # Errors
    /// As for [`new`](Self::new), there is no such technique, or the puzzle is solved without it.
    pub fn practice(puzzle: impl Into<AnyPuzzle>, id: &str) -> Result<Self, GameError> {
        let mut game = Self::new(puzzle)?;
        let technique = game.puzzle.scale().technique(id)?;
        let practice = game.puzzle.solver().practice(&technique)?;
        let practice = practice.ok_or(GameError::NotUsed(technique.id()))?;

        game.help = Help::for_practice(practice);
        game.write_opening()?;
        Ok(game)
    }

    /// Shows a Sudoku's values as `alphabet` does, such as the one that it was read in.
    pub const fn set_alphabet(&mut self, alphabet: Alphabet) {
        self.alphabet = alphabet;
    }

    /// Whether an entry also clears its value from the marks of the cells that it sees. At first it does.
    pub const fn set_clears_marks(&mut self, clears_marks: bool) {
        self.clears_marks = clears_marks;
    }
}

/// # Looking
impl Game {
    /// The puzzle, without the player's entries.
    pub const fn puzzle(&self) -> &AnyPuzzle {
        &self.puzzle
    }

    /// Its one answer.
    pub const fn answer(&self) -> &Grid {
        &self.answer
    }

    /// The symbols that were [chosen](Self::set_alphabet).
    pub const fn alphabet(&self) -> Alphabet {
        self.alphabet
    }

    /// Whether an entry [clears marks](Self::set_clears_marks).
    pub const fn clears_marks(&self) -> bool {
        self.clears_marks
    }

    /// The filled cells, givens included, and the pencil marks.
    pub const fn position(&self) -> &Position {
        &self.grid.position
    }

    /// The filled cells, givens included.
    pub const fn entries(&self) -> &Grid {
        self.position().entries()
    }

    /// The puzzle with the entries and the marks, ready to draw.
    pub fn figure(&self) -> Figure {
        let puzzle = self.puzzle.in_alphabet(self.alphabet);
        puzzle
            .figure(Some(self.entries()))
            .with_marks(self.position())
    }

    /// The cells that break a rule as they stand, givens included. That gives nothing of the answer away.
    pub fn clashes(&self) -> CellSet {
        self.puzzle.clues().clashes(self.entries())
    }

    /// The cells whose entry is not the answer's. Pencil marks are not looked at.
    pub fn mistakes(&self) -> CellSet {
        self.entries().differences(&self.answer)
    }

    /// Whether every cell is filled and right.
    pub fn is_won(&self) -> bool {
        *self.entries() == self.answer
    }

    /// Whether there is a move to [undo](Self::undo).
    pub const fn can_undo(&self) -> bool {
        !self.history.undo.is_empty()
    }

    /// Whether there is a move to [redo](Self::redo).
    pub const fn can_redo(&self) -> bool {
        !self.history.redo.is_empty()
    }
}

/// # Moves
///
/// Each is undone as a whole, however many cells it changes. One that changes nothing is not recorded.
impl Game {
    /// Writes `value` in `cell`, right or wrong. The cell keeps its marks, for when the entry is erased.
    ///
    /// # Errors
    /// The cell is a given or off the grid, or the value is too large.
    pub fn enter(&mut self, cell: Cell, value: Value) -> Result<(), GameError> {
        self.make_move(|game| game.place(Candidate::new(cell, value)))
    }

    /// Rubs out the entry in `cell`, or its marks if it has no entry.
    ///
    /// The marks of [`fill_candidates`](Self::fill_candidates) get back the values that only this entry ruled out.
    ///
    /// # Errors
    /// The cell is a given or off the grid.
    pub fn erase(&mut self, cell: Cell) -> Result<(), GameError> {
        self.make_move(|game| match game.entries().get(cell) {
            Some(_) => game.remove_entry(cell),
            None => game.edit(cell, |state| {
                state.marks = ValueSet::EMPTY;
                state.fully_marked = false;
            }),
        })
    }

    /// Pencils `value` into `cell`, or rubs that mark out if it is there.
    ///
    /// # Errors
    /// The cell is a given or off the grid, or the value is too large.
    pub fn toggle_mark(&mut self, cell: Cell, value: Value) -> Result<(), GameError> {
        self.make_move(|game| {
            game.edit(cell, |state| {
                // A player who empties a list, or writes in an empty one, is starting it again.
                if (state.marks - value).is_empty() {
                    state.fully_marked = false;
                }
                if state.marks.contains(value) {
                    state.marks -= value;
                } else {
                    state.marks |= value;
                }
            })
        })
    }

    /// Replaces the marks of each empty cell by its candidates.
    ///
    /// Those are the values that each of its houses, its signs and its cage allow, less any that a hint has ruled out.
    pub fn fill_candidates(&mut self) {
        let empty: CellSet = self.grid.empty_cells().collect();
        let outcome =
            self.make_move(|game| empty.iter().try_for_each(|cell| game.mark_fully(cell)));
        debug_assert_eq!(
            outcome,
            Ok(()),
            "an empty cell takes any of the grid's values"
        );
    }

    /// Replaces all the entries and marks, as when a game is loaded from another program. The givens may be left out.
    ///
    /// # Errors
    /// The position is of another size, or has another value in place of a given.
    pub fn set_position(&mut self, position: &Position) -> Result<(), GameError> {
        self.check_fits(position)?;
        self.make_move(|game| game.copy_from(position))
    }

    /// Goes back to where the game began, and forgets its hints. Undoing that brings back the entries and the marks.
    pub fn restart(&mut self) {
        self.help.start_again();
        let outcome = self.make_move(Self::write_opening);
        debug_assert_eq!(outcome, Ok(()), "the opening fits its own puzzle");
    }

    /// Takes back the last move. False if there is none.
    pub fn undo(&mut self) -> bool {
        self.history.undo(&mut self.grid)
    }

    /// Makes the last move that was undone again. False if there is none, or if another has been made since.
    pub fn redo(&mut self) -> bool {
        self.history.redo(&mut self.grid)
    }
}

/// The puzzle's text form, with the player's entries.
impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let played = self.puzzle.with_entries(self.entries());
        played.in_alphabet(self.alphabet).fmt(f)
    }
}
