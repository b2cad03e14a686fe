//! What the standard library has only in a later Rust than the oldest that these crates support.

use core::fmt::{self, Display, Formatter};

/// The start of `text`, up to `most` bytes, without a part of a character. Rust 1.91 has `str::floor_char_boundary`.
#[inline]
pub fn prefix(text: &str, most: usize) -> &str {
    let mut end = most.min(text.len());
    while !text.is_char_boundary(end) {
        end -= 1;
    }
    &text[..end]
}

/// The first boundary of a character at or after `index`, or else the end of `text`. Rust 1.91 has it on `str`.
pub(crate) fn ceil_char_boundary(text: &str, index: usize) -> usize {
    let mut boundary = index.min(text.len());
    while !text.is_char_boundary(boundary) {
        boundary += 1;
    }
    boundary
}

/// A value that is displayed by calling `write`. Rust 1.93 has `fmt::from_fn`.
pub fn display_with(write: impl Fn(&mut Formatter<'_>) -> fmt::Result) -> impl Display {
    struct DisplayWith<F>(F);

    impl<F: Fn(&mut Formatter<'_>) -> fmt::Result> Display for DisplayWith<F> {
        fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
            self.0(f)
        }
    }

    DisplayWith(write)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_character_is_split() {
        let text = "a€b";
        let limits = [0, 1, 2, 3, 4, 5, 9];
        assert_eq!(
            limits.map(|most| prefix(text, most)),
            ["", "a", "a", "a", "a€", "a€b", "a€b"]
        );
        assert_eq!(
            limits.map(|index| ceil_char_boundary(text, index)),
            [0, 1, 4, 4, 4, 5, 5]
        );
    }
}
