//! Scale files and `evaluate`.

use std::fs;

use crate::{MEDIUM, SMALL, latin, out, records};

const SCALE: &str = r#"
name = "pairs first"
[[level]]
name = "plain"
techniques = ["naked-single", "hidden-single"]
[[level]]
name = "paired"
techniques = ["hidden-pair"]
[weights]
naked-single = 2
"#;

fn file(text: impl AsRef<[u8]>) -> (tempfile::TempPath, String) {
    let path = tempfile::NamedTempFile::new().unwrap().into_temp_path();
    fs::write(&path, text).unwrap();
    let name = path.display().to_string();
    (path, name)
}

#[test]
fn a_scale_file_serves_generation_grading_and_steps() {
    let (_kept, scale) = file(SCALE);
    let puzzle = out(
        &format!("generate sudoku --scale={scale} --level=paired --seed=1 --format=line"),
        "",
    );
    let graded = records(
        &format!("grade --scale={scale}"),
        &format!("{puzzle}{SMALL}"),
    );
    assert_eq!(
        [
            &graded[0]["level"],
            &graded[0]["hardest"],
            &graded[0]["scale"]
        ],
        ["paired", "hidden-pair", "pairs first"]
    );
    assert_eq!(graded[1]["score"], 16.0);
    assert!(out(&format!("steps --scale={scale}"), &puzzle).contains("Hidden pair"));
}

