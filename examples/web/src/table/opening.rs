//! How a puzzle comes to the table, and how it goes from setting to solving.

use latin_puzzles::latin_core::Reader;
use latin_puzzles::{
    Alphabet, AnyPuzzle, Game, GameError, Grid, Kind, Position, SolveError, Verdict,
};
use serde::Deserialize;

use super::Work;
use super::scene::{Phrase, Scene};
use super::setting::Setting;
use super::solving::Solving;
use crate::Fallible;

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Opening {
    Blank(Kind, usize),
    /// Any text form. The entries come with a puzzle that the page's first release stored.
    Read {
        text: String,
        entries: Option<Grid>,
    },
    /// A new puzzle from a seed. If the request names a technique, the game starts where that is the next step.
    #[cfg(feature = "full")]
    Deal(Box<latin_puzzles::Request>, u32),
    #[cfg(not(feature = "full"))]
    Deal(serde::de::IgnoredAny),
}

impl Opening {
    pub(super) fn open(self) -> Fallible<(Work, Scene)> {
        match self {
            Self::Blank(kind, size) => {
                let setting =
                    Setting::new(kind.blank(size)?, Alphabet::Standard, &Position::new(size)?)?;
                let scene = setting.scene();
                Ok((Work::Setting(Box::new(setting)), scene))
            }
            Self::Read { text, entries } => read(&text, entries),
            #[cfg(feature = "full")]
            Self::Deal(request, seed) => deal(*request, seed),
            #[cfg(not(feature = "full"))]
            Self::Deal(_) => Err(crate::NeedsFullModule.into()),
        }
    }
}

/// Goes on to solving if the clues have exactly one answer, and otherwise says what is wrong with them.
pub(super) fn start(setting: Setting) -> Fallible<(Work, Scene)> {
    let mut game = match Game::new(setting.puzzle.clone()) {
        Ok(game) => game,
        Err(GameError::Solve(fault)) => {
            let mut scene = match fault {
                SolveError::Clash(cells) => setting.judged(&Verdict::Clash(cells))?,
                SolveError::Multiple(cells) => setting.judged(&Verdict::Multiple(cells))?,
                SolveError::NoSolution => setting.judged(&Verdict::NoSolution)?,
                _ => setting.scene().saying(vec![Phrase::Key("too-much-work")]),
            };
            scene.message.insert(0, Phrase::Key("check-the-clues"));
            return Ok((Work::Setting(Box::new(setting)), scene));
        }
        Err(other) => return Err(other.into()),
    };
    game.set_alphabet(setting.alphabet);
    game.set_position(&setting.players_work()?)?;

    let solving = Solving::new(game, None);
    let scene = solving.scene().saying(vec![Phrase::Key("ready")]);
    Ok((Work::Solving(Box::new(solving)), scene))
}

fn read(text: &str, entries: Option<Grid>) -> Fallible<(Work, Scene)> {
    let record = Reader::<AnyPuzzle>::of_text(text).only()?;
    let position = match (entries, record.position()) {
        (Some(entries), _) => entries.into(),
        (None, Some(position)) => position.clone(),
        (None, None) => Position::new(record.puzzle().size())?,
    };
    let setting = Setting::new(record.puzzle().clone(), record.alphabet(), &position)?;
    let (work, mut scene) = start(setting)?;
    if let Some(note) = record.note() {
        scene.message.push(Phrase::KeyWithName("note", note.into()));
    }
    Ok((work, scene))
}

#[cfg(feature = "full")]
fn deal(mut request: latin_puzzles::Request, seed: u32) -> Fallible<(Work, Scene)> {
    use latin_puzzles::{GenerateError, Halt};

    // A person is to solve it, so its trials must be few and short.
    if request.kind == Kind::Futoshiki && request.level.as_deref() == Some("expert") {
        request.pen = Some(true);
    }
    let puzzle = match request.generator()?.seeded(seed.into()).get(0) {
        Ok(made) => made.into_puzzle(),
        Err(GenerateError::Halted(Halt::OutOfBudget)) => return Err(crate::TOO_RARE.into()),
        Err(other) => return Err(other.into()),
    };
    let game = match &request.technique {
        Some(id) => Game::practice(puzzle, id)?,
        None => Game::new(puzzle)?,
    };
    let solving = Solving::new(game, request.technique);
    let scene = solving.scene();
    Ok((Work::Solving(Box::new(solving)), scene))
}
