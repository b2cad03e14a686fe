//! The name of a variant in a title, a remark or a field.

use alloc::format;
use alloc::vec::Vec;

use smallvec::SmallVec;

use super::{Evidence, Rule, Strength};
use crate::read::role::Role;

/// A line with more words than this is prose, which may speak of variants in passing.
const MOST_WORDS_IN_A_TITLE: usize = 8;

/// In cells. It is also the most cells in a box.
const SHORTEST_PUZZLE: usize = 16;

/// Words that mean a variant wherever they stand.
const NAMES: [(&str, Rule); 20] = [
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
    ("killerx", Rule::Diagonals),
    ("killerjigsaw", Rule::Regions),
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
const WORDS: [(&str, Rule); 18] = [
    ("killer", Rule::Cages),
    ("cage", Rule::Cages),
    ("cages", Rule::Cages),
    ("irregular", Rule::Regions),
    ("diag", Rule::Diagonals),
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

/// Words that turn the sense of a name that comes soon after them.
const DENIALS: [&str; 3] = ["no", "not", "without"];

/// How many words before a name a denial can stand.
const REACH_OF_DENIAL: usize = 3;

/// How much a text says about the puzzle.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::read) enum Weight {
    /// It stands near the puzzle.
    Remark,
    /// It says what the puzzle is.
    Definition,
}

/// The rules that are named by the line of `text` with the surest mention of a variant. That mention comes first.
pub(in crate::read) fn mentions_in(text: &str, weight: Weight) -> Vec<Evidence> {
    let lists = text.lines().map(|line| mentions_in_line(line, weight));
    let lists = lists.filter(|list| !list.is_empty());
    lists
        .min_by_key(|list| !list[0].is_sure())
        .unwrap_or_default()
}

fn mentions_in_line(line: &str, weight: Weight) -> Vec<Evidence> {
    if !line.bytes().any(|byte| byte.is_ascii_alphabetic()) {
        return Vec::new();
    }
    let words = Words::of(line);
    let mentions = (0..words.all.len()).filter_map(|index| words.mention_at(index));
    let Some(found) = mentions.clone().min_by_key(|mention| !mention.is_name) else {
        return Vec::from_iter(words.box_shape());
    };
    if words.is_of_symmetry(&found) {
        return Vec::new();
    }

    let is_definition = weight == Weight::Definition
        || matches!(Role::of(words.all[0]), Role::Variant | Role::Description);
    let is_title = found.is_name && words.all.len() <= MOST_WORDS_IN_A_TITLE;
    // A list of kinds, such as "Sudoku and Futoshiki", does not say which comes next.
    let is_one_of_several = found.rule == Rule::NoBoxes && words.has("sudoku");
    let is_sure = (is_title || is_definition) && !is_one_of_several;
    let mut all = Vec::from([words.evidence(&found, is_sure)]);

    // Variants of Sudoku combine, as in "Windoku with diagonals". Beside "Futoshiki", other names are only its synonyms.
    if !matches!(found.rule, Rule::NoBoxes | Rule::Signs | Rule::Other) {
        for further in mentions.filter(|it| !words.is_of_symmetry(it)) {
            if all.iter().all(|known| known.rule != further.rule) {
                let may_mean_hard = !further.is_name && words.is(further.index, "killer");
                all.push(words.evidence(&further, is_sure && !may_mean_hard));
            }
        }
    }
    all
}

struct Mention {
    /// The place of its word.
    index: usize,
    rule: Rule,
    /// Whether the word can mean nothing else where it stands.
    is_name: bool,
}

/// The words and numbers of a line. A host's name is one word.
struct Words<'a> {
    all: SmallVec<[&'a str; 16]>,
    /// Whether just one of them is neither a number nor a puzzle.
    has_one_word: bool,
}

impl<'a> Words<'a> {
    fn of(line: &'a str) -> Self {
        let all: SmallVec<[&str; 16]> = line
            .split(|it: char| !it.is_ascii_alphanumeric() && it != '.')
            .map(|word| word.trim_end_matches('.'))
            .filter(|word| !word.is_empty())
            .collect();
        let is_word =
            |word: &&&str| word.starts_with(char::is_alphabetic) && word.len() < SHORTEST_PUZZLE;
        Self {
            has_one_word: all.iter().filter(is_word).count() == 1,
            all,
        }
    }

    fn is(&self, index: usize, wanted: &str) -> bool {
        self.all
            .get(index)
            .is_some_and(|word| word.eq_ignore_ascii_case(wanted))
    }

    fn has(&self, wanted: &str) -> bool {
        (0..self.all.len()).any(|index| self.is(index, wanted))
    }

    fn number(&self, index: usize) -> Option<u8> {
        self.all.get(index)?.parse().ok()
    }

    fn mention_at(&self, index: usize) -> Option<Mention> {
        let rule_in =
            |table: &[(&str, Rule)]| Some(table.iter().find(|(word, _)| self.is(index, word))?.1);
        let is_beside_sudoku =
            self.is(index.wrapping_sub(1), "sudoku") || self.is(index + 1, "sudoku");
        let follows_variant = ["windoku", "jigsaw"]
            .iter()
            .any(|name| self.is(index.wrapping_sub(1), name));

        let (rule, is_name) = if let Some(rule) = rule_in(&NAMES) {
            (rule, true)
        } else if let Some(rule) = rule_in(&WORDS) {
            // Alone, "Killer" is as often the name of a level.
            (
                rule,
                is_beside_sudoku || (self.has_one_word && !self.is(index, "killer")),
            )
        } else if is_beside_sudoku && self.is(index, "than") {
            (Rule::Other, true)
        } else if (is_beside_sudoku || follows_variant) && self.is_x_of_diagonals(index) {
            (Rule::Diagonals, true)
        } else {
            return None;
        };
        Some(Mention {
            index,
            rule,
            is_name,
        })
    }

    /// Setters also speak of the diagonal about which the givens are mirrored.
    fn is_of_symmetry(&self, mention: &Mention) -> bool {
        mention.rule == Rule::Diagonals
            && !mention.is_name
            && (self.has("symmetry") || self.has("symmetric"))
    }

    fn evidence(&self, mention: &Mention, is_sure: bool) -> Evidence {
        let strength = if is_sure && !self.deny(mention.index) {
            Strength::Sure
        } else {
            Strength::Likely
        };
        let seen = format!("the word {:?}", self.all[mention.index]);
        Evidence::new(mention.rule, seen, strength)
    }

    /// An X may also start a technique's name, or be an empty cell.
    fn is_x_of_diagonals(&self, index: usize) -> bool {
        const TECHNIQUES: [&str; 6] = ["wing", "wings", "chain", "chains", "cycle", "cycles"];
        self.is(index, "x")
            && !TECHNIQUES.iter().any(|word| self.is(index + 1, word))
            && !(index + 1..index + SHORTEST_PUZZLE).any(|later| self.is(later, "x"))
    }

    /// Whether the words round the one at `index` say that it does not apply.
    fn deny(&self, index: usize) -> bool {
        // Before a number, "no" is short for one.
        let is_denial = |place: usize| {
            DENIALS.iter().any(|word| self.is(place, word)) && self.number(place + 1).is_none()
        };
        let is_answered_no =
            self.is(index + 1, "false") || (is_denial(index + 1) && index + 2 == self.all.len());
        (index.saturating_sub(REACH_OF_DENIAL)..index).any(is_denial) || is_answered_no
    }

    /// The shape in a line such as "Each box is 3 rows by 2 columns".
    fn box_shape(&self) -> Option<Evidence> {
        let count_of = |noun: &str| {
            let counts = (1..self.all.len()).filter(|&index| self.is(index, noun));
            counts
                .filter_map(|index| self.number(index - 1))
                .min()
                .map(usize::from)
        };
        let (rows, columns) = (count_of("rows")?, count_of("columns")?);
        let is_of_boxes = ["box", "boxes", "block", "blocks", "subgrid", "subgrids"]
            .iter()
            .any(|word| self.has(word));
        let is_box = rows != columns && rows * columns <= SHORTEST_PUZZLE;
        (is_of_boxes && is_box)
            .then(|| Evidence::sure(Rule::Boxes(rows, columns), "the text".into()))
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
            (
                "Each box is 3 rows by 2 columns.",
                Some((Rule::Boxes(3, 2), true)),
            ),
            ("9 rows, 9 columns and 9 boxes", None),
            ("Sudoku: X-Wing", None),
            ("Sudoku 9 x 9", None),
            ("Sudoku: x 1 x x", None),
            ("Symmetry: diagonal", None),
            ("from jigsaw.example.org", None),
        ] {
            let found = mentions_in(line, Weight::Remark)
                .first()
                .map(|it| (it.rule, it.is_sure()));
            assert_eq!(found, expected, "{line}");
        }
    }

    #[test]
    fn a_title_may_name_several_rules() {
        let sure_rules = |title| -> Vec<Rule> {
            let mentions = mentions_in(title, Weight::Remark).into_iter();
            mentions
                .filter(Evidence::is_sure)
                .map(|it| it.rule)
                .collect()
        };
        assert_eq!(
            sure_rules("Windoku with diagonals"),
            [Rule::Windows, Rule::Diagonals]
        );
        assert_eq!(sure_rules("A real killer of a Windoku"), [Rule::Windows]);
        assert_eq!(sure_rules("Windoku, with no diagonals"), [Rule::Windows]);
        assert_eq!(
            sure_rules("Futoshiki, or comparison puzzle"),
            [Rule::NoBoxes]
        );
    }

    #[test]
    fn any_word_of_a_definition_is_sure() {
        assert!(mentions_in("killer", Weight::Definition)[0].is_sure());
        assert!(!mentions_in("no cages", Weight::Definition)[0].is_sure());
    }
}
