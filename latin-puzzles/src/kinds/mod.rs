//! The list of kinds, and every `match` over them.
//!
//! To add a kind, write a module here with its [`Descriptor`], implement [`Variety`] for its puzzle, and add it to the two
//! lists at the end. Those declare the two enums. The methods of [`Kind`] are in `kind.rs`, and those of [`AnyPuzzle`] are
//! in `any_puzzle.rs`.
//!
//! A kind with several alphabets must also be known to `in_alphabet.rs`.

mod descriptor;
mod futoshiki;
mod kids;
mod pattern;
mod settings;
mod sudoku;
mod variety;

use std::fmt::Debug;
use std::io::Read;
use std::sync::Arc;

use latin_core::rand_core::Rng;
use latin_core::read::Rule;
use latin_core::{
    Cell, Clue, Editable, Generate, Generated, Grid, GridError, Group, Halt, Lines, Meter,
    ParseError, Readable, Reader, Reading, Record, Transform, TransformError, Value,
};

pub(crate) use descriptor::Descriptor;
pub(crate) use settings::{Refusal, Settings};
pub(crate) use variety::Variety;

pub(crate) type Records<'a> =
    Box<dyn Iterator<Item = Result<Record<AnyPuzzle>, ParseError>> + Send + 'a>;

/// A kind's own generator, with its puzzle type hidden.
pub(crate) trait DynGenerator: Debug + Send + Sync {
    /// As [`Generate::attempt`].
    fn attempt(
        &self,
        rng: &mut dyn Rng,
        meter: &mut Meter,
    ) -> Result<Option<Generated<AnyPuzzle>>, Halt>;
}

impl<G> DynGenerator for G
where
    G: Generate<Puzzle: Into<AnyPuzzle>> + Debug + Send + Sync,
{
    fn attempt(
        &self,
        rng: &mut dyn Rng,
        meter: &mut Meter,
    ) -> Result<Option<Generated<AnyPuzzle>>, Halt> {
        match Generate::attempt(self, rng, meter)? {
            Some(generated) => Ok(Some(generated.map(Into::into))),
            None => Ok(None),
        }
    }
}

/// Declares [`Kind`] with a variant for each line, and the matches over it. A line names the type that reads the kind.
macro_rules! kinds {
    ($($(#[$doc:meta])* $variant:ident in $module:ident, read as $puzzle:ty;)*) => {
        /// A kind of puzzle. It is shown, read and stored as its name, such as `sudoku`.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Kind {
            $($(#[$doc])* $variant,)*
        }

        pub(crate) const ALL: &[Kind] = &[$(Kind::$variant),*];

        pub(crate) const fn descriptor(kind: Kind) -> &'static Descriptor {
            match kind {
                $(Kind::$variant => &$module::DESCRIPTOR,)*
            }
        }

        /// This is no field of the descriptor, so that a program which generates nothing can leave the generators out.
        pub(crate) fn generator(
            kind: Kind,
            settings: &Settings<'_>,
        ) -> Result<Arc<dyn DynGenerator>, Refusal> {
            let descriptor = descriptor(kind);
            settings.check(descriptor.name, descriptor.settings)?;
            match kind {
                $(Kind::$variant => $module::generator(settings),)*
            }
        }

        /// Reads text that is known to hold puzzles of `kind`.
        pub(crate) fn read_all<'a>(kind: Kind, source: impl Read + Send + Sync + 'a) -> Records<'a> {
            match kind {
                $(Kind::$variant => {
                    let records = Reader::<$puzzle>::streaming(source);
                    Box::new(records.map(|record| Ok(record?.map(AnyPuzzle::from))))
                })*
            }
        }

        pub(crate) fn read_one(kind: Kind, text: &str) -> Result<Record<AnyPuzzle>, ParseError> {
            match kind {
                $(Kind::$variant => Ok(Reader::<$puzzle>::of_text(text).only()?.map(AnyPuzzle::from)),)*
            }
        }

        /// Reads one puzzle, if the text shows that it is of `kind`.
        pub(crate) fn recognise(kind: Kind, lines: &Lines<'_>) -> Option<Reading<AnyPuzzle>> {
            match kind {
                $(Kind::$variant => Some(<$puzzle>::recognise(lines)?.map(AnyPuzzle::from)),)*
            }
        }
    };
}

