//! What the commands print.

use std::fs;

use crate::{SMALL, latin, out, records};

#[test]
fn threads_and_slices_do_not_change_the_puzzles() {
    let call = "generate futoshiki --level=hard --seed=4 --format=line";
    let all = out(&format!("{call} --count=30 --threads=1"), "");
    assert_eq!(
        all,
        out(&format!("{call} --count=10 --threads=3"), "")
            + &out(&format!("{call} --start=10 --count=20"), "")
    );
    assert!(
        out("grade --format=line --threads=3", &all)
            .lines()
            .eq(all.lines().map(|line| format!("{line} hard")))
    );
}

#[test]
fn every_format_is_read_back() {
    let lines = ["sudoku", "futoshiki", "kids"]
        .map(|kind| out(&format!("generate {kind} --seed=1 --format=line"), ""))
        .concat();
    for format in ["text", "line", "grid", "csv", "json"] {
        assert_eq!(
            out(
                "convert --format=line",
                &out(&format!("convert --format={format}"), &lines)
            ),
            lines
        );
    }
}

#[test]
fn json_keeps_entries_and_marks() {
    let record = format!(
        r#"{{"kind":"sudoku","size":4,"puzzle":"{SMALL}","entries":"4.212..41..334..","marks":{{"r1c2":[2,3]}}}}"#
    );
    assert_eq!(out("convert --format=json", &record).trim(), record);
    assert!(
        latin(&["convert"], &record.replace("r1c2", "r9c2"))
            .errors
            .contains("the marks field")
    );
}

#[test]
fn a_bad_puzzle_fails_the_run_but_not_the_others() {
    let run = latin(
        &["solve", "--format=line"],
        &format!("{SMALL}\n11..............\n{SMALL}\n"),
    );
    assert_eq!((run.status, run.out.lines().count()), (1, 2));
    assert!(
        run.errors.contains("line 2: these cells clash: R1C1, R1C2"),
        "{}",
        run.errors
    );
}

#[test]
fn a_mistake_is_no_failure() {
    assert_eq!(
        records(&format!("hint {SMALL} --entries=3.212..41..334.."), "")[0]["mistakes"][0],
        "r1c1"
    );
}

#[test]
fn a_wrong_call_says_why() {
    for (call, cause) in [
        ("generate sudoku --size=4 --level=hard", "easy only"),
        ("generate sudoku --technique=xwing", "x-wing"),
        (
            "pack sudoku --size=16 --per-page=8 --seed=1 --output=-",
            "at most",
        ),
        (
            "pack --from=puzzles.txt --size=6 --output=-",
            "cannot be used with",
        ),
        (
            "generate futoshiki --technique=x-wing",
            "a trial is tried first",
        ),
        ("generate sudoku --pen", "no limit on trials"),
        (
            "hint ..212..41..334.. --entries=4321",
            "a 4x4 needs 16 cells, not 4",
        ),
        (
            "hint ..212..41..334.. --entries=5.212..41..334..",
            "R1C1 holds \"5\"",
        ),
        ("steps --scale=explainer", "name a TOML file"),
        ("steps --scale=standard", "leave the flag out"),
        ("solve --\u{1b}[31m", "\u{fffd}[31m"),
    ] {
        let run = latin(&call.split(' ').collect::<Vec<_>>(), "");
        assert!(
            run.status == 2 && run.errors.contains(cause),
            "{call}: {}",
            run.errors
        );
    }
}

#[test]
fn a_saved_pack_can_be_printed_again() {
    let folder = tempfile::tempdir().unwrap();
    let [pdf, text] =
        ["pack.pdf", "pack.txt"].map(|name| folder.path().join(name).display().to_string());
    let pack = |flags: &[&str]| {
        assert_eq!(
            latin(&[&["pack", "--output", &pdf], flags].concat(), "").status,
            0
        );
        fs::read(&pdf).unwrap()
    };
    let first = pack(&["sudoku", "--seed=1", "--by-effort", "--save", &text]);
    assert_eq!(pack(&["sudoku", "--seed=1", "--by-effort"]), first);
    assert!(pack(&["--from", &text, "--walkthroughs"]).len() > first.len());
    let graded = records("grade --effort", &fs::read_to_string(&text).unwrap());
    assert!(graded.len() == 4 && graded.is_sorted_by_key(|record| record["effort"].as_f64()));
}

#[test]
fn help_has_examples_and_shells_have_completions() {
    assert!(out("pack --help", "").contains("Examples:\n  latin pack"));
    assert!(out("completions bash", "").contains("--large-print"));
}

