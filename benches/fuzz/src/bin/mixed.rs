//! The reader that tells the kinds apart.

#![no_main]

use latin_puzzles::AnyPuzzle;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| latin_fuzz::read::<AnyPuzzle>(bytes));
