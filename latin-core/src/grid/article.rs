//! A grid's size in an English message.

use core::fmt::Display;

use crate::backports::display_with;

/// A size with its article, as in "a 9x9" or "an 8x8".
#[doc(hidden)]
pub fn size_with_article(size: usize) -> impl Display {
    let article = if matches!(size, 8 | 11 | 18) {
        "an"
    } else {
        "a"
    };
    display_with(move |f| write!(f, "{article} {size}x{size}"))
}

#[cfg(test)]
mod tests {
    use alloc::string::ToString;

    use super::*;

    #[test]
    fn the_article_suits_the_spoken_number() {
        assert_eq!(
            [6, 8, 11, 16].map(|size| size_with_article(size).to_string()),
            ["a 6x6", "an 8x8", "an 11x11", "a 16x16"]
        );
    }
}
