//! Each technique on a 9x9 with a few cages, and on a near miss. Every step is proved.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use latin_core::{Budget, Candidate, Cell, Proof, Step, Technique, Value};

use crate::variant::VariantSudoku;

/// What the steps of `technique` do, as `r1c1=5` and `r1c1-45`.
///
/// `rules` are written as in the one-line form. `marks` such as `r1c1:12` leave a cell just those candidates.
fn effects(technique: &Technique, rules: &str, marks: &str) -> Vec<String> {
    let puzzle: VariantSudoku = format!("sudoku:{},{rules}", ".".repeat(81))
        .parse()
        .unwrap();
    let mut position = puzzle.solver().candidates().to_position();
    for (cell, digits) in marks
        .split_whitespace()
        .map(|it| it.split_once(':').unwrap())
    {
        let values = digits
            .bytes()
            .filter_map(|digit| Value::new((digit - b'0').into()));
        position
            .set_marks(cell.parse().unwrap(), values.collect())
            .unwrap();
    }

    let solver = puzzle
        .solver()
        .starting_from(&position)
        .unwrap()
        .trust_marks();
    let mut effects = Vec::new();
    for step in solver.find(technique).unwrap() {
        let proof = solver.candidates().prove(&step, &Budget::default());
        assert_eq!(proof, Proof::Proved, "{step}");
        effects.push(in_short(&step));
    }
    effects.sort_unstable();
    effects.dedup();
    effects
}

fn in_short(step: &Step) -> String {
    let placed = step.placements().iter();
    let mut words: Vec<String> = placed
        .map(|it| format!("{:#}={}", it.cell(), it.value()))
        .collect();
    for of_cell in step.removals().chunk_by(|a, b| a.cell() == b.cell()) {
        let digit = |it: &Candidate| char::from(b'0' + it.value().get() as u8);
        let digits: String = of_cell.iter().map(digit).collect();
        words.push(format!("{:#}-{digits}", of_cell[0].cell()));
    }
    words.join(" ")
}

const NOTHING: [&str; 0] = [];

#[test]
fn cage_combination() {
    let found = |rules, marks| effects(&super::cage_combination(), rules, marks);
    assert_eq!(found("r1c1+r1c2=4", ""), ["r1c1-2456789 r1c2-2456789"]);
    assert_eq!(found("r1c1=4", ""), ["r1c1=4"]);
    // Every value is in some combination, and the candidates don't count.
    assert_eq!(found("r1c1+r1c2+r1c3=15", "r1c1:1 r1c2:56"), NOTHING);
}

#[test]
fn cage_candidates() {
    let found = |rules, marks| effects(&super::cage_candidates(), rules, marks);
    assert_eq!(found("r1c1+r1c2=9", "r1c1:123 r1c2:5678"), ["r1c2-5"]);
    assert_eq!(found("r1c1+r1c2=9", "r1c1:123 r1c2:678"), NOTHING);
}

#[test]
fn cage_locked() {
    let found = |rules| effects(&super::cage_locked(), rules, "");
    // Both 1+2+5 and 1+3+4 have 1, and only the box sees all three cells.
    assert_eq!(
        found("r1c1+r1c2+r2c1=8"),
        ["r1c3-1 r2c2-1 r2c3-1 r3c1-1 r3c2-1 r3c3-1"]
    );
    assert_eq!(found("r1c1+r1c2+r2c1=9"), NOTHING);
}

#[test]
fn cage_conflict() {
    let found = |rules, marks: &str| effects(&super::cage_conflict(), rules, marks);
    let marks = "r1c1:1234 r1c2:1234";
    let with_cell = |cell| format!("{marks} {cell}");
    assert_eq!(
        found("r1c1+r1c2=5", &with_cell("r1c9:14")),
        ["r1c1-14 r1c2-14"]
    );
    assert_eq!(found("r1c1+r1c2=5", &with_cell("r1c9:13")), NOTHING);
    // A cage of 6 needs 1+5 or 2+4.
    let marks = "r1c1:1234 r1c2:1234 r1c8:1245 r1c9:1245";
    assert_eq!(
        found("r1c1+r1c2=5,r1c8+r1c9=6", marks),
        ["r1c1-14 r1c2-14", "r1c8-24 r1c9-24"]
    );
}

/// Cages on the first seven cells of the top row, which leave 10 for the last two.
const TOP_ROW: &str = "r1c1+r1c2+r1c3=15,r1c4+r1c5+r1c6+r1c7=20";

#[test]
fn rule_of_45() {
    let found = |last| effects(&super::rule_of_45(), &format!("{TOP_ROW},{last}"), "");
    assert_eq!(found("r1c8=3"), ["r1c9=7"]);
    assert_eq!(found("r1c8+r1c9+r2c9=14"), ["r2c9=4"]);
    assert_eq!(found("r1c8+r1c9+r2c9+r3c9=14"), NOTHING);
}

#[test]
fn rule_of_45_wide() {
    let dominoes = |columns: core::ops::RangeInclusive<usize>| {
        let cages: Vec<String> = columns
            .map(|column| format!("r1c{column}+r2c{column}=10"))
            .collect();
        cages.join(",")
    };
    let rules = format!("{},r1c9+r2c9+r3c9=15", dominoes(1..=8));
    assert_eq!(effects(&super::rule_of_45_wide(), &rules, ""), ["r3c9=5"]);
    assert_eq!(effects(&super::rule_of_45(), &rules, ""), NOTHING);
    assert_eq!(
        effects(&super::rule_of_45_wide(), &dominoes(1..=8), ""),
        NOTHING
    );
}

#[test]
fn hidden_cage() {
    let found = |rules: &str, marks| effects(&super::hidden_cage(), rules, marks);
    assert_eq!(found(TOP_ROW, ""), ["r1c8-5 r1c9-5"]);
    // Two outies that don't see each other may both be 1.
    let rules = "r1c1+r1c2+r1c3+r1c4+r2c1=21,r1c5+r1c6+r1c7+r1c8+r1c9+r3c9=26";
    assert_eq!(found(rules, ""), ["r2c1-23456789 r3c9-23456789"]);
}

#[test]
fn innie_outie_difference() {
    let found = |sum| {
        let rules = format!("r1c1+r1c2+r1c3+r1c4=20,r1c5+r1c6+r1c7+r1c8+r2c8={sum}");
        effects(&super::innie_outie_difference(), &rules, "")
    };
    assert_eq!(found(23), ["r1c9-12 r2c8-89"]);
    assert_eq!(found(26), ["r1c9-9 r2c8-1"]);
}

#[test]
fn law_of_leftovers() {
    // The regions are the rows, but that the top two have swapped a cell.
    let region = |cell: Cell| match (cell.row(), cell.column()) {
        (0, 8) => '2',
        (1, 0) => '1',
        (row, _) => char::from(b'1' + row as u8),
    };
    let rules = format!("regions={}", Cell::all(9).map(region).collect::<String>());
    let found = |marks| effects(&super::law_of_leftovers(), &rules, marks);
    assert_eq!(found("r1c9:1234567"), ["r2c1-8", "r2c1-9"]);
    assert_eq!(found("r1c8:1234567"), NOTHING);
}
