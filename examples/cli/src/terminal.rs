//! Messages for the user, on standard error.

use std::fmt::Display;
use std::io::{self, Write};

/// Writes one line to standard error.
pub(crate) fn tell(message: impl Display) {
    let line = sanitise(&message.to_string()) + "\n";
    // If standard error is closed, there is nowhere left to report that.
    let _ = io::stderr().write_all(line.as_bytes());
}

/// `text` with each control character replaced, so that a user's input can't send escape codes to a terminal.
pub(crate) fn sanitise(text: &str) -> String {
    text.replace(char::is_control, "\u{fffd}")
}
