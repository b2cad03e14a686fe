//! Random games of every kind, saved and loaded at every move.

use std::fmt::Debug;

use latin_puzzles::{Catalogue, Cell, Game, HintStage, Position, Value};
use proptest::prelude::*;
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::sample::{any_generated, config};

/// Cells and values are numbers that wrap round the grid.
#[derive(Clone, Copy, Debug)]
enum Action {
    Enter(usize, usize),
    EnterRight(usize),
    Erase(usize),
    Pencil(usize, usize),
    FillCandidates,
    Restart,
    Undo,
    Redo,
    NextHint,
    ApplyHint,
}

fn action() -> impl Strategy<Value = Action> {
    let (cell, value) = (0..256usize, 0..16usize);
    prop_oneof![
        1 => (cell.clone(), value.clone()).prop_map(|(cell, value)| Action::Enter(cell, value)),
        3 => cell.clone().prop_map(Action::EnterRight),
        2 => cell.clone().prop_map(Action::Erase),
        4 => (cell, value).prop_map(|(cell, value)| Action::Pencil(cell, value)),
        1 => Just(Action::FillCandidates),
        1 => Just(Action::Restart),
        4 => Just(Action::Undo),
        3 => Just(Action::Redo),
        6 => Just(Action::NextHint),
        4 => Just(Action::ApplyHint),
    ]
}

fn play(game: &mut Game, action: Action) {
    let size = game.puzzle().size();
    let at = |number: usize| Cell::new(number / size % size, number % size);
    let value = |number: usize| Value::new(number % size + 1).unwrap();
    let givens = game.puzzle().givens().clone();
    let expect_unless_given = |cell, is_ok: bool| assert_eq!(is_ok, givens.get(at(cell)).is_none());
    let (could_undo, could_redo) = (game.can_undo(), game.can_redo());
    let had_mistakes = !game.mistakes().is_empty();

    match action {
        Action::Enter(cell, number) => {
            expect_unless_given(cell, game.enter(at(cell), value(number)).is_ok());
        }
        Action::EnterRight(cell) => {
            let right = game.answer().get(at(cell)).unwrap();
            expect_unless_given(cell, game.enter(at(cell), right).is_ok());
        }
        Action::Erase(cell) => expect_unless_given(cell, game.erase(at(cell)).is_ok()),
        Action::Pencil(cell, number) => {
            expect_unless_given(cell, game.toggle_mark(at(cell), value(number)).is_ok());
        }
        Action::FillCandidates => {
            game.fill_candidates();
            let is_open = |truth: latin_puzzles::Candidate| {
                game.entries().get(truth.cell()).is_some()
                    || game.position().marks(truth.cell()).contains(truth.value())
            };
            assert!(had_mistakes || game.answer().filled().all(is_open));
        }
        Action::Restart => game.restart(),
        Action::Undo => assert_eq!(game.undo(), could_undo),
        Action::Redo => assert_eq!(game.redo(), could_redo),
        Action::NextHint => {
            let hint = game.next_hint().unwrap();
            if had_mistakes {
                assert_eq!(
                    (hint.stage, hint.cells),
                    (HintStage::Mistakes, game.mistakes())
                );
            } else if hint.stage == HintStage::Mistakes {
                let lacks_answer = |cell| {
                    !game
                        .position()
                        .marks(cell)
                        .contains(game.answer().get(cell).unwrap())
                };
                assert!(hint.cells.iter().all(lacks_answer));
            }
        }
        Action::ApplyHint => {
            game.apply_hint().unwrap();
            assert!(game.mistakes().is_empty());
        }
    }
}

/// `value` after a trip through JSON, and one through a compact format.
fn reloaded<T: Serialize + DeserializeOwned + PartialEq + Debug>(value: &T) -> T {
    let from_json: T = serde_json::from_str(&serde_json::to_string(value).unwrap()).unwrap();
    let loaded = postcard::from_bytes(&postcard::to_allocvec(&from_json).unwrap()).unwrap();
    assert_eq!(&loaded, value);
    loaded
}

proptest! {
    #![proptest_config(config(40))]

    #[test]
    fn a_random_game_survives_saving_and_can_be_won_and_undone(
        made in any_generated(),
        actions in prop::collection::vec(action(), 40),
    ) {
        let mut game = Game::new(made.puzzle().clone()).unwrap();
        // Every position that undo can go back to. A move that changes only what hints rely on adds none.
        let mut past: Vec<Position> = vec![game.position().clone()];
        for action in actions {
            let before = game.clone();
            play(&mut game, action);
            game = reloaded(&game);
            prop_assert!(game.clashes().is_empty() || !game.mistakes().is_empty());

            if matches!(action, Action::Undo) && game != before {
                let mut redone = game.clone();
                redone.redo();
                prop_assert_eq!(redone, before);
                if past.last() != Some(game.position()) {
                    past.pop();
                }
                prop_assert_eq!(past.last(), Some(game.position()));
            } else if past.last() != Some(game.position()) {
                past.push(game.position().clone());
            }
        }

        // Each hint fills a cell or removes a candidate, after two that mend the entries and the marks.
        for _ in 0..made.puzzle().size().pow(3) + 2 {
            if game.apply_hint().unwrap().stage == HintStage::Won {
                break;
            }
        }
        prop_assert!(game.is_won());
        while game.undo() {}
        prop_assert_eq!(game.position(), &past[0]);
    }

    #[test]
    fn hints_and_generated_puzzles_can_be_stored(made in any_generated()) {
        reloaded(&made);
        let german: Catalogue = "de".parse().unwrap();
        let hint = made.puzzle().solver().hint().unwrap();
        prop_assert_eq!(reloaded(&hint).in_language(&german), hint.in_language(&german));
        reloaded(&Game::new(made.into_puzzle()).unwrap().next_hint().unwrap());
    }
}

// A game and its steps can be kept anywhere, and go to another thread.
const _: () = {
    const fn shareable<T: Send + Sync + 'static>() {}
    shareable::<Game>();
    shareable::<latin_puzzles::OwnedSteps>();
};
