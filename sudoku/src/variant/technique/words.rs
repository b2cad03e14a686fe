//! What the techniques of Killer and Jigsaw say.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use latin_core::extend::Reason;
use latin_core::{Cell, CellSet, Clause, ValueSet};

use super::open_cage::OpenCage;

latin_core::messages! {
    /// This and the next say what the empty cells of a cage must make. Sums are always written in digits.
    cage_sum(cells, sum) = "killer-cage-sum": "The cage {cells} adds up to {sum-count}.";
    cage_rest(sum, cells, rest) = "killer-cage-rest":
        "To bring their cage up to {sum-count}, {cells} must add up to {rest-count}.";
    cage_of_one(cell, value) = "killer-cage-of-one": "{cell} is a cage by itself, so it is {value}.";
    last_cell(sum, so_far, cell, value) = "killer-last-cell":
        "{cell} is the last empty cell of a cage that adds up to {sum-count} and has {so_far-count} \
        so far, so it is {value}.";
    /// A combination is text such as 1+2+4.
    combinations(combinations) = "killer-combinations":
        "With no value repeated in the cage, that can only be {combinations-or}.";
    in_no_combination(values) = "killer-in-no-combination":
        "With no value repeated in the cage, no way of doing that uses {values-or}.";

    /// Follows a sentence that gives the sum of some cells. The others are all of those but the one.
    others_cannot(cell, values, others) = "killer-others-cannot":
        "If {cell} were {values-or}, no {others:candidate|choice of candidates} in {others} would \
        complete the sum.";
    /// Stands for that where there are no others.
    alone_cannot(cell, values) = "killer-alone-cannot": "So {cell} can't be {values-or}.";
    /// Says both the sum and the loss, as a move within a trial.
    cage_move(cells, sum, cell, values) = "killer-cage-move":
        "For the cage {cells} to add up to {sum-count}, {cell} can't be {values-or}.";

    /// This and the next follow a sentence that gives a cage's sum.
    fitting(combinations) = "killer-fitting": "The candidates there allow only {combinations-or}.";
    always_needs(value, holders) = "killer-always-needs":
        "Every way to do that with the candidates there needs {value}, so {holders-or} is {value}.";
    needs(value, holders) = "killer-needs": "So {holders-or} is {value}.";
    sees_holders(cells, holders, value) = "killer-sees-holders":
        "{cells} {cells:sees|see} {holders-count:1=that cell|2=both|3=all three|all of those}, so \
        {cells:it|they} can't be {value}.";

    /// This and the next follow killer-fitting.
    starves_cell(combinations, cell, house, values) = "killer-starves-cell":
        "But {combinations-or} would leave nothing for {cell}, which is in {house} too and can only \
        be {values-or}.";
    starves_cage(combinations, cells, house, needed) = "killer-starves-cage":
        "But {combinations-or} would leave nothing for {cells}, which are in {house} too and whose \
        cage needs {needed-or}.";

    /// This and the next start the rule of 45.
    total(houses, total) = "killer-total": "The values in {houses} add up to {total-count}.";
    total_so_far(houses, total, so_far, rest) = "killer-total-so-far":
        "The values in {houses} add up to {total-count}. The filled cells there make {so_far-count}, \
        which leaves {rest-count}.";
    /// Here and in the next, cages is a count, and the sums are text such as 10 + (20 - 4) = 26.
    cages_inside(cages, sums) = "killer-cages-inside":
        "{cages:One cage has its|Some cages have their} empty cells all inside, and they need {sums}.";
    cages_over(cages, sums) = "killer-cages-over":
        "The {cages:cage that covers|cages that cover} the empty cells there still {cages:needs|need} {sums}.";
    /// The cells are the first empty cell of each cage that sticks out.
    cages_with(cells, sums) = "killer-cages-with":
        "Any cages inside, together with the {cells:cage|cages} of {cells}, still need {sums}.";
    innie(cell, value) = "killer-innie": "Only {cell} is left over, so it is {value}.";
    outie(cell, value) = "killer-outie":
        "That is {value} too much, and only {cell} sticks out, so it is {value}.";
    innies(cells, sum) = "killer-innies": "That leaves {sum-count} for {cells}.";
    outies(cells, sum) = "killer-outies":
        "That is {sum-count} too much, so {cells}, which {cells:sticks|stick} out, must make {sum-count}.";
    /// The innies are the cells inside that those cages leave over, and the outies are their cells outside.
    innies_more(innies, outies, difference) = "killer-innies-more":
        "They leave out {innies}, and stick out at {outies}. So what they leave out is \
        {difference-count} more than what sticks out.";
    innies_less(innies, outies, difference) = "killer-innies-less":
        "They leave out {innies}, and stick out at {outies}. So what they leave out is \
        {difference-count} less than what sticks out.";
    innies_equal(innies, outies) = "killer-innies-equal":
        "They leave out {innies}, and stick out at {outies}. So what they leave out equals what \
        sticks out.";
    /// Follows one of those three. The others are all the innies and outies but the one.
    others_differ(cell, values, others) = "killer-others-differ":
        "If {cell} were {values-or}, no {others:candidate|choice of candidates} in {others} would \
        fit that.";
    /// Ends a step that shows a position to be impossible.
    cannot(cells) = "killer-cannot": "No {cells:candidate|choice of candidates} in {cells} does that.";

    /// The law of leftovers. There are as many lines as regions.
    leftovers(lines, regions, innies, outies) = "jigsaw-leftovers":
        "The values that fill {lines} also fill {regions}. The two areas overlap in all but {innies} \
        on one side and {outies} on the other, so those two groups hold the same values.";
    leftover_missing(value, group, cells) = "jigsaw-leftover-missing":
        "{value} can't go in {group-or}, so it can't go in {cells-or}.";
    leftover_placed(filled, value, cell) = "jigsaw-leftover-placed":
        "{filled} is {value}, and in the other group only {cell} can be, so it is {value}.";

    /// The prompts are the second stage of a hint. They follow a sentence that says where to look.
    prompt_combination() = "killer-prompt-combination":
        "Work out which different values can make the rest of that cage's sum.";
    prompt_last_cell() = "killer-prompt-last-cell":
        "That is the only empty cell of its cage, so the cage's sum gives its value.";
    prompt_candidates(cell) = "killer-prompt-candidates":
        "Try each candidate of {cell}, and see whether the cage's other cells can still make its sum.";
    prompt_locked(value) = "killer-prompt-locked":
        "That cage can't do without {value}. Look for cells that see all its places there.";
    prompt_conflict() = "killer-prompt-conflict":
        "List the sets of values that the cage can hold, and look for one that takes too much from \
        a neighbour.";
    prompt_rule_of_45() = "killer-prompt-rule-of-45":
        "Add up the cages there. They miss, or stick out by, just one empty cell.";
    prompt_hidden_cage(cells) = "killer-prompt-hidden-cage":
        "Add up the cages there, to find the sum of {cells}.";
    prompt_difference(innies, outies) = "killer-prompt-difference":
        "Add up the cages there, to compare {innies} with {outies}.";
    prompt_leftovers(value) = "jigsaw-prompt-leftovers":
        "Compare that area with the regions that nearly cover it, and follow {value} in the cells \
        that are left over.";
}

