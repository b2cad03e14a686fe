//! Why a pack can't be printed.

use std::error::Error;
use std::fmt;

use crate::pack::Pack;

/// Why a pack can't be printed. Each message gives the remedy.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum PackError {
    /// There are no puzzles.
    #[error("the pack, or one of its chapters, has no puzzles; add at least one")]
    Empty,
    /// A puzzle does not have exactly one answer.
    #[error("puzzle {number} can't be printed: {cause}")]
    #[non_exhaustive]
    Puzzle {
        /// Its place in the pack, from 1.
        number: usize,
        /// What is wrong with it.
        cause: Box<dyn Error + Send + Sync>,
    },
    /// A page can't be divided among this many.
    #[error("a page holds 1, 2, 4, 6, 8, 9 or 12 grids, not {0}")]
    PerPage(usize),
    /// The paper is no size that PDF allows, or the margins leave nothing of it.
    #[error(
        "the page has no room between its margins, or is over 200 inches; choose other paper or margins"
    )]
    Page,
    /// The cells would be too small to write in, or to read.
    #[error(
        "at {per_page} a page, the cells of {part} would be {:.1} mm, under the {least:.1} mm that they \
         need; {}", shown_under(*.millimetres, *.least), remedy_for_small_cells(*.most)
    )]
    #[non_exhaustive]
    TooSmall {
        /// Puzzles or answers.
        part: PackPart,
        /// How many were to share a page.
        per_page: usize,
        /// The side that a cell would have.
        millimetres: f32,
        /// The side that it needs, in millimetres.
        least: f32,
        /// The most that would fit a page, if any do.
        most: Option<usize>,
    },
    /// Some text does not fit the page.
    #[error("there is no room for {0}; {remedy}, or use larger paper or smaller margins", remedy = .0.remedy())]
    NoRoom(PackPart),
    /// The font has no such character.
    #[error("the font has no {0:?} (U+{code:04X}); leave it out, or supply a font that has it", code = u32::from(*.0))]
    MissingCharacter(char),
    /// A font can't be read or embedded.
    #[error("the font can't be used: {0}; give a TrueType or OpenType file")]
    Font(String),
    /// The font's licence flags forbid putting its outlines in a document.
    #[error("the font's licence does not allow it to be embedded in a PDF; choose another font")]
    FontNotEmbeddable,
    /// A variable font can't be fixed at one weight.
    #[error(
        "no fixed weight can be taken from this variable font; give its static Regular and Bold files"
    )]
    VariableFont,
    /// The document could not be put together.
    #[error("the PDF could not be written: {0}")]
    Write(#[source] std::io::Error),
    /// There would be more pages than a pack can have.
    #[error(
        "a pack can have {} pages, and this one needs more; split it, or put more on a page",
        Pack::MOST_PAGES
    )]
    TooManyPages,
    /// The pack is two things at once.
    #[error(
        "chapters, a lesson and loose puzzles can't share a pack, and only loose puzzles have sheets, tiles or walkthroughs"
    )]
    Mixed,
    /// The puzzles can't be shared equally among the sheets of a class set.
    #[error(
        "the number of puzzles, {puzzles}, can't be shared equally among {sheets} sheets; change one of the numbers"
    )]
    #[non_exhaustive]
    Sheets {
        /// The number of sheets.
        sheets: usize,
        /// The number of puzzles.
        puzzles: usize,
    },
    /// Tiles were asked for, but no puzzle has any.
    #[error("only children's grids have tiles to cut out; leave the tiles out")]
    NoTiles,
    /// A picture would be too narrow to read, or too wide for a PDF.
    #[error("this picture must be from {:.0} mm to 200 inches wide; change the width", least.ceil())]
    #[non_exhaustive]
    PictureWidth {
        /// The width that it needs, in millimetres.
        least: f32,
    },
    /// At this many pixels to the inch, a picture would have none, or over 10,000 on a side.
    #[error(
        "at {dpi} pixels to the inch, the picture is not 1 to 10,000 pixels wide; change that or the width"
    )]
    #[non_exhaustive]
    Resolution {
        /// The pixels to the inch that were asked for.
        dpi: u32,
    },
}

impl PackError {
    pub(crate) const fn check_page_count(count: usize) -> Result<(), Self> {
        if count > Pack::MOST_PAGES {
            Err(Self::TooManyPages)
        } else {
            Ok(())
        }
    }
}

/// `side` to a tenth, but kept under what `least` is shown as, so that no message says that 5.0 is under 5.0.
fn shown_under(side: f32, least: f32) -> f32 {
    let side_tenths = (10.0 * side).round();
    let least_tenths = (10.0 * least).round();
    side_tenths.min(least_tenths - 1.0) / 10.0
}

fn remedy_for_small_cells(most: Option<usize>) -> String {
    match most {
        Some(most) => format!("print at most {most} a page, or use larger paper"),
        None => "use larger paper or smaller margins".into(),
    }
}

/// The part of a pack that an error is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant is its own description")]
pub enum PackPart {
    Title,
    Footer,
    Rules,
    Puzzles,
    Hints,
    Answers,
    Walkthroughs,
    Copyright,
    Lesson,
}

impl PackPart {
    const fn remedy(self) -> &'static str {
        match self {
            Self::Rules | Self::Hints | Self::Walkthroughs => "leave them out",
            Self::Title | Self::Footer | Self::Copyright | Self::Puzzles | Self::Answers => {
                "shorten the text"
            }
            Self::Lesson => "choose a smaller grid",
        }
    }
}

impl fmt::Display for PackPart {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Title => "the title",
            Self::Footer => "the footer",
            Self::Rules => "the rules",
            Self::Puzzles => "the puzzles",
            Self::Hints => "the hints",
            Self::Answers => "the answers",
            Self::Walkthroughs => "the walkthroughs",
            Self::Copyright => "the copyright notice",
            Self::Lesson => "the lesson",
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_cell_that_is_only_just_too_small_reads_as_smaller() {
        let fault = PackError::TooSmall {
            part: PackPart::Puzzles,
            per_page: 4,
            millimetres: 4.98,
            least: 4.999,
            most: None,
        };
        let message = fault.to_string();
        assert!(
            message.contains("would be 4.9 mm, under the 5.0 mm"),
            "{message}"
        );
    }
}
