//! Under other settings, one seed gives other answers.

use std::collections::BTreeSet;

use latin_core::{Budget, Generate, Grid, Level, Scale, Symmetry, Technique};
use latin_kids_grid::{KidsLevel, Theme};

const COUNT: usize = 5;

fn answers(generator: &impl Generate) -> Vec<Grid> {
    generator
        .seeded(1)
        .take(COUNT)
        .map(|made| made.unwrap().answer().clone())
        .collect()
}

fn assert_all_differ(batches: &[Vec<Grid>]) {
    let different: BTreeSet<&Grid> = batches.iter().flatten().collect();
    assert_eq!(different.len(), COUNT * batches.len());
}

#[test]
fn every_setting_of_a_sudoku_counts() {
    let builder = |level| latin_sudoku::Generator::builder(9, level);
    let own = Scale::builder("own")
        .level("easy", Technique::singles())
        .build()
        .unwrap();
    let builders = [
        builder(Level::Easy),
        builder(Level::Medium),
        builder(Level::Hard),
        builder(Level::Easy).symmetry(Symmetry::Rotational),
        builder(Level::Easy).symmetry(Symmetry::Mirror),
        latin_sudoku::Generator::for_technique(9, "naked-single"),
        latin_sudoku::Generator::for_technique(9, "hidden-single"),
        builder(Level::Easy).scale(&own),
    ];
    assert_all_differ(&builders.map(|builder| answers(&builder.build().unwrap())));
}

#[test]
fn every_setting_of_a_futoshiki_counts() {
    let builder = |level| latin_futoshiki::Generator::builder(6, level);
    let builders = [
        builder(Level::Easy),
        builder(Level::Medium),
        builder(Level::Hard),
        builder(Level::Expert),
        builder(Level::Expert).pen(),
        builder(Level::Expert).max_trial(4),
        builder(Level::Expert).max_trial(5),
        builder(Level::Easy).symmetry(Symmetry::Diagonal),
    ];
    assert_all_differ(&builders.map(|builder| answers(&builder.build().unwrap())));
}

#[test]
fn the_theme_and_the_kind_count() {
    let kids = |level, theme| {
        answers(
            &latin_kids_grid::Generator::builder(level)
                .theme(theme)
                .build()
                .unwrap(),
        )
    };
    assert_all_differ(&[
        kids(KidsLevel::BoxedGrid, Theme::Numbers),
        kids(KidsLevel::BoxedGrid, Theme::Letters),
        answers(
            &latin_sudoku::Generator::builder(6, Level::Easy)
                .build()
                .unwrap(),
        ),
        kids(KidsLevel::NumberGrid, Theme::Numbers),
        answers(
            &latin_futoshiki::Generator::builder(5, Level::Easy)
                .build()
                .unwrap(),
        ),
    ]);
}

#[test]
fn a_setting_that_decides_nothing_changes_nothing() {
    let builder = || latin_futoshiki::Generator::builder(5, Level::Hard);
    let usual = builder().build().unwrap().seeded(1).batch(COUNT).unwrap();
    for builder in [
        builder().pen(),
        builder().budget(Budget::new(100_000_000).cancel_when(|| false)),
    ] {
        assert_eq!(
            builder.build().unwrap().seeded(1).batch(COUNT).unwrap(),
            usual
        );
    }
}
