//! The verbs of an [`AnyPuzzle`]. The enum itself is declared by the list in `kinds`, and a setter's verbs are in
//! `setter.rs`.

use std::error::Error;
use std::fmt::{self, Display, Formatter};
use std::io::Read;
use std::str::FromStr;

use latin_core::draw::{LegendEntry, Topic};
use latin_core::read::Rule;
use latin_core::{
    Alphabet, Cell, Clues, Figure, Grid, GridError, Guide, Lines, Panel, ParseError, Printable,
    Puzzle, Readable, Reader, Reading, Record, Scale, Sentence, Solver, Value,
};
use latin_sudoku::{Sudoku, VariantSudoku};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::in_alphabet::InAlphabet;
use crate::kinds::{self, AnyPuzzle, Kind, Records, Variety};

impl AnyPuzzle {
    /// The puzzles of `source`, one at a time. Each is of `kind`, or else of the kind it looks like.
    ///
    /// A damaged puzzle gives an error, and the rest still follow.
    pub fn read_all<'a>(
        source: impl Read + Send + Sync + 'a,
        kind: Option<Kind>,
    ) -> impl Iterator<Item = Result<Record<Self>, ParseError>> + Send + 'a {
        let records: Records<'a> = match kind {
            Some(kind) => kinds::read_all(kind, source),
            None => Box::new(Reader::streaming(source)),
        };
        records
    }

    /// The one puzzle in `text`, of `kind` or else of the kind it looks like. Unlike `parse`, this keeps the puzzle's
    /// symbols, and any entries and marks.
    ///
    /// # Errors
    /// The puzzle is damaged, or there is none or a second.
    pub fn read_one(text: &str, kind: Option<Kind>) -> Result<Record<Self>, ParseError> {
        match kind {
            Some(kind) => kinds::read_one(kind, text),
            None => Reader::of_text(text).only(),
        }
    }

    /// The kind.
    #[inline]
    pub fn kind(&self) -> Kind {
        kinds::kind_of(self)
    }

    /// The number of rows.
    pub fn size(&self) -> usize {
        self.clues().size()
    }

    /// The cells that are filled in from the start.
    pub fn givens(&self) -> &Grid {
        self.clues().givens()
    }

    /// Gives or takes away the value of `cell`.
    ///
    /// # Errors
    /// The cell is off the grid, or the value is larger than the size.
    pub fn set(&mut self, cell: Cell, value: Option<Value>) -> Result<(), GridError> {
        kinds::set(self, cell, value)
    }

    /// The puzzle with `entries`, such as its answer, written in as givens.
    #[must_use]
    pub fn with_entries(&self, entries: &Grid) -> Self {
        kinds::with_entries(self, entries)
    }

    /// The techniques and levels that the verbs use.
    pub fn scale(&self) -> &'static Scale {
        self.variety().scale()
    }

    /// The longer form of the verbs, for choosing a scale, a budget or a position.
    #[inline]
    pub fn solver(&self) -> Solver<'_> {
        self.variety().solver()
    }

    latin_core::solver_verbs!();

    /// What an improper puzzle may have been meant as, such as a 6x6 with tall boxes. Show it beside the error.
    pub fn advice(&self) -> Option<String> {
        self.variety().advice()
    }

    /// A link at which a Sudoku or one of its variants can be played. The other kinds have none.
    pub fn to_f_puzzles_link(&self) -> Option<String> {
        Some(self.to_variant()?.to_f_puzzles_link())
    }

    fn to_variant(&self) -> Option<VariantSudoku> {
        match self {
            Self::Sudoku(classic) => Some(classic.clone().into()),
            Self::Variant(variant) => Some(variant.clone()),
            _ => None,
        }
    }

    /// The puzzle as it is written, drawn and explained in `alphabet`, which is most often that of its [`Record`].
    #[inline]
    pub const fn in_alphabet(&self, alphabet: Alphabet) -> InAlphabet<'_> {
        InAlphabet {
            puzzle: self,
            alphabet,
        }
    }

    #[inline]
    fn variety(&self) -> &dyn Variety {
        kinds::variety(self)
    }
}

impl Puzzle for AnyPuzzle {
    #[inline]
    fn solver(&self) -> Solver<'_> {
        // The inherent method, which takes precedence over this one.
        self.solver()
    }

    #[inline]
    fn clues(&self) -> &Clues {
        self.variety().clues()
    }

    fn canonical_clues(&self) -> Option<Clues> {
        Some(self.canonical().ok()?.clues().clone())
    }
}

impl Display for AnyPuzzle {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        self.variety().fmt(f)
    }
}

impl Readable for AnyPuzzle {
    /// Sudoku is asked last, since it takes any plain grid.
    fn read(lines: &Lines<'_>) -> Option<Reading<Self>> {
        for kind in Kind::all().filter(|&kind| kind != Kind::Sudoku) {
            if let Some(reading) = kinds::recognise(kind, lines) {
                return Some(reading);
            }
        }
        kinds::recognise(Kind::Sudoku, lines)
    }

    #[inline]
    fn of_bare_nine_by_nine(givens: Grid) -> Option<Self> {
        Sudoku::of_bare_nine_by_nine(givens).map(Self::Sudoku)
    }

    fn lacks(&self, rule: Rule) -> bool {
        kinds::lacks(self, rule)
    }

