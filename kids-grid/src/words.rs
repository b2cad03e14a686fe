//! What is said to a child: the rules, some tips, and the three moves.

latin_core::messages! {
    name() = "kids-name": "Latin squares";
    /// Here and below, the noun is one of the kids-noun phrases.
    rules(noun) = "kids-rules":
        "Fill the empty squares. Every row and every column needs each {noun} once.";
    rule_of_boxes() = "kids-rule-of-boxes": "So does every box with thick lines.";
    /// This and the next are one line at the top of a sheet. The symbols follow them.
    instruction() = "kids-instruction": "Put each of these once in every row and every column:";
    instruction_with_boxes() = "kids-instruction-boxes":
        "Put each of these once in every row, every column and every box:";
    level_title(level, name) = "kids-level-title": "Level {level-count}: {name}";
    tip_last_square(noun) = "kids-tip-last-square":
        "Find a row or column with just one empty square. Which {noun} is missing?";
    tip_one_fits(noun) = "kids-tip-one-fits":
        "Pick an empty square. Cross out each {noun} in its row and column. Is only one left?";
    tip_one_place(noun) = "kids-tip-one-place":
        "Pick one {noun} that a row still needs. Is there only one square where it can go?";
    for_grown_ups(level, name, guidance) = "kids-for-grown-ups":
        "For grown-ups. Level {level-count}: {name}. {guidance}";

    level_1() = "kids-level-1": "One to find";
    level_2() = "kids-level-2": "Animal rows";
    level_3() = "kids-level-3": "Shape detective";
    level_4() = "kids-level-4": "Number grid";
    level_5() = "kids-level-5": "Boxed grid";
    guidance_1() = "kids-guidance-1":
        "Ages 6 to 8, for a first day: one look along a row finds the answer.";
    guidance_2() = "kids-guidance-2":
        "Ages 6 to 8, once level 1 is easy: each answer helps with the next.";
    guidance_3() = "kids-guidance-3":
        "Ages 6 to 8, with a pencil and a parent: most squares start empty.";
    guidance_4() = "kids-guidance-4":
        "Ages 6 to 8, with a pencil and a parent: a bigger grid, of five symbols.";
    guidance_5() = "kids-guidance-5":
        "Ages 6 to 8, with a pencil and a parent: the boxes add a third rule.";

    /// This and the next three are the names of the moves.
    one_square_left() = "kids-one-square-left": "One square left";
    only_one_fits() = "kids-only-one-fits": "Only one fits";
    only_one_place() = "kids-only-one-place": "Only one place";
    harder_move() = "kids-harder-move": "A harder move";

    /// The place is a row, a column, a box, a square or the whole grid.
    look_at(place) = "kids-look-at": "Look at {place}.";
    look_again(square) = "kids-look-again": "Look again at {square}.";
    which_is_missing(noun) = "kids-which-is-missing": "Which {noun} is missing?";
    which_fits(noun) = "kids-which-fits": "Only one {noun} fits there. Which one?";
    /// Here and below, one symbol is a kids-the phrase, and symbols are kids-a phrases.
    where_can_it_go(symbol) = "kids-where-can-it-go": "Where can {symbol} go?";
    ask_for_help() = "kids-ask-for-help": "This one is tricky. Ask a grown-up to help.";

    /// Said of the row, column or box that the child is looking at. The kind is a kids-kind phrase.
    already_has(kind, symbols) = "kids-already-has": "This {kind} already has {symbols}.";
    still_needs(kind, symbols) = "kids-still-needs": "This {kind} needs {symbols}.";
    blocked(symbols, kinds) = "kids-blocked":
        "The other empty squares already have {symbols} in their {kinds-or}.";
    crossed_out_elsewhere(symbol) = "kids-crossed-out-elsewhere":
        "Your marks keep {symbol} out of the other empty squares.";
    goes_in(symbol, square) = "kids-goes-in": "So {symbol} goes in {square}.";
    /// Said of the square that the child is looking at.
    its_house_has(kind, symbols) = "kids-its-house-has": "Its {kind} has {symbols}.";
    crossed_out(symbols) = "kids-crossed-out": "You have crossed out {symbols}.";
    goes_in_that_square(symbol) = "kids-goes-in-that-square": "So {symbol} goes in that square.";

    /// The row and the column in the next five are kids-ordinal phrases.
    ordinal(number) = "kids-ordinal":
        "{number-count:1=first|2=second|3=third|4=fourth|5=fifth|6=sixth|last}";
    the_row(row) = "kids-row": "the {row} row";
    the_column(column) = "kids-column": "the {column} column";
    square(row, column) = "kids-square": "the {column} square of the {row} row";
    square_in_row(column) = "kids-square-in-row": "the {column} square";
    square_in_column(row) = "kids-square-in-column": "the {row} square from the top";
    the_box(number) = "kids-box":
        "the {number-count:1=top left|2=top right|3=middle left|4=middle right|5=bottom left|bottom right} box";
    whole_grid() = "kids-whole-grid": "the whole grid";

    kind_row() = "kids-kind-row": "row";
    kind_column() = "kids-kind-column": "column";
    kind_box() = "kids-kind-box": "box";

    noun_number() = "kids-noun-number": "number";
    noun_letter() = "kids-noun-letter": "letter";
    noun_animal() = "kids-noun-animal": "animal";
    noun_shape() = "kids-noun-shape": "shape";

    /// The value is a digit or a letter.
    a_symbol(value) = "kids-a-symbol": "{value:A=an|E=an|F=an|a} {value}";
    the_symbol(value) = "kids-the-symbol": "the {value}";
    a_frog() = "kids-a-frog": "a frog";
    the_frog() = "kids-the-frog": "the frog";
    a_cat() = "kids-a-cat": "a cat";
    the_cat() = "kids-the-cat": "the cat";
    a_dog() = "kids-a-dog": "a dog";
    the_dog() = "kids-the-dog": "the dog";
    a_rabbit() = "kids-a-rabbit": "a rabbit";
    the_rabbit() = "kids-the-rabbit": "the rabbit";
    a_star() = "kids-a-star": "a star";
    the_star() = "kids-the-star": "the star";
    a_moon() = "kids-a-moon": "a moon";
    the_moon() = "kids-the-moon": "the moon";
    a_heart() = "kids-a-heart": "a heart";
    the_heart() = "kids-the-heart": "the heart";
    a_sun() = "kids-a-sun": "a sun";
    the_sun() = "kids-the-sun": "the sun";
}
