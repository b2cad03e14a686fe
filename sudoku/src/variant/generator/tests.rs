//! What every new variant is like, and the requests that are refused.

use alloc::string::ToString;
use alloc::vec::Vec;

use latin_core::{Cell, CellSet, GenerateError, HouseKind, Level, Symmetry};

use crate::Generator;
use crate::variant::Variant::{self, Diagonal, Jigsaw, Killer, TallBoxes, Windoku};
use crate::variant::VariantSudoku;

const LEVELS: [Level; 4] = [Level::Easy, Level::Medium, Level::Hard, Level::Expert];

fn puzzles(variants: &[Variant], size: usize, level: Level) -> Vec<VariantSudoku> {
    let builder = Generator::builder(size, level);
    let generator = builder.build_variant(variants.iter().copied()).unwrap();
    let batch = generator.seeded(1).batch(3).unwrap();
    for made in &batch {
        assert_eq!(made.puzzle().solve().as_ref(), Ok(made.answer()));
    }
    batch
        .into_iter()
        .map(latin_core::Generated::into_puzzle)
        .collect()
}

fn is_connected(cells: CellSet) -> bool {
    let touch = |a: Cell, b: Cell| a.row().abs_diff(b.row()) + a.column().abs_diff(b.column()) <= 1;
    let mut reached = CellSet::from(cells.first().unwrap());
    for _ in cells {
        let is_reached = |&cell: &Cell| reached.iter().any(|other| touch(cell, other));
        reached = cells.iter().filter(is_reached).collect();
    }
    reached == cells
}

#[test]
fn every_level_of_a_9x9_is_exact() {
    let mixtures: [&[Variant]; 6] = [
        &[Diagonal],
        &[Windoku],
        &[Jigsaw],
        &[Killer],
        &[Diagonal, Jigsaw],
        &[Diagonal, Killer],
    ];
    for variants in mixtures {
        for level in LEVELS {
            for puzzle in puzzles(variants, 9, level) {
                assert!(puzzle.variants().eq(variants.iter().copied()), "{puzzle}");
                assert_eq!(puzzle.grade().unwrap().level(), level, "{puzzle}");
            }
        }
    }
}

#[test]
fn a_killer_has_no_givens_and_connected_cages_that_tile_it() {
    for (size, level) in [4, 6, 9]
        .into_iter()
        .flat_map(|size| [(size, Level::Easy), (size, Level::Medium)])
    {
        for puzzle in puzzles(&[Killer], size, level) {
            assert_eq!(puzzle.givens().count_filled(), 0);
            let cages = puzzle.cages().map(crate::Cage::cells);
            assert_eq!(cages.clone().map(CellSet::len).sum::<usize>(), size * size);
            assert!(cages.clone().all(is_connected), "{puzzle}");
            let lone_cells = cages.filter(|cells| cells.len() == 1).count();
            assert!(level == Level::Easy || lone_cells <= 2, "{puzzle}");
        }
    }
}

#[test]
fn a_jigsaw_has_connected_regions_of_its_own() {
    for size in 4..=9 {
        let regions = |puzzle: &VariantSudoku| puzzle.houses(HouseKind::Region).collect::<Vec<_>>();
        let maps: Vec<_> = puzzles(&[Jigsaw], size, Level::Easy)
            .iter()
            .map(regions)
            .collect();
        assert!(maps.iter().flatten().copied().all(is_connected));
        // The smallest grids have few good maps.
        assert!(size < 6 || (maps[0] != maps[1] && maps[1] != maps[2]));
    }
}

#[test]
fn a_symmetry_holds_for_the_cages() {
    let builder = Generator::builder(9, Level::Medium).symmetry(Symmetry::Rotational);
    let made = builder
        .build_variant([Killer])
        .unwrap()
        .seeded(1)
        .get(0)
        .unwrap();
    let cages: Vec<CellSet> = made.puzzle().cages().map(crate::Cage::cells).collect();
    for cells in &cages {
        let turned = cells
            .iter()
            .map(|it| Cell::new(8 - it.row(), 8 - it.column()));
        assert!(cages.contains(&turned.collect()));
    }
}

#[test]
fn a_technique_can_be_asked_for() {
    for (variant, id) in [
        (Killer, "hidden-cage"),
        (Jigsaw, "law-of-leftovers"),
        (Diagonal, "x-wing"),
    ] {
        let builder = Generator::for_technique(9, id);
        let made = builder
            .build_variant([variant])
            .unwrap()
            .seeded(1)
            .get(0)
            .unwrap();
        assert_eq!(made.puzzle().grade().unwrap().hardest(), Some(id));
    }
}

#[test]
fn what_cannot_be_made_is_refused_at_once() {
    let requests: [(&[Variant], usize, Level, &str); 8] = [
        (&[Windoku], 6, Level::Easy, "a Windoku is 9x9"),
        (&[Jigsaw], 12, Level::Easy, "from 4x4 to 9x9"),
        (&[Killer], 5, Level::Easy, "a Killer with boxes is"),
        (&[TallBoxes], 9, Level::Easy, "boxes that can be tall"),
        (&[Diagonal], 7, Level::Easy, "add jigsaw"),
        (&[Diagonal], 4, Level::Medium, "easy only"),
        (&[Jigsaw], 4, Level::Hard, "easy or medium"),
        (&[Killer], 4, Level::Expert, "easy, medium or hard"),
    ];
    for (variants, size, level, reason) in requests {
        let refusal = Generator::builder(size, level)
            .build_variant(variants.iter().copied())
            .unwrap_err();
        assert!(matches!(refusal, GenerateError::Impossible(_)));
        assert!(refusal.to_string().contains(reason), "{refusal}");
    }
}
