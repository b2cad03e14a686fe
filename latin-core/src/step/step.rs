//! The record of one step.

use alloc::borrow::Cow;
use alloc::string::String;
use alloc::vec::Vec;
use core::fmt::{self, Write};

use smallvec::SmallVec;

use super::{Link, Part, Premise, Sentence, Subject, link};
use crate::grid::{Alphabet, Candidate, Cell, CellSet, House, Value, ValueSet};

type Cast<T> = Vec<(Part, T)>;

/// One deduction: what it places or removes, the premises that prove it, and its explanation.
///
/// It is shown as its technique's name and its [`Sentence`]. [`Candidates::prove`](super::Candidates::prove)
/// checks it.
#[derive(Clone, Debug, Default)]
pub struct Step {
    pub(crate) technique: Cow<'static, str>,
    pub(crate) name: Cow<'static, str>,
    pub(crate) placements: SmallVec<[Candidate; 1]>,
    pub(crate) removals: SmallVec<[Candidate; 5]>,
    pub(crate) premises: SmallVec<[Premise; 4]>,
    /// For a cell among the premises, the values that it might as well still have.
    pub(crate) bounds: SmallVec<[(Cell, ValueSet); 2]>,
    pub(crate) parts: SmallVec<[(Part, Subject); 4]>,
    pub(crate) links: Vec<Link>,
    pub(crate) moves: Vec<Self>,
    pub(crate) assumes_unique: bool,
    pub(crate) sentence: Sentence,
}

impl Step {
    /// The id of the technique, such as `x-wing`.
    pub fn technique(&self) -> &str {
        &self.technique
    }

    /// The technique's name for people, such as `X-Wing`.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The cells that the step fills.
    pub fn placements(&self) -> &[Candidate] {
        &self.placements
    }

    /// The candidates that it removes, other than by filling a cell.
    pub fn removals(&self) -> &[Candidate] {
        &self.removals
    }

    /// The facts that prove it.
    pub fn premises(&self) -> &[Premise] {
        &self.premises
    }

    /// Whether it is right only because the puzzle has one answer.
    pub const fn assumes_unique(&self) -> bool {
        self.assumes_unique
    }

    /// The explanation, without the technique's name.
    pub const fn sentence(&self) -> &Sentence {
        &self.sentence
    }

    /// The cells that play `part`.
    pub fn cells(&self, part: Part) -> CellSet {
        let cell = |&(role, subject)| match subject {
            Subject::Cell(cell) if role == part => Some(cell),
            _ => None,
        };
        self.parts.iter().filter_map(cell).collect()
    }

    /// The houses that play `part`.
    pub fn houses(&self, part: Part) -> impl Iterator<Item = House> + Clone {
        self.parts
            .iter()
            .filter_map(move |&(role, subject)| match subject {
                Subject::House(house) if role == part => Some(house),
                _ => None,
            })
    }

    /// A chain's links in order. A forcing chain lists one branch after another.
    pub fn links(&self) -> &[Link] {
        &self.links
    }

    /// What a trial's assumption leads to, in order.
    pub fn moves(&self) -> &[Self] {
        &self.moves
    }

    /// The number of cells that a trial fills before a rule breaks.
    pub fn trial_length(&self) -> usize {
        self.moves
            .iter()
            .map(|step| step.placements.len() + step.trial_length())
            .sum()
    }

    /// A chain in the forums' Eureka notation: `(1=2)r1c1-(2)r1c5=(2)r4c5 => r4c1<>1`.
    pub fn eureka(&self) -> Option<String> {
        let ends = self
            .links
            .iter()
            .flat_map(|link| link.from().cells() | link.to().cells());
        let mut cells = ends.chain(self.removals.iter().map(|removal| removal.cell()));
        let commas = cells.any(|cell| cell.row().max(cell.column()) >= 9);
        let alphabet = self.sentence.alphabet;
        let mut text =
            Some(link::eureka(&self.links, alphabet, commas)).filter(|text| !text.is_empty())?;
        let values: ValueSet = self
            .removals
            .iter()
            .map(|removal| removal.value())
            .collect();
        for (at, value) in values.iter().enumerate() {
            let lead = if at == 0 { " => " } else { ", " };
            let _ = write!(
                text,
                "{lead}{}<>{}",
                link::cells(self.losing(value), commas),
                alphabet.symbol(value)
            );
        }
        Some(text)
    }

    /// Shows the values in its words, and in those of its moves, as `alphabet` does.
    pub(crate) fn set_alphabet(&mut self, alphabet: Alphabet) {
        self.sentence.alphabet = alphabet;
        for inner in &mut self.moves {
            inner.set_alphabet(alphabet);
        }
    }

    /// The cells and the houses that play a part.
    pub(crate) fn subjects(&self) -> (Cast<Cell>, Cast<House>) {
        let (mut cells, mut houses) = (Vec::new(), Vec::new());
        for &(part, subject) in &self.parts {
            match subject {
                Subject::Cell(cell) => cells.push((part, cell)),
                Subject::House(house) => houses.push((part, house)),
            }
        }
        (cells, houses)
    }

    fn losing(&self, value: Value) -> CellSet {
        self.removals
            .iter()
            .filter(|removal| removal.value() == value)
            .map(|removal| removal.cell())
            .collect()
    }
}

impl PartialEq for Step {
    fn eq(&self, other: &Self) -> bool {
        (&self.technique, &self.name, self.assumes_unique)
            == (&other.technique, &other.name, other.assumes_unique)
            && (&self.placements, &self.removals) == (&other.placements, &other.removals)
            && (&self.premises, self.subjects()) == (&other.premises, other.subjects())
            && (&self.links, &self.moves, &self.sentence)
                == (&other.links, &other.moves, &other.sentence)
    }
}

impl Eq for Step {}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: ", self.name)?;
        self.sentence.fmt(f)
    }
}
