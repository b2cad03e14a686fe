//! Rates a 9x9 puzzle as Sudoku Explainer 1.2.1 does.
//!
//! The Explainer tries its rules in a fixed order, takes one step of the first rule that helps,
//! and starts again. Each step has a rating, and the puzzle's rating is that of its hardest step.
//! A pattern has a fixed rating. A chain has a base rating, plus a bonus for the number of nodes
//! in its proof. A *node* is a candidate that is on (true) or off (false).
//!
//! # Why it is right
//!
//! The rules, their order and their ratings are the Explainer's. The patterns come from the core's
//! finders. The chains are found here, since their ratings depend on how the Explainer counts
//! nodes, and so are the rules that the core lacks.
//!
//! There is one short cut. Only the hardest step counts, so this rater takes at once every step of
//! a rule that is no harder than the hardest so far. Such steps can't raise the rating themselves,
//! and taking one seldom makes another deduction harder: with fewer candidates, a pattern either
//! still holds or falls apart into simpler ones. Deadly patterns are the exception, because a
//! removal can destroy one, so they are taken one at a time.
//!
//! The match is close but not exact. Steps of one rating come in another order, and of two proofs
//! of a node the search keeps the one that it meets first, which need not be the Explainer's.
//! Nested chains differ the most: see [`forcing`]. `docs/research.md` measures the agreement.
//!
//! # The files
//!
//! Each file uses only those below it. The last column names classes and methods of the Java
//! original, as they are in the tag `v1.2.1.2` of `SudokuMonster/SukakuExplainer`, which is 1.2.1
//! with the `serate` command. No code is taken from it.
//!
//! | File | Its job | What it mirrors |
//! |---|---|---|
//! | [`rating`] | The public type, and the loop over a solve | `Solver.getDifficulty` |
//! | [`rater`] | The rules in order, and one turn of them | The lists that `Solver`'s constructor builds |
//! | [`direct`] | Placements that need no pencil marks, 1.2 to 2.5 | `HiddenSingle`; `Locking` and `HiddenSet` in direct mode |
//! | [`deadly`] | Unique rectangles, loops and graves, from 4.5 | `UniqueLoops`, `BivalueUniversalGrave` |
//! | [`aligned`] | Aligned pair and triple exclusion, 6.2 and 7.5 | `AlignedPairExclusion`, `AlignedExclusion` |
//! | [`forcing`] | Nishio, multiple, dynamic and nested chains, from 7.5 | `Chaining.getMultipleChainsHintList` |
//! | [`chain`] | Cycles and plain forcing chains, from 6.5 | `Chaining.getLoopHintList` |
//! | [`implications`] | What follows from one assumption, and why | `Chaining.doChaining`, `Potential` |
//! | [`removals`] | The easiest removals that a chain rule has found | The sort in `Chaining.getHintList` |
//! | [`tenths`] | Ratings as integers, and the bonus for length | `ChainingHint.getLengthDifficulty` |
//! | [`matrix`] | The candidates, numbered and grouped | `Cell.getPotentialValues`, `Grid.Region.getPotentialPositions` |
//! | [`bit_set`] | Sets of small numbers | Stands in for `LinkedSet` |

mod aligned;
mod bit_set;
mod chain;
mod deadly;
mod direct;
mod forcing;
mod implications;
mod matrix;
mod rater;
mod rating;
mod removals;
mod tenths;

pub use rating::ExplainerRating;
