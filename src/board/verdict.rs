//! The rule: every component is straight, no component touches another at a corner, and their
//! lengths are exactly the fleet. `small` and `straight` are shortcuts, which a first reading can
//! skip.

use super::cell::{CORNERS, Cell};
use super::fast::{small, straight};
use super::fill::{Component, FloodFill};
use super::grid::Grid;

/// A judge holds only buffers, which it reuses from one board to the next.
#[derive(Default)]
pub struct Judge {
    flood: FloodFill,
    lengths: Vec<u32>,
}

impl Judge {
    /// This may reorder the fleet and remove ships from the grid.
    #[inline(always)]
    pub fn is_valid(&mut self, fleet: &mut [u32], grid: &mut Grid) -> bool {
        small::is_valid(fleet, grid).unwrap_or_else(|| self.ship_by_ship(fleet, grid))
    }

    #[inline(never)]
    pub(super) fn ship_by_ship(&mut self, fleet: &mut [u32], grid: &mut Grid) -> bool {
        self.lengths.clear();
        let mut from = Cell::default();
        while let Some(first) = grid.first_ship(from) {
            // Any other cell shows that the component is bent, so the fill can stop there.
            let is_in_line = |cell: Cell| cell.row == first.row || cell.column == first.column;
            let ship = straight::take(grid, first)
                .unwrap_or_else(|| self.flood.take(grid, first, |cell, _| is_in_line(cell)));
            let is_one_too_many = self.lengths.len() == fleet.len();
            if !ship.is_straight() || has_diagonal_contact(&ship, grid) || is_one_too_many {
                return false;
            }
            self.lengths.push(ship.size as u32);
            from = first;
        }
        self.lengths.sort_unstable();
        fleet.sort_unstable();
        self.lengths == fleet
    }
}

/// A straight ship can only be touched at the corners of its ends. Only the lower corners are left
/// to check: the ships that start above this one are off the grid, and had their own checked.
fn has_diagonal_contact(ship: &Component, grid: &Grid) -> bool {
    let [_, _, lower_left, lower_right] = CORNERS;
    let is_ship_at = |end, step| grid.ship_at(end, step).is_some();
    ship.ends.iter().any(|&end| is_ship_at(end, lower_left) || is_ship_at(end, lower_right))
}
