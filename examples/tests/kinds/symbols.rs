//! A puzzle keeps its symbols and its kind on the way out.

use std::collections::BTreeSet;

use latin_core::{Alphabet, Figure, Level, Printable, Role, Shape, Step};
use latin_futoshiki::Futoshiki;
use latin_kids_grid::{KidsGrid, KidsLevel, Theme};
use latin_sudoku::{Generator, Sudoku};

/// The symbols in a figure, without the labels of its rows and columns.
fn texts(figure: &Figure) -> BTreeSet<String> {
    let mut texts = BTreeSet::new();
    for (role, shape) in figure.shapes() {
        if let Shape::Text(_, _, text) = shape
            && role != Role::Label
        {
            texts.insert(text.to_string());
        }
    }
    texts
}

fn childs_grids() -> Vec<KidsGrid> {
    let mut grids = Vec::new();
    for level in KidsLevel::all() {
        for theme in Theme::all() {
            if let Ok(generator) = latin_kids_grid::Generator::builder(level)
                .theme(theme)
                .build()
            {
                grids.push(generator.seeded(1).get(0).unwrap().into_puzzle());
            }
        }
    }
    assert_eq!(grids.len(), 16);
    grids
}

#[test]
fn a_childs_grid_keeps_its_theme() {
    for grid in childs_grids() {
        for text in [format!("{grid}"), format!("{grid:#}")] {
            assert_eq!(text.parse().as_ref(), Ok(&grid), "{text}");
        }
    }
}

#[test]
fn no_kind_reads_the_line_of_another() {
    for grid in childs_grids() {
        for line in [
            format!("{grid}"),
            format!("7. {grid}"),
            format!("({grid})"),
            format!("puzzle,level\n{grid},1"),
        ] {
            let fault = line.parse::<Sudoku>().unwrap_err();
            assert!(fault.cause().contains("children's grid"), "{line}: {fault}");
            assert!(line.parse::<Futoshiki>().is_err(), "{line}");
        }
    }
    for size in Futoshiki::sizes() {
        let generator = latin_futoshiki::Generator::builder(size, Level::Easy)
            .build()
            .unwrap();
        for made in generator.seeded(1).batch(20).unwrap() {
            let puzzle = made.puzzle();
            let without_signs = Futoshiki::from_givens(puzzle.givens().clone()).unwrap();
            for text in [puzzle.to_string(), without_signs.to_string()] {
                assert!(text.parse::<Sudoku>().is_err(), "{text}");
                assert!(text.parse::<KidsGrid>().is_err(), "{text}");
            }
        }
    }
}

#[test]
fn a_sudoku_is_printed_in_its_alphabet() {
    let made = Generator::builder(16, Level::Medium)
        .build()
        .unwrap()
        .seeded(1)
        .get(0)
        .unwrap();
    let shown = made.puzzle().in_alphabet(Alphabet::Hexadecimal);
    let hexadecimal: BTreeSet<String> = "0123456789ABCDEF".chars().map(String::from).collect();

    assert_eq!(texts(&shown.key().unwrap()), hexadecimal);
    assert!(
        shown
            .guide()
            .unwrap()
            .rules()
            .contains("each of 0 to 9 and A to F")
    );
    let panels = shown.panels();
    for panel in &panels {
        assert!(texts(panel.figure()).is_subset(&hexadecimal));
    }
    let captions = panels
        .iter()
        .flat_map(latin_core::Panel::captions)
        .cloned()
        .collect::<String>();
    assert!(
        captions.contains(" 0 ") && !captions.contains(" G "),
        "{captions}"
    );
}

#[test]
fn steps_are_told_in_the_solvers_alphabet() {
    let generator = Generator::for_technique(9, "skyscraper").build().unwrap();
    let puzzle = generator.seeded(1).get(0).unwrap().into_puzzle();
    let mut steps = puzzle.solver().alphabet(Alphabet::Letters).steps().unwrap();
    let step: Step = steps.find(|step| step.technique() == "skyscraper").unwrap();
    let letter = Alphabet::Letters.symbol(step.removals()[0].value());

    assert!(
        step.sentence()
            .to_string()
            .contains(&format!(", {letter} can only go in")),
        "{step}"
    );
    let eureka = step.eureka().unwrap();
    assert!(
        eureka.starts_with(&format!("({letter})")) && eureka.ends_with(&format!("<>{letter}")),
        "{eureka}"
    );
    assert_eq!(
        serde_json::to_value(&step).unwrap()["text"],
        format!("{:#}", step.sentence())
    );
}
