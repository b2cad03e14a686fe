//! Drawings as people and programs write them.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use latin_core::Reader;

use crate::puzzle::Sudoku;
use crate::read::testing::{NINE, assert_read, assert_refused, rows};

const SIX: &str = "..25...4163.1...5...4.6.3...1.4.63.5";

fn barred(cells: &[String], width: usize, bar: &str, gap: &str) -> String {
    let boxes: Vec<String> = cells.chunks(width).map(|cells| cells.join(gap)).collect();
    boxes.join(bar)
}

/// [`SIX`] with `bar` after each `width` cells, and `rule` after each `height` rows.
fn six(height: usize, rule: &str, width: usize, bar: &str, gap: &str) -> String {
    let cells: Vec<String> = SIX.chars().map(String::from).collect();
    let lines: Vec<String> = cells
        .chunks(6)
        .map(|row| barred(row, width, bar, gap))
        .collect();
    barred(&lines, height, rule, "\n")
}

#[test]
fn labels_and_headers_are_not_cells() {
    let markdown = |label: fn(usize) -> String| {
        rows(" ", move |row, cells| {
            format!("{}| {} |", label(row), cells.join(" | "))
        })
    };
    let rule = "|---".repeat(9) + "|";
    assert_read(
        NINE,
        &[
            &rows("0", |row, cells| {
                format!("Row {}: {}", row + 1, cells.join(" "))
            }),
            &rows(".", |row, cells| format!("row{row}: {}", cells.concat())),
            &rows(".", |row, cells| {
                format!("R{} = {}", row + 1, cells.concat())
            }),
            &format!(
                ",0,1,2,3,4,5,6,7,8\n{}",
                rows("0", |row, cells| format!("{row},{}", cells.join(",")))
            ),
            &format!(
                "0,1,2,3,4,5,6,7,8\n{}",
                rows("0", |_, cells| cells.join(","))
            ),
            &format!(
                "   0  1  2  3  4  5  6  7  8\n{}",
                rows("NaN", |row, cells| format!("{row}  {}", cells.join("  ")))
            ),
            &format!(
                "1 2 3 4 5 6 7 8 9\n{}",
                rows(".", |_, cells| format!("-----+-----\n{}", cells.join(" ")))
            ),
            &format!(
                "| C1 | C2 | C3 | C4 | C5 | C6 | C7 | C8 | C9 |\n{rule}\n{}",
                markdown(|_| String::new())
            ),
            &format!(
                "| 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 |\n{rule}\n{}",
                markdown(|_| String::new())
            ),
            &format!(
                "{}|\n{rule}\n{}",
                "|   ".repeat(9),
                markdown(|_| String::new())
            ),
            &format!(
                "|   | A | B | C | D | E | F | G | H | I |\n|:-:{rule}\n{}",
                markdown(|row| format!("| **{}** ", row + 1))
            ),
            &format!(
                "| | 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 |\n|---{rule}\n{}",
                markdown(|row| format!("| Row {} ", row + 1))
            ),
        ],
    );
}

#[test]
fn a_first_row_may_count() {
    let grid = "1 2 3 4\n3 4 1 2\n2 1 4 3\n4 3 2 1\n";
    let puzzles = Reader::<Sudoku>::new(&grid.repeat(2))
        .map(|record| format!("{}", record.unwrap().puzzle()))
        .collect::<Vec<_>>();
    assert_eq!(puzzles, ["1234341221434321"; 2]);
}

#[test]
fn floating_point_numbers_are_whole() {
    let saved = |suffix: &str, gap: &str| {
        rows("0", |_, cells| {
            cells.join(&format!("{suffix}{gap}")) + suffix
        })
    };
    assert_read(
        NINE,
        &[
            &saved(".0", " "),
            &saved(".000000000000000000e+00", " "),
            &saved(".000e+00", ","),
        ],
    );
}

#[test]
fn highlights_comments_and_pointers_change_nothing() {
    let marks = rows("1258", |_, cells| {
        format!("| {} |", barred(cells, 3, " | ", " "))
    });
    let plain = rows(".", |_, cells| cells.concat());
    assert_read(
        NINE,
        &[
            &marks
                .replace("9 1258", "9 *1258")
                .replace("| 1258", "| #1258")
                .replace("1258 |", "1258@ |"),
            &plain.replace("6.3...29.", "6.3...29.\n^  ^"),
            &plain.replace("6.3...29.", "6.3...29. <-- here"),
            &plain.replace("6.3...29.", "6.3...29. #2"),
            &format!("Puzzle: {plain}"),
            &format!("03.05.2021\n{plain}"),
            &format!("13.05.2021\n{plain}"),
            &format!("1\n9 9\n{plain}"),
            &rows(" ", |_, cells| {
                format!("│ {} │    h - left", cells.join(" │ "))
            }),
            &rows(" ", |_, cells| format!("|{}|.", cells.join("|"))),
        ],
    );
}

#[test]
fn wide_boxes_are_read_and_tall_ones_refused() {
    assert_read(
        SIX,
        &[
            &six(2, "\n--+--\n", 3, " | ", " "),
            &six(2, "\n\n", 3, " ", ""),
            &six(1, "\n--+--\n", 1, "|", ""),
        ],
    );
    assert_refused(&[
        (&six(3, "\n--+--\n", 2, " | ", " "), "tall boxes"),
        (&six(6, "", 2, " ", ""), "tall boxes"),
        (&six(3, "\n\n", 6, "", " "), "tall boxes"),
        (&six(1, "\n─┼─\n", 2, "║", "│"), "tall boxes"),
    ]);
}

#[test]
fn regions_and_signs_are_refused() {
    assert_refused(&[
        ("1 .|. .\n.|. 2 .\n. . .|3\n.|4|. .", "Jigsaw"),
        ("1 . . .\n^\n. . 2 .\n\n. . . 3\n\n. 4 . .", "signs"),
        ("1 . . .\n  ∨\n. . 2 .\n. . . 3\n. 4 . .", "signs"),
    ]);
}

#[test]
fn the_likely_cause_of_damage_is_named() {
    assert_refused(&[
        (
            &rows(".", |_, cells| format!("{0}    {0}", cells.concat())),
            "side by side",
        ),
        (
            &rows("", |_, cells| cells.join("\t").trim_end().into()),
            "trimmed",
        ),
        (&NINE[..72], "wrapped"),
        (&"0 0 0 1 0 0 0\n".repeat(7), "Futoshiki"),
    ]);
}
