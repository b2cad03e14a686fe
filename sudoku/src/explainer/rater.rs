//! The Explainer's rules in its order, and one turn of a solve by them.
//!
//! The order is that of the lists which the constructor of the original's `Solver` builds. The
//! core's techniques stand in for its `HiddenSingle`, `NakedSingle`, `Locking`, `NakedSet`,
//! `HiddenSet`, `Fisherman` and `XYWing`.

use latin_core::{Meter, Scratchpad, SolveError, Technique};

use super::aligned::Aligned;
use super::direct::Direct;
use super::forcing::Forcing;
use super::matrix::{Matrix, candidate_of};
use super::removals::Removals;
use super::tenths::Tenths;
use super::{chain, deadly};

enum Rule {
    /// One of the core's techniques, with its rating.
    Core(Tenths, Technique),
    Direct(Direct),
    UniqueLoop,
    Grave,
    Aligned(Aligned),
    /// Cycles and plain forcing chains.
    Chain,
    Forcing(Forcing),
}

const HIDDEN_SINGLE: Tenths = 15;
const NAKED_SINGLE: Tenths = 23;

/// The rules before the hidden single, which are all special cases of it.
static EASIEST_RULES: [Rule; 2] = [
    Rule::Core(10, Technique::FULL_HOUSE),
    Rule::Direct(Direct::HiddenSingleInBox),
];

/// The rules from the hidden single on. Dynamic chains follow, at one level after another.
static RULES: [Rule; 26] = [
    Rule::Core(HIDDEN_SINGLE, Technique::HIDDEN_SINGLE),
    Rule::Direct(Direct::Pointing),
    Rule::Direct(Direct::Claiming),
    Rule::Direct(Direct::HiddenPair),
    Rule::Core(NAKED_SINGLE, Technique::NAKED_SINGLE),
    Rule::Direct(Direct::HiddenTriple),
    Rule::Core(26, Technique::POINTING),
    Rule::Core(28, Technique::CLAIMING),
    Rule::Core(30, Technique::NAKED_PAIR),
    Rule::Core(32, Technique::X_WING),
    Rule::Core(34, Technique::HIDDEN_PAIR),
    Rule::Core(36, Technique::NAKED_TRIPLE),
    Rule::Core(38, Technique::SWORDFISH),
    Rule::Core(40, Technique::HIDDEN_TRIPLE),
    Rule::Core(42, Technique::XY_WING),
    Rule::Core(44, Technique::XYZ_WING),
    Rule::UniqueLoop,
    Rule::Core(50, Technique::NAKED_QUAD),
    Rule::Core(52, Technique::JELLYFISH),
    Rule::Core(54, Technique::HIDDEN_QUAD),
    Rule::Grave,
    Rule::Aligned(Aligned::Pair),
    Rule::Chain,
    Rule::Aligned(Aligned::Triple),
    Rule::Forcing(Forcing::Nishio),
    Rule::Forcing(Forcing::Multiple),
];

/// A solve by the Explainer's rules.
pub(super) struct Rater<'a> {
    pad: Scratchpad<'a>,
    meter: &'a mut Meter,
    /// The pad's candidates, once a rule of this turn has asked for them.
    matrix: Option<Matrix>,
    /// The rating of the hardest step so far.
    hardest: Tenths,
}

impl<'a> Rater<'a> {
    pub(super) const fn new(pad: Scratchpad<'a>, meter: &'a mut Meter) -> Self {
        Self {
            pad,
            meter,
            matrix: None,
            hardest: 0,
        }
    }

