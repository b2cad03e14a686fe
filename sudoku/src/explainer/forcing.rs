//! Nishio, cell and region forcing chains, and dynamic chains at each level of nesting.

use alloc::vec::Vec;

use latin_core::{Meter, Scratchpad, SolveError, Technique};

use super::harvest::{Harvest, Lemma};
use super::marks::{
    BOX, CELL, GROUPS, Groups, MARKS, Marks, candidate_of, group_of, mark_of, seats,
};
use super::walk::{Clash, Fact, Frontier, Manner, Walk};
use super::{Tenths, chain};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Forcing {
    /// A contradiction within one value.
    Nishio,
    /// Each member of a group starts a plain chain.
    Multiple,
    /// Chains that remember what they turned off, and use rules up to this level of nesting.
    Dynamic(u16),
}

/// The patterns that a nested chain tries first.
const PATTERNS: [&[Technique]; 4] = [
    &[Technique::POINTING, Technique::CLAIMING],
    &[Technique::HIDDEN_PAIR],
    &[Technique::NAKED_PAIR],
    &[Technique::X_WING],
];

impl Forcing {
    const fn base(self) -> Tenths {
        match self {
            Self::Nishio => 75,
            Self::Multiple => 80,
            Self::Dynamic(level) => 85 + 5 * level,
        }
    }

    /// Offers what follows from the `marks` of `pad`.
    pub(super) fn find(
        self,
        pad: &Scratchpad<'_>,
        marks: &Marks,
        harvest: &mut Harvest,
        meter: &mut Meter,
    ) -> Result<(), SolveError> {
        let manner = Manner {
            first_way: if self == Self::Nishio { BOX } else { CELL },
            is_dynamic: self != Self::Multiple,
        };
        let mut search = Search {
            rule: self,
            pad,
            marks,
            harvest,
            meter,
            frontier: Frontier::new(marks, manner),
        };
        let (mut walks, mut slots, mut if_off) = (Vec::new(), [None; MARKS], Walk::new());
        walks.reserve(if self == Self::Nishio {
            1
        } else {
            marks.undecided().count()
        });
        for mark in marks.undecided() {
            if self != Self::Nishio || walks.is_empty() {
                walks.push(Walk::new());
            }
            let slot = walks.len() - 1;
            search.walk(Fact::on(mark), &mut walks[slot])?;
            if manner.is_dynamic {
                search.walk(Fact::off(mark), &mut if_off)?;
            }
            if self == Self::Nishio {
                continue;
            }
            slots[mark] = Some(slot as u16);
            if manner.is_dynamic && marks.partner(seats(mark)[CELL]).is_none() {
                search.offer_common(&[&walks[slot], &if_off], Groups::EMPTY)?;
            }
            // A group is ready once its last member has been walked.
            for seat in seats(mark)
                .iter()
                .filter(|seat| marks.0[seat.group()] / 2 < seat.bit)
            {
                // The Explainer starts no static chains from a group whose first cell has two values.
                let first = marks.members(seat.group()).next();
                if !manner.is_dynamic
                    && first.is_some_and(|first| marks.partner(seats(first)[CELL]).is_some())
                {
                    continue;
                }

                let mut branches = [&if_off; 9];
                let walked = marks
                    .members(seat.group())
                    .filter_map(|member| slots[member]);
                let count = branches
                    .iter_mut()
                    .zip(walked)
                    .map(|(to, slot)| *to = &walks[usize::from(slot)])
                    .count();
                search.offer_common(&branches[..count], [seat.group()].into_iter().collect())?;
            }
        }
        Ok(())
    }
}

struct Search<'a, 'p> {
    rule: Forcing,
    pad: &'a Scratchpad<'p>,
    marks: &'a Marks,
    harvest: &'a mut Harvest,
    meter: &'a mut Meter,
    frontier: Frontier,
}

