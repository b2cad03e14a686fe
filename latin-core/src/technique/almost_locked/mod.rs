//! Almost locked sets, and the two techniques that are built of them.
//!
//! An almost locked set is `n` cells of a house with `n + 1` values between them. It lacks just one
//! of those values, so once one is known to be missing, it holds all the others.
//!
//! A value that two sets share is a restricted common if each of its places in one set sees each of
//! its places in the other. At most one of the two sets can then hold it.

mod set;
mod xy_wing;
mod xz;

pub(super) use xy_wing::xy_wing;
pub(super) use xz::xz;
