//! The list of kinds, and what each must supply.
//!
//! To add a kind, write a module here with its [`Descriptor`] and its [`Variety`], and add a line to
//! the list at the end.

use std::fmt::{self, Display, Formatter};
use std::io::Read;

use latin_core::rand_core::Rng;
use latin_core::{
    Alphabet, Cell, Generate, Generated, Grid, GridError, Halt, Lines, Meter, ParseError,
    Printable, Puzzle, Readable, Reader, Reading, Record, Scale, Value,
};

use crate::request::{Request, RequestError, Setting};

mod futoshiki;
mod kids;
mod sudoku;

/// All that is known of a kind without having a puzzle of it.
pub(crate) struct Descriptor {
    pub(crate) name: &'static str,
    pub(crate) sizes: fn() -> Vec<usize>,
    pub(crate) levels: fn() -> Vec<String>,
    /// The techniques, and the levels too unless those depend on the puzzle.
    pub(crate) scale: fn() -> &'static Scale,
    pub(crate) blank: fn(usize) -> Result<AnyPuzzle, GridError>,
    /// Reads text that is known to hold this kind.
    pub(crate) read_all: fn(Source<'_>) -> Records<'_>,
    /// Reads one puzzle, if the text shows that it is of this kind.
    pub(crate) recognise: fn(&Lines<'_>) -> Option<Reading<AnyPuzzle>>,
    /// The settings of a request that it takes, beyond size, level and symmetry.
    pub(crate) settings: &'static [Setting],
    pub(crate) generator: fn(&Request) -> Result<Box<dyn Attempt>, RequestError>,
    pub(crate) pack: PackDefaults,
}

/// What a pack of a kind is like where its plan does not say.
pub(crate) struct PackDefaults {
    pub(crate) count_a_level: usize,
    /// Whether the puzzles of a level run from easy to hard, and 4, 6 or 8 of them share one sheet.
    pub(crate) is_worksheet: bool,
    /// Fills in settings that suit paper.
    pub(crate) for_paper: fn(&mut Request),
}

/// What a puzzle must do beyond the core's traits.
pub(crate) trait Variety: Puzzle + Printable + Display {
    fn scale(&self) -> &'static Scale;

    fn set(&mut self, cell: Cell, value: Option<Value>) -> Result<(), GridError>;

    fn with_entries(&self, entries: &Grid) -> AnyPuzzle;

    /// Whether an alphabet applies. If not, the puzzle has symbols of its own.
    fn takes_alphabet(&self) -> bool {
        false
    }

    /// What sentences call `value`.
    fn symbol(&self, value: Value, _: Alphabet) -> &'static str {
        Alphabet::Standard.symbol(value)
    }

    fn write_in(&self, _: Alphabet, f: &mut Formatter<'_>) -> fmt::Result {
        Display::fmt(self, f)
    }

    fn printable_in(&self, alphabet: Alphabet) -> Box<dyn Printable + '_>;
}

/// The one method of [`Generate`] that a kind supplies, in a form that can be boxed.
pub(crate) trait Attempt: fmt::Debug + Send + Sync {
    fn attempt(
        &self,
        rng: &mut dyn Rng,
        meter: &mut Meter,
    ) -> Result<Option<Generated<AnyPuzzle>>, Halt>;
}

impl<G> Attempt for G
where
    G: Generate<Puzzle: Into<AnyPuzzle>> + fmt::Debug + Send + Sync,
{
    fn attempt(
        &self,
        rng: &mut dyn Rng,
        meter: &mut Meter,
    ) -> Result<Option<Generated<AnyPuzzle>>, Halt> {
        let made = Generate::attempt(self, rng, meter)?;
        Ok(made.map(|made| made.map(Into::into)))
    }
}

pub(crate) type Source<'a> = Box<dyn Read + Send + Sync + 'a>;
pub(crate) type Records<'a> =
    Box<dyn Iterator<Item = Result<Record<AnyPuzzle>, ParseError>> + Send + 'a>;

fn read_all<P: Readable + Into<AnyPuzzle> + 'static>(source: Source<'_>) -> Records<'_> {
    Box::new(Reader::<P>::streaming(source).map(|record| Ok(record?.map(Into::into))))
}

fn recognise<P: Readable + Into<AnyPuzzle>>(lines: &Lines<'_>) -> Option<Reading<AnyPuzzle>> {
    Some(P::recognise(lines)?.map(Into::into))
}

fn level_names(scale: &Scale) -> Vec<String> {
    scale.levels().map(|level| level.to_string()).collect()
}

/// Declares [`Kind`] and [`AnyPuzzle`] with a variant for each line, and the matches over them.
macro_rules! kinds {
    ($($(#[$doc:meta])* $variant:ident($puzzle:ty) in $module:ident,)*) => {
        /// A kind of puzzle. It is shown, read and stored as its name, such as `sudoku`.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Kind {
            $($(#[$doc])* $variant,)*
        }

        /// A puzzle of any kind. It is stored as its one-line form.
        ///
        /// `{}` writes it on one line and `{:#}` as a grid. [`str::parse`] tells the kind from the
        /// text, and takes a grid with nothing to mark it as another kind for a Sudoku.
        #[derive(Clone, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum AnyPuzzle {
            $($(#[$doc])* $variant($puzzle),)*
        }

        pub(crate) const ALL: &[Kind] = &[$(Kind::$variant),*];

        pub(crate) const fn descriptor(kind: Kind) -> &'static Descriptor {
            match kind {
                $(Kind::$variant => &$module::DESCRIPTOR,)*
            }
        }

        #[inline]
        pub(crate) fn parts(puzzle: &AnyPuzzle) -> (Kind, &dyn Variety) {
            match puzzle {
                $(AnyPuzzle::$variant(puzzle) => (Kind::$variant, puzzle),)*
            }
        }

        pub(crate) fn variety_mut(puzzle: &mut AnyPuzzle) -> &mut dyn Variety {
            match puzzle {
                $(AnyPuzzle::$variant(puzzle) => puzzle,)*
            }
        }

        $(impl From<$puzzle> for AnyPuzzle {
            #[inline]
            fn from(puzzle: $puzzle) -> Self {
                Self::$variant(puzzle)
            }
        })*
    };
}

kinds! {
    /// Rows, columns and boxes, from 4x4 to 16x16.
    Sudoku(latin_sudoku::Sudoku) in sudoku,
    /// Rows, columns and signs, from 4x4 to 9x9.
    Futoshiki(latin_futoshiki::Futoshiki) in futoshiki,
    /// Small Latin squares with pictures, for children.
    Kids(latin_kids_grid::KidsGrid) in kids,
}
