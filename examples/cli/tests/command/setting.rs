//! A setter's commands.

use serde_json::json;

use crate::{MEDIUM, SMALL, latin, out, records};

const DRAFT: &str = "4....1....4.....";

#[test]
fn solutions_are_listed_up_to_the_limit() {
    let all = &records("solve --all", DRAFT)[0];
    let count = all["solutions"].as_array().unwrap().len();
    assert!(count > 2 && all["complete"] == true);
    let at_limit = &records(&format!("solve --all --limit {count}"), DRAFT)[0];
    assert_eq!(at_limit, all);

    let cut = latin(&["solve", "--all", "--limit=2", "--format=line"], DRAFT);
    assert_eq!((cut.status, cut.out.lines().count()), (0, 2));
    assert!(cut.errors.contains("raise --limit"), "{}", cut.errors);
    assert_eq!(latin(&["solve", "--all"], "11..............").status, 1);
}

#[test]
fn clues_to_add_and_to_take_away_are_suggested() {
    let run = latin(&["check", "--suggest", "--format=line"], DRAFT);
    assert_eq!(run.status, 1);
    assert!(
        run.out.starts_with(&format!("{DRAFT} multiple r")),
        "{}",
        run.out
    );

    let minimal = out("convert --minimise --format=line", SMALL);
    assert_eq!(
        records("check --suggest", &minimal)[0]["redundant"],
        json!([])
    );
    for (puzzle, clue) in [
        (SMALL, "r1c3=2"),
        ("4:0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,", ""),
        ("4:1,2L,3,4,2,1,4,3,3,4,1,2,4,3,2,1,", "r1c1<r1c2"),
        ("sudoku:..212..41..334..,r1c1+r1c2=7", "r1c1+r1c2=7"),
    ] {
        let run = latin(&["check", "--suggest"], puzzle);
        let expected = if clue.is_empty() {
            "No single clue"
        } else {
            clue
        };
        assert!(run.out.contains(expected), "{}", run.out);
    }
}

#[test]
fn a_shuffled_puzzle_keeps_its_canonical_form_and_its_entries() {
    let shuffled = out("convert --shuffle --seed=5 --format=line", MEDIUM);
    let canonical = |line: &str| out("convert --canonical --format=line", line);
    assert_ne!(shuffled.trim(), MEDIUM);
    assert_eq!(canonical(&shuffled), canonical(MEDIUM));

    let game = json!({"puzzle": SMALL, "entries": "4..............."}).to_string();
    let moved = records("convert --shuffle --seed=5", &game)[0].to_string();
    assert_eq!(records("hint", &moved)[0]["mistakes"], json!([]));
    assert!(moved.contains("entries"));

    let too_large = latin(&["convert", "--canonical"], &".".repeat(256));
    assert!(too_large.status == 1 && too_large.errors.contains("up to 9x9"));
}

#[test]
fn equivalents_can_be_skipped_in_a_batch_and_in_a_pack() {
    let made = out(
        "generate futoshiki --size=4 --level=hard --count=40 --seed=1 --skip-equivalents --format=line",
        "",
    );
    let canonical = out("convert --canonical --format=line", &made);
    assert_eq!(
        canonical
            .lines()
            .collect::<std::collections::HashSet<_>>()
            .len(),
        40
    );

    let twice = format!(
        "{SMALL}\n{}",
        out("convert --shuffle --seed=1 --format=line", SMALL)
    );
    let run = latin(&["pack", "--from=-", "--skip-equivalents", "-o-"], &twice);
    assert!(
        run.status == 0 && run.errors.contains("equivalent"),
        "{}",
        run.errors
    );
}
