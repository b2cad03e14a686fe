//! The Explainer's rules in its order, and the solve by them.

use latin_core::{Meter, Scratchpad, SolveError, Technique as T};

use super::forcing::Forcing;
use super::harvest::Harvest;
use super::marks::{Marks, candidate_of};
use super::{ExplainerRating, Tenths, aligned, chain, deadly, direct};

enum Rule {
    Core(Tenths, T),
    /// Placements, which are tried only while the hardest step is under the second rating. From there on, rules
    /// that cost less find them too.
    Direct(Tenths, Tenths, fn(&Marks, &mut dyn FnMut(usize))),
    Loops,
    Grave,
    Aligned(Tenths, usize),
    Chains,
    Forcing(Forcing),
}

const HIDDEN_SINGLE: Tenths = 15;
const NAKED_SINGLE: Tenths = 23;

static RULES: [Rule; 28] = [
    Rule::Core(10, T::FULL_HOUSE),
    Rule::Direct(12, HIDDEN_SINGLE, direct::in_boxes),
    Rule::Core(HIDDEN_SINGLE, T::HIDDEN_SINGLE),
    Rule::Direct(17, 26, direct::pointing),
    Rule::Direct(19, 28, direct::claiming),
    Rule::Direct(20, 34, direct::hidden_pair),
    Rule::Core(NAKED_SINGLE, T::NAKED_SINGLE),
    Rule::Direct(25, 40, direct::hidden_triple),
    Rule::Core(26, T::POINTING),
    Rule::Core(28, T::CLAIMING),
    Rule::Core(30, T::NAKED_PAIR),
    Rule::Core(32, T::X_WING),
    Rule::Core(34, T::HIDDEN_PAIR),
    Rule::Core(36, T::NAKED_TRIPLE),
    Rule::Core(38, T::SWORDFISH),
    Rule::Core(40, T::HIDDEN_TRIPLE),
    Rule::Core(42, T::XY_WING),
    Rule::Core(44, T::XYZ_WING),
    Rule::Loops,
    Rule::Core(50, T::NAKED_QUAD),
    Rule::Core(52, T::JELLYFISH),
    Rule::Core(54, T::HIDDEN_QUAD),
    Rule::Grave,
    Rule::Aligned(62, 2),
    Rule::Chains,
    Rule::Aligned(75, 3),
    Rule::Forcing(Forcing::Nishio),
    Rule::Forcing(Forcing::Multiple),
];

pub(super) fn rate(pad: Scratchpad<'_>, meter: &mut Meter) -> Result<ExplainerRating, SolveError> {
    let (open, mut rating) = (pad.view().open(), ExplainerRating::default());
    let mut rater = Rater {
        pad,
        meter,
        marks: None,
        hardest: 0,
    };
    while !rater.pad.is_full() {
        rater.hardest = rater.hardest.max(rater.advance()?);
        rating.hardest = rater.hardest;
        if rating.diamond == 0 {
            rating.diamond = rater.hardest;
        }
        if rating.pearl == 0 && rater.pad.view().open() != open {
            rating.pearl = rater.hardest;
        }
    }
    Ok(rating)
}

struct Rater<'a> {
    pad: Scratchpad<'a>,
    meter: &'a mut Meter,
    /// The pad's marks, once a rule has asked for them.
    marks: Option<Marks>,
    hardest: Tenths,
}

impl Rater<'_> {
    /// Applies the first rule that helps, and gives its rating.
    fn advance(&mut self) -> Result<Tenths, SolveError> {
        self.marks = None;
        if self.hardest >= NAKED_SINGLE && self.pad.sweep(&T::NAKED_SINGLE, self.meter)? {
            return Ok(NAKED_SINGLE);
        }
        for rule in &RULES[if self.hardest >= HIDDEN_SINGLE { 2 } else { 0 }..] {
            if let Some(rating) = self.apply(rule)? {
                return Ok(rating);
            }
        }
        // The answer is known to be unique by now, so enough nesting finds a step.
        let mut level = 0;
        loop {
            if let Some(rating) = self.apply(&Rule::Forcing(Forcing::Dynamic(level)))? {
                return Ok(rating);
            }
            level += 1;
        }
    }

    fn apply(&mut self, rule: &Rule) -> Result<Option<Tenths>, SolveError> {
        let Self {
            pad,
            meter,
            marks,
            hardest,
        } = self;
        let mut harvest = Harvest::easiest(*hardest);
        let mut rating = None;
        match *rule {
            Rule::Core(rating, ref technique) => {
                return Ok(pad.sweep(technique, meter)?.then_some(rating));
            }
            Rule::Loops => return deadly::take_loop(pad, meter),
            Rule::Grave => return deadly::take_grave(pad, meter),
            Rule::Direct(_, until, _) if *hardest >= until => {}
            Rule::Direct(fixed, _, find) => find(cached(marks, pad), &mut |mark| {
                candidate_of(mark)
                    .into_iter()
                    .for_each(|placement| pad.place(placement));
                rating = Some(fixed);
            }),
            Rule::Aligned(fixed, size) => {
                meter.spend(pad.view().open().len().pow(size as u32))?;
                aligned::find(cached(marks, pad), size, &mut |mark| {
                    candidate_of(mark)
                        .into_iter()
                        .for_each(|removal| pad.remove(removal));
                    rating = Some(fixed);
                });
            }
            Rule::Chains => chain::find(cached(marks, pad), &mut harvest, meter)?,
            Rule::Forcing(forcing) => forcing.find(pad, cached(marks, pad), &mut harvest, meter)?,
        }
        let rating = rating.or(harvest.rating());
        harvest
            .into_lemmas()
            .iter()
            .filter_map(|lemma| candidate_of(lemma.mark))
            .for_each(|it| pad.remove(it));
        Ok(rating)
    }
}

fn cached<'m>(marks: &'m mut Option<Marks>, pad: &Scratchpad<'_>) -> &'m Marks {
    marks.get_or_insert_with(|| Marks::of(&pad.view()))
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
            let mut rater = Rater {
                pad: pad.clone(),
                meter: &mut meter,
                marks: None,
                hardest: 0,
            };
            rater.apply(&Rule::Forcing(forcing)).unwrap();
            assert_answer_is_left(&rater.pad, answer);
        }
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::with_cases(60) })]

        #[test]
        fn no_rule_removes_a_value_of_the_answer(seed: u64) {
            let puzzle = with_no_spare_clue(seed);
            let answer = puzzle.solve().unwrap();
            let mut meter = Budget::default().meter();
            let mut rater = Rater { pad: puzzle.solver().scratchpad().unwrap(), meter: &mut meter, marks: None, hardest: 0 };
            while !rater.pad.is_full() {
                let before = rater.pad.clone();
                let rating = rater.advance().unwrap();
                assert_answer_is_left(&rater.pad, &answer);
                if rating >= CHAINS && rater.hardest < CHAINS {
                    assert_deep_rules_are_sound(&before, &answer);
                }
                rater.hardest = rater.hardest.max(rating);
            }
        }
    }
}