/// Declares [`AnyPuzzle`] with a variant for each line, and the matches over it.
macro_rules! puzzles {
    ($($(#[$doc:meta])* $variant:ident($puzzle:ty) is $kind:ident;)*) => {
        /// A puzzle of any kind. It is stored as its one-line form.
        ///
        /// `{}` writes it on one line and `{:#}` as a grid. [`str::parse`] tells the kind from the
        /// text, and takes a grid with nothing to mark it as another kind for a Sudoku.
        #[derive(Clone, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum AnyPuzzle {
            $($(#[$doc])* $variant($puzzle),)*
        }

        $(impl From<$puzzle> for AnyPuzzle {
            #[inline]
            fn from(puzzle: $puzzle) -> Self {
                sudoku::classic_if_plain(Self::$variant(puzzle))
            }
        })*

        pub(crate) fn lacks(puzzle: &AnyPuzzle, rule: Rule) -> bool {
            match puzzle {
                $(AnyPuzzle::$variant(puzzle) => puzzle.lacks(rule),)*
            }
        }

        #[inline]
        pub(crate) const fn kind_of(puzzle: &AnyPuzzle) -> Kind {
            match puzzle {
                $(AnyPuzzle::$variant(_) => Kind::$kind,)*
            }
        }

        #[inline]
        pub(crate) fn variety(puzzle: &AnyPuzzle) -> &dyn Variety {
            match puzzle {
                $(AnyPuzzle::$variant(puzzle) => puzzle,)*
            }
        }

        pub(crate) fn set(
            puzzle: &mut AnyPuzzle,
            cell: Cell,
            value: Option<Value>,
        ) -> Result<(), GridError> {
            match puzzle {
                $(AnyPuzzle::$variant(puzzle) => puzzle.set(cell, value),)*
            }
        }

        pub(crate) fn with_entries(puzzle: &AnyPuzzle, entries: &Grid) -> AnyPuzzle {
            match puzzle {
                $(AnyPuzzle::$variant(puzzle) => puzzle.with_entries(entries).into(),)*
            }
        }

        pub(crate) fn with_fewer(puzzle: &AnyPuzzle, clues: &[Clue]) -> AnyPuzzle {
            match puzzle {
                $(AnyPuzzle::$variant(puzzle) => puzzle.with_fewer(clues).into(),)*
            }
        }

        pub(crate) fn group(puzzle: &AnyPuzzle) -> Group {
            match puzzle {
                $(AnyPuzzle::$variant(puzzle) => puzzle.group(),)*
            }
        }

        pub(crate) fn moved(puzzle: &AnyPuzzle, transform: &Transform) -> Result<AnyPuzzle, TransformError> {
            match puzzle {
                $(AnyPuzzle::$variant(puzzle) => Ok(puzzle.moved(transform)?.into()),)*
            }
        }
    };
}

kinds! {
    /// Rows, columns and boxes, from 4x4 to 16x16, and the variants of that.
    Sudoku in sudoku, read as latin_sudoku::VariantSudoku;
    /// Rows, columns and signs, from 4x4 to 9x9.
    Futoshiki in futoshiki, read as latin_futoshiki::Futoshiki;
    /// Small Latin squares with pictures, for children.
    Kids in kids, read as latin_kids_grid::KidsGrid;
}

puzzles! {
    /// A classic Sudoku.
    Sudoku(latin_sudoku::Sudoku) is Sudoku;
    /// A Killer, a Jigsaw or the like. `From` and the readers give a classic Sudoku as one, whatever form it came in.
    Variant(latin_sudoku::VariantSudoku) is Sudoku;
    /// A Futoshiki.
    Futoshiki(latin_futoshiki::Futoshiki) is Futoshiki;
    /// A child's grid.
    Kids(latin_kids_grid::KidsGrid) is Kids;
}
