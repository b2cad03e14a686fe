//! The reader of children's grids.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| latin_fuzz::read::<latin_kids_grid::KidsGrid>(bytes));
