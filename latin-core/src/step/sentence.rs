//! Words with gaps for cells, houses and values, filled in when they are shown.

use alloc::borrow::Cow;
use alloc::string::String;
use alloc::vec::Vec;
use core::fmt::{self, Display, Formatter};

use smallvec::SmallVec;

use crate::grid::{Alphabet, Candidate, Cell, CellSet, House, Notation, Value, ValueSet};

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
    depth: u8,
}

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

#[derive(Clone, Copy, Debug)]
enum Name {
    Cell(Cell),
    House(House),
    Value(Value),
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
        fmt::from_fn(move |f| {
            let mut before = None;
            for clause in &self.clauses {
                match before {
                    Some(depth) if f.alternate() && (depth > 0 || clause.depth > 0) => {
                        write!(f, "\n{:1$}", "", 2 * usize::from(clause.depth))?;
                    }
                    Some(_) => f.write_str(" ")?,
                    None => {}
                }
                write!(f, "{}", fmt::from_fn(|f| clause.write(notation, f)))?;
                before = Some(clause.depth);
            }
            Ok(())
        })
    }

    pub(crate) fn clause_count(&self) -> usize {
        self.clauses.len()
    }

    /// Adds the clauses of `other`, `deeper` levels further in.
    pub(crate) fn append(&mut self, other: &Self, deeper: u8) {
        let moved = |clause: &Clause| Clause {
            depth: clause.depth.saturating_add(deeper),
            ..clause.clone()
        };
        self.clauses.extend(other.clauses.iter().map(moved));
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
            let (number, form) = gap.split_once(':').unwrap_or((gap, "and"));
            let term = number
                .parse()
                .ok()
                .and_then(|number: usize| self.terms.get(number));
            match (term, form.split_once('|')) {
                (None, _) => write!(f, "{{{gap}}}")?,
                (Some(term), Some((one, several))) => {
                    f.write_str(if term.is_one() { one } else { several })?;
                }
                (Some(term), None) => term.write(form, notation, f)?,
            }
            rest = after;
        }
        f.write_str(rest)
    }
}

impl Term {
    /// "7 from R1C1 and R1C2, and 3 from R5C5".
    pub(crate) fn removals(removals: &[Candidate]) -> Self {
        Self(Filling::Removals(removals.into()))
    }

    fn is_one(&self) -> bool {
        match &self.0 {
            Filling::Names(names) => names.len() == 1,
            Filling::Removals(removals) => removals.len() == 1,
            Filling::Count(count) => *count == 1,
            Filling::Words(_) => true,
        }
    }

    fn write(&self, joint: &str, notation: &dyn Notation, f: &mut Formatter<'_>) -> fmt::Result {
        const COUNTS: [&str; 10] = [
            "no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine",
        ];
        match &self.0 {
            Filling::Names(names) => list(names, [", ", " "], joint, f, |name, f| match *name {
                Name::Cell(cell) => notation.cell(cell, f),
                Name::House(house) => notation.house(house, f),
                Name::Value(value) => notation.value(value, f),
            }),
            Filling::Removals(removals) => {
                let groups = grouped(removals);
                let has_commas = groups
                    .iter()
                    .any(|(values, cells)| values.len().max(cells.len()) > 2);
                list(
                    &groups,
                    [if has_commas { "; " } else { ", " }; 2],
                    "and",
                    f,
                    |&(values, cells), f| {
                        Self::from(values).write("and", notation, f)?;
                        f.write_str(" from ")?;
                        Self::from(cells).write("and", notation, f)
                    },
                )
            }
            Filling::Count(count) => match COUNTS.get(*count) {
                Some(word) => f.write_str(word),
                None => write!(f, "{count}"),
            },
            Filling::Words(words) => f.write_str(words),
        }
    }
}

/// Writes "a, b and c", with `between` after most items, and `before_joint` after the last but one.
fn list<T>(
    items: &[T],
    [between, before_joint]: [&str; 2],
    joint: &str,
    f: &mut Formatter<'_>,
    write: impl Fn(&T, &mut Formatter<'_>) -> fmt::Result,
) -> fmt::Result {
    for (at, item) in items.iter().enumerate() {
        match at {
            0 => {}
            _ if at + 1 == items.len() => write!(f, "{before_joint}{joint} ")?,
            _ => f.write_str(between)?,
        }
        write(item, f)?;
    }
    Ok(())
}

/// Gathers the cells that lose the same values.
fn grouped(removals: &[Candidate]) -> Vec<(ValueSet, CellSet)> {
    let mut groups: Vec<(ValueSet, CellSet)> = Vec::new();
    for cell in removals
        .iter()
        .map(|removal| removal.cell())
        .collect::<CellSet>()
    {
        let lost = removals
            .iter()
            .filter(|removal| removal.cell() == cell)
            .map(|removal| removal.value());
        let lost: ValueSet = lost.collect();
        match groups.iter_mut().find(|(values, _)| *values == lost) {
            Some((_, cells)) => *cells |= cell,
            None => groups.push((lost, cell.into())),
        }
    }
    groups
}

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

impl From<&str> for Sentence {
    /// Fixed words, laid out as `{:#}` shows them.
    fn from(text: &str) -> Self {
        let mut sentence = Self::new();
        for line in text.lines() {
            let words = line.trim_start_matches(' ');
            let depth = ((line.len() - words.len()) / 2)
                .try_into()
                .unwrap_or(u8::MAX);
            sentence.say("{0}").with(String::from(words)).depth = depth;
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
        alloc::format!("{self:#}") == alloc::format!("{other:#}")
    }
}

impl Eq for Sentence {}

#[cfg(test)]
mod tests {
    use alloc::format;

    use super::*;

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
