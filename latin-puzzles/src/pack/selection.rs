//! The puzzles of a pack.

use std::collections::HashSet;
use std::fmt;

use latin_core::{Alphabet, Clues, Generated, Grid, Record, SolveError};

use super::exclusions::class_of;
use crate::VERSION;
use crate::kinds::AnyPuzzle;

/// A pack is laid out in memory, so its size has a limit.
pub(super) const MOST_PUZZLES: usize = 20_000;

/// The puzzles of a pack in their order, and a footer that says how to make them again.
///
/// `{}` writes them one a line, under the footer as a comment. That text can be read and printed again.
#[derive(Clone, Debug, Default)]
pub struct Selection {
    members: Vec<Member>,
    /// The settings that made the puzzles, if they are new.
    settings: Vec<String>,
    seen: HashSet<Identity>,
    skips_equivalents: bool,
}

/// What tells a puzzle from those that are not its repeats.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
enum Identity {
    Puzzle(AnyPuzzle),
    Class(Clues),
}

#[derive(Clone, Debug)]
#[expect(
    clippy::large_enum_variant,
    reason = "a selection seldom mixes the two"
)]
pub(super) enum Member {
    /// It is kept whole, since it knows its answer and its level, which may be on the user's own scale.
    Generated(Generated<AnyPuzzle>),
    /// The user's own puzzle, and the symbols that it was read in.
    Own {
        puzzle: AnyPuzzle,
        alphabet: Alphabet,
    },
}

/// Why a puzzle can't join a selection.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SelectionError {
    /// It does not have exactly one answer.
    #[error(transparent)]
    Improper(#[from] SolveError),
    /// There are as many puzzles as a pack can hold.
    #[error("a pack can hold {MOST_PUZZLES} puzzles; split the input")]
    Full,
}

impl Selection {
    /// An empty selection, for the user's own puzzles.
    pub fn new() -> Self {
        Self::default()
    }

    /// From now on, counts a puzzle as a repeat if it is equivalent to one that the selection has.
    #[must_use]
    pub fn skip_equivalents(mut self) -> Self {
        self.skips_equivalents = true;
        self.seen = self.puzzles().map(|it| self.known_as(it)).collect();
        self
    }

    /// Adds a puzzle, and returns whether it was added. A repeat is left out.
    ///
    /// # Errors
    /// It does not have exactly one answer, or the pack is full.
    pub fn add(&mut self, puzzle: impl Into<AnyPuzzle>) -> Result<bool, SelectionError> {
        self.add_in_alphabet(puzzle.into(), Alphabet::Standard)
    }

    /// As [`add`](Self::add), for a puzzle that is to be printed in the symbols that it was read in.
    ///
    /// # Errors
    /// As for [`add`](Self::add).
    pub fn add_record(&mut self, record: &Record<AnyPuzzle>) -> Result<bool, SelectionError> {
        self.add_in_alphabet(record.puzzle().clone(), record.alphabet())
    }

    fn add_in_alphabet(
        &mut self,
        puzzle: AnyPuzzle,
        alphabet: Alphabet,
    ) -> Result<bool, SelectionError> {
        puzzle.solve()?;
        let known_as = self.known_as(&puzzle);
        if self.seen.contains(&known_as) {
            return Ok(false);
        }
        if self.members.len() == MOST_PUZZLES {
            return Err(SelectionError::Full);
        }
        self.seen.insert(known_as);
        self.members.push(Member::Own { puzzle, alphabet });
        Ok(true)
    }

    /// Orders the puzzles by the effort that they take, least first.
    pub fn sort_by_effort(&mut self) {
        self.members
            .sort_by_cached_key(|member| effort_rank(member.puzzle()));
    }

    /// The puzzles in their order.
    pub fn puzzles(&self) -> impl Iterator<Item = &AnyPuzzle> {
        self.members.iter().map(Member::puzzle)
    }

    /// How many of the puzzles have the same answer as an earlier one, which a reader may notice.
    #[doc(hidden)]
    pub fn repeated_answers(&self) -> usize {
        let answers: Vec<Grid> = self.puzzles().filter_map(|it| it.solve().ok()).collect();
        let different: HashSet<&Grid> = answers.iter().collect();
        answers.len() - different.len()
    }

    pub(super) fn of_generated(puzzles: Vec<Generated<AnyPuzzle>>, settings: Vec<String>) -> Self {
        Self::of_members(
            puzzles.into_iter().map(Member::Generated).collect(),
            settings,
        )
    }

    pub(super) fn of_members(members: Vec<Member>, settings: Vec<String>) -> Self {
        let seen = members
            .iter()
            .map(|it| Identity::Puzzle(it.puzzle().clone()))
            .collect();
        Self {
            members,
            settings,
            seen,
            skips_equivalents: false,
        }
    }

    fn known_as(&self, puzzle: &AnyPuzzle) -> Identity {
        if self.skips_equivalents {
            Identity::Class(class_of(puzzle))
        } else {
            Identity::Puzzle(puzzle.clone())
        }
    }

    pub(super) fn footer(&self) -> String {
        let mut parts = self.settings.clone();
        parts.push(format!("latin {VERSION}"));
        parts.join(" · ")
    }

    #[cfg(feature = "pdf")]
    pub(super) fn members(&self) -> &[Member] {
        &self.members
    }
}

impl Member {
    #[cfg(feature = "pdf")]
    pub(super) fn in_alphabet(&self) -> crate::InAlphabet<'_> {
        match self {
            Self::Generated(made) => made.puzzle().in_alphabet(Alphabet::Standard),
            Self::Own { puzzle, alphabet } => puzzle.in_alphabet(*alphabet),
        }
    }

    pub(super) const fn puzzle(&self) -> &AnyPuzzle {
        match self {
            Self::Generated(made) => made.puzzle(),
            Self::Own { puzzle, .. } => puzzle,
        }
    }
}

/// A key that sorts puzzles by their effort, with any that ran out of budget last.
///
/// A sort key must be `Ord`, which `f64` is not. The bits of a float that is not negative rise with its value.
pub(super) fn effort_rank(puzzle: &AnyPuzzle) -> u64 {
    match puzzle.effort() {
        Ok(effort) => effort.to_bits(),
        Err(_) => u64::MAX,
    }
}

impl fmt::Display for Selection {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "# {}", self.footer())?;
        self.write_puzzles(f)
    }
}

impl Selection {
    pub(super) fn write_puzzles(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for member in &self.members {
            match member {
                Member::Generated(made) => writeln!(f, "{}", made.puzzle())?,
                Member::Own { puzzle, alphabet } => {
                    writeln!(f, "{}", puzzle.in_alphabet(*alphabet))?;
                }
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_repeat_in_other_symbols_is_left_out_and_an_improper_puzzle_refused() {
        let text = "..212..41..334..\n11..............\n";
        let mut records = AnyPuzzle::read_all(text.as_bytes(), None).map(Result::unwrap);
        let proper = records.next().unwrap();
        let clashing = records.next().unwrap();

        let mut selection = Selection::new();
        assert_eq!(
            selection.add_record(&proper.clone().with_alphabet(Alphabet::Letters)),
            Ok(true)
        );
        assert_eq!(selection.add(proper.puzzle().clone()), Ok(false));
        assert!(matches!(
            selection.add_record(&clashing),
            Err(SelectionError::Improper(_))
        ));
        assert_eq!(
            selection.to_string(),
            format!("# latin {VERSION}\n..BAB..DA..CCD..\n")
        );
    }
}
