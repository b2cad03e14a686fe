//! A Futoshiki on the page.

use alloc::boxed::Box;
use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::error::Error;

use latin_core::{Cell, Figure, Grid, Guide, Lattice, Panel, Path, Printable, Role, Shape};

use crate::puzzle::Futoshiki;
use crate::sign::Sign;

/// The gap between two cells, in which a sign stands. Like the lengths below, it is in cells.
const LANE: f32 = 0.44;
const SIGN_HALF_LENGTH: f32 = 0.11;
const SIGN_HALF_OPENING: f32 = 0.16;

/// The puzzle that a guide shows beside the rules.
const EXAMPLE_GIVENS: &str = "2...............";
const EXAMPLE_SIGNS: [Sign; 5] = [
    Sign::new(Cell::new(0, 0), Cell::new(1, 0)),
    Sign::new(Cell::new(2, 3), Cell::new(1, 3)),
    Sign::new(Cell::new(2, 2), Cell::new(2, 1)),
    Sign::new(Cell::new(2, 2), Cell::new(2, 3)),
    Sign::new(Cell::new(3, 2), Cell::new(3, 1)),
];

const TIPS: [&str; 6] = [
    "Start at the longest run of signs that all point the same way. Each cell in it must leave room for the rest.",
    "A cell at a narrow end never holds the largest number, and a cell at a wide end never holds 1.",
    "Pencil in what still fits each cell, and cross marks out as the cells beside it fill up.",
    "Look along a row or column for a number that has just one cell left to go in.",
    "Two cells of a row or column that share the same two marks keep those numbers from the rest of it.",
    "In an Expert puzzle, when nothing else helps, suppose a number in a cell and follow it for a few moves. If a \
     rule breaks, cross that number out.",
];

/// The two strokes of `sign`, midway between its cells.
fn chevron(lattice: Lattice, sign: Sign) -> Path {
    let (smaller_x, smaller_y) = lattice.centre(sign.smaller());
    let (larger_x, larger_y) = lattice.centre(sign.larger());
    let middle_x = smaller_x.midpoint(larger_x);
    let middle_y = smaller_y.midpoint(larger_y);

    // The centres are a cell and a lane apart, so this is the unit vector towards the larger cell.
    let unit_x = (larger_x - smaller_x) / (1.0 + LANE);
    let unit_y = (larger_y - smaller_y) / (1.0 + LANE);
    let point = |along: f32, across: f32| {
        (
            middle_x + along * unit_x - across * unit_y,
            middle_y + along * unit_y + across * unit_x,
        )
    };

    Path::through([
        point(SIGN_HALF_LENGTH, SIGN_HALF_OPENING),
        point(-SIGN_HALF_LENGTH, 0.0),
        point(SIGN_HALF_LENGTH, -SIGN_HALF_OPENING),
    ])
}

impl Printable for Futoshiki {
    fn name(&self) -> String {
        "Futoshiki".into()
    }

    fn figure(&self, entries: Option<&Grid>) -> Figure {
        let mut figure = Figure::of_grid(&self.0, entries, LANE);
        if let Some(lattice) = figure.lattice() {
            for sign in self.signs() {
                figure.add(Role::Sign, Shape::Stroke(chevron(lattice, sign)));
            }
        }
        figure
    }

    fn key(&self) -> Result<Figure, Box<dyn Error + Send + Sync>> {
        Ok(self.figure(Some(&self.solve()?)))
    }

    fn level_name(&self) -> Option<String> {
        let grade = self.solver().levels_only().grade().ok()?;
        Some(format!("{:#}", grade.level()))
    }

    fn first_hint(&self) -> Option<String> {
        Some(self.solver().hint().ok()?.to_string())
    }

    fn panels(&self) -> Vec<Panel> {
        self.solver().panels(self)
    }

    fn guide(&self) -> Option<Guide> {
        let rules = format!(
            "Fill the grid so that every row and every column holds each number from 1 to {} exactly once. \
             The narrow end of each sign points at the smaller number. There is one answer, and you never have to \
             guess.",
            self.size()
        );
        let mut example = Self::from_givens(EXAMPLE_GIVENS.parse().ok()?).ok()?;
        for sign in EXAMPLE_SIGNS {
            example.set_sign(sign).ok()?;
        }
        Some(Guide::new(rules).with_example(&example).with_tips(TIPS))
    }

    fn per_page(&self) -> usize {
        2
    }

    fn keys_per_page(&self) -> usize {
        2
    }
}
