//! Figures and pages as SVG, compared with the files in `snapshots/`.

use std::fmt::Write;

use insta::assert_snapshot;
use latin_core::{Cell, Position, Printable, Puzzle, Technique, Value};
use latin_futoshiki::Futoshiki;
use latin_kids_grid::KidsGrid;
use latin_render_pdf::{Length, Pack};
use latin_sudoku::Sudoku;

/// A path with more characters than this is abridged. Only the outlines of the children's pictures are that long.
const LONGEST_PATH: usize = 1500;

fn sudoku() -> Sudoku {
    "..212..41..334..".parse().unwrap()
}

/// A puzzle with signs in all four directions.
fn futoshiki() -> Futoshiki {
    "4:0D,0,0,2,0,0,0L,0,1,0,0R,3,4U,0,0,0,".parse().unwrap()
}

fn animals() -> KidsGrid {
    "k1:12343412214343.1".parse().unwrap()
}

/// The drawing with each long path cut down to its start and a checksum, so that a change to it still shows.
fn abridged(svg: &str) -> String {
    let mut text = String::new();
    for line in svg.lines() {
        match line.split_once(" d=\"") {
            Some((attributes, path)) if path.len() > LONGEST_PATH => {
                let (start, checksum) = (&path[..30], checksum(path));
                writeln!(text, "{attributes} d=\"{start}… [{checksum:08x}]\"/>").unwrap();
            }
            _ => writeln!(text, "{line}").unwrap(),
        }
    }
    text
}

fn checksum(text: &str) -> u32 {
    let mut sum = 0u32;
    for byte in text.bytes() {
        sum = sum.wrapping_mul(31).wrapping_add(byte.into());
    }
    sum
}

/// The figure of the first instance of a technique.
fn step_figure(puzzle: &(impl Puzzle + Printable), technique: &Technique) -> String {
    let solver = puzzle.solver();
    let steps = solver.find(technique).unwrap();
    let figure = puzzle.figure(None);
    figure.with_step(&steps[0], &solver.candidates()).to_svg()
}

#[test]
fn a_sudoku_and_its_key_keep_their_figures() {
    assert_snapshot!("figure_sudoku", sudoku().figure(None).to_svg());
    assert_snapshot!("figure_sudoku_key", sudoku().key().unwrap().to_svg());
}

#[test]
fn a_futoshiki_keeps_its_figure() {
    assert_snapshot!("figure_futoshiki", futoshiki().figure(None).to_svg());
}

#[test]
fn a_childs_grid_keeps_its_figure_in_each_theme_of_pictures() {
    let shapes: KidsGrid = "k2:4321..32..14214. shapes".parse().unwrap();
    assert_snapshot!("figure_animals", abridged(&animals().figure(None).to_svg()));
    assert_snapshot!("figure_shapes", abridged(&shapes.figure(None).to_svg()));
}

#[test]
fn a_players_entries_marks_and_mistakes_keep_their_figure() {
    let mut position = Position::new(4).unwrap();
    position.set(Cell::new(0, 0), Value::new(3)).unwrap();
    let marks = [1, 3, 4].into_iter().filter_map(Value::new).collect();
    position.set_marks(Cell::new(1, 1), marks).unwrap();

    let figure = sudoku()
        .figure(Some(position.entries()))
        .with_marks(&position)
        .with_faults(sudoku().mistakes(&position).unwrap());
    assert_snapshot!("figure_pencil_marks", figure.to_svg());
}

#[test]
fn a_chain_keeps_its_figure_with_strong_and_weak_links() {
    let puzzle: Sudoku = "32..56......5...2......41...3..5.2..".parse().unwrap();
    let svg = step_figure(&puzzle, &Sudoku::scale().technique("skyscraper").unwrap());
    assert!(svg.contains("strong-link") && svg.contains("weak-link"));
    assert_snapshot!("figure_chain", svg);
}

#[test]
fn a_step_along_a_sign_keeps_its_figure() {
    let puzzle: Futoshiki = "4:3,4,0,0L,2,1,3,4,1,2,4R,3,4,3,0,0,".parse().unwrap();
    let technique = Futoshiki::scale().technique("sign-run").unwrap();
    assert_snapshot!("figure_futoshiki_step", step_figure(&puzzle, &technique));
}

/// Each page of a pack, abridged.
fn pages<const COUNT: usize>(pack: &Pack<'_>) -> [String; COUNT] {
    let pages: [String; COUNT] = pack.to_svg().unwrap().try_into().unwrap();
    pages.map(|page| abridged(&page))
}

#[test]
fn the_rules_of_each_kind_keep_their_page() {
    let (sudoku, futoshiki, animals) = (sudoku(), futoshiki(), animals());
    let kinds: [(&str, &dyn Printable); 3] = [
        ("page_rules_sudoku", &sudoku),
        ("page_rules_futoshiki", &futoshiki),
        ("page_rules_kids", &animals),
    ];
    for (name, puzzle) in kinds {
        let [rules, _puzzle] = pages(&Pack::new().rules(true).answers(false).puzzle(puzzle));
        assert_snapshot!(name, rules);
    }
}

#[test]
fn puzzles_hints_and_answers_keep_their_pages() {
    let (sudoku, futoshiki) = (sudoku(), futoshiki());
    let pack = Pack::new()
        .title("Friday club")
        .footer("Week 1")
        .hints(true)
        .puzzle(&sudoku)
        .puzzle(&futoshiki);
    let [puzzles, hints, answers] = pages(&pack);
    assert_snapshot!("page_puzzles", puzzles);
    assert_snapshot!("page_hints", hints);
    assert_snapshot!("page_answers", answers);
}

#[test]
fn a_worksheet_in_large_print_keeps_its_page() {
    let animals = animals();
    let pack = Pack::new()
        .name_and_date(true)
        .large_print(true)
        .ink_saving(true)
        .answers(false)
        .puzzle(&animals);
    let [worksheet] = pages(&pack);
    assert_snapshot!("page_worksheet", worksheet);
}

#[test]
fn a_walkthrough_keeps_its_page() {
    let puzzle: Futoshiki = "4:3,4,0,0L,2,1,3,4,1,2,4R,3,4,3,0,0,".parse().unwrap();
    let pack = Pack::new().walkthroughs(true).answers(false);
    let [_puzzle, walkthrough] = pages(&pack.puzzle(&puzzle));
    assert_snapshot!("page_walkthrough", walkthrough);
}

#[test]
fn a_book_keeps_its_mirrored_pages() {
    let sudoku = sudoku();
    let pack = Pack::new()
        .paper("6x9in".parse().unwrap())
        .book(Length::points(27.0))
        .per_page(1)
        .answers(false)
        .puzzles([&sudoku, &sudoku]);
    let [right, left] = pages(&pack);
    assert_snapshot!("page_book_right", right);
    assert_snapshot!("page_book_left", left);
}
