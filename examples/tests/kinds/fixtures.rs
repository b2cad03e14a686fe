//! What users have stored must stay readable. Add to the files in `fixtures`, and change none of them.

use std::fmt::{Debug, Display};

use latin_core::{
    Budget, Candidates, Grade, Position, Proof, Readable, Reader, ScaleFile, Step, Symmetry,
};
use latin_futoshiki::Futoshiki;
use latin_kids_grid::KidsGrid;
use latin_puzzles::pack::PackPlan;
use latin_puzzles::{
    AnyPuzzle, Catalogue, Game, Generated, Hint, HintStage, Request, ScaleChoice, StagedHint,
};
use latin_sudoku::{Sudoku, VariantSudoku};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;

/// A line `=== FORM => ONE-LINE` heads each sample.
fn assert_forms_are_read<P: Readable + Display + Debug>(samples: &str) {
    assert!(samples.starts_with("=== "));
    for sample in samples.split("=== ").skip(1) {
        let (head, text) = sample.split_once('\n').unwrap();
        let (form, expected) = head.split_once(" => ").unwrap();
        let read = Reader::<P>::new(text)
            .only()
            .map(|record| record.puzzle().to_string());
        assert_eq!(read.as_deref(), Ok(expected), "{form}");
    }
}

#[test]
fn every_text_form_is_read() {
    assert_forms_are_read::<Sudoku>(include_str!("../fixtures/sudoku.txt"));
    assert_forms_are_read::<VariantSudoku>(include_str!("../fixtures/sudoku.txt"));
    assert_forms_are_read::<VariantSudoku>(include_str!("../fixtures/variants.txt"));
    assert_forms_are_read::<Futoshiki>(include_str!("../fixtures/futoshiki.txt"));
    assert_forms_are_read::<KidsGrid>(include_str!("../fixtures/kids.txt"));
}

/// Loads `text`, and asserts that saving it again loses nothing.
fn read_whole<T: DeserializeOwned + Serialize>(text: &str) -> T {
    let loaded: T = serde_json::from_str(text).unwrap();
    assert_keeps(
        &serde_json::to_value(&loaded).unwrap(),
        &text.parse().unwrap(),
    );
    loaded
}

/// Asserts that `saved` has all that `sample` has. A later release may add fields.
fn assert_keeps(saved: &Value, sample: &Value) {
    match (saved, sample) {
        (Value::Object(saved), Value::Object(sample)) => {
            for (name, field) in sample {
                assert!(saved.contains_key(name), "{name} is lost");
                assert_keeps(&saved[name], field);
            }
        }
        (Value::Array(saved), Value::Array(sample)) => {
            assert_eq!(saved.len(), sample.len());
            for (saved, sample) in saved.iter().zip(sample) {
                assert_keeps(saved, sample);
            }
        }
        _ => assert_eq!(saved, sample),
    }
}

#[derive(Deserialize, Serialize)]
struct Stored {
    sudoku: Sudoku,
    futoshiki: Futoshiki,
    kids: [KidsGrid; 2],
    position: Position,
    symmetry: Symmetry,
    grades: [Grade; 2],
    scale: ScaleFile,
    /// The first steps of the Futoshiki.
    steps: Vec<Step>,
    chain: Step,
}

#[test]
fn every_stored_type_is_read_whole() {
    let stored: Stored = read_whole(include_str!("../fixtures/stored.json"));

    assert_eq!(
        stored
            .scale
            .build(Futoshiki::scale())
            .unwrap()
            .levels()
            .count(),
        1
    );
    assert!(
        stored.chain.eureka().is_some() && stored.steps.iter().any(|step| !step.moves().is_empty())
    );
    let mut candidates: Candidates = stored.futoshiki.solver().candidates();
    for step in &stored.steps {
        assert_eq!(candidates.prove(step, &Budget::default()), Proof::Proved);
        candidates.apply(step);
    }
}

#[test]
fn a_stored_killer_and_its_step_by_sums_are_read_whole() {
    let stored: (VariantSudoku, Step) = read_whole(include_str!("../fixtures/killer.json"));

    let (puzzle, step) = stored;
    assert_eq!(
        puzzle
            .solver()
            .candidates()
            .prove(&step, &Budget::default()),
        Proof::Proved
    );
}

#[derive(Deserialize, Serialize)]
struct Played {
    /// It has moves to undo and to redo, and a removal has been shown.
    practice: Game,
    hint: Hint,
    generated: Generated<AnyPuzzle>,
}

#[test]
fn a_saved_game_goes_on_where_it_stopped() {
    let played: Played = read_whole(include_str!("../fixtures/game.json"));

    let mut game = played.practice;
    assert_eq!(game.shown_hint().unwrap().stage, HintStage::Step);
    assert!(game.redo() && game.undo() && game.undo() && !game.undo());
    game.restart();
    assert_eq!(
        game.apply_hint().unwrap().step.unwrap().technique(),
        "sign-run"
    );
}

#[test]
fn a_stored_plan_still_prints_its_class_set() {
    let plan: PackPlan = read_whole(include_str!("../fixtures/plan.json"));
    let puzzles = plan.maker().unwrap().make(1).unwrap();
    assert_eq!(puzzles.puzzles().count(), 4);
    let pages = plan.pages.to_svg(&puzzles, None).unwrap();
    assert!(pages.concat().contains("Auflösungen"));
}

/// The catalogue has every message of its release. A later one may add messages, which it then lacks.
#[test]
fn a_stored_catalogue_keeps_every_key_and_variable() {
    let text = include_str!("../fixtures/catalogue.ftl");
    let catalogue = Catalogue::new(text).unwrap();
    for fault in catalogue.faults() {
        let is_in_file = text.contains(&format!("\n{} =", fault.key()));
        assert!(!is_in_file, "{fault}");
    }

    let puzzle: Sudoku = "123.341221434321".parse().unwrap();
    let step = puzzle.steps().unwrap().next().unwrap();
    assert!(step.in_language(&catalogue).to_string().contains("L1C4"));
}

#[derive(Deserialize, Serialize)]
struct Choices {
    /// It has a scale of the user's own.
    request: Request,
    scales: [ScaleChoice; 3],
    /// It is not one that is shipped.
    catalogue: Catalogue,
    hint: StagedHint,
}

#[test]
fn a_users_stored_choices_still_hold() {
    let choices: Choices = read_whole(include_str!("../fixtures/choices.json"));
    let made = choices
        .request
        .generator()
        .unwrap()
        .seeded(1)
        .get(0)
        .unwrap();
    assert_eq!(made.level().name(), "gentle");
    assert_eq!(choices.scales[2].scale_for(made.puzzle()).name(), "singles");

    let hint = choices.hint.sentence.in_language(&choices.catalogue);
    assert_eq!(hint.to_string(), "Kijk naar R3C2.");
}
