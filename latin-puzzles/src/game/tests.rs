use latin_core::{Alphabet, Budget, Cell, CellSet, Ending, Halt, Position, SolveError, Value};
use serde_json::json;

use super::*;
use crate::{AnyPuzzle, Request};

const SMALL: &str = "..212..41..334..";

fn puzzle(text: &str) -> AnyPuzzle {
    text.parse().unwrap()
}

fn game(text: &str) -> Game {
    Game::new(puzzle(text)).unwrap()
}

fn cell(text: &str) -> Cell {
    text.parse().unwrap()
}

fn value(number: usize) -> Value {
    Value::new(number).unwrap()
}

fn marks(game: &Game, at: &str) -> Vec<usize> {
    game.position()
        .marks(cell(at))
        .iter()
        .map(Value::get)
        .collect()
}

fn made_for(id: &str) -> AnyPuzzle {
    let request: Request =
        serde_json::from_value(json!({"kind": "sudoku", "technique": id})).unwrap();
    request
        .generator()
        .unwrap()
        .seeded(1)
        .get(0)
        .unwrap()
        .into_puzzle()
}

/// Asks for hints up to the next whole step.
fn next_step(game: &mut Game) -> latin_core::Step {
    (0..3).find_map(|_| game.next_hint().unwrap().step).unwrap()
}

#[test]
fn the_givens_count_in_clashes_and_in_winning() {
    let mut game = game(SMALL);
    game.enter(cell("r1c1"), value(1)).unwrap();
    assert_eq!(game.clashes().to_string(), "R1C1, R1C4, R3C1");
    assert_eq!(game.mistakes().to_string(), "R1C1");

    for truth in game.answer().clone().filled() {
        assert!(!game.is_won());
        if game.puzzle().givens().get(truth.cell()).is_none() {
            game.enter(truth.cell(), truth.value()).unwrap();
        }
    }
    assert!(game.is_won());
    assert_eq!(game.next_hint().unwrap().stage, HintStage::Won);
}

#[test]
fn a_refused_or_empty_move_changes_nothing() {
    let mut game = game(SMALL);
    let before = game.clone();
    assert_eq!(
        game.enter(cell("r1c3"), value(2)),
        Err(GameError::Given(cell("r1c3")))
    );
    assert!(game.enter(cell("r1c1"), value(5)).is_err());
    assert!(game.toggle_mark(cell("r1c1"), value(5)).is_err());
    assert!(game.erase(cell("r5c1")).is_err());
    assert!(game.set_position(&Position::new(6).unwrap()).is_err());
    let over_a_given = Position::from("4.3.............".parse::<latin_core::Grid>().unwrap());
    assert_eq!(
        game.set_position(&over_a_given),
        Err(GameError::Given(cell("r1c3")))
    );
    game.erase(cell("r1c1")).unwrap();
    game.restart();
    assert_eq!(game, before);
}

#[test]
fn an_entry_clears_its_peers_marks_in_the_same_move() {
    let mut game = game(SMALL);
    game.fill_candidates();
    assert_eq!(marks(&game, "r2c2"), [1, 3]);
    game.enter(cell("r1c2"), value(3)).unwrap();
    assert_eq!(marks(&game, "r2c2"), [1]);
    assert!(game.undo());
    assert_eq!(marks(&game, "r2c2"), [1, 3]);

    game.set_clears_marks(false);
    game.enter(cell("r1c2"), value(3)).unwrap();
    assert_eq!(marks(&game, "r2c2"), [1, 3]);
    assert!(!game.redo());
}

#[test]
fn erasing_takes_the_entry_first_and_then_the_marks() {
    let mut game = game(SMALL);
    game.toggle_mark(cell("r1c1"), value(3)).unwrap();
    game.enter(cell("r1c1"), value(4)).unwrap();
    game.erase(cell("r1c1")).unwrap();
    assert_eq!(
        (game.entries().get(cell("r1c1")), marks(&game, "r1c1")),
        (None, vec![3])
    );
    game.erase(cell("r1c1")).unwrap();
    assert!(marks(&game, "r1c1").is_empty());
}

#[test]
fn candidates_respect_signs_and_cages() {
    let mut futoshiki = game("4:0,0,0,3,0,0,0D,0,0R,0U,0,0,1,0R,0,0,");
    futoshiki.fill_candidates();
    assert_eq!(
        (marks(&futoshiki, "r2c3"), marks(&futoshiki, "r3c3")),
        (vec![2, 3, 4], vec![1, 2, 3])
    );

    let mut killer = game("sudoku:...12..4....3...,r3c1+r3c2=3,r1c1+r1c2=7");
    killer.fill_candidates();
    assert_eq!(
        (marks(&killer, "r3c2"), marks(&killer, "r1c2")),
        (vec![1, 2], vec![3, 4])
    );
}

