//! What a study tries to predict.

use std::collections::BTreeMap;

use latin_core::Level;

use super::number::{Form, Number};

/// A column with more different words than this holds something other than labels.
const MOST_LABELS: usize = 50;

/// One outcome for each puzzle of a study, in the same order: all numbers, such as times, or all labels.
#[derive(Clone, Debug, PartialEq)]
pub struct Outcomes {
    /// The outcomes, or the ranks of their labels. `None` if the labels have no order.
    numbers: Option<Vec<f64>>,
    /// The different labels. Empty if the outcomes are numbers.
    labels: Vec<String>,
    /// Each outcome's place among the labels. Empty if the outcomes are numbers.
    ranks: Vec<usize>,
}

/// An outcome that does not fit the others.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{text:.40?} {misfit}")]
pub struct OutcomesError {
    index: usize,
    text: String,
    misfit: Misfit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
enum Misfit {
    #[error(
        "is no number or time, unlike most of its column; mend it, or list the labels in order"
    )]
    NotANumber,
    #[error("could have decimals or thousands; write the column with no mark for thousands")]
    Ambiguous,
    #[error(
        "is in a column with both times and bare numbers, whose unit is unknown; write them all alike"
    )]
    MixedUnits,
    #[error("is no number, yet there are over {MOST_LABELS} labels")]
    TooManyLabels,
    #[error("is missing from the list of labels")]
    UnlistedLabel,
    #[error("is no number, time or level, so its column can't be ranked")]
    Unordered,
    #[error("is a group of labels, and only numbers can be divided by their mean")]
    GroupOfLabels,
    #[error("is a group whose mean is not above 0")]
    NoPositiveMean,
    #[error("is a group of one puzzle, as most of the groups are; group the puzzles more broadly")]
    TinyGroups,
}

impl OutcomesError {
    /// The place of the outcome among them all, from 0.
    pub const fn index(&self) -> usize {
        self.index
    }

    /// Whether the order that was given lacks this label.
    #[doc(hidden)]
    pub fn is_unlisted_label(&self) -> bool {
        self.misfit == Misfit::UnlistedLabel
    }

    fn at(index: usize, texts: &[impl AsRef<str>], misfit: Misfit) -> Self {
        Self {
            index,
            text: texts.get(index).map_or("", AsRef::as_ref).into(),
            misfit,
        }
    }
}

impl Outcomes {
    /// Takes `texts` as numbers or times if they all are, and otherwise as labels, whatever their letter case.
    ///
    /// A number may have a decimal point or comma. A time is `2:05` or `00:02:05`, and counts in seconds. Labels have
    /// an order only if each names a standard level.
    ///
    /// # Errors
    /// A few words stand among numbers, or bare numbers among times; nothing shows if `1.210` is over a thousand; or
    /// there are too many labels.
    pub fn detect(texts: &[impl AsRef<str>]) -> Result<Self, OutcomesError> {
        let numbers: Vec<Number> = texts
            .iter()
            .filter_map(|text| Number::parse(text.as_ref()))
            .collect();
        if numbers.len() == texts.len() {
            if let Some((index, misfit)) = first_misfit(&numbers) {
                return Err(OutcomesError::at(index, texts, misfit));
            }
            return Ok(Self {
                numbers: Some(numbers.iter().map(|number| number.value).collect()),
                labels: Vec::new(),
                ranks: Vec::new(),
            });
        }
        if 2 * numbers.len() > texts.len() {
            return Err(OutcomesError::at(
                first_word(texts),
                texts,
                Misfit::NotANumber,
            ));
        }

        let labels = distinct_labels(texts);
        let mut outcomes = Self::labelled(texts, &labels)?;
        if labels.iter().any(|label| label.parse::<Level>().is_err()) {
            outcomes.numbers = None;
        }
        Ok(outcomes)
    }

