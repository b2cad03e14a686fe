//! Generating puzzles whose rating or effort lies in a range.
//!
//! Neither measure can be steered while clues are removed, so puzzles are made by level, and kept if they fall in the
//! range. Each attempt draws one of the levels that could.

use std::ops::RangeInclusive;
use std::sync::Arc;

use latin_core::Level;

use crate::any_generator::AnyGenerator;
use crate::kinds::{Kind, Refusal};
use crate::range_filter::RangeFilter;
use crate::request::{Request, RequestError};

/// The ratings that the puzzles of each standard level can have. They overlap, since the Explainer ranks the techniques
/// in another order.
const RATINGS_BY_LEVEL: [(Level, RangeInclusive<f64>); 5] = [
    (Level::Easy, 1.0..=2.3),
    (Level::Medium, 1.7..=3.4),
    (Level::Hard, 2.5..=4.2),
    (Level::Expert, 3.8..=5.4),
    (Level::Beyond, 4.5..=HIGHEST_RATING),
];

/// No puzzle is known to be rated higher.
const HIGHEST_RATING: f64 = 11.9;

/// Effort is a logarithm, so this stands for thousands of times the cost of the hardest 9x9 Sudoku.
const HIGHEST_EFFORT: f64 = 20.0;

/// The tenths that are the rating of no step.
const UNUSED_RATINGS: [f64; 20] = [
    1.1, 1.3, 1.4, 1.6, 1.8, 2.1, 2.2, 2.4, 2.7, 2.9, 3.1, 3.3, 3.5, 3.7, 3.9, 4.1, 4.3, 5.5, 6.3,
    6.4,
];

/// An Easy 9x9 Sudoku usually keeps many givens. Those with fewer fill the gap between its measures and a Medium one's.
const FEWER_GIVENS: [usize; 3] = [26, 29, 33];

/// Limits on the measures of new puzzles, for a set that is stratified by them.
///
/// ```
/// use latin_puzzles::{Kind, Ranges, Request};
///
/// let mut ranges = Ranges::default();
/// ranges.effort = Some(2.0..=2.5);
/// let made = Request::new(Kind::Sudoku).generator_in_ranges(&ranges)?.seeded(1).get(0)?;
/// assert!((2.0..=2.5).contains(&made.puzzle().effort()?));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Ranges {
    /// The ratings of Sudoku Explainer 1.2.1 that will do. Only a classic 9x9 Sudoku has one.
    pub rating: Option<RangeInclusive<f64>>,
    /// The [efforts](crate::AnyPuzzle::effort) that will do.
    pub effort: Option<RangeInclusive<f64>>,
}

impl Request {
    /// The generator of such puzzles as also lie within `ranges`.
    ///
    /// If there is a range, and the request names neither a level nor a technique, the puzzles may be of any level.
    ///
    /// # Errors
    /// As for [`generator`](Self::generator), or a range is empty or does not suit the request.
    pub fn generator_in_ranges(&self, ranges: &Ranges) -> Result<AnyGenerator, RequestError> {
        if *ranges == Ranges::default() {
            return self.generator();
        }
        if let Some(efforts) = &ranges.effort {
            check_efforts(efforts)?;
        }

        let mut requests = self.requests_by_level();
        if let Some(ratings) = &ranges.rating {
            self.check_ratings(ratings)?;
            requests.retain(|request| request.can_be_rated(ratings));
        }
        Ok(AnyGenerator::new(Arc::new(RangeFilter {
            sources: generators(&requests)?,
            ranges: ranges.clone(),
        })))
    }

    /// The request, once for each level that it leaves open.
    fn requests_by_level(&self) -> Vec<Self> {
        if self.technique.is_some() {
            return vec![self.clone()];
        }
        let has_free_givens = self.clues.is_none() && self.pattern.is_none();
        let mut requests = Vec::new();
        for level in self.open_levels() {
            let mut at_level = self.clone();
            at_level.level = Some(level);
            requests.push(at_level.clone());

            let is_easy_9x9 =
                self.is_classic_9x9() && at_level.standard_level() == Some(Level::Easy);
            if is_easy_9x9 && has_free_givens {
                for givens in FEWER_GIVENS {
                    let mut with_fewer = at_level.clone();
                    with_fewer.clues = Some(givens);
                    requests.push(with_fewer);
                }
            }
        }
        requests
    }

