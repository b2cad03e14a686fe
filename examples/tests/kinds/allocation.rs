//! Grading allocates nothing for a step.

use latin_core::{Level, Puzzle};

fn assert_one_allocation(puzzle: &dyn Puzzle) {
    assert!(
        puzzle
            .grade()
            .unwrap()
            .counts()
            .map(|(_, count)| count)
            .sum::<usize>()
            > 20
    );
    let counted = allocation_counter::measure(|| drop(puzzle.grade()));
    assert!(counted.count_total == 1, "{counted:?}");
}

#[test]
fn grading_allocates_only_its_result() {
    for level in [Level::Easy, Level::Medium, Level::Hard, Level::Expert] {
        for made in latin_sudoku::Generator::builder(9, level)
            .build()
            .unwrap()
            .seeded(1)
            .batch(5)
            .unwrap()
        {
            assert_one_allocation(made.puzzle());
        }
    }
    // A trial is written out even for a grade, since its length counts.
    for level in [Level::Easy, Level::Medium, Level::Hard] {
        for made in latin_futoshiki::Generator::builder(6, level)
            .build()
            .unwrap()
            .seeded(1)
            .batch(5)
            .unwrap()
        {
            assert_one_allocation(made.puzzle());
        }
    }
}