    fn with_rule(&self, rule: Rule) -> Option<Self> {
        Some(self.to_variant()?.with_rule(rule)?.into())
    }
}

impl FromStr for AnyPuzzle {
    type Err = ParseError;

    /// Reads the one puzzle in `text`.
    fn from_str(text: &str) -> Result<Self, ParseError> {
        Ok(Reader::of_text(text).only()?.into_puzzle())
    }
}

impl Serialize for AnyPuzzle {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for AnyPuzzle {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?
            .parse()
            .map_err(de::Error::custom)
    }
}

impl Printable for AnyPuzzle {
    fn name(&self) -> String {
        self.variety().name()
    }

    fn figure(&self, entries: Option<&Grid>) -> Figure {
        self.variety().figure(entries)
    }

    fn key(&self) -> Result<Figure, Box<dyn Error + Send + Sync>> {
        self.variety().key()
    }

    fn compact_key(&self) -> Result<Figure, Box<dyn Error + Send + Sync>> {
        self.variety().compact_key()
    }

    fn legend_entries(&self) -> Vec<LegendEntry> {
        self.variety().legend_entries()
    }

    fn level_name(&self) -> Option<String> {
        self.variety().level_name()
    }

    fn legend(&self) -> Option<Figure> {
        self.variety().legend()
    }

    fn first_hint(&self) -> Option<String> {
        self.variety().first_hint()
    }

    fn sentence(&self, topic: Topic) -> Option<Sentence> {
        self.variety().sentence(topic)
    }

    fn panels(&self) -> Vec<Panel> {
        self.variety().panels()
    }

    fn guide(&self) -> Option<Guide> {
        self.variety().guide()
    }

    fn per_page(&self) -> usize {
        self.variety().per_page()
    }

    fn keys_per_page(&self) -> usize {
        self.variety().keys_per_page()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const ONE_OF_EACH: &str = "\
..212..41..334..
4:0,0,0,3,0,0,0D,0,0R,0U,0,0,1,0R,0,0,
k2:12.4.41221.34.21 shapes
";

    #[test]
    fn a_mixed_text_is_read_kind_by_kind() {
        let records = AnyPuzzle::read_all(ONE_OF_EACH.as_bytes(), None);
        let kinds: Vec<Kind> = records
            .map(|record| record.unwrap().puzzle().kind())
            .collect();
        assert_eq!(kinds, [Kind::Sudoku, Kind::Futoshiki, Kind::Kids]);
    }

    #[test]
    fn a_list_of_bare_lines_is_read_as_it_is_with_blank_lines_between() {
        let generator = crate::Request::new(Kind::Sudoku).generator().unwrap();
        let made = generator.seeded(1).batch(3).unwrap();
        let [a, b, c] = [0, 1, 2].map(|index| made[index].puzzle().to_string());
        let (answer, zeros) = (made[1].answer().to_string(), a.replace('.', "0"));
        let regions =
            "000011122000111122300411222333444552333444555633474555666777858666777888667788888";
        for lines in [
            [&a, &b, regions, &c, &a, &b],
            [&a, &b, &answer, &c, &zeros, &a].map(String::as_str),
            ["Killer", &a, &b, &c, &a, "r1c1+r1c2=3"],
            [&a, "Solution", &b, &c, &a[1..], &b],
            [&a, &b, "Diagonal", &c, &a, &b],
        ] {
            let read = |gap: &str| {
                let text = lines.join(gap) + "\n";
                let mut items = Vec::new();
                for record in AnyPuzzle::read_all(text.as_bytes(), None) {
                    let line = record.as_ref().map_or_else(ParseError::line, Record::line);
                    items.push((record.map(Record::into_puzzle).ok(), (line - 1) / gap.len()));
                }
                items
            };
            assert_eq!(read("\n"), read("\n\n"), "{lines:?}");
        }
    }

    #[test]
    fn a_named_kind_settles_what_plain_rows_are() {
        let rows = "1 2 . 4\n. 4 1 2\n2 1 . 3\n4 . 2 1";
        for kind in Kind::all() {
            let record = AnyPuzzle::read_all(rows.as_bytes(), Some(kind))
                .next()
                .unwrap();
            assert_eq!(record, AnyPuzzle::read_one(rows, Some(kind)));
            assert_eq!(record.unwrap().puzzle().kind(), kind);
        }
    }

    #[test]
    fn each_kind_is_stored_as_its_line_and_solved() {
        for line in ONE_OF_EACH.lines() {
            let puzzle: AnyPuzzle = line.parse().unwrap();
            let stored = serde_json::to_value(&puzzle).unwrap();
            assert_eq!(stored, line);
            assert_eq!(serde_json::from_value::<AnyPuzzle>(stored).unwrap(), puzzle);
            assert!(puzzle.clues().is_solved_by(&puzzle.solve().unwrap()));
        }
    }

    #[test]
    fn only_a_sudoku_takes_another_alphabet() {
        let first_symbols = ONE_OF_EACH.lines().map(|line| {
            let puzzle: AnyPuzzle = line.parse().unwrap();
            puzzle
                .in_alphabet(Alphabet::Letters)
                .symbols()
                .next()
                .unwrap()
        });
        assert_eq!(first_symbols.collect::<Vec<_>>(), ["A", "1", "star"]);
    }
}
