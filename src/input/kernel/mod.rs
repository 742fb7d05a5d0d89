//! Reads regular rows many cells at a time.
//!
//! In a regular row each cell but the last is a pair of bytes, a digit and a separator. XOR
//! with the pair for water leaves the cell's bit, and anything else in a pair that is wrong:
//!
//! ```text
//! "0 1 1 x "  ^  "0 0 0 0 "  =  0000 0001 0001 0048
//! ```
//!
//! A kernel only ever accepts. A row that it declines is read token by token, so all errors
//! come from one place.

#[cfg(target_arch = "x86_64")]
#[allow(unsafe_code)]
mod avx2;
mod portable;

#[cfg(target_arch = "x86_64")]
use self::avx2::Avx2;
use self::portable::Portable;
use super::scanner::{Breaks, SLACK, is_space};

/// The low bit of each pair in a word.
pub const LOW_BITS: u64 = 0x0001_0001_0001_0001;

#[derive(Clone, Copy, Debug)]
pub enum Kernel {
    Portable,
    #[cfg(target_arch = "x86_64")]
    Avx2(Avx2),
}

/// The part that differs between kernels.
pub trait Pairs: Copy {
    /// The bits of the first `count` pairs, 64 at most, if each is `water` or `water + 1`.
    fn bits(self, text: &[u8; 128], water: u16, count: usize) -> Option<u64>;

    /// The bits of a whole row that fits in 32 bytes, if it matches.
    fn short_row(self, text: &[u8; 32], pattern: &Pattern) -> Option<u64>;
}

/// A short row of water and the spaces after it.
#[derive(Default)]
pub struct Pattern {
    pub water: [u64; 4],
    /// The bits that a row must share with `water`.
    pub fixed: [u64; 4],
    /// The bits that are cells.
    pub cells: [u64; 4],
}

/// What a kernel has read, up to the last cell of its last row.
#[derive(Default)]
pub struct Progress {
    pub rows: usize,
    pub bytes: usize,
    pub lines: u64,
}

impl Kernel {
    pub fn fastest() -> Kernel {
        #[cfg(target_arch = "x86_64")]
        if let Some(avx2) = Avx2::detect() {
            return Kernel::Avx2(avx2);
        }
        Kernel::Portable
    }

    /// Fills a grid's `rows` for as long as the text is laid out like its first
    /// row. The text ends in `SLACK` spare bytes. The row after those read may be left dirty.
    #[inline]
    pub fn read(self, text: &[u8], side: usize, rows: &mut [u64]) -> Progress {
        match self {
            Kernel::Portable => Portable.read(text, side, rows),
            #[cfg(target_arch = "x86_64")]
            Kernel::Avx2(avx2) => avx2.read(text, side, rows),
        }
    }
}

/// How the rows of a board are written.
struct Layout {
    water: u16,
    /// Bytes from one row to the next.
    pitch: usize,
    /// A last cell of water and the spaces after it, and which bits of them must match.
    ending: u64,
    ending_mask: u64,
}

#[inline(always)]
pub fn read_rows<P: Pairs>(pairs: P, text: &[u8], side: usize, rows: &mut [u64]) -> Progress {
    let (held, last_cell) = (text.len() - SLACK, 2 * (side - 1));
    let after = text.get(last_cell..held).map_or(0, |_| word(&text[last_cell..]) & !0xff);
    let (mut gap, mut breaks) = (0_usize, Breaks::default());
    let mut spaces = after >> 8;
    while is_space(spaces as u8) {
        breaks.see(spaces as u8);
        spaces >>= 8;
        gap += 1;
    }
    if gap == 0 {
        return Progress::default();
    }
    let separator = if matches!(text[1], b'\t' | b'\n') { text[1] } else { b' ' };
    let layout = Layout {
        water: u16::from_le_bytes([b'0', separator]),
        pitch: last_cell + 1 + gap,
        ending: after | u64::from(b'0'),
        ending_mask: (!0 >> (56 - 8 * gap)) & !1,
    };
    // The same loop, compiled apart for the usual sides so that its shape is constant.
    let (words, rest) = ((side - 1) / 64, (side - 1) % 64);
    let done = match side {
        _ if layout.pitch <= 32 => layout.read_short(pairs, text, side, rows),
        1..=63 => layout.read(pairs, text, (0, rest), rows, 1),
        65..=127 => layout.read(pairs, text, (1, rest), rows, 2),
        128 => layout.read(pairs, text, (1, 63), rows, 3),
        _ => layout.read(pairs, text, (words, rest), rows, side / 64 + 1),
    };
    if done == 0 {
        return Progress::default();
    }
    let inner_breaks = if separator == b'\n' { done * (side - 1) } else { 0 };
    let lines = (done as u64 - 1) * breaks.count + inner_breaks as u64;
    Progress { rows: done, bytes: done * layout.pitch - gap, lines }
}

/// A window on this is a mask of any number of first bytes.
static EDGE: [u8; 64] = {
    let (mut edge, mut at) = ([0; 64], 0);
    while at < 32 {
        edge[at] = 0xff;
        at += 1;
    }
    edge
};

impl Layout {
    #[inline(always)]
    fn read_short<P: Pairs>(
        &self,
        pairs: P,
        mut text: &[u8],
        side: usize,
        rows: &mut [u64],
    ) -> usize {
        let first = |bytes: usize| -> &[u8; 32] { array(&EDGE[32 - bytes..]) };
        let (in_cells, in_row) = (first(2 * side - 1), first(self.pitch));
        let mut pattern = Pattern::default();
        for index in 0..4 {
            let part = |bytes: &[u8; 32]| word(&bytes[8 * index..]);
            let water = u64::from(self.water) * LOW_BITS;
            pattern.water[index] = (water & part(in_cells)) | (part(array(text)) & !part(in_cells));
            pattern.cells[index] = part(in_cells) & LOW_BITS;
            pattern.fixed[index] = part(in_row) & !pattern.cells[index];
        }
        for (done, row) in rows.iter_mut().enumerate() {
            if text.len() < self.pitch + SLACK {
                return done;
            }
            match pairs.short_row(array(text), &pattern) {
                Some(bits) => *row = bits,
                None => return done,
            }
            text = &text[self.pitch..];
        }
        rows.len()
    }

    /// Reads rows that have `words` whole words of pairs, `rest` more pairs, and a last cell.
    #[inline(always)]
    fn read<P: Pairs>(
        &self,
        pairs: P,
        mut text: &[u8],
        (words, rest): (usize, usize),
        rows: &mut [u64],
        stride: usize,
    ) -> usize {
        let mut done = 0;
        for row in rows.chunks_exact_mut(stride) {
            if text.len() < self.pitch + SLACK {
                break;
            }
            for index in 0..words {
                match pairs.bits(array(&text[128 * index..]), self.water, 64) {
                    Some(bits) => row[index] = bits,
                    None => return done,
                }
            }
            let tail: &[u8; 136] = array(&text[128 * words..]);
            let end = word(&tail[2 * rest..]) ^ self.ending;
            match pairs.bits(array(tail), self.water, rest) {
                Some(bits) if end & self.ending_mask == 0 => {
                    row[words] = bits | ((end & 1) << rest)
                }
                _ => break,
            }
            text = &text[self.pitch..];
            done += 1;
        }
        done
    }
}

#[inline(always)]
pub fn word(text: &[u8]) -> u64 {
    u64::from_le_bytes(*array(text))
}

#[inline(always)]
fn array<const N: usize>(text: &[u8]) -> &[u8; N] {
    ::std::convert::TryInto::try_into(&text[..N]).expect("the slice has N bytes")
}
