//! Steps and hints in other languages, for a sample of every technique.

use latin_core::message::Language;
use latin_core::{Alphabet, Position, Step};
use latin_puzzles::pack::PackPlan;
use latin_puzzles::{AnyPuzzle, Catalogue, Kind};
use latin_sudoku::Variant;

use crate::wording::{FUTOSHIKI, KIDS, SUDOKU, VARIANTS};

/// The instances of each technique in its sample. Forcing chains and trials have hundreds, so this takes the first.
fn steps() -> Vec<Step> {
    let mut steps = Vec::new();
    for line in [SUDOKU, VARIANTS, FUTOSHIKI, KIDS]
        .into_iter()
        .flat_map(str::lines)
    {
        let (id, puzzle) = line.split_once(' ').unwrap();
        let puzzle: AnyPuzzle = puzzle.parse().unwrap();
        let technique = puzzle.scale().technique(id).unwrap();
        let found = puzzle.solver().find(&technique).unwrap();
        steps.extend(found.into_iter().take(12));
    }
    steps
}

fn shipped() -> impl Iterator<Item = Catalogue> {
    let codes = Catalogue::codes().filter(|&code| code != "en");
    codes.map(|code| code.parse().unwrap())
}

#[test]
fn the_english_catalogue_says_what_the_built_in_english_says() {
    let english = Catalogue::english();
    for step in steps() {
        for clause in step.caption().clauses() {
            let built_in = clause.in_notation(&Alphabet::Standard).to_string();
            assert_eq!(english.say(clause, &english), Some(built_in));
        }
    }
}

#[test]
fn a_language_changes_the_words_of_every_clause_and_nothing_else() {
    let steps = steps();
    for catalogue in shipped() {
        for step in &steps {
            for clause in step.sentence().clauses() {
                let english = clause.in_notation(&catalogue).to_string();
                let translated = catalogue.say(clause, &catalogue);
                assert!(translated.is_some_and(|it| it != english), "{english}");
            }
            let translated = step.in_language(&catalogue);
            assert_eq!(&translated.in_language(&Catalogue::english()), step);
        }
    }
}

#[test]
fn a_stored_step_can_still_be_translated() {
    let german: Catalogue = "de".parse().unwrap();
    for step in steps() {
        let json = serde_json::to_string(&step).unwrap();
        let compact = postcard::to_allocvec(&[&step, &step]).unwrap();
        let [_, from_compact]: [Step; 2] = postcard::from_bytes(&compact).unwrap();
        for loaded in [serde_json::from_str(&json).unwrap(), from_compact] {
            assert_eq!(loaded, step);
            assert_eq!(loaded.in_language(&german), step.in_language(&german));
        }
    }
}

#[test]
fn a_step_that_was_stored_without_its_message_keeps_its_text() {
    let step = &steps()[0];
    let mut stored = serde_json::to_value(step).unwrap();
    stored.as_object_mut().unwrap().remove("message").unwrap();
    let loaded: Step = serde_json::from_value(stored).unwrap();
    let german: Catalogue = "de".parse().unwrap();
    assert_eq!(&loaded.in_language(&german), step);
}

#[test]
fn a_compact_step_of_format_1_is_read() {
    // Its eleven fields in order. The last five are empty.
    let fields = (
        ("full-house", "Full house", "R4C4 is 1."),
        (Vec::<u8>::new(), Vec::<u8>::new(), Vec::<u8>::new()),
        false,
        [0_u8; 4],
    );
    let bytes = postcard::to_allocvec(&[&fields, &fields]).unwrap();
    let steps: [Step; 2] = postcard::from_bytes(&bytes).unwrap();
    assert_eq!(steps[1].to_string(), "Full house: R4C4 is 1.");
    assert_eq!(postcard::to_allocvec(&steps).unwrap(), bytes);
}

#[test]
fn a_message_is_read_in_the_form_in_which_it_was_stored() {
    let text = include_str!("../fixtures/messages.json");
    let steps: Vec<Step> = serde_json::from_str(text).unwrap();
    assert_eq!(
        serde_json::to_value(&steps).unwrap(),
        text.parse::<serde_json::Value>().unwrap()
    );

    let german: Catalogue = "de".parse().unwrap();
    for clause in steps.iter().flat_map(|step| step.sentence().clauses()) {
        assert!(german.say(clause, &german).is_some(), "{clause:?}");
    }
}

#[test]
fn both_stages_of_a_hint_are_translated() {
    for line in [SUDOKU, VARIANTS, FUTOSHIKI, KIDS]
        .into_iter()
        .flat_map(str::lines)
    {
        let puzzle: AnyPuzzle = line.split_once(' ').unwrap().1.parse().unwrap();
        let hint = puzzle.hint(&Position::new(puzzle.size()).unwrap()).unwrap();
        for catalogue in shipped() {
            let translated = hint.in_language(&catalogue);
            assert_ne!(translated.place(), hint.place());
            assert_ne!(translated.technique(), hint.technique());
            assert_eq!(translated.reveal(), hint.reveal());
        }
    }
}

/// A pack in a language that has no words but its keys shows any English that was never given a key.
#[test]
fn every_word_of_a_pack_has_a_key() {
    let mut keys_alone = String::from("language = en\n");
    for fault in Catalogue::new(&keys_alone).unwrap().faults() {
        keys_alone += fault.key();
        keys_alone += " = #\n";
    }

    let of_variant = |variant| {
        let mut plan = PackPlan::new(Kind::Sudoku);
        plan.request.variant = vec![variant];
        plan.request.size = (variant == Variant::TallBoxes).then_some(6);
        plan
    };
    for mut plan in Kind::all()
        .map(PackPlan::new)
        .chain(Variant::all().map(of_variant))
    {
        plan.count = Some(1);
        let selection = plan.maker().unwrap().make(1).unwrap();
        let pages = &mut plan.pages;
        pages.rules = true;
        pages.hints = true;
        pages.walkthroughs = true;
        pages.name_date = true;
        pages.language = Some(Catalogue::new(&keys_alone).unwrap());

        let svg = pages.to_svg(&selection, None).unwrap().concat();
        let texts = svg.split("</text>").filter_map(|it| it.rsplit('>').next());
        let is_words = |text: &&str| text.matches(char::is_alphabetic).count() > 1;
        // The footer repeats the command's flags.
        let mut words = texts.filter(is_words).filter(|it| !it.contains("seed 1"));
        assert_eq!(words.next(), None, "{plan:?}");
        assert!(svg.contains("#</text>"));
    }
}

#[test]
fn a_verdict_is_translated() {
    let german: Catalogue = "de".parse().unwrap();
    let clashing: AnyPuzzle = "11..............".parse().unwrap();
    let sentence = clashing.check().unwrap().sentence();
    assert_eq!(sentence.to_string(), "These clues clash: R1C1 and R1C2.");
    assert_eq!(
        sentence.in_language(&german).to_string(),
        "Diese Vorgaben widersprechen sich: Z1S1 und Z1S2."
    );
}
