//! The parts that moves are made of. Only [`Game::make_move`] records anything.

use latin_core::{Candidate, Cell, Grid, Position, Puzzle, ValueSet};

use super::marks::allowed_values;
use super::player_grid::CellState;
use super::{Game, GameError};

impl Game {
    /// Records all that `change` writes as one move. If it fails, the grid is as it was.
    pub(super) fn make_move(
        &mut self,
        change: impl FnOnce(&mut Self) -> Result<(), GameError>,
    ) -> Result<(), GameError> {
        let before = self.grid.clone();
        let outcome = change(self);
        match outcome {
            Ok(()) => self.history.record(&before, &self.grid),
            Err(_) => self.grid = before,
        }
        outcome
    }

    pub(super) fn edit(
        &mut self,
        cell: Cell,
        change: impl FnOnce(&mut CellState),
    ) -> Result<(), GameError> {
        if self.is_given(cell) {
            return Err(GameError::Given(cell));
        }
        let mut state = self.grid.read(cell);
        change(&mut state);
        Ok(self.grid.write(state)?)
    }

    pub(super) fn place(&mut self, placement: Candidate) -> Result<(), GameError> {
        let (cell, value) = (placement.cell(), placement.value());
        if self.entries().get(cell).is_some_and(|old| old != value) {
            self.remove_entry(cell)?;
        }
        self.edit(cell, |state| state.entry = Some(value))?;
        if self.clears_marks {
            for peer in self.puzzle.clues().peers(cell) {
                if self.position().marks(peer).contains(value) {
                    self.edit(peer, |state| state.marks -= value)?;
                }
            }
        }
        Ok(())
    }

    /// Rubs out an entry. Each full list of marks gets back what the entry ruled out, or it would be full no longer.
    pub(super) fn remove_entry(&mut self, cell: Cell) -> Result<(), GameError> {
        let before = self.entries().clone();
        self.edit(cell, |state| state.entry = None)?;
        for marked in self.grid.fully_marked - cell {
            // A filled cell keeps its marks for when it is erased, so they are mended as if it were empty.
            let (mut then, mut now) = (before.clone(), self.entries().clone());
            then.set(marked, None)?;
            now.set(marked, None)?;
            let freed = self.candidates(&now, marked) - self.candidates(&then, marked);
            self.edit(marked, |state| state.marks |= freed)?;
        }
        Ok(())
    }

    pub(super) fn mark_fully(&mut self, cell: Cell) -> Result<(), GameError> {
        let marks = self.candidates(self.entries(), cell);
        self.edit(cell, |state| {
            state.marks = marks;
            state.fully_marked = true;
        })
    }

    /// Writes what the game began with: the position to be practised, or else the givens alone.
    pub(super) fn write_opening(&mut self) -> Result<(), GameError> {
        let Some(opening) = self.help.opening().cloned() else {
            return self.copy_from(&self.puzzle.givens().clone().into());
        };
        self.copy_from(&opening)?;
        self.grid.fully_marked = self.grid.empty_cells().collect();
        Ok(())
    }

    /// Writes what `position` has in every cell but the givens.
    pub(super) fn copy_from(&mut self, position: &Position) -> Result<(), GameError> {
        for cell in Cell::all(position.size()) {
            if !self.is_given(cell) {
                self.grid.write(CellState {
                    cell,
                    entry: position.entries().get(cell),
                    marks: position.marks(cell),
                    fully_marked: false,
                })?;
            }
        }
        Ok(())
    }

    pub(super) fn check_fits(&self, position: &Position) -> Result<(), GameError> {
        // The solver checks the size.
        let _ = self.puzzle.solver().starting_from(position)?;
        match self.puzzle.givens().differences(position.entries()).first() {
            Some(cell) => Err(GameError::Given(cell)),
            None => Ok(()),
        }
    }

    /// The values that `entries` leave for `cell`, less those that hints have ruled out.
    fn candidates(&self, entries: &Grid, cell: Cell) -> ValueSet {
        allowed_values(self.puzzle.clues(), entries, cell) - self.help.ruled_out(entries, cell)
    }

    fn is_given(&self, cell: Cell) -> bool {
        self.puzzle.givens().get(cell).is_some()
    }
}
