//! One game of Battleship, from placing the fleets to its end.

use std::rc::Rc;

use super::battle::{Battle, Player, Shot};
use super::computer::aim;
use super::placing::Placing;
use super::rules::{GameRules, Opponent};
use crate::board::cell::Cell;
use crate::board::grid::Grid;
use crate::play::moves::{Move, MoveError, on_board};
use crate::play::view::{BattleView, Phase, TurnShots, View};
use crate::support::random::Random;

pub struct BattleshipGame {
    pub game_rules: Rc<GameRules>,
    /// The second fleet and the computer's aim have separate generators, so that the way in which
    /// one fleet is placed changes nothing else.
    second: Random,
    computer_random: Random,
    stage: Stage,
    /// This is true while the game waits for the next player to take the keyboard.
    is_handing_over: bool,
    /// Each side's latest turn, the older first.
    latest_turns: Vec<TurnShots>,
}

enum Stage {
    /// The grid is the first player's fleet, once that has been placed.
    Placing(Placing, Option<Grid>),
    Fighting {
        battle: Box<Battle>,
        salvo: Vec<Cell>,
        is_given_up: bool,
    },
}

impl BattleshipGame {
    pub fn new(game_rules: Rc<GameRules>, random: &mut Random) -> Self {
        let [first, second, computer_random] = [(); 3].map(|()| random.fork());
        let stage = Stage::Placing(Placing::new(game_rules.clone(), first), None);
        let mut game = Self {
            game_rules,
            second,
            computer_random,
            stage,
            is_handing_over: false,
            latest_turns: Vec::new(),
        };
        if let Some(board) = game.game_rules.board.clone() {
            game.accept(board, None);
        }
        game
    }

    pub fn view(&self) -> View<'_> {
        let is_duel = self.game_rules.opponent == Opponent::Person;
        let player = match &self.stage {
            Stage::Placing(_, first) => first.as_ref().map_or(Player::First, |_| Player::Second),
            Stage::Fighting { battle, .. } => battle.player(),
        };
        match &self.stage {
            Stage::Fighting { battle, .. }
                if self.is_handing_over && !self.latest_turns.is_empty() =>
            {
                View::HandOver(player, &self.latest_turns, Some(battle.chart(player.other())))
            }
            _ if self.is_handing_over => View::HandOver(player, &[], None),
            Stage::Placing(placing, _) => View::Placing(is_duel.then_some(player), placing),
            Stage::Fighting { battle, salvo, is_given_up } => {
                let viewer = if is_duel { player } else { Player::First };
                let phase = match battle.winner() {
                    Some(winner) => Phase::Won(winner),
                    None if *is_given_up => Phase::GivenUp,
                    None if viewer == player => Phase::Aiming(battle.shots_due()),
                    None => Phase::ComputersTurn,
                };
                let is_over = matches!(phase, Phase::Won(_) | Phase::GivenUp);
                View::Battle(BattleView {
                    viewer,
                    opponent: self.game_rules.opponent,
                    turns: self.game_rules.turns,
                    phase,
                    is_on_shared_screen: self.game_rules.shared_screen,
                    fleet: (is_over || !self.game_rules.shared_screen)
                        .then(|| battle.fleet(viewer)),
                    incoming: battle.chart(viewer.other()),
                    outgoing: battle.chart(viewer),
                    revealed: (is_over && !self.game_rules.has_hand_overs())
                        .then(|| battle.fleet(viewer.other())),
                    salvo,
                    latest_turns: &self.latest_turns,
                })
            }
        }
    }

    /// Returns whether the boards can still be shown. In a duel with hand-overs they cannot,
    /// because both players would see a fleet.
    pub fn give_up(&mut self) -> bool {
        match &mut self.stage {
            Stage::Fighting { is_given_up, salvo, .. } if !self.game_rules.has_hand_overs() => {
                *is_given_up = true;
                salvo.clear();
            }
            _ => return false,
        }
        true
    }

    /// Returns the shots that the move has fired.
    pub fn play(&mut self, action: &Move) -> Result<Option<TurnShots>, MoveError> {
        match (&mut self.stage, action) {
            (_, Move::Continue) if self.is_handing_over => self.is_handing_over = false,
            _ if self.is_handing_over => return Err(MoveError::NotNow),
            (Stage::Placing(placing, first), Move::Continue) if placing.is_ready() => {
                let fleet = placing.grid().clone();
                let first = first.take();
                self.accept(fleet, first);
            }
            (Stage::Placing(placing, _), _) => placing.play(action)?,
            (Stage::Fighting { battle, salvo, .. }, _) => {
                let player = battle.player();
                let due = battle.shots_due();
                let cells = match (self.game_rules.opponent, player, action) {
                    (Opponent::Computer, Player::Second, Move::Continue) => aim(
                        self.game_rules.level,
                        battle.chart(player),
                        due,
                        &mut self.computer_random,
                    ),
                    (Opponent::Computer, Player::Second, _) => return Err(MoveError::NotNow),
                    _ => {
                        *salvo = aimed(salvo.clone(), action, battle)?;
                        if salvo.len() < due {
                            return Ok(None);
                        }
                        std::mem::take(salvo)
                    }
                };
                let shots = battle.fire(&cells);
                self.is_handing_over =
                    self.game_rules.has_hand_overs() && battle.player() != player;
                self.remember_turn(player, &shots);
                return Ok(Some((player, shots)));
            }
        }
        Ok(None)
    }

    fn accept(&mut self, fleet: Grid, first: Option<Grid>) {
        let game_rules = &self.game_rules;

        let fleets = match (first, game_rules.opponent) {
            (Some(first), _) => [first, fleet],
            (None, Opponent::Computer) => {
                [fleet, game_rules.placer.place(game_rules.side(), &mut self.second).grid().clone()]
            }
            (None, Opponent::Person) => {
                self.stage = Stage::Placing(
                    Placing::new(game_rules.clone(), self.second.clone()),
                    Some(fleet),
                );
                self.is_handing_over = true;
                return;
            }
        };
        let battle = Box::new(Battle::new(fleets, &game_rules.fleet, game_rules.turns));
        self.is_handing_over = game_rules.has_hand_overs();
        self.stage = Stage::Fighting { battle, salvo: Vec::new(), is_given_up: false };
    }

    fn remember_turn(&mut self, player: Player, shots: &[Shot]) {
        match self.latest_turns.last_mut() {
            Some((last, earlier)) if *last == player => earlier.extend(shots),
            _ => {
                self.latest_turns.retain(|&(earlier, _)| earlier != player);
                self.latest_turns.push((player, shots.to_vec()));
            }
        }
    }
}

/// The salvo after a move of the player whose turn it is.
fn aimed(mut salvo: Vec<Cell>, action: &Move, battle: &Battle) -> Result<Vec<Cell>, MoveError> {
    let player = battle.player();
    let left = battle.shots_due() - salvo.len();
    match action {
        Move::Aim(cells) if cells.len() > left => return Err(MoveError::TooManyShots { left }),
        Move::Aim(cells) => {
            for &cell in cells {
                if battle.chart(player).answer(on_board(battle.fleet(player), cell)?).is_some() {
                    return Err(MoveError::AlreadyShot(cell));
                } else if salvo.contains(&cell) {
                    return Err(MoveError::AlreadyAimed(cell));
                }
                salvo.push(cell);
            }
        }
        Move::Unaim(cell) => salvo.retain(|other| other != cell),
        Move::Undo => salvo.pop().map(drop).ok_or(MoveError::NothingToUndo)?,
        _ => return Err(MoveError::NotNow),
    }
    Ok(salvo)
}