#[test]
fn a_hint_comes_in_stages_and_outlasts_a_wrong_try() {
    let mut game = game(SMALL);
    let place = game.next_hint().unwrap();
    assert!(place.stage == HintStage::Place && !place.cells.is_empty() && place.step.is_none());

    game.enter(cell("r4c4"), value(4)).unwrap();
    assert_eq!(game.shown_hint(), None);
    let mistakes = game.apply_hint().unwrap();
    assert_eq!(
        (mistakes.stage, mistakes.cells),
        (HintStage::Mistakes, cell("r4c4").into())
    );
    assert_eq!(game.shown_hint(), Some(place.clone()));

    assert_eq!(game.next_hint().unwrap().stage, HintStage::Technique);
    let last = game.next_hint().unwrap();
    assert_eq!(game.next_hint().unwrap(), last);
    assert_eq!(game.apply_hint().unwrap(), last);
    let filled = last.step.unwrap().placements()[0];
    assert!(place.cells.contains(filled.cell()));
    assert_eq!(game.entries().get(filled.cell()), Some(filled.value()));
}

#[test]
fn a_half_pencilled_cell_changes_no_hint() {
    let game = game(SMALL);
    let expected = next_step(&mut game.clone());
    let target = expected.placements()[0];

    let mut half_pencilled = game.clone();
    half_pencilled
        .toggle_mark(target.cell(), value(target.value().get() % 4 + 1))
        .unwrap();
    assert_eq!(half_pencilled.mistakes(), CellSet::EMPTY);
    assert_eq!(next_step(&mut half_pencilled), expected);
}

#[test]
fn rubbing_the_answer_out_of_a_full_list_is_a_mistake_that_a_hint_mends() {
    let mut game = game(SMALL);
    game.fill_candidates();
    let full = game.position().clone();
    let at = Cell::all(4).find(|&it| full.marks(it).len() > 1).unwrap();
    game.next_hint().unwrap();
    game.toggle_mark(at, game.answer().get(at).unwrap())
        .unwrap();

    let hint = game.apply_hint().unwrap();
    assert_eq!((hint.stage, hint.cells), (HintStage::Mistakes, at.into()));
    assert_eq!(*game.position(), full);
}

#[test]
fn a_wrong_entry_takes_no_candidate_away_for_good() {
    let mut start = Game::new(made_for("x-wing")).unwrap();
    start.fill_candidates();
    let full = start.position().clone();
    let at = Cell::all(9).find(|&it| full.marks(it).len() > 1).unwrap();
    let right = start.answer().get(at).unwrap();
    let wrong = (full.marks(at) - right).iter().next().unwrap();
    let mut slipped = start.clone();
    slipped.enter(at, wrong).unwrap();

    let mut erased = slipped.clone();
    erased.erase(at).unwrap();
    assert_eq!(*erased.position(), full);

    let mut helped = slipped.clone();
    assert_eq!(helped.apply_hint().unwrap().cells, at.into());
    assert_eq!(*helped.position(), full);

    slipped.enter(at, right).unwrap();
    start.enter(at, right).unwrap();
    assert_eq!(slipped.position(), start.position());
}

#[test]
fn a_peers_last_mark_comes_back_too() {
    let mut game = game(SMALL);
    game.fill_candidates();
    let full = game.position().clone();
    assert_eq!(marks(&game, "r1c1"), [4]);
    game.enter(cell("r1c2"), value(4)).unwrap();
    game.erase(cell("r1c2")).unwrap();
    assert_eq!(*game.position(), full);
}

#[test]
fn practice_restarts_at_its_technique_even_after_loading() {
    let fresh = Game::practice(made_for("x-wing"), "x-wing").unwrap();
    let mut game = fresh.clone();
    for _ in 0..3 {
        game.apply_hint().unwrap();
    }
    let mut game: Game = serde_json::from_value(json!(game)).unwrap();
    game.restart();
    assert_eq!(game.position(), fresh.position());
    assert_eq!(next_step(&mut game).technique(), "x-wing");
}

#[test]
fn a_shown_removal_goes_once_the_player_has_made_it() {
    let mut game = Game::practice(made_for("x-wing"), "x-wing").unwrap();
    for removal in next_step(&mut game).removals() {
        assert!(game.shown_hint().is_some());
        game.toggle_mark(removal.cell(), removal.value()).unwrap();
    }
    assert_eq!(game.shown_hint(), None);
}

#[test]
fn a_game_is_typed_and_printed_in_its_own_symbols() {
    let mut game = game(SMALL);
    let symbols = game.puzzle().in_alphabet(game.alphabet());
    assert_eq!(symbols.value("5"), None);
    game.enter(cell("r1c1"), symbols.value("4").unwrap())
        .unwrap();
    assert_eq!(game.to_string(), "4.212..41..334..");
}

