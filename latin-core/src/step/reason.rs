//! How a finder explains what it found.

use alloc::boxed::Box;
use alloc::vec::Vec;

use super::{Link, Part, Premise, Step, Subject, Subtraction};
use crate::grid::{Cell, CellSet, House, ValueSet};
use crate::message::Clause;

/// Collects the premises, highlights and words of one finding. It exists only when a step is wanted.
#[derive(Debug)]
pub struct Reason<'a> {
    step: &'a mut Step,
    /// Whether the words say which candidates go.
    pub(crate) is_concluded: bool,
}

impl<'a> Reason<'a> {
    pub(crate) const fn new(step: &'a mut Step) -> Self {
        Self {
            step,
            is_concluded: false,
        }
    }
}

impl Reason<'_> {
    /// Adds a premise: a cell, or a house and a value.
    pub fn because(&mut self, premise: impl Into<Premise>) -> &mut Self {
        let premise = premise.into();
        if !self.step.premises.contains(&premise) {
            self.step.premises.push(premise);
        }
        self
    }

    /// Adds `cell` as a premise, of which all that matters is that it holds one of `allowed`.
    ///
    /// A walkthrough can then leave out earlier steps that only narrowed it further.
    pub fn within(&mut self, cell: Cell, allowed: ValueSet) -> &mut Self {
        self.step.bounds.push((cell, allowed));
        self.because(cell)
    }

    /// Lets the proof use the sum of `houses` less the [sums](crate::extend::Constraint::sum) of some constraints,
    /// each given by its cells.
    ///
    /// The checker works that equation out for itself. The cells that don't cancel out in it should be premises.
    pub fn subtract(
        &mut self,
        houses: impl IntoIterator<Item = House>,
        constraints: impl IntoIterator<Item = CellSet>,
    ) -> &mut Self {
        self.step.subtraction = Some(Box::new(Subtraction {
            houses: houses.into_iter().collect(),
            less: constraints.into_iter().collect(),
        }));
        self
    }

    /// Gives `cells` a part in the step.
    pub fn cells(&mut self, part: Part, cells: impl IntoIterator<Item = Cell>) -> &mut Self {
        for cell in cells {
            self.step.parts.push((part, Subject::Cell(cell)));
        }
        self
    }

    /// Gives `houses` a part in the step.
    pub fn houses(&mut self, part: Part, houses: impl IntoIterator<Item = House>) -> &mut Self {
        for house in houses {
            self.step.parts.push((part, Subject::House(house)));
        }
        self
    }

    /// Adds a clause of the explanation. The list of removals follows by itself.
    pub fn tell(&mut self, clause: Clause) -> &mut Clause {
        self.step.sentence.tell(clause)
    }

    /// Adds a clause that says which candidates go, so that no list of removals need follow.
    pub fn conclude(&mut self, clause: Clause) {
        self.is_concluded = true;
        self.tell(clause);
    }

    /// Gives this step a name that suits it better than its technique's. One with arguments stays in English.
    pub fn rename(&mut self, name: &Clause) {
        self.step.set_name(name);
    }

    /// Adds words that have no key, as [`Sentence::say`](crate::Sentence::say) does.
    pub fn say(&mut self, template: &'static str) -> &mut Clause {
        self.step.sentence.say(template)
    }

    /// Makes each of `cells` a premise and gives it `part`.
    pub(crate) fn rests_on(
        &mut self,
        part: Part,
        cells: impl IntoIterator<Item = Cell>,
    ) -> &mut Self {
        for cell in cells {
            self.because(cell).cells(part, [cell]);
        }
        self
    }

    /// Adds the next link of a chain.
    pub(crate) fn link(&mut self, link: Link) {
        self.step.links.push(link);
    }

    /// Marks the step as right only for a puzzle with one answer.
    pub(crate) const fn assume_unique(&mut self) {
        self.step.assumes_unique = true;
    }

    /// Gives a trial its moves, with their premises, and with their words one level further in.
    pub(crate) fn add_moves(&mut self, moves: Vec<Step>) {
        for forced in &moves {
            for &premise in forced.premises() {
                self.because(premise);
            }
            let filled = forced.placements().iter().map(|placement| placement.cell());
            self.cells(Part::Pattern, filled);
            self.step.sentence.append_indented(forced.sentence());
            self.step.assumes_unique |= forced.assumes_unique();
        }
        self.step.moves = moves;
    }
}
