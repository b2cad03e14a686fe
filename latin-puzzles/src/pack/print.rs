//! From a selection and the settings of its pages to a PDF.

use latin_core::{Generated, NameError, Printable};
use latin_render_pdf::{Font, Length, Pack, PackError, Paper, Picture};

use super::pages::Pages;
use super::selection::{Member, Selection};
use crate::in_alphabet::InAlphabet;
use crate::kinds::AnyPuzzle;

const DEFAULT_GUTTER: Length = Length::inches(0.25);

/// The fonts that a pack is set in.
#[derive(Clone, Debug)]
pub struct Fonts {
    regular: Font,
    bold: Font,
}

impl Fonts {
    /// `bold` is for headings and givens, and `regular` for all else. They may be the same font.
    pub const fn new(regular: Font, bold: Font) -> Self {
        Self { regular, bold }
    }
}

/// Why a pack can't be printed.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum PrintError {
    /// The text of the paper, the margin or the gutter can't be read.
    #[error(transparent)]
    Length(#[from] NameError),
    /// The pages can't be laid out or written.
    #[error(transparent)]
    Pack(#[from] PackError),
}

impl Pages {
    /// Prints `selection`, in the caller's `fonts` or else in Noto Sans.
    ///
    /// # Errors
    /// A length can't be read, something does not fit the page, or the font lacks a character.
    pub fn to_pdf(
        &self,
        selection: &Selection,
        fonts: Option<&Fonts>,
    ) -> Result<Vec<u8>, PrintError> {
        let puzzles = printables(selection);
        Ok(self.pack(selection, &puzzles, fonts)?.to_pdf()?)
    }

    /// The same pages as SVG documents, for a preview.
    ///
    /// # Errors
    /// As for [`to_pdf`](Self::to_pdf).
    pub fn to_svg(
        &self,
        selection: &Selection,
        fonts: Option<&Fonts>,
    ) -> Result<Vec<String>, PrintError> {
        let puzzles = printables(selection);
        Ok(self.pack(selection, &puzzles, fonts)?.to_svg()?)
    }

    /// Those of the [words to replace](Self::word) that the pages never print, such as misspelt ones.
    ///
    /// # Errors
    /// As for [`to_pdf`](Self::to_pdf).
    pub fn unused_words(
        &self,
        selection: &Selection,
        fonts: Option<&Fonts>,
    ) -> Result<Vec<String>, PrintError> {
        let puzzles = printables(selection);
        Ok(self.pack(selection, &puzzles, fonts)?.unused_words()?)
    }

    /// `puzzle` by itself and cropped, in the style of these pages, to save as PDF, SVG or PNG.
    ///
    /// # Errors
    /// The `width` is too small or too large, or the font lacks a character.
    pub fn picture(
        &self,
        puzzle: &dyn Printable,
        width: Option<Length>,
        fonts: Option<&Fonts>,
    ) -> Result<Picture, PrintError> {
        Ok(self.empty_pack(None, fonts)?.picture(puzzle, width)?)
    }

    /// The same for its answer.
    ///
    /// # Errors
    /// As for [`picture`](Self::picture), or the puzzle does not have exactly one answer.
    pub fn answer_picture(
        &self,
        puzzle: &dyn Printable,
        width: Option<Length>,
        fonts: Option<&Fonts>,
    ) -> Result<Picture, PrintError> {
        Ok(self
            .empty_pack(None, fonts)?
            .answer_picture(puzzle, width)?)
    }

    pub(super) fn pack<'a>(
        &'a self,
        selection: &Selection,
        puzzles: &'a [PrintableMember<'_>],
        fonts: Option<&Fonts>,
    ) -> Result<Pack<'a>, NameError> {
        let mut pack = self.empty_pack(Some(selection.footer()), fonts)?;
        for puzzle in puzzles {
            pack = pack.puzzle(puzzle.as_printable());
        }
        let on_a_sheet = puzzles.len() / self.sheets.unwrap_or(1).max(1);
        if self.fills_one_sheet(selection, on_a_sheet, self.read_paper()?) {
            pack = pack.per_page(on_a_sheet).answers_per_page(on_a_sheet);
        }
        Ok(pack)
    }

    /// A pack with these settings and nothing in it. It has the `usual_footer` unless the settings choose one.
    pub(super) fn empty_pack(
        &self,
        usual_footer: Option<String>,
        fonts: Option<&Fonts>,
    ) -> Result<Pack<'_>, NameError> {
        let mut pack = Pack::new()
            .paper(self.read_paper()?)
            .answers(!self.no_answers)
            .hints(self.hints)
            .walkthroughs(self.walkthroughs)
            .rules(self.rules)
            .name_and_date(self.name_date)
            .large_print(self.large_print)
            .ink_saving(self.ink_saving)
            .black(self.black)
            .tiles(self.tiles)
            .bookmarks(!self.no_bookmarks)
            .metadata(!self.no_metadata);

        if let Some(footer) = self.footer.clone().or(usual_footer)
            && !self.no_footer
        {
            pack = pack.footer(footer);
        }
        if let Some(count) = self.sheets {
            pack = pack.sheets(count);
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
        if let Some(margin) = &self.margin {
            pack = pack.margin(margin.parse()?);
        }
        if let Some(gutter) = &self.gutter {
            pack = pack.book(gutter.parse()?);
        } else if self.book {
            pack = pack.book(DEFAULT_GUTTER);
        }
        if let Some(catalogue) = &self.language {
            pack = pack.language(catalogue);
        }
        for (word, replacement) in &self.word {
            pack = pack.word(word, replacement);
        }
        if let Some(Fonts { regular, bold }) = fonts {
            pack = pack.fonts(regular.clone(), bold.clone());
        }
        Ok(pack)
    }

    fn read_paper(&self) -> Result<Paper, NameError> {
        self.paper.as_deref().map_or(Ok(Paper::A4), str::parse)
    }

    /// A worksheet of 4, 6 or 8 grids takes one full sheet, unless the settings ask for another layout.
    fn fills_one_sheet(&self, selection: &Selection, count: usize, paper: Paper) -> bool {
        let count_fits = matches!(count, 4 | 6 | 8);
        let is_worksheet = selection
            .puzzles()
            .all(|puzzle| puzzle.kind().descriptor().pack.is_worksheet);
        let is_full_size = [Paper::A4, Paper::LETTER].contains(&paper);
        let layout_is_open = self.per_page.is_none() && self.answers_per_page.is_none();
        count_fits && is_worksheet && is_full_size && layout_is_open && !self.large_print
    }
}

/// A member of a selection in the form that a [`Pack`] can borrow.
pub(super) enum PrintableMember<'a> {
    Generated(&'a Generated<AnyPuzzle>),
    Own(InAlphabet<'a>),
}

impl PrintableMember<'_> {
    pub(super) fn as_printable(&self) -> &dyn Printable {
        match self {
            Self::Generated(made) => *made,
            Self::Own(puzzle) => puzzle,
        }
    }
}

pub(super) fn printables(selection: &Selection) -> Vec<PrintableMember<'_>> {
    let mut printables = Vec::new();
    for member in selection.members() {
        printables.push(match member {
            Member::Generated(made) => PrintableMember::Generated(made),
            Member::Own { puzzle, alphabet } => PrintableMember::Own(puzzle.in_alphabet(*alphabet)),
        });
    }
    printables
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
        let error = plan.pages.to_pdf(&selection, None).unwrap_err();
        assert!(
            error.to_string().starts_with("\"wide\" is not a length"),
            "{error}"
        );
    }
}
