//! A technique, as the code that runs other techniques sees it.

use super::Findings;
use crate::board::Board;
use crate::budget::Halt;
use crate::grid::Comparison;
use crate::step::Label;

/// What propagation, rounds and trials need of a technique. Only `Technique` implements it.
///
/// A trial is a technique that runs other techniques. It knows them through this trait alone, so
/// that `Technique` depends on trials, and trials don't depend on it in turn.
pub(crate) trait Find: Sized {
    /// The naked single and the hidden single.
    const SINGLES: [Self; 2];

    /// The label of a trial that is a move within another.
    fn label_of_inner_trial(is_nested: bool) -> Label;

    /// Whether it is a trial, flat or nested.
    fn is_trial(&self) -> bool;

    /// The comparison "is less than", if the technique is just bounds propagation along the relations that make it,
    /// in a grid of `size`.
    fn bounded_comparison(&self, size: usize) -> Option<&'static Comparison>;

    /// Reports the technique's instances.
    ///
    /// The board's candidates don't change. It is mutable only to remember where no single is.
    fn find<const W: usize>(
        &self,
        board: &mut Board<'_, W>,
        findings: &mut Findings<'_>,
    ) -> Result<(), Halt>;
}
