//! The rest of a solve, as pictures to turn through.

use latin_puzzles::latin_core::Part;
use latin_puzzles::report::Explained;
use latin_puzzles::{Candidates, Game, Kind, Position, Printable};

use super::scene::{Phrase, Purpose, Scene, changed_by};
use crate::Fallible;

#[derive(Debug)]
pub(super) struct Steps {
    start: Candidates,
    solve: Explained,
}

impl Steps {
    /// The solve from the player's entries. If the grid is full, it is the whole solve.
    pub(super) fn of(game: &Game) -> Fallible<Self> {
        let puzzle = game.puzzle();
        let entries = if game.is_won() {
            puzzle.givens()
        } else {
            game.entries()
        };
        let position = Position::from(entries.clone());
        let solver = puzzle
            .in_alphabet(game.alphabet())
            .solver()
            .starting_from(&position)?;
        Ok(Self {
            start: solver.candidates(),
            solve: solver.walkthrough()?.into(),
        })
    }

    /// The step with this index as it is about to be taken, or the grid at the end if there is none.
    pub(super) fn scene(&self, game: &Game, index: usize) -> Scene {
        let count = self.solve.steps.len();
        let index = index.min(count);
        let mut before = self.start.clone();
        for step in &self.solve.steps[..index] {
            before.apply(step);
        }

        let figure = game
            .puzzle()
            .in_alphabet(game.alphabet())
            .figure(Some(before.entries()));
        let mut scene = Scene::new(figure, before.to_position());
        scene.purpose = Purpose::Step { index, count };
        let Some(step) = self.solve.steps.get(index) else {
            scene.message.push(Phrase::Said(self.solve.outcome()));
            return scene;
        };
        // A child's steps speak of no candidates.
        scene.figure = match game.puzzle().kind() {
            Kind::Kids => scene.figure.with_highlights(step, &before),
            _ => scene.figure.with_step(step, &before),
        };
        scene.highlighted = changed_by(step) | step.cells(Part::Pattern);
        scene.target = changed_by(step).first();
        scene.message.push(Phrase::Said(step.caption()));
        scene
    }
}
