//! What goes to standard output: a command's [`Report`] on a puzzle, in the [`Format`] that the user chose.

mod fields;
mod format;
mod report;
pub(crate) mod steps;
mod subject;

pub(crate) use fields::{space_separated, write_csv_row, write_json_line};
pub(crate) use format::Format;
pub(crate) use report::Report;
pub(crate) use subject::Subject;
