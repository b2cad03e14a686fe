//! A child's grid as text: one line, or rows of names.

use alloc::string::String;
use core::fmt::{self, Display, Formatter, Write};

use crate::level::KidsLevel;
use crate::puzzle::KidsGrid;

impl KidsGrid {
    fn draw(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let (theme, is_boxed) = (self.theme(), self.level == KidsLevel::BoxedGrid);
        let width = self
            .clues
            .layout()
            .values()
            .iter()
            .map(|value| theme.word(value).len())
            .max()
            .unwrap_or(1);
        write!(f, "{:#}", self.level)?;
        for (row, values) in self.givens().as_slice().chunks(self.size()).enumerate() {
            if is_boxed && row > 0 && row % 2 == 0 {
                f.write_str("\n------+------")?;
            }
            let mut line = String::new();
            for (column, value) in values.iter().enumerate() {
                let edge = if is_boxed && column == 3 { "| " } else { "" };
                write!(
                    line,
                    "{edge}{:width$} ",
                    value.map_or(".", |value| theme.word(value))
                )?;
            }
            write!(f, "\n{}", line.trim_end())?;
        }
        Ok(())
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
