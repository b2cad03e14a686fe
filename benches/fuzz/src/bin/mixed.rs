//! The command's reader, which tells the kinds apart.

#![no_main]

#[expect(dead_code, unused_imports, reason = "only the reader is used")]
#[path = "../../../../examples/cli/src/shared/mod.rs"]
mod shared;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| latin_fuzz::read::<shared::AnyPuzzle>(bytes));
