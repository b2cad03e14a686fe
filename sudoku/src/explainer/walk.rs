//! Everything that follows from one assumption, nearest first, with the cause of each fact.

use alloc::vec::Vec;
use core::ops::Range;

use super::harvest::Lemma;
use super::marks::{Groups, MARKS, Marks, members, seats};
use super::set::Set;

/// That a mark is true or false.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Fact(pub(super) usize);

pub(super) type Facts = Set<{ (2 * MARKS).div_ceil(64) }>;

impl Fact {
    #[inline]
    pub(super) const fn on(mark: usize) -> Self {
        Self(2 * mark + 1)
    }

    #[inline]
    pub(super) const fn off(mark: usize) -> Self {
        Self(2 * mark)
    }

    #[inline]
    pub(super) const fn mark(self) -> usize {
        self.0 / 2
    }

    #[inline]
    pub(super) const fn is_on(self) -> bool {
        self.0 % 2 == 1
    }

    #[inline]
    pub(super) const fn opposite(self) -> Self {
        Self(self.0 ^ 1)
    }
}

#[derive(Clone, Copy)]
enum Cause {
    Assumed,
    /// This mark is on.
    Rival(u16),
    /// The rest of this group is off.
    Last(u16),
    /// This entry of the walk's lemmas.
    Lemma(u16),
}

/// How a walk may reason.
#[derive(Clone, Copy)]
pub(super) struct Manner {
    /// Ways before this one are not used.
    pub(super) first_way: usize,
    /// Whether a mark that is off stays off, so that groups shrink.
    pub(super) is_dynamic: bool,
}

/// Two facts contradict each other. One of them is given.
pub(super) struct Clash(pub(super) Fact);

/// A walk, with room that is kept from one assumption to the next.
pub(super) struct Walk {
    pub(super) known: Facts,
    /// Each known fact's cause, and a lower bound on the size of its proof.
    causes: [(Cause, u16); 2 * MARKS],
    /// Each lemma, with the span of `removed` that it rests on.
    lemmas: Vec<(Lemma, Range<usize>)>,
    removed: Vec<u16>,
}

/// The part of a walk that is needed only while it lasts.
pub(super) struct Frontier {
    pub(super) left: Marks,
    manner: Manner,
    /// The marks that are off, in order. Those from `next` on are yet to be followed.
    pub(super) queue: Vec<u16>,
    next: usize,
}

impl Frontier {
    pub(super) fn new(start: &Marks, manner: Manner) -> Self {
        Self {
            left: start.clone(),
            manner,
            queue: Vec::with_capacity(256),
            next: 0,
        }
    }
}

impl Walk {
    pub(super) const fn new() -> Self {
        Self {
            known: Set::EMPTY,
            causes: [(Cause::Assumed, 0); _],
            lemmas: Vec::new(),
            removed: Vec::new(),
        }
    }

    pub(super) fn assume(
        &mut self,
        fact: Fact,
        start: &Marks,
        frontier: &mut Frontier,
    ) -> Result<(), Clash> {
        self.known = Set::EMPTY;
        self.lemmas.clear();
        self.removed.clear();
        frontier.left.clone_from(start);
        frontier.queue.clear();
        frontier.next = 0;
        self.learn(fact, Cause::Assumed, 1)?;
        if fact.is_on() {
            self.spread(fact.mark(), frontier)
        } else {
            frontier.queue.push(fact.mark() as u16);
            Ok(())
        }
    }

