//! Which game of Battleship is played.

use crate::games::battle::Turns;
use crate::games::gunner::Level;
use crate::random::Random;
use crate::rules::grid::Grid;
use crate::rules::placement::Placer;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Opponent {
    Person,
    Computer,
}

pub struct Variant {
    pub opponent: Opponent,
    /// Longest first.
    pub fleet: Vec<u32>,
    /// For that fleet on the game's side.
    pub placer: Placer,
    pub turns: Turns,
    pub level: Level,
    /// The first player's fleet, if a file gave it.
    pub board: Option<Grid>,
}

impl Variant {
    pub fn side(&self) -> usize {
        self.placer.side()
    }

    pub fn random_fleet(&self, random: &mut Random) -> Grid {
        self.placer.place(self.side(), random).grid().clone()
    }
}
