//! Builds a case from a plan: first the ships that the plan is about, then the rest around them.
//!
//! A plan takes its sizes from the given fleet or, with none given, invents them. Each step
//! returns `None` where the fleet or the board does not allow it.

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

pub fn build(
    plan: Plan,
    side: usize,
    given: Option<&[u32]>,
    random: &mut Random,
) -> Option<BuiltCase> {
    let unused = given.map(|fleet| fleet.iter().map(|&size| size as usize).collect());
    let mut builder =
        CaseBuilder { side, layout: Layout::new(side), unused, taken: Vec::new(), random };
    builder.add_shape(plan)?;
    builder.complete(plan)?;
    let mut invented: Vec<u32> = builder.taken.iter().map(|&size| size as u32).collect();
    builder.random.shuffle(&mut invented);
    let fleet = given.map_or(invented, <[u32]>::to_vec);
    Some(BuiltCase { fleet, layout: builder.layout, valid: plan.kind() == Some(Kind::Valid) })
}

pub struct CaseBuilder<'a> {
    pub side: usize,
    pub layout: Layout,
    /// What is left of the given fleet.
    unused: Option<Vec<usize>>,
    /// The sizes that the case will declare.
    taken: Vec<usize>,
    pub random: &'a mut Random,
}

impl CaseBuilder<'_> {
    /// Adds the rest of the given fleet, or some more invented ships, apart from all others.
    fn complete(&mut self, plan: Plan) -> Option<()> {
        if let Plan::Full | Plan::Empty = plan {
            // A full board has as many cells as this fleet.
            self.taken.extend(self.taken.is_empty().then_some(self.side * self.side));
            return Some(());
        }
        if let Some(mut unused) = self.unused.take() {
            unused.sort_unstable_by(|a, b| b.cmp(a));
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

    /// Takes a ship of a size from `least` to `most` for the fleet, without laying it.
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

    /// Half the time one of the smallest, so that sizes repeat and ships of size 1 are common.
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

    /// The top left cell of a block of this size at the spot.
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
