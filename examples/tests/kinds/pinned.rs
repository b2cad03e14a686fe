//! A seed gives the same puzzles on every platform. A release may change them, but not by accident.

use latin_core::{Generate, Level};

fn first(generator: &impl Generate<Puzzle: ToString>) -> String {
    generator.seeded(42).get(0).unwrap().puzzle().to_string()
}

#[test]
fn seed_42_is_pinned() {
    let sudoku = latin_sudoku::Generator::builder(9, Level::Hard).build().unwrap();
    let futoshiki = latin_futoshiki::Generator::builder(5, Level::Expert).build().unwrap();
    let kids = latin_kids_grid::Generator::builder(latin_kids_grid::KidsLevel::BoxedGrid).build().unwrap();
    assert_eq!(
        first(&sudoku),
        "..95.1..4.........6.7..9..2.....82.3.5.....8..9.6...1....2371....8......7..1.6.4."
    );
    assert_eq!(first(&futoshiki), "5:0,0,0R,0,0,0,0,0,0,0U,0D,0,0,0R,0D,0,0,0,0,0L,0,4,0U,0,0,");
    assert_eq!(first(&kids), "k5:..6..41.36.2...4.....526..5......1..");
}
