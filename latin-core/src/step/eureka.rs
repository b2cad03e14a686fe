//! Eureka notation, in which the forums write chains.
//!
//! ```text
//!     (1=2)r1c1-(2)r1c5=(2)r45c5 => r4c1<>1
//! ```
//!
//! `=` is a strong link and `-` a weak one. Values stand in brackets before their cells, and a link
//! between two values of one cell stands inside the brackets. The removals follow the arrow.

use core::fmt::{self, Display, Formatter};

use super::Link;
use crate::grid::{Alphabet, Candidate, Cell, CellSet, ValueSet};

/// The rows and columns whose numbers have one digit.
const ONE_DIGIT_LINES: usize = 9;

/// A step's links and removals, shown in Eureka notation.
pub(super) struct Eureka<'a> {
    links: &'a [Link],
    removals: &'a [Candidate],
    alphabet: Alphabet,
    /// Whether numbers may run together, as in `r4c789`. With a tenth line, `r4c12` would mislead.
    joins_numbers: bool,
}

impl<'a> Eureka<'a> {
    pub(super) fn new(links: &'a [Link], removals: &'a [Candidate], alphabet: Alphabet) -> Self {
        let has_short_name = |cell: Cell| cell.row().max(cell.column()) < ONE_DIGIT_LINES;
        let mut named = CellSet::EMPTY;
        for link in links {
            named |= link.from().cells() | link.to().cells();
        }
        for removal in removals {
            named |= removal.cell();
        }
        Self {
            links,
            removals,
            alphabet,
            joins_numbers: named.iter().all(has_short_name),
        }
    }

    /// Writes links of which each goes on from the last.
    fn write_chain(&self, chain: &[Link], f: &mut Formatter<'_>) -> fmt::Result {
        let mut last = chain[0].from();
        write!(f, "({}", self.alphabet.symbol(last.value()))?;
        for link in chain {
            let sign = if link.is_strong() { '=' } else { '-' };
            if link.to().cells() == last.cells() {
                write!(f, "{sign}")?;
            } else {
                f.write_str(")")?;
                self.write_cells(last.cells(), f)?;
                write!(f, "{sign}(")?;
            }
            last = link.to();
            f.write_str(self.alphabet.symbol(last.value()))?;
        }
        f.write_str(")")?;
        self.write_cells(last.cells(), f)
    }

    fn write_removals(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let values: ValueSet = self
            .removals
            .iter()
            .map(|removal| removal.value())
            .collect();
        let mut lead = " => ";
        for value in values {
            let mut cells = CellSet::EMPTY;
            for removal in self.removals {
                if removal.value() == value {
                    cells |= removal.cell();
                }
            }
            f.write_str(lead)?;
            self.write_cells(cells, f)?;
            write!(f, "<>{}", self.alphabet.symbol(value))?;
            lead = ", ";
        }
        Ok(())
    }

    /// Writes cells of one row or column as `r4c789`, and any others one by one.
    fn write_cells(&self, cells: CellSet, f: &mut Formatter<'_>) -> fmt::Result {
        let Some(first) = cells.first() else {
            return Ok(());
        };
        let share_a_row = cells.iter().all(|cell| cell.row() == first.row());
        let share_a_column = cells.iter().all(|cell| cell.column() == first.column());

        if self.joins_numbers && share_a_row {
            write!(f, "r{}c", first.row() + 1)?;
            for cell in cells {
                write!(f, "{}", cell.column() + 1)?;
            }
        } else if self.joins_numbers && share_a_column {
            f.write_str("r")?;
            for cell in cells {
                write!(f, "{}", cell.row() + 1)?;
            }
            write!(f, "c{}", first.column() + 1)?;
        } else {
            write!(f, "{first:#}")?;
            for cell in cells - first {
                write!(f, ",{cell:#}")?;
            }
        }
        Ok(())
    }
}

impl Display for Eureka<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        // Each branch of a forcing chain is a chain of its own.
        let chains = self.links.chunk_by(|link, next| link.to() == next.from());
        for (number, chain) in chains.enumerate() {
            if number > 0 {
                f.write_str(", ")?;
            }
            self.write_chain(chain, f)?;
        }
        self.write_removals(f)
    }
}

#[cfg(test)]
mod tests {
    use alloc::string::ToString;

    use super::*;
    use crate::step::Node;
    use crate::testing::{candidate, cells, value};

    fn node(at: &str, number: usize) -> Node {
        Node::new(cells(at), value(number))
    }

    #[test]
    fn cells_of_one_line_share_its_number() {
        let links = [
            Link::strong(node("r1c1", 1), node("r1c1", 2)),
            Link::weak(node("r1c1", 2), node("r1c45", 2)),
            Link::strong(node("r1c45", 2), node("r23c6", 2)),
        ];
        let removals = [("r4c1", 1), ("r5c2", 1), ("r9c9", 3)].map(|(at, n)| candidate(at, n));
        assert_eq!(
            Eureka::new(&links, &removals, Alphabet::Standard).to_string(),
            "(1=2)r1c1-(2)r1c45=(2)r23c6 => r4c1,r5c2<>1, r9c9<>3"
        );
    }

    #[test]
    fn a_link_that_does_not_go_on_from_the_last_starts_a_new_chain() {
        let links = [
            Link::weak(node("r1c1", 1), node("r1c2", 1)),
            Link::weak(node("r2c2", 1), node("r1c2", 1)),
        ];
        assert_eq!(
            Eureka::new(&links, &[], Alphabet::Standard).to_string(),
            "(1)r1c1-(1)r1c2, (1)r2c2-(1)r1c2"
        );
    }

    #[test]
    fn no_numbers_run_together_once_one_of_them_has_two_digits() {
        let links = [Link::strong(node("r1c12", 1), node("r23c3", 1))];
        assert_eq!(
            Eureka::new(&links, &[candidate("r10c1", 1)], Alphabet::Standard).to_string(),
            "(1)r1c1,r1c2=(1)r2c3,r3c3 => r10c1<>1"
        );
    }
}
