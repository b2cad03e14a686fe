//! A Sudoku on the page.
//!
//! Whatever shows a value is drawn by [`InAlphabet`], which a plain [`Sudoku`] calls with the
//! standard alphabet. Whatever does not is the puzzle's own, and `InAlphabet` passes it on.

use alloc::boxed::Box;
use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::error::Error;

use latin_core::{Alphabet, Figure, Grid, Guide, Panel, Printable, Shape, Value};

use crate::puzzle::Sudoku;
use crate::write::InAlphabet;

/// The 4x4 puzzle that a guide shows beside the rules.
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
        self.in_alphabet(Alphabet::Standard).figure(entries)
    }

    fn key(&self) -> Result<Figure, Box<dyn Error + Send + Sync>> {
        self.in_alphabet(Alphabet::Standard).key()
    }

    fn level_name(&self) -> Option<String> {
        let grade = self.solver().levels_only().grade().ok()?;
        Some(format!("{:#}", grade.level()))
    }

    fn first_hint(&self) -> Option<String> {
        self.in_alphabet(Alphabet::Standard).first_hint()
    }

    fn panels(&self) -> Vec<Panel> {
        self.in_alphabet(Alphabet::Standard).panels()
    }

    fn guide(&self) -> Option<Guide> {
        self.in_alphabet(Alphabet::Standard).guide()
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

impl Printable for InAlphabet<'_> {
    fn name(&self) -> String {
        self.puzzle.name()
    }

    fn figure(&self, entries: Option<&Grid>) -> Figure {
        let symbol = |value, centre| Shape::symbol(self.alphabet, value, centre);
        let gap_between_cells = 0.0;
        Figure::of_grid_with(&self.puzzle.0, entries, gap_between_cells, symbol)
            .marking_in(self.alphabet)
    }

    fn key(&self) -> Result<Figure, Box<dyn Error + Send + Sync>> {
        Ok(self.figure(Some(&self.puzzle.solve()?)))
    }

    fn level_name(&self) -> Option<String> {
        self.puzzle.level_name()
    }

    fn first_hint(&self) -> Option<String> {
        let hint = self.puzzle.solver().alphabet(self.alphabet).hint().ok()?;
        Some(hint.to_string())
    }

    fn panels(&self) -> Vec<Panel> {
        self.puzzle.solver().alphabet(self.alphabet).panels(self)
    }

    fn guide(&self) -> Option<Guide> {
        let rules = format!(
            "Fill the grid so that every row, every column and every thick-lined box holds {} exactly once. \
             There is one answer, and you never have to guess.",
            self.symbols_in_words()?
        );
        let example = Sudoku::from_givens(EXAMPLE.parse().ok()?).ok()?;
        let guide = Guide::new(rules).with_example(&example.in_alphabet(self.alphabet));
        Some(guide.with_tips(TIPS))
    }

    fn per_page(&self) -> usize {
        self.puzzle.per_page()
    }

    fn keys_per_page(&self) -> usize {
        self.puzzle.keys_per_page()
    }
}

impl InAlphabet<'_> {
    /// Such as "each of 1 to 9 and A to G".
    fn symbols_in_words(self) -> Option<String> {
        let first = self.alphabet.symbol(Value::new(1)?);
        let last = self.alphabet.symbol(Value::new(self.puzzle.size())?);
        let is_number = |symbol: &str| symbol.parse::<u8>().is_ok();

        let words = if is_number(last) {
            format!("each number from {first} to {last}")
        } else if !is_number(first) {
            format!("each letter from {first} to {last}")
        } else if last == "A" {
            format!("each number from {first} to 9, and the letter A,")
        } else {
            format!("each of {first} to 9 and A to {last}")
        };
        Some(words)
    }
}
