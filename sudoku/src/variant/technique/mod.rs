//! The techniques of Killer and Jigsaw, which reach the solver through the core's public [`Finder`](latin_core::Finder).
//!
//! They all speak of open cells: a filled cell leaves its cage or house, and its value comes off the sum.
//!
//! | Files | Their job |
//! |---|---|
//! | `open_cage` | What is left of each cage |
//! | `combination`, `candidates`, `locked`, `conflict` | Techniques that look at one cage |
//! | `area`, `overhang` | Innies and outies, and what their sums allow |
//! | `rule_of_45`, `hidden_cage` | Techniques that use those |
//! | `leftovers` | Jigsaw's law of leftovers |

mod area;
mod candidates;
mod combination;
mod conflict;
mod hidden_cage;
mod leftovers;
mod locked;
mod open_cage;
mod overhang;
mod rule_of_45;
#[cfg(test)]
mod tests;
mod words;

use latin_core::{Candidate, Cell, Technique, ValueSet};

use self::hidden_cage::{Difference, HiddenCage};
use self::rule_of_45::RuleOf45;

pub(super) use self::words::MESSAGES;

pub(super) fn cage_combination() -> Technique {
    let summary = "Only some sets of different values make a cage's sum";
    Technique::new(
        "cage-combination",
        "Cage combination",
        summary,
        combination::CageCombination,
    )
}

pub(super) fn rule_of_45() -> Technique {
    let summary = "The cages in a house fall short of it, or stick out of it, by one cell";
    Technique::new("rule-of-45", "Rule of 45", summary, RuleOf45::InHouses)
}

pub(super) fn cage_candidates() -> Technique {
    let summary = "A candidate leaves the cage's other cells no way to make its sum";
    Technique::new(
        "cage-candidates",
        "Cage candidates",
        summary,
        candidates::CageCandidates,
    )
}

pub(super) fn rule_of_45_wide() -> Technique {
    let summary =
        "The cages in several rows or columns fall short of them, or stick out, by one cell";
    Technique::new(
        "rule-of-45-wide",
        "Wide rule of 45",
        summary,
        RuleOf45::InBlocks,
    )
}

pub(super) fn cage_locked() -> Technique {
    let summary = "A cage needs a value, so a cell that sees all its places there loses it";
    Technique::new(
        "cage-locked",
        "Locked in a cage",
        summary,
        locked::CageLocked,
    )
}

pub(super) fn hidden_cage() -> Technique {
    let summary = "The rule of 45 gives the sum of two to four cells";
    Technique::new("hidden-cage", "Hidden cage", summary, HiddenCage)
}

pub(super) fn cage_conflict() -> Technique {
    let summary =
        "A set of values for a cage would leave nothing for a cell or a cage of the same house";
    Technique::new(
        "cage-conflict",
        "Cage conflict",
        summary,
        conflict::CageConflict,
    )
}

pub(super) fn innie_outie_difference() -> Technique {
    let summary = "The rule of 45 gives the difference between cells inside and cells outside";
    Technique::new(
        "innie-outie-difference",
        "Innie-outie difference",
        summary,
        Difference,
    )
}

pub(super) fn law_of_leftovers() -> Technique {
    let summary = "Where some lines and as many regions don't overlap, they hold the same values";
    Technique::new(
        "law-of-leftovers",
        "Law of leftovers",
        summary,
        leftovers::Leftovers,
    )
}

/// Each of `values` in `cell`.
fn candidates(cell: Cell, values: ValueSet) -> impl Iterator<Item = Candidate> {
    values.iter().map(move |value| Candidate::new(cell, value))
}
