//! The two ways to read signs, which reach the solver through the core's public seam.

mod limits;
mod neighbour;
mod run;
mod way;
mod wording;

use latin_core::Technique;

const SIGN_NEIGHBOUR: &str = "sign-neighbour";
pub(crate) const SIGN_RUN: &str = "sign-run";

pub(crate) fn sign_neighbour() -> Technique {
    let summary = "A sign beside a filled cell limits the cell on its other side";
    Technique::new(
        SIGN_NEIGHBOUR,
        "Sign beside a number",
        summary,
        neighbour::Neighbours,
    )
}

pub(crate) fn sign_run() -> Technique {
    let summary = "Each cell along a run of signs must leave room for the others";
    Technique::new(SIGN_RUN, "Run of signs", summary, run::Runs).covering(SIGN_NEIGHBOUR)
}
