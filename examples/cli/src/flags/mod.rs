//! The flags that ask for puzzles and packs. The browser page reads them too, so it prints the same bytes.

mod limit;
mod making;
mod packing;
mod paging;
mod ranking;

pub(crate) use limit::Limit;
pub(crate) use making::{Made, Making, Shortfall};
pub(crate) use packing::{Fault, MOST_PUZZLES, Packing, VERSION};
pub(crate) use ranking::{OwnScale, Ranking};
