//! A puzzle whose kind is known only at run time.

use std::error::Error;
use std::fmt::{self, Display, Formatter};
use std::io::Read;

use latin_core::{
    Alphabet, Clues, Figure, Grid, Guide, Lines, Panel, ParseError, Printable, Puzzle, Readable,
    Reader, Reading, Record, Scale, Solver,
};
use latin_futoshiki::Futoshiki;
use latin_kids_grid::KidsGrid;
use latin_sudoku::Sudoku;

use super::Kind;

type Records<'a> = Box<dyn Iterator<Item = Result<Record<AnyPuzzle>, ParseError>> + Send + 'a>;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum AnyPuzzle {
    /// With the symbols in which it is shown.
    Sudoku(Sudoku, Alphabet),
    Futoshiki(Futoshiki),
    Kids(KidsGrid),
}

macro_rules! on_each_kind {
    ($any:expr, $puzzle:ident => $body:expr) => {
        match $any {
            AnyPuzzle::Sudoku($puzzle, _) => $body,
            AnyPuzzle::Futoshiki($puzzle) => $body,
            AnyPuzzle::Kids($puzzle) => $body,
        }
    };
}

impl AnyPuzzle {
    /// A Sudoku in the standard symbols.
    pub(crate) const fn sudoku(puzzle: Sudoku) -> Self {
        Self::Sudoku(puzzle, Alphabet::Standard)
    }

    /// The puzzles of `text`, each of `kind` or else of the kind that it looks like, in the symbols of the text.
    pub(crate) fn read_all<'a>(
        text: impl Read + Send + Sync + 'a,
        kind: Option<Kind>,
    ) -> Records<'a> {
        fn wrapped<'a, P: Readable + 'a>(
            reader: Reader<'a, P>,
            wrap: impl Fn(P) -> AnyPuzzle + Send + 'a,
        ) -> Records<'a> {
            Box::new(reader.map(move |record| {
                let record = record?;
                let alphabet = record.alphabet();
                Ok(record.map(|puzzle| wrap(puzzle).shown_in(alphabet)))
            }))
        }
        match kind {
            None => wrapped(Reader::<Self>::streaming(text), |puzzle| puzzle),
            Some(Kind::Sudoku) => wrapped(Reader::streaming(text), Self::sudoku),
            Some(Kind::Futoshiki) => wrapped(Reader::streaming(text), Self::Futoshiki),
            Some(Kind::Kids) => wrapped(Reader::streaming(text), Self::Kids),
        }
    }

    /// The puzzles as lines under a comment, with all that it takes to print them again.
    pub(crate) fn list<'a>(puzzles: impl Iterator<Item = &'a Self>, comment: &str) -> String {
        let lines = puzzles.map(|puzzle| format!("{}\n", puzzle.in_alphabet(puzzle.alphabet())));
        [format!("# {comment}\n")]
            .into_iter()
            .chain(lines)
            .collect()
    }

    /// Only a Sudoku has more than one alphabet.
    pub(crate) const fn alphabet(&self) -> Alphabet {
        match self {
            Self::Sudoku(_, alphabet) => *alphabet,
            _ => Alphabet::Standard,
        }
    }

    /// What each value is called in sentences, from the first up.
    pub(crate) fn symbols(&self) -> impl Iterator<Item = &'static str> + Clone {
        self.clues()
            .layout()
            .values()
            .iter()
            .map(move |value| match self {
                Self::Kids(grid) => grid.theme().word(value),
                _ => self.alphabet().symbol(value),
            })
    }

    fn shown_in(mut self, alphabet: Alphabet) -> Self {
        if let Self::Sudoku(_, shown) = &mut self {
            *shown = alphabet;
        }
        self
    }

    pub(crate) const fn kind(&self) -> Kind {
        match self {
            Self::Sudoku(..) => Kind::Sudoku,
            Self::Futoshiki(_) => Kind::Futoshiki,
            Self::Kids(_) => Kind::Kids,
        }
    }

    pub(crate) fn scale(&self) -> &'static Scale {
        match self {
            Self::Sudoku(..) => Sudoku::scale(),
            Self::Futoshiki(_) => Futoshiki::scale(),
            Self::Kids(grid) => grid.scale(),
        }
    }

    pub(crate) fn with_entries(&self, entries: &Grid) -> Self {
        match self {
            Self::Sudoku(puzzle, alphabet) => Self::Sudoku(puzzle.with_entries(entries), *alphabet),
            Self::Futoshiki(puzzle) => Self::Futoshiki(puzzle.with_entries(entries)),
            Self::Kids(puzzle) => Self::Kids(puzzle.with_entries(entries)),
        }
    }

    pub(crate) fn in_alphabet(&self, alphabet: Alphabet) -> impl Display {
        fmt::from_fn(move |f| match self {
            Self::Sudoku(puzzle, _) => puzzle.in_alphabet(alphabet).fmt(f),
            _ => self.fmt(f),
        })
    }

    fn printable<T>(&self, ask: impl FnOnce(&dyn Printable) -> T) -> T {
        match self {
            Self::Sudoku(puzzle, alphabet) => ask(&puzzle.in_alphabet(*alphabet)),
            Self::Futoshiki(puzzle) => ask(puzzle),
            Self::Kids(puzzle) => ask(puzzle),
        }
    }
}

impl Display for AnyPuzzle {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        on_each_kind!(self, puzzle => puzzle.fmt(f))
    }
}

impl Puzzle for AnyPuzzle {
    fn solver(&self) -> Solver<'_> {
        match self {
            Self::Sudoku(puzzle, alphabet) => puzzle.solver().alphabet(*alphabet),
            Self::Futoshiki(puzzle) => puzzle.solver(),
            Self::Kids(puzzle) => puzzle.solver(),
        }
    }

    fn clues(&self) -> &Clues {
        on_each_kind!(self, puzzle => puzzle.clues())
    }
}

impl Readable for AnyPuzzle {
    /// A grid with nothing to mark it as another kind is a Sudoku.
    fn read(lines: &Lines<'_>) -> Option<Reading<Self>> {
        Futoshiki::recognise(lines)
            .map(|reading| reading.map(Self::Futoshiki))
            .or_else(|| Some(KidsGrid::recognise(lines)?.map(Self::Kids)))
            .or_else(|| Some(Sudoku::read(lines)?.map(Self::sudoku)))
    }
}

impl Printable for AnyPuzzle {
    fn name(&self) -> String {
        self.printable(|puzzle| puzzle.name())
    }

    fn figure(&self, entries: Option<&Grid>) -> Figure {
        self.printable(|puzzle| puzzle.figure(entries))
    }

    fn key(&self) -> Result<Figure, Box<dyn Error + Send + Sync>> {
        self.printable(|puzzle| puzzle.key())
    }

    fn level_name(&self) -> Option<String> {
        self.printable(|puzzle| puzzle.level_name())
    }

    fn legend(&self) -> Option<Figure> {
        self.printable(|puzzle| puzzle.legend())
    }

    fn first_hint(&self) -> Option<String> {
        self.printable(|puzzle| puzzle.first_hint())
    }

    fn panels(&self) -> Vec<Panel> {
        self.printable(|puzzle| puzzle.panels())
    }

    fn guide(&self) -> Option<Guide> {
        self.printable(|puzzle| puzzle.guide())
    }

    fn per_page(&self) -> usize {
        self.printable(|puzzle| puzzle.per_page())
    }

    fn keys_per_page(&self) -> usize {
        self.printable(|puzzle| puzzle.keys_per_page())
    }
}
