//! A hash that is the same on every platform and in every process, which the standard library's are
//! not.

/// The 128-bit FNV-1a hash of the bytes so far.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Fingerprint(u128);

impl Fingerprint {
    /// The hash of no bytes, which FNV calls the offset basis.
    pub(super) const EMPTY: Self = Self(0x6c62_272e_07bb_0142_62b8_2175_6295_c58d);
    const PRIME: u128 = (1 << 88) | 0x13b;

    pub(super) fn add(&mut self, bytes: impl IntoIterator<Item = u8>) {
        for byte in bytes {
            self.0 = (self.0 ^ u128::from(byte)).wrapping_mul(Self::PRIME);
        }
    }

    /// Adds `word` and a byte that no text holds, so that "ab", "c" differs from "a", "bc".
    pub(super) fn add_word(&mut self, word: &str) {
        self.add(word.bytes().chain([0xff]));
    }

    /// Adds `number` as eight bytes, however wide a `usize` is.
    pub(super) fn add_number(&mut self, number: usize) {
        self.add((number as u64).to_le_bytes());
    }

    /// Folds the two halves into one.
    pub(super) const fn to_u64(self) -> u64 {
        (self.0 >> 64) as u64 ^ self.0 as u64
    }
}
