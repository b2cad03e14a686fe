//! The words that pages have of their own.

latin_core::messages! {
    /// The title of a pack that has several kinds, and a bookmark.
    puzzles() = "page-puzzles": "Puzzles";
    answers() = "page-answers": "Answers";
    hints() = "page-hints": "Hints";
    how_to_play() = "page-how-to-play": "How to play";
    tips() = "page-tips": "Tips";
    step_by_step() = "page-step-by-step": "Step by step";
    /// This and the next stand before a line to write on.
    name() = "page-name": "Name";
    date() = "page-date": "Date";

    puzzle(number) = "page-puzzle": "Puzzle {number-count}";
    /// One child's sheet of a class set.
    sheet(number) = "page-sheet": "Sheet {number-count}";
    /// Follows rules that speak of a larger grid.
    small_example(size) = "page-small-example": "A small example, with just {size} symbols:";
    tiles() = "page-tiles": "Tiles to cut out";
    /// It is said to a child.
    cut_out() = "page-cut-out": "Cut out the tiles, and stick them in the empty squares.";

    contents() = "book-contents": "Contents";
    chapter(number) = "book-chapter": "Chapter {number-count}";
    puzzle_range(first, last) = "book-puzzle-range": "Puzzles {first-count} to {last-count}";
    answer_on_page(page) = "book-answer-on-page": "Answer on page {page-count}";
    /// Stands over a small key, and tells where its puzzle is.
    on_page(page) = "book-on-page": "Page {page-count}";

    the_rule() = "lesson-the-rule": "The rule";
    worked_example() = "lesson-worked-example": "A worked example";
    exercises() = "lesson-exercises": "Exercises: find this step in each grid, and mark what it changes";
    one_answer_shown() = "lesson-one-answer-shown":
        "A grid may have more than one such step. Each answer shows one of them.";

    /// The cell is always the one in row 2 and column 3.
    cell_note(cell) = "page-cell-note":
        "{cell} is the cell in row 2 and column 3, counted from the top left.";
    box_note() = "page-box-note": "Boxes are numbered from the top left, row by row.";
    region_note() = "page-region-note":
        "Regions are numbered as you first meet them, reading from the top left.";
    diagonal_note() = "page-diagonal-note":
        "Diagonal 1 starts at the top left, and diagonal 2 at the top right.";
    window_note() = "page-window-note": "Windows are numbered from the top left, row by row.";
    sight_note() = "page-sight-note":
        "One cell sees another if they may not hold the same value, as in one row or one column.";
}
