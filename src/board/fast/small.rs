//! A shortcut for a small board. The whole board is put in one `u128`, and all ships are grown from
//! their first cells at the same time, by one cell in each round.
//!
//! A bend, like a corner contact, puts two ship cells on a diagonal, which two shifts find. With
//! none, every component is a ship, and round n has one cell for each ship of n cells or more:
//!
//! ```text
//! # # # .     1 2 3 .     round 1 has 3 cells
//! . . . .     . . . .     round 2 has 2
//! # . # #     1 . 1 2     round 3 has 1, so the fleet is 3, 2, 1
//! ```

use crate::board::grid::{Grid, MAX_SMALL_SIDE};

/// The distance in bits from a cell to the one below it.
const DOWN: usize = MAX_SMALL_SIDE + 1;
/// The counts of all rounds are the digits of one number, in this base.
const BASE: u64 = 64;

/// Returns `None` if the board is too large, or if the fleet has more ships than a digit can count.
#[inline(always)]
pub fn is_valid(fleet: &[u32], grid: &Grid) -> Option<bool> {
    let fits = grid.rows() <= MAX_SMALL_SIDE
        && grid.columns() <= MAX_SMALL_SIDE
        && (fleet.len() as u64) < BASE;
    if fits { Some(all_at_once(fleet, &grid.words[..MAX_SMALL_SIDE])) } else { None }
}

#[inline]
fn all_at_once(fleet: &[u32], rows: &[u64]) -> bool {
    let pack = |rows: &[u64]| rows.iter().rev().fold(0, |below, &row| (below << DOWN) | row);
    let board = u128::from(pack(&rows[..5])) | (u128::from(pack(&rows[5..10])) << (5 * DOWN));
    if board & ((board << (DOWN - 1)) | (board << (DOWN + 1))) != 0 {
        return false;
    }
    // The fleet 3, 2, 1 adds up to 111 + 11 + 1 = 123: its lowest digit is round 1.
    let mut wanted = 0;
    for &size in fleet {
        match ONE_SHIP.get((size as usize).wrapping_sub(1)) {
            Some(ship) => wanted += ship,
            None => return false,
        }
    }
    let mut round = board & !(board << 1) & !(board << DOWN);
    let mut miscount = 0;
    while wanted != 0 {
        miscount |= count_apart(round) ^ (wanted % BASE);
        wanted /= BASE;
        round = ((round << 1) | (round << DOWN)) & board;
    }
    round == 0 && miscount == 0
}

/// Counts the set bits. No two of them are side by side, so both halves can be merged into one word
/// and counted at once.
#[inline]
fn count_apart(bits: u128) -> u64 {
    const EVEN: u64 = 0x5555_5555_5555_5555;
    let (low, high) = (bits as u64, (bits >> 64) as u64);
    u64::from((((low | (low >> 1)) & EVEN) | ((high | (high << 1)) & !EVEN)).count_ones())
}

/// What one ship of each length adds to the rounds: 1, 11, 111 and so on.
static ONE_SHIP: [u64; MAX_SMALL_SIDE] = {
    let mut ships = [1; MAX_SMALL_SIDE];
    let mut index = 1;
    while index < MAX_SMALL_SIDE {
        ships[index] = ships[index - 1] * BASE + 1;
        index += 1;
    }
    ships
};