    /// The level that the request names, or else all of them.
    fn open_levels(&self) -> Vec<String> {
        if let Some(level) = &self.level {
            return vec![level.clone()];
        }
        let mut levels = match self.own_scale() {
            Some(scale) => scale.levels().map(|level| level.to_string()).collect(),
            None => self.kind.levels(),
        };
        levels.push(Level::Beyond.to_string());
        levels
    }

    fn is_classic_9x9(&self) -> bool {
        let is_classic = self.kind == Kind::Sudoku && self.variant.is_empty();
        is_classic && self.size_of_grid().is_none_or(|size| size == 9)
    }

    /// The level that the request names, unless that is on a scale of the user's.
    fn standard_level(&self) -> Option<Level> {
        if self.scale.is_some() {
            return None;
        }
        self.level.as_ref()?.parse().ok()
    }

    fn check_ratings(&self, wanted: &RangeInclusive<f64>) -> Result<(), RequestError> {
        let (low, high) = (wanted.start(), wanted.end());
        if !self.is_classic_9x9() {
            return Err(refusal(
                "the Explainer rates only classic 9x9 Sudoku".into(),
            ));
        }
        if !every_rating().any(|rating| wanted.contains(&rating)) {
            return Err(refusal(format!(
                "no puzzle is rated from {low} to {high}; give the lower end first. Ratings run from 1.0 to {HIGHEST_RATING}, with gaps below 6.5"
            )));
        }
        match self.ratings_of_level() {
            Some(possible) if !self.can_be_rated(wanted) => Err(refusal(format!(
                "puzzles of that level are rated from {:.1} to {:.1}; leave out the level",
                possible.start(),
                possible.end()
            ))),
            _ => Ok(()),
        }
    }

    fn ratings_of_level(&self) -> Option<RangeInclusive<f64>> {
        let level = self.standard_level()?;
        let (_, ratings) = RATINGS_BY_LEVEL.into_iter().find(|&(it, _)| it == level)?;
        Some(ratings)
    }

    fn can_be_rated(&self, wanted: &RangeInclusive<f64>) -> bool {
        match self.ratings_of_level() {
            Some(possible) => wanted.start() <= possible.end() && possible.start() <= wanted.end(),
            None => true,
        }
    }
}

fn every_rating() -> impl Iterator<Item = f64> {
    let all_tenths = (10..).map(|tenths| f64::from(tenths) / 10.0);
    let known = all_tenths.take_while(|&rating| rating <= HIGHEST_RATING);
    known.filter(|rating| !UNUSED_RATINGS.contains(rating))
}

fn check_efforts(wanted: &RangeInclusive<f64>) -> Result<(), RequestError> {
    let (low, high) = (*wanted.start(), *wanted.end());
    if low < high && high > 0.0 && low < HIGHEST_EFFORT {
        return Ok(());
    }
    Err(refusal(format!(
        "no puzzle has an effort from {low} to {high}; give a rising range such as 2.5 to 3. A 9x9 Sudoku's is below 10"
    )))
}

fn refusal(reason: String) -> RequestError {
    RequestError(Refusal::Other(reason))
}

/// The generators of those `requests` that can be met. If none can, the first one's error is given.
fn generators(requests: &[Request]) -> Result<Vec<AnyGenerator>, RequestError> {
    let mut generators = Vec::new();
    let mut first_error = None;
    for request in requests {
        match request.generator() {
            Ok(generator) => generators.push(generator),
            Err(error) => first_error = first_error.or(Some(error)),
        }
    }
    match first_error {
        Some(error) if generators.is_empty() => Err(error),
        _ => Ok(generators),
    }
}

