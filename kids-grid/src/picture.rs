//! The eight pictures.

use alloc::boxed::Box;
use alloc::format;

use latin_core::{Path, Point, Segment};
use once_cell::race::OnceBox;

/// One `<path>` a line, in the commands `M`, `L`, `C` and `Z`, with a space after every word.
const OUTLINES: &str = include_str!("../pictures/pictures.svg");
const OUTLINE_SIDE: f32 = 1000.0;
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
        self.spellings().0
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
        let line = OUTLINES.lines().find(|line| line.contains(&id));
        let data = line
            .and_then(|line| line.rsplit('"').nth(1))
            .unwrap_or_default();
        let mut words = data.split(' ');
        core::iter::from_fn(|| segment(&mut words))
            .collect::<Path>()
            .placed((0.0, 0.0), 1.0 / OUTLINE_SIDE)
    }

    /// Whether `text` is the name or an emoji of this picture.
    pub(crate) fn is_spelled(self, text: &str) -> bool {
        let (name, emoji) = self.spellings();
        name.eq_ignore_ascii_case(text) || emoji.matches(|_| true).any(|emoji| emoji == text)
    }

    const fn spellings(self) -> (&'static str, &'static str) {
        match self {
            Self::Frog => ("frog", "🐸"),
            Self::Cat => ("cat", "🐱🐈😺"),
            Self::Dog => ("dog", "🐶🐕"),
            Self::Rabbit => ("rabbit", "🐰🐇"),
            Self::Star => ("star", "⭐🌟★☆"),
            Self::Moon => ("moon", "🌙🌛🌜☾☽"),
            Self::Heart => ("heart", "❤🤍♥♡💙💚💛💜🧡💖"),
            Self::Sun => ("sun", "☀🌞☼"),
        }
    }
}

fn segment<'a>(words: &mut impl Iterator<Item = &'a str>) -> Option<Segment> {
    let command = words.next()?;
    let mut point =
        || -> Option<Point> { Some((words.next()?.parse().ok()?, words.next()?.parse().ok()?)) };
    Some(match command {
        "M" => Segment::Move(point()?),
        "L" => Segment::Line(point()?),
        "C" => Segment::Curve(point()?, point()?, point()?),
        _ => Segment::Close,
    })
}
