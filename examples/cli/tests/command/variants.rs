//! Every command takes the variants.

use crate::{latin, out, records};

const REQUESTS: [&str; 5] = [
    "killer --size 6",
    "jigsaw,diagonal --size 7",
    "diagonal --size 6",
    "windoku",
    "tall-boxes --size 8",
];

fn generated(request: &str, format: &str) -> String {
    let settings = format!("--level medium --seed 1 --count 2 --format {format}");
    out(
        &format!("generate sudoku --variant {request} {settings}"),
        "",
    )
}

#[test]
fn what_is_generated_is_graded_explained_and_hinted() {
    for request in REQUESTS {
        let lines = generated(request, "line");
        let field = |call, name| -> Vec<_> {
            records(call, &lines)
                .iter()
                .map(|it| it[name].clone())
                .collect()
        };
        assert_eq!(field("check", "status"), ["unique"; 2]);
        assert_eq!(field("grade", "level"), ["medium"; 2]);
        assert_eq!(field("steps --language de", "solved"), [true; 2]);
        assert_eq!(field("hint", "complete"), [true; 2]);
    }
}

#[test]
fn every_format_and_a_link_are_read_back() {
    for request in REQUESTS {
        let lines = generated(request, "line");
        let forms = ["text", "grid", "csv", "json"].map(|format| generated(request, format));
        for text in forms.into_iter().chain([out("convert --link", &lines)]) {
            assert_eq!(out("convert --format line", &text), lines, "{text}");
        }
    }
}

#[test]
fn a_title_adds_the_rule_that_it_names() {
    let line = generated("diagonal --size 6", "line");
    let (cells, _) = line.trim_start_matches("sudoku:").split_once(',').unwrap();
    let run = latin(
        &["convert", "--format=line"],
        &format!("Diagonal Sudoku\n{cells}\n"),
    );
    assert_eq!(run.out, format!("sudoku:{cells},diagonals\n"));
    assert!(
        run.errors.contains("so it was read with them"),
        "{}",
        run.errors
    );
}

#[test]
fn a_request_that_cannot_be_met_is_a_wrong_call() {
    for (call, cause) in [
        ("generate futoshiki --variant killer", "variant"),
        ("generate killer", "with the variant killer"),
        (
            "generate sudoku --technique cage-locked",
            "needs the variant killer",
        ),
        (
            "generate sudoku --variant killer --technique naked-single",
            "never the hardest",
        ),
        ("generate sudoku --variant thermo", "thermo"),
        (
            "generate sudoku --variant windoku --size 6",
            "a Windoku is 9x9",
        ),
        (
            "generate sudoku --variant killer --size 4 --level expert",
            "easy, medium or hard",
        ),
    ] {
        let run = latin(&call.split(' ').collect::<Vec<_>>(), "");
        assert_eq!(run.status, 2, "{call}");
        assert!(run.errors.contains(cause), "{}", run.errors);
    }
}
