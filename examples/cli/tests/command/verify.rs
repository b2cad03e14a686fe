//! `verify`, and the states and ranges that a data set is made from.

use std::io::{BufRead, BufReader, Write};

use serde_json::{Value, json};

use crate::{MEDIUM, SMALL, command, latin, out, records};

fn placing(value: usize) -> Value {
    json!({"puzzle": SMALL, "place": [{"cell": "r1c1", "value": value}]})
}

#[test]
fn a_record_keeps_its_own_fields_and_loses_a_stale_verdict() {
    let mut record = placing(3);
    record["id"] = json!(17);
    record["level"] = json!("hard");
    let judged = &records("verify", &record.to_string())[0];
    assert_eq!(
        (&judged["id"], &judged["verdict"], judged.get("level")),
        (&json!(17), &json!("wrong"), None)
    );
}

#[test]
fn a_refused_record_keeps_its_id_to_the_last_digit() {
    let run = latin(
        &["verify", "--format=json"],
        r#"{"id": 1180591620717411303424}"#,
    );
    assert_eq!(
        run.out.trim(),
        r#"{"error":"the record has no `puzzle`","line":1,"id":1180591620717411303424}"#
    );
}

#[test]
fn a_wrong_move_is_never_put_down_to_uniqueness() {
    let mut record = placing(3);
    record["because"] = json!([]);
    record["assumes_unique"] = json!(true);
    assert_eq!(
        records("verify", &record.to_string())[0]["proof"],
        "not-proved"
    );
}

#[test]
fn a_bad_record_is_named_and_the_others_are_judged() {
    let mut mistaken = placing(4);
    mistaken["entries"] = json!(".4212..41..334..");
    let input = format!(
        "\u{feff}{}\r\n\r\n[1]\r\n{mistaken}\r\n{}",
        placing(4),
        placing(2)
    );
    let run = latin(&["verify", "--format=line"], &input);
    assert_eq!(
        (run.status, run.out),
        (1, format!("{SMALL} deduced easy\n{SMALL} wrong\n"))
    );
    for cause in [
        "line 3: each line must be one JSON object",
        "line 4: the entries or pencil marks are wrong in R1C2",
    ] {
        assert!(run.errors.contains(cause), "{}", run.errors);
    }
}

#[test]
fn each_move_is_judged_while_the_input_stays_open() {
    let mut child = command(&["verify", "--format=line"]).spawn().unwrap();
    let mut input = child.stdin.take().unwrap();
    let mut verdicts = BufReader::new(child.stdout.take().unwrap()).lines();
    for (value, expected) in [(4, "deduced easy"), (1, "wrong")] {
        writeln!(input, "{}", placing(value)).unwrap();
        assert!(verdicts.next().unwrap().unwrap().ends_with(expected));
    }
    drop(input);
    assert!(child.wait().unwrap().success());
}

#[test]
fn states_need_a_format_with_room_for_them() {
    let first = &records("steps --states", MEDIUM)[0]["steps"][0];
    assert_eq!(
        (&first["entries"], &first["marks"]["r1c1"]),
        (&json!(MEDIUM), &json!([2, 3, 9]))
    );

    let table = out("steps --states --format=csv", SMALL);
    assert!(
        table
            .lines()
            .next()
            .unwrap()
            .ends_with("text,entries,marks,available")
    );
    assert!(
        table.contains(&format!("{SMALL},r1c1=4 r1c2=3 r2c2=13 ")),
        "{table}"
    );
    assert_eq!(latin(&["steps", "--states", SMALL], "").status, 2);
}

#[test]
fn a_puzzle_that_was_made_in_a_range_comes_with_its_measures() {
    let made = &records("generate sudoku --rating=4.2 --effort=3-6 --seed=1", "")[0];
    let graded = &records(
        "grade --scale=explainer --effort",
        made["puzzle"].as_str().unwrap(),
    )[0];
    assert_eq!([&made["rating"], &graded["rating"]], [4.2, 4.2]);
    assert_eq!(made["effort"], graded["effort"]);
    assert_eq!(
        [&graded["scale"], &graded["level_scale"]],
        ["explainer-1.2.1", "sudoku"]
    );
}
