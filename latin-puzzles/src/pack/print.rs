//! From a selection and the settings of its pages to a PDF.

use latin_core::{NameError, Printable};
use latin_render_pdf::{Font, Length, Pack, PackError, Paper};

use super::{Pages, Selection};

const USUAL_GUTTER: Length = Length::inches(0.25);

/// Why a pack can't be printed.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum PrintError {
    /// The text of the paper, the margin or the gutter can't be read.
    #[error(transparent)]
    Name(#[from] NameError),
    /// The pages can't be laid out or written.
    #[error(transparent)]
    Pack(#[from] PackError),
}

impl Pages {
    /// Prints `selection`, in a regular and a bold font of the caller's or else in Noto Sans.
    ///
    /// # Errors
    /// A length can't be read, something does not fit the page, or the font lacks a character.
    pub fn to_pdf(
        &self,
        selection: &Selection,
        fonts: Option<&(Font, Font)>,
    ) -> Result<Vec<u8>, PrintError> {
        let puzzles = selection.printables();
        Ok(self.pack(selection, &puzzles, fonts)?.to_pdf()?)
    }

    /// The same pages as SVG documents, for a preview.
    ///
    /// # Errors
    /// As for [`to_pdf`](Self::to_pdf).
    pub fn to_svg(
        &self,
        selection: &Selection,
        fonts: Option<&(Font, Font)>,
    ) -> Result<Vec<String>, PrintError> {
        let puzzles = selection.printables();
        Ok(self.pack(selection, &puzzles, fonts)?.to_svg()?)
    }

    fn pack<'a>(
        &self,
        selection: &Selection,
        puzzles: &'a [Box<dyn Printable + '_>],
        fonts: Option<&(Font, Font)>,
    ) -> Result<Pack<'a>, NameError> {
        let paper = self.paper.as_deref().map_or(Ok(Paper::A4), str::parse)?;
        let mut pack = Pack::new()
            .paper(paper)
            .footer(selection.footer())
            .answers(!self.no_answers)
            .hints(self.hints)
            .walkthroughs(self.walkthroughs)
            .rules(self.rules)
            .name_and_date(self.name_date)
            .large_print(self.large_print)
            .ink_saving(self.ink_saving)
            .bookmarks(!self.no_bookmarks)
            .metadata(!self.no_metadata);
        for puzzle in puzzles {
            pack = pack.puzzle(puzzle.as_ref());
        }
        if let Some(title) = &self.title {
            pack = pack.title(title);
        }
        if let Some(count) = self.per_page {
            pack = pack.per_page(count);
        }
        if let Some(count) = self.answers_per_page {
            pack = pack.answers_per_page(count);
        }
        if self.fills_one_sheet(selection, paper) {
            pack = pack.per_page(puzzles.len()).answers_per_page(puzzles.len());
        }
        if let Some(margin) = &self.margin {
            pack = pack.margin(margin.parse()?);
        }
        if let Some(gutter) = &self.gutter {
            pack = pack.book(gutter.parse()?);
        } else if self.book {
            pack = pack.book(USUAL_GUTTER);
        }
        for (word, replacement) in &self.word {
            pack = pack.word(word, replacement);
        }
        if let Some((regular, bold)) = fonts {
            pack = pack.fonts(regular.clone(), bold.clone());
        }
        Ok(pack)
    }

    /// A worksheet of 4, 6 or 8 grids takes one full sheet, unless the settings ask for another layout.
    fn fills_one_sheet(&self, selection: &Selection, paper: Paper) -> bool {
        let is_worksheet = matches!(selection.puzzles().count(), 4 | 6 | 8)
            && selection
                .puzzles()
                .all(|puzzle| puzzle.kind().descriptor().pack.is_worksheet);
        let is_full_sheet = [Paper::A4, Paper::LETTER].contains(&paper);
        let is_left_open = self.per_page.is_none() && self.answers_per_page.is_none();
        is_worksheet && is_full_sheet && is_left_open && !self.large_print
    }
}

#[cfg(test)]
mod tests {
    use crate::Kind;
    use crate::pack::PackPlan;

    #[test]
    fn a_worksheet_takes_one_sheet_and_its_answers_another() {
        let mut plan = PackPlan::new(Kind::Kids);
        plan.count = Some(8);
        let selection = plan.maker().unwrap().make(1).unwrap();
        assert_eq!(plan.pages.to_svg(&selection, None).unwrap().len(), 2);
        plan.pages.per_page = Some(2);
        assert_eq!(plan.pages.to_svg(&selection, None).unwrap().len(), 5);
    }

    #[test]
    fn a_length_that_cannot_be_read_is_named() {
        let mut plan = PackPlan::new(Kind::Sudoku);
        let selection = plan.maker().unwrap().make(1).unwrap();
        plan.pages.margin = Some("wide".into());
        let fault = plan.pages.to_pdf(&selection, None).unwrap_err();
        assert!(
            fault.to_string().starts_with("\"wide\" is not a length"),
            "{fault}"
        );
    }
}
