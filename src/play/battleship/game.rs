//! One game of Battleship, from placing the fleets to its end.

use crate::board::cell::Cell;
use crate::board::grid::Grid;
use crate::play::moves::{Move, Refusal, on_board};
use crate::play::session::View;
use crate::support::random::Random;
use std::rc::Rc;
use super::battle::{Battle, Player, Shot, Turns};
use super::chart::Chart;
use super::computer::aim;
use super::placing::Placing;
use super::rules::{Opponent, Variant};

/// A player's shots in a row.
pub type Volley = (Player, Vec<Shot>);

pub struct Contest {
    pub variant: Rc<Variant>,
    /// For the second fleet and for the computer's aim. They are separate streams, so that how
    /// one fleet is placed changes nothing else.
    second: Random,
    gunner: Random,
    stage: Stage,
    /// The next player has yet to take the seat.
    is_handing_over: bool,
    /// Each side's latest turn, the older first.
    news: Vec<Volley>,
}

enum Stage {
    /// With the first fleet, once that is placed.
    Placing(Placing, Option<Grid>),
    Fighting {
        battle: Box<Battle>,
        salvo: Vec<Cell>,
        is_given_up: bool,
    },
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Phase {
    /// With how many shots the turn has.
    Aiming(usize),
    ComputersTurn,
    Won(Player),
    GivenUp,
}

/// What one player may see of a battle.
pub struct Sea<'a> {
    pub viewer: Player,
    pub opponent: Opponent,
    pub turns: Turns,
    pub phase: Phase,
    pub fleet: &'a Grid,
    /// The other's shots at the viewer's fleet, and the viewer's own.
    pub incoming: &'a Chart,
    pub outgoing: &'a Chart,
    /// The computer's fleet, once the game is over.
    pub revealed: Option<&'a Grid>,
    pub salvo: &'a [Cell],
    pub news: &'a [Volley],
}

impl Contest {
    pub fn new(variant: Rc<Variant>, random: &mut Random) -> Self {
        let [first, second, gunner] = [(); 3].map(|()| random.fork());
        let stage = Stage::Placing(Placing::new(variant.clone(), first), None);
        let mut contest =
            Self { variant, second, gunner, stage, is_handing_over: false, news: Vec::new() };
        if let Some(board) = contest.variant.board.clone() {
            contest.accept(board, None);
        }
        contest
    }

    pub fn view(&self) -> View<'_> {
        let is_duel = self.variant.opponent == Opponent::Person;
        let player = match &self.stage {
            Stage::Placing(_, first) => first.as_ref().map_or(Player::First, |_| Player::Second),
            Stage::Fighting { battle, .. } => battle.player(),
        };
        match &self.stage {
            _ if self.is_handing_over => View::HandOver(player, &self.news),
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
                View::Battle(Sea {
                    viewer,
                    opponent: self.variant.opponent,
                    turns: self.variant.turns,
                    phase,
                    fleet: battle.fleet(viewer),
                    incoming: battle.chart(viewer.other()),
                    outgoing: battle.chart(viewer),
                    revealed: (is_over && !is_duel).then(|| battle.fleet(Player::Second)),
                    salvo,
                    news: &self.news,
                })
            }
        }
    }

    /// Returns whether there is a last picture to see. In a duel it would show a fleet to both.
    pub fn give_up(&mut self) -> bool {
        match (&mut self.stage, self.variant.opponent) {
            (Stage::Fighting { is_given_up, salvo, .. }, Opponent::Computer) => {
                (*is_given_up, *salvo) = (true, Vec::new())
            }
            _ => return false,
        }
        true
    }

    /// Returns the shots that the move has fired.
    pub fn play(&mut self, made: &Move) -> Result<Option<Volley>, Refusal> {
        match (&mut self.stage, made) {
            (_, Move::Continue) if self.is_handing_over => self.is_handing_over = false,
            _ if self.is_handing_over => return Err(Refusal::NotNow),
            (Stage::Placing(placing, first), Move::Continue) if placing.is_ready() => {
                let (fleet, first) = (placing.grid().clone(), first.take());
                self.accept(fleet, first);
            }
            (Stage::Placing(placing, _), _) => placing.play(made)?,
            (Stage::Fighting { battle, salvo, .. }, _) => {
                let (player, due) = (battle.player(), battle.shots_due());
                let cells = match (self.variant.opponent, player, made) {
                    (Opponent::Computer, Player::Second, Move::Continue) => {
                        aim(self.variant.level, battle.chart(player), due, &mut self.gunner)
                    }
                    (Opponent::Computer, Player::Second, _) => return Err(Refusal::NotNow),
                    _ => {
                        *salvo = aimed(salvo.clone(), made, battle)?;
                        if salvo.len() < due {
                            return Ok(None);
                        }
                        std::mem::take(salvo)
                    }
                };
                let shots = battle.fire(&cells);
                self.is_handing_over =
                    self.variant.opponent == Opponent::Person && battle.player() != player;
                self.tell(player, &shots);
                return Ok(Some((player, shots)));
            }
        }
        Ok(None)
    }

    fn accept(&mut self, fleet: Grid, first: Option<Grid>) {
        let variant = &self.variant;
        self.is_handing_over = variant.opponent == Opponent::Person;
        let fleets = match (first, variant.opponent) {
            (Some(first), _) => [first, fleet],
            (None, Opponent::Computer) => {
                [fleet, variant.placer.place(variant.side(), &mut self.second).grid().clone()]
            }
            (None, Opponent::Person) => {
                self.stage =
                    Stage::Placing(Placing::new(variant.clone(), self.second.clone()), Some(fleet));
                return;
            }
        };
        let battle = Box::new(Battle::new(fleets, &variant.fleet, variant.turns));
        self.stage = Stage::Fighting { battle, salvo: Vec::new(), is_given_up: false };
    }

    fn tell(&mut self, player: Player, shots: &[Shot]) {
        match self.news.last_mut() {
            Some((last, earlier)) if *last == player => earlier.extend(shots),
            _ => {
                self.news.retain(|&(earlier, _)| earlier != player);
                self.news.push((player, shots.to_vec()));
            }
        }
    }
}

/// The salvo after a move of the player whose turn it is.
fn aimed(mut salvo: Vec<Cell>, made: &Move, battle: &Battle) -> Result<Vec<Cell>, Refusal> {
    let (player, left) = (battle.player(), battle.shots_due() - salvo.len());
    match made {
        Move::Aim(cells) if cells.len() > left => return Err(Refusal::TooManyShots { left }),
        Move::Aim(cells) => {
            for &cell in cells {
                if battle.chart(player).answer(on_board(battle.fleet(player), cell)?).is_some() {
                    return Err(Refusal::AlreadyShot(cell));
                } else if salvo.contains(&cell) {
                    return Err(Refusal::AlreadyAimed(cell));
                }
                salvo.push(cell);
            }
        }
        Move::Unaim(cell) => salvo.retain(|other| other != cell),
        Move::Undo => salvo.pop().map(drop).ok_or(Refusal::NothingToUndo)?,
        _ => return Err(Refusal::NotNow),
    }
    Ok(salvo)
}
