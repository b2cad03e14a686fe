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