#[test]
fn a_faulty_scale_file_is_explained() {
    for (right, wrong, cause) in [
        ("hidden-pair", "hiden-pair", r#"nearest is "hidden-pair""#),
        ("[weights]", "[weight]", "line 9"),
    ] {
        let (_kept, scale) = file(SCALE.replace(right, wrong));
        let run = latin(&["grade", "--scale", &scale, SMALL], "");
        assert!(
            run.status == 2 && run.errors.contains(cause),
            "{}",
            run.errors
        );
    }
}

#[test]
fn labels_get_correlations_a_confusion_table_and_plots() {
    let rows = ["easy", "hard"].map(|level| {
        out(
            &format!("generate sudoku --level={level} --count=5 --seed=1 --format=csv"),
            "",
        )
    });
    let (_kept, sheet) = file(rows[0].clone() + rows[1].split_once('\n').unwrap().1);
    let plots = tempfile::tempdir().unwrap();
    let call = format!(
        "evaluate {sheet} --against=level --scale=standard --scale=explainer --plots={}",
        plots.path().display()
    );
    let findings = records(&call, "");
    let value = |name: &str, measure: &str| {
        findings
            .iter()
            .find(|it| it["name"] == name && it["measure"] == measure)
            .unwrap()["value"]
            .as_f64()
            .unwrap()
    };
    assert_eq!(
        [
            value("level", "kendall"),
            value("hard", "hard"),
            value("hard", "easy")
        ]
        .map(|it| it.to_string()),
        ["1", "5", "0"]
    );
    assert!(
        value("rating", "spearman") > 0.8
            && value("hidden-single", "used") >= value("hidden-single", "indispensable")
    );
    assert!(
        fs::read_to_string(plots.path().join("sudoku-effort.svg"))
            .unwrap()
            .contains("<circle")
    );
}

#[test]
fn a_spreadsheets_csv_is_read_and_a_bad_row_is_named() {
    let text = format!("\u{feff}Time;Puzzle\r\n1,5;{SMALL}\r\n;\r\n7;12\r\n9,25;{MEDIUM}\r\n");
    let (_kept, sheet) = file(
        text.encode_utf16()
            .flat_map(u16::to_le_bytes)
            .collect::<Vec<_>>(),
    );
    let run = latin(&["evaluate", &sheet, "--against=time", "--format=csv"], "");
    assert!(
        run.status == 1 && run.errors.contains("line 4"),
        "{}",
        run.errors
    );
    assert!(run.out.contains("effort,spearman,1,"), "{}", run.out);
    assert!(
        latin(&["evaluate", &sheet, "--against=age"], "")
            .errors
            .contains("one of Time, Puzzle")
    );
}

#[test]
fn one_odd_time_does_not_make_labels_of_the_rest() {
    let (_kept, times) = file(format!(
        "puzzle,time\n{SMALL},20\n{SMALL},4:35\n{MEDIUM},300\n"
    ));
    let run = latin(&["evaluate", &times, "--against=time"], "");
    assert!(
        run.status == 1
            && run
                .errors
                .contains("line 3: \"4:35\" is in a column with both"),
        "{}",
        run.errors
    );
}

#[test]
fn a_title_above_the_header_is_passed_over() {
    let (_kept, times) = file(format!(
        "Club times,\n\npuzzle,time\n{SMALL},20\n{MEDIUM},300\n"
    ));
    assert_eq!(
        records(&format!("evaluate {times} --against=time"), "")[0]["puzzles"],
        2
    );
}

/// Forty puzzles in two years. In each year the time rises with `own`, and in the second all times are ten times longer.
fn two_years() -> String {
    let puzzles = out(
        "generate sudoku --size=6 --count=40 --seed=1 --format=line",
        "",
    );
    let mut rows = vec!["puzzle,date,own,level,time".to_string()];
    for (index, puzzle) in puzzles.lines().enumerate() {
        let (own, year) = (index % 20 + 1, index / 20);
        let time = own * [1, 10][year];
        rows.push(format!("{puzzle},1.3.202{year},{own},=mild,{time}"));
    }
    rows.join("\n")
}

#[test]
fn own_columns_are_ranked_compared_and_fitted_within_groups() {
    let (_kept, sheet) = file(two_years());
    let flags =
        "--metric own --group-by-year=date --compare=own,effort --fit=own,effort --resamples=50";
    let found = records(&format!("evaluate {sheet} --against=time {flags}"), "");
    let row = |table: &str, name: &str| {
        found
            .iter()
            .find(|it| it["table"] == table && it["name"] == name)
            .unwrap()
    };

    assert_eq!([&found[0]["scale"], &found[0]["name"]], ["file", "own"]);
    assert_eq!(found[0]["value"], 1.0);
    assert!(row("correlation", "fit")["value"].as_f64().unwrap() > 0.99);
    assert!(
        row("difference", "own - sudoku:effort")["low"]
            .as_f64()
            .unwrap()
            > 0.0
    );
    assert!((row("fit", "own")["value"].as_f64().unwrap() - 1.0 / 10.5).abs() < 1e-9);
}

#[test]
fn a_wide_table_keeps_the_inputs_columns_and_adds_one_for_each_technique() {
    let (_kept, sheet) = file(two_years());
    let (_also_kept, wide) = file("");
    out(
        &format!("evaluate {sheet} --against=time --resamples=0 --wide={wide}"),
        "",
    );

    let text = fs::read_to_string(wide).unwrap();
    let rows: Vec<Vec<&str>> = text.lines().map(|line| line.split(',').collect()).collect();
    let field = |name| rows[1][rows[0].iter().position(|&it| it == name).unwrap()];
    assert_eq!(rows.len(), 41);
    assert_eq!(rows[0][..5], ["puzzle", "date", "own", "level", "time"]);
    assert_eq!(
        ["level", "sudoku:level", "x-wing"].map(field),
        ["'=mild", "0", "0"]
    );
    assert_ne!(field("full-house"), "0");
}

#[test]
fn a_question_that_the_file_cannot_answer_is_refused() {
    let (_kept, sheet) = file(two_years());
    for (flag, status, cause) in [
        (
            "--metric=level",
            1,
            "line 2: in the column level, \"=mild\" is no number",
        ),
        ("--metric=age", 2, "give --metric one of"),
        ("--group=puzzle", 1, "is a group of one puzzle"),
        ("--group-by-year=own", 1, "line 2: \"1\" has no year"),
        (
            "--compare=effort,rating",
            2,
            "there is no metric \"rating\"",
        ),
        ("--fit=steps,score", 2, "leave it out of the fit"),
    ] {
        let run = latin(&["evaluate", &sheet, "--against=time", flag], "");
        assert!(
            run.status == status && run.errors.contains(cause),
            "{}",
            run.errors
        );
    }
}
