//! Tables of text for the reader's guesses.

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
