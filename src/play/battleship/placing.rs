//! A player places a fleet: ship by ship, cell by cell, or at random.

use crate::board::cell::Cell;
use crate::board::faults::{Findings, examine};
use crate::board::grid::Grid;
use crate::board::placement::layout::{Layout, Misplaced, Ship};
use crate::play::moves::{Move, Refusal, chosen, on_board};
use crate::support::random::Random;
use std::rc::Rc;
use super::rules::Variant;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Way {
    Ships,
    Cells,
    Random,
}

/// It holds one player's fleet and nothing of the other's.
pub struct Placing {
    variant: Rc<Variant>,
    random: Random,
    /// `None` until the player has chosen.
    way: Option<Way>,
    /// Cell by cell, each cell is a ship of its own here.
    layout: Layout,
    /// How many of the ships the player has placed. The rest are random.
    by_hand: usize,
}

impl Placing {
    pub fn new(variant: Rc<Variant>, random: Random) -> Self {
        Self { layout: Layout::new(variant.side()), variant, random, way: None, by_hand: 0 }
    }

    pub fn way(&self) -> Option<Way> {
        self.way
    }

    pub fn fleet(&self) -> &[u32] {
        &self.variant.fleet
    }

    pub fn grid(&self) -> &Grid {
        self.layout.grid()
    }

    /// How many ships or cells are placed, and how many there are in all.
    pub fn progress(&self) -> (usize, usize) {
        let cells = self.fleet().iter().map(|&size| size as usize).sum();
        (
            self.layout.ships().len(),
            if self.way == Some(Way::Cells) { cells } else { self.fleet().len() },
        )
    }

    /// The length of the ship to place next, if ships are being placed.
    pub fn next_length(&self) -> Option<usize> {
        let next = self.fleet().get(self.layout.ships().len());
        next.filter(|_| self.way == Some(Way::Ships)).map(|&size| size as usize)
    }

    pub fn is_stuck(&self) -> bool {
        self.next_length()
            .is_some_and(|length| self.layout.legal_positions(length).next().is_none())
    }

    /// What is wrong with a fleet that has all its cells.
    pub fn faults(&self) -> Option<Findings> {
        let (placed, all) = self.progress();
        (placed == all)
            .then(|| examine(self.fleet(), self.grid()))
            .filter(|findings| !findings.is_valid())
    }

    pub fn is_ready(&self) -> bool {
        let (placed, all) = self.progress();
        placed == all && self.faults().is_none()
    }

    pub fn check(&self, ship: Ship) -> Result<(), Refusal> {
        on_board(self.grid(), ship.bow)?;
        match self.next_length().ok_or(Refusal::NotNow)? {
            due if due != ship.length => Err(Refusal::Length { typed: ship.length, due }),
            _ => self.layout.check(ship).map_err(Refusal::Misplaced),
        }
    }

    pub fn play(&mut self, made: &Move) -> Result<(), Refusal> {
        let (placed, all) = self.progress();
        match (self.way, made) {
            (None, &Move::Number(number)) => {
                self.way = Some(chosen(&[Way::Ships, Way::Cells, Way::Random], number)?);
                return if self.way == Some(Way::Random) { self.shuffle() } else { Ok(()) };
            }
            (Some(Way::Ships | Way::Random), Move::Shuffle) => return self.shuffle(),
            (Some(Way::Ships), &Move::Place(ship)) => {
                self.check(ship).map(|()| self.layout.force(ship))?
            }
            (Some(Way::Cells), &Move::AddCell(cell)) if placed < all => self.add_cell(cell)?,
            (Some(Way::Cells), &Move::RemoveCell(cell)) => {
                on_board(self.grid(), cell)?;
                let index = self.layout.ships().iter().position(|ship| ship.bow == cell);
                self.layout.remove(index.ok_or(Refusal::Unoccupied(cell))?);
            }
            (Some(way), Move::Undo) => {
                self.layout.remove(placed.checked_sub(1).ok_or(Refusal::NothingToUndo)?);
                self.way = Some(if way == Way::Random { Way::Ships } else { way });
            }
            _ => return Err(Refusal::NotNow),
        }
        self.by_hand = self.layout.ships().len();
        Ok(())
    }

    fn add_cell(&mut self, cell: Cell) -> Result<(), Refusal> {
        if self.grid().get(on_board(self.grid(), cell)?) {
            return Err(Refusal::Misplaced(Misplaced::Overlaps(cell)));
        }
        self.layout.force(Ship { bow: cell, length: 1, upright: false });
        Ok(())
    }

    fn shuffle(&mut self) -> Result<(), Refusal> {
        let (side, mut kept) = (self.variant.side(), self.layout.clone());
        if self.by_hand == 0 || self.by_hand == self.fleet().len() {
            // A packed fleet comes in any order, and undoing needs the fleet's.
            let mut ships = self.variant.placer.place(side, &mut self.random).ships().to_vec();
            ships.sort_by_key(|ship| usize::MAX - ship.length);
            (self.layout, self.by_hand) = (Layout::new(side), 0);
            ships.into_iter().for_each(|ship| self.layout.force(ship));
            return Ok(());
        }
        while kept.ships().len() > self.by_hand {
            kept.remove(self.by_hand);
        }
        let attempt = |_| {
            let mut layout = kept.clone();
            let mut rest = self.variant.fleet[self.by_hand..].iter();
            rest.try_for_each(|&size| layout.add_anywhere(size as usize, &mut self.random))
                .map(|()| layout)
        };
        self.layout = (0..50).find_map(attempt).ok_or(Refusal::NoRoom)?;
        Ok(())
    }
}