    /// Follows the marks that are off, as far as proofs of `room` facts can reach.
    pub(super) fn follow(&mut self, frontier: &mut Frontier, room: usize) -> Result<(), Clash> {
        while let Some(&off) = frontier.queue.get(frontier.next) {
            frontier.next += 1;
            let depth = self.causes[Fact::off(off.into()).0].1;
            if usize::from(depth) >= room {
                continue;
            }
            let (mut forced, mut count) = ([0; 4], 0);
            for &seat in &seats(off.into())[frontier.manner.first_way..] {
                if let Some(on) = frontier.left.partner(seat)
                    && self.learn(Fact::on(on), Cause::Last(seat.group() as u16), depth + 1)?
                {
                    forced[count] = on;
                    count += 1;
                }
            }
            if frontier.manner.is_dynamic {
                frontier.left.remove(off.into());
            }
            forced[..count]
                .iter()
                .try_for_each(|&on| self.spread(on, frontier))?;
        }
        Ok(())
    }

    /// Turns off the mark of `lemma`, which holds because of what its groups have lost since `start`.
    pub(super) fn adopt(
        &mut self,
        lemma: Lemma,
        start: &Marks,
        frontier: &mut Frontier,
    ) -> Result<(), Clash> {
        if self.known.contains(Fact::off(lemma.mark).0) {
            return Ok(());
        }
        let (from, left) = (self.removed.len(), &frontier.left);
        let lost = lemma
            .grounds
            .iter()
            .flat_map(|group| members(group, start.0[group] & !left.0[group]));
        self.removed.extend(lost.map(|mark| mark as u16));
        self.lemmas.push((lemma, from..self.removed.len()));
        frontier.queue.push(lemma.mark as u16);
        self.learn(
            Fact::off(lemma.mark),
            Cause::Lemma(self.lemmas.len() as u16 - 1),
            2,
        )
        .map(drop)
    }

    /// A lower bound on the size of a known fact's proof.
    #[inline]
    pub(super) fn depth(&self, fact: Fact) -> usize {
        self.causes[fact.0].1.into()
    }

    /// The number of facts in a known fact's proof. The groups that it counts are added to `grounds`.
    pub(super) fn size(&self, fact: Fact, start: &Marks, grounds: &mut Groups) -> usize {
        self.trace(fact, start, &mut { Facts::EMPTY }, grounds)
    }

    fn trace(&self, fact: Fact, start: &Marks, seen: &mut Facts, grounds: &mut Groups) -> usize {
        if !seen.insert(fact.0) {
            return 0;
        }
        1 + match self.causes[fact.0].0 {
            Cause::Assumed => 0,
            Cause::Rival(on) => self.trace(Fact::on(on.into()), start, seen, grounds),
            Cause::Last(group) => {
                grounds.insert(group.into());
                let others = start
                    .members(group.into())
                    .filter(|&mark| mark != fact.mark());
                others
                    .map(|mark| self.trace(Fact::off(mark), start, seen, grounds))
                    .sum()
            }
            Cause::Lemma(at) => {
                let (lemma, span) = &self.lemmas[usize::from(at)];
                *grounds |= &lemma.grounds;
                let removed = self.removed[span.clone()].iter();
                lemma.size
                    + removed
                        .map(|&mark| self.trace(Fact::off(mark.into()), start, seen, grounds))
                        .sum::<usize>()
            }
        }
    }

    /// Turns off the rivals of a mark that is on.
    #[inline]
    fn spread(&mut self, on: usize, frontier: &mut Frontier) -> Result<(), Clash> {
        let depth = self.causes[Fact::on(on).0].1 + 1;
        for &seat in &seats(on)[frontier.manner.first_way..] {
            for rival in frontier.left.beside(seat) {
                if self.learn(Fact::off(rival), Cause::Rival(on as u16), depth)? {
                    frontier.queue.push(rival as u16);
                }
            }
        }
        Ok(())
    }

    /// Tells whether `fact` is new.
    #[inline]
    fn learn(&mut self, fact: Fact, cause: Cause, depth: u16) -> Result<bool, Clash> {
        if !self.known.insert(fact.0) {
            return Ok(false);
        }
        self.causes[fact.0] = (cause, depth);
        if self.known.contains(fact.opposite().0) {
            Err(Clash(fact))
        } else {
            Ok(true)
        }
    }
}
