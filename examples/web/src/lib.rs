//! The WebAssembly side of the browser page: a request in JSON, and a reply in JSON.
//!
//! A request brings all that it needs, and what is kept here only saves time. So the page can stop a worker whenever
//! it likes, and can pass a request that the small module can't answer on to the full one.
//! `page/engine.js` declares the same requests and replies.

#[cfg(feature = "print")]
mod form;
#[cfg(feature = "full")]
mod menus;
#[cfg(feature = "print")]
mod print;
mod table;
mod translator;

use latin_puzzles::Kind;
use serde::Deserialize;
use wasm_bindgen::prelude::wasm_bindgen;

#[cfg(feature = "print")]
pub use print::{Printed, Printer};
use table::Table;
use translator::Translator;

/// The error's message is shown to the user.
type Fallible<T> = Result<T, Box<dyn std::error::Error>>;

/// The error for puzzles that the generator's budget did not suffice for. It is a key to the page's own words.
#[cfg(feature = "full")]
const TOO_RARE: &str = "too-rare";

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Request {
    /// The sizes of a kind's empty grids.
    Sizes(Kind),
    #[cfg(feature = "full")]
    Menus(menus::Choice),
    #[cfg(not(feature = "full"))]
    Menus(serde::de::IgnoredAny),
    Table(Box<table::Request>),
}

/// The request needs a generator or a language that only the full module has.
#[derive(Debug, thiserror::Error)]
#[error("this needs the full module")]
struct NeedsFullModule;

/// Answers the requests of the Play and Solve views, and fills the menus.
#[wasm_bindgen]
#[derive(Debug, Default)]
pub struct Engine {
    table: Table,
    translator: Translator,
}

#[wasm_bindgen]
impl Engine {
    /// An engine that has kept nothing yet.
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// Answers one request in `language`. There is no reply if that takes the full module.
    ///
    /// # Errors
    /// What went wrong, in words for the user.
    pub fn ask(&mut self, request: &str, language: &str) -> Result<Option<String>, String> {
        match self.reply_to(request, language) {
            Ok(reply) => Ok(Some(reply)),
            Err(error) if error.is::<NeedsFullModule>() => Ok(None),
            Err(error) => Err(error.to_string()),
        }
    }
}

impl Engine {
    fn reply_to(&mut self, request: &str, language: &str) -> Fallible<String> {
        self.translator.choose(language)?;
        let reply = match serde_json::from_str(request)? {
            Request::Sizes(kind) => serde_json::to_string(&kind.sizes()),
            #[cfg(feature = "full")]
            Request::Menus(choice) => serde_json::to_string(&choice.menus(&self.translator)?),
            #[cfg(not(feature = "full"))]
            Request::Menus(_) => return Err(NeedsFullModule.into()),
            Request::Table(request) => {
                serde_json::to_string(&self.table.reply_to(*request, &self.translator)?)
            }
        };
        Ok(reply?)
    }
}
