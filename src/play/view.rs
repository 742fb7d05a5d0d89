//! What the player at the keyboard may see. The console and the full screen draw only this, so
//! neither can show a hidden ship or mine by mistake.

use crate::board::cell::Cell;
use crate::board::grid::Grid;
use crate::play::battleship::battle::{Player, Shot, Turns};
use crate::play::battleship::chart::Chart;
use crate::play::battleship::placing::Placing;
use crate::play::battleship::rules::Opponent;
use crate::play::menu::{MenuSettings, Page};
use crate::play::mines::minefield::{Minefield, Status};

pub enum View<'a> {
    Menu(Page, &'a MenuSettings),
    Mines(&'a Minefield),
    /// In a duel, this says which player is placing.
    Placing(Option<Player>, &'a Placing),
    /// Who comes next, the latest turns and, after a shot, the board at which it was fired. That
    /// board shows only what both players already know.
    HandOver(Player, &'a [TurnShots], Option<&'a Chart>),
    Battle(BattleView<'a>),
    /// The game was given up, and there is no board to show.
    Abandoned,
    Left,
}

impl View<'_> {
    pub fn is_over(&self) -> bool {
        match self {
            Self::Mines(field) => field.status() != Status::Playing,
            Self::Battle(battle) => matches!(battle.phase, Phase::Won(_) | Phase::GivenUp),
            Self::Abandoned => true,
            Self::Menu(..) | Self::Placing(..) | Self::HandOver(..) | Self::Left => false,
        }
    }
}

/// A player and the shots of one turn.
pub type TurnShots = (Player, Vec<Shot>);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Phase {
    /// The number is how many shots this turn has.
    Aiming(usize),
    ComputersTurn,
    Won(Player),
    GivenUp,
}

/// What one player may see of a battle.
pub struct BattleView<'a> {
    pub viewer: Player,
    pub opponent: Opponent,
    pub turns: Turns,
    pub phase: Phase,
    pub is_on_shared_screen: bool,
    /// The viewer's own fleet. On a shared screen it is hidden until the game is over.
    pub fleet: Option<&'a Grid>,
    /// `incoming` holds the opponent's shots at the viewer's fleet, and `outgoing` the viewer's
    /// own.
    pub incoming: &'a Chart,
    pub outgoing: &'a Chart,
    /// The other fleet, once the game is over. A duel with hand-overs never shows it.
    pub revealed: Option<&'a Grid>,
    pub salvo: &'a [Cell],
    pub latest_turns: &'a [TurnShots],
}

/// One of the two boards of a battle.
#[derive(Clone, Copy)]
pub struct BattleBoard<'a> {
    /// The player who shoots at this board.
    pub shooter: Player,
    pub chart: &'a Chart,
    /// The ships on this board, if they may be seen.
    pub ships: Option<&'a Grid>,
}

impl<'a> BattleView<'a> {
    /// The boards from left to right. On a shared screen, each player's shots keep their side.
    pub fn boards(&self) -> [BattleBoard<'a>; 2] {
        let viewer = self.viewer;
        let own = BattleBoard { shooter: viewer.other(), chart: self.incoming, ships: self.fleet };
        let target = BattleBoard { shooter: viewer, chart: self.outgoing, ships: self.revealed };
        if self.is_on_shared_screen && viewer == Player::First {
            [target, own]
        } else {
            [own, target]
        }
    }
}

/// The cells at which a player shot in that player's latest turn.
pub fn latest_shots(turns: &[TurnShots], shooter: Player) -> impl Iterator<Item = Cell> {
    let turns = turns.iter().filter(move |(player, _)| *player == shooter);
    turns.flat_map(|(_, shots)| shots.iter().map(|&(cell, _)| cell))
}
