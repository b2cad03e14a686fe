//! Which steps rest on which, so that those that a goal does not need can be left out.
//!
//! A premise is useful because of the options that it no longer has. So a step rests on the earlier
//! steps that removed options of its premises. Replaying the steps while noting who removed each
//! candidate gives that graph, and one pass backwards from the goals marks all that they need.

use alloc::vec;
use alloc::vec::Vec;

use bitvec::vec::BitVec;

use super::{Premise, Step};
use crate::grid::{Candidate, Cell, Layout, Value, ValueSet};

/// What has become of a candidate.
#[derive(Clone, Copy, PartialEq, Eq)]
enum State {
    GoneFromTheStart,
    Open,
    RemovedBy { step: u32 },
}

/// One step rests on an earlier one. Steps are numbered from 0 as they are recorded.
struct Edge {
    step: usize,
    earlier: usize,
}

/// Follows a list of steps from a position, noting for each candidate the step that removed it.
pub(crate) struct Dependencies<'a> {
    layout: &'a Layout,
    /// One for each value of each cell, row by row.
    states: Vec<State>,
    /// For each cell, the step that filled it.
    filled_by: Vec<Option<usize>>,
    /// In the order of their later steps.
    edges: Vec<Edge>,
    /// The number of the step that is being recorded, or that comes next.
    current: usize,
    keeps_placements: bool,
}

impl<'a> Dependencies<'a> {
    /// Starts from the position in which each cell has the candidates that `start` gives.
    pub(crate) fn new(layout: &'a Layout, start: impl Fn(Cell) -> ValueSet) -> Self {
        let size = layout.size();
        let mut states = Vec::with_capacity(size * size * size);
        for cell in Cell::all(size) {
            let open = start(cell);
            for value in layout.values() {
                states.push(if open.contains(value) {
                    State::Open
                } else {
                    State::GoneFromTheStart
                });
            }
        }
        Self {
            layout,
            states,
            filled_by: vec![None; size * size],
            edges: Vec::new(),
            current: 0,
            keeps_placements: false,
        }
    }

    /// Promises that every placement will be kept.
    ///
    /// A placement then gets the credit for all that it rules out, even for what an earlier step had
    /// removed already. Later steps rest on the placement, and the earlier step may be left out.
    pub(crate) const fn keeping_placements(mut self) -> Self {
        self.keeps_placements = true;
        self
    }

    /// Notes what the next step rests on, and then what it does.
    pub(crate) fn record(&mut self, step: &Step) {
        // A step that assumes uniqueness rests on more than its premises say, so it keeps all that
        // came before.
        if step.assumes_unique() {
            for earlier in 0..self.current {
                self.rest_on(earlier);
            }
        }
        for &premise in step.premises() {
            match premise {
                Premise::Cell(cell) => self.rest_on_cell(cell, bound_of(step, cell)),
                Premise::Place(house, value) => {
                    for cell in self.layout.cells(house) {
                        self.rest_on_removal(cell, value);
                    }
                }
            }
        }

        for removal in step.removals() {
            self.credit_if_open(removal.cell(), removal.value());
        }
        for &placement in step.placements() {
            self.place(placement);
        }
        self.current += 1;
    }

    /// Drops each of `steps`, the first that were recorded, that is no goal and that no goal rests on.
    ///
    /// `goals` are numbers of recorded steps.
    pub(crate) fn drop_unneeded(&self, steps: &mut Vec<Step>, goals: &[usize]) {
        let mut needed: BitVec = BitVec::repeat(false, self.current);
        for &goal in goals {
            needed.set(goal, true);
        }
        // Edges point backwards, so a step's mark is final before its own edges are reached.
        for edge in self.edges.iter().rev() {
            if needed[edge.step] {
                needed.set(edge.earlier, true);
            }
        }

        let mut needed = needed.into_iter();
        steps.retain(|_| needed.next() == Some(true));
    }

    fn rest_on(&mut self, earlier: usize) {
        self.edges.push(Edge {
            step: self.current,
            earlier,
        });
    }

    /// Rests on what left `cell` with its candidates, or only on what kept it within `bound`.
    fn rest_on_cell(&mut self, cell: Cell, bound: Option<ValueSet>) {
        let Some(index) = cell.index(self.layout.size()) else {
            return;
        };
        let must_be_gone = match (bound, self.filled_by[index]) {
            (None, Some(placement)) => return self.rest_on(placement),
            (None, None) => self.layout.values(),
            (Some(bound), _) => self.layout.values() - bound,
        };
        for value in must_be_gone {
            self.rest_on_removal(cell, value);
        }
    }

    fn rest_on_removal(&mut self, cell: Cell, value: Value) {
        if let Some(index) = self.index(cell, value)
            && let State::RemovedBy { step } = self.states[index]
        {
            self.rest_on(step as usize);
        }
    }

    fn place(&mut self, placement: Candidate) {
        let (cell, value) = (placement.cell(), placement.value());
        if let Some(index) = cell.index(self.layout.size()) {
            self.filled_by[index] = Some(self.current);
        }
        for other in self.layout.values() - value {
            self.credit_placement(cell, other);
        }
        for peer in self.layout.peers(cell) {
            self.credit_placement(peer, value);
        }
    }

    /// Notes that the current step removes a candidate, unless it is gone already.
    fn credit_if_open(&mut self, cell: Cell, value: Value) {
        if let Some(index) = self.index(cell, value)
            && self.states[index] == State::Open
        {
            self.credit(index);
        }
    }

    /// Notes that the current step's placement rules out a candidate.
    fn credit_placement(&mut self, cell: Cell, value: Value) {
        if !self.keeps_placements {
            self.credit_if_open(cell, value);
        } else if let Some(index) = self.index(cell, value)
            && self.states[index] != State::GoneFromTheStart
        {
            self.credit(index);
        }
    }

    fn credit(&mut self, index: usize) {
        self.states[index] = State::RemovedBy {
            step: self.current as u32,
        };
    }

    /// A candidate's place in `states`, if it is on the grid.
    fn index(&self, cell: Cell, value: Value) -> Option<usize> {
        let size = self.layout.size();
        if value.index() >= size {
            return None;
        }
        Some(cell.index(size)? * size + value.index())
    }
}

/// The values that `step` needs `cell` to keep within, if it says so.
fn bound_of(step: &Step, cell: Cell) -> Option<ValueSet> {
    let mut bound = None;
    for &(bounded, allowed) in &step.bounds {
        if bounded == cell {
            bound = Some(bound.unwrap_or(allowed) & allowed);
        }
    }
    bound
}