#[test]
fn a_child_hears_of_a_mistake_in_plain_words() {
    let said = out("hint k1:12343412214343.1 --entries=1234341221434311", "");
    assert_eq!(
        said.trim(),
        "Look again at the third square of the fourth row."
    );
}

#[test]
fn a_grade_that_runs_out_of_budget_fails_the_run() {
    let very_hard =
        "8...4..7.......3..27...36.9..3.7..9...9...........81.3...6...2..9..52..81........";
    let run = latin(&["grade", very_hard, "--budget=1", "--format=json"], "");
    assert!(
        run.out.contains(r#""level":"beyond","complete":false"#),
        "{}",
        run.out
    );
    assert!(
        run.status == 1 && run.errors.contains("raise --budget"),
        "{}",
        run.errors
    );
    assert_eq!(records("grade", SMALL)[0]["complete"], true);
}

#[test]
fn a_pack_has_expert_futoshiki_for_a_pen_unless_told_otherwise() {
    let folder = tempfile::tempdir().unwrap();
    let saved = folder.path().join("pack.txt").display().to_string();
    let packed = |flags: &str| {
        out(
            &format!("pack --preset=club --seed=1 --output=- --save={saved}{flags}"),
            "",
        );
        out(
            "convert --format=line",
            &fs::read_to_string(&saved).unwrap(),
        )
    };
    let generated = |flags: &str| {
        out(
            &format!(
                "generate futoshiki --size=7 --level=expert --count=2 --seed=1 --format=line{flags}"
            ),
            "",
        )
    };
    assert_eq!(packed(""), generated(" --pen"));
    assert_eq!(packed(" --pen=false"), generated(""));
    assert_ne!(generated(" --pen"), generated(""));
}

#[test]
fn a_sudoku_in_hexadecimal_stays_so() {
    let lower = |text: &str| -> String {
        let symbol = |it: char| {
            it.to_digit(17)
                .map_or(it, |value| char::from_digit(value - 1, 16).unwrap())
        };
        text.trim()
            .chars()
            .map(symbol)
            .collect::<String>()
            .to_uppercase()
    };
    let standard = out("generate sudoku --size=16 --seed=1 --format=line", "");
    let hexadecimal = lower(&standard);

    for entries in [&hexadecimal, standard.trim()] {
        let hint = &records(&format!("hint --entries={entries}"), &hexadecimal)[0];
        let step = &hint["steps"][0];
        let symbol = &hint["symbols"][step["place"][0]["value"].as_u64().unwrap() as usize - 1];
        let words: Vec<&str> = step["text"]
            .as_str()
            .unwrap()
            .split([' ', ',', '.'])
            .collect();
        assert!(
            hint["symbols"][0] == "0" && words.contains(&symbol.as_str().unwrap()),
            "{hint}"
        );
    }
    let folder = tempfile::tempdir().unwrap();
    let saved = folder.path().join("pack.txt").display().to_string();
    out(
        &format!("pack --from - --output=- --save={saved}"),
        &hexadecimal,
    );
    assert_eq!(
        fs::read_to_string(saved).unwrap().lines().last(),
        Some(&*hexadecimal)
    );
}

#[test]
fn entries_are_read_in_a_childs_symbols_or_as_numbers() {
    let mistakes = |theme: &str, entries: &str| {
        let call = [
            "hint",
            &format!("k1:12343412214343.1 {theme}"),
            "--entries",
            entries,
            "--format=json",
        ];
        let record: serde_json::Value = serde_json::from_str(&latin(&call, "").out).unwrap();
        record["mistakes"].to_string()
    };
    let shapes = "star moon heart sun heart sun star moon moon star sun heart sun heart star star";
    for (theme, entries) in [
        ("letters", "ABCDCDABBADCDCAA"),
        ("letters", "1234341221434311"),
        ("shapes", shapes),
    ] {
        assert_eq!(mistakes(theme, entries), r#"["r4c3"]"#, "{entries}");
    }
}

#[test]
fn a_pdf_under_another_extension_gets_a_note() {
    let folder = tempfile::tempdir().unwrap();
    let errors = |name: &str| {
        let run = latin(
            &[
                "pack",
                "kids",
                "--seed=1",
                "--output",
                folder.path().join(name).to_str().unwrap(),
            ],
            "",
        );
        assert_eq!(run.status, 0);
        run.errors
    };
    assert!(errors("x.png").contains("will hold a PDF"));
    assert_eq!(errors("x.PDF"), "");
}

#[test]
fn a_pack_takes_its_kind_from_the_flag_too() {
    let pack = |kind: &str| out(&format!("pack {kind} --level=hard --seed=1 --output=-"), "");
    assert_eq!(pack("--kind=sudoku"), pack("sudoku"));
}
