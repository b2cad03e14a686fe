//! A count of finished puzzles, shown only on a terminal.

use std::io::{self, IsTerminal};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

/// A bar towards `total`, or a running count if that is unknown.
pub(crate) fn bar(total: Option<u64>) -> ProgressBar {
    let (bar, template) = match total {
        Some(total) => (
            ProgressBar::new(total),
            "{bar:40} {human_pos} of {human_len} puzzles, {eta} left",
        ),
        None => (ProgressBar::no_length(), "{spinner} {human_pos} puzzles"),
    };
    let style = ProgressStyle::with_template(template).expect("both templates are well formed");
    bar.with_style(style).with_finish(ProgressFinish::AndClear)
}

/// The same, unless the results appear on the terminal and so show the progress themselves.
pub(crate) fn bar_beside_output(total: Option<u64>) -> ProgressBar {
    if io::stdout().is_terminal() {
        ProgressBar::hidden()
    } else {
        bar(total)
    }
}
