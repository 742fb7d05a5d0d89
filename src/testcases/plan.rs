//! What each case is meant to show. There is a list of 100 plans, which is shuffled and then used
//! up in order. So the default 100 cases hold every trap, where independent random choices would
//! sometimes miss one.
//!
//! A seed must give the same cases in every release, so the order in this file must not change.

use crate::support::random::Random;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Valid,
    Bent,
    Touching,
    Missing,
    Extra,
}

/// A place along one axis of the board.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum AxisPosition {
    First,
    Inside,
    Last,
}

/// A corner, an edge or the inside: by row, then by column.
pub type Region = (AxisPosition, AxisPosition);

#[derive(Clone, Copy)]
pub enum Plan {
    Plain,
    /// A ship of size 1.
    Single(Region),
    Edge {
        line: AxisPosition,
        vertical: bool,
        full_side: bool,
    },
    /// Ships at the end of one line and at the start of the line so much further on.
    OppositeEnds {
        further: isize,
        vertical: bool,
    },
    /// Two ships with one cell of water between them.
    NearMiss {
        diagonal: bool,
    },
    Twins,
    TenShips,

    Contact {
        region: Region,
        rising: bool,
        singles: bool,
    },
    /// Two ships of any length that meet at a corner.
    LongContact,
    /// Two cells on a diagonal for a ship of size 2.
    Diagonal,

    Bend(Region),
    Tee,
    /// A block two cells wide, for one ship or for two side by side.
    Block {
        ships: usize,
    },
    /// Two ships joined at a right angle.
    Joined,
    /// A ship with one more cell on its flank.
    Spur,
    /// The whole fleet, and also a bent piece.
    Stray,
    Full,

    Omit,
    OmitTwin,
    Empty,
    Add(Region),
    AddTwin,

    EndToEnd,
    Split,
    /// One ship a cell longer and another a cell shorter.
    Traded,
    /// The right number of ships, all of sizes that are in the fleet, but not in the right amounts.
    Recounted {
        same_cells: bool,
    },
    Resized(isize),
    /// A ship as long as the side, where the fleet asks for one that is this much longer.
    Oversize(usize),
    /// One ship broken over the end of a row.
    Wrapped,
}

impl Plan {
    /// Returns `None` for a wrong board that has more than one kind of fault.
    pub fn kind(self) -> Option<Kind> {
        use Plan::*;
        match self {
            Plain
            | Single(_)
            | Edge { .. }
            | OppositeEnds { .. }
            | NearMiss { .. }
            | Twins
            | TenShips => Some(Kind::Valid),
            Contact { .. } | LongContact => Some(Kind::Touching),
            Bend(_) | Tee | Block { .. } | Joined | Spur | Stray | Full => Some(Kind::Bent),
            Omit | OmitTwin | Empty => Some(Kind::Missing),
            Add(_) | AddTwin => Some(Kind::Extra),
            Diagonal
            | EndToEnd
            | Split
            | Traded
            | Recounted { .. }
            | Resized(_)
            | Oversize(_)
            | Wrapped => None,
        }
    }
}

#[derive(Clone, Copy)]
pub enum SideChoice {
    Any,
    Smallest,
    Small,
    Largest,
}

pub type PlannedCase = (Plan, SideChoice);

/// The components that are not straight, other than a simple bend.
pub const BENT_SHAPES: [Plan; 6] = [
    Plan::Tee,
    Plan::Block { ships: 1 },
    Plan::Block { ships: 2 },
    Plan::Joined,
    Plan::Spur,
    Plan::Stray,
];

/// The four corners, the four edges and the inside.
pub fn regions() -> impl Iterator<Item = Region> {
    let positions = [AxisPosition::First, AxisPosition::Inside, AxisPosition::Last];
    positions.into_iter().flat_map(move |row| positions.map(|column| (row, column)))
}

pub fn edges(vertical: bool) -> impl Iterator<Item = Plan> {
    [AxisPosition::First, AxisPosition::Last].into_iter().flat_map(move |line| {
        [false, true].map(|full_side| Plan::Edge { line, vertical, full_side })
    })
}

pub fn opposite_ends(vertical: bool) -> impl Iterator<Item = Plan> {
    (-1..=2).map(move |further| Plan::OppositeEnds { further, vertical })
}

/// The plans of one kind, or all of them, in a random order.
pub fn shuffled(kind: Option<Kind>, random: &mut Random) -> Vec<PlannedCase> {
    let mut groups = groups();
    random.shuffle(&mut groups);
    let plans = groups.into_iter().flatten();
    plans.filter(|(plan, _)| kind.is_none() || plan.kind() == kind).collect()
}

/// All 100 plans. Plans that must follow one another are in the same group.
fn groups() -> Vec<Vec<PlannedCase>> {
    use {AxisPosition::*, Plan::*, SideChoice::*};

    let mut plans = Vec::new();
    for region in regions() {
        let singles = matches!(region, (Inside, Inside));
        plans.extend([false, true].map(|rising| Contact { region, rising, singles }));
        plans.extend([Single(region), Bend(region)]);
    }
    for vertical in [false, true] {
        plans.extend(opposite_ends(vertical));
        plans.extend(edges(vertical));
    }
    plans.extend([NearMiss { diagonal: false }, NearMiss { diagonal: true }, Twins, Twins]);
    plans.extend([TenShips, TenShips, Plain, Plain, Plain, Plain, Plain]);
    plans.extend([LongContact, Diagonal]);
    plans.extend(BENT_SHAPES);
    plans.extend([Omit, OmitTwin, Empty, AddTwin]);
    plans.extend([Add((First, First)), Add((Last, Last)), EndToEnd, Split, Traded, Wrapped]);
    plans.extend([Recounted { same_cells: false }, Recounted { same_cells: true }]);
    plans.extend([Resized(1), Resized(-1), Oversize(1), Oversize(256)]);

    let mut groups: Vec<Vec<PlannedCase>> =
        plans.into_iter().map(|plan| vec![(plan, Any)]).collect();
    let long = |vertical: bool| (Edge { line: Last, vertical, full_side: true }, Largest);
    let last = (Last, Last);
    groups.extend([
        vec![(Plain, Smallest)],
        vec![(Empty, Smallest)],
        vec![(Contact { region: last, rising: false, singles: false }, Largest)],
        // A small board after a large one, for programs that leave the old cells in place.
        vec![(Full, Largest), (Single(last), Small)],
        vec![long(false), (Plain, Small)],
        vec![long(true), (TenShips, Small)],
        vec![(TenShips, Largest), (Twins, Small)],
        vec![(Single(last), Largest), (Plain, Small)],
    ]);
    groups
}

#[cfg(test)]
mod tests {
    #[test]
    fn there_is_a_plan_for_each_of_the_default_cases() {
        assert_eq!(super::groups().concat().len(), 100);
    }
}
