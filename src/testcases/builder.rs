//! The tools that build a case: they choose the sizes of ships and put ships on the board.
//!
//! Sizes come from the fleet that the user gave or, if there is none, are invented. Each step
//! returns `None` if the fleet or the board does not allow it.

use super::plan::{AxisPosition, Kind, Plan, Region};
use crate::board::cell::Cell;
use crate::board::placement::layout::{Layout, Ship};
use crate::read::limits::MAX_JUDGE_SHIPS;
use crate::support::random::Random;

pub struct BuiltCase {
    pub fleet: Vec<u32>,
    pub layout: Layout,
    pub valid: bool,
}

pub struct CaseBuilder<'a> {
    pub side: usize,
    pub layout: Layout,
    /// The sizes of the user's fleet that have not been used yet.
    unused: Option<Vec<usize>>,
    /// The sizes that the case will declare.
    taken: Vec<usize>,
    pub random: &'a mut Random,
}

impl<'a> CaseBuilder<'a> {
    pub fn new(side: usize, given: Option<&[u32]>, random: &'a mut Random) -> Self {
        let unused = given.map(|fleet| fleet.iter().map(|&size| size as usize).collect());
        Self { side, layout: Layout::new(side), unused, taken: Vec::new(), random }
    }

    /// Adds the other ships around the plan's own, and returns the whole case.
    pub fn finish(mut self, plan: Plan, given: Option<&[u32]>) -> Option<BuiltCase> {
        self.complete(plan)?;
        let mut invented: Vec<u32> = self.taken.iter().map(|&size| size as u32).collect();
        self.random.shuffle(&mut invented);
        let fleet = given.map_or(invented, <[u32]>::to_vec);
        Some(BuiltCase { fleet, layout: self.layout, valid: plan.kind() == Some(Kind::Valid) })
    }
    /// Adds the rest of the given fleet, or some more invented ships, apart from all others.
    fn complete(&mut self, plan: Plan) -> Option<()> {
        if let Plan::Full | Plan::Empty = plan {
            // On a full board, the fleet is one ship with as many cells as the board.
            if self.taken.is_empty() {
                self.taken.push(self.side * self.side);
            }
            return Some(());
        }
        if let Some(mut unused) = self.unused.take() {
            unused.sort_unstable();
            unused.reverse();
            return self.scatter(&unused);
        }
        let crowded = matches!(plan, Plan::TenShips);
        let ships = if crowded { MAX_JUDGE_SHIPS } else { self.random.between(1, MAX_JUDGE_SHIPS) };
        for _ in 0..2 * MAX_JUDGE_SHIPS {
            let length = self.invent(1, self.side);
            if self.taken.len() < ships && self.scatter(&[length]).is_some() {
                self.taken.push(length);
            }
        }
        (!self.taken.is_empty()).then_some(())
    }

    /// Adds a size from `least` to `most` to the case's fleet, without putting a ship on the board.
    pub fn take(&mut self, least: usize, most: usize) -> Option<usize> {
        let size = match &mut self.unused {
            None if least <= most => self.invent(least, most),
            None => return None,
            Some(unused) => {
                self.random.shuffle(unused);
                let index = unused.iter().position(|size| (least..=most).contains(size))?;
                unused.swap_remove(index)
            }
        };
        self.taken.push(size);
        Some(size)
    }

    pub fn take_twins(&mut self) -> Option<usize> {
        let size = self.take(1, self.side)?;
        self.take(size, size)
    }

    /// Half of the sizes are among the smallest possible, so that sizes repeat and ships of size 1
    /// are common.
    fn invent(&mut self, least: usize, most: usize) -> usize {
        let most = if self.random.coin() { most } else { most.min(least + 3) };
        self.random.between(least, most)
    }

    pub fn add_ship(&mut self, ship: Ship) -> Option<()> {
        self.layout.add(ship).ok()
    }

    pub fn scatter(&mut self, lengths: &[usize]) -> Option<()> {
        lengths.iter().try_for_each(|&length| self.layout.add_anywhere(length, self.random))
    }

    /// Starts the board with a figure drawn from the top left, moved and turned at random.
    pub fn shape(&mut self, ships: &[Ship]) -> Option<()> {
        let rows = ships.iter().map(|ship| ship.end().row + 1).max()?;
        let columns = ships.iter().map(|ship| ship.end().column + 1).max()?;
        let corner = self.place((AxisPosition::Inside, AxisPosition::Inside), rows, columns)?;
        for ship in ships {
            let start = ship.start.step(corner.row as isize, corner.column as isize)?;
            self.layout.force(Ship { start, ..*ship });
        }
        self.layout = self.layout.turned(self.side, self.random);
        Some(())
    }

    /// Chooses the top left cell for a block of this size in the region.
    pub fn place(&mut self, region: Region, rows: usize, columns: usize) -> Option<Cell> {
        Some(Cell { row: self.start(region.0, rows)?, column: self.start(region.1, columns)? })
    }

    pub fn start(&mut self, along: AxisPosition, length: usize) -> Option<usize> {
        let last = self.side.checked_sub(length)?;
        Some(match along {
            AxisPosition::First => 0,
            AxisPosition::Inside if last >= 2 => self.random.between(1, last - 1),
            AxisPosition::Inside => self.random.between(0, last),
            AxisPosition::Last => last,
        })
    }

    /// How many cells there are from `cell` to the edge, going by `step`.
    pub fn room(&self, cell: Cell, step: (isize, isize)) -> usize {
        let at = if step.0 == 0 { cell.column } else { cell.row };
        if step.0 + step.1 < 0 { at + 1 } else { self.side - at }
    }
}
