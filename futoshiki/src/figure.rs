//! A Futoshiki on the page.

use alloc::boxed::Box;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::error::Error;

use latin_core::draw::Topic;
use latin_core::{
    Cell, Figure, Grid, Guide, Lattice, Level, Panel, Path, Printable, Role, Sentence, Shape,
};

use crate::puzzle::Futoshiki;
use crate::sign::Sign;
use crate::words;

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
        Sentence::from(words::name()).to_string()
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

    fn compact_key(&self) -> Result<Figure, Box<dyn Error + Send + Sync>> {
        Ok(Figure::of_grid(&self.0, Some(&self.solve()?), 0.0))
    }

    fn level_name(&self) -> Option<String> {
        Some(self.sentence(Topic::Level)?.to_string())
    }

    fn first_hint(&self) -> Option<String> {
        Some(self.sentence(Topic::FirstHint)?.to_string())
    }

    fn sentence(&self, topic: Topic) -> Option<Sentence> {
        let solver = self.solver();
        match topic {
            Topic::Name => Some(words::name().into()),
            Topic::Level => Some(solver.level().ok()?.clause().into()),
            Topic::FirstHint => Some(solver.hint().ok()?.sentence()),
            Topic::StickingPoint => solver.sticking_point(),
            _ => None,
        }
    }

    fn panels(&self) -> Vec<Panel> {
        self.solver().panels(self)
    }

    fn guide(&self) -> Option<Guide> {
        // Each tip comes with the level that first needs it.
        let tips = [
            (Level::Easy, words::tip_beside_number()),
            (Level::Easy, words::tip_ends()),
            (Level::Easy, words::tip_one_place()),
            (Level::Medium, words::tip_marks()),
            (Level::Medium, words::tip_runs()),
            (Level::Hard, words::tip_pairs()),
            (Level::Expert, words::tip_trials()),
        ];
        let level = self.solver().level().unwrap_or(Level::Beyond);
        let needed = tips.into_iter().filter(|(from, _)| *from <= level);
        let guide = Guide::of_sentences(
            words::rules(self.size()).into(),
            needed.map(|(_, tip)| tip.into()),
        );

        let mut example = Self::from_givens(EXAMPLE_GIVENS.parse().ok()?).ok()?;
        for sign in EXAMPLE_SIGNS {
            example.set_sign(sign).ok()?;
        }
        Some(guide.with_example(&example))
    }

    fn per_page(&self) -> usize {
        2
    }

    fn keys_per_page(&self) -> usize {
        2
    }
}
