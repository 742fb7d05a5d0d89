//! Finds the sides on which the request is possible, and then makes a case for any plan.

use std::iter::successors;
use std::ops::RangeInclusive;

use super::builder::BuiltCase;
use super::plan::{AxisPosition, Kind, Plan, PlannedCase, SideChoice};
use super::spoil;
use crate::board::placement::error::{FleetFitError, FleetToPlace};
use crate::board::placement::layout::Layout;
use crate::board::placement::packing::PackingError;
use crate::board::placement::placer::Placer;
use crate::support::random::Random;
use crate::testcases::error::GenerateError;
use crate::testcases::shapes::build;

pub struct Generator<'a> {
    low: usize,
    high: usize,
    kind: Option<Kind>,
    given: Option<GivenFleet<'a>>,
}

struct GivenFleet<'a> {
    fleet: &'a [u32],
    /// For `Kind::Extra`, this places one more ship than the fleet has, of size 1.
    placer: Placer,
    /// For `Kind::Touching`, this is one such board on the smallest side.
    touching: Option<Layout>,
}

impl<'a> Generator<'a> {
    pub fn new(
        fleet: Option<&'a [u32]>,
        sides: RangeInclusive<usize>,
        kind: Option<Kind>,
    ) -> Result<Self, GenerateError> {
        let least = match kind {
            Some(Kind::Bent | Kind::Touching) => 2,
            Some(Kind::Extra) => 3,
            Some(Kind::Valid | Kind::Missing) | None => 1,
        };
        let mut low = least.max(*sides.start());
        let high = *sides.end();
        if high < least {
            return Err(GenerateError::Side { kind: kind.unwrap_or(Kind::Valid), least });
        }
        let given = fleet.map(|fleet| GivenFleet::new(fleet, low, high, kind)).transpose()?;
        if let Some(given) = &given {
            low = given.touching.as_ref().map_or(given.placer.side(), Layout::side);
        }
        Ok(Self { low, high, kind, given })
    }

    pub fn make(&self, (plan, size): PlannedCase, random: &mut Random) -> BuiltCase {
        let fleet = self.given.as_ref().map(|given| given.fleet);
        let mut side = self.low;
        for attempt in 0..attempts(fleet, self.high, 24) {
            // A plan may need a larger side than its `SideChoice` gives, so later attempts take any
            // side.
            side = self.side(if attempt < 12 { size } else { SideChoice::Any }, random);
            if let Some(built) = build(plan, side, fleet, random) {
                return built;
            }
        }
        let valid = plan.kind() == Some(Kind::Valid);
        if let Some(given) = &self.given {
            let layout =
                given.spoil_right_board(plan.kind(), self.kind == Some(Kind::Extra), side, random);
            return BuiltCase { fleet: given.fleet.to_vec(), layout, valid };
        }
        let corner = (AxisPosition::First, AxisPosition::First);
        let simplest = match self.kind {
            _ if valid => Plan::Plain,
            Some(Kind::Bent) => Plan::Bend(corner),
            Some(Kind::Touching) => Plan::Contact { region: corner, rising: false, singles: true },
            Some(Kind::Extra) => Plan::Add(corner),
            _ => Plan::Omit,
        };
        // These fit every side that `new` accepts. Only `Add` can fail, if none of the twenty
        // sizes invented for the fleet fits beside it.
        loop {
            if let Some(built) = build(simplest, side, None, random) {
                return built;
            }
        }
    }

    fn side(&self, size: SideChoice, random: &mut Random) -> usize {
        let any = random.between(self.low, self.high);
        let small = random.between(self.low, self.high.min(self.low + 11));
        // Around these sides a row just fills a machine word, which is where bit tricks fail.
        let boundary = random.pick(&[31, 32, 33, 63, 64, 65]);
        match size {
            SideChoice::Smallest => self.low,
            SideChoice::Small => small,
            SideChoice::Largest => self.high,
            SideChoice::Any if (self.low..=self.high).contains(&boundary) => {
                random.pick(&[any, any, any, small, small, boundary])
            }
            SideChoice::Any => any,
        }
    }
}

/// How many attempts to make: `most`, or fewer if each one is a lot of work.
fn attempts(fleet: Option<&[u32]>, side: usize, most: usize) -> usize {
    let Some(fleet) = fleet else {
        return most;
    };
    let work = fleet.iter().map(|&size| 8 + size as usize).sum::<usize>() + side * side / 1024;
    (most * 2000 / work).clamp(1, most)
}

impl<'a> GivenFleet<'a> {
    fn new(
        fleet: &'a [u32],
        low: usize,
        high: usize,
        kind: Option<Kind>,
    ) -> Result<Self, GenerateError> {
        let cells: u64 = fleet.iter().map(|&size| u64::from(size)).sum();
        let (ships, description) = match kind {
            Some(Kind::Bent) if cells < 3 => {
                return Err(GenerateError::TooFewCells);
            }
            Some(Kind::Touching) if fleet.len() < 2 => {
                return Err(GenerateError::TooFewShips);
            }
            Some(Kind::Extra) => ([fleet, &[1]].concat(), FleetToPlace::WithExtra),
            _ => (fleet.to_vec(), FleetToPlace::Fleet),
        };
        let placer = Placer::smallest(&ships, low, high).map_err(|why| {
            GenerateError::Fleet(FleetFitError { ships: description, side: high, why })
        })?;
        let mut given = Self { fleet, placer, touching: None };
        if kind == Some(Kind::Touching) {
            let none = || {
                GenerateError::Fleet(FleetFitError {
                    ships: FleetToPlace::WithContact,
                    side: high,
                    why: PackingError::GaveUp,
                })
            };
            given.touching = Some(given.find_touching(high).ok_or_else(none)?);
        }
        Ok(given)
    }

    fn find_touching(&self, high: usize) -> Option<Layout> {
        let low = self.placer.side();
        let mut random = Random::new(0);
        let larger = |&side: &usize| (side < high).then(|| high.min(side + (side - low).max(1)));
        successors(Some(low), larger).find_map(|side| {
            (0..attempts(Some(self.fleet), side, 200)).find_map(|_| {
                let planned = build(Plan::LongContact, side, Some(self.fleet), &mut random);
                planned
                    .map(|built| built.layout)
                    .or_else(|| spoil::touch(self.placer.place(side, &mut random), &mut random))
            })
        })
    }

    /// Makes a board of this kind from a right one. If that fails, it leaves a ship out instead.
    fn spoil_right_board(
        &self,
        kind: Option<Kind>,
        has_extra: bool,
        side: usize,
        random: &mut Random,
    ) -> Layout {
        let right = self.placer.place(side, random);
        let spoiled = match kind {
            Some(Kind::Valid) => return right,
            Some(Kind::Extra) if has_extra => return right,
            Some(Kind::Bent) => spoil::bend(&right, random),
            Some(Kind::Touching) => (0..8)
                .find_map(|_| spoil::touch(right.clone(), random))
                .or_else(|| self.touching.as_ref().map(|known| known.turned(side, random))),
            _ => None,
        };
        spoiled.unwrap_or_else(|| spoil::omit(right, random))
    }
}