    pub(super) const fn pad(&self) -> &Scratchpad<'a> {
        &self.pad
    }

    /// Takes a turn, and gives the rating of the hardest step so far. The grid must not be full.
    pub(super) fn advance(&mut self) -> Result<Tenths, SolveError> {
        self.matrix = None;
        let rating = self.apply_first_rule()?;
        self.hardest = self.hardest.max(rating);
        Ok(self.hardest)
    }

    /// Applies the first rule that helps, and gives its rating.
    fn apply_first_rule(&mut self) -> Result<Tenths, SolveError> {
        // Naked singles are the quickest to find, so they go first once they can't raise the rating.
        if self.hardest >= NAKED_SINGLE && self.pad.sweep(&Technique::NAKED_SINGLE, self.meter)? {
            return Ok(NAKED_SINGLE);
        }
        if self.hardest < HIDDEN_SINGLE
            && let Some(rating) = self.apply_first_of(&EASIEST_RULES)?
        {
            return Ok(rating);
        }
        if let Some(rating) = self.apply_first_of(&RULES)? {
            return Ok(rating);
        }

        // The search for deadly patterns has proved the answer unique, so enough nesting finds a step.
        let mut level = 0;
        loop {
            if let Some(rating) = self.apply(&Rule::Forcing(Forcing::Dynamic(level)))? {
                return Ok(rating);
            }
            level += 1;
        }
    }

    fn apply_first_of(&mut self, rules: &[Rule]) -> Result<Option<Tenths>, SolveError> {
        for rule in rules {
            if let Some(rating) = self.apply(rule)? {
                return Ok(Some(rating));
            }
        }
        Ok(None)
    }

    /// Takes steps of `rule`, and gives the rating of the hardest. None if the rule does not help.
    fn apply(&mut self, rule: &Rule) -> Result<Option<Tenths>, SolveError> {
        match rule {
            Rule::Core(rating, technique) => {
                let has_helped = self.pad.sweep(technique, self.meter)?;
                Ok(has_helped.then_some(*rating))
            }
            Rule::Direct(direct) => Ok(self.apply_direct(*direct)),
            Rule::UniqueLoop => deadly::take_loop(&mut self.pad, self.meter),
            Rule::Grave => deadly::take_grave(&mut self.pad, self.meter),
            Rule::Aligned(aligned) => self.apply_aligned(*aligned),
            Rule::Chain => {
                let matrix = cached(&mut self.matrix, &self.pad);
                let mut removals = Removals::easiest(self.hardest);
                chain::find(matrix, &mut removals, self.meter)?;
                Ok(self.remove_all(removals))
            }
            Rule::Forcing(forcing) => {
                let matrix = cached(&mut self.matrix, &self.pad);
                let mut removals = Removals::easiest(self.hardest);
                forcing.find(&self.pad, matrix, &mut removals, self.meter)?;
                Ok(self.remove_all(removals))
            }
        }
    }

    fn apply_direct(&mut self, direct: Direct) -> Option<Tenths> {
        if self.hardest >= direct.plain_rating() {
            return None;
        }

        let mut rating = None;
        direct.find(cached(&mut self.matrix, &self.pad), &mut |number| {
            if let Some(placement) = candidate_of(number) {
                self.pad.place(placement);
            }
            rating = Some(direct.rating());
        });
        rating
    }

    fn apply_aligned(&mut self, aligned: Aligned) -> Result<Option<Tenths>, SolveError> {
        // The work is charged beforehand, as a bound on the ways to choose the base cells.
        let open = self.pad.view().open().len();
        self.meter.spend(open.pow(aligned.size() as u32))?;

        let mut rating = None;
        aligned.find(cached(&mut self.matrix, &self.pad), &mut |number| {
            if let Some(removal) = candidate_of(number) {
                self.pad.remove(removal);
            }
            rating = Some(aligned.rating());
        });
        Ok(rating)
    }

    /// Makes the removals that were kept, and gives the rating of the hardest.
    fn remove_all(&mut self, removals: Removals) -> Option<Tenths> {
        let rating = removals.rating();
        for removal in removals.into_sorted() {
            if let Some(candidate) = candidate_of(removal.candidate) {
                self.pad.remove(candidate);
            }
        }
        rating
    }
}

/// The matrix of `pad`, built at most once a turn. It stays true, since a rule that changes the pad
/// ends the turn.
fn cached<'m>(matrix: &'m mut Option<Matrix>, pad: &Scratchpad<'_>) -> &'m Matrix {
    matrix.get_or_insert_with(|| Matrix::of(&pad.view()))
}

#[cfg(test)]
mod tests {
    use latin_core::{Budget, Grid, Level};
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;
    use crate::{Generator, Sudoku};

    /// The rating from which a step is a chain.
    const CHAINS: Tenths = 65;

    fn with_no_spare_clue(seed: u64) -> Sudoku {
        let generator = Generator::builder(9, Level::Easy).build().unwrap();
        let mut puzzle = generator.seeded(seed).get(0).unwrap().into_puzzle();
        for given in puzzle.givens().clone().filled() {
            puzzle.set(given.cell(), None).unwrap();
            if puzzle.solve().is_err() {
                puzzle.set(given.cell(), Some(given.value())).unwrap();
            }
        }
        puzzle
    }

    fn assert_answer_is_left(pad: &Scratchpad<'_>, answer: &Grid) {
        for truth in answer.filled() {
            assert!(
                pad.view().values(truth.cell()).contains(truth.value()),
                "{truth:?} is gone"
            );
        }
    }

    /// Few puzzles need the deepest rules, so each is also tried where a plain chain was enough.
    fn assert_deep_rules_are_sound(pad: &Scratchpad<'_>, answer: &Grid) {
        let shallow = [Forcing::Nishio, Forcing::Multiple];
        for forcing in shallow.into_iter().chain((0..=3).map(Forcing::Dynamic)) {
            let mut meter = Budget::default().meter();
            let mut rater = Rater::new(pad.clone(), &mut meter);
            rater.apply(&Rule::Forcing(forcing)).unwrap();
            assert_answer_is_left(&rater.pad, answer);
        }
    }

    fn assert_every_turn_is_sound(puzzle: &Sudoku) {
        let answer = puzzle.solve().unwrap();
        let mut meter = Budget::default().meter();
        let mut rater = Rater::new(puzzle.solver().scratchpad().unwrap(), &mut meter);
        while !rater.pad.is_full() {
            let before = rater.pad.clone();
            let had_needed_chain = rater.hardest >= CHAINS;
            let needs_chain = rater.advance().unwrap() >= CHAINS;

            assert_answer_is_left(&rater.pad, &answer);
            if needs_chain && !had_needed_chain {
                assert_deep_rules_are_sound(&before, &answer);
            }
        }
    }

    proptest! {
        #![proptest_config(ProptestConfig {
            rng_seed: RngSeed::Fixed(1),
            failure_persistence: None,
            ..ProptestConfig::with_cases(60)
        })]

        #[test]
        fn no_rule_removes_a_value_of_the_answer(seed: u64) {
            assert_every_turn_is_sound(&with_no_spare_clue(seed));
        }
    }
}
