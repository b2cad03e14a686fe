//! What is written can be read back.

use std::fmt::{Debug, Display};
use std::str::FromStr;

use latin_core::{ParseError, Puzzle};
use proptest::prelude::*;
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::sample::{config, futoshiki, kids, sudoku};

fn survives_storage<T: Serialize + DeserializeOwned + PartialEq + Debug>(value: &T) {
    assert_eq!(
        &serde_json::from_str::<T>(&serde_json::to_string(value).unwrap()).unwrap(),
        value
    );
}

fn survives<P>(puzzle: &P)
where
    P: Puzzle
        + Display
        + FromStr<Err = ParseError>
        + Serialize
        + DeserializeOwned
        + PartialEq
        + Debug,
{
    for text in [format!("{puzzle}"), format!("{puzzle:#}")] {
        let indented = text.replace('\n', "\r\n    ");
        for text in [
            format!("\u{feff}From the paper\n\n    {indented}\r\n\r\nGood luck!"),
            text,
        ] {
            assert_eq!(text.parse().as_ref(), Ok(puzzle), "{text}");
        }
    }
    survives_storage(puzzle);
    survives_storage(&puzzle.grade().unwrap());
    survives_storage(&puzzle.solver().candidates().to_position());
    survives_storage(&puzzle.steps().unwrap().collect::<Vec<_>>());
}

proptest! {
    #![proptest_config(config(60))]

    #[test]
    fn a_sudoku_survives(made in sudoku()) {
        survives(made.puzzle());
    }

    #[test]
    fn a_futoshiki_survives(made in futoshiki()) {
        survives(made.puzzle());
    }

    #[test]
    fn a_childs_grid_survives(made in kids()) {
        survives(made.puzzle());
    }
}
