//! The eight pictures.

use alloc::boxed::Box;
use alloc::format;

use latin_core::{Path, Point, Segment};
use once_cell::race::OnceBox;

/// One `<path>` a line, in the commands `M`, `L`, `C` and `Z`, with a space after every word.
const OUTLINES: &str = include_str!("../pictures/pictures.svg");
const OUTLINE_SIDE: f32 = 1000.0;
/// How many there are. It follows the last variant of [`Picture`].
const PICTURES: usize = Picture::Sun as usize + 1;

/// A picture that stands for a value.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant is its own description")]
pub enum Picture {
    Frog,
    Cat,
    Dog,
    Rabbit,
    Star,
    Moon,
    Heart,
    Sun,
}

impl Picture {
    /// The name, such as `frog`.
    pub const fn name(self) -> &'static str {
        self.spelling().name
    }

    /// The outline, to be filled. It is centred on the origin and fits a square of side 1.
    pub fn path(self) -> Path {
        static PATHS: [OnceBox<Path>; PICTURES] = [const { OnceBox::new() }; PICTURES];
        PATHS[self as usize]
            .get_or_init(|| Box::new(self.parse_outline()))
            .clone()
    }

    fn parse_outline(self) -> Path {
        let id = format!("id=\"{}\"", self.name());
        let element = OUTLINES.lines().find(|line| line.contains(&id));
        // The commands are the element's last quoted attribute.
        let commands = element.and_then(|element| element.rsplit('"').nth(1));

        let mut words = commands.unwrap_or_default().split(' ');
        let outline: Path = core::iter::from_fn(|| next_segment(&mut words)).collect();
        outline.placed((0.0, 0.0), 1.0 / OUTLINE_SIDE)
    }

    /// Whether `text` is the name or an emoji of this picture.
    pub(crate) fn is_spelled(self, text: &str) -> bool {
        let Spelling { name, emoji } = self.spelling();
        let is_emoji = text.parse::<char>().is_ok_and(|one| emoji.contains(one));
        is_emoji || name.eq_ignore_ascii_case(text)
    }

    const fn spelling(self) -> Spelling {
        let (name, emoji) = match self {
            Self::Frog => ("frog", "🐸"),
            Self::Cat => ("cat", "🐱🐈😺"),
            Self::Dog => ("dog", "🐶🐕"),
            Self::Rabbit => ("rabbit", "🐰🐇"),
            Self::Star => ("star", "⭐🌟★☆"),
            Self::Moon => ("moon", "🌙🌛🌜☾☽"),
            Self::Heart => ("heart", "❤🤍♥♡💙💚💛💜🧡💖"),
            Self::Sun => ("sun", "☀🌞☼"),
        };
        Spelling { name, emoji }
    }
}

/// The ways to write a picture in text.
struct Spelling {
    name: &'static str,
    /// Each character of this stands for the picture.
    emoji: &'static str,
}

fn next_segment<'a>(words: &mut impl Iterator<Item = &'a str>) -> Option<Segment> {
    let segment = match words.next()? {
        "M" => Segment::Move(next_point(words)?),
        "L" => Segment::Line(next_point(words)?),
        "C" => Segment::Curve(next_point(words)?, next_point(words)?, next_point(words)?),
        _ => Segment::Close,
    };
    Some(segment)
}

/// The outlines have whole numbers, which spares a program the large tables for parsing floats.
fn next_point<'a>(words: &mut impl Iterator<Item = &'a str>) -> Option<Point> {
    let x: i16 = words.next()?.parse().ok()?;
    let y: i16 = words.next()?.parse().ok()?;
    Some((x.into(), y.into()))
}
