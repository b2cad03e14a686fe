//! Alternating chains: one end or the other is true, so whatever would rule out both is false.
//!
//! The search takes each candidate as its target. It starts from the links whose start the target
//! would rule out, and looks for the shortest chain whose last node the target would rule out too.

use alloc::vec::Vec;
use core::ops::ControlFlow::Continue;

use super::graph::{Graph, LinkId, reversed};
use super::kind::ChainKind;
use super::node::BoardNode;
use super::shape::by_its_parts;
use super::strong_link::StrongLink;
use super::walk::Walk;
use super::wording::{Dilemma, tell_link, tell_relation};
use crate::board::Board;
use crate::step::{Link, Reason};
use crate::technique::findings::{Findings, Flow};
use crate::technique::shortest::Shortest;
use crate::technique::words;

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
    let ends = Dilemma::new(graph.board, start, end);

    // If the ends exclude each other too, the chain is a continuous loop. Each of its weak links
    // then has one true side, and removes what both sides would rule out.
    let mut along_loop = Vec::new();
    if kind == ChainKind::Any && can_follow(graph, end, first) {
        for pair in chain.windows(2) {
            let (before, after) = (graph.links[pair[0]].to, graph.links[pair[1]].from);
            along_loop.push(Dilemma::new(graph.board, before, after));
        }
        along_loop.retain(|dilemma| !dilemma.removals.is_empty());
    }

    let dilemmas = along_loop.iter().chain([&ends]);
    let removals = dilemmas.flat_map(|dilemma| dilemma.removals.iter().copied());
    findings.remove(removals, |reason| {
        let links: Vec<StrongLink<W>> = chain.iter().map(|&link| graph.links[link]).collect();
        let mut previous = None;
        for link in &links {
            link.add_to(previous, graph.board.geometry(), reason);
            previous = Some(link.to);
        }
        if along_loop.is_empty() {
            tell_chain(graph.board, kind, &links, &ends, reason);
        } else {
            reason.link(Link::weak(end.into(), start.into()));
            tell_loop(graph.board, &links, &ends, &along_loop, reason);
        }
    })
}

/// Whether a weak link leads from `node` to the start of `link`.
fn can_follow<const W: usize>(graph: &Graph<'_, W>, node: BoardNode<W>, link: LinkId) -> bool {
    let mut is_started = false;
    graph.each_started_by(node, |started| is_started |= started == link);
    is_started
}

fn tell_chain<const W: usize>(
    board: &Board<'_, W>,
    kind: ChainKind,
    links: &[StrongLink<W>],
    ends: &Dilemma<W>,
    reason: &mut Reason<'_>,
) {
    let removes_one_value = ends
        .removals
        .iter()
        .all(|it| it.value() == ends.first.value);
    if removes_one_value
        && let Some(clauses) = by_its_parts(board.geometry(), kind, links, ends.targets())
    {
        for clause in clauses {
            reason.conclude(clause);
        }
    } else {
        tell_links(board, links, reason);
        ends.conclude(board, reason);
    }
}

fn tell_loop<const W: usize>(
    board: &Board<'_, W>,
    links: &[StrongLink<W>],
    ends: &Dilemma<W>,
    along_loop: &[Dilemma<W>],
    reason: &mut Reason<'_>,
) {
    let start = ends.first;
    tell_links(board, links, reason);
    tell_relation(board, ends.second, start, 1, reason);
    reason.tell(words::chain_loops(start.cell_set(), start.value));
    for dilemma in [ends].into_iter().chain(along_loop) {
        if !dilemma.removals.is_empty() {
            dilemma.conclude(board, reason);
        }
    }
}

fn tell_links<const W: usize>(
    board: &Board<'_, W>,
    links: &[StrongLink<W>],
    reason: &mut Reason<'_>,
) {
    let mut previous = None;
    for link in links {
        tell_link(board, previous, link, 1, reason);
        previous = Some(link.to);
    }
}
