//! Cycles and forcing chains, counted as the Explainer counts them: by single candidates, on and off.

use alloc::vec::Vec;
use core::iter::successors;
use core::ops::Range;

use latin_core::{Halt, Meter};

use super::Tenths;
use super::harvest::Harvest;
use super::marks::{BOX, CELL, Groups, MARKS, Marks, are_rivals, seats};
use super::set::Set;

/// The ways in which a chain's weak and strong links may run, and the ratings that it starts from.
struct Kind {
    weak: Range<usize>,
    strong: Range<usize>,
    cycle: Tenths,
    chain: Option<Tenths>,
}

const KINDS: [Kind; 3] = [
    Kind {
        weak: BOX..4,
        strong: BOX..4,
        cycle: 65,
        chain: Some(66),
    },
    Kind {
        weak: BOX..4,
        strong: CELL..BOX,
        cycle: 65,
        chain: None,
    },
    Kind {
        weak: CELL..4,
        strong: CELL..4,
        cycle: 70,
        chain: Some(70),
    },
];

/// If `off` is false, `group` makes `on` true.
#[derive(Clone, Copy)]
struct Link {
    off: u16,
    on: u16,
    group: u16,
}

/// A link that the search reached, after `length - 1` others of which the last is at `previous`.
#[derive(Clone, Copy)]
struct Reached {
    link: Link,
    length: u16,
    previous: u16,
}

pub(super) fn find(marks: &Marks, harvest: &mut Harvest, meter: &mut Meter) -> Result<(), Halt> {
    for kind in &KINDS {
        if harvest.room(kind.cycle) == 0 {
            break;
        }
        let mut search = Search::new(marks, kind);
        for source in marks.undecided() {
            search.assume_on(source, harvest);
            meter.spend(8 * search.trail.len() + 16)?;
            search.assume_off(source, harvest);
        }
    }
    Ok(())
}

struct Search<'a> {
    marks: &'a Marks,
    kind: &'a Kind,
    /// The links that each mark sets off by being true.
    links: Vec<Link>,
    spans: [(u16, u16); MARKS],
    trail: Vec<Reached>,
    is_on: Set<{ MARKS.div_ceil(64) }>,
}

impl<'a> Search<'a> {
    fn new(marks: &'a Marks, kind: &'a Kind) -> Self {
        let (links, trail) = (Vec::with_capacity(1024), Vec::with_capacity(256));
        let mut search = Self {
            marks,
            kind,
            links,
            spans: [(0, 0); MARKS],
            trail,
            is_on: Set::EMPTY,
        };
        let starts: Set<{ MARKS.div_ceil(64) }> = marks
            .undecided()
            .filter(|&mark| search.strong_links(mark).next().is_some())
            .collect();
        for mark in marks.undecided() {
            let start = search.links.len();
            for &seat in &seats(mark)[kind.weak.clone()] {
                for rival in marks.beside(seat).filter(|&rival| starts.contains(rival)) {
                    let onward = search
                        .strong_links(rival)
                        .filter(|link| usize::from(link.on) != mark);
                    search.links.extend(onward);
                }
            }
            search.spans[mark] = (start as u16, search.links.len() as u16);
        }
        search
    }

