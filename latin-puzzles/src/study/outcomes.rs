//! What a study tries to predict.

use latin_core::Level;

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

/// Outcomes that are neither numbers nor labels. Each variant holds the outcome that shows it.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum OutcomesError {
    /// Most are numbers, but this one is not.
    #[error("{0:?} is no number, unlike most of its column")]
    NotANumber(String),
    /// This one is no number, and there are too many different ones for labels.
    #[error("{0:?} is no number, yet there are over {MOST_LABELS} labels")]
    TooManyLabels(String),
    /// This one is missing from the order that was given.
    #[error("the order of the labels lacks {0:?}")]
    UnlistedLabel(String),
}

impl Outcomes {
    /// Takes `texts` as numbers if they all are, and otherwise as labels, whatever their letter case.
    ///
    /// The labels have an order only if each names a standard level.
    ///
    /// # Errors
    /// A few words stand among numbers, or there are too many labels.
    pub fn detect(texts: &[impl AsRef<str>]) -> Result<Self, OutcomesError> {
        let numbers: Vec<f64> = texts
            .iter()
            .filter_map(|text| number(text.as_ref()))
            .collect();
        if numbers.len() == texts.len() {
            return Ok(Self {
                numbers: Some(numbers),
                labels: Vec::new(),
                ranks: Vec::new(),
            });
        }
        if 2 * numbers.len() > texts.len() {
            return Err(OutcomesError::NotANumber(first_word(texts)));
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
            return Err(OutcomesError::TooManyLabels(first_word(texts)));
        }
        let labels: Vec<String> = order.iter().map(|label| label.as_ref().into()).collect();
        let lowercase_labels: Vec<String> =
            labels.iter().map(|label| label.to_lowercase()).collect();

        let mut ranks = Vec::new();
        for text in texts {
            let lowercase = text.as_ref().to_lowercase();
            match lowercase_labels
                .iter()
                .position(|label| *label == lowercase)
            {
                Some(rank) => ranks.push(rank),
                None => return Err(OutcomesError::UnlistedLabel(text.as_ref().into())),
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

    pub(super) fn labels(&self) -> &[String] {
        &self.labels
    }

    pub(super) fn number_of(&self, puzzle: usize) -> Option<f64> {
        self.numbers.as_ref()?.get(puzzle).copied()
    }

    pub(super) fn rank_of(&self, puzzle: usize) -> Option<usize> {
        self.ranks.get(puzzle).copied()
    }
}

fn number(text: &str) -> Option<f64> {
    text.parse().ok().filter(|number: &f64| number.is_finite())
}

/// The first text that is no number, for an error to quote.
fn first_word(texts: &[impl AsRef<str>]) -> String {
    let word = texts
        .iter()
        .map(AsRef::as_ref)
        .find(|text| number(text).is_none());
    word.unwrap_or_default().into()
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
    fn an_outcome_that_does_not_belong_is_named() {
        assert_eq!(
            Outcomes::detect(&["20", "4:35", "300"]),
            Err(OutcomesError::NotANumber("4:35".into()))
        );
        assert_eq!(
            Outcomes::labelled(&["tough", "mild"], &["mild"]),
            Err(OutcomesError::UnlistedLabel("tough".into()))
        );
    }
}