/// Says why some of `cells`, whose sum has been given, lose those values.
pub(super) fn tell_losses(
    cells: CellSet,
    losses: impl Iterator<Item = (Cell, ValueSet)>,
    reason: &mut Reason<'_>,
) {
    for (cell, lost) in losses {
        let others = cells - cell;
        reason.tell(if others.is_empty() {
            alone_cannot(cell, lost)
        } else {
            others_cannot(cell, lost, others)
        });
    }
}

/// Each set as text such as `1+2+4`, with those that start low first.
pub(super) fn as_sums(sets: impl IntoIterator<Item = ValueSet>) -> Vec<Clause> {
    let mut sets = Vec::from_iter(sets);
    sets.sort_unstable_by(|one, other| one.iter().cmp(other.iter()));
    let as_sum = |set: ValueSet| {
        let numbers: Vec<String> = set.iter().map(|value| value.get().to_string()).collect();
        numbers.join("+").into()
    };
    sets.into_iter().map(as_sum).collect()
}

/// What `cages` still need, as text such as `10 + (20 - 4) = 26`, or just `26`. So each printed sum appears in it.
pub(super) fn addition<'a>(cages: impl Iterator<Item = &'a OpenCage> + Clone) -> String {
    let term = |cage: &OpenCage| match cage.cage.sum - cage.rest {
        0 => cage.rest.to_string(),
        filled => format!("({} - {filled})", cage.cage.sum),
    };
    let text = cages.clone().map(term).collect::<Vec<_>>().join(" + ");
    let total = cages.map(|cage| cage.rest).sum::<usize>().to_string();
    if text == total {
        text
    } else {
        format!("{text} = {total}")
    }
}
