//! How a finder explains what it found.

use super::{Clause, Link, Part, Premise, Step, Subject};
use crate::grid::{Cell, House, ValueSet};

/// Collects the premises, highlights and words of one finding. It exists only when a step is wanted.
#[derive(Debug)]
pub struct Reason<'a>(pub(crate) &'a mut Step);

impl Reason<'_> {
    /// Adds a premise: a cell, or a house and a value.
    pub fn because(&mut self, premise: impl Into<Premise>) -> &mut Self {
        let premise = premise.into();
        if !self.0.premises.contains(&premise) {
            self.0.premises.push(premise);
        }
        self
    }

    /// Adds `cell` as a premise, of which all that matters is that it holds one of `allowed`.
    ///
    /// A walkthrough can then leave out earlier steps that only narrowed it further.
    pub fn within(&mut self, cell: Cell, allowed: ValueSet) -> &mut Self {
        self.0.bounds.push((cell, allowed));
        self.because(cell)
    }

    /// Gives `cells` a part in the step.
    pub fn cells(&mut self, part: Part, cells: impl IntoIterator<Item = Cell>) -> &mut Self {
        self.0
            .parts
            .extend(cells.into_iter().map(|cell| (part, Subject::Cell(cell))));
        self
    }

    /// Gives `houses` a part in the step.
    pub fn houses(&mut self, part: Part, houses: impl IntoIterator<Item = House>) -> &mut Self {
        self.0.parts.extend(
            houses
                .into_iter()
                .map(|house| (part, Subject::House(house))),
        );
        self
    }

    /// Adds words, as [`Sentence::say`](super::Sentence::say) does. The list of removals follows by itself.
    pub fn say(&mut self, template: &'static str) -> &mut Clause {
        self.0.sentence.say(template)
    }

    /// Makes each of `cells` a premise and gives it `part`.
    pub(crate) fn rests_on(
        &mut self,
        part: Part,
        cells: impl Iterator<Item = Cell> + Clone,
    ) -> &mut Self {
        for cell in cells.clone() {
            self.because(cell);
        }
        self.cells(part, cells)
    }

    pub(crate) fn link(&mut self, link: Link) {
        self.0.links.push(link);
    }
}