#[test]
fn a_removal_is_shown_once_while_the_entries_behind_it_stand() {
    let mut game = Game::new(made_for("x-wing")).unwrap();
    let removal = loop {
        let step = next_step(&mut game);
        if step.placements().is_empty() {
            break step;
        }
        game.apply_hint().unwrap();
    };
    let removed = removal.removals()[0];
    let is_candidate = |game: &Game| {
        let mut game = game.clone();
        game.fill_candidates();
        game.position()
            .marks(removed.cell())
            .contains(removed.value())
    };
    assert_ne!(next_step(&mut game), removal);
    assert!(!is_candidate(&game));

    game.restart();
    assert!(is_candidate(&game));
    game.undo();
    assert_eq!(next_step(&mut game), removal);
}

#[test]
fn practice_starts_at_the_technique_and_notices_when_the_player_has_done_it() {
    for id in [
        "hidden-single",
        "naked-pair",
        "x-wing",
        "skyscraper",
        "unique-rectangle",
    ] {
        let mut game = Game::practice(made_for(id), id).unwrap();
        assert!(!game.can_undo() && game.shown_hint().is_none());
        let step = next_step(&mut game.clone());
        assert_eq!(step.technique(), id);

        for removal in step.removals() {
            game.toggle_mark(removal.cell(), removal.value()).unwrap();
        }
        for placement in step.placements() {
            game.enter(placement.cell(), placement.value()).unwrap();
        }
        assert_ne!(next_step(&mut game), step);
    }
    assert_eq!(
        Game::practice(puzzle(SMALL), "x-wing"),
        Err(GameError::NotUsed("x-wing"))
    );
    assert!(matches!(
        Game::practice(puzzle(SMALL), "x-wong"),
        Err(GameError::Technique(_))
    ));
}

#[test]
fn a_hint_follows_the_alphabet() {
    let mut game = game(SMALL);
    let in_digits = next_step(&mut game).sentence().clone();
    game.set_alphabet(Alphabet::Letters);
    let shown = game.shown_hint().unwrap().sentence;
    assert_ne!(shown, in_digits);
    assert_eq!(shown, in_digits.in_alphabet(Alphabet::Letters));
}

#[test]
fn a_small_budget_reveals_a_cell_and_cancelling_is_an_error() {
    let mut game =
        game("8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..");
    let hint = game.next_hint_within(&Budget::new(200_000)).unwrap();
    assert_eq!((hint.stage, hint.cells.len()), (HintStage::Reveal, 1));
    let cancelled = game.next_hint_within(&Budget::unlimited().cancel_when(|| true));
    assert_eq!(cancelled, Err(SolveError::Halted(Halt::Cancelled).into()));
}

#[test]
fn its_steps_go_on_from_the_entries_and_outlive_it() {
    let mut game = game(SMALL);
    game.apply_hint().unwrap();
    let mut steps = game.steps().unwrap();
    drop(game);
    assert_eq!(steps.by_ref().count(), 7);
    assert_eq!(steps.ending(), Some(Ending::Solved));
}

#[test]
fn a_damaged_save_is_refused_with_the_cause() {
    let state =
        |cell, entry| json!([[{"cell": cell, "entry": entry, "marks": [], "fully_marked": false}]]);
    let removal = json!({"entries": SMALL, "removals": [{"cell": "r1c1", "value": 4}]});
    for (field, damage, cause) in [
        ("version", json!(2), "saved in version 2"),
        ("puzzle", json!("1..............."), "several solutions"),
        (
            "position",
            json!({"entries": "..3............."}),
            "R1C3 is given",
        ),
        ("position", json!({"entries": "...."}), "4x4 is needed"),
        ("fully_marked", json!(["r5c5"]), "R5C5 is off the grid"),
        ("undo", state("r1c3", 1), "R1C3 is given"),
        ("redo", state("r1c1", 9), "the values run from 1 to 4"),
        (
            "hints",
            json!({"shown": [removal], "current": null}),
            "do not agree",
        ),
    ] {
        let mut saved = serde_json::to_value(game(SMALL)).unwrap();
        saved[field] = damage;
        let fault = serde_json::from_value::<Game>(saved)
            .unwrap_err()
            .to_string();
        assert!(fault.contains(cause), "{field}: {fault}");
    }
}

#[test]
fn each_stage_of_a_hint_is_drawn() {
    use latin_core::Role;

    let count = |game: &Game, hint: &StagedHint, wanted: Role| {
        let figure = game.figure_with(hint);
        figure.shapes().filter(|(role, _)| *role == wanted).count()
    };
    let hard = "...8..3.57.3.........1...98..6......12.4....6...3.21...7.......6..2.8..394.61..8.";
    let mut game = Game::practice(hard.parse::<AnyPuzzle>().unwrap(), "xy-wing").unwrap();

    let place = game.next_hint().unwrap();
    assert_eq!(count(&game, &place, Role::Pattern), 1);
    assert_eq!(count(&game, &place, Role::Removal), 0);

    game.next_hint().unwrap();
    let step = game.next_hint().unwrap();
    // Each removal is a digit and a cross.
    let removals = step.step.as_ref().unwrap().removals().len();
    assert_eq!(count(&game, &step, Role::Removal), 2 * removals);
}