#[cfg(test)]
mod tests {
    use latin_core::{Budget, Generated};
    use serde_json::{Value, from_value, json};

    use super::*;
    use crate::kinds::AnyPuzzle;
    use crate::report::explainer_rating;

    fn rated(low: f64, high: f64) -> Ranges {
        Ranges {
            rating: Some(low..=high),
            effort: None,
        }
    }

    fn of_effort(low: f64, high: f64) -> Ranges {
        Ranges {
            rating: None,
            effort: Some(low..=high),
        }
    }

    fn puzzles(request: Value, ranges: &Ranges) -> Vec<Generated<AnyPuzzle>> {
        let generator = from_value::<Request>(request)
            .unwrap()
            .generator_in_ranges(ranges);
        generator.unwrap().seeded(1).batch(4).unwrap()
    }

    fn rating_of(made: &Generated<AnyPuzzle>) -> f64 {
        explainer_rating(made.puzzle(), &Budget::default())
            .unwrap()
            .rating()
    }

    #[test]
    fn puzzles_lie_within_their_range_of_ratings() {
        for (low, high) in [(1.5, 1.5), (2.3, 2.3), (4.2, 4.6), (7.0, 7.5)] {
            for made in puzzles(json!({"kind": "sudoku"}), &rated(low, high)) {
                assert!(
                    (low..=high).contains(&rating_of(&made)),
                    "{}",
                    made.puzzle()
                );
            }
        }
    }

    #[test]
    fn puzzles_of_each_kind_lie_within_their_range_of_effort() {
        for (kind, low, high) in [
            ("sudoku", 1.7, 2.0),
            ("futoshiki", 3.0, 3.5),
            ("kids", 0.6, 0.9),
        ] {
            for made in puzzles(json!({"kind": kind}), &of_effort(low, high)) {
                assert!((low..=high).contains(&made.puzzle().effort().unwrap()));
            }
        }
    }

    #[test]
    fn each_level_keeps_to_the_ratings_that_are_listed_for_it() {
        for (level, ratings) in RATINGS_BY_LEVEL {
            let request = json!({"kind": "sudoku", "level": level.name(), "clues": 25});
            let generator = from_value::<Request>(request).unwrap().generator().unwrap();
            for made in generator.seeded(1).batch(15).unwrap() {
                let rating = rating_of(&made);
                assert!(
                    ratings.contains(&rating) && !UNUSED_RATINGS.contains(&rating),
                    "{level} {rating}"
                );
            }
        }
    }

    #[test]
    fn a_range_that_no_puzzle_can_meet_is_refused_at_once() {
        let sudoku = json!({"kind": "sudoku"});
        for (request, ranges, cause) in [
            (
                &json!({"kind": "futoshiki"}),
                rated(2.0, 3.0),
                "only classic 9x9",
            ),
            (
                &json!({"kind": "sudoku", "size": 6}),
                rated(2.0, 3.0),
                "only classic 9x9",
            ),
            (
                &json!({"kind": "sudoku", "level": "easy"}),
                rated(7.0, 7.5),
                "from 1.0 to 2.3",
            ),
            (
                &json!({"kind": "sudoku", "level": "tough"}),
                rated(7.0, 7.5),
                "tough",
            ),
            (&sudoku, rated(7.5, 7.0), "no puzzle is rated"),
            (&sudoku, rated(6.3, 6.4), "no puzzle is rated"),
            (&sudoku, rated(12.0, 20.0), "no puzzle is rated"),
            (&sudoku, of_effort(2.0, 2.0), "no puzzle has an effort"),
            (&sudoku, of_effort(f64::NAN, 2.0), "no puzzle has an effort"),
        ] {
            let request: Request = from_value(request.clone()).unwrap();
            let error = request
                .generator_in_ranges(&ranges)
                .unwrap_err()
                .to_string();
            assert!(error.contains(cause), "{error}");
        }
    }
}
