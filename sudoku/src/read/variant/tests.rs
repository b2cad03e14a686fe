//! Each form of a variant, sound and damaged.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use latin_core::{Level, Reader};

use crate::variant::Variant::{Diagonal, Jigsaw, Killer, TallBoxes, Windoku};
use crate::variant::{Variant, VariantSudoku};
use crate::{Generator, Sudoku};

const KILLER: &str = "sudoku:................,r1c1+r1c2=3,r1c3+r1c4+r2c4=8,r2c1+r3c1=4,r2c2+r2c3=6,\
    r3c2+r4c1+r4c2=9,r3c3+r3c4=6,r4c3+r4c4=4";
const JIGSAW: &str = "sudoku:2......43......2,regions=1111223322334444";
const DIAGONAL: &str = "sudoku:..4...1..2...3..,diagonals";

#[track_caller]
fn assert_reads(text: &str, expected: &str) {
    let read = text.parse::<VariantSudoku>().map(|it| it.to_string());
    assert_eq!(read.as_deref(), Ok(expected), "{text}");
}

#[track_caller]
fn assert_refuses(text: &str, cause: &str) {
    let fault = text.parse::<VariantSudoku>().unwrap_err().to_string();
    assert!(fault.contains(cause), "{fault}");
}

/// One puzzle of each variant, and some mixtures.
fn samples() -> Vec<VariantSudoku> {
    let shapes: [(&[Variant], usize); 8] = [
        (&[Killer], 9),
        (&[Killer, Diagonal, TallBoxes], 6),
        (&[Killer, Jigsaw], 5),
        (&[Jigsaw, Diagonal], 7),
        (&[Diagonal], 16),
        (&[Windoku], 9),
        (&[Windoku, Diagonal], 9),
        (&[TallBoxes], 12),
    ];
    let sample = |(variants, size): (&[Variant], usize)| {
        let generator =
            Generator::builder(size, Level::Easy).build_variant(variants.iter().copied());
        generator.unwrap().seeded(1).get(0).unwrap().into_puzzle()
    };
    shapes.map(sample).into()
}

#[test]
fn lines_and_drawings_are_read_back_from_one_file() {
    let mut expected = samples();
    expected.insert(3, "2......43......2".parse().unwrap());
    let lines: Vec<String> = expected.iter().map(ToString::to_string).collect();
    let drawings: Vec<String> = expected.iter().map(|it| format!("{it:#}")).collect();
    for text in [lines.join("\n"), lines.join("\r\n"), drawings.join("\n\n")] {
        let records = Reader::<VariantSudoku>::new(&text);
        let read: Vec<_> = records.map(|it| it.unwrap().into_puzzle()).collect();
        assert_eq!(read, expected);
    }
}

#[test]
fn a_line_is_never_taken_for_the_rules_of_the_puzzle_above() {
    let lines = [
        "2......43......2",
        DIAGONAL,
        JIGSAW,
        "sudoku:2000000430000002,regions=1111223322334444",
        KILLER,
        "sudoku:................,r1c1+r1c2=99",
        "2x2k:p,aaa__baa__a__a__,3a8a4_6c9_6c4a",
        "4j:2f4_3f2,dbda_a_a_a_",
        "2x2::k:768:768:2049:2049:1026:1539:1539:2049:1026:2308:1541:1541:2308:2308:1030:1030:",
    ];
    let read = |text: &str| -> Vec<Option<VariantSudoku>> {
        let records = Reader::new(text);
        records.map(|it| Some(it.ok()?.into_puzzle())).collect()
    };
    for above in lines {
        for below in lines {
            for gap in ["\n", "\n\n", "\nNext\n"] {
                let text = format!("{above}{gap}{below}\n");
                assert_eq!(read(&text), [read(above), read(below)].concat(), "{text}");
            }
        }
    }
}

#[test]
fn our_own_form_is_read_as_people_type_it() {
    assert_reads("Sudoku: ..4...1..2...3.. , Diagonals", DIAGONAL);
    assert_reads("12. sudoku:0040001002000300,diagonals.", DIAGONAL);
    assert_reads("sudoku:2......43......2,regions=aaaaXX--XX--zzzz", JIGSAW);
    assert_reads(
        "sudoku:................, R4C4 + R4C3 = 4, diagonals",
        "sudoku:................,diagonals,r4c3+r4c4=4",
    );
}

