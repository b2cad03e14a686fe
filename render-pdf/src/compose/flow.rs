//! Blocks that run on from page to page under one heading.

use std::mem;

use super::pager::{Draft, Pager};
use crate::error::{PackError, PackPart};
use crate::page::{Page, TextStyle};
use crate::typesetter::{Align, Typesetter};
use crate::wording::normalised;

pub(super) struct Flow<'p, 'a> {
    pager: &'p mut Pager<'a>,
    /// What each page says that it holds.
    heading: String,
    /// What is blamed if a block is too large for a page.
    part: PackPart,
    pub(super) draft: Draft,
}

impl<'p, 'a> Flow<'p, 'a> {
    /// Starts on a new page.
    pub(super) fn start(
        pager: &'p mut Pager<'a>,
        heading: String,
        part: PackPart,
    ) -> Result<Self, PackError> {
        let draft = pager.start_page(Some(&heading))?;
        Ok(Self::on(draft, pager, heading, part))
    }

    /// Goes on in what is left of `draft`, which is the pager's next page.
    pub(super) const fn on(
        draft: Draft,
        pager: &'p mut Pager<'a>,
        heading: String,
        part: PackPart,
    ) -> Self {
        Self {
            pager,
            heading,
            part,
            draft,
        }
    }

    /// Gives the page that is being filled a bookmark, named as its heading.
    pub(super) fn bookmark(&mut self) {
        self.draft.page.bookmark = Some(self.heading.clone());
    }

    pub(super) const fn setter(&self) -> Typesetter<'a> {
        self.pager.setter
    }

    /// Adds a block that must stay whole, here if it fits and else on the next page.
    pub(super) fn add(
        &mut self,
        block: impl Fn(&mut Draft) -> Result<(), PackError>,
    ) -> Result<(), PackError> {
        if self.add_if_it_fits(&block)? {
            return Ok(());
        }
        self.turn_page()?;
        if self.add_if_it_fits(&block)? {
            Ok(())
        } else {
            Err(PackError::NoRoom(self.part))
        }
    }

    /// Adds a block if there is room for it on this page. Its height is only known once it is set on a scratch page.
    pub(super) fn add_if_it_fits(
        &mut self,
        block: impl Fn(&mut Draft) -> Result<(), PackError>,
    ) -> Result<bool, PackError> {
        let mut scratch = Draft {
            page: Page::default(),
            body: self.draft.body,
        };
        block(&mut scratch)?;
        let fits = scratch.body.height >= 0.0;
        if fits {
            self.draft.page.elements.extend(scratch.page.elements);
            self.draft.body = scratch.body;
        }
        Ok(fits)
    }

    /// Adds the caller's `text`, in which a blank line starts a new paragraph. A page may end at any line.
    pub(super) fn add_prose(&mut self, text: &str, style: TextStyle) -> Result<(), PackError> {
        let setter = self.setter();
        let lines: Vec<&str> = text.lines().map(str::trim).collect();
        for paragraph in lines
            .split(|line| line.is_empty())
            .filter(|it| !it.is_empty())
        {
            for line in setter.wrap(
                &normalised(&paragraph.join(" ")),
                style,
                self.draft.body.width,
            )? {
                self.add(|Draft { page, body }| {
                    setter.aligned(
                        page,
                        body.take_top(style.leading()),
                        Align::Left,
                        &line,
                        style,
                    )
                })?;
            }
            self.draft.body.take_top(style.size / 2.0);
        }
        Ok(())
    }

    pub(super) fn turn_page(&mut self) -> Result<(), PackError> {
        self.pager.finish_page(mem::take(&mut self.draft.page));
        self.draft = self.pager.start_page(Some(&self.heading))?;
        Ok(())
    }

    pub(super) fn finish(self) {
        self.pager.finish_page(self.draft.page);
    }
}
