//! What hints, verdicts and endings say.

crate::messages! {
    /// This and the next two are the first stage of a hint.
    start_from(cells) = "hint-start-from": "Start from {cells}.";
    look_at_houses(houses) = "hint-look-at-houses": "Look at {houses}.";
    look_at_cells(cells) = "hint-look-at-cells": "Look at {cells}.";
    mistakes(cells) = "hint-mistakes": "There {cells:is a mistake|are mistakes} in {cells}.";
    /// Starts a printed hint, which is for the step where a reader gets stuck.
    stuck_after(filled) = "hint-stuck-after":
        "Easier moves fill {filled-count} {filled:cell|cells}, and then run out.";
    hint_cut_short() = "hint-cut-short": "The budget ran out before a technique filled a cell.";
    no_technique() = "hint-no-technique": "No technique fills a cell here.";
    full_and_right() = "hint-full-and-right": "The grid is full and right.";

    unique() = "verdict-unique": "There is exactly one solution.";
    multiple(cells) = "verdict-multiple": "There are several solutions. Two of them differ in {cells}.";
    no_solution() = "verdict-no-solution": "No two clues clash, yet there is no solution.";
    clash(cells) = "verdict-clash": "These clues clash: {cells}.";

    /// The endings are phrases that follow a colon. They say how a solve ended.
    solved() = "ending-solved": "solved";
    stuck() = "ending-stuck": "stuck";
    nothing_fits(cell) = "ending-nothing-fits": "contradiction: nothing fits {cell}";
    no_place(house, value) = "ending-no-place": "contradiction: {house} has no place for {value}";
    broken(first, second) = "ending-broken":
        "contradiction: {first} and {second} break the rule between them";
    /// The clue is a rule over several cells, such as a cage, and the cell is its first.
    unmet(cell) = "ending-unmet": "contradiction: the clue at {cell} can't be met";
    out_of_budget() = "ending-out-of-budget": "out of budget";
    cancelled() = "ending-cancelled": "cancelled";
    unfillable() = "ending-unfillable": "no grid can hold each value once in every house of this layout";
}
