//! The two ways to read signs, which reach the solver through the core's public [`Finder`](latin_core::Finder).
//!
//! The finders are in `sign_neighbour` and `sign_run`. The second works out what cells lose in `bounds`, and explains
//! it in `wording`.

mod bounds;
mod direction;
mod run;
mod sign_neighbour;
mod sign_run;
#[cfg(test)]
mod testing;
mod wording;

use latin_core::Technique;

use self::sign_neighbour::SignNeighbour;
use self::sign_run::SignRun;
use crate::sign::SMALLER;
use crate::size::LARGEST;

const SIGN_NEIGHBOUR: &str = "sign-neighbour";
pub(crate) const SIGN_RUN: &str = "sign-run";

pub(crate) fn sign_neighbour() -> Technique {
    let name = "Sign beside a number";
    let summary = "A sign beside a filled cell limits the cell on its other side";
    Technique::new(SIGN_NEIGHBOUR, name, summary, SignNeighbour)
}

pub(crate) fn sign_run() -> Technique {
    let name = "Run of signs";
    let summary = "Each cell along a run of signs must leave room for the others";
    Technique::new(SIGN_RUN, name, summary, SignRun)
        .covering(SIGN_NEIGHBOUR)
        .propagating_bounds(&SMALLER, LARGEST)
}
