//! The rule: every component is one row or one column, none has another at a corner, and their
//! lengths are the fleet's, as a multiset.

use super::fill::{Flood, Shape};
use super::grid::{Grid, SMALL};

/// Holds only buffers, which are reused from board to board.
#[derive(Default)]
pub struct Judge {
    flood: Flood,
    lengths: Vec<u32>,
}

impl Judge {
    /// Stops at the first fault. It may reorder the fleet and remove ships from the grid.
    #[inline]
    pub fn is_valid(&mut self, fleet: &mut [u32], grid: &mut Grid) -> bool {
        if grid.rows <= SMALL && grid.columns <= SMALL {
            all_at_once(fleet, grid)
        } else {
            self.ship_by_ship(fleet, grid)
        }
    }

    #[inline(never)]
    fn ship_by_ship(&mut self, fleet: &mut [u32], grid: &mut Grid) -> bool {
        let down = grid.stride() * 64;
        // Anything larger is bent, and giving up there keeps the fill's stack small.
        let longest = grid.rows.max(grid.columns);
        self.lengths.clear();
        let mut from = 0;
        while let Some(bow) = grid.first_ship(from) {
            let ship = self.flood.take(grid, bow, longest, |_| ());
            let stern = match ship.shape {
                Shape::Row => bow + ship.size - 1,
                Shape::Column => bow + (ship.size - 1) * down,
                Shape::Bent => return false,
            };
            // Whatever lay above this ship has been taken, and has checked its own corners.
            let corners = [bow + down - 1, stern + down - 1, stern + down + 1];
            if corners.iter().any(|&spot| grid.is_ship(spot)) || self.lengths.len() == fleet.len() {
                return false;
            }
            self.lengths.push(ship.size as u32);
            from = bow;
        }
        self.lengths.sort_unstable();
        fleet.sort_unstable();
        self.lengths == fleet
    }
}

/// The fill for a small board: every ship grows from its bow at the same time, a cell a round.
#[inline]
fn all_at_once(fleet: &[u32], grid: &Grid) -> bool {
    const DOWN: usize = SMALL + 1;
    let rows = &grid.words[grid.row_start(0)..][..SMALL];
    let pack = |rows: &[u64]| rows.iter().rev().fold(0, |below, &row| (below << DOWN) | row);
    let board = u128::from(pack(&rows[..5])) | (u128::from(pack(&rows[5..])) << (5 * DOWN));
    // A bend, like a corner contact, puts two ship cells on a diagonal.
    if board & ((board << (DOWN - 1)) | (board << (DOWN + 1))) != 0 {
        return false;
    }
    // The fleet as a number in base 64, whose digit n counts the ships longer than n.
    let mut wanted = 0;
    for &size in fleet {
        match ONE_SHIP.get((size as usize).wrapping_sub(1)) {
            Some(ship) if fleet.len() < 64 => wanted += ship,
            _ => return false,
        }
    }
    let mut front = board & !(board << 1) & !(board << DOWN);
    let mut miscount = 0;
    while wanted != 0 {
        // No two fronts are side by side, so each pair of bits folds into one.
        let (low, high) = (front as u64, (front >> 64) as u64);
        let folded = ((low | (low >> 1)) & EVEN_BITS) | ((high | (high << 1)) & !EVEN_BITS);
        miscount |= u64::from(folded.count_ones()) ^ (wanted % 64);
        wanted /= 64;
        front = ((front << 1) | (front << DOWN)) & board;
    }
    front | u128::from(miscount) == 0
}

const EVEN_BITS: u64 = 0x5555_5555_5555_5555;

/// The multiset of one ship of each length: 1, 11, 111 and so on, in base 64.
static ONE_SHIP: [u64; SMALL] = {
    let (mut ships, mut index) = ([1; SMALL], 1);
    while index < SMALL {
        ships[index] = ships[index - 1] * 64 + 1;
        index += 1;
    }
    ships
};
