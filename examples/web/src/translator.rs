//! Putting the library's sentences into the page's language. The page has its own words for all else.

#[cfg(feature = "full")]
use latin_puzzles::Catalogue;
use latin_puzzles::Sentence;

use crate::{Fallible, NeedsFullModule};

#[derive(Debug, Default)]
pub(crate) struct Translator {
    language: String,
    /// English needs none.
    #[cfg(feature = "full")]
    catalogue: Option<Catalogue>,
}

impl Translator {
    #[cfg_attr(
        not(feature = "full"),
        expect(clippy::unnecessary_wraps, reason = "the full module can fail")
    )]
    pub(crate) fn choose(&mut self, language: &str) -> Fallible<()> {
        if language == self.language {
            return Ok(());
        }
        #[cfg(feature = "full")]
        {
            self.catalogue = match language {
                "en" => None,
                other => Some(other.parse()?),
            };
        }
        self.language = language.into();
        Ok(())
    }

    /// The text of `sentence`, with a line for each move of a trial.
    pub(crate) fn say(&self, sentence: &Sentence) -> Fallible<String> {
        #[cfg(feature = "full")]
        if let Some(catalogue) = &self.catalogue {
            return Ok(format!("{:#}", sentence.in_language(catalogue)));
        }
        if self.language != "en" {
            return Err(NeedsFullModule.into());
        }
        Ok(format!("{sentence:#}"))
    }
}
