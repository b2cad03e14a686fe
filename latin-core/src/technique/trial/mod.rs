//! Trials: pencil a candidate in, follow it until a rule breaks, and rub it out.

mod flat;
mod nested;
mod refutation;

pub(super) use flat::flat;
pub(super) use nested::{nested, premises};
pub(super) use refutation::Trial;

#[cfg(test)]
mod tests;
