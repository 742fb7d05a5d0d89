//! A shortcut that reads many cells at a time. `regular` compares rows with a pattern, and `padded`
//! handles any spacing with bit masks.
//!
//! Both are written once, on top of the few operations in `vectors`. `avx2` provides those with
//! vector instructions, and its safe twin `portable` with ordinary integers. A kernel only accepts
//! cells that are right. Everything else is read token by token.

#[cfg(target_arch = "x86_64")]
#[allow(unsafe_code)]
mod avx2;
mod padded;
mod portable;
mod regular;
mod rows;
mod vectors;

use self::portable::Portable;
use crate::board::cell::Cell;
use crate::board::grid::Grid;
use crate::read::scanner::{Scanner, Source};

#[derive(Clone, Copy, Debug)]
pub enum Kernel {
    Portable,
    #[cfg(target_arch = "x86_64")]
    Avx2(avx2::Avx2),
}

impl Kernel {
    pub fn fastest() -> Kernel {
        #[cfg(target_arch = "x86_64")]
        if let Some(avx2) = avx2::Avx2::detect() {
            return Kernel::Avx2(avx2);
        }
        Kernel::Portable
    }

    /// Reads as many cells as it can from `next` on, and moves `next` past them. Returns false if
    /// it read none. The scanner must be at a token, and the grid must be water from `next` on.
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
