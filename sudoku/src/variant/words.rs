//! What a page says of the variants: their names, their rules and some tips.

latin_core::messages! {
    diagonal() = "variant-diagonal": "Diagonal Sudoku";
    windoku() = "variant-windoku": "Windoku";
    jigsaw() = "variant-jigsaw": "Jigsaw Sudoku";
    killer() = "variant-killer": "Killer Sudoku";
    /// The name is one of those four, and the extras are some of the next three.
    mixture(name, extras) = "variant-mixture": "{name} with {extras}";
    with_diagonals() = "variant-with-diagonals": "diagonals";
    with_windows() = "variant-with-windows": "windows";
    with_regions() = "variant-with-regions": "irregular regions";

    /// Takes the place of sudoku-rules, and has the same symbols.
    rules_of_regions(symbols) = "variant-rules-regions":
        "Fill the grid so that every row, every column and every thick-lined region holds {symbols} \
        exactly once. There is one answer, and you never have to guess.";
    /// This and the next two follow the rules.
    rule_of_diagonals() = "variant-rule-diagonals":
        "No number may repeat on either of the two marked diagonals.";
    rule_of_windows() = "variant-rule-windows":
        "No number may repeat in any of the four shaded windows.";
    rule_of_cages() = "variant-rule-cages":
        "The numbers in each dashed cage add up to the small number in its corner, and no number may \
        repeat in a cage.";

    tip_diagonals() = "variant-tip-diagonals":
        "A number on a diagonal blocks that whole diagonal too, so start with the cells there.";
    tip_windows() = "variant-tip-windows":
        "Treat each window as one more box. A cell inside one is blocked from four sides.";
    tip_regions() = "variant-tip-regions":
        "Look at the regions that are long and thin. A few rows or columns can block nearly all of one.";
    tip_one_number() = "variant-tip-one-number":
        "Take one number at a time. Its rows and columns block cells in the other regions, and often \
        leave it one place.";
    tip_leftovers() = "variant-tip-leftovers":
        "If a region fills a row but for one cell, the cell of the row that it misses holds the same \
        number as the cell of the region that sticks out.";
    tip_extreme_sums() = "variant-tip-extreme-sums":
        "Start with the cages whose sums are very small or very large. Two cells that make 3 are 1 and \
        2, and two that make 4 are 1 and 3.";
    tip_total(total) = "variant-tip-total":
        "Every row and every column adds up to {total-count}, and so does every thick-lined area. If its \
        cages cover all of it but one cell, or stick out by one, you can work out that cell.";
    tip_pencil() = "variant-tip-pencil":
        "Pencil in the numbers that can make each cage's sum, and cross them out as their rows and \
        columns fill up.";
}
