//! The Futoshiki reader.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| latin_fuzz::read::<latin_futoshiki::Futoshiki>(bytes));
