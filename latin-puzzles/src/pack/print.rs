//! From a selection and the settings of its pages to a PDF.

use latin_core::{Generated, NameError, Printable};
use latin_render_pdf::{Font, Length, Pack, PackError, Paper};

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

    fn pack<'a>(
        &'a self,
        selection: &Selection,
        puzzles: &'a [PrintableMember<'_>],
        fonts: Option<&Fonts>,
    ) -> Result<Pack<'a>, NameError> {
        let paper = match &self.paper {
            Some(text) => text.parse()?,
            None => Paper::A4,
        };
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
            pack = pack.puzzle(puzzle.as_printable());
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

    /// A worksheet of 4, 6 or 8 grids takes one full sheet, unless the settings ask for another layout.
    fn fills_one_sheet(&self, selection: &Selection, paper: Paper) -> bool {
        let count_fits = matches!(selection.puzzles().count(), 4 | 6 | 8);
        let is_worksheet = selection
            .puzzles()
            .all(|puzzle| puzzle.kind().descriptor().pack.is_worksheet);
        let is_full_size = [Paper::A4, Paper::LETTER].contains(&paper);
        let layout_is_open = self.per_page.is_none() && self.answers_per_page.is_none();
        count_fits && is_worksheet && is_full_size && layout_is_open && !self.large_print
    }
}

/// A member of a selection in the form that a [`Pack`] can borrow.
enum PrintableMember<'a> {
    Generated(&'a Generated<AnyPuzzle>),
    Own(InAlphabet<'a>),
}

impl PrintableMember<'_> {
    fn as_printable(&self) -> &dyn Printable {
        match self {
            Self::Generated(made) => *made,
            Self::Own(puzzle) => puzzle,
        }
    }
}

fn printables(selection: &Selection) -> Vec<PrintableMember<'_>> {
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
