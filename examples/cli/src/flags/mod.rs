//! The flags that several commands share, and how they become the library's settings.

mod limit;
mod making;
mod packing;
mod paging;
mod scale;

pub(crate) use limit::Limit;
pub(crate) use making::Making;
pub(crate) use packing::Packing;
pub(crate) use scale::{read_ranking, read_scale};
