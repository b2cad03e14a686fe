//! What the results say beside their steps.

latin_core::messages! {
    /// Follows the steps of a solve. The ending is a phrase such as ending-solved.
    outcome(ending) = "result-outcome": "Result: {ending}.";
    /// Said when a position has no instance of the technique that was asked for.
    none_found() = "result-none-found": "None here.";
    /// Follows hint-no-technique.
    by_search(cell, symbol) = "result-by-search": "By search, {cell} is {symbol}.";
}
