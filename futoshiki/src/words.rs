//! What is said of Futoshiki: its name, its rules, some tips, and the steps that read its signs.

latin_core::messages! {
    name() = "futoshiki-name": "Futoshiki";
    rules(size) = "futoshiki-rules":
        "Fill the grid so that every row and every column holds each number from 1 to {size-count} \
        exactly once. The narrow end of each sign points at the smaller number. There is one answer, \
        and you never have to guess.";

    tip_beside_number() = "futoshiki-tip-beside-number":
        "Start at a sign beside a number. Only a few numbers can be on its other side.";
    tip_runs() = "futoshiki-tip-runs":
        "Look for the longest run of signs that all point the same way. Each cell in it must leave \
        room for the rest.";
    tip_ends() = "futoshiki-tip-ends":
        "A cell at a narrow end never holds the largest number, and a cell at a wide end never holds 1.";
    tip_marks() = "futoshiki-tip-marks":
        "Pencil in what still fits each cell, and cross marks out as the cells beside it fill up.";
    tip_one_place() = "futoshiki-tip-one-place":
        "Look along a row or column for a number that has just one cell left to go in.";
    tip_pairs() = "futoshiki-tip-pairs":
        "Two cells of a row or column that share the same two marks keep those numbers from the rest \
        of it.";
    tip_trials() = "futoshiki-tip-trials":
        "In an Expert puzzle, when nothing else helps, suppose a number in a cell and follow it for a \
        few moves. If a rule breaks, cross that number out.";

    /// The name of a step of sign-run that reads just one sign.
    one_sign() = "one-sign": "Sign between empty cells";

    /// This and the next two say what one cell loses. The run is shown as in R1C1 < R1C2.
    beside_filled(run, start, bound, cell, lost) = "step-sign-filled":
        "{run-ascending}, and {start} is {bound}, so {cell} can't be {lost-or}.";
    below_bound(run, start, bound, cell, lost) = "step-sign-at-most":
        "{run-ascending}, and {start} is at most {bound}, so {cell} can't be {lost-or}.";
    above_bound(run, start, bound, cell, lost) = "step-sign-at-least":
        "{run-ascending}, and {start} is at least {bound}, so {cell} can't be {lost-or}.";
    /// Stands before one of those, where a cell on the way pushes the bound further.
    lacks(cell, values) = "step-sign-lacks": "{cell} has already lost {values}.";

    /// Starts a step that reads a whole run, or one sign.
    run(run) = "step-run": "The {run-count:2=sign says|signs say} {run-ascending}.";
    /// This and the next four are the source of a bound. Each starts one of the sentences after them.
    source_filled(cell, bound) = "step-source-filled": "{cell} is {bound}";
    source_at_most(cell, bound) = "step-source-at-most": "{cell} is at most {bound}";
    source_at_least(cell, bound) = "step-source-at-least": "{cell} is at least {bound}";
    source_largest(cell, bound) = "step-source-largest": "The largest candidate left in {cell} is then {bound}";
    source_smallest(cell, bound) = "step-source-smallest": "The smallest candidate left in {cell} is then {bound}";
    loses(source, cell, lost) = "step-sign-loses": "{source}, so {cell} can't be {lost-or}.";
    one_down(source, cell, bound) = "step-run-one-down": "{source}, so {cell} is at most {bound}.";
    one_up(source, cell, bound) = "step-run-one-up": "{source}, so {cell} is at least {bound}.";
    /// Before and after refer to the run as step-run shows it. The bounds start from the nearest cell.
    down(source, length, bounds) = "step-run-down":
        "{source}, so the {length} cells before it are at most {bounds} in turn.";
    up(source, length, bounds) = "step-run-up":
        "{source}, so the {length} cells after it are at least {bounds} in turn.";

    prompt_sign(cells) = "prompt-sign": "Which candidates does the sign between {cells} rule out?";
    prompt_run(length) = "prompt-run":
        "A run of signs joins those {length} cells. Which candidates leave no room for the others?";
}
