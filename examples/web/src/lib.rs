//! The WebAssembly side of the browser page: a request in JSON, and a reply in JSON.
//!
//! Each view of the page has a module of its name. A request brings the saved board with it and the reply holds the
//! new one, so nothing is kept here, and the page can stop a worker at any time.

mod board;
mod choices;
#[cfg(feature = "print")]
mod form;
mod play;
#[cfg(feature = "print")]
mod print;
mod shown;
mod solve;

use serde::Deserialize;
use wasm_bindgen::prelude::wasm_bindgen;

#[cfg(feature = "print")]
pub use print::{Printed, print};

/// The error's message is shown to the user.
type Fallible<T> = Result<T, Box<dyn std::error::Error>>;

#[derive(Deserialize)]
#[serde(tag = "view", rename_all = "lowercase")]
enum Request {
    Choices,
    Solve {
        saved: board::Saved,
        action: solve::Action,
    },
    Play {
        saved: board::Saved,
        action: play::Action,
    },
}

/// Answers one request.
///
/// # Errors
/// What went wrong, in words for the user.
#[wasm_bindgen]
pub fn ask(request: &str) -> Result<String, String> {
    reply_to(request).map_err(|error| error.to_string())
}

fn reply_to(request: &str) -> Fallible<String> {
    let reply = match serde_json::from_str(request)? {
        Request::Choices => choices::all().to_string(),
        Request::Solve { saved, action } => serde_json::to_string(&action.run(&saved)?)?,
        Request::Play { saved, action } => serde_json::to_string(&action.run(&saved)?)?,
    };
    Ok(reply)
}
