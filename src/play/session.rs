//! The whole of `flota play` as one state. A move either changes the state or is refused.
//!
//! ```text
//! menu -> minefield ------------------------------------> over -> menu, or a rematch
//!      -> placing -> (hand-over) -> battle (hand-over) ->
//! ```
//!
//! The line console and the full screen only draw a `View` and turn input into a `Move`.

use std::rc::Rc;

use super::battleship::game::BattleshipGame;
use super::battleship::rules::GameRules;
use super::menu::{Game, MenuAction, MenuSettings, Page};
use super::mines::minefield::Minefield;
use super::moves::{Move, MoveError};
use crate::board::placement::error::FleetFitError;
use crate::play::view::{TurnShots, View};
use crate::support::random::Random;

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
    /// Whether a game returns to the menu when it is over. If not, the program ends.
    pub has_menu: bool,
    random: Random,
    /// Whether the user gave the seed, so that each game must follow from it.
    pub is_seeded: bool,
    /// The seed that replays the current game when it is passed to `--seed`.
    pub seed: u64,
}

impl Session {
    /// If no game is given, the session starts at the menu.
    pub fn new(
        settings: MenuSettings,
        game: Option<Game>,
        seed: u64,
        is_seeded: bool,
    ) -> Result<Self, FleetFitError> {
        let stage = Stage::Menu(Page::Top);
        let random = Random::new(seed);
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
            // The next game gets a small seed, so that it too is short enough to type.
            self.random = Random::new(self.random.below(1_000_000_000) as u64);
        }
        Ok(())
    }
}
