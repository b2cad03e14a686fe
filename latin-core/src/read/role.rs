//! What the name of a field, a column or a label says of the value under it.

use alloc::string::String;
use alloc::vec::Vec;

use super::Rule;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Role {
    /// The puzzle as it was set.
    Puzzle,
    /// That too, or else flags that are set on its givens.
    Givens,
    /// The puzzle, unless another field holds that.
    Grid,
    Answer,
    /// The player's entries.
    Progress,
    /// The player's pencil marks.
    Marks,
    /// Flags that are set either on the givens or on the other cells.
    Mask,
    /// Flags that are set on the cells that are not givens.
    Editable,
    /// What the values are called.
    Symbols,
    BoxHeight,
    BoxWidth,
    /// The data of a rule, such as a list of cages.
    Listing(Rule),
    /// The name of a variant. Any but a few plain ones adds a rule.
    Variant,
    /// Words that may name a variant.
    Description,
    /// Nothing to read, though it may look like a puzzle.
    Other,
    Unknown,
}

/// The words of each role. The first row that has any word of a name decides, so `solved_puzzle` is an answer and
/// `initial_state` is a puzzle.
const WORDS: [(Role, &str); 16] = [
    (
        Role::Listing(Rule::Cages),
        "cage cages killercage killercages sums",
    ),
    (
        Role::Listing(Rule::Regions),
        "region regions extraregion areas zones shapes",
    ),
    (
        Role::Other,
        "id uuid hash seed date time count counts num rating steps symmetry",
    ),
    (
        Role::Answer,
        "answer answers solution solutions solved completed output target",
    ),
    (Role::Marks, "marks pencilmarks pencil candidates notes"),
    (Role::Editable, "editable hidden"),
    (
        Role::Givens,
        "given givens clue clues fixed locked prefilled disabled immutable read readonly \
         initial original start starting unsolved",
    ),
    (Role::Mask, "mask"),
    (Role::Progress, "entries current progress state user player"),
    (Role::Symbols, "symbols"),
    (
        Role::Listing(Rule::Signs),
        "signs inequality inequalities ineq ineqs relations rel comparisons greater less gt lt horizontal vertical",
    ),
    (
        Role::Listing(Rule::Other),
        "constraint constraints visual thermos thermometers arrows even odd parity",
    ),
    (Role::Variant, "variant variants"),
    (Role::Description, "type kind mode rule rules ruleset"),
    (
        Role::Puzzle,
        "puzzle puzzles quiz quizzes question mission problem input",
    ),
    (
        Role::Grid,
        "sudoku sudokus futoshiki board boards grid grids",
    ),
];

impl Role {
    pub(super) fn of(name: &str) -> Self {
        // These are the commonest by far.
        match name {
            "" => return Self::Unknown,
            "kind" => return Self::Description,
            "puzzle" => return Self::Puzzle,
            "solution" => return Self::Answer,
            _ => {}
        }
        let words = words_of(name);
        let has_any = |choices: &str| {
            // The search for a substring is only a quick way to rule most words out.
            let mut likely = words.iter().filter(|word| choices.contains(word.as_str()));
            likely.any(|word| choices.split(' ').any(|choice| choice == word))
        };
        if has_any("box block region subgrid") {
            if has_any("rows height h") {
                return Self::BoxHeight;
            }
            if has_any("columns cols width w") {
                return Self::BoxWidth;
            }
        }
        match WORDS.iter().find(|(_, choices)| has_any(choices)) {
            Some(&(role, _)) => role,
            None => Self::Unknown,
        }
    }

    /// Whether the name says that this is where the puzzle is.
    pub(super) const fn names_puzzle(self) -> bool {
        matches!(self, Self::Puzzle | Self::Givens | Self::Grid)
    }
}

/// The words of a name in any style, such as `initialBoard` or `initial_board_2`, in lower case.
pub(super) fn words_of(name: &str) -> Vec<String> {
    let mut words: Vec<String> = Vec::new();
    let mut previous = ' ';
    for character in name.chars() {
        if character.is_alphabetic() {
            let is_hump = character.is_uppercase() && previous.is_lowercase();
            match words.last_mut() {
                Some(word) if previous.is_alphabetic() && !is_hump => {
                    word.push(character.to_ascii_lowercase());
                }
                _ => words.push(character.to_ascii_lowercase().into()),
            }
        }
        previous = character;
    }
    words
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_most_telling_word_of_a_name_gives_its_role() {
        for (name, role) in [
            ("Puzzle", Role::Puzzle),
            ("puzzle_id", Role::Other),
            ("puzzleType", Role::Description),
            ("solved_puzzle", Role::Answer),
            ("initial_state", Role::Givens),
            ("currentBoard", Role::Progress),
            ("GRID", Role::Grid),
            ("h_constraints", Role::Listing(Rule::Other)),
            ("region_width", Role::BoxWidth),
            ("regions", Role::Listing(Rule::Regions)),
            ("regionId", Role::Listing(Rule::Regions)),
            ("gridlock", Role::Unknown),
            ("", Role::Unknown),
        ] {
            assert_eq!(Role::of(name), role, "{name}");
        }
    }
}
