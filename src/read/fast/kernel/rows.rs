//! Chooses between the two ways to read rows. Each kernel compiles its own copy of this.

use crate::board::cell::Cell;
use crate::board::grid::Grid;
use crate::read::fast::kernel::vectors::{Progress, Vectors};
use crate::read::fast::kernel::{padded, regular};

/// The text ends in `SLACK_BYTES` spare bytes.
#[inline(always)]
pub fn read<V: Vectors>(vectors: V, text: &[u8], grid: &mut Grid, next: &mut Cell) -> Progress {
    match regular::read(vectors, text, grid, next) {
        Some(progress) => progress,
        None => padded::read(vectors, text, grid, next),
    }
}
