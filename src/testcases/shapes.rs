//! Builds a case from a plan: first the ships that the plan is about, then the rest around them.

use super::builder::CaseBuilder;
use super::plan::{AxisPosition, Plan, Region};
use crate::board::placement::layout::Ship;
use crate::support::random::Random;
use crate::testcases::builder::BuiltCase;

/// `given` is the user's fleet, if there is one. Returns `None` if the plan does not fit.
pub fn build(
    plan: Plan,
    side: usize,
    given: Option<&[u32]>,
    random: &mut Random,
) -> Option<BuiltCase> {
    let mut builder = CaseBuilder::new(side, given, random);
    builder.add_shape(plan)?;
    builder.finish(plan, given)
}

impl CaseBuilder<'_> {
    /// Chooses sizes for the fleet, and puts the plan's shape on the board.
    fn add_shape(&mut self, plan: Plan) -> Option<()> {
        let side = self.side;
        let row = |row: usize, length: usize| Ship::new(row, 0, length, false);
        match plan {
            Plan::Single(region) => {
                let start = self.place(region, 1, 1)?;
                let length = self.take(1, 1)?;
                self.add_ship(Ship { start, length, vertical: false })
            }
            Plan::Edge { line, vertical, full_side } => {
                let length = self.take(if full_side { side } else { 1 }, side)?;
                let across = self.start(line, 1)?;
                let along = self.random.below(side - length + 1);
                self.add_ship(Ship::along(across, along, length, vertical))
            }
            Plan::OppositeEnds { further, vertical } => {
                let lengths = (self.take(1, (side - 1) / 2)?, self.take(1, (side - 1) / 2)?);
                self.at_opposite_ends(lengths, further, vertical)
            }
            Plan::NearMiss { diagonal } => {
                let first = self.take(1, side.checked_sub(2)?)?;
                let second = self.take(1, side - 1 - first)?;
                let down = if diagonal { self.random.between(1, 2) } else { 0 };
                self.shape(&[
                    Ship::new(0, 0, first, false),
                    Ship::new(down, first + 1, second, false),
                ])
            }
            Plan::Twins => {
                let length = self.take_twins()?;
                self.scatter(&[length, length])
            }
            Plan::Plain | Plan::TenShips => Some(()),

            Plan::Bend(region) => {
                // The arms point away from the region, so the four corners of the board show all
                // four turns.
                let low = region.0 == AxisPosition::Last;
                let right = region.1 == AxisPosition::Last;
                let elbow = self.place(region, 2, 2)?.step(low.into(), right.into())?;
                let steps = [(if low { -1 } else { 1 }, 0), (0, if right { -1 } else { 1 })];
                let rooms = steps.map(|step| self.room(elbow, step));
                let cells = self.take(3, rooms[0] + rooms[1] - 1)? + 1;
                let least = cells.saturating_sub(rooms[1]).max(2);
                let first = self.random.between(least, rooms[0].min(cells - 2));
                self.layout.force(Ship::from_end(elbow, steps[0], first)?);
                self.layout.force(Ship::from_end(elbow, steps[1], cells - first)?);
                Some(())
            }
            Plan::Tee => {
                let bar = self.take(4, side + 1)? - 1;
                let stem = self.random.between(1, bar - 2);
                self.shape(&[row(0, bar), Ship::new(1, stem, 1, false)])
            }
            Plan::Block { ships: 1 } => {
                let cells = self.take(4, side)?;
                self.shape(&[row(0, cells / 2), row(1, cells - cells / 2)])
            }
            Plan::Block { .. } => {
                let lengths = (self.take(2, side)?, self.take(2, side)?);
                self.shape(&[row(0, lengths.0), row(1, lengths.1)])
            }
            Plan::Joined | Plan::Spur => {
                let bar = self.take(2, side)?;
                let leg = if let Plan::Spur = plan { 1 } else { self.take(1, side - 1)? };
                self.shape(&[row(0, bar), Ship::new(1, bar - 1, leg, true)])
            }
            Plan::Stray => self.shape(&[row(0, 2), row(1, 1)]),
            Plan::Full => {
                (side > 1).then(|| (0..side).for_each(|at| self.layout.force(row(at, side))))
            }

            Plan::Contact { region, rising, singles } => self.contact(region, rising, singles),
            Plan::LongContact => {
                let first = self.take(1, side - 1)?;
                let second = self.take(1, side - 1)?;
                let vertical = first + second > side || self.random.coin();
                self.shape(&[Ship::new(0, 0, first, false), Ship::new(1, first, second, vertical)])
            }
            Plan::Diagonal => {
                self.take(2, 2)?;
                self.shape(&[Ship::new(0, 0, 1, false), Ship::new(1, 1, 1, false)])
            }
            Plan::Add(region) => {
                let start = self.place(region, 1, 1)?;
                self.add_ship(Ship { start, length: 1, vertical: false })
            }
            Plan::Wrapped => {
                let length = self.take(2, side - 1)?;
                let first = self.random.between(1, length - 1);
                self.at_opposite_ends((first, length - first), 1, false)
            }

            Plan::Omit | Plan::Empty => self.take(1, side).map(drop),
            Plan::OmitTwin => self.take_twins().and_then(|twin| self.scatter(&[twin])),
            Plan::AddTwin => self.take(1, side).and_then(|twin| self.scatter(&[twin, twin])),
            Plan::EndToEnd => {
                let first = self.take(1, side - 1)?;
                let joined = first + self.take(1, side - first)?;
                self.scatter(&[joined])
            }
            Plan::Split => {
                let length = self.take(2, side)?;
                self.scatter(&[length - length / 2, length / 2])
            }
            Plan::Traded => {
                let shorter = self.take(2, side - 1)?;
                let longer = self.take(shorter, side - 1)?;
                self.scatter(&[longer + 1, shorter - 1])
            }
            Plan::Recounted { same_cells: false } => {
                let twin = self.take_twins()?;
                let other = self.take(twin + 1, side).or_else(|| self.take(1, twin - 1))?;
                self.scatter(&[other, other, twin])
            }
            Plan::Recounted { same_cells: true } => {
                [1, 2, 2, 2, 3].into_iter().try_for_each(|size| self.take(size, size).map(drop))?;
                self.scatter(&[3, 3, 2, 1, 1])
            }
            Plan::Resized(change) => {
                let length = self.take(2, side - 1)?.checked_add_signed(change)?;
                self.scatter(&[length])
            }
            Plan::Oversize(more) => {
                self.take(side + more, side + more)?;
                self.scatter(&[side])
            }
        }
    }

    /// Two ships that run away from opposite corners of a block of 2 by 2.
    fn contact(&mut self, region: Region, rising: bool, singles: bool) -> Option<()> {
        let corner = self.place(region, 2, 2)?;
        for (down, right) in [(0, isize::from(rising)), (1, isize::from(!rising))] {
            let end = corner.step(down, right)?;
            let step = self.random.pick(&[(2 * down - 1, 0), (0, 2 * right - 1)]);
            let length = self.take(1, if singles { 1 } else { self.room(end, step) })?;
            self.layout.force(Ship::from_end(end, step, length)?);
        }
        Some(())
    }

    fn at_opposite_ends(
        &mut self,
        lengths: (usize, usize),
        further: isize,
        vertical: bool,
    ) -> Option<()> {
        let top = self.random.below(self.side.checked_sub(further.unsigned_abs() + 1)? + 1);
        let line = top + usize::from(further < 0);
        self.add_ship(Ship::along(line, self.side - lengths.0, lengths.0, vertical))?;
        self.add_ship(Ship::along(line.checked_add_signed(further)?, 0, lengths.1, vertical))
    }
}
