//! The few operations that each kernel provides, and the values that they work with.

/// A pair is two bytes of text: the digit of a cell and the separator after it.
pub trait Vectors: Copy {
    /// Returns a bit for each of the first `count` pairs, 64 at most, if each pair equals `water`
    /// or `water + 1`.
    fn bits(self, text: &[u8; 128], water: u16, count: usize) -> Option<u64>;

    /// Returns the cells of a row of up to 32 bytes, if the row matches the pattern.
    fn short_row(self, text: &[u8; 32], pattern: &Pattern) -> Option<u64>;

    fn classify(self, text: &[u8; 64]) -> ByteMasks;
}

/// How much text a kernel has read, up to its last cell.
#[derive(Default)]
pub struct Progress {
    pub bytes: usize,
    pub lines: u64,
}

/// The low bit of each pair in a word.
pub const LOW_BITS: u64 = 0x0001_0001_0001_0001;

/// What every short row must look like: a row of water and the spaces after it.
pub struct Pattern {
    pub water: [u64; 4],
    /// The bits that a row must share with `water`.
    pub fixed: [u64; 4],
    /// The bits that are cells.
    pub cells: [u64; 4],
}

/// Each mask has one bit for each of 64 bytes of text.
#[derive(Default)]
pub struct ByteMasks {
    /// The bytes that are `0` or `1`.
    pub digits: u64,
    pub odd: u64,
    pub spaces: u64,
    pub feeds: u64,
    pub returns: u64,
}

#[inline(always)]
pub fn word(text: &[u8]) -> u64 {
    u64::from_le_bytes(*array(text))
}

#[inline(always)]
pub fn array<const N: usize>(text: &[u8]) -> &[u8; N] {
    ::std::convert::TryInto::try_into(&text[..N]).expect("the slice has N bytes")
}
