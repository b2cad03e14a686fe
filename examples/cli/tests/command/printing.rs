//! Books, series, lessons and pictures.

use std::fs;
use std::path::Path;

use tempfile::tempdir;

use crate::{MEDIUM, Run, SMALL, latin};

const BOOK: &str = r#"title = "Grids"
seed = 1

[[chapter]]
title = "New"
kind = "sudoku"
size = 6
level = "easy"
count = 3

[[chapter]]
title = "Mine"
from = "mine.txt"
"#;

/// Runs `call`, in which `DIR` stands for `folder`.
fn run_in(folder: &Path, call: &str) -> Run {
    let in_folder = |argument: &str| argument.replace("DIR", folder.to_str().unwrap());
    let arguments: Vec<String> = call.split(' ').map(in_folder).collect();
    latin(
        &arguments.iter().map(String::as_str).collect::<Vec<_>>(),
        "",
    )
}

fn print_book(folder: &Path, text: impl AsRef<[u8]>) -> Run {
    fs::write(folder.join("book.toml"), text).unwrap();
    fs::write(folder.join("mine.txt"), MEDIUM).unwrap();
    run_in(
        folder,
        "book DIR/book.toml --save DIR/saved.txt -o DIR/book.pdf",
    )
}

fn puzzles_in(path: impl AsRef<Path>) -> Vec<String> {
    let text = fs::read_to_string(path).unwrap();
    text.lines()
        .filter(|line| !line.starts_with('#'))
        .map(String::from)
        .collect()
}

#[test]
fn a_book_file_gives_the_same_book_however_it_was_saved() {
    let folder = tempdir().unwrap();
    let folder = folder.path();
    assert_eq!(print_book(folder, BOOK).status, 0);
    let saved = puzzles_in(folder.join("saved.txt"));
    assert_eq!((saved.len(), saved[3].as_str()), (4, MEDIUM));
    let pdf = fs::read(folder.join("book.pdf")).unwrap();

    let from_windows = format!("\u{feff}{}", BOOK.replace('\n', "\r\n"));
    let utf16: Vec<u8> = from_windows
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    for bytes in [from_windows.into_bytes(), utf16] {
        assert_eq!(print_book(folder, bytes).status, 0);
        assert!(fs::read(folder.join("book.pdf")).unwrap() == pdf);
    }
}

#[test]
fn a_mistake_in_a_book_file_is_named_with_its_line() {
    let folder = tempdir().unwrap();
    for (right, wrong, line, cause) in [
        ("count", "cuont", 9, "cuont"),
        ("count = 3", "count = 0", 9, "change the count"),
        ("count = 3", "count = \"three\"", 9, "three"),
        ("count = 3", "per-page = 3", 9, "not 3"),
        (
            "count = 3",
            "per-page = 12",
            9,
            "in chapter 1, at 12 a page",
        ),
        ("count = 3", "hints = true", 9, "move it above"),
        ("count = 3", "per_page = 1", 9, "as in per-page"),
        ("size = 6", "size = \"6x6\"", 7, "a whole number"),
        ("seed = 1", "margin = 0.5", 2, "with its unit"),
        ("\"New\"", "“New”", 5, "straight quotes"),
        ("mine.txt", "C:\\Users\\mine.txt", 13, "write / in place"),
        ("size = 6", "size = 7", 7, "7"),
        ("\"easy\"", "\"eazy\"", 8, "eazy"),
        ("\"sudoku\"", "\"soduku\"", 6, "soduku"),
        ("kind = \"sudoku\"", "", 4, "no puzzles"),
        ("seed = 1", "paper = \"6x9\"", 2, "6x9"),
        ("seed = 1", "margin = \"4in\"", 2, "no room"),
        ("seed = 1", "language = \"xx\"", 2, "one of en"),
        ("\"Mine\"", "\"数独\"", 12, "the font has no"),
        ("mine.txt", "lost.txt", 13, "there is no file"),
        (
            "mine.txt\"",
            "mine.txt\"\ncount = 2",
            14,
            "is for new puzzles",
        ),
    ] {
        let run = print_book(folder.path(), BOOK.replace(right, wrong));
        let is_named = run.errors.contains(&format!("line {line}: ")) && run.errors.contains(cause);
        assert!(run.status == 2 && is_named, "{wrong}: {}", run.errors);
        assert!(!folder.path().join("book.pdf").exists());
    }
}

