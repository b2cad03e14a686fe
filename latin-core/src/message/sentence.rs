//! An explanation, as a list of clauses.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::fmt::{self, Display, Formatter};

use smallvec::SmallVec;

use super::clause::{Clause, Filling, Words};
use super::language::{Language, Native};
use crate::backports::display_with;
use crate::grid::{Alphabet, Notation};

/// The spaces of one level of indentation.
const INDENT: usize = 2;

/// An explanation that can be shown in any [`Notation`] and any [`Language`].
///
/// `{}` shows it on one line. `{:#}` puts each move of a chain or trial on an indented line of its own.
///
/// ```
/// use latin_core::{Cell, Sentence, ValueSet};
///
/// let mut sentence = Sentence::new();
/// sentence.say("{0} {0:is|are} {1:or}.").with(Cell::new(0, 0)).with(ValueSet::up_to(3));
/// assert_eq!(sentence.to_string(), "R1C1 is 1, 2 or 3.");
/// ```
#[derive(Clone, Default)]
pub struct Sentence {
    clauses: SmallVec<[Clause; 1]>,
    /// The symbols in which it is shown, unless the caller gives a notation.
    pub(crate) alphabet: Alphabet,
}

impl Sentence {
    /// A sentence with no words yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a clause, most often one that [`messages!`](crate::messages) declares.
    pub fn tell(&mut self, clause: Clause) -> &mut Clause {
        let at = self.clauses.len();
        self.clauses.push(clause);
        &mut self.clauses[at]
    }

    /// Adds a clause that has no key, and so can't be translated. [`Clause::with`] then gives its terms, numbered
    /// from 0.
    ///
    /// In the template, `{0}` is a term, with "and" before the last of several, and `{0:or}` is the same with
    /// "or". `{0:is|are}` is the first word if the term is one thing, else the second.
    pub fn say(&mut self, template: &'static str) -> &mut Clause {
        self.tell(Clause::new(Words::Numbered(template), Vec::new()))
    }

    /// The clauses in order.
    pub fn clauses(&self) -> &[Clause] {
        &self.clauses
    }

    /// Whether it names a cell or a house in a notation, so that a picture of it needs labels.
    #[doc(hidden)]
    pub fn names_places(&self) -> bool {
        let mut terms = self.clauses.iter().flat_map(|clause| &clause.terms);
        terms.any(|term| matches!(term.0, Filling::Cells(_) | Filling::Houses(_)))
    }

    /// The same sentence, with its values shown as `alphabet` does.
    #[must_use]
    pub fn in_alphabet(self, alphabet: Alphabet) -> Self {
        Self { alphabet, ..self }
    }

    /// The sentence in the caller's words for cells, houses and values.
    pub fn in_notation<'a>(&'a self, notation: &'a dyn Notation) -> impl Display + 'a {
        display_with(move |f| self.write(notation, f))
    }

    /// The sentence in `language`. Its clauses keep their keys and arguments.
    #[must_use]
    pub fn in_language(&self, language: &dyn Language) -> Self {
        let alphabet = self.alphabet;
        self.in_language_and_notation(language, &Native { language, alphabet })
    }

    /// The sentence in `language`, with the caller's words for cells, houses and values.
    #[must_use]
    pub fn in_language_and_notation(
        &self,
        language: &dyn Language,
        notation: &dyn Notation,
    ) -> Self {
        let clauses = self.clauses.iter();
        let translated: Self = clauses
            .map(|it| it.translated(language, notation))
            .collect();
        translated.in_alphabet(self.alphabet)
    }

    /// Adds the clauses of `other`, one level further in.
    pub(crate) fn append_indented(&mut self, other: &Self) {
        for clause in &other.clauses {
            self.tell(clause.clone()).indent();
        }
    }

    fn write(&self, notation: &dyn Notation, f: &mut Formatter<'_>) -> fmt::Result {
        let mut previous: Option<&Clause> = None;
        for clause in &self.clauses {
            if let Some(previous) = previous {
                let borders_a_move = previous.depth() > 0 || clause.depth() > 0;
                if f.alternate() && borders_a_move {
                    let spaces = INDENT * clause.depth();
                    write!(f, "\n{:spaces$}", "")?;
                } else {
                    f.write_str(" ")?;
                }
            }
            clause.in_notation(notation).fmt(f)?;
            previous = Some(clause);
        }
        Ok(())
    }
}

impl From<Clause> for Sentence {
    fn from(clause: Clause) -> Self {
        Self::from_iter([clause])
    }
}

