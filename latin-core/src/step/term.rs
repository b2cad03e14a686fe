//! What fills the gaps of a sentence.

use alloc::borrow::Cow;
use alloc::string::String;
use alloc::vec::Vec;
use core::fmt::{self, Formatter};

use smallvec::SmallVec;

use crate::grid::{Candidate, Cell, CellSet, House, Notation, Value, ValueSet};

/// Counts below ten are written out, so that they are not taken for values.
const COUNT_WORDS: [&str; 10] = [
    "no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine",
];

/// What fills a gap: one or several cells, houses or values, a count, or plain words.
#[derive(Clone, Debug)]
pub struct Term(Filling);

#[derive(Clone, Debug)]
enum Filling {
    Names(SmallVec<[Name; 5]>),
    Removals(SmallVec<[Candidate; 5]>),
    Count(usize),
    Words(Cow<'static, str>),
}

/// Something that a [`Notation`] has a name for.
#[derive(Clone, Copy, Debug)]
enum Name {
    Cell(Cell),
    House(House),
    Value(Value),
}

impl Term {
    /// "7 from R1C1 and R1C2, and 3 from R5C5".
    pub(crate) fn removals(removals: &[Candidate]) -> Self {
        Self(Filling::Removals(removals.into()))
    }

    /// Whether the words around it take the singular.
    pub(super) fn is_singular(&self) -> bool {
        match &self.0 {
            Filling::Names(names) => names.len() == 1,
            Filling::Removals(removals) => removals.len() == 1,
            Filling::Count(count) => *count == 1,
            Filling::Words(_) => true,
        }
    }

    /// Writes the term, with `conjunction` before the last of several names.
    pub(super) fn write(
        &self,
        conjunction: &str,
        notation: &dyn Notation,
        f: &mut Formatter<'_>,
    ) -> fmt::Result {
        match &self.0 {
            Filling::Names(names) => write_names(names, conjunction, notation, f),
            Filling::Removals(removals) => write_removals(removals, notation, f),
            Filling::Count(count) => match COUNT_WORDS.get(*count) {
                Some(word) => f.write_str(word),
                None => write!(f, "{count}"),
            },
            Filling::Words(words) => f.write_str(words),
        }
    }
}

/// Writes "a, b and c".
fn write_names(
    names: &[Name],
    conjunction: &str,
    notation: &dyn Notation,
    f: &mut Formatter<'_>,
) -> fmt::Result {
    for (at, name) in names.iter().enumerate() {
        if at > 0 && at + 1 == names.len() {
            write!(f, " {conjunction} ")?;
        } else if at > 0 {
            f.write_str(", ")?;
        }
        match *name {
            Name::Cell(cell) => notation.cell(cell, f)?,
            Name::House(house) => notation.house(house, f)?,
            Name::Value(value) => notation.value(value, f)?,
        }
    }
    Ok(())
}

/// Cells that lose the same values.
struct Loss {
    values: ValueSet,
    cells: CellSet,
}

/// Writes "1 from a and b, and 2 from c".
fn write_removals(
    removals: &[Candidate],
    notation: &dyn Notation,
    f: &mut Formatter<'_>,
) -> fmt::Result {
    let losses = losses(removals);
    // A list of three has commas of its own, so then semicolons keep the losses apart.
    let has_commas = |loss: &Loss| loss.values.len() > 2 || loss.cells.len() > 2;
    let separator = if losses.iter().any(has_commas) {
        "; "
    } else {
        ", "
    };

    for (at, loss) in losses.iter().enumerate() {
        if at > 0 {
            f.write_str(separator)?;
            if at + 1 == losses.len() {
                f.write_str("and ")?;
            }
        }
        Term::from(loss.values).write("and", notation, f)?;
        f.write_str(" from ")?;
        Term::from(loss.cells).write("and", notation, f)?;
    }
    Ok(())
}

/// Gathers the cells that lose the same values, in the order of their first cells.
fn losses(removals: &[Candidate]) -> Vec<Loss> {
    let cells: CellSet = removals.iter().map(|removal| removal.cell()).collect();
    let mut losses: Vec<Loss> = Vec::new();
    for cell in cells {
        let mut values = ValueSet::EMPTY;
        for removal in removals {
            if removal.cell() == cell {
                values |= removal.value();
            }
        }
        match losses.iter_mut().find(|loss| loss.values == values) {
            Some(loss) => loss.cells |= cell,
            None => losses.push(Loss {
                values,
                cells: cell.into(),
            }),
        }
    }
    losses
}

/// Makes a term of one name, of its usual collection, and of any iterator of such names.
macro_rules! names_are_terms {
    ($($name:ident: $several:ty),*) => {$(
        impl From<$name> for Term {
            fn from(name: $name) -> Self {
                Self::from_iter([name])
            }
        }

        impl From<$several> for Term {
            fn from(names: $several) -> Self {
                names.into_iter().collect()
            }
        }

        impl FromIterator<$name> for Term {
            fn from_iter<I: IntoIterator<Item = $name>>(names: I) -> Self {
                Self(Filling::Names(names.into_iter().map(Name::$name).collect()))
            }
        }
    )*};
}

names_are_terms!(Cell: CellSet, Value: ValueSet, House: Vec<House>);

impl From<usize> for Term {
    fn from(count: usize) -> Self {
        Self(Filling::Count(count))
    }
}

impl From<&'static str> for Term {
    fn from(words: &'static str) -> Self {
        Self(Filling::Words(words.into()))
    }
}

impl From<String> for Term {
    fn from(words: String) -> Self {
        Self(Filling::Words(words.into()))
    }
}
