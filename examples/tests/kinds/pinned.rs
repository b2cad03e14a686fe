//! A seed gives the same puzzles on every platform. A release may change them, but not by accident.

use latin_core::{Generate, Level};

fn first(generator: &impl Generate<Puzzle: ToString>) -> String {
    generator.seeded(42).get(0).unwrap().puzzle().to_string()
}

#[test]
fn seed_42_is_pinned() {
    let sudoku = latin_sudoku::Generator::builder(9, Level::Hard)
        .build()
        .unwrap();
    let futoshiki = latin_futoshiki::Generator::builder(5, Level::Expert)
        .build()
        .unwrap();
    let kids = latin_kids_grid::Generator::builder(latin_kids_grid::KidsLevel::BoxedGrid)
        .build()
        .unwrap();
    assert_eq!(
        first(&sudoku),
        ".452..8..62..5..3.....7...1...9.....486.....9.......245....7..3..9.2.....7...6..."
    );
    assert_eq!(
        first(&futoshiki),
        "5:0,0,0,0,0,0,0,0L,0,0D,0,0R,0U,0,0D,0,0,0,0,0,0U,0RL,0R,0,0,"
    );
    assert_eq!(first(&kids), "k5:...26.6..534..5.....3.25....5.2..3..");
}
