//! The whole of `flota play` as one state: a move in, and a new state or a refusal out.
//!
//! ```text
//! menu -> minefield ------------------------------------> over -> menu, or a rematch
//!      -> placing -> (hand-over) -> battle (hand-over) ->
//! ```
//!
//! The line console and the full screen only draw a `View` and turn input into a `Move`.

use crate::support::random::Random;
use std::rc::Rc;
use super::battleship::battle::Player;
use super::battleship::game::{Contest, Phase, Sea, Volley};
use super::battleship::placing::Placing;
use super::battleship::rules::{Unplaced, Variant};
use super::menu::{Game, Onward, Page, Preferences};
use super::mines::minefield::{Minefield, Status};
use super::moves::{Move, Refusal};

/// All that whoever is at the keyboard may see.
pub enum View<'a> {
    Menu(Page, &'a Preferences),
    Mines(&'a Minefield),
    /// With whose turn it is, in a duel.
    Placing(Option<Player>, &'a Placing),
    HandOver(Player, &'a [Volley]),
    Battle(Sea<'a>),
    /// Given up, with nothing to show.
    Abandoned,
    Left,
}

enum Stage {
    Menu(Page),
    Mines(Box<Minefield>),
    Contest(Box<Contest>),
    Abandoned,
    Left,
}

pub struct Session {
    pub settings: Preferences,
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
            Self::Battle(sea) => matches!(sea.phase, Phase::Won(_) | Phase::GivenUp),
            Self::Abandoned => true,
            Self::Menu(..) | Self::Placing(..) | Self::HandOver(..) | Self::Left => false,
        }
    }
}

impl Session {
    /// With no game, it starts at the menu.
    pub fn new(
        settings: Preferences,
        game: Option<Game>,
        seed: u64,
        is_seeded: bool,
    ) -> Result<Self, Unplaced> {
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
            Stage::Contest(contest) => contest.view(),
            Stage::Abandoned => View::Abandoned,
            Stage::Left => View::Left,
        }
    }

    /// The rules of the game of Battleship that is on.
    pub fn variant(&self) -> Option<&Variant> {
        match &self.stage {
            Stage::Contest(contest) => Some(&contest.variant),
            _ => None,
        }
    }

    /// Returns the shots that the move has fired.
    pub fn play(&mut self, made: &Move) -> Result<Option<Volley>, Refusal> {
        let is_over = self.view().is_over();
        match (&mut self.stage, made) {
            (_, Move::Continue | Move::Quit) if is_over => {
                self.stage = if self.has_menu { Stage::Menu(Page::Top) } else { Stage::Left };
            }
            (Stage::Mines(field), Move::Rematch) if is_over => {
                let game = Game::Mines(field.setup());
                self.start(game).map_err(Refusal::Unplaced)?;
            }
            (Stage::Contest(contest), Move::Rematch) if is_over => {
                let game = Game::Battleship(contest.variant.opponent);
                self.start(game).map_err(Refusal::Unplaced)?;
            }
            (Stage::Left, _) | (Stage::Menu(Page::Top), Move::Quit) => return Err(Refusal::NotNow),
            _ if is_over => return Err(Refusal::NotNow),
            (Stage::Menu(_), Move::Quit) => self.stage = Stage::Abandoned,
            (&mut Stage::Menu(page), _) => match self.settings.play(page, made)? {
                Onward::Page(page) => self.stage = Stage::Menu(page),
                Onward::Start(game) => self.start(game).map_err(Refusal::Unplaced)?,
                Onward::Leave => self.stage = Stage::Left,
            },
            (Stage::Mines(field), &Move::Open(cell)) => field.open(cell)?,
            (Stage::Mines(field), &Move::Flag(cell)) => field.toggle_flag(cell)?,
            (Stage::Mines(field), Move::Quit) => field.give_up(),
            (Stage::Contest(contest), Move::Quit) => {
                if !contest.give_up() {
                    self.stage = Stage::Abandoned;
                }
            }
            (Stage::Contest(contest), _) => return contest.play(made),
            (Stage::Mines(_) | Stage::Abandoned, _) => return Err(Refusal::NotNow),
        }
        Ok(None)
    }

    fn start(&mut self, game: Game) -> Result<(), Unplaced> {
        let seed = self.random.seed();
        self.stage = match game {
            Game::Mines(setup) => Stage::Mines(Box::new(Minefield::new(
                setup,
                self.settings.no_guess,
                self.random.fork(),
            ))),
            Game::Battleship(opponent) => {
                let variant = Rc::new(self.settings.rules.variant(opponent)?);
                Stage::Contest(Box::new(Contest::new(variant, &mut self.random)))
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
