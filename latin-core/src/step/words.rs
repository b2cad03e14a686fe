//! The words that stand around any step.

crate::messages! {
    /// Stands before a step's explanation.
    heading(name) = "step-heading": "{name}:";
}
