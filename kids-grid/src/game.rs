//! What a game asks: is this try right, and is this grid done?

use latin_core::{Candidate, CellSet, Clues, Grid, SolveError};

use crate::puzzle::KidsGrid;

/// What comes of putting one symbol in one square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Judgement {
    /// It is the answer's symbol.
    Right,
    /// It is wrong, and these squares of its row, column or box already hold the symbol.
    Clashes(CellSet),
    /// It is wrong, although it breaks no rule yet.
    Wrong,
    /// The square is shown from the start, so it can't be changed.
    Shown,
}

impl KidsGrid {
    /// Judges `attempt`, made when the child has already written `entries`.
    ///
    /// ```
    /// use latin_kids_grid::{Candidate, Cell, Grid, Judgement, KidsGrid, Value};
    ///
    /// let puzzle: KidsGrid = "k1:12343412214343.1".parse()?;
    /// let frog = Candidate::new(Cell::new(3, 2), Value::new(1).unwrap());
    /// let judgement = puzzle.judge(&Grid::new(4)?, frog)?;
    /// assert!(matches!(judgement, Judgement::Clashes(squares) if squares.contains(Cell::new(3, 3))));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// The puzzle does not have one answer, or the entries or the attempt don't fit its grid.
    pub fn judge(&self, entries: &Grid, attempt: Candidate) -> Result<Judgement, SolveError> {
        let cell = attempt.cell();
        let value = Some(attempt.value());

        // Writing everything into one set of clues checks that it all fits the grid.
        let mut board = Clues::new(self.level.layout(), entries.clone())?;
        for given in self.givens().filled() {
            board.set(given.cell(), Some(given.value()))?;
        }
        board.set(cell, value)?;

        if self.givens().get(cell).is_some() {
            return Ok(Judgement::Shown);
        }
        if self.solve()?.get(cell) == value {
            return Ok(Judgement::Right);
        }
        let clashes = board.clashes_with(board.givens(), attempt);
        if clashes.is_empty() {
            Ok(Judgement::Wrong)
        } else {
            Ok(Judgement::Clashes(clashes))
        }
    }

    /// Whether `grid` is full, keeps the rules and keeps the shown squares.
    pub fn accepts(&self, grid: &Grid) -> bool {
        self.clues.is_solved_by(grid)
    }
}
