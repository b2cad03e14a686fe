//! What a walkthrough says around its steps.

crate::messages! {
    /// The ending is a phrase such as ending-stuck.
    ends_here(ending) = "walkthrough-ends-here": "The solve ends here: {ending}.";

    /// The legend says what each look in the pictures means. Its lines should be short.
    house() = "legend-house": "Where the step starts";
    cover() = "legend-cover": "Where the step has its effect";
    pattern() = "legend-pattern": "A cell of the pattern, or just filled";
    pivot() = "legend-pivot": "The cell that the step turns on";
    counterpart() = "legend-counterpart": "A fin, a second set, or a broken rule";
    premise() = "legend-premise": "A candidate that the step rests on";
    placement() = "legend-placement": "A value that is forced";
    removal() = "legend-removal": "A candidate that is removed";
    strong_link() = "legend-strong-link": "If not this, then that";
    weak_link() = "legend-weak-link": "If this, then not that";
}
