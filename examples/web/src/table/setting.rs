//! The first stage, in which the user types the clues. They need not make a proper puzzle yet.

use std::mem;

use latin_puzzles::futoshiki::Sign;
use latin_puzzles::latin_core::Puzzle;
use latin_puzzles::{
    Alphabet, AnyPuzzle, Cell, CellSet, Game, GridError, Position, Printable, ValueSet, Verdict,
};
use serde::{Deserialize, Serialize};

use super::action::Action;
use super::scene::{Phrase, Scene};
use crate::Fallible;

#[derive(Debug, Serialize, Deserialize)]
pub(super) struct Setting {
    pub(super) puzzle: AnyPuzzle,
    pub(super) alphabet: Alphabet,
    /// Entries and marks that came with the puzzle. They wait for the second stage, and a clue may hide one.
    position: Position,
    /// The puzzle before each change that can be undone, with the latest last.
    pub(super) undo: Vec<AnyPuzzle>,
    pub(super) redo: Vec<AnyPuzzle>,
}

impl Setting {
    pub(super) fn new(
        puzzle: AnyPuzzle,
        alphabet: Alphabet,
        position: &Position,
    ) -> Result<Self, GridError> {
        Ok(Self {
            position: without_givens(position, &puzzle)?,
            puzzle,
            alphabet,
            undo: Vec::new(),
            redo: Vec::new(),
        })
    }

    pub(super) fn of_game(game: &Game) -> Result<Self, GridError> {
        Self::new(game.puzzle().clone(), game.alphabet(), game.position())
    }

    /// The entries and marks that no clue hides.
    pub(super) fn players_work(&self) -> Result<Position, GridError> {
        without_givens(&self.position, &self.puzzle)
    }

    pub(super) fn act(&mut self, action: &Action) -> Fallible<Scene> {
        match *action {
            Action::Write(cell, value) => {
                let mut puzzle = self.puzzle.clone();
                puzzle.set(cell, value)?;
                self.change_to(puzzle);
            }
            Action::ToggleSign(smaller, larger) => {
                let sign = Some(Sign::new(smaller, larger));
                self.change_sign(smaller, larger, |old| if old == sign { None } else { sign })?;
            }
            Action::CycleSign(first, second) => {
                self.change_sign(first, second, |old| match old {
                    None => Some(Sign::new(first, second)),
                    Some(sign) if sign.smaller() == first => Some(Sign::new(second, first)),
                    Some(_) => None,
                })?;
            }
            Action::Undo => {
                if let Some(earlier) = self.undo.pop() {
                    self.redo.push(mem::replace(&mut self.puzzle, earlier));
                }
            }
            Action::Redo => {
                if let Some(later) = self.redo.pop() {
                    self.undo.push(mem::replace(&mut self.puzzle, later));
                }
            }
            Action::Check => return self.judged(&self.puzzle.check()?),
            _ => {}
        }
        Ok(self.scene())
    }

    pub(super) fn scene(&self) -> Scene {
        let figure = self
            .puzzle
            .in_alphabet(self.alphabet)
            .figure(Some(self.position.entries()));
        let mut scene = Scene::new(figure, self.position.entries().clone().into());
        scene.message.push(Phrase::Key("how-to-set"));
        if let AnyPuzzle::Futoshiki(_) = self.puzzle {
            scene.message.push(Phrase::Key("how-to-sign"));
        }
        scene.outlining(self.puzzle.clues().clashes(self.puzzle.givens()))
    }

    /// The clues, with what a check found.
    pub(super) fn judged(&self, verdict: &Verdict) -> Fallible<Scene> {
        let mut message = vec![Phrase::Said(verdict.sentence())];
        let at_fault = match *verdict {
            Verdict::Clash(cells) => cells,
            Verdict::Multiple(cells) => {
                // In a grid with few clues, their names would fill the message.
                message = vec![Phrase::Key("several-solutions")];
                cells
            }
            Verdict::NoSolution => CellSet::EMPTY,
            Verdict::Unique(_) => {
                message.extend(grade_in_words(&self.puzzle)?);
                CellSet::EMPTY
            }
        };
        if !matches!(verdict, Verdict::Unique(_))
            && let Some(advice) = self.puzzle.advice()
        {
            message.push(Phrase::KeyWithName("note", advice.as_str().into()));
        }
        Ok(self.scene().saying(message).pointing_out(at_fault))
    }

    fn change_to(&mut self, puzzle: AnyPuzzle) {
        if puzzle != self.puzzle {
            self.undo.push(mem::replace(&mut self.puzzle, puzzle));
            self.redo.clear();
        }
    }

    fn change_sign(
        &mut self,
        first: Cell,
        second: Cell,
        change: impl FnOnce(Option<Sign>) -> Option<Sign>,
    ) -> Fallible<()> {
        if let AnyPuzzle::Futoshiki(mut puzzle) = self.puzzle.clone() {
            match change(puzzle.sign_between(first, second)) {
                Some(sign) => puzzle.set_sign(sign)?,
                None => puzzle.remove_sign(first, second),
            }
            self.change_to(puzzle.into());
        }
        Ok(())
    }
}

/// The level of a proper puzzle, and its hardest step.
pub(super) fn grade_in_words(puzzle: &AnyPuzzle) -> Fallible<Vec<Phrase>> {
    // A child's level is in the title, and says nothing of techniques.
    if let AnyPuzzle::Kids(_) = puzzle {
        return Ok(Vec::new());
    }
    let grade = puzzle.grade()?;
    let mut phrases = vec![Phrase::KeyWithName(
        "level-is",
        grade.level().clause().into(),
    )];
    if grade.is_complete()
        && let Some(id) = grade.hardest()
    {
        let name = puzzle.scale().technique(id)?.name_clause();
        phrases.push(Phrase::KeyWithName("hardest-is", name.into()));
    }
    Ok(phrases)
}

fn without_givens(position: &Position, puzzle: &AnyPuzzle) -> Result<Position, GridError> {
    let mut position = position.clone();
    for given in puzzle.givens().filled() {
        position.set(given.cell(), None)?;
        position.set_marks(given.cell(), ValueSet::EMPTY)?;
    }
    Ok(position)
}
