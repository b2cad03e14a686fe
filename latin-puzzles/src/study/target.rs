//! What a study tries to predict.

use latin_core::Level;

/// More than this, and a column is not one of labels.
const MOST_LABELS: usize = 50;

/// One outcome for each puzzle of a study, in the same order: all numbers, or all labels.
#[derive(Clone, Debug, PartialEq)]
pub struct Target {
    numbers: Option<Vec<f64>>,
    /// Empty if the outcomes are numbers.
    pub(super) labels: Vec<String>,
    /// Each outcome's place among the labels.
    pub(super) ranks: Vec<usize>,
}

/// Outcomes that are neither numbers nor labels.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum TargetError {
    /// Most are numbers, but this one is not.
    #[error("{0:?} is no number, unlike most of its column")]
    OddOne(String),
    /// This one is no number, and there are too many different ones for labels.
    #[error("{0:?} is no number, yet there are over {MOST_LABELS} labels")]
    TooManyLabels(String),
    /// This one is missing from the order that was given.
    #[error("the order of the labels lacks {0:?}")]
    Unlisted(String),
}

impl Target {
    /// Takes `outcomes` as labels in `order`, from easy to hard.
    ///
    /// With no order they are numbers if they can be. Otherwise they are labels, which are in order
    /// only if each names a standard level.
    ///
    /// # Errors
    /// A few words stand among numbers, there are too many labels, or the order lacks one.
    pub fn new(outcomes: &[String], order: &[String]) -> Result<Self, TargetError> {
        let words: Vec<&String> = outcomes
            .iter()
            .filter(|text| number(text).is_none())
            .collect();
        let first_word = words.first().map(|&word| word.clone()).unwrap_or_default();
        if order.is_empty() && words.is_empty() {
            let numbers = outcomes.iter().map(|text| number(text)).collect();
            return Ok(Self {
                numbers,
                labels: Vec::new(),
                ranks: Vec::new(),
            });
        }
        if order.is_empty() && 2 * words.len() < outcomes.len() {
            return Err(TargetError::OddOne(first_word));
        }

        let labels = if order.is_empty() {
            labels_among(outcomes)
        } else {
            order.to_vec()
        };
        if labels.len() > MOST_LABELS {
            return Err(TargetError::TooManyLabels(first_word));
        }
        let mut ranks = Vec::new();
        for outcome in outcomes {
            let rank = labels
                .iter()
                .position(|label| label.to_lowercase() == outcome.to_lowercase());
            ranks.push(rank.ok_or_else(|| TargetError::Unlisted(outcome.clone()))?);
        }
        let is_ordered =
            !order.is_empty() || labels.iter().all(|label| label.parse::<Level>().is_ok());
        let numbers = is_ordered.then(|| ranks.iter().map(|&rank| rank as f64).collect());
        Ok(Self {
            numbers,
            labels,
            ranks,
        })
    }

    /// The outcomes, or the ranks of their labels. None if the labels have no order.
    pub fn numbers(&self) -> Option<&[f64]> {
        self.numbers.as_deref()
    }
}

fn number(text: &str) -> Option<f64> {
    text.parse().ok().filter(|number: &f64| number.is_finite())
}

/// The different outcomes, whatever their letter case, with the standard levels in their order.
fn labels_among(outcomes: &[String]) -> Vec<String> {
    let mut labels = outcomes.to_vec();
    labels.sort_by_cached_key(|label| (label.parse::<Level>().ok(), label.to_lowercase()));
    labels.dedup_by_key(|label| label.to_lowercase());
    labels
}

#[cfg(test)]
mod tests {
    use super::*;

    fn numbers(outcomes: &str, order: &str) -> Result<Option<Vec<f64>>, TargetError> {
        let words = |text: &str| {
            text.split_whitespace()
                .map(String::from)
                .collect::<Vec<_>>()
        };
        Ok(Target::new(&words(outcomes), &words(order))?.numbers)
    }

    #[test]
    fn outcomes_become_numbers_where_they_have_an_order() {
        assert_eq!(numbers("2.5 1", ""), Ok(Some(vec![2.5, 1.0])));
        assert_eq!(numbers("Hard easy hard", ""), Ok(Some(vec![1.0, 0.0, 1.0])));
        assert_eq!(
            numbers("tough mild", "mild tough"),
            Ok(Some(vec![1.0, 0.0]))
        );
        assert_eq!(numbers("tough mild", ""), Ok(None));
    }

    #[test]
    fn an_outcome_that_does_not_belong_is_named() {
        assert_eq!(
            numbers("20 4:35 300", ""),
            Err(TargetError::OddOne("4:35".into()))
        );
        assert_eq!(
            numbers("tough mild", "mild"),
            Err(TargetError::Unlisted("tough".into()))
        );
    }
}
