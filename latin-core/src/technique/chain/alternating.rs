//! Alternating chains: one end or the other is true, so whatever would rule out both is false.
//!
//! The search takes each candidate as its target. It starts from the links whose start the target
//! would rule out, and looks for the shortest chain whose last node the target would rule out too.

use alloc::vec::Vec;
use core::ops::ControlFlow::Continue;

use super::graph::{Graph, LinkId, reversed};
use super::kind::ChainKind;
use super::node::BoardNode;
use super::walk::Walk;
use crate::board::Board;
use crate::grid::Candidate;
use crate::step::{Link, Reason};
use crate::technique::findings::{Findings, Flow};
use crate::technique::shortest::Shortest;

/// Finds the shortest chains of one kind.
pub(in crate::technique) fn alternating<const W: usize>(
    board: &Board<'_, W>,
    kind: ChainKind,
    findings: &mut Findings<'_>,
) -> Flow {
    let geometry = board.geometry();
    findings.spend(16 * geometry.area())?;
    let graph = Graph::new(
        board,
        |link| kind.admits(geometry, link),
        |link, next| kind.follows(geometry, link, next),
    );
    let (fewest_links, most_links) = kind.lengths().into_inner();

    let mut shortest = Shortest::new(findings.want);
    let mut walk = Walk::default();
    let mut starts = Vec::new();
    for target in board.candidates() {
        let most_links = most_links.min(shortest.bound() - 1);
        if most_links < fewest_links {
            break;
        }
        findings.spend(graph.work())?;
        starts.clear();
        graph.each_started_by(BoardNode::of(target), |link| {
            if kind.can_start_with(&graph.links[link], target.value()) {
                starts.push(link);
            }
        });

        walk.start(&graph, &starts);
        for length in 2..=most_links {
            if !walk.advance(&graph) {
                break;
            }
            if length < fewest_links {
                continue;
            }
            // The target rules out a chain's last node just if the chain could start from there.
            let ends_well = |&visit: &usize| starts.contains(&reversed(walk.link(visit)));
            if let Some(end) = walk.last_layer().find(ends_well) {
                let chain = in_reading_order(walk.chain_back_from(end));
                shortest.offer(length, [target], &chain);
                break;
            }
        }
    }

    for chain in shortest.into_instances() {
        report(&graph, kind, &chain, findings)?;
    }
    Continue(())
}

/// The chain or its reverse, the same for both, so that neither is listed twice.
fn in_reading_order(chain: Vec<LinkId>) -> Vec<LinkId> {
    let backwards = chain.iter().rev().copied().map(reversed).collect();
    chain.min(backwards)
}

/// Reports all that `chain` removes, which may be more than the target that it was found for.
fn report<const W: usize>(
    graph: &Graph<'_, W>,
    kind: ChainKind,
    chain: &[LinkId],
    findings: &mut Findings<'_>,
) -> Flow {
    let (Some(&first), Some(&last)) = (chain.first(), chain.last()) else {
        return Continue(());
    };
    let (start, end) = (graph.links[first].from, graph.links[last].to);
    let mut removals = excluded_by_both(graph.board, start, end);

    // If the ends exclude each other too, the chain is a continuous loop. Each of its weak links
    // then has one true side, and removes what both sides would rule out.
    let mut loop_removes_more = false;
    if kind == ChainKind::Any && can_follow(graph, end, first) {
        for pair in chain.windows(2) {
            let (before, after) = (graph.links[pair[0]].to, graph.links[pair[1]].from);
            let more = excluded_by_both(graph.board, before, after);
            loop_removes_more |= !more.is_empty();
            removals.extend(more);
        }
    }

    findings.remove(removals, |reason| {
        let mut previous = None;
        for &link in chain {
            let link = &graph.links[link];
            link.explain(previous, graph.board.geometry(), reason)
                .indent();
            previous = Some(link.to);
        }
        if loop_removes_more {
            conclude_loop(start, end, reason);
        } else {
            conclude(start, end, reason);
        }
    })
}

/// Whether a weak link leads from `node` to the start of `link`.
fn can_follow<const W: usize>(graph: &Graph<'_, W>, node: BoardNode<W>, link: LinkId) -> bool {
    let mut is_started = false;
    graph.each_started_by(node, |started| is_started |= started == link);
    is_started
}

/// The candidates that are false whichever of the two nodes is true.
fn excluded_by_both<const W: usize>(
    board: &Board<'_, W>,
    first: BoardNode<W>,
    second: BoardNode<W>,
) -> Vec<Candidate> {
    let mut by_second = Vec::new();
    second.each_excluded(board, |excluded| by_second.push(excluded));
    let mut by_both = Vec::new();
    first.each_excluded(board, |excluded| {
        if by_second.contains(&excluded) {
            by_both.push(excluded);
        }
    });
    by_both
}

fn conclude<const W: usize>(start: BoardNode<W>, end: BoardNode<W>, reason: &mut Reason<'_>) {
    let words = if start == end {
        "So {0} is in {1:or} either way."
    } else if start.value == end.value {
        "So {0} is in {1:or}, or else in {3:or}, and a cell that sees both ends can't be {0}."
    } else {
        "So {0} is in {1:or}, or else {2} is in {3:or}, and what would rule out both is false."
    };
    reason
        .say(words)
        .with(start.value)
        .with(start.cell_set())
        .with(end.value)
        .with(end.cell_set());
}

fn conclude_loop<const W: usize>(start: BoardNode<W>, end: BoardNode<W>, reason: &mut Reason<'_>) {
    reason.link(Link::weak(end.into(), start.into()));
    let words = "Then {0} is not in {1:or}, which closes a loop. It holds one way round or the \
        other, and what either way would rule out is false.";
    reason.say(words).with(start.value).with(start.cell_set());
}
