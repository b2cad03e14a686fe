//! Forcing chains: each option of a cell or house starts a chain, and all rule out one candidate.
//!
//! The search runs the other way, since "an option rules out the target" is the same fact as "the
//! target rules out that option". One walk from the target finds all that it would rule out. If that
//! includes every option of some cell or house, the chains to them, read backwards, are the proof.

use alloc::vec;
use alloc::vec::Vec;
use core::ops::ControlFlow::Continue;

use super::graph::{Graph, LinkId};
use super::node::BoardNode;
use super::walk::{VisitId, Walk};
use super::wording::{tell_link, tell_relation};
use crate::board::Board;
use crate::grid::{Bits, Candidate, CellSet, ValueSet, ones};
use crate::step::{Link, Part, Premise, Reason};
use crate::technique::findings::{Findings, Flow};
use crate::technique::shortest::Shortest;
use crate::technique::words;

/// A cell or a value in a house, and the candidates of which it says that one is true.
struct Choice {
    premise: Premise,
    options: Vec<Candidate>,
}

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
struct ForcingChain {
    target: Candidate,
    premise: Premise,
    branches: Vec<Branch>,
}

/// An option, and the chain by which it rules out the target. That is empty if it does so directly.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
struct Branch {
    option: Candidate,
    chain: Vec<LinkId>,
}

pub(in crate::technique) fn forcing<const W: usize>(
    board: &Board<'_, W>,
    findings: &mut Findings<'_>,
) -> Flow {
    let graph = Graph::new(board, |_| true, |_, _| true);
    let choices = choices(board);
    let mut shortest = Shortest::new(findings.want);
    let mut ruled_out = RuledOut::new(&graph);
    for target in board.candidates() {
        findings.spend(4 * graph.work() + 4 * choices.len())?;
        ruled_out.follow(target, shortest.bound());

        let mut best: Option<(usize, &Choice)> = None;
        for choice in &choices {
            if let Some(length) = ruled_out.total_length(&choice.options)
                && best.is_none_or(|(least, _)| length < least)
            {
                best = Some((length, choice));
            }
        }
        if let Some((length, choice)) = best {
            let branches = choice
                .options
                .iter()
                .map(|&option| ruled_out.branch(option));
            let forcing_chain = ForcingChain {
                target,
                premise: choice.premise,
                branches: branches.collect(),
            };
            shortest.offer(length, [target], &forcing_chain);
        }
    }

    for forcing_chain in shortest.into_instances() {
        findings.remove([forcing_chain.target], |reason| {
            forcing_chain.explain(&graph, reason);
        })?;
    }
    Continue(())
}

/// Every open cell, and every value that a house lacks.
fn choices<const W: usize>(board: &Board<'_, W>) -> Vec<Choice> {
    let mut choices = Vec::new();
    for cell in board.open() {
        choices.push(Choice {
            premise: Premise::Cell(Bits::<W>::cell(cell)),
            options: board.candidates_of(cell).collect(),
        });
    }
    for value in board.all_values() {
        for house in ones(board.houses_lacking(value)) {
            choices.push(Choice {
                premise: Premise::Place(board.geometry().name(house), value),
                options: board.places_in(house, value).holding(value).collect(),
            });
        }
    }
    choices
}

/// The candidates that one target would rule out, each by its shortest chain.
struct RuledOut<'a, const W: usize> {
    graph: &'a Graph<'a, W>,
    walk: Walk,
    starts: Vec<LinkId>,
    by_slot: Vec<Option<Route>>,
}

/// How the target rules out a candidate.
#[derive(Clone, Copy)]
struct Route {
    strong_links: usize,
    /// Where the chain ends in the walk, if it has any links.
    end: Option<VisitId>,
}

impl<'a, const W: usize> RuledOut<'a, W> {
    fn new(graph: &'a Graph<'a, W>) -> Self {
        Self {
            graph,
            walk: Walk::default(),
            starts: Vec::new(),
            by_slot: vec![None; BoardNode::<W>::SLOTS],
        }
    }

    /// Starts again from `target`, and follows its chains of fewer than `bound` strong links.
    fn follow(&mut self, target: Candidate, bound: usize) {
        let graph = self.graph;
        let target = BoardNode::of(target);
        self.by_slot.fill(None);
        self.note(
            target,
            Route {
                strong_links: 0,
                end: None,
            },
        );

        self.starts.clear();
        graph.each_started_by(target, |link| self.starts.push(link));
        self.walk.start(graph, &self.starts);
        for strong_links in 1..bound {
            for visit in self.walk.last_layer() {
                let node = graph.links[self.walk.link(visit)].to;
                self.note(
                    node,
                    Route {
                        strong_links,
                        end: Some(visit),
                    },
                );
            }
            if !self.walk.advance(graph) {
                break;
            }
        }
        // A branch that supposes the target only to rule it out would not read as a case.
        self.by_slot[target.slot()] = None;
    }

    /// Notes `route` for all that `node` excludes, where no shorter one is known.
    fn note(&mut self, node: BoardNode<W>, route: Route) {
        node.each_excluded(self.graph.board, |excluded| {
            self.by_slot[BoardNode::<W>::of(excluded).slot()].get_or_insert(route);
        });
    }

    fn route(&self, candidate: Candidate) -> Option<Route> {
        self.by_slot[BoardNode::<W>::of(candidate).slot()]
    }

    /// If all of `options` are ruled out, one for each of them and one for each strong link.
    fn total_length(&self, options: &[Candidate]) -> Option<usize> {
        let mut length = 0;
        for &option in options {
            length += 1 + self.route(option)?.strong_links;
        }
        Some(length)
    }

    fn branch(&self, option: Candidate) -> Branch {
        let chain = match self.route(option) {
            Some(Route { end: Some(end), .. }) => self.walk.chain_back_from(end),
            _ => Vec::new(),
        };
        Branch { option, chain }
    }
}

impl ForcingChain {
    fn explain<const W: usize>(&self, graph: &Graph<'_, W>, reason: &mut Reason<'_>) {
        let options = self.branches.iter().map(|branch| branch.option);
        let cells: CellSet = options.clone().map(Candidate::cell).collect();
        let values: ValueSet = options.map(Candidate::value).collect();

        reason.because(self.premise);
        reason.cells(Part::Pivot, cells);
        reason.tell(match self.premise {
            Premise::Cell(cell) => words::cases_of_cell(cell, values),
            Premise::Place(house, value) => words::places(house, value, cells),
        });
        for branch in &self.branches {
            branch.explain(graph, self.target, reason);
        }
        reason.conclude(words::every_case(self.target.cell(), self.target.value()));
    }
}

impl Branch {
    fn explain<const W: usize>(
        &self,
        graph: &Graph<'_, W>,
        target: Candidate,
        reason: &mut Reason<'_>,
    ) {
        let board = graph.board;
        reason.tell(words::suppose(self.option.cell(), self.option.value()).at_depth(1));

        let mut previous = BoardNode::of(self.option);
        for &link in &self.chain {
            let link = &graph.links[link];
            link.add_to(Some(previous), board.geometry(), reason);
            tell_link(board, Some(previous), link, 2, reason);
            previous = link.to;
        }

        let excluded = BoardNode::of(target);
        reason.link(Link::weak(previous.into(), excluded.into()));
        tell_relation(board, previous, excluded, 2, reason);
        reason.tell(words::case_ends(target.cell(), target.value()).at_depth(2));
    }
}