#[test]
fn a_fault_in_our_own_form_is_named() {
    let faults = [
        ("antiknight", "the rule \"antiknight\" is not known"),
        ("r1c1+r1c2", "is no cage"),
        ("r1c1+r1c2=3,", "was the text cut short?"),
        ("r1c1+r1c2=3,hard,r2c1+r2c2=7", "must come before the level"),
        ("r1c1+r1c2=3 ; r2c1+r2c2=7", "needs a comma before it"),
        ("r1c1+r1c2=3|r2c1+r2c2=7", "needs a comma before it"),
        ("r1c1+r1c2=3 and r2c1+r2c2=7", "needs a comma before it"),
        ("r1c1+r1c2=3 r2c1=4", "needs a comma before it"),
        (
            "r1c1+r1c2=3,r1c2=1",
            "the cage r1c2=1 overlaps the cage r1c1+r1c2=3",
        ),
        ("r1c1=0", "the cage r1c1=0 can't be made"),
        (
            "regions=1111122222333444",
            "the region that starts at R1C1 has 5 cells",
        ),
        ("boxes=2x2,regions=1111223322334444", "given twice"),
    ];
    for (rules, cause) in faults {
        let text = format!("Killer Sudoku\nsudoku:................,{rules}");
        assert_refuses(&text, cause);
        assert!(
            !text
                .parse::<VariantSudoku>()
                .unwrap_err()
                .to_string()
                .contains("also"),
            "{text}"
        );
    }
}

#[test]
fn the_rules_may_run_on_over_further_lines() {
    for separator in [",\n", "\n,", "\n", ",\r\n  "] {
        assert_reads(&KILLER.replace(',', separator), KILLER);
        assert_reads(&DIAGONAL.replace(',', separator), DIAGONAL);
    }
}

#[test]
fn a_cage_below_a_gap_is_reported() {
    assert_refuses(
        &KILLER.replace(",r4c3+", "\n\nr4c3+"),
        "this line has a cage",
    );
}

#[test]
fn a_line_that_is_broken_anywhere_is_read_whole_or_refused() {
    let line = KILLER.replacen(',', ",diagonals,", 1);
    let end_of_cells = line.find(',').unwrap();
    for at in end_of_cells..line.len() {
        let text = format!("{}\n{}", &line[..at], &line[at..]);
        if let Ok(puzzle) = text.parse::<VariantSudoku>() {
            assert_eq!(puzzle.to_string(), line, "{text}");
        }
    }
}

#[test]
fn a_classic_puzzle_may_be_labelled_sudoku() {
    let cells = "..212..41..334..";
    assert_reads(&format!("Today's Sudoku: {cells}, good luck"), cells);
    assert_reads(&format!("Sudoku: {cells}, 2024-05-01"), cells);
    assert_reads(&format!("sudoku:{cells},3.4"), cells);
}

#[test]
fn a_row_of_a_table_keeps_its_rules_without_quotes() {
    for line in [DIAGONAL, JIGSAW, KILLER] {
        assert_reads(&format!("name,puzzle\nB,{line}\n"), line);
        assert_reads(&format!("name,puzzle\nB,\"{line}\"\n"), line);
    }
}