#[test]
fn a_book_is_never_saved_over_what_it_reads() {
    let folder = tempdir().unwrap();
    print_book(folder.path(), BOOK);
    for target in ["mine.txt", "book.toml"] {
        let call = format!("book DIR/book.toml --save DIR/{target} -o DIR/book.pdf");
        assert!(
            run_in(folder.path(), &call)
                .errors
                .contains("is also the input")
        );
    }
}

#[test]
fn the_sample_book_has_a_large_print_and_a_german_edition() {
    let folder = tempdir().unwrap();
    fs::write(
        folder.path().join("book.toml"),
        include_str!("../../book.toml"),
    )
    .unwrap();
    for edition in ["--large-print --paper letter", "--language de"] {
        let run = run_in(
            folder.path(),
            &format!("book DIR/book.toml {edition} -o DIR/book.pdf"),
        );
        assert_eq!(run.status, 0, "{}", run.errors);
    }
}

#[test]
fn excluded_puzzles_and_repeats_are_summed_up_in_one_note() {
    let folder = tempdir().unwrap();
    let folder = folder.path();
    let with_one_more = SMALL.replacen('.', "4", 1);
    fs::write(folder.join("old.txt"), MEDIUM).unwrap();
    fs::write(
        folder.join("new.txt"),
        [SMALL, MEDIUM, SMALL, SMALL, &with_one_more].join("\n"),
    )
    .unwrap();
    let call = "pack --from DIR/new.txt --exclude DIR/old.txt --save DIR/saved.txt -o DIR/pack.pdf";
    let note = run_in(folder, call).errors;

    assert_eq!(
        puzzles_in(folder.join("saved.txt")),
        [SMALL, &with_one_more]
    );
    assert_eq!(note.lines().count(), 1, "{note}");
    for part in [
        "2 puzzles are left out for",
        "1 puzzle is left out as excluded",
        "same answer",
    ] {
        assert!(note.contains(part), "{note}");
    }
}

#[test]
fn a_lesson_finds_the_kind_and_the_variant_of_its_technique() {
    let folder = tempdir().unwrap();
    for (technique, settings) in [("sign-run", "\n5:"), ("cage-combination", "\nsudoku:")] {
        let call = format!(
            "lesson --technique {technique} --count 1 --seed 1 --save DIR/saved.txt -o DIR/lesson.pdf"
        );
        assert_eq!(run_in(folder.path(), &call).status, 0);
        assert!(
            fs::read_to_string(folder.path().join("saved.txt"))
                .unwrap()
                .contains(settings)
        );
    }
}

#[test]
fn pictures_keep_the_numbers_of_their_puzzles_past_a_bad_one() {
    let folder = tempdir().unwrap();
    let folder = folder.path();
    fs::write(
        folder.join("in.txt"),
        [SMALL, "1...............", MEDIUM].join("\n"),
    )
    .unwrap();
    let run = run_in(
        folder,
        "draw DIR/in.txt --answers --width 2in --dpi 150 --out-dir DIR/out",
    );
    assert!(
        run.status == 1 && run.errors.contains("line 2"),
        "{}",
        run.errors
    );

    let files = fs::read_dir(folder.join("out")).unwrap();
    let mut names: Vec<_> = files.map(|file| file.unwrap().file_name()).collect();
    names.sort();
    assert_eq!(
        names,
        [
            "answer-001.png",
            "answer-003.png",
            "puzzle-001.png",
            "puzzle-003.png"
        ]
    );

    // A PNG's width is the four bytes from 16 on.
    let png = fs::read(folder.join("out/puzzle-003.png")).unwrap();
    assert_eq!(png[16..20], 300u32.to_be_bytes());
}
