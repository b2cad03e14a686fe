//! What the core's techniques say: their steps, and the hints that lead to them.

use crate::grid::Relation;
use crate::message::Clause;

crate::messages! {
    /// Ends a step whose other words don't say which candidates go.
    remove(removals) = "step-remove": "Remove {removals}.";

    full_house(cell, house, value) = "step-full-house":
        "{cell} is the last empty cell in {house}, so it is {value}.";
    naked_single_seen(cell, houses, value) = "step-naked-single-seen":
        "Every value but {value} is already in {houses-or}, so {cell} is {value}.";
    naked_single_left(cell, value) = "step-naked-single-left":
        "The only candidate left in {cell} is {value}.";
    /// A naked single as a move within a trial.
    naked_single_move(cell, value) = "step-naked-single-move": "{cell} can only be {value}.";
    /// A hidden single, and the start of many patterns. There may be one cell or several.
    places(house, value, cells) = "step-places": "In {house}, {value} can only go in {cells-or}.";

    /// Follows step-places in pointing and claiming.
    locked(cover, value) = "step-locked":
        "Those cells are in {cover} too, so {value} goes nowhere else in {cover}.";
    naked_subset(house, cells, values, size) = "step-naked-subset":
        "In {house}, {cells} can only be {values-or}. Those {size} cells use up those {size} values, \
        so no other cell in {house} can take one.";
    hidden_subset(house, values, cells, size) = "step-hidden-subset":
        "In {house}, {values} can only go in {cells}. Those {size} values fill those {size} cells, \
        which leaves no room there for another.";

    /// The bases are rows and the covers are columns, or the other way round.
    fish(bases, value, covers, size) = "step-fish":
        "In {bases}, {value} can only go in {covers-or}. Each of those {size} \
        {bases-kind:row=rows|columns} needs its own {value}, so between them they take the {value} of \
        each of those {covers-kind:row=rows|columns}. No other cell in {covers-or} can be {value}.";
    /// The box is the one that holds the fins.
    finned_fish(bases, value, covers, fins, fin_box) = "step-finned-fish":
        "In {bases}, {value} can only go in {covers-or}, or in the {fins:fin|fins} {fins}. If \
        {fins:the|a} fin is {value}, no other cell in {fin_box} can be. If not, those \
        {bases-kind:row=rows|columns} take the {value} of each of those {covers-kind:row=rows|columns}.";

    /// Ends an argument with two cases.
    either_way(cells, values) = "step-either-way": "Either way, {cells} can't be {values-or}.";
    /// Says that at least one of some cells holds a value.
    one_holds(holders, value) = "step-one-holds": "So {holders-or} is {value}.";
    /// Follows a sentence that names the holders. A cell sees those that share a house or a cage with it.
    sees_all(cells, holders, value) = "step-sees-all":
        "{cells} {cells:sees|see} {holders-count:1=that cell|2=both|3=all three|all of those}, so \
        {cells:it|they} can't be {value}.";

    pivot(pivot, values) = "step-pivot": "The pivot {pivot} is {values-or}.";
    /// Follows step-pivot, once for each pincer.
    pincer(case, pincer, value) = "step-pincer":
        "If it is {case}, then the pincer {pincer} is {value}.";

    /// This and the next two follow step-places, which is said of two houses with two places each.
    skyscraper(feet, house, tops, value) = "step-skyscraper":
        "Those two pairs are the towers. Their feet, {feet}, are both in {house}, so at most one \
        foot is {value}. So one of the tops, {tops-or}, is {value}.";
    kite(knot, house, ends, value) = "step-kite":
        "Those two pairs are the strings. They are tied in {house}, where at most one of {knot} is \
        {value}. So one of the loose ends, {ends-or}, is {value}.";
    turbot_fish(near, house, ends, value) = "step-turbot-fish":
        "The near ends of those two pairs, {near}, are both in {house}, so at most one of them is \
        {value}. So one of the far ends, {ends-or}, is {value}.";
    arms(house, value, first, second) = "step-empty-rectangle-arms":
        "In {house}, the places for {value} form two arms around an empty rectangle. The first arm \
        is {first}, and the second is {second}.";
    /// Follows step-empty-rectangle-arms, and step-places for a line with the two places near and far.
    empty_rectangle(near, far, value) = "step-empty-rectangle":
        "If {near} is {value}, it rules out the first arm, and {value} is in the second. If not, \
        {far} is {value}.";
    /// The bridge is the two places of the link in the house.
    w_wing(wings, values, house, link, bridge, value) = "step-w-wing":
        "The wings, {wings}, can each only be {values-or}. In {house}, {link} can only go in \
        {bridge-or}, and each of those sees a wing. So the wings can't both be {link}, and one of \
        them is {value}.";

    colours(houses, value, first, second) = "step-colours":
        "In each of {houses}, {value} has just two places, and exactly one of the two is right. \
        Give each such pair opposite colours: {first} {first:gets|get} one, and {second} \
        {second:gets|get} the other. Every cell of one colour is {value}, and none of the other.";
    colour_wrap(cells) = "step-colour-wrap":
        "{cells} have the same colour and see each other, so that colour is the wrong one.";
    colour_trap(cells, value) = "step-colour-trap":
        "{cells} {cells:sees|see} both colours, so {cells:it|they} can't be {value}.";

    /// This and the next three are the links of a chain: the first link, and each further one.
    first_link_in_cell(cell, from, to) = "step-first-link-in-cell":
        "If {cell} is not {from}, then it is {to}.";
    link_in_cell(cell, from, to) = "step-link-in-cell": "Then {cell} is not {from}, so it is {to}.";
    first_link_in_house(value, from, house, to) = "step-first-link-in-house":
        "If {value} is not in {from-or}, then in {house} it must go in {to-or}.";
    link_in_house(value, from, house, to) = "step-link-in-house":
        "Then {value} is not in {from-or}, so in {house} it must go in {to-or}.";
    /// Stands for step-link-in-house where the link before has just put another value in the cell.
    link_after_cell(held, cell, value, house, to) = "step-link-after-cell":
        "With {held} in {cell}, {value} can't go there, so in {house} it must go in {to-or}.";
    /// The comparison is a phrase such as smaller-than.
    relation(first, comparison, second) = "step-relation": "{first} must be {comparison} {second}.";
    same_cage(cells) = "step-same-cage": "{cells} are in one cage.";
    /// What the two ends of a chain show. Each end may be a group of cells.
    chain_ends(first, first_value, second, second_value) = "step-chain-ends":
        "So {first-or} is {first_value}, or else {second-or} is {second_value}.";
    /// For a chain that ends where it started.
    chain_returns(cells, value) = "step-chain-returns":
        "That is against what was supposed, so {cells-or} is {value} after all.";
    chain_loops(cells, value) = "step-chain-loops":
        "Then {value} is not in {cells-or}, just as was supposed. So the chain is a loop: either all of \
        this holds, or the opposite holds at every step.";

    /// Starts a forcing chain, by naming its cases.
    cases_of_cell(cell, values) = "step-cases-of-cell": "{cell} is {values-or}.";
    suppose(cell, value) = "step-suppose": "Suppose {cell} is {value}.";
    case_ends(cell, value) = "step-case-ends": "Then {cell} is not {value}.";
    every_case(cell, value) = "step-every-case": "So in every case, {cell} can't be {value}.";

    /// This and the next four tell how a trial breaks a rule.
    nothing_fits(cell) = "step-nothing-fits": "Now nothing fits {cell}.";
    no_place(house, value) = "step-no-place": "Now there is no place for {value} in {house}.";
    broken(first, first_value, second, second_value, comparison) = "step-broken":
        "Now {first} is {first_value} and {second} is {second_value}, but {first} must be \
        {comparison} {second}.";
    sum_unmet(cells, sum) = "step-sum-unmet": "Now {cells} can't add up to {sum-count}.";
    /// The label is the clue as it is printed, such as 6×.
    unmet(cells, label) = "step-unmet": "Now {cells} can't meet the clue {label}.";
    refuted(cell, value) = "step-refuted": "So {cell} can't be {value}.";

    /// Introduces an almost locked set under the letter A, B or C.
    set(letter, cells, values) = "step-set":
        "Set {letter} is {cells}, which will hold all but one of {values}.";
    set_of_one(letter, cell, values) = "step-set-of-one":
        "Set {letter} is the one cell {cell}, which is {values-or}.";
    als_xz(common) = "step-als-xz":
        "Every {common} in A sees every {common} in B, so one of the sets lacks {common} and holds \
        all its other values.";
    als_doubly_linked(commons) = "step-als-doubly-linked":
        "Every place of {commons-or} in A sees every place of the same value in B. So each set holds \
        just one of those values, and all its others.";
    als_xy_wing(first, second) = "step-als-xy-wing":
        "C holds {first} or {second}. Its {first} would rule out every {first} in A, and its {second} \
        every {second} in B. So A or B loses a value, and holds all its others.";

    /// Starts a unique rectangle or loop. The step-type messages follow it.
    deadly(cells, values) = "step-deadly":
        "If {cells} held only {values}, the two could swap, and the puzzle would have two answers.";
    /// A value that is not part of such a pattern, with the cells that have it.
    extra(value, cells) = "step-extra": "{value} in {cells}";
    /// Starts a bivalue universal grave. The extras are step-extra phrases.
    grave(extras) = "step-grave":
        "Without {extras}, every empty cell would have two candidates, and every value two \
        places in each row, column and box. Such a grid has two answers or none.";
    type_1(cell, values) = "step-type-1": "So {cell} must be {values-or} (type 1).";
    type_2(roof, value) = "step-type-2": "So {roof-or} must be {value} (type 2).";
    type_3(roof, extras, cells, values, house) = "step-type-3":
        "So {roof-or} must be {extras-or}. Together with {cells}, that uses up {values} in {house} \
        (type 3).";
    /// Follows step-places for the two cells that have other candidates.
    type_4(value, extras) = "step-type-4":
        "One of those two is {value}, so the other must break the pattern with {extras-or} (type 4).";
    /// The same where the two cells have different ways to break it.
    type_4_apart(value, first, first_extras, second, second_extras) = "step-type-4-apart":
        "One of those two is {value}, so the other must break the pattern: {first} with \
        {first_extras-or}, or else {second} with {second_extras-or} (type 4).";

    /// The prompts are the second stage of a hint. They follow a sentence that says where to look.
    prompt_full_house() = "prompt-full-house":
        "Look for a full house: only one cell there is still empty.";
    prompt_naked_single() = "prompt-naked-single":
        "Look for a naked single: only one value still fits that cell.";
    prompt_hidden_single(value) = "prompt-hidden-single":
        "Look for a hidden single: {value} has only one place left there.";
    /// Here and below, sought is a phrase such as x-wing-sought.
    prompt_locked(sought, value, cover) = "prompt-locked":
        "Look for {sought}: the places for {value} there all lie in one \
        {cover-kind:row=row|column=column|box=box|diagonal=diagonal|window=window|region}.";
    prompt_subset(sought, value) = "prompt-subset": "Look for {sought} that includes {value}.";
    prompt_fish(sought, value, base) = "prompt-fish":
        "Look for {sought} on {value} in the {base-kind:row=rows|columns}.";
    prompt_one_value(sought, value) = "prompt-one-value": "Look for {sought} on {value}.";
    prompt_removal(sought, value, row) = "prompt-removal":
        "Look for {sought} that removes {value} from a cell in {row}.";
    prompt_placement(sought, row) = "prompt-placement":
        "Look for {sought} that fills a cell in {row}.";
    prompt_trial(value) = "prompt-trial":
        "Suppose that it is {value}, and follow what that forces until a rule breaks.";
    /// For a technique from elsewhere that has no prompt of its own.
    prompt_summary(name, summary) = "prompt-summary": "{name}. {summary}.";
}

/// The phrase that completes "R1C1 must be … R1C2".
pub(super) fn comparison(of: Relation) -> Clause {
    Clause::plain(of.key().map(Into::into), of.words().into())
}

/// Says what a relation requires.
pub(super) fn rule(of: Relation) -> Clause {
    let (first, second) = of.cells();
    relation(first, comparison(of), second)
}
