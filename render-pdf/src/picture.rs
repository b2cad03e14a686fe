//! One grid by itself, for a newsletter or a layout program.

use latin_core::{Figure, Printable};

use crate::compose::Extent;
use crate::error::PackError;
use crate::length::Length;
use crate::pack::Pack;
use crate::page::{Element, Page};
use crate::paper::Paper;
use crate::pdf::{Document, Fonts};
use crate::style::Purpose;
use crate::svg;
use crate::typesetter::Typesetter;
use crate::wording::Wording;

/// The white that is left around a picture's grid, in points. It holds the outer half of the thickest line.
const BORDER: f32 = 2.0;

/// The side of a cell where no width is asked for, in points. It is about a centimetre.
const USUAL_CELL: f32 = 28.0;

/// A puzzle or its answer, cropped to the grid and inked as a [`Pack`] would ink it.
///
/// ```
/// use latin_render_pdf::{Length, Pack};
/// use latin_sudoku::Sudoku;
///
/// let puzzle: Sudoku = "..212..41..334..".parse()?;
/// let picture = Pack::new().ink_saving(true).picture(&puzzle, Some(Length::millimetres(60.0)))?;
/// assert!(!picture.to_svg()?.contains("<text"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Picture {
    page: Page,
    size: Paper,
    fonts: Fonts,
}

/// # Single pictures
///
/// These take the pack's fonts and its settings for print and ink, and ignore its puzzles and its pages.
impl Pack<'_> {
    /// `puzzle` by itself. Without a `width`, its cells are about a centimetre wide, or as wide as its text needs.
    ///
    /// # Errors
    /// The width is too small for the grid to be read or too large for a PDF, or the font lacks a character.
    pub fn picture(
        &self,
        puzzle: &dyn Printable,
        width: Option<Length>,
    ) -> Result<Picture, PackError> {
        self.picture_of(&puzzle.figure(None), Purpose::Puzzle, width)
    }

    /// The answer of `puzzle` by itself.
    ///
    /// # Errors
    /// As for [`picture`](Self::picture), or the puzzle does not have one answer.
    pub fn answer_picture(
        &self,
        puzzle: &dyn Printable,
        width: Option<Length>,
    ) -> Result<Picture, PackError> {
        let key = puzzle
            .key()
            .map_err(|cause| PackError::Puzzle { number: 1, cause })?;
        self.picture_of(&key, Purpose::Key, width)
    }

    fn picture_of(
        &self,
        figure: &Figure,
        purpose: Purpose,
        width: Option<Length>,
    ) -> Result<Picture, PackError> {
        let settings = self.applied_settings();
        let style = settings.style;
        let least = Extent::of(figure).smallest_cell(style, Purpose::Key);
        let cell = match width {
            Some(width) => (width.to_points() - 2.0 * BORDER) / figure.width(),
            None => USUAL_CELL.max(least),
        };
        let with_border = |cells: f32, cell: f32| Length::points(cells * cell + 2.0 * BORDER);
        let size = Paper::new(
            with_border(figure.width(), cell),
            with_border(figure.height(), cell),
        );
        let suits_pdf =
            size.width() <= Length::LARGEST_PAGE && size.height() <= Length::LARGEST_PAGE;
        if !(cell >= least && suits_pdf) {
            let millimetres = with_border(figure.width(), least).to_millimetres();
            return Err(PackError::PictureWidth { least: millimetres });
        }

        let fonts = Fonts::chosen(settings.fonts.as_ref())?;
        let setter = Typesetter {
            fonts: &fonts,
            style,
            wording: &Wording::new(None, &settings.words),
        };
        let mut page = Page::default();
        setter.figure(&mut page, figure, (BORDER, BORDER), cell, purpose)?;
        Ok(Picture { page, size, fonts })
    }
}

impl Picture {
    /// A PDF of one page, with its font embedded.
    ///
    /// # Errors
    /// The font can't be embedded.
    pub fn to_pdf(&self) -> Result<Vec<u8>, PackError> {
        let has_bookmarks = false;
        let mut document = Document::new(self.size, has_bookmarks);
        document.add(self.page.clone());
        document.finish(&self.fonts, None)
    }

    /// An SVG document of the picture's true size. Its text is outlines, so it needs no font.
    ///
    /// # Errors
    /// The font's outlines can't be read.
    pub fn to_svg(&self) -> Result<String, PackError> {
        Ok(svg::of_picture(&self.outlined()?, self.size))
    }

    /// A greyscale PNG on white, which says that it has `dpi` pixels to the inch.
    ///
    /// # Errors
    /// It would have no pixels or over 10,000 on a side, or the font's outlines can't be read.
    #[cfg(feature = "png")]
    pub fn to_png(&self, dpi: u32) -> Result<Vec<u8>, PackError> {
        crate::png::of_page(&self.outlined()?, self.size, dpi)
    }

    /// The page with each letter as a filled path.
    fn outlined(&self) -> Result<Page, PackError> {
        let mut outlined = Page::default();
        for element in &self.page.elements {
            let Element::Text { start, style, text } = element else {
                outlined.elements.push(element.clone());
                continue;
            };
            let font = self.fonts.of_weight(style.weight);
            let (mut left, baseline) = *start;
            for letter in text.chars() {
                let outline = font.outline(letter)?;
                outlined.fill(outline.placed((left, baseline), style.size), style.colour);
                left += font.advance(letter).unwrap_or(0.0) * style.size;
            }
        }
        Ok(outlined)
    }
}
