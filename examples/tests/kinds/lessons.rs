//! The manual's lessons quote steps and show their pictures. `UPDATE=1 cargo test lessons` rewrites both.
//!
//! An example is a picture, a quotation, and then the command that finds its step.

use std::path::{Path, PathBuf};
use std::{env, fs};

use latin_puzzles::{AnyPuzzle, Kind, Printable, Step};

const PICTURE: &str = "](../pictures/";
const COMMAND: &str = "latin find --technique ";
const LINE_WIDTH: usize = 120;

fn manual() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../docs")
}

fn lessons() -> Vec<PathBuf> {
    let folder = fs::read_dir(manual().join("techniques")).unwrap();
    folder.map(|entry| entry.unwrap().path()).collect()
}

fn assert_current(path: &Path, expected: &str) {
    if env::var_os("UPDATE").is_some() {
        fs::write(path, expected).unwrap();
    }
    let is_current = fs::read_to_string(path).is_ok_and(|text| text == expected);
    assert!(is_current, "{} is out of date", path.display());
}

fn quotation(step: &Step) -> String {
    let text = format!("**{}.** {}", step.name(), step.sentence());
    let options = textwrap::Options::new(LINE_WIDTH)
        .initial_indent("> ")
        .subsequent_indent("> ");
    textwrap::fill(&text, options)
}

/// Checks the picture of one example, and gives its text with the right quotation.
fn check_example(example: &str) -> String {
    let (file, rest) = example.split_once(")\n\n").unwrap();
    let (_old_quotation, rest) = rest.split_once("\n\n").unwrap();
    let (_, command) = rest.split_once(COMMAND).unwrap();
    let mut words = command.split_whitespace().filter(|&word| word != "\\");
    let id = words.next().unwrap();
    let puzzle: AnyPuzzle = words.next().unwrap().parse().unwrap();

    let solver = puzzle.solver();
    let technique = puzzle.scale().technique(id).unwrap();
    let step = &solver.find(&technique).unwrap()[0];
    let figure = puzzle.figure(None).with_step(step, &solver.candidates());
    let picture = figure.with_labels().to_svg() + "\n";
    assert_current(&manual().join("pictures").join(file), &picture);
    format!("{file})\n\n{}\n\n{rest}", quotation(step))
}

#[test]
fn each_lesson_quotes_and_pictures_what_its_command_finds() {
    for path in lessons() {
        let page = fs::read_to_string(&path).unwrap();
        let mut parts: Vec<String> = page.split(PICTURE).map(String::from).collect();
        assert!(parts.len() > 1, "{} has no example", path.display());
        for example in &mut parts[1..] {
            *example = check_example(example);
        }
        assert_current(&path, &parts.join(PICTURE));
    }
}

#[test]
fn each_technique_is_listed_with_its_summary() {
    let pages = lessons().into_iter().map(fs::read_to_string);
    let pages: String = pages.map(Result::unwrap).collect();
    for technique in Kind::all().flat_map(Kind::techniques) {
        let start = format!("| `{}` |", technique.id);
        let row = pages.lines().find(|line| line.starts_with(&start));
        let end = format!("| {} |", technique.description);
        assert!(row.is_some_and(|row| row.ends_with(&end)), "{start} {end}");
    }
}

#[test]
fn the_readme_quotes_a_step_of_its_own_puzzle() {
    let readme = fs::read_to_string(manual().join("../README.md")).unwrap();
    let (_, rest) = readme.split_once("let puzzle: AnyPuzzle = \"").unwrap();
    let (puzzle, _) = rest.split_once('"').unwrap();
    let puzzle: AnyPuzzle = puzzle.parse().unwrap();
    let mut steps = puzzle.steps().unwrap();
    let wing = steps.find(|step| step.technique() == "xy-wing").unwrap();
    assert!(readme.contains(&quotation(&wing)), "{}", quotation(&wing));
}
