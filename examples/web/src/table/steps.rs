//! The rest of a solve, as pictures to turn through.

use latin_puzzles::latin_core::Part;
use latin_puzzles::report::Explained;
use latin_puzzles::{Candidate, Candidates, Game, Kind, Position, Printable, Walkthrough};

use super::scene::{Phrase, Purpose, Scene, changed_by};
use crate::Fallible;

#[derive(Debug)]
pub(super) struct Steps {
    start: Candidates,
    solve: Explained,
}

impl Steps {
    /// The solve from what the player knows. A walkthrough could skip the step to be practised, so practice has every step.
    pub(super) fn of(game: &Game, is_practice: bool) -> Fallible<Self> {
        let position = starting_position(game);
        let solver = game.puzzle().in_alphabet(game.alphabet()).solver();
        let solver = solver.starting_from(&position)?.trust_marks();
        let solve = if is_practice {
            Walkthrough::from(solver.steps()?)
        } else {
            solver.walkthrough()?
        };
        Ok(Self {
            start: solver.candidates(),
            solve: solve.into(),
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

/// A full grid is solved again from its givens. Marks are left out if the player has rubbed out a right one.
fn starting_position(game: &Game) -> Position {
    if game.is_won() {
        return game.puzzle().givens().clone().into();
    }
    let known = game.known_position();
    let is_open = |right: Candidate| {
        game.entries().get(right.cell()).is_some()
            || known.marks(right.cell()).contains(right.value())
    };
    if game.answer().filled().all(is_open) {
        known
    } else {
        game.entries().clone().into()
    }
}
