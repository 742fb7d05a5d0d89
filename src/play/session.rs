//! The whole of `flota play` as one state: a move in, and a new state or a refusal out.
//!
//! ```text
//! menu -> minefield ------------------------------------> over -> menu, or a rematch
//!      -> placing -> (hand-over) -> battle (hand-over) ->
//! ```
//!
//! The line console and the full screen only draw a `View` and turn input into a `Move`.

use super::battleship::battle::Player;
use super::battleship::game::{BattleView, BattleshipGame, Phase, TurnShots};
use super::battleship::placing::Placing;
use super::battleship::rules::{FleetFitError, GameRules};
use super::menu::{Game, MenuAction, MenuSettings, Page};
use super::mines::minefield::{Minefield, Status};
use super::moves::{Move, MoveError};
use crate::support::random::Random;
use std::rc::Rc;

/// All that whoever is at the keyboard may see.
pub enum View<'a> {
    Menu(Page, &'a MenuSettings),
    Mines(&'a Minefield),
    /// With whose turn it is, in a duel.
    Placing(Option<Player>, &'a Placing),
    HandOver(Player, &'a [TurnShots]),
    Battle(BattleView<'a>),
    /// Given up, with nothing to show.
    Abandoned,
    Left,
}

enum Stage {
    Menu(Page),
    Mines(Box<Minefield>),
    BattleshipGame(Box<BattleshipGame>),
    Abandoned,
    Left,
}

pub struct Session {
    pub settings: MenuSettings,
    stage: Stage,
    has_menu: bool,
    random: Random,
    /// Whether the user gave the seed, so that each game must follow from it.
    pub is_seeded: bool,
    /// With this seed, the latest game would be the first.
    pub seed: u64,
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

impl Session {
    /// With no game, it starts at the menu.
    pub fn new(
        settings: MenuSettings,
        game: Option<Game>,
        seed: u64,
        is_seeded: bool,
    ) -> Result<Self, FleetFitError> {
        let (stage, random) = (Stage::Menu(Page::Top), Random::new(seed));
        let mut session =
            Self { settings, stage, has_menu: game.is_none(), random, is_seeded, seed };
        game.map_or(Ok(()), |game| session.start(game))?;
        Ok(session)
    }

    pub fn view(&self) -> View<'_> {
        match &self.stage {
            Stage::Menu(page) => View::Menu(*page, &self.settings),
            Stage::Mines(field) => View::Mines(field),
            Stage::BattleshipGame(game) => game.view(),
            Stage::Abandoned => View::Abandoned,
            Stage::Left => View::Left,
        }
    }

    /// The rules of the game of Battleship that is on.
    pub fn game_rules(&self) -> Option<&GameRules> {
        match &self.stage {
            Stage::BattleshipGame(game) => Some(&game.game_rules),
            _ => None,
        }
    }

    /// Returns the shots that the move has fired.
    pub fn play(&mut self, action: &Move) -> Result<Option<TurnShots>, MoveError> {
        let is_over = self.view().is_over();
        match (&mut self.stage, action) {
            (_, Move::Continue | Move::Quit) if is_over => {
                self.stage = if self.has_menu { Stage::Menu(Page::Top) } else { Stage::Left };
            }
            (Stage::Mines(field), Move::Rematch) if is_over => {
                let game = Game::Mines(field.setup());
                self.start(game).map_err(MoveError::FleetFitError)?;
            }
            (Stage::BattleshipGame(game), Move::Rematch) if is_over => {
                let game = Game::Battleship(game.game_rules.opponent);
                self.start(game).map_err(MoveError::FleetFitError)?;
            }
            (Stage::Left, _) | (Stage::Menu(Page::Top), Move::Quit) => {
                return Err(MoveError::NotNow);
            }
            _ if is_over => return Err(MoveError::NotNow),
            (Stage::Menu(_), Move::Quit) => self.stage = Stage::Abandoned,
            (&mut Stage::Menu(page), _) => match self.settings.play(page, action)? {
                MenuAction::Page(page) => self.stage = Stage::Menu(page),
                MenuAction::Start(game) => self.start(game).map_err(MoveError::FleetFitError)?,
                MenuAction::Leave => self.stage = Stage::Left,
            },
            (Stage::Mines(field), &Move::Open(cell)) => field.open(cell)?,
            (Stage::Mines(field), &Move::Flag(cell)) => field.toggle_flag(cell)?,
            (Stage::Mines(field), Move::Quit) => field.give_up(),
            (Stage::BattleshipGame(game), Move::Quit) => {
                if !game.give_up() {
                    self.stage = Stage::Abandoned;
                }
            }
            (Stage::BattleshipGame(game), _) => return game.play(action),
            (Stage::Mines(_) | Stage::Abandoned, _) => return Err(MoveError::NotNow),
        }
        Ok(None)
    }

    fn start(&mut self, game: Game) -> Result<(), FleetFitError> {
        let seed = self.random.seed();
        self.stage = match game {
            Game::Mines(setup) => Stage::Mines(Box::new(Minefield::new(
                setup,
                self.settings.no_guess,
                self.random.fork(),
            ))),
            Game::Battleship(opponent) => {
                let game_rules = Rc::new(self.settings.rules.game_rules(opponent)?);
                Stage::BattleshipGame(Box::new(BattleshipGame::new(game_rules, &mut self.random)))
            }
        };
        self.seed = seed;
        if !self.is_seeded {
            // So that the next game's seed is short enough to type too.
            self.random = Random::new(self.random.below(1_000_000_000) as u64);
        }
        Ok(())
    }
}
