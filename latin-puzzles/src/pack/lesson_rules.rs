//! The rule with which a lesson starts: a technique's summary, and then how to use its family.

use latin_core::{Clause, Technique};

latin_core::messages! {
    /// The summary is a technique's own, and the method one of the messages below.
    rule(summary, method) = "lesson-rule": "{summary}. {method}";
    last_cell() = "lesson-last-cell":
        "Go through the values in order. The one that you don't meet belongs in the empty cell.";
    naked_single() = "lesson-naked-single":
        "Choose a cell that sees many filled ones, and rule out each value that it sees. If one value is left, \
         write it in.";
    hidden_single() = "lesson-hidden-single":
        "Choose a value that is often placed, and rule out each cell that sees it. Where one place is left, the \
         value goes there, whatever else that cell could hold.";
    locked() = "lesson-locked":
        "Look where a box and a line overlap. If one of them has all its places for a value there, the value will \
         be in the overlap. The other can then have it nowhere else, so cross it out in the rest of that one.";
    naked_subset(size) = "lesson-naked-subset":
        "Look in one row, column or box for {size} cells that have only {size} candidates between them. Those \
         cells need all of these values, in whatever order. So no other cell of that row, column or box can have \
         them, and you can cross them out there.";
    hidden_subset(size) = "lesson-hidden-subset":
        "Look in one row, column or box for {size} values that can only go in the same {size} cells. Those values \
         need all of these cells. So nothing else can go there, and you can cross out their other candidates.";
    fish(size) = "lesson-fish":
        "Choose one value, and look for {size} rows in which it can only go in the same {size} columns. Each of \
         those rows needs the value once, so between them they put it in each of those columns. Cross it out in \
         the other cells of the columns. It works just as well with rows and columns swapped.";
    finned_fish() = "lesson-finned-fish":
        "Look for rows whose places for a value lie in as many columns, but for a few extra ones, the fin. Either \
         the value is in the fin, or those rows supply all those columns. Cross it out where both cases forbid it. \
         Rows and columns can swap parts.";
    two_links() = "lesson-two-links":
        "Follow one value, and find two pairs of cells that each must hold it in one cell or the other. If an end \
         of one pair sees an end of the other, those can't both hold it, so one of the far ends does. Cross it out \
         in each cell that sees both far ends.";
    wing() = "lesson-wing":
        "Start from the cells with two candidates, and try each possibility in turn. If each puts the same value \
         into one of a few cells, it must be in one of them. Cross it out in each cell that sees them all.";
    chain() = "lesson-chain":
        "Suppose that a candidate is false. Another must then be true, which makes a third false, and so on. If \
         you stop at a true one, at least one end of the chain is true. Cross out each candidate that clashes with \
         both ends.";
    colouring() = "lesson-colouring":
        "Wherever a value has just two places in a row, column or box, give them opposite colours. If two cells of \
         one colour see each other, that colour is false. A cell that sees both colours can't hold the value.";
    uniqueness() = "lesson-uniqueness":
        "A proper puzzle has one answer, so it never comes to cells whose values could be swapped round. Look for \
         cells that are nearly like that, and cross out what would make them so.";
    trial() = "lesson-trial":
        "Choose a cell with few candidates, pencil one in lightly, and fill in what follows. If a rule breaks, rub \
         all that out and cross out the candidate. If none breaks, you have learnt nothing, so try another.";
    sign() = "lesson-sign":
        "A sign opens towards the larger number. Cross out each number that would make the sign false, and each \
         that the row or the column already has.";
    run() = "lesson-run":
        "Follow signs that point the same way. Each cell must leave room for the smaller ones before it and the \
         larger ones after it, so cross out the numbers that are too near either end.";
    cage() = "lesson-cage":
        "List the sets of different numbers that make a cage's sum. Very small and very large sums have the \
         fewest. Cross out each candidate that is in no set that still fits.";
    total() = "lesson-total":
        "Every row, column and box has the same total, which is 45 in a 9x9 grid. Add up the cages that nearly \
         cover one or several. The difference tells what the cells that are left over, or that stick out, add up \
         to.";
    /// For a technique of any other family.
    follow_example() = "lesson-follow-example": "The example shows what to look for, and what follows from it.";
}

pub(super) fn rule_of(technique: &Technique) -> Clause {
    let method = match technique.id() {
        "full-house" => last_cell(),
        "naked-single" => naked_single(),
        "hidden-single" => hidden_single(),
        "pointing" | "claiming" => locked(),
        // These say all that the summary does, in plainer words.
        "naked-pair" => return naked_subset(2_usize),
        "naked-triple" => return naked_subset(3_usize),
        "naked-quad" => return naked_subset(4_usize),
        "hidden-pair" => return hidden_subset(2_usize),
        "hidden-triple" => return hidden_subset(3_usize),
        "hidden-quad" => return hidden_subset(4_usize),
        "x-wing" => return fish(2_usize),
        "swordfish" => return fish(3_usize),
        "jellyfish" => return fish(4_usize),

        "finned-x-wing" | "finned-swordfish" | "finned-jellyfish" => finned_fish(),
        "skyscraper" | "two-string-kite" | "turbot-fish" => two_links(),
        "xy-wing" | "xyz-wing" | "w-wing" => wing(),
        "x-chain" | "xy-chain" | "aic" | "remote-pair" => chain(),
        "simple-colouring" => colouring(),
        "unique-rectangle" | "unique-loop" | "bug" => uniqueness(),
        "trial" | "nested-trial" => trial(),
        "sign-neighbour" => sign(),
        "sign-run" => run(),
        "cage-combination" | "cage-candidates" => cage(),
        "rule-of-45" | "rule-of-45-wide" => return total(),
        _ => follow_example(),
    };
    rule(technique.summary_clause(), method)
}
