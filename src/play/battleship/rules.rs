//! Which game of Battleship is played.

use super::battle::Turns;
use super::computer::Level;
use crate::board::grid::Grid;
use crate::board::placement::error::{FleetFitError, FleetToPlace};
use crate::board::placement::placer::Placer;

pub const MAX_BATTLE_SIDE: usize = 26;
pub const DEFAULT_SIDE: usize = 10;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Opponent {
    Person,
    Computer,
}

/// The rules that the player has chosen. For a `None`, the default depends on the opponent.
#[derive(Clone)]
pub struct BattleshipOptions {
    pub side: usize,
    pub fleet: Option<Vec<u32>>,
    pub turns: Option<Turns>,
    pub level: Level,
    pub shared_screen: bool,
    /// Whether what is printed stays in view. A duel then always has a shared screen.
    pub cannot_clear: bool,
    /// The player's fleet against the computer, if a file gave it.
    pub board: Option<Grid>,
}

pub struct GameRules {
    pub opponent: Opponent,
    /// Longest first.
    pub fleet: Vec<u32>,
    /// The placer for that fleet on the game's side.
    pub placer: Placer,
    pub turns: Turns,
    pub level: Level,
    /// In such a duel no fleet is shown during the battle, so both players can watch all of it.
    pub shared_screen: bool,
    pub board: Option<Grid>,
}

impl Opponent {
    /// Each game comes from a course assignment, which says what mark a miss has.
    pub fn miss_mark(self) -> char {
        if self == Self::Person { '@' } else { '·' }
    }

    pub fn default_fleet(self) -> [u32; 10] {
        match self {
            Self::Person => [4, 3, 3, 2, 2, 2, 1, 1, 1, 1],
            Self::Computer => [5, 4, 4, 3, 3, 3, 2, 2, 2, 2],
        }
    }

    pub fn default_turns(self) -> Turns {
        match self {
            Self::Person => Turns::Again,
            Self::Computer => Turns::Alternate,
        }
    }
}

impl BattleshipOptions {
    /// Longest first.
    pub fn fleet(&self, opponent: Opponent) -> Vec<u32> {
        let mut fleet = self.fleet.clone().unwrap_or(opponent.default_fleet().into());
        fleet.sort_unstable();
        fleet.reverse();
        fleet
    }

    pub fn game_rules(&self, opponent: Opponent) -> Result<GameRules, FleetFitError> {
        let fleet = self.fleet(opponent);
        let side = self.side;
        let placer = Placer::new(&fleet, side).map_err(|why| FleetFitError {
            ships: FleetToPlace::Sizes(fleet.clone()),
            side,
            why,
        })?;
        let turns = self.turns.unwrap_or(opponent.default_turns());
        let board = self.board.clone().filter(|_| opponent == Opponent::Computer);
        let shared_screen = self.shared_screen && opponent == Opponent::Person;
        Ok(GameRules { opponent, fleet, placer, turns, level: self.level, shared_screen, board })
    }
}

impl GameRules {
    /// Whether the players must change seats whenever the turn changes.
    pub fn has_hand_overs(&self) -> bool {
        self.opponent == Opponent::Person && !self.shared_screen
    }
    pub fn side(&self) -> usize {
        self.placer.side()
    }
}
