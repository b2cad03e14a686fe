//! Words with gaps for cells, houses and values, filled in when they are shown.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::fmt::{self, Display, Formatter};

use smallvec::SmallVec;

use super::Term;
use crate::grid::{Alphabet, Notation};

/// The spaces of one level of indentation.
const INDENT: usize = 2;

/// An explanation that can be shown in any [`Notation`].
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

/// One line of a [`Sentence`]: a template and the terms that fill its gaps.
#[derive(Clone, Debug)]
pub struct Clause {
    template: &'static str,
    terms: Vec<Term>,
    /// How many chains or trials it is a move within.
    depth: u8,
}

impl Sentence {
    /// A sentence with no words yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a clause. [`Clause::with`] then gives its terms, numbered from 0.
    ///
    /// In the template, `{0}` is a term, with "and" before the last of several, and `{0:or}` is the same with
    /// "or". `{0:is|are}` is the first word if the term is one thing, else the second.
    pub fn say(&mut self, template: &'static str) -> &mut Clause {
        let at = self.clauses.len();
        self.clauses.push(Clause {
            template,
            terms: Vec::new(),
            depth: 0,
        });
        &mut self.clauses[at]
    }

    /// The sentence in the caller's words for cells, houses and values.
    pub fn in_notation<'a>(&'a self, notation: &'a dyn Notation) -> impl Display + 'a {
        fmt::from_fn(move |f| self.write(notation, f))
    }

    pub(crate) fn clause_count(&self) -> usize {
        self.clauses.len()
    }

    /// Adds the clauses of `other`, one level further in.
    pub(super) fn append_indented(&mut self, other: &Self) {
        for clause in &other.clauses {
            let mut clause = clause.clone();
            clause.indent();
            self.clauses.push(clause);
        }
    }

    fn write(&self, notation: &dyn Notation, f: &mut Formatter<'_>) -> fmt::Result {
        let mut previous: Option<&Clause> = None;
        for clause in &self.clauses {
            if let Some(previous) = previous {
                let borders_a_move = previous.depth > 0 || clause.depth > 0;
                if f.alternate() && borders_a_move {
                    let spaces = INDENT * usize::from(clause.depth);
                    write!(f, "\n{:spaces$}", "")?;
                } else {
                    f.write_str(" ")?;
                }
            }
            // A format of its own keeps `#` from the terms, where it would turn R1C1 into r1c1.
            write!(f, "{}", fmt::from_fn(|f| clause.write(notation, f)))?;
            previous = Some(clause);
        }
        Ok(())
    }
}

impl Clause {
    /// Gives the next term.
    pub fn with(&mut self, term: impl Into<Term>) -> &mut Self {
        self.terms.push(term.into());
        self
    }

    /// Makes the clause one of a list of moves.
    pub fn indent(&mut self) -> &mut Self {
        self.depth = self.depth.saturating_add(1);
        self
    }

    fn write(&self, notation: &dyn Notation, f: &mut Formatter<'_>) -> fmt::Result {
        let mut rest = self.template;
        while let Some((words, after)) = rest.split_once('{')
            && let Some((gap, after)) = after.split_once('}')
        {
            f.write_str(words)?;
            self.write_gap(gap, notation, f)?;
            rest = after;
        }
        f.write_str(rest)
    }

    /// Fills in `gap`, the text between two braces. One that names no term is shown as written.
    fn write_gap(&self, gap: &str, notation: &dyn Notation, f: &mut Formatter<'_>) -> fmt::Result {
        let (number, form) = gap.split_once(':').unwrap_or((gap, "and"));
        let Some(term) = self.term(number) else {
            return write!(f, "{{{gap}}}");
        };
        match form.split_once('|') {
            Some((singular, _)) if term.is_singular() => f.write_str(singular),
            Some((_, plural)) => f.write_str(plural),
            None => term.write(form, notation, f),
        }
    }

    fn term(&self, number: &str) -> Option<&Term> {
        let number: usize = number.parse().ok()?;
        self.terms.get(number)
    }
}

impl From<&str> for Sentence {
    /// Fixed words, laid out as `{:#}` shows them.
    fn from(text: &str) -> Self {
        let mut sentence = Self::new();
        for line in text.lines() {
            let words = line.trim_start_matches(' ');
            let depth = (line.len() - words.len()) / INDENT;
            let clause = sentence.say("{0}").with(String::from(words));
            clause.depth = u8::try_from(depth).unwrap_or(u8::MAX);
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
    use crate::grid::{Candidate, Cell, Value};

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
        sentence.say("{7} {x} {");
        assert_eq!(format!("{sentence}"), "{7} {x} {");
    }
}
