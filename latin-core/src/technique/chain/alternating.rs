//! Alternating chains: one end or the other is true, so whatever would rule out both is false.

use alloc::vec::Vec;
use core::ops::ControlFlow::Continue;

use super::graph::{Graph, Node, Walk};
use super::shape::Shape;
use crate::board::Board;
use crate::grid::{Candidate, CellSet};
use crate::step::{Link, Reason};
use crate::technique::findings::{Findings, Flow};
use crate::technique::shortest::Shortest;

pub(in crate::technique) fn find<const W: usize>(
    board: &Board<'_, W>,
    shape: Shape,
    findings: &mut Findings<'_>,
) -> Flow {
    findings.spend(16 * board.geometry().area())?;
    let graph = Graph::new(
        board,
        |link| shape.admits(board, link),
        |link, next| shape.follows(board, link, next),
    );
    let mut shortest = Shortest::new(findings.want);
    let (mut walk, mut starts) = (Walk::default(), Vec::new());
    for target in board.candidates() {
        let longest = (shortest.bound() - 1).min(*shape.lengths().end());
        if longest < *shape.lengths().start() {
            break;
        }
        findings.spend(graph.work())?;
        starts.clear();
        starts.extend(
            graph
                .started_by(Node::of(target))
                .filter(|&link| shape.starts(&graph.links[link], target.value())),
        );
        walk.start(&graph, starts.iter().copied());
        for length in 2..=longest {
            if !walk.advance(&graph) {
                break;
            }
            // Were the target true, the chain's last node would be too; so it must be one that rules the target out.
            let closing = walk.ends().find(|(_, link)| starts.contains(&(link ^ 1)));
            if let Some((entry, _)) = closing.filter(|_| shape.lengths().contains(&length)) {
                shortest.offer(length, [target], &in_reading_order(walk.reversed(entry)));
                break;
            }
        }
    }
    shortest
        .into_instances()
        .try_for_each(|chain| report(&graph, shape, &chain, findings))?;
    Continue(())
}

/// The chain or its reverse, the same for both, so that neither is listed twice.
fn in_reading_order(chain: Vec<usize>) -> Vec<usize> {
    let backwards = chain.iter().rev().map(|link| link ^ 1).collect();
    chain.min(backwards)
}

fn report<const W: usize>(
    graph: &Graph<'_, W>,
    shape: Shape,
    chain: &[usize],
    findings: &mut Findings<'_>,
) -> Flow {
    let (Some(&first), Some(&last)) = (chain.first(), chain.last()) else {
        return Continue(());
    };
    let (start, end) = (graph.links[first].from, graph.links[last].to);
    let excluded_by_both = |a: Node<W>, b: Node<W>| {
        graph
            .excluded_by(a)
            .filter(move |&excluded| graph.excluded_by(b).any(|other| other == excluded))
    };
    let mut removals: Vec<Candidate> = excluded_by_both(start, end).collect();
    let at_the_ends = removals.len();
    // If the ends exclude each other too, the chain is a loop, and each weak link has one true side.
    if shape == Shape::Any && graph.started_by(end).any(|link| link == first) {
        for pair in chain.windows(2) {
            removals.extend(excluded_by_both(
                graph.links[pair[0]].to,
                graph.links[pair[1]].from,
            ));
        }
    }
    let is_loop = removals.len() > at_the_ends;
    findings.remove(removals, |reason| {
        let mut previous = None;
        for &link in chain {
            graph.explain(previous, link, 1, reason);
            previous = Some(graph.links[link].to);
        }
        conclude(start, end, is_loop, reason);
    })
}

fn conclude<const W: usize>(start: Node<W>, end: Node<W>, is_loop: bool, reason: &mut Reason<'_>) {
    let words = if is_loop {
        reason.link(Link::new(end.public(), start.public(), false));
        "Then {0} is not in {1:or}, which closes a loop. It holds one way round or the other, \
            and what either way would rule out is false."
    } else if start == end {
        "So {0} is in {1:or} either way."
    } else if start.value == end.value {
        "So {0} is in {1:or}, or else in {3:or}, and a cell that sees both ends can't be {0}."
    } else {
        "So {0} is in {1:or}, or else {2} is in {3:or}, and what would rule out both is false."
    };
    reason
        .say(words)
        .with(start.value)
        .with(CellSet::from(start.cells))
        .with(end.value)
        .with(CellSet::from(end.cells));
}
