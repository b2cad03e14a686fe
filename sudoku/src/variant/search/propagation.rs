//! What the rules make of a node's candidates.
//!
//! A cage only sifts its list of combinations. It does not work out which cell can take which value: on the hardest
//! Killers that saves a quarter of the nodes, and costs more time than they do. The strength comes from treating a cage as
//! a house for each value that all its combinations have.

use latin_core::{Value, ValueSet};

use super::implied::MOST_TERMS;
use super::model::{Cells, Sum};
use super::node::{CageState, Change, Node, is_settled};
use crate::bits::{ones, wide_ones};

/// A rule can't be met.
pub(super) struct Failure;

/// Narrows the candidates until nothing changes or a rule fails. It adds to `rules_applied` as it goes.
pub(super) fn propagate(node: &mut Node<'_>, rules_applied: &mut usize) -> Result<(), Failure> {
    let model = node.model;
    while let Some(change) = node.next_change() {
        *rules_applied += 1;
        match change {
            Change::Settled(cell) => settle(node, cell)?,
            Change::Cage(cage) => sift_combinations(node, cage)?,
            Change::Sum(sum) => narrow_sum(node, &model.sums[sum])?,
            Change::Places(value, groups) => wide_ones(groups).try_for_each(|group| {
                *rules_applied += 1;
                place_within(node, model.groups[group], value)
            })?,
        }
    }
    Ok(())
}

/// Takes a cell's one value from its peers.
fn settle(node: &mut Node<'_>, cell: usize) -> Result<(), Failure> {
    let value = node.values(cell).first().ok_or(Failure)?;
    node.stop_needing(cell, value);
    node.remove_from(node.model.ties[cell].peers, value);
    Ok(())
}

/// Acts on `value` having to be in `group`. With one place it goes there, and else it leaves the cells that see them all.
#[inline]
fn place_within(node: &mut Node<'_>, group: Cells, value: Value) -> Result<(), Failure> {
    let places = node.places(value) & group;
    let last = places.checked_ilog2().ok_or(Failure)? as usize;
    let first = places.trailing_zeros() as usize;
    if first == last {
        node.keep(first, value.into());
        return Ok(());
    }

    // Seldom does a cell see both the first place and the last, so those are tried before the others.
    let ties = &node.model.ties;
    let seeing = node.places(value) & !group & ties[first].peers & ties[last].peers;
    if seeing != 0 {
        let seeing = wide_ones(places).fold(seeing, |seeing, cell| seeing & ties[cell].peers);
        node.remove_from(seeing, value);
    }
    Ok(())
}

/// Drops the combinations that a cage's candidates don't fit, and the candidates that are in none of the others.
fn sift_combinations(node: &mut Node<'_>, number: usize) -> Result<(), Failure> {
    let cage = &node.model.cages[number];
    let (mut offered, mut settled) = (ValueSet::EMPTY, ValueSet::EMPTY);
    for &cell in &cage.cells {
        let values = node.values(cell);
        offered |= values;
        if is_settled(values) {
            settled |= values;
        }
    }

    let before = node.cages[number];
    let mut after = CageState {
        live: 0,
        needed: offered,
        possible: ValueSet::EMPTY,
    };
    for at in ones(before.live) {
        let set = cage.combinations[at];
        let has_a_value_for = |&cell: &usize| !(node.values(cell) & set).is_empty();
        if ((set - offered) | (settled - set)).is_empty() && cage.cells.iter().all(has_a_value_for)
        {
            after.live |= 1 << at;
            after.needed &= set;
            after.possible |= set;
        }
    }
    if after.live == 0 {
        return Err(Failure);
    }

    node.cages[number] = after;
    for value in after.needed - before.needed - settled {
        node.start_needing(number, value);
    }
    if after.possible != offered {
        for &cell in &cage.cells {
            node.keep(cell, after.possible);
        }
    }
    Ok(())
}

/// Leaves each cell of `sum` the values with which the others can make the total.
///
/// A set of subtotals is a word with a bit for each, so adding a value to them all is a shift. One pass forward finds what
/// the first terms can reach, and one pass back keeps those subtotals that lead on to the total.
fn narrow_sum(node: &mut Node<'_>, sum: &Sum) -> Result<(), Failure> {
    let mut reached_before = [0; MOST_TERMS];
    let mut reached: u64 = 1;
    for (before, term) in reached_before.iter_mut().zip(&sum.terms) {
        *before = reached;
        let values = node.values(term.cell).iter();
        reached = values.fold(0, |all, value| all | (reached << term.worth(value)));
    }

    let mut wanted = reached & 1_u64.unbounded_shl(sum.total as u32);
    if wanted == 0 {
        return Err(Failure);
    }
    for (term, before) in sum.terms.iter().zip(reached_before).rev() {
        let (mut kept, mut wanted_before) = (ValueSet::EMPTY, 0);
        for value in node.values(term.cell) {
            let subtotals = (wanted >> term.worth(value)) & before;
            if subtotals != 0 {
                kept |= value;
                wanted_before |= subtotals;
            }
        }
        node.keep(term.cell, kept);
        wanted = wanted_before;
    }
    Ok(())
}