#[test]
fn every_rule_of_a_title_or_a_field_counts() {
    let generator = Generator::builder(9, Level::Easy).build_variant([Diagonal, Windoku]);
    let puzzle = generator.unwrap().seeded(1).get(0).unwrap().into_puzzle();
    let (cells, line) = (puzzle.givens(), puzzle.to_string());
    for title in ["Windoku with diagonals", "Diagonal Windoku", "Windoku X"] {
        assert_reads(&format!("{title}\n{cells}"), &line);
    }
    assert_reads(
        &format!(r#"{{"puzzle": "{cells}", "variant": ["windoku", "diagonal"]}}"#),
        &line,
    );
    assert_refuses(&format!("Anti-knight Windoku\n{cells}"), "knight");
    assert_refuses(&format!("Anti-knight Killer Sudoku\n{KILLER}"), "knight");
}

#[test]
fn a_classic_sudoku_never_drops_a_rule() {
    for sample in samples() {
        let fault = sample.to_string().parse::<Sudoku>().unwrap_err();
        assert!(
            fault.to_string().contains("read it as a VariantSudoku"),
            "{fault}"
        );
    }
}

#[test]
fn ids_of_solo() {
    assert_reads("2x2k:p,aaa__baa__a__a__,3a8a4_6c9_6c4a", KILLER);
    assert_reads("4j:2f4_3f2,dbda_a_a_a_", JIGSAW);
    assert_reads("2x2x:b4c1b2c3b", DIAGONAL);
    assert_reads(
        "3x2:2a3_1c3b1_4l4_1b5c6_4a1",
        "sudoku:2.31...3..14............41..5...64.1,boxes=3x2",
    );
    assert_refuses("2x2k:p,aaa__baa__a__a__", "lacks its sums");
    assert_refuses("2x2k:p,aaa__baa,3a8a4_6c9_6c4a", "don't fit a 4x4 grid");
    assert_refuses("2x2k:p,aaa__baa__a__a__,3_3_8a4_6c9_6c4a", "has two sums");
}

#[test]
fn strings_of_jsudoku() {
    let numbers = "768:768:2049:2049:1026:1539:1539:2049:1026:2308:1541:1541:2308:2308:1030:1030:";
    assert_reads(&format!("2x2::k:{numbers}"), KILLER);
    assert_reads(
        &format!("2x2:d:k:{numbers}"),
        &KILLER.replacen(',', ",diagonals,", 1),
    );
    assert_refuses(&format!("2x2:q:k:{numbers}"), "option \"q\" is not known");
    assert_refuses("2x2::k:768:768:", "has 2 numbers");
}

#[test]
fn addresses_of_sudoku_wiki() {
    // Two cages of one colour that don't touch. The other cells have no sum, and so are in no cage.
    let colours = format!("11211{}", "2".repeat(76));
    let sums = format!("03000017{}", "00".repeat(77));
    let blank = ".".repeat(81);
    assert_reads(
        &format!("https://www.sudokuwiki.org/killersudoku.htm?bd={colours},{sums}"),
        &format!("sudoku:{blank},r1c1+r1c2=3,r1c4+r1c5=17"),
    );

    let generator = Generator::builder(9, Level::Easy).build_variant([Diagonal]);
    let diagonal = generator.unwrap().seeded(1).get(0).unwrap().into_puzzle();
    let cells = diagonal.givens().to_string().replace('.', "0");
    assert_reads(
        &format!("https://www.sudokuwiki.org/SudokuX.aspx?bd={cells}"),
        &diagonal.to_string(),
    );
    assert_refuses(
        &format!("https://www.sudokuwiki.org/jigsaw.htm?shape=3&bd={cells}"),
        "Jigsaw",
    );
}

#[cfg(feature = "std")]
mod f_puzzles {
    use alloc::vec;

    use serde_json::{Value as Json, json};

    use super::*;

    fn link_with(key: &str, value: Json) -> String {
        let mut puzzle = json!({"size": 4, "grid": vec![vec![json!({}); 4]; 4]});
        puzzle[key] = value;
        let data = lz_str::compress_to_base64(&puzzle.to_string());
        format!("https://www.f-puzzles.com/?load={data}")
    }

    #[test]
    fn a_link_is_read_back_from_either_site() {
        for sample in samples() {
            let (link, line) = (sample.to_f_puzzles_link(), sample.to_string());
            let (_, data) = link.split_once("load=").unwrap();
            assert_reads(&link, &line);
            assert_reads(
                &format!("https://sudokupad.app/fpuzzles{}", data.replace('+', "%2B")),
                &line,
            );
            assert_refuses(&link[..link.len() / 2], "was it cut short");
        }
    }

    #[test]
    fn a_rule_that_is_not_known_is_refused_by_name() {
        assert_refuses(&link_with("antiknight", json!(true)), "\"antiknight\"");
        assert_refuses(&link_with("thermometer", json!([{}])), "\"thermometer\"");
        assert_refuses(&link_with("diagonal+", json!(true)), "just one diagonal");
        assert_refuses(
            &link_with("killercage", json!([{"cells": ["R1C1"]}])),
            "a cage with no sum",
        );
        assert_refuses(
            &link_with("extraregion", json!([{"cells": ["R1C1"]}])),
            "\"extraregion\"",
        );
        assert_refuses(
            &link_with("killercage", json!({"cells": ["R1C1"]})),
            "is no list",
        );
        let repeating = json!([{"cells": ["R1C1"], "value": "1", "unique": false}]);
        assert_refuses(&link_with("killercage", repeating), "may repeat");
        assert_refuses(
            &link_with("ruleset", json!("Digits a knight's move apart differ.")),
            "rules in words",
        );
        assert_reads(&link_with("antiknight", json!(false)), "................");
    }
}
