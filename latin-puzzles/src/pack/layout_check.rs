//! Trying a plan's layout before its puzzles are made, which may take minutes.
//!
//! How much room a puzzle needs depends on its kind, variants and size, but not on how hard it is. So copies of one that
//! is quick to make can stand in for them all.

use std::iter;

use latin_core::Generated;
use latin_render_pdf::{Pack, PackError};

use super::pages::Pages;
use super::plan::PackPlan;
use super::print::{Fonts, PrintError, printables};
use super::selection::Selection;
use crate::kinds::AnyPuzzle;
use crate::request::Request;

/// Any seed will do for a stand-in. This one gives a footer as long as most.
const SEED: u64 = 1_000_000_000;

impl PackPlan {
    /// Tells at once if the pages can't be laid out, or would be too many. [`maker`](Self::maker) checks all else.
    ///
    /// Hints and walkthroughs depend on the puzzles themselves, so printing can still find a fault in those.
    ///
    /// # Errors
    /// As for [`Pages::to_pdf`].
    pub fn check_layout(&self, fonts: Option<&Fonts>) -> Result<(), PrintError> {
        let Some(stand_ins) = self.stand_ins() else {
            return Ok(());
        };
        let pages = Pages {
            hints: false,
            walkthroughs: false,
            ..self.pages.clone()
        };
        let puzzles = printables(&stand_ins);
        let mut page_count = pages.pack(&stand_ins, &puzzles, fonts)?.page_count()?;
        if self.pages.walkthroughs {
            // Each takes at least a page.
            page_count += puzzles.len();
        }
        if page_count > Pack::MOST_PAGES {
            return Err(PackError::TooManyPages.into());
        }
        Ok(())
    }

    /// As many puzzles as the plan's, which need the same room. None if the plan can't be carried out.
    pub(super) fn stand_ins(&self) -> Option<Selection> {
        let maker = self.maker().ok()?;
        let mut sheet = Vec::new();
        for rank in 0..maker.generators.len() {
            let level = self.levels.get(rank).or(self.request.level.as_ref());
            let stand_in = self.stand_in(level)?;
            sheet.extend(iter::repeat_n(stand_in, maker.share_of(rank)));
        }
        let puzzles = iter::repeat_n(sheet, maker.sheet_count()).flatten();
        let settings = maker.settings_with(SEED);
        Some(Selection::of_generated(puzzles.collect(), settings))
    }

    fn stand_in(&self, level: Option<&String>) -> Option<Generated<AnyPuzzle>> {
        let kind = self.request.kind;
        let mut request = Request::new(kind);
        request.variant.clone_from(&self.request.variant);
        request.size = self.request.size_of_grid();
        request.theme.clone_from(&self.request.theme);

        // A worksheet's level decides its grid. For the other kinds the easiest that there is will do.
        let levels = if kind.descriptor().pack.is_worksheet {
            vec![level.cloned()]
        } else {
            kind.levels().into_iter().map(Some).collect()
        };
        for level in levels {
            request.level = level;
            if let Ok(generator) = request.generator() {
                return generator.seeded(SEED).get(0).ok();
            }
        }
        None
    }
}
