//! The names of the levels, as they are printed.

crate::messages! {
    easy() = "level-easy": "Easy";
    medium() = "level-medium": "Medium";
    hard() = "level-hard": "Hard";
    expert() = "level-expert": "Expert";
    /// For a puzzle that is harder than every level.
    beyond() = "level-beyond": "Beyond";
    numbered(name) = "level-numbered": "Level {name}";
}
