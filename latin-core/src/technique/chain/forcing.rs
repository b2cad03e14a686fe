//! Forcing chains: each option of a cell or house starts a chain, and all of them rule out one candidate.

use alloc::vec;
use alloc::vec::Vec;
use core::ops::ControlFlow::Continue;

use super::graph::{Graph, Node, Walk};
use crate::board::Board;
use crate::grid::{Candidate, CellSet};
use crate::step::{Link, Part, Premise, Reason, Term};
use crate::technique::findings::{Findings, Flow};
use crate::technique::shortest::Shortest;
use crate::technique::trial::premises;

/// An option, and the chain by which it rules out the target.
type Branch = (Candidate, Vec<usize>);

pub(in crate::technique) fn forcing<const W: usize>(
    board: &Board<'_, W>,
    findings: &mut Findings<'_>,
) -> Flow {
    let graph = Graph::new(board, |_| true, |_, _| true);
    let premises = premises(board);
    let mut shortest = Shortest::new(findings.want);
    let mut walk = Walk::default();
    // For each candidate that the target would rule out, the chain's length and its entry in the walk.
    let mut refuted: Vec<Option<(usize, Option<usize>)>> = vec![None; Node::<W>::SLOTS];
    let slot = |candidate| Node::<W>::of(candidate).slot();
    for target in board.candidates() {
        findings.spend(4 * graph.work() + 4 * premises.len())?;
        refuted.fill(None);
        graph
            .excluded_by(Node::of(target))
            .for_each(|excluded| refuted[slot(excluded)] = Some((0, None)));
        walk.start(&graph, graph.started_by(Node::of(target)));
        for length in 1..shortest.bound() {
            for (entry, link) in walk.ends() {
                for excluded in graph.excluded_by(graph.links[link].to) {
                    refuted[slot(excluded)].get_or_insert((length, Some(entry)));
                }
            }
            if !walk.advance(&graph) {
                break;
            }
        }
        refuted[slot(target)] = None;
        let cost = |options: &[Candidate]| {
            options
                .iter()
                .map(|&option| Some(refuted[slot(option)]?.0 + 1))
                .sum()
        };
        let costed = premises.iter().filter_map(|(premise, options)| {
            Option::<usize>::map(cost(options), |cost| (cost, premise, options))
        });
        if let Some((cost, &premise, options)) = costed.min_by_key(|&(cost, ..)| cost) {
            let chain = |option| {
                refuted[slot(option)]
                    .and_then(|(_, entry)| entry)
                    .map(|entry| walk.reversed(entry))
            };
            let branches: Vec<Branch> = options
                .iter()
                .map(|&option| (option, chain(option).unwrap_or_default()))
                .collect();
            shortest.offer(cost, [target], &(target, premise, branches));
        }
    }
    for (target, premise, branches) in shortest.into_instances() {
        findings.remove([target], |reason| {
            explain(&graph, target, premise, &branches, reason);
        })?;
    }
    Continue(())
}

fn explain<const W: usize>(
    graph: &Graph<'_, W>,
    target: Candidate,
    premise: Premise,
    branches: &[Branch],
    reason: &mut Reason<'_>,
) {
    let cells: CellSet = branches.iter().map(|(option, _)| option.cell()).collect();
    reason.because(premise).cells(Part::Pivot, cells);
    match premise {
        Premise::Cell(cell) => {
            let values: Term = branches.iter().map(|(option, _)| option.value()).collect();
            reason.say("{0} is {1:or}.").with(cell).with(values)
        }
        Premise::Place(house, value) => reason
            .say("In {0}, {1} is in {2:or}.")
            .with(house)
            .with(value)
            .with(cells),
    };
    for (option, chain) in branches {
        reason
            .say("Suppose {0} is {1}.")
            .with(option.cell())
            .with(option.value())
            .indent();
        let mut previous = Node::of(*option);
        for &link in chain {
            graph.explain(Some(previous), link, 2, reason);
            previous = graph.links[link].to;
        }
        reason.link(Link::new(
            previous.public(),
            Node::<W>::of(target).public(),
            false,
        ));
        reason
            .say("Then {0} is not {1}.")
            .with(target.cell())
            .with(target.value())
            .indent()
            .indent();
    }
    reason.say("Every case rules it out.");
}
