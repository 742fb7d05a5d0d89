//! Lays mines so that the field can be cleared with no guess.
//!
//! A solver plays the field, seeing only the numbers that it opens and the total. Where it is
//! stuck, some of the mines that it could not place are moved, and it starts again.
//!
//! It knows three rules. A number that has all its mines, or needs all its closed neighbours,
//! settles them. With all the mines found, the rest is free. And two numbers can be compared:
//!
//! ```text
//! a b c d     The 2 needs one more mine than the 1, and has just one cell that the 1 has not.
//! . 1 2 .     So d is a mine, the other is b or c, and a is free.
//! ```

use crate::board::cell::Cell;
use crate::board::grid::Grid;
use crate::play::mines::neighbours::{count_around, neighbours};
use crate::support::random::Random;

/// The solver gives up after looking at this many cells. Counting steps, not time, makes a seed
/// give the same field on every machine.
const MAX_SOLVER_STEPS: usize = 1_500_000;

/// Moves the mines among `places` until the field needs no guess. Returns `None` if no such field
/// is found.
pub fn rearrange_mines(
    mines: &Grid,
    first: Cell,
    places: &[Cell],
    random: &mut Random,
) -> Option<Grid> {
    let mut mines = mines.clone();
    let mut steps = 0;
    while steps < MAX_SOLVER_STEPS {
        let total = places.iter().filter(|&&cell| mines.get(cell)).count();
        let mut solver = Solver::new(&mines, total, |cell| count_around(&mines, cell));
        if solver.clears(first) {
            return Some(mines);
        }
        steps += solver.steps + places.len();
        let is_at_the_front =
            |cell: Cell| neighbours(&mines, cell).any(|near| solver.open.get(near));
        let (front, beyond): (Vec<Cell>, Vec<Cell>) = places
            .iter()
            .filter(|&&cell| solver.is_unknown(cell))
            .partition(|&&cell| is_at_the_front(cell));
        let with = |cells: &[Cell], mine: bool| {
            cells.iter().copied().filter(|&cell| mines.get(cell) == mine).collect::<Vec<_>>()
        };
        // If no unknown cell borders an open one, the solver is walled in by mines, and any mine
        // may be moved.
        let or_anywhere =
            |cells: Vec<Cell>, mine| if cells.is_empty() { with(places, mine) } else { cells };
        let mut from = or_anywhere(with(&front, true), true);
        let mut to = or_anywhere(with(&beyond, false), false);
        random.shuffle(&mut from);
        random.shuffle(&mut to);
        for (&from, &to) in from.iter().zip(&to).take(1 + front.len() / 16) {
            mines.set(from, false);
            mines.set(to, true);
        }
    }
    None
}

struct Solver<F> {
    /// Gives the number in a cell. The solver calls it only for cells that it has opened.
    number: F,
    mines_left: usize,
    free_left: usize,
    open: Grid,
    flags: Grid,
    /// The open cells around which something has changed. `is_changed` keeps each from being listed
    /// twice.
    changed: Vec<Cell>,
    is_changed: Grid,
    steps: usize,
}

impl<F: Fn(Cell) -> usize> Solver<F> {
    /// Only the size of `field` is looked at.
    fn new(field: &Grid, mines_left: usize, number: F) -> Self {
        let empty = || Grid::new(field.rows(), field.columns());
        let free_left = field.rows() * field.columns() - mines_left;
        Self {
            number,
            mines_left,
            free_left,
            open: empty(),
            flags: empty(),
            changed: Vec::new(),
            is_changed: empty(),
            steps: 0,
        }
    }

    fn is_unknown(&self, cell: Cell) -> bool {
        !self.open.get(cell) && !self.flags.get(cell)
    }

    fn clears(&mut self, first: Cell) -> bool {
        self.mark_known(&[first], false);
        while let Some(cell) = self.changed.pop() {
            self.is_changed.set(cell, false);
            self.apply_rules(cell);
        }
        self.free_left == 0 || self.mines_left == 0
    }

    /// A number's unknown neighbours, and how many of them are mines.
    fn unknown_neighbours(&mut self, cell: Cell) -> (Vec<Cell>, usize) {
        self.steps += 1;
        let unknown = neighbours(&self.open, cell).filter(|&near| self.is_unknown(near)).collect();
        (unknown, (self.number)(cell) - count_around(&self.flags, cell))
    }

    fn apply_rules(&mut self, cell: Cell) {
        let (own, mines) = self.unknown_neighbours(cell);
        if mines == 0 || mines == own.len() {
            return self.mark_known(&own, mines > 0);
        }
        let mut others: Vec<_> =
            own.iter().flat_map(|&unknown| neighbours(&self.open, unknown)).collect();
        others.retain(|&other| other != cell && self.open.get(other));
        others.sort_unstable();
        others.dedup();
        for other in others {
            let (theirs, their_mines) = self.unknown_neighbours(other);
            let only = |these: &[Cell], those: &[Cell]| {
                these.iter().copied().filter(|cell| !those.contains(cell)).collect::<Vec<_>>()
            };
            let only_own = only(&own, &theirs);
            let only_theirs = only(&theirs, &own);
            let own_are_mines = mines == their_mines + only_own.len();
            if only_own.len() + only_theirs.len() > 0
                && (own_are_mines || their_mines == mines + only_theirs.len())
            {
                self.mark_known(&only_own, own_are_mines);
                self.mark_known(&only_theirs, !own_are_mines);
                return self.mark_changed(cell);
            }
        }
    }

    fn mark_known(&mut self, cells: &[Cell], are_mines: bool) {
        for &cell in cells {
            let (known, left) = match are_mines {
                true => (&mut self.flags, &mut self.mines_left),
                false => (&mut self.open, &mut self.free_left),
            };
            known.set(cell, true);
            *left -= 1;
            let around: Vec<_> = neighbours(&self.open, cell).chain([cell]).collect();
            around.into_iter().for_each(|near| self.mark_changed(near));
        }
    }

    fn mark_changed(&mut self, cell: Cell) {
        if self.open.get(cell) && !self.is_changed.get(cell) {
            self.is_changed.set(cell, true);
            self.changed.push(cell);
        }
    }
}
