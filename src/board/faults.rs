//! Finds everything that is wrong with a board. `verdict` stops at the first fault.

use super::cell::{CORNERS, Cell, SIDES};
use super::components::Components;
use super::fill::Component;
use super::grid::Grid;
use std::collections::BTreeMap;

pub const MAX_LISTED_SHIPS: usize = 20;
const MAX_LISTED_FAULTS: usize = 20;
const MAX_LISTED_CELLS: usize = 20;
const MAX_LISTED_EXTRA_SHIPS: usize = 4;

#[derive(Debug)]
pub enum Fault {
    /// A component that is not one row or column. `cells` are its first cells, and `turn` is the
    /// first one where it turns.
    Bent {
        size: usize,
        cells: Vec<Cell>,
        turn: Cell,
    },
    /// Cells of two components that meet at a corner, the upper one first.
    Touching([Cell; 2]),
    Missing {
        length: u32,
        count: usize,
    },
    /// Ships are matched with the fleet in reading order. `ends` belong to the first ships that are
    /// left over.
    Extra {
        length: u32,
        count: usize,
        ends: Vec<[Cell; 2]>,
    },
}

#[derive(Debug, Default)]
pub struct Findings {
    /// The first straight components, in reading order, and how many there are.
    pub ships: Vec<Component>,
    pub ship_count: usize,
    /// The first faults, sorted by kind and then by position or length. `omitted` counts the rest.
    pub faults: Vec<Fault>,
    pub omitted: usize,
    /// The cells of all the faults, listed or not.
    pub faulty: Grid,
}

impl Findings {
    pub fn is_valid(&self) -> bool {
        self.faults.is_empty()
    }

    fn add(&mut self, fault: impl FnOnce() -> Fault) {
        if self.faults.len() < MAX_LISTED_FAULTS {
            self.faults.push(fault());
        } else {
            self.omitted += 1;
        }
    }
}

pub fn find_faults(fleet: &[u32], grid: &Grid) -> Findings {
    let faulty = Grid::new(grid.rows(), grid.columns());
    let mut findings = Findings { faulty, ..Findings::default() };
    let mut wanted = BTreeMap::new();
    for &size in fleet {
        *wanted.entry(size).or_default() += 1;
    }
    let mut extras: BTreeMap<u32, (usize, Vec<[Cell; 2]>)> = BTreeMap::new();
    let mut contacts = Vec::new();

    let mut components = Components::new(grid.clone());
    while let Some(component) = components.take_next() {
        let size = component.size;
        let length = component.size as u32;
        let mut is_faulty = true;
        if component.is_straight() {
            if findings.ship_count < MAX_LISTED_SHIPS {
                findings.ships.push(component);
            }
            findings.ship_count += 1;
        }
        if !component.is_straight() {
            findings.add(|| bent(size, &components, grid));
        } else if let Some(count @ 1..) = wanted.get_mut(&length) {
            *count -= 1;
            is_faulty = false;
        } else {
            let (count, ends) = extras.entry(length).or_default();
            *count += 1;
            if ends.len() < MAX_LISTED_EXTRA_SHIPS {
                ends.push(component.ends);
            }
        }
        for cell in components.cells() {
            if is_faulty {
                findings.faulty.set(cell, true);
            }
            // Earlier components have already been removed, so each contact is found only once.
            for other in grid.around(cell, CORNERS).filter(|&other| components.left().get(other)) {
                findings.faulty.set(cell, true);
                findings.faulty.set(other, true);
                findings.omitted += keep_first(&mut contacts, [cell.min(other), cell.max(other)]);
            }
        }
    }

    for pair in contacts {
        findings.add(|| Fault::Touching(pair));
    }
    for (length, count) in wanted.into_iter().filter(|&(_, count)| count > 0) {
        findings.add(|| Fault::Missing { length, count });
    }
    for (length, (count, ends)) in extras {
        findings.add(|| Fault::Extra { length, count, ends });
    }
    findings
}

fn bent(size: usize, components: &Components, grid: &Grid) -> Fault {
    let cells: Vec<Cell> = components.cells().take(MAX_LISTED_CELLS).collect();
    let turns = |&cell: &Cell| {
        let joined = || grid.around(cell, SIDES).filter(|&near| grid.get(near));
        joined().any(|near| near.row == cell.row) && joined().any(|near| near.row != cell.row)
    };
    Fault::Bent { size, turn: components.cells().find(turns).unwrap_or(cells[0]), cells }
}

/// Adds a pair to a sorted list of limited length, and returns how many pairs no longer fit in it.
fn keep_first(pairs: &mut Vec<[Cell; 2]>, pair: [Cell; 2]) -> usize {
    if pairs.get(MAX_LISTED_FAULTS - 1).is_some_and(|&last| last < pair) {
        return 1;
    }
    pairs.insert(pairs.partition_point(|&other| other < pair), pair);
    pairs.drain(pairs.len().min(MAX_LISTED_FAULTS)..).count()
}