impl Search<'_, '_> {
    /// Follows `assumption`, and offers its opposite if a dynamic chain refutes it.
    fn walk(&mut self, assumption: Fact, walk: &mut Walk) -> Result<(), SolveError> {
        // A static chain is one of at least three, and each of the others has two facts or more.
        let others = if self.rule == Forcing::Multiple { 4 } else { 0 };
        let room = self.harvest.room(self.rule.base()).saturating_sub(others);
        let mut outcome = walk.assume(assumption, self.marks, &mut self.frontier);
        loop {
            outcome = outcome.and_then(|()| walk.follow(&mut self.frontier, room));
            let before = self.frontier.queue.len();
            self.meter.spend(8 * before + 32)?;
            let (Ok(()), Forcing::Dynamic(level @ 1..)) = (&outcome, self.rule) else {
                break;
            };
            let lemmas = self.lemmas(level)?;
            outcome = lemmas
                .into_iter()
                .try_for_each(|lemma| walk.adopt(lemma, self.marks, &mut self.frontier));
            if self.frontier.queue.len() == before {
                break;
            }
        }
        if let Err(Clash(fact)) = outcome
            && self.rule != Forcing::Multiple
        {
            self.offer(
                assumption.opposite(),
                [(&*walk, fact), (&*walk, fact.opposite())].into_iter(),
                Groups::EMPTY,
            );
        }
        Ok(())
    }

    /// Offers each fact that all of `branches` lead to, when one of them must hold.
    fn offer_common(&mut self, branches: &[&Walk], grounds: Groups) -> Result<(), SolveError> {
        let [first, second, rest @ ..] = branches else {
            return Ok(());
        };
        let mut common = first.known;
        rest.iter()
            .chain([second])
            .for_each(|walk| common &= &walk.known);
        for fact in common.iter().map(Fact) {
            self.meter.spend(8 * branches.len())?;
            self.offer(fact, branches.iter().map(|&walk| (walk, fact)), grounds);
        }
        Ok(())
    }

    fn offer<'w>(
        &mut self,
        conclusion: Fact,
        proof: impl Iterator<Item = (&'w Walk, Fact)> + Clone,
        mut grounds: Groups,
    ) {
        let (base, seat) = (self.rule.base(), seats(conclusion.mark())[CELL]);
        let lost = if conclusion.is_on() {
            self.marks.0[seat.group()] & !seat.bit
        } else {
            seat.bit
        };
        let removals = super::marks::members(seat.group(), lost);
        let (room, mut size) = (
            self.harvest.room(base),
            proof.clone().map(|(walk, fact)| walk.depth(fact)).sum(),
        );
        if room < size || !removals.clone().any(|mark| self.harvest.wants(mark)) {
            return;
        }
        for (walk, fact) in proof {
            size = size - walk.depth(fact) + walk.size(fact, self.marks, &mut grounds);
            if size > room {
                return;
            }
        }
        self.harvest.offer(base, size, grounds, removals);
    }

    /// What the first productive rule of a chain nested to `level` makes of the walk's position.
    fn lemmas(&mut self, level: u16) -> Result<Vec<Lemma>, SolveError> {
        let (mut pad, left) = (self.pad.clone(), &self.frontier.left);
        for off in self
            .frontier
            .queue
            .iter()
            .filter_map(|&off| candidate_of(off.into()))
        {
            pad.remove(off);
        }
        let mut lemmas = Vec::new();
        for techniques in PATTERNS {
            for technique in techniques {
                let steps = match pad.find(technique, self.meter) {
                    // The assumption is false, which says nothing against the puzzle. The walk has not met the
                    // contradiction only because it stopped where a proof would be too long to be of use.
                    Err(SolveError::NoSolution) => return Ok(Vec::new()),
                    steps => steps?,
                };
                for step in steps {
                    let grounds = step
                        .premises()
                        .iter()
                        .copied()
                        .filter_map(group_of)
                        .collect();
                    lemmas.extend(
                        step.removals()
                            .iter()
                            .map(|&it| Lemma::of_pattern(mark_of(it), grounds)),
                    );
                }
            }
            self.meter.spend(GROUPS)?;
            if !lemmas.is_empty() {
                return Ok(lemmas);
            }
        }
        let mut harvest = Harvest::everything();
        match level {
            ..=1 => {}
            2 | 3 => chain::find(left, &mut harvest, self.meter)?,
            _ => Forcing::Dynamic(level - 4).find(&pad, left, &mut harvest, self.meter)?,
        }
        if level == 3 && harvest.rating().is_none() {
            Forcing::Multiple.find(&pad, left, &mut harvest, self.meter)?;
        }
        Ok(harvest.into_lemmas())
    }
}
