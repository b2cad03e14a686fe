//! A Sudoku on the page.
//!
//! Whatever shows a value is drawn by [`InAlphabet`], which a plain [`Sudoku`] calls with the
//! standard alphabet. Whatever does not is the puzzle's own, and `InAlphabet` passes it on.

use alloc::boxed::Box;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::error::Error;

use latin_core::draw::Topic;
use latin_core::{Alphabet, Clause, Figure, Grid, Guide, Panel, Printable, Sentence, Shape, Value};

use crate::puzzle::Sudoku;
use crate::words;
use crate::write::InAlphabet;

/// The 4x4 puzzle that a guide shows beside the rules.
const EXAMPLE: &str = "..212..41..334..";

impl Printable for Sudoku {
    fn name(&self) -> String {
        Sentence::from(words::name()).to_string()
    }

    fn figure(&self, entries: Option<&Grid>) -> Figure {
        self.in_alphabet(Alphabet::Standard).figure(entries)
    }

    fn key(&self) -> Result<Figure, Box<dyn Error + Send + Sync>> {
        self.in_alphabet(Alphabet::Standard).key()
    }

    fn level_name(&self) -> Option<String> {
        Some(self.sentence(Topic::Level)?.to_string())
    }

    fn first_hint(&self) -> Option<String> {
        self.in_alphabet(Alphabet::Standard).first_hint()
    }

    fn sentence(&self, topic: Topic) -> Option<Sentence> {
        self.in_alphabet(Alphabet::Standard).sentence(topic)
    }

    fn panels(&self) -> Vec<Panel> {
        self.in_alphabet(Alphabet::Standard).panels()
    }

    fn guide(&self) -> Option<Guide> {
        self.in_alphabet(Alphabet::Standard).guide()
    }

    fn per_page(&self) -> usize {
        per_page(self.size())
    }

    fn keys_per_page(&self) -> usize {
        keys_per_page(self.size())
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
        Some(self.sentence(Topic::FirstHint)?.to_string())
    }

    fn sentence(&self, topic: Topic) -> Option<Sentence> {
        let solver = self.puzzle.solver().alphabet(self.alphabet);
        match topic {
            Topic::Name => Some(words::name().into()),
            Topic::Level => Some(solver.level().ok()?.clause().into()),
            Topic::FirstHint => Some(solver.hint().ok()?.sentence()),
            Topic::StickingPoint => solver.sticking_point(),
            _ => None,
        }
    }

    fn panels(&self) -> Vec<Panel> {
        self.puzzle.solver().alphabet(self.alphabet).panels(self)
    }

    fn guide(&self) -> Option<Guide> {
        let symbols = symbols_in_words(self.puzzle.size(), self.alphabet)?;
        let rules = Sentence::from(words::rules(symbols)).in_alphabet(self.alphabet);
        let guide = Guide::of_sentences(rules, tips().map(Sentence::from));
        let example = Sudoku::from_givens(EXAMPLE.parse().ok()?).ok()?;
        Some(guide.with_example(&example.in_alphabet(self.alphabet)))
    }

    fn per_page(&self) -> usize {
        self.puzzle.per_page()
    }

    fn keys_per_page(&self) -> usize {
        self.puzzle.keys_per_page()
    }
}

pub(crate) const fn per_page(size: usize) -> usize {
    match size {
        ..=6 => 6,
        7..=9 => 4,
        10..=12 => 2,
        _ => 1,
    }
}

pub(crate) const fn keys_per_page(size: usize) -> usize {
    if size <= 12 { 6 } else { 4 }
}

pub(crate) fn tips() -> [Clause; 4] {
    [
        words::tip_nearly_full(),
        words::tip_one_number(),
        words::tip_one_cell(),
        words::tip_pairs(),
    ]
}

/// Such as "each of 1 to 9 and A to G".
pub(crate) fn symbols_in_words(size: usize, alphabet: Alphabet) -> Option<Clause> {
    let (first, last) = (Value::new(1)?, Value::new(size)?);
    let is_number = |value| alphabet.symbol(value).parse::<u8>().is_ok();

    let words = if is_number(last) {
        words::numbers(first, last)
    } else if !is_number(first) {
        words::letters(first, last)
    } else if alphabet.symbol(last) == "A" {
        words::numbers_and_a(first)
    } else {
        words::numbers_and_letters(first, last)
    };
    Some(words)
}
