//! Every board up to 3x3, each with the fleets that a wrong program might see in it.
//!
//! ```text
//! # #     A flood fill sees one ship of 3. A scan by rows sees 2 and 1. A program that counts
//! # .     each arm sees 2 and 2. None of these fleets is right, because the ship is bent.
//! ```

use std::collections::BTreeSet;
use std::iter::successors;

use crate::board::cell::{CORNERS, Cell, Step};
use crate::board::components::{component_sizes, components, fleet_of, sizes_joined_at_corners};
use crate::board::grid::Grid;
use crate::read::case::Case;

const MAX_SMALL_BOARD_SIDE: usize = 3;

/// Returns each case with its answer.
pub fn every_small_board() -> Vec<(Case, bool)> {
    let mut cases = Vec::new();
    for side in 1..=MAX_SMALL_BOARD_SIDE {
        for bits in 1..1_u32 << (side * side) {
            let is_ship = |cell: Cell| (bits >> (cell.row * side + cell.column)) & 1 == 1;
            let grid = Grid::from_fn(side, side, is_ship);
            // Every bend and every corner contact puts two ship cells on a diagonal.
            let has_diagonal = grid.ships().any(|cell| grid.has_ship_around(cell, CORNERS));
            let right_fleet = fleet_of(component_sizes(&grid));
            for fleet in plausible_fleets(&grid) {
                let is_valid = !has_diagonal && fleet == right_fleet;
                cases.push((Case { fleet, grid: grid.clone() }, is_valid));
            }
        }
    }
    cases
}

fn plausible_fleets(grid: &Grid) -> BTreeSet<Vec<u32>> {
    let cells = grid.ships().count();
    let components = components(grid);
    let across = runs(grid, (0, 1));
    let down = runs(grid, (1, 0));
    let long_runs = || across.iter().chain(&down).copied().filter(|&length| length > 1);
    let singles = components.iter().map(Vec::len).filter(|&size| size == 1);
    let mut fleets = BTreeSet::from([
        fleet_of(components.iter().map(Vec::len)),
        fleet_of(components.iter().map(|cells| extent(cells))),
        fleet_of(sizes_joined_at_corners(grid)),
        fleet_of(long_runs().chain(singles)),
        fleet_of([cells]),
    ]);
    // However a program cuts the cells into straight pieces, it gets one of these fleets.
    for threes in 0..=long_runs().filter(|&length| length == 3).count().min(cells / 3) {
        for twos in 0..=long_runs().count().min((cells - 3 * threes) / 2) {
            let ones = cells - 3 * threes - 2 * twos;
            fleets.insert(fleet_of([vec![1; ones], vec![2; twos], vec![3; threes]].concat()));
        }
    }
    fleets
}

/// The length of each unbroken line of ship cells in one direction.
fn runs(grid: &Grid, step: Step) -> Vec<usize> {
    let starts = grid.ships().filter(|&cell| grid.ship_at(cell, (-step.0, -step.1)).is_none());
    starts.map(|start| successors(Some(start), |&cell| grid.ship_at(cell, step)).count()).collect()
}

/// The longer side of the rectangle around these cells.
fn extent(cells: &[Cell]) -> usize {
    let length = |axis: fn(&Cell) -> usize| {
        let places = || cells.iter().map(axis);
        places().max().unwrap_or(0) + 1 - places().min().unwrap_or(0)
    };
    length(|cell| cell.row).max(length(|cell| cell.column))
}
