//! A child's grid as text: one line, or rows of names.

use alloc::string::String;
use core::fmt::{self, Display, Formatter, Write};

use latin_core::Value;

use crate::level::{BOX_COLUMNS, BOX_ROWS, KidsLevel};
use crate::puzzle::KidsGrid;

const RULE_BETWEEN_BOXES: &str = "------+------";

impl KidsGrid {
    /// Writes the level's title, and then the rows.
    fn draw(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "{:#}", self.level)?;
        for (row, values) in self.givens().as_slice().chunks(self.size()).enumerate() {
            if self.has_boxes() && row > 0 && row % BOX_ROWS == 0 {
                write!(f, "\n{RULE_BETWEEN_BOXES}")?;
            }
            write!(f, "\n{}", self.draw_row(values)?.trim_end())?;
        }
        Ok(())
    }

    fn draw_row(&self, values: &[Option<Value>]) -> Result<String, fmt::Error> {
        let width = self.longest_word();
        let mut line = String::new();
        for (column, &value) in values.iter().enumerate() {
            if self.has_boxes() && column == BOX_COLUMNS {
                line.push_str("| ");
            }
            let word = value.map_or(".", |value| self.theme().word(value));
            write!(line, "{word:width$} ")?;
        }
        Ok(line)
    }

    fn longest_word(&self) -> usize {
        let values = self.clues.layout().values();
        let lengths = values.iter().map(|value| self.theme().word(value).len());
        lengths.max().unwrap_or(1)
    }

    fn has_boxes(&self) -> bool {
        self.level == KidsLevel::BoxedGrid
    }
}

impl Display for KidsGrid {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        if f.alternate() {
            return self.draw(f);
        }
        write!(f, "k{}:{}", self.level, self.givens())?;
        if self.theme() != self.level.theme() {
            write!(f, " {}", self.theme())?;
        }
        Ok(())
    }
}

#[cfg(feature = "serde")]
latin_core::stored_as_text!(KidsGrid);
