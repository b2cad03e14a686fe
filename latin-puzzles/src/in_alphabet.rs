//! A puzzle in the symbols that its user knows it by.

use std::error::Error;
use std::fmt::{self, Display, Formatter};

use latin_core::draw::{LegendEntry, Topic};
use latin_core::{Alphabet, Figure, Grid, Guide, Panel, Printable, Sentence, Solver, Value};

use crate::kinds::{self, AnyPuzzle};

/// A puzzle that is written, drawn and explained in an alphabet, from [`AnyPuzzle::in_alphabet`].
///
/// `{}` writes it on one line and `{:#}` as a grid. Only a classic Sudoku has several alphabets. All others keep
/// their own symbols.
///
/// ```
/// use latin_puzzles::{Alphabet, AnyPuzzle};
///
/// let puzzle: AnyPuzzle = "..212..41..334..".parse()?;
/// let lettered = puzzle.in_alphabet(Alphabet::Letters);
/// assert_eq!(lettered.to_string(), "..BAB..DA..CCD..");
/// println!("{}", lettered.solver().hint()?);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct InAlphabet<'a> {
    pub(crate) puzzle: &'a AnyPuzzle,
    pub(crate) alphabet: Alphabet,
}

impl<'a> InAlphabet<'a> {
    /// What each value is called, from the first up: its symbol, or the name of its picture.
    pub fn symbols(self) -> impl Iterator<Item = &'static str> + Clone {
        let values = kinds::variety(self.puzzle).clues().layout().values();
        values.iter().map(move |value| self.symbol(value))
    }

    /// The value that is called `symbol`, in either case, as when a player has pressed that key.
    pub fn value(self, symbol: &str) -> Option<Value> {
        let mut symbols = self.symbols();
        let index = symbols.position(|it| it.eq_ignore_ascii_case(symbol))?;
        Value::new(index + 1)
    }

    /// A solver whose steps and hints use those symbols.
    #[inline]
    pub fn solver(self) -> Solver<'a> {
        match self.puzzle {
            AnyPuzzle::Sudoku(sudoku) => sudoku.solver().alphabet(self.alphabet),
            other => kinds::variety(other).solver(),
        }
    }

    pub(crate) fn symbol(self, value: Value) -> &'static str {
        match self.puzzle {
            AnyPuzzle::Sudoku(_) => self.alphabet.symbol(value),
            other => kinds::variety(other).symbol(value),
        }
    }

    /// Lends the kind's own printable to `ask`. A Sudoku's is a temporary, so it can't be returned.
    fn with_printable<T>(self, ask: impl FnOnce(&dyn Printable) -> T) -> T {
        match self.puzzle {
            AnyPuzzle::Sudoku(sudoku) => ask(&sudoku.in_alphabet(self.alphabet)),
            other => ask(kinds::variety(other)),
        }
    }
}

impl Display for InAlphabet<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self.puzzle {
            AnyPuzzle::Sudoku(sudoku) => sudoku.in_alphabet(self.alphabet).fmt(f),
            other => kinds::variety(other).fmt(f),
        }
    }
}

impl Printable for InAlphabet<'_> {
    fn name(&self) -> String {
        self.with_printable(|puzzle| puzzle.name())
    }

    fn figure(&self, entries: Option<&Grid>) -> Figure {
        self.with_printable(|puzzle| puzzle.figure(entries))
    }

    fn key(&self) -> Result<Figure, Box<dyn Error + Send + Sync>> {
        self.with_printable(|puzzle| puzzle.key())
    }

    fn compact_key(&self) -> Result<Figure, Box<dyn Error + Send + Sync>> {
        self.with_printable(|puzzle| puzzle.compact_key())
    }

    fn legend_entries(&self) -> Vec<LegendEntry> {
        self.with_printable(|puzzle| puzzle.legend_entries())
    }

    fn level_name(&self) -> Option<String> {
        self.with_printable(|puzzle| puzzle.level_name())
    }

    fn legend(&self) -> Option<Figure> {
        self.with_printable(|puzzle| puzzle.legend())
    }

    fn first_hint(&self) -> Option<String> {
        self.with_printable(|puzzle| puzzle.first_hint())
    }

    fn sentence(&self, topic: Topic) -> Option<Sentence> {
        self.with_printable(|puzzle| puzzle.sentence(topic))
    }

    fn panels(&self) -> Vec<Panel> {
        self.with_printable(|puzzle| puzzle.panels())
    }

    fn guide(&self) -> Option<Guide> {
        self.with_printable(|puzzle| puzzle.guide())
    }

    fn per_page(&self) -> usize {
        self.with_printable(|puzzle| puzzle.per_page())
    }

    fn keys_per_page(&self) -> usize {
        self.with_printable(|puzzle| puzzle.keys_per_page())
    }
}
