//! The techniques that work on any layout, and the seam through which others are added.
//!
//! Each technique has one finder, which reports to [`Findings`]. What the caller wants decides
//! whether the finder stops at the first instance, and whether its explanation is ever built.
//!
//! | Files | Their job |
//! |---|---|
//! | `technique` | The techniques by name, and the call of each one's finder |
//! | `findings`, `shortest` | Where finders report |
//! | `finder` | The public seam for a technique from outside the core |
//! | `propagator`, `round`, `find` | Applying techniques in bulk |
//! | `cover`, `lines` | What subsets and fish share |
//! | `words`, `prompt` | What steps say, and what a hint says to look for |
//! | All others | The finders, each with its tests |

mod almost_locked;
mod chain;
mod colouring;
mod cover;
mod find;
mod finder;
mod findings;
mod finned_fish;
mod fish;
mod intersection;
mod lines;
mod prompt;
mod propagator;
mod round;
mod shortest;
mod single;
mod subset;
mod technique;
mod trial;
mod uniqueness;
mod wing;
pub(crate) mod words;

pub(crate) use find::Find;
pub use finder::{Finder, Sink};
pub(crate) use findings::{Findings, Focus, Want};
pub(crate) use propagator::{BuiltIn, Propagator, Reached, Stop};
pub(crate) use round::round;
pub(crate) use single::place_easiest_single;
pub use technique::Technique;
pub(crate) use technique::uncovered;

#[cfg(test)]
mod tests;
