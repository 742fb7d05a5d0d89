//! What the cases show. Each is a card of a shuffled deck of 100, so that the default run
//! holds every trap, where independent draws would now and then miss one.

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
    /// The whole fleet, and a bent piece besides.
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
    /// The fleet's sizes and number of ships, repeated differently.
    Recounted {
        same_cells: bool,
    },
    Resized(isize),
    /// A ship as long as the side, for one that is longer by so much.
    Oversize(usize),
    /// One ship broken over the end of a row.
    Wrapped,
}

impl Plan {
    /// `None` for a wrong board that is not of one kind alone.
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

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum SideChoice {
    Any,
    Smallest,
    Small,
    Largest,
}

pub type PlannedCase = (Plan, SideChoice);

/// The cards of one kind, or all of them.
pub fn shuffled(kind: Option<Kind>, random: &mut Random) -> Vec<PlannedCase> {
    let mut runs = runs();
    random.shuffle(&mut runs);
    let cards = runs.into_iter().flatten();
    cards.filter(|(plan, _)| kind.is_none() || plan.kind() == kind).collect()
}

/// The deck, in runs of cards that stay together.
fn runs() -> Vec<Vec<PlannedCase>> {
    use {AxisPosition::*, Plan::*, SideChoice::*};
    let regions = [First, Inside, Last]
        .into_iter()
        .flat_map(|row| [(row, First), (row, Inside), (row, Last)]);
    let mut plans = Vec::new();
    for region in regions {
        let singles = matches!(region, (Inside, Inside));
        plans.extend([false, true].map(|rising| Contact { region, rising, singles }));
        plans.extend([Single(region), Bend(region)]);
    }
    for vertical in [false, true] {
        plans.extend((-1..=2).map(|further| OppositeEnds { further, vertical }));
        for line in [First, Last] {
            plans.extend([false, true].map(|full_side| Edge { line, vertical, full_side }));
        }
    }
    plans.extend([NearMiss { diagonal: false }, NearMiss { diagonal: true }, Twins, Twins]);
    plans.extend([TenShips, TenShips, Plain, Plain, Plain, Plain, Plain]);
    plans.extend([LongContact, Diagonal, Tee, Block { ships: 1 }, Block { ships: 2 }, Joined]);
    plans.extend([Spur, Stray, Omit, OmitTwin, Empty, AddTwin]);
    plans.extend([Add((First, First)), Add((Last, Last)), EndToEnd, Split, Traded, Wrapped]);
    plans.extend([Recounted { same_cells: false }, Recounted { same_cells: true }]);
    plans.extend([Resized(1), Resized(-1), Oversize(1), Oversize(256)]);

    let mut runs: Vec<Vec<PlannedCase>> = plans.into_iter().map(|plan| vec![(plan, Any)]).collect();
    let long = |vertical: bool| (Edge { line: Last, vertical, full_side: true }, Largest);
    let last = (Last, Last);
    runs.extend([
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
    runs
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_deck_is_as_long_as_the_default_run() {
        assert_eq!(super::runs().concat().len(), 100);
    }
}
