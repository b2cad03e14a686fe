//! The breadth-first search of the chain graph.
//!
//! It goes one layer at a time, and layer `n` holds the ends of the chains of `n` strong links. A
//! link is reached at most once, and so by a shortest chain. Each visit remembers the one before it,
//! which is enough to read the chain back.

use alloc::vec::Vec;
use core::ops::Range;

use super::graph::{Graph, LinkId, reversed};

/// The place of a visit in a walk, which stands for the chain that ends there.
pub(super) type VisitId = usize;

/// A breadth-first search. It keeps its room from one start to the next.
#[derive(Default)]
pub(super) struct Walk {
    /// Every visit so far, layer after layer.
    visits: Vec<Visit>,
    /// For each link, whether it has been visited.
    is_reached: Vec<bool>,
    /// Where the last layer starts among the visits.
    layer_start: VisitId,
}

struct Visit {
    link: LinkId,
    /// None in the first layer.
    previous: Option<VisitId>,
}

impl Walk {
    /// Starts again, with `first` as the chains of one link.
    pub(super) fn start<const W: usize>(&mut self, graph: &Graph<'_, W>, first: &[LinkId]) {
        self.is_reached.resize(graph.links.len(), false);
        for visit in self.visits.drain(..) {
            self.is_reached[visit.link] = false;
        }
        self.layer_start = 0;
        for &link in first {
            self.reach(link, None);
        }
    }

    /// Makes every chain one link longer. False if none can be.
    pub(super) fn advance<const W: usize>(&mut self, graph: &Graph<'_, W>) -> bool {
        let layer = self.last_layer();
        self.layer_start = layer.end;
        for visit in layer {
            for &next in graph.successors(self.link(visit)) {
                self.reach(next, Some(visit));
            }
        }
        !self.last_layer().is_empty()
    }

    /// The ends of the longest chains so far.
    pub(super) const fn last_layer(&self) -> Range<VisitId> {
        self.layer_start..self.visits.len()
    }

    /// The last link of the chain that ends at `visit`.
    pub(super) fn link(&self, visit: VisitId) -> LinkId {
        self.visits[visit].link
    }

    /// The chain that ends at `visit`, read backwards: the same argument from its other end.
    pub(super) fn chain_back_from(&self, visit: VisitId) -> Vec<LinkId> {
        let mut chain = Vec::new();
        let mut next = Some(visit);
        while let Some(visit) = next {
            chain.push(reversed(self.link(visit)));
            next = self.visits[visit].previous;
        }
        chain
    }

    fn reach(&mut self, link: LinkId, previous: Option<VisitId>) {
        if !self.is_reached[link] {
            self.is_reached[link] = true;
            self.visits.push(Visit { link, previous });
        }
    }
}
