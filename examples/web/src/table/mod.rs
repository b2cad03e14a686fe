//! The puzzle that is on the table in the Play and Solve views.
//!
//! It has two stages: [`Setting`] its clues, and [`Solving`] it. An [`Action`] changes the work and gives a
//! [`Scene`], which is then written out as the [`Shown`] that the page draws.

mod action;
mod opening;
mod scene;
mod setting;
mod shown;
mod solving;
mod square;
mod steps;

use latin_puzzles::{Alphabet, AnyPuzzle};
use serde::{Deserialize, Serialize};

use self::action::Action;
use self::scene::Scene;
use self::setting::Setting;
use self::shown::Shown;
use self::solving::Solving;
use crate::Fallible;
use crate::translator::Translator;

#[derive(Deserialize)]
pub(crate) struct Request {
    /// The work as the last reply gave it. Opening a new puzzle needs none.
    saved: String,
    action: Action,
    dark: bool,
}

/// All that is saved of a puzzle. The page stores it as it is, so the form is a promise.
#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Work {
    Setting(Box<Setting>),
    Solving(Box<Solving>),
}

#[derive(Debug, Default)]
pub(crate) struct Table {
    /// The last work, with its saved form. Loading a game costs a solve, which is too slow for every key in a hard one.
    last: Option<(String, Work)>,
}

impl Table {
    pub(crate) fn reply_to(
        &mut self,
        request: Request,
        translator: &Translator,
    ) -> Fallible<Shown> {
        let (work, scene) = match request.action {
            Action::Open(opening) => opening.open()?,
            action => self.load(&request.saved)?.act(&action)?,
        };
        let saved = serde_json::to_string(&work)?;
        let shown = Shown::new(&work, saved.clone(), scene, request.dark, translator)?;
        self.last = Some((saved, work));
        Ok(shown)
    }

    fn load(&mut self, saved: &str) -> Fallible<Work> {
        match self.last.take() {
            Some((text, work)) if text == saved => Ok(work),
            _ => Ok(serde_json::from_str(saved)?),
        }
    }
}

impl Work {
    fn act(self, action: &Action) -> Fallible<(Self, Scene)> {
        match (self, action) {
            (Self::Setting(setting), Action::Start) => opening::start(*setting),
            (Self::Solving(solving), Action::EditClues) => {
                let setting = Setting::of_game(solving.game())?;
                let scene = setting.scene();
                Ok((Self::Setting(Box::new(setting)), scene))
            }
            (Self::Setting(mut setting), _) => {
                let scene = setting.act(action)?;
                Ok((Self::Setting(setting), scene))
            }
            (Self::Solving(mut solving), _) => {
                let scene = solving.act(action)?;
                Ok((Self::Solving(solving), scene))
            }
        }
    }

    fn puzzle(&self) -> &AnyPuzzle {
        match self {
            Self::Setting(setting) => &setting.puzzle,
            Self::Solving(solving) => solving.game().puzzle(),
        }
    }

    fn alphabet(&self) -> Alphabet {
        match self {
            Self::Setting(setting) => setting.alphabet,
            Self::Solving(solving) => solving.game().alphabet(),
        }
    }
}
