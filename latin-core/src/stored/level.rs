//! A level is stored as its name. A custom one also needs its rank, as in `1:fishy`.

use alloc::format;
use alloc::string::{String, ToString};

use super::macros::stored_as;
use crate::grid::NameError;
use crate::scale::Level;

stored_as!(Level, String, write_level, |text| read_level(&text));

fn write_level(level: &Level) -> String {
    match (level, level.rank()) {
        (Level::Custom(_), Some(rank)) => format!("{rank}:{level}"),
        _ => level.to_string(),
    }
}

fn read_level(text: &str) -> Result<Level, NameError> {
    if let Some((rank, name)) = text.split_once(':')
        && let Ok(rank) = rank.parse()
        && let Some(level) = Level::at(rank, name)
    {
        return Ok(level);
    }
    text.parse()
}