    /// Takes `texts` as labels, whatever their letter case. `order` lists the labels from easy to hard.
    ///
    /// # Errors
    /// There are too many labels, or the order lacks one.
    pub fn labelled(
        texts: &[impl AsRef<str>],
        order: &[impl AsRef<str>],
    ) -> Result<Self, OutcomesError> {
        if order.len() > MOST_LABELS {
            return Err(OutcomesError::at(
                first_word(texts),
                texts,
                Misfit::TooManyLabels,
            ));
        }
        let labels: Vec<String> = order.iter().map(|label| label.as_ref().into()).collect();
        let lowercase_labels: Vec<String> =
            labels.iter().map(|label| label.to_lowercase()).collect();

        let mut ranks = Vec::new();
        for (index, text) in texts.iter().enumerate() {
            let lowercase = text.as_ref().to_lowercase();
            match lowercase_labels
                .iter()
                .position(|label| *label == lowercase)
            {
                Some(rank) => ranks.push(rank),
                None => return Err(OutcomesError::at(index, texts, Misfit::UnlistedLabel)),
            }
        }
        Ok(Self {
            numbers: Some(ranks.iter().map(|&rank| rank as f64).collect()),
            labels,
            ranks,
        })
    }

    /// Whether they are numbers, or labels with an order. Only such outcomes have correlations.
    pub const fn is_ordered(&self) -> bool {
        self.numbers.is_some()
    }

    /// Divides each number by the mean of its group, so that groups such as years can be pooled although their solvers
    /// differ. `groups` names the group of each outcome in turn.
    ///
    /// # Errors
    /// The outcomes are labels, a group's mean is not above 0, or most outcomes are alone in their group.
    pub fn normalised_by(mut self, groups: &[impl AsRef<str>]) -> Result<Self, OutcomesError> {
        // Ordered labels have numbers too, but those are ranks, which can't be averaged.
        let numbers = match &mut self.numbers {
            Some(numbers) if self.labels.is_empty() => numbers,
            _ => return Err(OutcomesError::at(0, groups, Misfit::GroupOfLabels)),
        };
        let mut members: BTreeMap<&str, Vec<usize>> = BTreeMap::new();
        for index in 0..numbers.len() {
            let group = groups.get(index).map_or("", AsRef::as_ref);
            members.entry(group).or_default().push(index);
        }

        // An outcome that is alone in its group becomes 1, whatever it was.
        let alone: Vec<&Vec<usize>> = members.values().filter(|it| it.len() == 1).collect();
        if 2 * alone.len() > numbers.len() {
            return Err(OutcomesError::at(alone[0][0], groups, Misfit::TinyGroups));
        }

        for indices in members.values() {
            let mean =
                indices.iter().map(|&index| numbers[index]).sum::<f64>() / indices.len() as f64;
            if mean <= 0.0 {
                return Err(OutcomesError::at(
                    indices[0],
                    groups,
                    Misfit::NoPositiveMean,
                ));
            }
            for &index in indices {
                numbers[index] /= mean;
            }
        }
        Ok(self)
    }

    /// The different labels, from easy to hard if they have an order. There are none if the outcomes are numbers.
    pub fn labels(&self) -> &[String] {
        &self.labels
    }

    /// A column that is to serve as a metric: the place and the number of each of `texts` that is not empty.
    pub(super) fn read_column(
        texts: &[impl AsRef<str>],
    ) -> Result<Vec<(usize, f64)>, OutcomesError> {
        let places: Vec<usize> = (0..texts.len())
            .filter(|&at| !texts[at].as_ref().is_empty())
            .collect();
        let filled: Vec<&str> = places.iter().map(|&at| texts[at].as_ref()).collect();
        match Self::detect(&filled) {
            Ok(Self {
                numbers: Some(numbers),
                ..
            }) => Ok(places.into_iter().zip(numbers).collect()),
            Ok(_) => Err(OutcomesError::at(
                places[first_word(&filled)],
                texts,
                Misfit::Unordered,
            )),
            Err(error) => Err(OutcomesError {
                index: places[error.index],
                ..error
            }),
        }
    }

    pub(super) fn numbers(&self) -> Option<&[f64]> {
        self.numbers.as_deref()
    }

    pub(super) fn number_of(&self, puzzle: usize) -> Option<f64> {
        self.numbers.as_ref()?.get(puzzle).copied()
    }

    pub(super) fn rank_of(&self, puzzle: usize) -> Option<usize> {
        self.ranks.get(puzzle).copied()
    }
}

