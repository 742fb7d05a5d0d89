//! The menu's pages, and the settings that they change.

use super::battleship::battle::TURNS;
use super::battleship::computer::LEVELS;
use super::battleship::rules::{LARGEST_SIDE, Opponent, Rules};
use super::mines::minefield::Setup;
use super::moves::{Move, Refusal, chosen};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Game {
    Mines(Setup),
    Battleship(Opponent),
}

#[derive(Clone)]
pub struct Preferences {
    /// With none, the player is asked.
    pub field: Option<Setup>,
    pub no_guess: bool,
    pub rules: Rules,
    /// Through a pipe the menus have only their first options, so that a script's lines always
    /// mean the same.
    pub can_change: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Page {
    Top,
    Presets,
    Opponents,
    // Each of these asks for a value.
    Size,
    Mines { rows: usize, columns: usize },
    Side,
    Fleet,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Item {
    Minesweeper,
    Battleship,
    Exit,
    Start(Game),
    Custom,
    NoGuess,
    Level,
    Turns,
    Side,
    Fleet,
}

pub enum Onward {
    Page(Page),
    Start(Game),
    Leave,
}

impl Preferences {
    /// A page's options. None if it asks for a value.
    pub fn items(&self, page: Page) -> Vec<Item> {
        let (first, more): (Vec<_>, &[_]) = match page {
            Page::Top => (vec![Item::Minesweeper, Item::Battleship, Item::Exit], &[]),
            Page::Presets => {
                let presets = Setup::PRESETS.map(|setup| Item::Start(Game::Mines(setup)));
                ([&presets[..], &[Item::Custom]].concat(), &[Item::NoGuess])
            }
            Page::Opponents => {
                let opponents = [Opponent::Person, Opponent::Computer].map(Game::Battleship);
                (
                    opponents.map(Item::Start).into(),
                    &[Item::Level, Item::Turns, Item::Side, Item::Fleet],
                )
            }
            Page::Size | Page::Mines { .. } | Page::Side | Page::Fleet => (Vec::new(), &[]),
        };
        [&first[..], if self.can_change { more } else { &[] }].concat()
    }

    pub fn play(&mut self, page: Page, made: &Move) -> Result<Onward, Refusal> {
        let rules = &mut self.rules;
        match (page, made) {
            (Page::Size, &Move::Size(rows, columns)) if Setup::is_size(rows, columns) => {
                Ok(Onward::Page(Page::Mines { rows, columns }))
            }
            (Page::Size, _) => Err(Refusal::BadSize),
            (Page::Mines { rows, columns }, &Move::Number(mines)) => {
                let setup = Setup::new((rows, columns), mines)
                    .ok_or(Refusal::OutOfRange(rows * columns - 1))?;
                Ok(Onward::Start(Game::Mines(setup)))
            }
            (Page::Side, &Move::Number(side @ 1..=LARGEST_SIDE)) => {
                (rules.side, rules.board) = (side, None);
                Ok(Onward::Page(Page::Opponents))
            }
            (Page::Side, _) => Err(Refusal::OutOfRange(LARGEST_SIDE)),
            (Page::Fleet, Move::Fleet(fleet)) => {
                (rules.fleet, rules.board) = ((!fleet.is_empty()).then(|| fleet.clone()), None);
                Ok(Onward::Page(Page::Opponents))
            }
            (Page::Top | Page::Presets | Page::Opponents, &Move::Number(number)) => {
                Ok(self.choose(chosen(&self.items(page), number)?).unwrap_or(Onward::Page(page)))
            }
            _ => Err(Refusal::NotNow),
        }
    }

    /// `None` for an item that changes a setting in place.
    fn choose(&mut self, item: Item) -> Option<Onward> {
        let rules = &mut self.rules;
        match item {
            Item::Minesweeper => {
                return Some(self.field.map_or(Onward::Page(Page::Presets), |setup| {
                    Onward::Start(Game::Mines(setup))
                }));
            }
            Item::Battleship => return Some(Onward::Page(Page::Opponents)),
            Item::Exit => return Some(Onward::Leave),
            Item::Start(game) => return Some(Onward::Start(game)),
            Item::Custom => return Some(Onward::Page(Page::Size)),
            Item::Side => return Some(Onward::Page(Page::Side)),
            Item::Fleet => return Some(Onward::Page(Page::Fleet)),
            Item::NoGuess => self.no_guess ^= true,
            Item::Level => rules.level = LEVELS[(rules.level as usize + 1) % LEVELS.len()].1,
            Item::Turns => {
                let next = rules.turns.map_or(0, |turns| turns as usize + 1);
                rules.turns = TURNS.get(next).map(|&(_, turns)| turns);
            }
        }
        None
    }
}
