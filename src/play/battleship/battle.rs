//! Battleship, from two placed fleets to a winner.

use super::chart::{Answer, Chart};
use crate::board::cell::Cell;
use crate::board::components::Components;
use crate::board::grid::Grid;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Turns {
    /// A hit or a sinking gives another shot.
    Again,
    Alternate,
    /// A shot for each of one's own ships afloat, answered together.
    Salvo,
}

pub const TURNS: [(&str, Turns); 3] =
    [("again", Turns::Again), ("alternate", Turns::Alternate), ("salvo", Turns::Salvo)];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Player {
    First,
    Second,
}

impl Player {
    pub fn other(self) -> Self {
        if self == Self::First { Self::Second } else { Self::First }
    }

    pub fn number(self) -> usize {
        self as usize + 1
    }
}

pub type Shot = (Cell, Answer);

pub struct Battle {
    fleets: [Grid; 2],
    /// What each player knows of the other's fleet.
    charts: [Chart; 2],
    turns: Turns,
    player: Player,
}

impl Battle {
    /// Both boards must be right for the fleet.
    pub fn new(fleets: [Grid; 2], fleet: &[u32], turns: Turns) -> Self {
        let charts = [0, 1].map(|index| Chart::new(fleets[index].rows(), fleet));
        Self { fleets, charts, turns, player: Player::First }
    }

    /// Whose turn it is.
    pub fn player(&self) -> Player {
        self.player
    }

    pub fn fleet(&self, player: Player) -> &Grid {
        &self.fleets[player as usize]
    }

    pub fn chart(&self, player: Player) -> &Chart {
        &self.charts[player as usize]
    }

    pub fn winner(&self) -> Option<Player> {
        self.chart(self.player).afloat().is_empty().then_some(self.player)
    }

    /// How many shots the player fires before hearing any answer.
    pub fn shots_due(&self) -> usize {
        let ships = self.chart(self.player.other()).afloat().len();
        match self.turns {
            Turns::Salvo => self.chart(self.player).unshot().take(ships).count(),
            Turns::Again | Turns::Alternate => 1,
        }
    }

    /// Fires at cells not yet shot, and answers them in order until the last ship sinks.
    pub fn fire(&mut self, cells: &[Cell]) -> Vec<Shot> {
        let mut shots = Vec::new();
        for &cell in cells {
            let answer = self.answer(cell);
            self.charts[self.player as usize].record(cell, answer);
            shots.push((cell, answer));
            if self.winner().is_some() {
                return shots;
            }
        }
        if self.turns != Turns::Again || shots.iter().any(|&(_, answer)| answer == Answer::Miss) {
            self.player = self.player.other();
        }
        shots
    }

    fn answer(&self, cell: Cell) -> Answer {
        let ship = Components::new(self.fleet(self.player.other()).clone()).take_at(cell);
        let is_hit = |&part: &Cell| part == cell || self.chart(self.player).answer(part).is_some();
        match ship.iter().all(is_hit) {
            _ if ship.is_empty() => Answer::Miss,
            true => Answer::Sunk,
            false => Answer::Hit,
        }
    }
}
