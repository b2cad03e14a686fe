//! Sentences as data, so that an app can read them, or show them in another language.
//!
//! A [`Sentence`] is a list of [`Clause`]s. Each has the key of a [`Message`] and typed
//! [`Argument`]s. English is built in, and a [`Language`] gives any other words.
//!
//! ```
//! use latin_core::message::Argument;
//! use latin_core::{Cell, Clues, Layout, Scale, Solver, Technique};
//!
//! let layout = Layout::builder(4).build()?;
//! let clues = Clues::new(layout, "123. 3412 2143 4321".parse()?)?;
//! let scale = Scale::builder("singles").level("easy", Technique::singles()).build()?;
//! let step = Solver::new(&clues, &scale).steps()?.next().unwrap();
//!
//! let clause = &step.sentence().clauses()[0];
//! assert_eq!(clause.key(), Some("step-full-house"));
//! let (name, argument) = clause.arguments().next().unwrap();
//! assert!(name == "cell" && matches!(argument, Argument::Cells(cells) if cells == [Cell::new(0, 3)]));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod argument;
mod clause;
mod declaration;
mod english;
mod fluent;
mod language;
mod sentence;
mod template;

pub(crate) use argument::losses;
pub use argument::{Argument, mark_between};
pub use clause::{Clause, Term};
pub use declaration::Message;
pub use language::Language;
pub use sentence::Sentence;
