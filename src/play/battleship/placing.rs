//! A player places a fleet: ship by ship, cell by cell, or at random.

use super::rules::GameRules;
use crate::board::cell::Cell;
use crate::board::faults::{Findings, find_faults};
use crate::board::grid::Grid;
use crate::board::placement::layout::{Layout, PlacementError, Ship};
use crate::play::moves::{Move, MoveError, chosen, on_board};
use crate::support::random::Random;
use std::rc::Rc;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum PlacingMethod {
    Ships,
    Cells,
    Random,
}

/// This holds one player's fleet and knows nothing about the other's.
pub struct Placing {
    game_rules: Rc<GameRules>,
    random: Random,
    /// `None` until the player has chosen.
    method: Option<PlacingMethod>,
    /// When placing cell by cell, each cell is stored here as a ship of length 1.
    layout: Layout,
    /// How many of the ships the player has placed. The rest are random.
    by_hand: usize,
}

impl Placing {
    pub fn new(game_rules: Rc<GameRules>, random: Random) -> Self {
        Self {
            layout: Layout::new(game_rules.side()),
            game_rules,
            random,
            method: None,
            by_hand: 0,
        }
    }

    pub fn method(&self) -> Option<PlacingMethod> {
        self.method
    }

    pub fn fleet(&self) -> &[u32] {
        &self.game_rules.fleet
    }

    pub fn grid(&self) -> &Grid {
        self.layout.grid()
    }

    /// How many ships or cells are placed, and how many there are in all.
    pub fn progress(&self) -> (usize, usize) {
        let cells = self.fleet().iter().map(|&size| size as usize).sum();
        (
            self.layout.ships().len(),
            if self.method == Some(PlacingMethod::Cells) { cells } else { self.fleet().len() },
        )
    }

    /// The length of the ship to place next, if ships are being placed.
    pub fn next_length(&self) -> Option<usize> {
        let next = self.fleet().get(self.layout.ships().len());
        next.filter(|_| self.method == Some(PlacingMethod::Ships)).map(|&size| size as usize)
    }

    /// Everywhere that the next ship may go.
    pub fn free_places(&self) -> impl Iterator<Item = Ship> {
        self.next_length().into_iter().flat_map(|length| self.layout.legal_positions(length))
    }

    pub fn is_stuck(&self) -> bool {
        self.next_length().is_some() && self.free_places().next().is_none()
    }

    /// What is wrong with a fleet that has all its cells.
    pub fn faults(&self) -> Option<Findings> {
        let (placed, all) = self.progress();
        (placed == all)
            .then(|| find_faults(self.fleet(), self.grid()))
            .filter(|findings| !findings.is_valid())
    }

    pub fn is_ready(&self) -> bool {
        let (placed, all) = self.progress();
        placed == all && self.faults().is_none()
    }

    pub fn check(&self, ship: Ship) -> Result<(), MoveError> {
        on_board(self.grid(), ship.start)?;
        match self.next_length().ok_or(MoveError::NotNow)? {
            due if due != ship.length => Err(MoveError::Length { typed: ship.length, due }),
            _ => self.layout.check(ship).map_err(MoveError::PlacementError),
        }
    }

    pub fn play(&mut self, action: &Move) -> Result<(), MoveError> {
        let (placed, all) = self.progress();
        match (self.method, action) {
            (None, &Move::Number(number)) => {
                let methods = [PlacingMethod::Ships, PlacingMethod::Cells, PlacingMethod::Random];
                self.method = Some(chosen(&methods, number)?);
                if self.method == Some(PlacingMethod::Random) {
                    return self.shuffle();
                }
            }
            (Some(PlacingMethod::Ships | PlacingMethod::Random), Move::Shuffle) => {
                return self.shuffle();
            }
            (Some(PlacingMethod::Ships), &Move::Place(ship)) => {
                self.check(ship).map(|()| self.layout.force(ship))?
            }
            (Some(PlacingMethod::Cells), &Move::AddCell(cell)) if placed < all => {
                self.add_cell(cell)?
            }
            (Some(PlacingMethod::Cells), &Move::RemoveCell(cell)) => {
                on_board(self.grid(), cell)?;
                let index = self.layout.ships().iter().position(|ship| ship.start == cell);
                self.layout.remove(index.ok_or(MoveError::Unoccupied(cell))?);
            }
            (Some(method), Move::Undo) => {
                self.layout.remove(placed.checked_sub(1).ok_or(MoveError::NothingToUndo)?);
                if method == PlacingMethod::Random {
                    self.method = Some(PlacingMethod::Ships);
                }
            }
            _ => return Err(MoveError::NotNow),
        }
        self.by_hand = self.layout.ships().len();
        Ok(())
    }

    fn add_cell(&mut self, cell: Cell) -> Result<(), MoveError> {
        if self.grid().get(on_board(self.grid(), cell)?) {
            return Err(MoveError::PlacementError(PlacementError::Overlaps(cell)));
        }
        self.layout.force(Ship { start: cell, length: 1, vertical: false });
        Ok(())
    }

    fn shuffle(&mut self) -> Result<(), MoveError> {
        let side = self.game_rules.side();
        if self.by_hand == 0 || self.by_hand == self.fleet().len() {
            // The placer may return the ships in any order, but undoing needs them longest first.
            let mut ships = self.game_rules.placer.place(side, &mut self.random).ships().to_vec();
            ships.sort_by_key(|ship| usize::MAX - ship.length);
            self.layout = Layout::of(&ships, side);
            self.by_hand = 0;
            return Ok(());
        }
        let attempt = |_| {
            let mut layout = Layout::of(&self.layout.ships()[..self.by_hand], side);
            let mut rest = self.game_rules.fleet[self.by_hand..].iter();
            rest.try_for_each(|&size| layout.add_anywhere(size as usize, &mut self.random))
                .map(|()| layout)
        };
        self.layout = (0..50).find_map(attempt).ok_or(MoveError::NoRoom)?;
        Ok(())
    }
}
