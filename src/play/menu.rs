//! The menu's pages, and the settings that they change.

use super::battleship::battle::TURNS;
use super::battleship::computer::LEVELS;
use super::battleship::rules::{BattleshipOptions, MAX_BATTLE_SIDE, Opponent};
use super::mines::minefield::FieldSetup;
use super::moves::{Move, MoveError, chosen};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Game {
    Mines(FieldSetup),
    Battleship(Opponent),
}

pub struct MenuSettings {
    /// If this is `None`, the player is asked for the size of the field.
    pub field: Option<FieldSetup>,
    pub no_guess: bool,
    pub rules: BattleshipOptions,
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

#[derive(Clone, Copy)]
pub enum MenuItem {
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
    SharedScreen,
}

pub enum MenuAction {
    Page(Page),
    Start(Game),
    Leave,
}

impl MenuSettings {
    /// The options of a page. A page that asks for a value has none.
    pub fn items(&self, page: Page) -> Vec<MenuItem> {
        match page {
            Page::Top => vec![MenuItem::Minesweeper, MenuItem::Battleship, MenuItem::Exit],
            Page::Presets => {
                let presets = FieldSetup::PRESETS.map(|setup| MenuItem::Start(Game::Mines(setup)));
                [&presets[..], &[MenuItem::Custom, MenuItem::NoGuess]].concat()
            }
            Page::Opponents => vec![
                MenuItem::Start(Game::Battleship(Opponent::Person)),
                MenuItem::Start(Game::Battleship(Opponent::Computer)),
                MenuItem::Level,
                MenuItem::Turns,
                MenuItem::Side,
                MenuItem::Fleet,
                MenuItem::SharedScreen,
            ],
            Page::Size | Page::Mines { .. } | Page::Side | Page::Fleet => Vec::new(),
        }
    }

    pub fn play(&mut self, page: Page, action: &Move) -> Result<MenuAction, MoveError> {
        let rules = &mut self.rules;
        match (page, action) {
            (Page::Size, &Move::Size(rows, columns)) if FieldSetup::is_size(rows, columns) => {
                Ok(MenuAction::Page(Page::Mines { rows, columns }))
            }
            (Page::Size, _) => Err(MoveError::BadSize),
            (Page::Mines { rows, columns }, &Move::Number(mines)) => {
                let setup = FieldSetup::new((rows, columns), mines)
                    .ok_or(MoveError::OutOfRange(rows * columns - 1))?;
                Ok(MenuAction::Start(Game::Mines(setup)))
            }
            (Page::Side, &Move::Number(side @ 1..=MAX_BATTLE_SIDE)) => {
                rules.side = side;
                rules.board = None;
                Ok(MenuAction::Page(Page::Opponents))
            }
            (Page::Side, _) => Err(MoveError::OutOfRange(MAX_BATTLE_SIDE)),
            (Page::Fleet, Move::Fleet(fleet)) => {
                rules.fleet = (!fleet.is_empty()).then(|| fleet.clone());
                rules.board = None;
                Ok(MenuAction::Page(Page::Opponents))
            }
            (Page::Top | Page::Presets | Page::Opponents, &Move::Number(number)) => {
                Ok(self.choose(chosen(&self.items(page), number)?, page))
            }
            _ => Err(MoveError::NotNow),
        }
    }

    /// An item that only changes a setting stays on its `page`.
    fn choose(&mut self, item: MenuItem, mut page: Page) -> MenuAction {
        let rules = &mut self.rules;
        match item {
            MenuItem::Exit => return MenuAction::Leave,
            MenuItem::Start(game) => return MenuAction::Start(game),
            MenuItem::Minesweeper => match self.field {
                Some(setup) => return MenuAction::Start(Game::Mines(setup)),
                None => page = Page::Presets,
            },
            MenuItem::Battleship => page = Page::Opponents,
            MenuItem::Custom => page = Page::Size,
            MenuItem::Side => page = Page::Side,
            MenuItem::Fleet => page = Page::Fleet,
            MenuItem::SharedScreen => {
                rules.shared_screen = !rules.shared_screen || rules.cannot_clear
            }
            MenuItem::NoGuess => self.no_guess ^= true,
            MenuItem::Level => rules.level = LEVELS[(rules.level as usize + 1) % LEVELS.len()].1,
            MenuItem::Turns => {
                let next = rules.turns.map_or(0, |turns| turns as usize + 1);
                rules.turns = TURNS.get(next).map(|&(_, turns)| turns);
            }
        }
        MenuAction::Page(page)
    }
}
