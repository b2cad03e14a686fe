//! What the page needs to lay a button over a cell, and to tell a screen reader of it.

use latin_puzzles::latin_core::{HouseKind, Lattice};
use latin_puzzles::{AnyPuzzle, Cell, Value, ValueSet, Variant};
use serde::Serialize;

use super::scene::Scene;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Square {
    cell: Cell,
    /// In the units of the figure, in which a cell's side is 1.
    centre: (f32, f32),
    value: Option<Value>,
    is_given: bool,
    marks: ValueSet,
    is_highlighted: bool,
    is_outlined: bool,
    /// The neighbours that a sign makes larger.
    smaller_than: Vec<Cell>,
    /// The number of its cage, from 1, and the cage's sum.
    cage: Option<(usize, usize)>,
    /// The number of its region in a Jigsaw, from 1.
    region: Option<usize>,
}

impl Square {
    pub(super) fn new(cell: Cell, puzzle: &AnyPuzzle, scene: &Scene, lattice: Lattice) -> Self {
        let given = puzzle.givens().get(cell);
        let mut square = Self {
            cell,
            centre: lattice.centre(cell),
            value: given.or(scene.position.entries().get(cell)),
            is_given: given.is_some(),
            marks: scene.position.marks(cell),
            is_highlighted: scene.highlighted.contains(cell),
            is_outlined: scene.outlined.contains(cell),
            smaller_than: Vec::new(),
            cage: None,
            region: None,
        };
        match puzzle {
            AnyPuzzle::Futoshiki(futoshiki) => {
                for sign in futoshiki.signs().filter(|sign| sign.smaller() == cell) {
                    square.smaller_than.push(sign.larger());
                }
            }
            AnyPuzzle::Variant(sudoku) => {
                let mut cages = (1..).zip(sudoku.cages());
                let found = cages.find(|(_, cage)| cage.cells().contains(cell));
                square.cage = found.map(|(number, cage)| (number, cage.sum()));
                if sudoku.has(Variant::Jigsaw) {
                    let index = sudoku
                        .houses(HouseKind::Region)
                        .position(|it| it.contains(cell));
                    square.region = index.map(|index| index + 1);
                }
            }
            _ => {}
        }
        square
    }
}
