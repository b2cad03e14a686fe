//! A child's grid on the page.

use alloc::boxed::Box;
use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::error::Error;

use latin_core::{Figure, Grid, Guide, Panel, Point, Printable, Role, Shape, Value};

use crate::level::KidsLevel;
use crate::puzzle::KidsGrid;
use crate::theme::Theme;

/// The side of a picture, in squares.
const PICTURE_SIDE: f32 = 0.78;

/// The grid that the rules page shows with its answer.
const EXAMPLE: &str = "12.4.41221.34.21";

fn symbol(theme: Theme, value: Value, centre: Point) -> Shape {
    match theme.picture(value) {
        Some(picture) => Shape::Fill(picture.path().placed(centre, PICTURE_SIDE)),
        None => Shape::symbol(theme.alphabet(), value, centre),
    }
}

impl KidsGrid {
    /// One symbol by itself, as for a game's button.
    pub fn symbol(&self, value: Value) -> Figure {
        let mut figure = Figure::new(1.0, 1.0);
        figure.add(Role::Given, symbol(self.theme(), value, (0.5, 0.5)));
        figure
    }
}

impl Printable for KidsGrid {
    fn name(&self) -> String {
        "Latin squares".into()
    }

    fn figure(&self, entries: Option<&Grid>) -> Figure {
        let theme = self.theme();
        let draw = |value, centre| symbol(theme, value, centre);
        Figure::of_grid_with(&self.clues, entries, 0.0, draw).marking_in(theme.alphabet())
    }

    fn key(&self) -> Result<Figure, Box<dyn Error + Send + Sync>> {
        Ok(self.figure(Some(&self.solve()?)))
    }

    fn level_name(&self) -> Option<String> {
        let grade = self.grade().ok()?;
        let level = KidsLevel::of(&grade)?;
        Some(format!("Level {level}"))
    }

    fn legend(&self) -> Option<Figure> {
        let mut legend = Figure::new(self.size() as f32, 1.0);
        for value in self.clues.layout().values() {
            let centre = (value.index() as f32 + 0.5, 0.5);
            legend.add(Role::Given, symbol(self.theme(), value, centre));
        }
        Some(legend)
    }

    fn first_hint(&self) -> Option<String> {
        Some(self.solver().hint().ok()?.to_string())
    }

    fn panels(&self) -> Vec<Panel> {
        self.solver().panels(self)
    }

    fn guide(&self) -> Option<Guide> {
        let noun = self.theme().noun();
        let boxes = if self.level == KidsLevel::BoxedGrid {
            " So does every box with thick lines."
        } else {
            ""
        };
        let rules = format!(
            "Fill the empty squares. Every row and every column needs each {noun} once.{boxes}"
        );
        let tips = [
            format!("Find a row or column with just one empty square. Which {noun} is missing?"),
            format!(
                "Pick an empty square. Cross out each {noun} in its row and column. Is only one left?"
            ),
            format!(
                "Pick one {noun} that a row still needs. Is there only one square where it can go?"
            ),
            format!("For grown-ups. {:#}. {}", self.level, self.level.guidance()),
        ];
        let example = Self::new(KidsLevel::AnimalRows, EXAMPLE.parse().ok()?).ok()?;
        let example = example.with_theme(self.theme()).ok()?;
        Some(Guide::new(rules).with_example(&example).with_tips(tips))
    }

    fn per_page(&self) -> usize {
        6
    }

    fn keys_per_page(&self) -> usize {
        8
    }
}
