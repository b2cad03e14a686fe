//! The second stage: a game of the library's, which has the moves, the undoing and the hints.

use std::cell::OnceCell;

use latin_puzzles::latin_core::draw::{Role, Topic};
use latin_puzzles::{
    Candidate, Cell, Game, GameError, HintStage, Printable, Sentence, StagedHint, Value,
};
use serde::{Deserialize, Serialize};

use super::action::Action;
use super::scene::{Phrase, Purpose, Scene, changed_by};
use super::setting::grade_in_words;
use super::steps::Steps;
use crate::Fallible;

#[derive(Debug, Serialize, Deserialize)]
pub(super) struct Solving {
    game: Game,
    /// The id of the technique that the game is for practising.
    practice: Option<String>,
    /// Finding the level takes a solve.
    #[serde(skip)]
    level: OnceCell<Option<Sentence>>,
    #[serde(skip)]
    rules: OnceCell<Sentence>,
    /// They are kept while the user turns through them.
    #[serde(skip)]
    steps: Option<Steps>,
}

impl Solving {
    pub(super) const fn new(game: Game, practice: Option<String>) -> Self {
        Self {
            game,
            practice,
            level: OnceCell::new(),
            rules: OnceCell::new(),
            steps: None,
        }
    }

    pub(super) const fn game(&self) -> &Game {
        &self.game
    }

    /// The puzzle's name, and then its level or the technique to be practised.
    pub(super) fn title(&self) -> Vec<Phrase> {
        let puzzle = self.game.puzzle();
        let detail = self.level.get_or_init(|| match &self.practice {
            Some(id) => Some(puzzle.scale().technique(id).ok()?.name_clause().into()),
            None => puzzle
                .sentence(Topic::LevelTitle)
                .or_else(|| puzzle.sentence(Topic::Level)),
        });
        let name = puzzle.sentence(Topic::Name);
        name.into_iter()
            .chain(detail.clone())
            .map(Phrase::Said)
            .collect()
    }

    pub(super) fn act(&mut self, action: &Action) -> Fallible<Scene> {
        if !matches!(action, Action::Step(_)) {
            self.steps = None;
        }
        match *action {
            Action::Check => self.check(),
            Action::Step(index) => self.step(index),
            Action::Try(cell, value) => self.try_entry(cell, value),
            Action::Reveal(cell) => self.reveal(cell),
            Action::Hint => {
                let hint = self.game.next_hint()?;
                Ok(self.with_hint(hint))
            }
            Action::Solve => {
                self.game.set_position(&self.game.answer().clone().into())?;
                Ok(self.saying("solved-for-you"))
            }
            Action::FillCandidates => {
                self.game.fill_candidates();
                Ok(self.saying("notes-filled"))
            }
            Action::Restart => {
                self.game.restart();
                Ok(self.saying("restarted"))
            }
            _ => match self.make_move(action) {
                Ok(()) => Ok(self.scene_after_move()),
                Err(GameError::Given(_)) => Ok(self.saying("is-a-clue")),
                Err(other) => Err(other.into()),
            },
        }
    }

    /// The game, with the hint that is under way if there is one.
    pub(super) fn scene(&self) -> Scene {
        if self.game.is_won() {
            return self.saying("won");
        }
        if let Some(hint) = self.game.shown_hint() {
            return self.with_hint(hint);
        }
        let mut scene = self.bare_scene();
        scene.message = match self.practice_task() {
            Some(task) => task,
            None => vec![Phrase::Said(self.rules().clone())],
        };
        scene
    }

    /// A hint that is still under way keeps its words, but must not hide the player's marks or take their cursor.
    fn scene_after_move(&self) -> Scene {
        let mut scene = self.scene();
        scene.target = None;
        if let Purpose::Advice { fills } = &mut scene.purpose {
            *fills = None;
            let own_marks = self.game.figure();
            scene.figure = own_marks.with_ground(Role::Pattern, scene.highlighted);
        }
        scene
    }

    fn make_move(&mut self, action: &Action) -> Result<(), GameError> {
        match *action {
            Action::Write(cell, Some(value)) => self.game.enter(cell, value)?,
            Action::Write(cell, None) => self.game.erase(cell)?,
            // A filled cell shows no marks, so one would be made unseen.
            Action::Pencil(cell, value) if self.game.entries().get(cell).is_none() => {
                self.game.toggle_mark(cell, value)?;
            }
            Action::ApplyHint => drop(self.game.apply_hint()?),
            Action::Undo => drop(self.game.undo()),
            Action::Redo => drop(self.game.redo()),
            _ => {}
        }
        Ok(())
    }

