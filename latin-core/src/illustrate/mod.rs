//! Drawing a solve: the methods of `Figure` and `Solver` that need to know both figures and steps.
//!
//! They are kept out of `draw` so that it depends on nothing but the grid.

mod arrow;
mod badge;
mod legend;
mod mark_layout;
mod overlays;
mod panels;
pub(crate) mod words;
