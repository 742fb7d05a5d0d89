//! Makes a right board wrong. This is used for a fleet so tight that no plan can be built with it.

use crate::board::cell::{CORNERS, Cell, SIDES};
use crate::board::placement::layout::{Layout, Ship};
use crate::support::random::Random;

pub fn omit(mut layout: Layout, random: &mut Random) -> Layout {
    layout.remove(random.below(layout.ships().len()));
    layout
}

/// Puts a bend of three cells somewhere, and takes away the ships in its way.
pub fn bend(layout: &Layout, random: &mut Random) -> Option<Layout> {
    let side = layout.side();
    let starts = side.checked_sub(2)? + 1;
    let (row, column) = (random.below(starts), random.below(starts));
    let mut bent = Layout::new(side);
    bent.force(Ship::new(row + random.below(2), column, 2, false));
    bent.force(Ship::new(row, column + random.below(2), 2, true));
    for &ship in layout.ships() {
        let _in_the_way = bent.add(ship);
    }
    Some(bent)
}

/// Moves one ship to the corner of another, where it shares a side with none.
pub fn touch(mut layout: Layout, random: &mut Random) -> Option<Layout> {
    let length = layout.remove(random.below(layout.ships().len())).length;
    if layout.ships().is_empty() {
        return None;
    }
    let grid = layout.grid();
    let is_clear =
        |cell: Cell| grid.contains(cell) && !grid.get(cell) && !grid.has_ship_around(cell, SIDES);
    let moved = (0..200).find_map(|_| {
        let anchor = random.pick(layout.ships());
        let (down, right) = random.pick(&CORNERS);
        let end = random.pick(&[anchor.start, anchor.end()]).step(down, right)?;
        let ship = Ship::from_end(end, random.pick(&[(down, 0), (0, right)]), length)?;
        ship.cells().all(is_clear).then_some(ship)
    })?;
    layout.force(moved);
    Some(layout)
}