impl FromIterator<Clause> for Sentence {
    fn from_iter<I: IntoIterator<Item = Clause>>(clauses: I) -> Self {
        Self {
            clauses: clauses.into_iter().collect(),
            alphabet: Alphabet::Standard,
        }
    }
}

impl From<&str> for Sentence {
    /// Fixed words, laid out as `{:#}` shows them.
    fn from(text: &str) -> Self {
        let mut sentence = Self::new();
        for line in text.lines() {
            let words = line.trim_start_matches(' ');
            let depth = (line.len() - words.len()) / INDENT;
            sentence.tell(Clause::from(String::from(words)).at_depth(depth));
        }
        sentence
    }
}

impl Display for Sentence {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        self.in_notation(&self.alphabet).fmt(f)
    }
}

impl fmt::Debug for Sentence {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "\"{self}\"")
    }
}

impl PartialEq for Sentence {
    /// Sentences are equal when they read the same.
    fn eq(&self, other: &Self) -> bool {
        format!("{self:#}") == format!("{other:#}")
    }
}

impl Eq for Sentence {}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::{Candidate, Cell, CellSet, House, HouseKind, Value};
    use crate::message::Term;

    crate::messages! {
        /// A note.
        facets(cells, house, number) = "facets": "{cells} {cells:is|are} {cells-or}, {cells-ascending}: \
            {cells-count:2=both|all} in {house-kind:row=a line|a box}, {number} or {number-count}.";
        around(phrases) = "around": "({phrases})";
    }

    fn two_cells_in_a_row() -> Clause {
        let cells = CellSet::from(Cell::new(0, 0)) | Cell::new(0, 1);
        facets(cells, House::new(HouseKind::Row, 0), 3)
    }

    /// Knows only the message `around`, and gives rows letters.
    struct Bracketing;

    impl Notation for Bracketing {
        fn cell(&self, cell: Cell, f: &mut Formatter<'_>) -> fmt::Result {
            write!(f, "a{}", cell.column() + 1)
        }
    }

    impl Language for Bracketing {
        fn say(&self, clause: &Clause, _: &dyn Notation) -> Option<String> {
            let (name, _) = clause.arguments().next()?;
            (clause.key()? == "around").then(|| format!("[{name}]"))
        }
    }

    #[test]
    fn a_message_fills_each_kind_of_gap() {
        assert_eq!(
            format!("{:#}", Sentence::from(around(two_cells_in_a_row()))),
            "(R1C1 and R1C2 are R1C1 or R1C2, R1C1 < R1C2: both in a line, three or 3.)"
        );
    }

    #[test]
    fn a_message_is_written_for_fluent_with_its_note() {
        let entry = format!("{}", MESSAGES[0].in_fluent());
        assert!(entry.starts_with("# A note.\n# Variables: $cells, $house, $number\n"));
        assert!(entry.contains("facets = { $cells } { $cells-count ->\n        [one] is\n"));
    }

    #[test]
    fn a_language_words_what_it_knows_and_lends_its_notation_to_the_rest() {
        let mut sentence = Sentence::from(around(two_cells_in_a_row()));
        sentence.say("See {0}.").with(Cell::new(0, 2)).indent();
        let translated = sentence.in_language(&Bracketing);
        assert_eq!(format!("{translated:#}"), "[phrases]\n  See a3.");
        assert_eq!(translated.in_language(&Bracketing), translated);
    }

    #[test]
    fn removals_are_gathered_by_what_is_lost() {
        let at = |column, value| Candidate::new(Cell::new(0, column), Value::new(value).unwrap());
        let mut sentence = Sentence::new();
        sentence
            .say("Remove {0}.")
            .with(Term::removals(&[at(0, 7), at(2, 3), at(2, 7), at(1, 7)]));
        assert_eq!(
            format!("{sentence}"),
            "Remove 7 from R1C1 and R1C2, and 3 and 7 from R1C3."
        );
    }

    #[test]
    fn moves_get_lines_of_their_own_and_read_back() {
        let mut sentence = Sentence::new();
        sentence.say("One.");
        sentence.say("Two:");
        sentence.say("{0} moves.").with(3).indent();
        sentence.say("Done.");
        assert_eq!(format!("{sentence}"), "One. Two: three moves. Done.");
        assert_eq!(format!("{sentence:#}"), "One. Two:\n  three moves.\nDone.");
        assert_eq!(Sentence::from(format!("{sentence:#}").as_str()), sentence);
    }

    #[test]
    fn a_gap_with_no_term_is_shown_as_written() {
        let mut sentence = Sentence::new();
        sentence.say("é{7} {x} {");
        assert_eq!(format!("{sentence}"), "é{7} {x} {");
    }
}