    fn strong_links(&self, off: usize) -> impl Iterator<Item = Link> + use<'a> {
        let marks = self.marks;
        seats(off)[self.kind.strong.clone()]
            .iter()
            .filter_map(move |&seat| {
                Some(Link {
                    off: off as u16,
                    on: marks.partner(seat)? as u16,
                    group: seat.group() as u16,
                })
            })
    }

    /// Looks for a chain that turns `source` off again, and for cycles through it.
    fn assume_on(&mut self, source: usize, harvest: &mut Harvest) {
        let mut closers = [None; 4];
        closers
            .iter_mut()
            .zip(self.strong_links(source))
            .for_each(|(closer, link)| *closer = Some(link));
        self.restart();
        if self.kind.chain.is_none() && closers[0].is_none() {
            return;
        }
        self.is_on.insert(source);
        self.spread(source, 0, 0);
        let mut at = 0;
        while let Some(&Reached { link, length, .. }) = self.trail.get(at) {
            let (on, size) = (usize::from(link.on), 2 * usize::from(length) + 2);
            if size > harvest.room(self.kind.cycle) {
                break;
            }
            if let Some(base) = self.kind.chain.filter(|_| self.turns_off(on, source)) {
                return harvest.offer(base, size, self.grounds(at), [source].into_iter());
            }
            for &closer in closers.iter().map_while(Option::as_ref) {
                if self.turns_off(on, closer.on.into()) {
                    self.offer_cycle(
                        at,
                        Link {
                            off: closer.on,
                            on: closer.off,
                            ..closer
                        },
                        harvest,
                    );
                }
            }
            self.spread(on, length, at);
            at += 1;
        }
    }

    /// Looks for a chain that turns `source` on again.
    fn assume_off(&mut self, source: usize, harvest: &mut Harvest) {
        let Some(base) = self.kind.chain else { return };
        self.restart();
        self.strong_links(source).for_each(|link| {
            self.reach(Reached {
                link,
                length: 1,
                previous: 0,
            });
        });
        let mut at = 0;
        while let Some(&Reached { link, length, .. }) = self.trail.get(at) {
            let size = 2 * usize::from(length);
            if usize::from(link.on) == source {
                return harvest.offer(
                    base,
                    size,
                    self.grounds(at),
                    self.marks.beside(seats(source)[CELL]),
                );
            }
            if size + 2 <= harvest.room(base) {
                self.spread(link.on.into(), length, at);
            }
            at += 1;
        }
    }

    /// A cycle removes the marks in other cells that see both ends of a weak link.
    fn offer_cycle(&self, last: usize, closer: Link, harvest: &mut Harvest) {
        let links = || self.chain(last).chain([closer]);
        if self
            .chain(last)
            .any(|link| link.off == closer.off || link.on == closer.off)
        {
            return;
        }
        let is_outside = |mark: usize| {
            links().all(|it| {
                ![it.off, it.on]
                    .map(|end| end / 9)
                    .contains(&(mark as u16 / 9))
            })
        };
        let seen = links()
            .flat_map(|link| &seats(link.on.into())[BOX..])
            .flat_map(|&seat| self.marks.beside(seat));
        let removals = seen.filter(|&mark| {
            links().any(|link| are_rivals(mark, link.off.into())) && is_outside(mark)
        });
        let grounds = links().map(|link| link.group.into()).collect();
        harvest.offer(self.kind.cycle, 2 * links().count(), grounds, removals);
    }

    #[inline]
    fn turns_off(&self, on: usize, mark: usize) -> bool {
        are_rivals(on, mark) && (self.kind.weak.start == CELL || on / 9 != mark / 9)
    }

    fn restart(&mut self) {
        self.trail.clear();
        self.is_on = Set::EMPTY;
    }

    #[inline]
    fn spread(&mut self, on: usize, length: u16, previous: usize) {
        let (start, end) = self.spans[on];
        for at in start..end {
            self.reach(Reached {
                link: self.links[usize::from(at)],
                length: length + 1,
                previous: previous as u16,
            });
        }
    }

    #[inline]
    fn reach(&mut self, reached: Reached) {
        if self.is_on.insert(reached.link.on.into()) {
            self.trail.push(reached);
        }
    }

    /// The links that led to the entry `last`, backwards.
    fn chain(&self, last: usize) -> impl Iterator<Item = Link> {
        let back = |it: &Reached| (it.length > 1).then(|| self.trail[usize::from(it.previous)]);
        successors(Some(self.trail[last]), back).map(|reached| reached.link)
    }

    fn grounds(&self, last: usize) -> Groups {
        self.chain(last).map(|link| link.group.into()).collect()
    }
}
