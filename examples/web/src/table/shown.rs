//! A scene as the page draws it, in the page's language and colours.

use latin_puzzles::latin_core::draw::Palette;
use latin_puzzles::{Alphabet, AnyPuzzle, Cell, Kind, Printable, Value};
use serde::Serialize;

use super::Work;
use super::scene::{Phrase, Purpose, Scene};
use super::square::Square;
use crate::Fallible;
use crate::translator::Translator;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Shown {
    saved: String,
    stage: &'static str,
    kind: Kind,
    /// The level and the theme of a child's grid, from which another like it is made.
    for_child: Option<(String, String)>,
    title: Vec<Words>,
    svg: String,
    squares: Vec<Square>,
    symbols: Vec<Symbol>,
    target: Option<Cell>,
    purpose: Purpose,
    message: Vec<Words>,
    can_undo: bool,
    can_redo: bool,
    is_won: bool,
    /// The clues alone.
    clues: Texts,
    /// The clues with all the entries that are in the picture.
    filled: Texts,
}

/// A key to the page's own words, and what goes in their gap.
#[derive(Serialize)]
struct Words(&'static str, String);

#[derive(Serialize)]
struct Symbol {
    name: String,
    /// The key that types it.
    key: &'static str,
    /// As SVG, for a child's grid.
    picture: Option<String>,
}

#[derive(Serialize)]
struct Texts {
    line: String,
    grid: String,
}

impl Shown {
    pub(super) fn new(
        work: &Work,
        saved: String,
        mut scene: Scene,
        is_dark: bool,
        translator: &Translator,
    ) -> Fallible<Self> {
        let (puzzle, alphabet) = (work.puzzle(), work.alphabet());
        let palette = if is_dark {
            Palette::dark()
        } else {
            Palette::light()
        };

        let mut for_child = None;
        match puzzle {
            // A child is told of "the second row", and needs no numbers beside the grid.
            AnyPuzzle::Kids(grid) => {
                for_child = Some((grid.level().to_string(), grid.theme().to_string()));
            }
            _ => scene.figure = scene.figure.with_labels(),
        }
        let lattice = scene.figure.lattice().ok_or("the figure has no grid")?;
        let squares =
            Cell::all(puzzle.size()).map(|cell| Square::new(cell, puzzle, &scene, lattice));

        let (stage, title, can_undo, can_redo) = match work {
            Work::Setting(setting) => {
                let title = vec![Phrase::Key(puzzle.kind().name())];
                (
                    "setting",
                    title,
                    !setting.undo.is_empty(),
                    !setting.redo.is_empty(),
                )
            }
            Work::Solving(solving) => {
                let game = solving.game();
                ("solving", solving.title(), game.can_undo(), game.can_redo())
            }
        };
        Ok(Self {
            saved,
            stage,
            kind: puzzle.kind(),
            for_child,
            title: in_words(&title, translator)?,
            svg: scene.figure.to_svg_with(&palette),
            squares: squares.collect(),
            symbols: symbols(puzzle, alphabet, &palette, translator)?,
            target: scene.target,
            message: in_words(&scene.message, translator)?,
            purpose: scene.purpose,
            can_undo,
            can_redo,
            is_won: matches!(work, Work::Solving(solving) if solving.game().is_won()),
            clues: Texts::of(puzzle, alphabet),
            filled: Texts::of(&puzzle.with_entries(scene.position.entries()), alphabet),
        })
    }
}

impl Texts {
    fn of(puzzle: &AnyPuzzle, alphabet: Alphabet) -> Self {
        let written = puzzle.in_alphabet(alphabet);
        Self {
            line: written.to_string(),
            grid: format!("{written:#}"),
        }
    }
}

fn in_words(phrases: &[Phrase], translator: &Translator) -> Fallible<Vec<Words>> {
    let mut words = Vec::new();
    for phrase in phrases {
        words.push(match phrase {
            Phrase::Said(sentence) => Words("said", translator.say(sentence)?),
            Phrase::Key(key) => Words(key, String::new()),
            Phrase::KeyWithCount(key, count) => Words(key, count.to_string()),
            Phrase::KeyWithName(key, name) => Words(key, translator.say(name)?),
        });
    }
    Ok(words)
}

fn symbols(
    puzzle: &AnyPuzzle,
    alphabet: Alphabet,
    palette: &Palette,
    translator: &Translator,
) -> Fallible<Vec<Symbol>> {
    let pictures = puzzle.legend_entries();
    let mut symbols = Vec::new();
    for (index, text) in puzzle.in_alphabet(alphabet).symbols().enumerate() {
        // A picture, or a number over 9, has no key of its own.
        let key = match Value::new(index + 1) {
            Some(value) if text.len() > 1 => Alphabet::Standard.symbol(value),
            _ => text,
        };
        let picture = pictures.get(index);
        let name = match picture.and_then(|it| it.name.as_ref()) {
            Some(name) => translator.say(name)?,
            None => text.into(),
        };
        symbols.push(Symbol {
            name,
            key,
            picture: picture.map(|it| it.figure.to_svg_with(palette)),
        });
    }
    Ok(symbols)
}
