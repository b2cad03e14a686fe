//! What a page says of Sudoku: its name, its rules and some tips.

latin_core::messages! {
    name() = "sudoku-name": "Sudoku";

    /// The symbols are one of the next four phrases.
    rules(symbols) = "sudoku-rules":
        "Fill the grid so that every row, every column and every thick-lined box holds {symbols} \
        exactly once. There is one answer, and you never have to guess.";
    numbers(first, last) = "sudoku-numbers": "each number from {first} to {last}";
    letters(first, last) = "sudoku-letters": "each letter from {first} to {last}";
    numbers_and_a(first) = "sudoku-numbers-and-a": "each number from {first} to 9, and the letter A,";
    numbers_and_letters(first, last) = "sudoku-numbers-and-letters":
        "each of {first} to 9 and A to {last}";

    tip_nearly_full() = "sudoku-tip-nearly-full":
        "Start with a row, column or box that is nearly full, and ask what it lacks.";
    tip_one_number() = "sudoku-tip-one-number":
        "Take one number at a time. Its rows and columns block cells in the other boxes, and often \
        leave it one place.";
    tip_one_cell() = "sudoku-tip-one-cell":
        "Take one cell at a time. If its row, column and box hold all the numbers but one, that one \
        goes there.";
    tip_pairs() = "sudoku-tip-pairs":
        "When you are stuck, pencil in what still fits each cell. Two cells of a row, column or box \
        that share the same two marks keep those numbers from the rest of it.";
}