/// The first of `numbers` whose size could only be guessed.
fn first_misfit(numbers: &[Number]) -> Option<(usize, Misfit)> {
    let mut forms = Vec::new();
    for number in numbers {
        if !forms.contains(&number.form) {
            forms.push(number.form);
        }
    }
    if forms.contains(&Form::Time) {
        // Whichever are fewer, the times or the bare numbers, are the odd ones.
        let is_time = |number: &Number| number.form == Form::Time;
        let are_most_times =
            2 * numbers.iter().filter(|number| is_time(number)).count() > numbers.len();
        let odd = numbers
            .iter()
            .position(|number| is_time(number) != are_most_times)?;
        return Some((odd, Misfit::MixedUnits));
    }
    let ambiguous = numbers
        .iter()
        .position(|number| number.is_ambiguous_among(&forms))?;
    Some((ambiguous, Misfit::Ambiguous))
}

/// The place of the first text that is no number.
fn first_word(texts: &[impl AsRef<str>]) -> usize {
    let word = texts
        .iter()
        .position(|text| Number::parse(text.as_ref()).is_none());
    word.unwrap_or_default()
}

/// The different texts, whatever their letter case, with the standard levels in their order.
fn distinct_labels(texts: &[impl AsRef<str>]) -> Vec<&str> {
    let mut labels: Vec<&str> = texts.iter().map(AsRef::as_ref).collect();
    labels.sort_by_cached_key(|label| (label.parse::<Level>().ok(), label.to_lowercase()));
    labels.dedup_by_key(|label| label.to_lowercase());
    labels
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn outcomes_become_numbers_where_they_have_an_order() {
        let times = Outcomes::detect(&["2.5", "1"]).unwrap();
        assert_eq!(times.numbers, Some(vec![2.5, 1.0]));

        let levels = Outcomes::detect(&["Hard", "easy", "hard"]).unwrap();
        assert_eq!(levels.numbers, Some(vec![1.0, 0.0, 1.0]));

        let listed = Outcomes::labelled(&["tough", "mild"], &["mild", "tough"]).unwrap();
        assert_eq!(listed.numbers, Some(vec![1.0, 0.0]));

        assert!(!Outcomes::detect(&["tough", "mild"]).unwrap().is_ordered());
    }

    #[test]
    fn each_number_is_divided_by_the_mean_of_its_group() {
        let times = Outcomes::detect(&["10", "3", "30", "1"]).unwrap();
        let by_year = times
            .clone()
            .normalised_by(&["2006", "2012", "2006", "2012"]);
        assert_eq!(by_year.unwrap().numbers, Some(vec![0.5, 1.5, 1.5, 0.5]));

        let by_day = times.normalised_by(&["mon", "tue", "wed", "thu"]);
        assert_eq!(by_day.unwrap_err().misfit, Misfit::TinyGroups);
    }

    #[test]
    fn a_column_of_metrics_may_have_gaps_but_no_words() {
        assert_eq!(
            Outcomes::read_column(&["", "2,5", "", "1"]),
            Ok(vec![(1, 2.5), (3, 1.0)])
        );
        for (texts, misfit) in [
            (["", "1", "2", "?"], Misfit::NotANumber),
            (["", "", "", "mild"], Misfit::Unordered),
        ] {
            let error = Outcomes::read_column(&texts).unwrap_err();
            assert_eq!((error.index, error.misfit), (3, misfit));
        }
    }

    #[test]
    fn an_outcome_that_does_not_belong_is_named() {
        for (texts, expected) in [
            (["20", "dnf", "300"], Some((1, Misfit::NotANumber))),
            (["4:35", "20", "00:05:00"], Some((1, Misfit::MixedUnits))),
            (["980", "75", "1.210"], Some((2, Misfit::Ambiguous))),
            (["95,5", "1.210", "80,25"], Some((1, Misfit::Ambiguous))),
            (["980", "7.5", "1.210"], None),
            (["980.125", "7.500", "1.210"], None),
        ] {
            let error = Outcomes::detect(&texts).err();
            assert_eq!(error.map(|it| (it.index, it.misfit)), expected, "{texts:?}");
        }
        let unlisted = Outcomes::labelled(&["mild", "tough"], &["mild"]).unwrap_err();
        assert_eq!((unlisted.index(), unlisted.is_unlisted_label()), (1, true));
    }
}
