//! Writing a clause in the built-in English.

use alloc::string::ToString;
use core::fmt::{self, Display, Formatter};

use super::argument::{losses, mark_between};
use super::clause::{Clause, Filling, Term, Words};
use super::template::{Choice, Gap, Piece, pieces};
use crate::backports::display_with;
use crate::grid::{Candidate, Notation};

/// Counts below ten are written out, so that they are not taken for values.
const COUNT_WORDS: [&str; 10] = [
    "no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine",
];

impl Clause {
    /// The clause in English, with the caller's words for cells, houses and values. Finished text stays as it is.
    pub fn in_notation<'a>(&'a self, notation: &'a dyn Notation) -> impl Display + 'a {
        // A format of its own keeps `#` from the terms, where it would turn R1C1 into r1c1.
        let words = display_with(move |f| Writer { notation, f }.clause(self));
        display_with(move |f| write!(f, "{words}"))
    }
}

/// What stands between the items of a list.
#[derive(Clone, Copy)]
enum Joint<'a> {
    /// Commas, and this word before the last.
    Conjunction(&'a str),
    Ascending,
}

const AND: Joint<'_> = Joint::Conjunction("and");

struct Writer<'a, 'f> {
    notation: &'a dyn Notation,
    f: &'a mut Formatter<'f>,
}

impl Writer<'_, '_> {
    fn clause(&mut self, clause: &Clause) -> fmt::Result {
        let template = match &clause.words {
            Words::Numbered(template) => template,
            Words::Message(message) => message.template(),
            Words::Finished(finished) => return self.f.write_str(&finished.text),
        };
        for piece in pieces(template) {
            match piece {
                Piece::Words(words) => self.f.write_str(words)?,
                Piece::Gap(gap) if clause.message().is_some() => self.named_gap(clause, gap)?,
                Piece::Gap(gap) => self.numbered_gap(clause, gap)?,
            }
        }
        Ok(())
    }

    /// Fills in a gap such as `0`, `0:or` or `0:is|are`. One that names no term is shown as written.
    fn numbered_gap(&mut self, clause: &Clause, gap: &str) -> fmt::Result {
        let (number, form) = gap.split_once(':').unwrap_or((gap, "and"));
        let number: Option<usize> = number.parse().ok();
        let Some(term) = number.and_then(|number| clause.terms.get(number)) else {
            return write!(self.f, "{{{gap}}}");
        };
        match form.split_once('|') {
            Some((singular, _)) if term.count() == 1 => self.f.write_str(singular),
            Some((_, plural)) => self.f.write_str(plural),
            None => self.term(term, Joint::Conjunction(form)),
        }
    }

    /// Fills in a gap of a message. One that names no argument is shown as written.
    fn named_gap(&mut self, clause: &Clause, written: &str) -> fmt::Result {
        let gap = Gap::new(written);
        let Some((_, term)) = clause.named_terms().find(|&(name, _)| name == gap.argument) else {
            return write!(self.f, "{{{written}}}");
        };
        match gap.choice {
            Choice::None => self.form(term, gap.form),
            Choice::ByNumber { singular, .. } if term.count() == 1 => self.f.write_str(singular),
            Choice::ByNumber { plural, .. } => self.f.write_str(plural),
            Choice::ByCase(cases) => {
                let notation = self.notation;
                let case = display_with(|f| Writer { notation, f }.form(term, gap.form));
                self.f.write_str(cases.words_for(&case.to_string()))
            }
        }
    }

    fn form(&mut self, term: &Term, form: &str) -> fmt::Result {
        match (form, &term.0) {
            ("count", _) => write!(self.f, "{}", term.count()),
            ("kind", Filling::Houses(houses)) if !houses.is_empty() => houses[0].kind().fmt(self.f),
            ("or", _) => self.term(term, Joint::Conjunction("or")),
            ("ascending", _) => self.term(term, Joint::Ascending),
            _ => self.term(term, AND),
        }
    }

    fn term(&mut self, term: &Term, joint: Joint<'_>) -> fmt::Result {
        match &term.0 {
            Filling::Cells(cells) => self.list(cells, joint, |w, &cell| w.notation.cell(cell, w.f)),
            Filling::Houses(houses) => {
                self.list(houses, joint, |w, &house| w.notation.house(house, w.f))
            }
            Filling::Values(values) => {
                self.list(values, joint, |w, &value| w.notation.value(value, w.f))
            }
            Filling::Phrases(phrases) => self.list(phrases, joint, Self::clause),
            Filling::Removals(removals) => self.removals(removals),
            Filling::Count(count) => match COUNT_WORDS.get(*count) {
                Some(word) => self.f.write_str(word),
                None => write!(self.f, "{count}"),
            },
            Filling::Text(text) => self.f.write_str(text),
        }
    }

    /// Writes "a, b and c".
    fn list<T>(
        &mut self,
        items: &[T],
        joint: Joint<'_>,
        write_item: impl Fn(&mut Self, &T) -> fmt::Result,
    ) -> fmt::Result {
        for (at, item) in items.iter().enumerate() {
            match joint {
                _ if at == 0 => {}
                Joint::Ascending => self.f.write_str(" < ")?,
                Joint::Conjunction(word) if at + 1 == items.len() => write!(self.f, " {word} ")?,
                Joint::Conjunction(_) => self.f.write_str(", ")?,
            }
            write_item(self, item)?;
        }
        Ok(())
    }

    /// Writes "1 from a and b, and 2 from c".
    fn removals(&mut self, removals: &[Candidate]) -> fmt::Result {
        let losses = losses(removals);
        let mark = mark_between(&losses);
        for (at, &(values, cells)) in losses.iter().enumerate() {
            if at > 0 {
                write!(self.f, "{mark} ")?;
                if at + 1 == losses.len() {
                    self.f.write_str("and ")?;
                }
            }
            self.term(&values.into(), AND)?;
            self.f.write_str(" from ")?;
            self.term(&cells.into(), AND)?;
        }
        Ok(())
    }
}
