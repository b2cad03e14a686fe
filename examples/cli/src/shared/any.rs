//! A puzzle whose kind is known only at run time.

use std::error::Error;
use std::fmt::{self, Display, Formatter};
use std::io::Read;

use latin_core::{
    Alphabet, Clues, Figure, Grid, Guide, Lines, Panel, ParseError, Printable, Puzzle, Readable, Reader,
    Reading, Record, Scale, Solver,
};
use latin_futoshiki::Futoshiki;
use latin_kids_grid::KidsGrid;
use latin_sudoku::Sudoku;

use super::Kind;

type Records<'a> = Box<dyn Iterator<Item = Result<Record<AnyPuzzle>, ParseError>> + Send + 'a>;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum AnyPuzzle {
    Sudoku(Sudoku),
    Futoshiki(Futoshiki),
    Kids(KidsGrid),
}

macro_rules! on_each_kind {
    ($any:expr, $puzzle:ident => $body:expr) => {
        match $any {
            AnyPuzzle::Sudoku($puzzle) => $body,
            AnyPuzzle::Futoshiki($puzzle) => $body,
            AnyPuzzle::Kids($puzzle) => $body,
        }
    };
}

impl AnyPuzzle {
    /// The puzzles of `text`, each of `kind` or else of the kind that it looks like.
    pub(crate) fn read_all<'a>(text: impl Read + Send + Sync + 'a, kind: Option<Kind>) -> Records<'a> {
        fn wrapped<'a, P: Readable + 'a>(reader: Reader<'a, P>, wrap: fn(P) -> AnyPuzzle) -> Records<'a> {
            Box::new(reader.map(move |record| Ok(record?.map(wrap))))
        }
        match kind {
            None => Box::new(Reader::streaming(text)),
            Some(Kind::Sudoku) => wrapped(Reader::streaming(text), Self::Sudoku),
            Some(Kind::Futoshiki) => wrapped(Reader::streaming(text), Self::Futoshiki),
            Some(Kind::Kids) => wrapped(Reader::streaming(text), Self::Kids),
        }
    }

    /// The puzzles as lines under a comment, with all that it takes to print them again.
    pub(crate) fn list<'a>(puzzles: impl Iterator<Item = &'a Self>, comment: &str) -> String {
        let lines = puzzles.map(|puzzle| match puzzle {
            Self::Kids(grid) => format!("{grid} {}\n", grid.theme()),
            _ => format!("{puzzle}\n"),
        });
        [format!("# {comment}\n")].into_iter().chain(lines).collect()
    }

    pub(crate) const fn kind(&self) -> Kind {
        match self {
            Self::Sudoku(_) => Kind::Sudoku,
            Self::Futoshiki(_) => Kind::Futoshiki,
            Self::Kids(_) => Kind::Kids,
        }
    }

    pub(crate) fn scale(&self) -> &'static Scale {
        match self {
            Self::Sudoku(_) => Sudoku::scale(),
            Self::Futoshiki(_) => Futoshiki::scale(),
            Self::Kids(grid) => grid.scale(),
        }
    }

    pub(crate) fn with_entries(&self, entries: &Grid) -> Self {
        match self {
            Self::Sudoku(puzzle) => Self::Sudoku(puzzle.with_entries(entries)),
            Self::Futoshiki(puzzle) => Self::Futoshiki(puzzle.with_entries(entries)),
            Self::Kids(puzzle) => Self::Kids(puzzle.with_entries(entries)),
        }
    }

    /// Only a Sudoku has more than one alphabet.
    pub(crate) fn in_alphabet(&self, alphabet: Alphabet) -> impl Display {
        fmt::from_fn(move |f| match self {
            Self::Sudoku(puzzle) => puzzle.in_alphabet(alphabet).fmt(f),
            _ => self.fmt(f),
        })
    }

    fn printable(&self) -> &dyn Printable {
        on_each_kind!(self, puzzle => puzzle)
    }
}

impl Display for AnyPuzzle {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        on_each_kind!(self, puzzle => puzzle.fmt(f))
    }
}

impl Puzzle for AnyPuzzle {
    fn solver(&self) -> Solver<'_> {
        on_each_kind!(self, puzzle => puzzle.solver())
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
            .or_else(|| Some(Sudoku::read(lines)?.map(Self::Sudoku)))
    }
}

impl Printable for AnyPuzzle {
    fn name(&self) -> String {
        self.printable().name()
    }

    fn figure(&self, entries: Option<&Grid>) -> Figure {
        self.printable().figure(entries)
    }

    fn key(&self) -> Result<Figure, Box<dyn Error + Send + Sync>> {
        self.printable().key()
    }

    fn level_name(&self) -> Option<String> {
        self.printable().level_name()
    }

    fn legend(&self) -> Option<Figure> {
        self.printable().legend()
    }

    fn first_hint(&self) -> Option<String> {
        self.printable().first_hint()
    }

    fn panels(&self) -> Vec<Panel> {
        self.printable().panels()
    }

    fn guide(&self) -> Option<Guide> {
        self.printable().guide()
    }

    fn per_page(&self) -> usize {
        self.printable().per_page()
    }

    fn keys_per_page(&self) -> usize {
        self.printable().keys_per_page()
    }
}
