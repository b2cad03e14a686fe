//! The name of a variant in a title, a remark or a field.

use alloc::format;

use smallvec::SmallVec;

use super::{Evidence, Rule};
use crate::read::role::Role;

/// A line with more words than this is prose, which may speak of variants in passing.
const MOST_WORDS_IN_A_TITLE: usize = 8;

const SHORTEST_PUZZLE: usize = 16;

/// Words that mean a variant wherever they stand.
const NAMES: [(&str, Rule); 18] = [
    ("killersudoku", Rule::Cages),
    ("sumdoku", Rule::Cages),
    ("kenken", Rule::Cages),
    ("calcudoku", Rule::Cages),
    ("jigsaw", Rule::Regions),
    ("jigsawsudoku", Rule::Regions),
    ("nonomino", Rule::Regions),
    ("squiggly", Rule::Regions),
    ("sudokux", Rule::Diagonals),
    ("xsudoku", Rule::Diagonals),
    ("windoku", Rule::Windows),
    ("hypersudoku", Rule::Windows),
    ("futoshiki", Rule::NoBoxes),
    ("kropki", Rule::Other),
    ("thermo", Rule::Other),
    ("antiknight", Rule::Other),
    ("antiking", Rule::Other),
    ("nonconsecutive", Rule::Other),
];

/// Ordinary words, which surely mean a variant only beside the word "Sudoku", or in a field that says what the
/// puzzle is.
const WORDS: [(&str, Rule); 17] = [
    ("killer", Rule::Cages),
    ("cage", Rule::Cages),
    ("cages", Rule::Cages),
    ("irregular", Rule::Regions),
    ("diagonal", Rule::Diagonals),
    ("diagonals", Rule::Diagonals),
    ("hyper", Rule::Windows),
    ("inequality", Rule::Signs),
    ("inequalities", Rule::Signs),
    ("comparison", Rule::Other),
    ("thermometer", Rule::Other),
    ("thermometers", Rule::Other),
    ("knight", Rule::Other),
    ("arrow", Rule::Other),
    ("sandwich", Rule::Other),
    ("consecutive", Rule::Other),
    ("samurai", Rule::Other),
];

/// Words that turn the sense of a name.
const DENIALS: [&str; 4] = ["not", "without", "classic", "false"];

/// How much a text says about the puzzle.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::read) enum Weight {
    /// It stands near the puzzle.
    Remark,
    /// It says what the puzzle is.
    Definition,
}

/// The surest mention of a variant in `text`.
pub(in crate::read) fn mention_in(text: &str, weight: Weight) -> Option<Evidence> {
    text.lines()
        .filter_map(|line| mention_in_line(line, weight))
        .min_by_key(|evidence| !evidence.is_sure)
}

fn mention_in_line(line: &str, weight: Weight) -> Option<Evidence> {
    if !line.bytes().any(|byte| byte.is_ascii_alphabetic()) {
        return None;
    }
    let words: SmallVec<[&str; 16]> = line
        .split(|it: char| !it.is_ascii_alphanumeric() && it != '.')
        .map(|word| word.trim_end_matches('.'))
        .filter(|word| !word.is_empty())
        .collect();
    let found = (0..words.len())
        .filter_map(|index| Mention::at(&words, index))
        .min_by_key(|mention| !mention.is_name)?;

    let has = |wanted: &str| words.iter().any(|word| word.eq_ignore_ascii_case(wanted));
    // Setters also speak of the diagonal about which the givens are mirrored.
    if found.rule == Rule::Diagonals && !found.is_name && (has("symmetry") || has("symmetric")) {
        return None;
    }
    let is_definition = weight == Weight::Definition
        || matches!(Role::of(words[0]), Role::Variant | Role::Description);
    let is_title = found.is_name && words.len() <= MOST_WORDS_IN_A_TITLE;
    // Before a number, "no" is short for one.
    let says_no = words
        .windows(2)
        .any(|pair| pair[0].eq_ignore_ascii_case("no") && !pair[1].starts_with(char::is_numeric));
    // A list of kinds, such as "Sudoku and Futoshiki", does not say which comes next.
    let is_denied =
        says_no || DENIALS.into_iter().any(has) || (found.rule == Rule::NoBoxes && has("sudoku"));
    Some(Evidence {
        rule: found.rule,
        seen: format!("the word {:?}", found.word),
        is_sure: (is_title || is_definition) && !is_denied,
    })
}

struct Mention<'a> {
    word: &'a str,
    rule: Rule,
    is_name: bool,
}

impl<'a> Mention<'a> {
    fn at(words: &[&'a str], index: usize) -> Option<Self> {
        let word = words[index];
        let is = |other: &str| word.eq_ignore_ascii_case(other);
        let is_beside_sudoku = || {
            let round = &words[index.saturating_sub(1)..words.len().min(index + 2)];
            round.iter().any(|word| word.eq_ignore_ascii_case("sudoku"))
        };

        let (rule, is_name) = if let Some(&(_, rule)) = NAMES.iter().find(|(name, _)| is(name)) {
            (rule, true)
        } else if let Some(&(_, rule)) = WORDS.iter().find(|(name, _)| is(name)) {
            // Alone, "Killer" is as often the name of a level.
            let names = words.iter().filter(|word| {
                word.starts_with(char::is_alphabetic) && word.len() < SHORTEST_PUZZLE
            });
            let is_whole_title = names.count() == 1 && !is("killer");
            (rule, is_whole_title || is_beside_sudoku())
        } else if is("than") && is_beside_sudoku() {
            (Rule::Other, true)
        } else if is("x")
            && is_beside_sudoku()
            && words.iter().filter(|other| is(other)).count() == 1
        {
            (Rule::Diagonals, true)
        } else {
            return None;
        };
        Some(Self {
            word,
            rule,
            is_name,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_title_is_sure_and_a_passing_word_is_not() {
        for (line, expected) in [
            ("Killer Sudoku no. 12", Some((Rule::Cages, true))),
            ("# Sudoku-X", Some((Rule::Diagonals, true))),
            ("Diagonal", Some((Rule::Diagonals, true))),
            ("Today's Windoku", Some((Rule::Windows, true))),
            ("Greater Than Sudoku", Some((Rule::Other, true))),
            ("Type: killer", Some((Rule::Cages, true))),
            ("Killer", Some((Rule::Cages, false))),
            ("This one is a real killer.", Some((Rule::Cages, false))),
            ("Not a killer sudoku", Some((Rule::Cages, false))),
            (
                "I mostly do killer sudoku, but this one has me stuck",
                Some((Rule::Cages, false)),
            ),
            ("Sudoku and Futoshiki", Some((Rule::NoBoxes, false))),
            ("Sudoku 9 x 9", None),
            ("Sudoku: x 1 x x", None),
            ("Symmetry: diagonal", None),
            ("from jigsaw.example.org", None),
        ] {
            let found = mention_in(line, Weight::Remark).map(|it| (it.rule, it.is_sure));
            assert_eq!(found, expected, "{line}");
        }
    }

    #[test]
    fn any_word_of_a_definition_is_sure() {
        assert!(mention_in("killer", Weight::Definition).unwrap().is_sure);
        assert!(!mention_in("no cages", Weight::Definition).unwrap().is_sure);
    }
}
