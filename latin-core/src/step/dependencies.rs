//! Which steps rest on which, so that those that a goal does not need can be left out.

use alloc::vec;
use alloc::vec::Vec;

use bitvec::vec::BitVec;

use super::{Premise, Step};
use crate::grid::{Candidate, Cell, Layout, Value, ValueSet};

#[derive(Clone, Copy, PartialEq, Eq)]
enum State {
    GoneFromTheStart,
    Open,
    RemovedBy(u32),
}

/// Follows a list of steps from a position, noting for each candidate the step that removed it.
pub(crate) struct Dependencies<'a> {
    layout: &'a Layout,
    states: Vec<State>,
    filled_by: Vec<Option<usize>>,
    /// Pairs of a step and an earlier one that it rests on, in the order of the first.
    edges: Vec<(usize, usize)>,
    recorded: usize,
    keeps_placements: bool,
}

impl<'a> Dependencies<'a> {
    pub(crate) fn new(layout: &'a Layout, start: impl Fn(Cell) -> ValueSet) -> Self {
        let size = layout.size();
        let states_of = |cell| {
            let open = start(cell);
            let state = move |value| {
                if open.contains(value) {
                    State::Open
                } else {
                    State::GoneFromTheStart
                }
            };
            layout.values().iter().map(state)
        };
        let states = Cell::all(size).flat_map(states_of).collect();
        let filled_by = vec![None; size * size];
        Self {
            layout,
            states,
            filled_by,
            edges: Vec::new(),
            recorded: 0,
            keeps_placements: false,
        }
    }

    /// Promises that every placement will be kept, so that none of the removals that it repeats is needed after it.
    pub(crate) const fn keeping_placements(mut self) -> Self {
        self.keeps_placements = true;
        self
    }

    /// Notes what the next step rests on, and then what it does.
    pub(crate) fn record(&mut self, step: &Step) {
        // A step that assumes uniqueness rests on more than its premises say, so it keeps all that came before.
        if step.assumes_unique() {
            for earlier in 0..self.recorded {
                self.edges.push((self.recorded, earlier));
            }
        }
        for &premise in step.premises() {
            match premise {
                Premise::Cell(cell) => {
                    let bounds = step.bounds.iter().filter(|(bounded, _)| *bounded == cell);
                    self.rest_on_cell(
                        cell,
                        bounds.map(|&(_, allowed)| allowed).reduce(|a, b| a & b),
                    );
                }
                Premise::Place(house, value) => {
                    self.layout
                        .cells(house)
                        .iter()
                        .for_each(|cell| self.rest_on_absence(cell, value));
                }
            }
        }
        step.removals()
            .iter()
            .for_each(|removal| self.remove(removal.cell(), removal.value(), false));
        step.placements()
            .iter()
            .for_each(|&placement| self.place(placement));
        self.recorded += 1;
    }

    /// For each recorded step, whether it is a goal or a goal rests on it.
    pub(crate) fn needed(&self, is_goal: impl Fn(usize) -> bool) -> BitVec {
        let mut needed: BitVec = (0..self.recorded).map(is_goal).collect();
        for &(step, earlier) in self.edges.iter().rev() {
            if needed[step] {
                needed.set(earlier, true);
            }
        }
        needed
    }

    fn rest_on_cell(&mut self, cell: Cell, allowed: Option<ValueSet>) {
        let Some(index) = cell.index(self.layout.size()) else {
            return;
        };
        if let (Some(step), None) = (self.filled_by[index], allowed) {
            return self.edges.push((self.recorded, step));
        }
        for value in self.layout.values() - allowed.unwrap_or_default() {
            self.rest_on_absence(cell, value);
        }
    }

    fn rest_on_absence(&mut self, cell: Cell, value: Value) {
        if let Some(&mut State::RemovedBy(step)) = self.state(cell, value) {
            self.edges.push((self.recorded, step as usize));
        }
    }

    fn place(&mut self, placement: Candidate) {
        let (cell, value) = (placement.cell(), placement.value());
        if let Some(index) = cell.index(self.layout.size()) {
            self.filled_by[index] = Some(self.recorded);
        }
        (self.layout.values() - value)
            .iter()
            .for_each(|other| self.remove(cell, other, self.keeps_placements));
        self.layout
            .peers(cell)
            .iter()
            .for_each(|peer| self.remove(peer, value, self.keeps_placements));
    }

    fn remove(&mut self, cell: Cell, value: Value, takes_over: bool) {
        let step = self.recorded as u32;
        if let Some(state) = self.state(cell, value)
            && (*state == State::Open || takes_over && *state != State::GoneFromTheStart)
        {
            *state = State::RemovedBy(step);
        }
    }

    fn state(&mut self, cell: Cell, value: Value) -> Option<&mut State> {
        let size = self.layout.size();
        self.states
            .chunks_exact_mut(size)
            .nth(cell.index(size)?)?
            .get_mut(value.index())
    }
}
