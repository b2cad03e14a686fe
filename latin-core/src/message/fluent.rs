//! A message in the syntax of Project Fluent, from which a translator starts.

use core::fmt::{self, Display, Formatter};

use super::declaration::Message;
use super::template::{Choice, Gap, Piece, pieces};
use crate::backports::display_with;

impl Message {
    /// The message as an entry of a Fluent catalogue, under a comment with its note and its variables.
    pub fn in_fluent(&self) -> impl Display {
        display_with(|f| {
            if !self.note().is_empty() {
                writeln!(f, "#{}", self.note())?;
            }
            if !self.arguments().is_empty() {
                writeln!(f, "# Variables: ${}", self.arguments().join(", $"))?;
            }
            write!(f, "{} = ", self.key())?;
            for piece in pieces(self.template()) {
                match piece {
                    Piece::Words(words) => f.write_str(words)?,
                    Piece::Gap(gap) => write_gap(&Gap::new(gap), f)?,
                }
            }
            writeln!(f)
        })
    }
}

fn write_gap(gap: &Gap<'_>, f: &mut Formatter<'_>) -> fmt::Result {
    let otherwise = match gap.choice {
        Choice::None => return write!(f, "{{ ${} }}", gap.variable),
        Choice::ByNumber { singular, plural } => {
            writeln!(f, "{{ ${}-count ->", gap.argument)?;
            writeln!(f, "        [one] {singular}")?;
            plural
        }
        Choice::ByCase(cases) => {
            writeln!(f, "{{ ${} ->", gap.variable)?;
            for (case, words) in cases.named() {
                writeln!(f, "        [{case}] {words}")?;
            }
            cases.otherwise
        }
    };
    write!(f, "       *[other] {otherwise}\n    }}")
}
