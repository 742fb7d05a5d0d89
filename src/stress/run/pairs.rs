//! The pairs of boards on which a program is scored. Each has one right board and one wrong one,
//! so a program that always gives the same answer gets no pair.
//!
//! ```text
//! # # .        . # .             # . .        # . .
//! . . .   ->   . . #             . # .   ->   . . .
//! . . .        . . .             . . .        . . .
//! 2: SI        2: NO             1 1: NO      1: SI
//! a case       its wrong twin    a case       its right twin
//! ```

use crate::board::cell::{CORNERS, Cell, SIDES};
use crate::board::components::{component_sizes, fleet_of};
use crate::board::grid::Grid;
use crate::read::case::Case;
use crate::testcases::suite::Batch;

const MAX_PAIRS_OF_A_KIND: usize = 4;

/// Cuts the batch into equal parts, and gives the case in the middle of each with its twin.
pub fn pairs(batch: &Batch) -> Vec<[Case; 2]> {
    let count = batch.cases.len().min(MAX_PAIRS_OF_A_KIND);
    let pair = |number: usize| {
        let at = (2 * number + 1) * batch.cases.len() / (2 * count);
        let case = &batch.cases[at];
        [case.clone(), if batch.answers[at] { wrong_twin(case) } else { right_twin(case) }]
    };
    (0..count).map(pair).collect()
}

/// Removes each cell that has a ship at one of its corners, and declares the ships that are left.
fn right_twin(case: &Case) -> Case {
    let mut grid = case.grid.clone();
    for cell in case.grid.ships().collect::<Vec<_>>().into_iter().rev() {
        grid.set(cell, !grid.has_ship_around(cell, CORNERS));
    }
    if grid.ships().next().is_none() {
        grid.set(Cell::default(), true);
    }
    Case { fleet: fleet_of(component_sizes(&grid)), grid }
}

/// Moves a cell of a longer ship to the corner of a ship. That breaks both the fleet and the rule
/// about contacts, so a program that has only one of the two checks still sees it. It keeps the
/// number of cells, so a program that only counts them does not.
///
/// If no cell can be moved, one is added at a corner. With no room for that, one is taken away.
fn wrong_twin(right: &Case) -> Case {
    let without = |cell: Cell| {
        let mut grid = right.grid.clone();
        grid.set(cell, false);
        grid
    };
    let mut movable = right.grid.ships().filter(|&cell| right.grid.has_ship_around(cell, SIDES));
    let grid = movable
        .find_map(|cell| with_contact(without(cell)))
        .or_else(|| with_contact(right.grid.clone()))
        .unwrap_or_else(|| without(right.grid.ships().next().unwrap_or_default()));
    Case { fleet: right.fleet.clone(), grid }
}

/// Adds a ship of one cell that meets another only at a corner, if there is room.
fn with_contact(mut grid: Grid) -> Option<Grid> {
    let corners = |cell| grid.around(cell, CORNERS);
    let cell = grid.ships().flat_map(corners).find(|&cell| !grid.has_ship_around(cell, SIDES))?;
    grid.set(cell, true);
    Some(grid)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::read::limits::MAX_JUDGE_SHIPS;
    use crate::stress::run::runner::is_valid;
    use crate::testcases::suite::{DEFAULT_SEED, long_suite};

    #[test]
    fn every_pair_has_one_right_board() {
        for batch in long_suite(DEFAULT_SEED).iter().filter(|batch| batch.trap.is_small()) {
            for [case, twin] in pairs(batch) {
                assert_ne!(is_valid(&case), is_valid(&twin), "{case:?} {twin:?}");
                assert!((1..=MAX_JUDGE_SHIPS).contains(&twin.fleet.len()), "{twin:?}");
            }
        }
    }
}
