//! Fits tight fleets, as a packing of rectangles.
//!
//! Give each ship the water below it and to its right, and the board one more row and column.
//! A ship of length L is then a tile of 2 by L + 1, and ships are apart exactly when their
//! tiles do not overlap:
//!
//! ```text
//! # # # o # o
//! o o o o o o
//! ```
//!
//! Every function here takes the lengths longest first.

use super::layout::{Layout, Ship};
use crate::support::random::Random;
use std::collections::BTreeSet;

/// The search keeps a row of tiles in a `u64`.
const MAX_SEARCHED_SIDE: usize = 63;

#[derive(Clone, Copy, Debug)]
pub enum PackingError {
    Impossible,
    /// The search ran out of steps, which proves nothing.
    GaveUp,
}

/// Returns how many cells the tiles leave free, or `None` if counting already shows that they
/// cannot fit.
pub fn spare_cells(lengths: &[usize], side: usize) -> Option<usize> {
    // Cut the board into blocks of 2 by 2. No two ships share one, and a ship needs one for
    // every two cells.
    let blocks = || lengths.iter().map(|length| length.div_ceil(2)).sum::<usize>();
    if lengths.iter().any(|&length| length > side) || blocks() > side.div_ceil(2).pow(2) {
        return None;
    }
    (side + 1).pow(2).checked_sub(lengths.iter().map(|length| 2 * (length + 1)).sum())
}

/// Lays the ships end to end in every other row, and if need be in a few columns at the left.
pub fn in_lanes(lengths: &[usize], side: usize) -> Option<Layout> {
    let most_columns = (side / 2).min(200_000 / (lengths.len() + side));
    let ships = (0..=most_columns).find_map(|columns| lanes(lengths, side, columns))?;
    Some(Layout::of(&ships, side))
}

fn lanes(lengths: &[usize], side: usize, columns: usize) -> Option<Vec<Ship>> {
    let rows = (0..side).step_by(2).map(|row| (side + 1 - 2 * columns, false, row));
    let vertical = (0..columns).map(|lane| (side + 1, true, 2 * lane));
    // The lanes are ordered by the room left in them, so that each ship goes where it fits most
    // tightly. `extend` compiles faster than `collect`, which brings a sort of its own.
    let mut lanes = BTreeSet::new();
    lanes.extend(rows.chain(vertical));
    let place = |&length: &usize| -> Option<Ship> {
        let lane @ (room, vertical, across) = *lanes.range((length + 1, false, 0)..).next()?;
        lanes.remove(&lane);
        lanes.insert((room - length - 1, vertical, across));
        Some(Ship::along(across, side + 1 - room, length, vertical))
    };
    lengths.iter().map(place).collect()
}

/// Tries every packing in a random order, for at most `steps` steps.
pub fn search(
    lengths: &[usize],
    side: usize,
    steps: usize,
    random: &mut Random,
) -> Result<Layout, PackingError> {
    let spare = spare_cells(lengths, side).ok_or(PackingError::Impossible)?;
    if side > MAX_SEARCHED_SIDE {
        return Err(PackingError::GaveUp);
    }
    let kinds = lengths.chunk_by(|a, b| a == b).map(|same| (same[0], same.len())).collect();
    let tiles = [0; MAX_SEARCHED_SIDE + 1];
    let ships = Vec::new();
    let mut search =
        Search { width: side + 1, kinds, tiles, ships, wanted: lengths.len(), steps, random };
    if search.complete(0, 0, spare) {
        return Ok(Layout::of(&search.ships, side));
    }
    Err(if search.steps == 0 { PackingError::GaveUp } else { PackingError::Impossible })
}

struct Search<'a> {
    width: usize,
    /// Each length, and how many ships of it are still to place.
    kinds: Vec<(usize, usize)>,
    /// How many ships there are in all.
    wanted: usize,
    /// A bit for each cell under a tile.
    tiles: [u64; MAX_SEARCHED_SIDE + 1],
    ships: Vec<Ship>,
    steps: usize,
    random: &'a mut Random,
}

impl Search<'_> {
    /// Places the remaining ships, given that every cell before this one is already decided. Each
    /// free cell from here on either starts a tile or stays empty, and at most `spare` more cells
    /// may stay empty.
    fn complete(&mut self, mut row: usize, mut column: usize, mut spare: usize) -> bool {
        while self.ships.len() < self.wanted && row + 1 < self.width && self.steps > 0 {
            column +=
                self.tiles[row].checked_shr(column as u32).unwrap_or(0).trailing_ones() as usize;
            if column >= self.width {
                (row, column) = (row + 1, 0);
                continue;
            }
            let choices = 2 * self.kinds.len();
            self.steps = self.steps.saturating_sub(choices);
            let first = self.random.below(choices);
            for choice in (first..choices).chain(0..first) {
                if self.try_tile(choice / 2, choice % 2 == 1, row, column, spare) {
                    return true;
                }
            }
            if spare == 0 {
                break;
            }
            spare -= 1;
            column += 1;
        }
        self.ships.len() == self.wanted
    }

    #[inline]
    fn try_tile(
        &mut self,
        kind: usize,
        vertical: bool,
        row: usize,
        column: usize,
        spare: usize,
    ) -> bool {
        let (length, count) = self.kinds[kind];
        let (height, width) = if vertical { (length + 1, 2) } else { (2, length + 1) };
        let is_repeat = vertical && length == 1;
        if count == 0 || is_repeat || row + height > self.width || column + width > self.width {
            return false;
        }
        let bits = (u64::MAX >> (64 - width)) << column;
        // No tile starts below this row, so any tile that is in the way shows in this row. A tile
        // that could slide further up is not tried, because sliding all tiles up keeps a packing
        // valid.
        if self.tiles[row] & bits != 0 || (row > 0 && self.tiles[row - 1] & bits == 0) {
            return false;
        }
        self.tiles[row..row + height].iter_mut().for_each(|tiles| *tiles ^= bits);
        self.ships.push(Ship::new(row, column, length, vertical));
        self.kinds[kind].1 -= 1;
        if self.complete(row, column + width, spare) {
            return true;
        }
        self.kinds[kind].1 += 1;
        self.ships.pop();
        self.tiles[row..row + height].iter_mut().for_each(|tiles| *tiles ^= bits);
        false
    }
}
