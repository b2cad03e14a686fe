//! Tables of text for the reader's forms and guesses.

use alloc::string::ToString;
use alloc::vec::Vec;

use latin_core::Reader;

use crate::puzzle::Futoshiki;

/// Asserts that `guess` holds for each text of `passing`, and for none of `failing`.
#[track_caller]
pub(super) fn assert_guess(guess: impl Fn(&str) -> bool, passing: &[&str], failing: &[&str]) {
    for text in passing {
        assert!(guess(text), "{text:?} should pass");
    }
    for text in failing {
        assert!(!guess(text), "{text:?} should fail");
    }
}

/// Asserts that each text holds just the puzzle with this game ID.
#[track_caller]
pub(super) fn assert_read(expected: &str, texts: &[&str]) {
    for text in texts {
        let read = text.parse::<Futoshiki>().map(|puzzle| puzzle.to_string());
        assert_eq!(read.as_deref(), Ok(expected), "\n{text}");
    }
}

/// Asserts that each text gives one error, which has those words in it, and no puzzle.
#[track_caller]
pub(super) fn assert_refused(cases: &[(&str, &str)]) {
    for (text, words) in cases {
        let items: Vec<_> = Reader::<Futoshiki>::new(text).collect();
        assert!(
            matches!(&items[..], [Err(fault)] if fault.cause().contains(words)),
            "\n{text}\n{items:?}"
        );
    }
}