    fn bare_scene(&self) -> Scene {
        Scene::new(self.game.figure(), self.game.position().clone()).outlining(self.game.clashes())
    }

    fn saying(&self, key: &'static str) -> Scene {
        self.bare_scene().saying(vec![Phrase::Key(key)])
    }

    fn rules(&self) -> &Sentence {
        self.rules.get_or_init(|| {
            let guide = self.game.puzzle().in_alphabet(self.game.alphabet()).guide();
            guide
                .map(|it| it.rule_sentence().clone())
                .unwrap_or_default()
        })
    }

    /// What a game for practice asks of the player, until the first move.
    fn practice_task(&self) -> Option<Vec<Phrase>> {
        let id = self.practice.as_ref().filter(|_| !self.game.can_undo())?;
        let technique = self.game.puzzle().scale().technique(id).ok()?;
        Some(vec![
            Phrase::KeyWithName("practise", technique.name_clause().into()),
            Phrase::KeyWithName("sentence", technique.summary_clause().into()),
        ])
    }

    fn with_hint(&self, hint: StagedHint) -> Scene {
        let mut scene = Scene::new(self.game.figure_with(&hint), self.game.position().clone());
        scene.target = hint.cells.first();
        scene.purpose = match hint.stage {
            HintStage::Place | HintStage::Technique => Purpose::Nudge,
            HintStage::Won => Purpose::News,
            _ => Purpose::Advice { fills: None },
        };
        match hint.stage {
            HintStage::Mistakes => scene.outlined = hint.cells,
            _ => scene.highlighted = hint.cells,
        }
        scene.message.push(Phrase::Said(hint.sentence));

        if let Some(step) = hint.step {
            let fills = step.placements().first().copied().map(Candidate::cell);
            scene.purpose = Purpose::Advice { fills };
            scene.target = changed_by(&step).first();
            scene.message = vec![Phrase::Said(step.caption())];
        }
        scene
    }

    fn check(&self) -> Fallible<Scene> {
        let (puzzle, entries) = (self.game.puzzle(), self.game.entries());
        let mistakes = self.game.mistakes();
        let empty = entries.size().pow(2) - entries.count_filled();

        let mut message = Vec::new();
        if self.game.is_won() {
            message.push(Phrase::Key("won"));
        } else if !mistakes.is_empty() {
            message.push(Phrase::KeyWithCount("wrong-entries", mistakes.len()));
        } else if entries == puzzle.givens() {
            message.push(Phrase::Key("nothing-entered"));
            message.extend(grade_in_words(puzzle)?);
        } else {
            message.push(Phrase::KeyWithCount("right-so-far", empty));
        }
        Ok(self.bare_scene().saying(message).pointing_out(mistakes))
    }

    fn step(&mut self, index: usize) -> Fallible<Scene> {
        // No step from a wrong entry can be trusted.
        if !self.game.mistakes().is_empty() {
            return self.check();
        }
        let steps = match self.steps.take() {
            Some(steps) => steps,
            None => Steps::of(&self.game, self.practice.is_some())?,
        };
        Ok(self.steps.insert(steps).scene(&self.game, index))
    }

    fn try_entry(&mut self, cell: Cell, value: Value) -> Fallible<Scene> {
        let right = self.game.answer().get(cell);
        let is_done = self.game.entries().get(cell) == right;
        if right == Some(value) {
            if !is_done {
                self.game.enter(cell, value)?;
            }
            return Ok(self.scene());
        }

        // The hint or the rule stays, after the refusal.
        let mut scene = self.scene();
        if !self.game.is_won() {
            let key = if is_done {
                "already-filled"
            } else {
                "try-again"
            };
            scene.message.insert(0, Phrase::Key(key));
            scene.purpose = Purpose::Refusal;
        }
        Ok(scene)
    }

    fn reveal(&mut self, cell: Cell) -> Fallible<Scene> {
        match self.game.answer().get(cell) {
            Some(right) if self.game.entries().get(cell) != Some(right) => {
                self.game.enter(cell, right)?;
                Ok(self.saying("revealed"))
            }
            _ => Ok(self.saying("nothing-to-reveal")),
        }
    }
}
