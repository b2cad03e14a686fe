//! Constraints drawn as newspapers draw cages: a dashed line inside the cells, with the clue in the top left corner.

use alloc::string::String;
use alloc::vec::Vec;

use super::outline::{closed, loops};
use super::{Figure, Path, Point, Role, Shape};
use crate::grid::{Alphabet, Clues, Grid, Value};

// All lengths are in cells.

/// How far the dashed line keeps inside its cells.
const INSET: f32 = 0.1;
/// The font size of a clue. At this size, large print still fits a 9x9 on a sheet.
const LABEL_SIZE: f32 = 0.32;
/// The width of a digit in common sans-serif fonts, at that size.
const CHARACTER_WIDTH: f32 = 0.57 * LABEL_SIZE;
/// From a cell's top left corner to the left end of its clue, half way up.
const LABEL_START: Point = (0.07, 0.185);
/// The gap between the end of a clue and the dashed line.
const LABEL_GAP: f32 = 0.05;
/// How much of the top of a cell a clue takes, with the gap under it.
pub(crate) const LABEL_HEIGHT: f32 = 0.33;

/// A value is a little smaller and lower than in other grids, to keep clear of the clue.
const VALUE_SIZE: f32 = 0.56;
const VALUE_DROP: f32 = 0.08;

impl Figure {
    /// As [`of_grid`](Self::of_grid), with each constraint as a cage that has its label in the corner.
    ///
    /// The pieces of one cage share a letter after their label. Pencil marks that are added later keep clear of the labels.
    pub fn of_cages(clues: &Clues, entries: Option<&Grid>) -> Self {
        let symbol = |value: Value, (x, y): Point| {
            let text = Alphabet::Standard.symbol(value).into();
            Shape::Text((x, y + VALUE_DROP), VALUE_SIZE, text)
        };
        let mut figure = Self::of_grid_with(clues, entries, 0.0, symbol);
        figure.has_cages = true;
        if let Some(lattice) = figure.lattice() {
            let mut letters = ('a'..='z').cycle();
            for constraint in clues.constraints() {
                let outlines = Vec::from_iter(loops(lattice, constraint.cells(), INSET));
                let mut label = constraint.label();
                if outlines.iter().filter(|corners| is_outer(corners)).count() > 1 {
                    label.extend(letters.next());
                }
                figure.add_cage(outlines, &label);
            }
        }
        figure
    }

    /// Draws each of a cage's `outlines`, which are lists of corners, and labels each of its pieces.
    fn add_cage(&mut self, outlines: Vec<Vec<Point>>, label: &str) {
        let width = CHARACTER_WIDTH * label.chars().count() as f32;
        let mut lines = Vec::new();
        for corners in outlines {
            let Some(&(x, y)) = corners.last().filter(|_| is_outer(&corners)) else {
                lines.push(closed(corners));
                continue;
            };
            // The line is broken for the label, since paint over it would hide a shaded ground too.
            let (left, top) = (x - INSET, y - INSET);
            let after_label = (left + LABEL_START.0 + width + LABEL_GAP, y);
            let below_label = (x, top + LABEL_HEIGHT + LABEL_GAP);
            let mut points = Vec::from([after_label]);
            points.extend(&corners[..corners.len() - 1]);
            points.push(below_label);
            if after_label.0 >= corners[0].0 {
                points.remove(0);
            }
            lines.push(Path::through(points));

            let centre = (left + LABEL_START.0 + width / 2.0, top + LABEL_START.1);
            let text = Shape::Text(centre, LABEL_SIZE, String::from(label).into());
            self.add(Role::CageLabel, text);
        }
        self.add(Role::Cage, Shape::Stroke(Path::from_iter(lines)));
    }
}

/// Whether a loop runs round a piece, and not a hole. It then starts along its own top edge.
fn is_outer(corners: &[Point]) -> bool {
    corners.iter().all(|corner| corner.1 >= corners[0].1)
}

#[cfg(test)]
mod tests {
    use alloc::string::ToString;
    use alloc::vec;

    use super::*;
    use crate::grid::{Position, ValueSet};
    use crate::testing::{caged, cell, latin};

    fn shapes(figure: &Figure, wanted: Role) -> Vec<Shape> {
        let of_role = figure.shapes().filter(|(role, _)| *role == wanted);
        of_role.map(|(_, shape)| shape.clone()).collect()
    }

    #[test]
    fn the_line_is_broken_for_the_label() {
        let figure = Figure::of_cages(&caged(&latin(4), &[("r1c1,r1c2", 3)]), None);
        let [Shape::Stroke(line)] = &shapes(&figure, Role::Cage)[..] else {
            panic!("a cage is one stroke");
        };
        assert_eq!(
            line.to_string(),
            "M0.302 0.1L1.9 0.1L1.9 0.9L0.1 0.9L0.1 0.38"
        );
        assert!(
            matches!(&shapes(&figure, Role::CageLabel)[..], [Shape::Text(_, _, text)] if text == "3")
        );
    }

    #[test]
    fn each_piece_has_the_label_and_a_hole_has_none() {
        let ring = "r1c1,r1c2,r1c3,r2c1,r2c3,r3c1,r3c2,r3c3";
        for (cells, labels) in [("r1c1,r3c3", 2), (ring, 1)] {
            let figure = Figure::of_cages(&caged(&latin(9), &[(cells, 40)]), None);
            assert_eq!(shapes(&figure, Role::CageLabel).len(), labels);
        }
    }

    #[test]
    fn pencil_marks_stay_below_the_label_and_inside_the_line() {
        let mut position = Position::new(9).unwrap();
        position
            .set_marks(cell("r1c1"), ValueSet::up_to(9))
            .unwrap();
        let figure = Figure::of_cages(&caged(&latin(9), &[("r1c1,r1c2", 17)]), None);
        let mut heights = vec![];
        for mark in shapes(&figure.with_marks(&position), Role::Mark) {
            let Shape::Text((_, y), size, _) = mark else {
                panic!("a mark is text");
            };
            heights.extend([y - 0.357 * size, y + 0.357 * size]);
        }
        assert_eq!(heights.len(), 18);
        let room = LABEL_START.1 + 0.357 * LABEL_SIZE..1.0 - INSET;
        assert!(heights.iter().all(|y| room.contains(y)), "{heights:?}");
    }
}
