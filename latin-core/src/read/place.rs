//! Where something stands in a text.

/// A line and a column, each from 1. Columns count characters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Place {
    pub(super) line: usize,
    pub(super) column: usize,
}

impl Place {
    pub(super) const START: Self = Self::start_of_line(1);

    pub(super) const fn start_of_line(line: usize) -> Self {
        Self { line, column: 1 }
    }

    /// The place that follows `passed`, which starts here.
    pub(super) fn after(self, passed: &str) -> Self {
        match passed.rsplit_once('\n') {
            Some((whole_lines, last)) => Self {
                line: self.line + 1 + whole_lines.matches('\n').count(),
                column: 1 + last.chars().count(),
            },
            None => Self {
                line: self.line,
                column: self.column + passed.chars().count(),
            },
        }
    }
}
