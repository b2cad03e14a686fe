//! A Sudoku on the page.

use alloc::boxed::Box;
use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::error::Error;

use latin_core::{Figure, Grid, Guide, Panel, Printable};

use crate::puzzle::Sudoku;

const EXAMPLE: &str = "..212..41..334..";

const TIPS: [&str; 4] = [
    "Start with a row, column or box that is nearly full, and ask what it lacks.",
    "Take one number at a time. Its rows and columns block cells in the other boxes, and often leave it one place.",
    "Take one cell at a time. If its row, column and box hold all the numbers but one, that one goes there.",
    "When you are stuck, pencil in what still fits each cell. Two cells of a row, column or box that share the same \
     two marks keep those numbers from the rest of it.",
];

impl Printable for Sudoku {
    fn name(&self) -> String {
        "Sudoku".into()
    }

    fn figure(&self, entries: Option<&Grid>) -> Figure {
        Figure::of_grid(&self.0, entries, 0.0)
    }

    fn key(&self) -> Result<Figure, Box<dyn Error + Send + Sync>> {
        Ok(self.figure(Some(&self.solve()?)))
    }

    fn level_name(&self) -> Option<String> {
        Some(format!("{:#}", self.solver().levels_only().grade().ok()?.level()))
    }

    fn first_hint(&self) -> Option<String> {
        Some(self.solver().hint().ok()?.to_string())
    }

    fn panels(&self) -> Vec<Panel> {
        self.solver().panels(self)
    }

    fn guide(&self) -> Option<Guide> {
        let values = match self.size() {
            size @ ..=9 => format!("each number from 1 to {size}"),
            10 => "each number from 1 to 9, and the letter A,".into(),
            _ => format!("each of 1 to 9 and A to {}", self.0.layout().values().last()?),
        };
        let rules = format!(
            "Fill the grid so that every row, every column and every thick-lined box holds {values} exactly once. \
             There is one answer, and you never have to guess."
        );
        Some(Guide::new(rules).with_example(&EXAMPLE.parse::<Self>().ok()?).with_tips(TIPS))
    }

    fn per_page(&self) -> usize {
        match self.size() {
            ..=6 => 6,
            7..=9 => 4,
            10..=12 => 2,
            _ => 1,
        }
    }

    fn keys_per_page(&self) -> usize {
        if self.size() <= 12 { 6 } else { 4 }
    }
}
