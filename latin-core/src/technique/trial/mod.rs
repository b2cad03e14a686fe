//! Trials: pencil a candidate in, follow it until a rule breaks, and rub it out.
//!
//! | File | Its job |
//! |---|---|
//! | `trial` | A trial's settings, and following one assumption |
//! | `refutation` | Trimming and wording the moves that led to a broken rule |
//! | `flat` | Choosing among the trials that need no others |
//! | `nested`, `planner` | Trials within trials |

mod flat;
mod nested;
mod planner;
mod refutation;
mod trial;

pub(super) use flat::flat;
pub(super) use nested::nested;
pub(super) use trial::Trial;

#[cfg(test)]
mod tests;
