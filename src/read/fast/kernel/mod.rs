//! Reads many cells at a time: `regular` rows by their pattern, and `padded` ones by masks.
//!
//! Both are written once, over the few operations of `Vectors`, which `avx2` and its safe twin
//! `portable` provide. A kernel only ever accepts. What it declines is read token by token.

#[cfg(target_arch = "x86_64")]
#[allow(unsafe_code)]
mod avx2;
mod padded;
mod portable;
mod regular;

use self::padded::ByteMasks;
use self::portable::Portable;
use self::regular::Pattern;
use crate::board::cell::Cell;
use crate::board::grid::Grid;
use crate::read::scanner::{Scanner, Source};

#[derive(Clone, Copy, Debug)]
pub enum Kernel {
    Portable,
    #[cfg(target_arch = "x86_64")]
    Avx2(avx2::Avx2),
}

/// The part that differs between kernels.
pub trait Vectors: Copy {
    /// The bits of the first `count` pairs, 64 at most, if each is `water` or `water + 1`.
    fn bits(self, text: &[u8; 128], water: u16, count: usize) -> Option<u64>;

    /// The bits of a whole row that fits in 32 bytes, if it matches.
    fn short_row(self, text: &[u8; 32], pattern: &Pattern) -> Option<u64>;

    fn classify(self, text: &[u8; 64]) -> ByteMasks;
}

/// The text that a kernel has read, up to its last cell.
#[derive(Default)]
pub struct Progress {
    bytes: usize,
    lines: u64,
}

impl Kernel {
    pub fn fastest() -> Kernel {
        #[cfg(target_arch = "x86_64")]
        if let Some(avx2) = avx2::Avx2::detect() {
            return Kernel::Avx2(avx2);
        }
        Kernel::Portable
    }

    /// Reads the cells from `next` on that it can, and moves `next` past them. False if none.
    /// The scanner must stand at a token, and the grid be water from `next` on.
    #[inline(always)]
    pub fn read_cells<S: Source>(
        self,
        scanner: &mut Scanner<S>,
        grid: &mut Grid,
        next: &mut Cell,
    ) -> bool {
        let text = scanner.buffered_with_slack();
        let read = match self {
            Kernel::Portable => Portable.read(text, grid, next),
            #[cfg(target_arch = "x86_64")]
            Kernel::Avx2(avx2) => avx2.read(text, grid, next),
        };
        scanner.consume(read.bytes);
        scanner.line += read.lines;
        read.bytes > 0
    }
}

/// The text ends in `SLACK_BYTES` spare bytes.
#[inline(always)]
fn read<V: Vectors>(vectors: V, text: &[u8], grid: &mut Grid, next: &mut Cell) -> Progress {
    match regular::read(vectors, text, grid, next) {
        Some(progress) => progress,
        None => padded::read(vectors, text, grid, next),
    }
}

#[inline(always)]
fn word(text: &[u8]) -> u64 {
    u64::from_le_bytes(*array(text))
}

#[inline(always)]
fn array<const N: usize>(text: &[u8]) -> &[u8; N] {
    ::std::convert::TryInto::try_into(&text[..N]).expect("the slice has N bytes")
}
