//! Turns keys and clicks into moves. It knows no rule of the games, and does no I/O.

use std::time::Duration;

use super::canvas::{Canvas, ClickTarget};
use super::draw::{self, Scene};
use super::events::{Button, Event};
use super::labels;
use crate::board::cell::Cell;
use crate::board::placement::layout::Ship;
use crate::play::battleship::battle::Player;
use crate::play::battleship::placing::PlacingMethod;
use crate::play::battleship::rules::Opponent;
use crate::play::menu::Page;
use crate::play::messages;
use crate::play::mines::minefield::{CellView, Status};
use crate::play::moves::Move;
use crate::play::records::{GameResult, Records};
use crate::play::screen::canvas::Size;
use crate::play::screen::events::Key;
use crate::play::screen::keys::{self, KeyAction};
use crate::play::screen::state::ScreenState;
use crate::play::timed_session::{HAND_OVER_SILENCE, TimedSession};
use crate::play::typed::{self, Typed};
use crate::play::view::{Phase, View, latest_shots};
use crate::support::error::Error;

/// The answer to the player's shot is shown for this long before the computer shoots.
const COMPUTER_DELAY: Duration = Duration::from_millis(600);
/// Keys that come this soon after the end of a game were typed ahead, and are dropped.
const END_OF_GAME_DELAY: Duration = Duration::from_millis(500);
const MAX_EDITED_BYTES: usize = 200;

pub struct Controller {
    pub timed: TimedSession,
    state: ScreenState,
    records: Records,
    /// A finished game that has yet to go into the records.
    pub result: Option<GameResult>,
    /// The text that is printed after leaving the full screen.
    pub exit_message: String,
    last_input: Duration,
    last_move: Duration,
}

/// The kinds of screen. The cursor is reset when the kind changes, and each kind has the size
/// within which the cursor moves.
#[derive(PartialEq, Eq)]
enum ScreenKind {
    Menu(Page, usize),
    Methods,
    /// Only a battle has a `shooter`.
    Board {
        rows: usize,
        columns: usize,
        shooter: Option<Player>,
    },
    Elsewhere,
}

fn screen_kind(view: &View<'_>) -> ScreenKind {
    let board = |(rows, columns), shooter| ScreenKind::Board { rows, columns, shooter };
    match view {
        View::Menu(page, settings) => ScreenKind::Menu(*page, settings.items(*page).len()),
        View::Mines(field) => board(field.setup().size(), None),
        View::Placing(_, placing) if placing.method().is_none() => ScreenKind::Methods,
        View::Placing(_, placing) => board((placing.grid().rows(), placing.grid().columns()), None),
        View::Battle(battle) => {
            board((battle.outgoing.side(), battle.outgoing.side()), Some(battle.viewer))
        }
        View::HandOver(..) | View::Abandoned | View::Left => ScreenKind::Elsewhere,
    }
}

impl Controller {
    pub fn new(timed: TimedSession, records: Records) -> Self {
        let zero = Duration::ZERO;
        let mut controller = Self {
            timed,
            state: ScreenState::default(),
            records,
            result: None,
            exit_message: String::new(),
            last_input: zero,
            last_move: zero,
        };
        controller.reset_screen(zero);
        controller
    }

    fn view(&self) -> View<'_> {
        self.timed.session.view()
    }

    pub fn has_left(&self) -> bool {
        matches!(self.view(), View::Left)
    }

    fn is_computers_turn(&self) -> bool {
        matches!(self.view(), View::Battle(battle) if battle.phase == Phase::ComputersTurn)
    }

    /// If the time for dropping keys is over, it is ended here and not in `handle`. So keys are
    /// accepted again only after the screen has shown that it asks for one.
    pub fn draw(&mut self, size: Size, now: Duration) -> Canvas {
        self.state.drops_keys_until.take_if(|until| now >= *until);
        let timed = &self.timed;
        let scene = Scene {
            view: timed.session.view(),
            language: timed.language,
            time: timed.time(now),
            records: &self.records,
            how_to_repeat: timed.how_to_repeat(),
            has_menu: timed.session.has_menu,
        };
        draw::draw(&scene, &mut self.state, size)
    }

    /// How long it is until the screen changes without any input. `None` means that it never does.
    pub fn timeout(&self, now: Duration) -> Option<Duration> {
        let part_of_second = Duration::from_nanos(self.timed.time(now).subsec_nanos().into());
        let next_second =
            self.timed.is_running().then(|| now + Duration::from_secs(1) - part_of_second);
        let changes = [next_second, self.time_of_reply(), self.state.drops_keys_until];
        changes.into_iter().flatten().min().map(|time| time.saturating_sub(now))
    }

    /// When the computer will shoot. It waits while the help is open.
    fn time_of_reply(&self) -> Option<Duration> {
        (self.is_computers_turn() && !self.state.shows_help)
            .then(|| self.last_move + COMPUTER_DELAY)
    }

    pub fn tick(&mut self, now: Duration) {
        if self.time_of_reply().is_some_and(|time| now >= time) {
            self.play(Move::Continue, now);
        }
    }

    /// Shows the outcome of saving a result.
    pub fn recorded(&mut self, result: GameResult, saved: Result<Records, Error>) {
        let language = self.timed.language;
        let is_news = self.records.add(result);
        match saved {
            Ok(records) => self.records = records,
            Err(error) => {
                self.state.notice = error.message(language);
                // The message names a file, so it must still be there after the game.
                self.exit_message += &format!("{}\n", self.state.notice);
                return;
            }
        }
        self.state.notice = match result {
            GameResult::FieldCleared(..) if is_news => labels::new_best(language),
            GameResult::FieldCleared(..) => String::new(),
            GameResult::BattleEnded { level, .. } => {
                let [won, lost] = self.records.against(level);
                format!("({})", labels::won_and_lost(won, lost, language))
            }
        };
    }

    /// `shown` is the screen that the player has been looking at.
    pub fn handle(&mut self, event: Event, shown: &Canvas, now: Duration) {
        let target = match event {
            Event::Mouse(Button::None, x, y) => return self.point(shown.target(x, y)),
            Event::Mouse(_, x, y) => shown.target(x, y),
            _ => None,
        };
        let waited = now.saturating_sub(std::mem::replace(&mut self.last_input, now));
        if let Some(until) = self.state.drops_keys_until {
            // A key that is held down keeps the next player's fleet hidden for as long as it repeats.
            let is_hand_over = matches!(self.view(), View::HandOver(..));
            self.state.drops_keys_until =
                Some(if is_hand_over { now + HAND_OVER_SILENCE } else { until });
            return;
        }
        if self.state.shows_help {
            return self.show_help(false, now);
        }
        match (event, target) {
            (Event::Key(key), _)
            | (Event::Mouse(Button::Left, ..), Some(ClickTarget::Key(key))) => {
                self.press(key, waited >= HAND_OVER_SILENCE, now);
            }
            (Event::Mouse(button, ..), Some(ClickTarget::Cell(_) | ClickTarget::Option(_))) => {
                self.point(target);
                self.state.line.clear();
                match button {
                    Button::Left => self.click(now),
                    Button::Middle => self.open_around_a_number(now),
                    Button::Right => self.flag_or_rotate(now),
                    Button::None => {}
                }
            }
            _ => {}
        }
    }

    /// The help hides the boards, so the clock stops while it is open.
    fn show_help(&mut self, is_shown: bool, now: Duration) {
        self.state.shows_help = is_shown;
        if is_shown {
            self.timed.pause(now);
        } else {
            self.timed.resume(now);
        }
    }

    /// `follows_silence` says that no other key came just before this one.
    fn press(&mut self, key: Key, follows_silence: bool, now: Duration) {
        if let Key::Step(down, right) = key {
            self.state.line.clear();
            return self.step(down, right);
        }
        let is_enter =
            key == Key::Character(' ') && self.state.line.is_empty() && !self.view().is_over();
        let key = if is_enter { Key::Enter } else { key };
        let bindings = keys::bindings(&self.view(), &self.state, self.timed.session.has_menu);
        let Some(binding) = bindings.into_iter().find(|binding| binding.key == key) else {
            return self.type_key(key);
        };
        match binding.action {
            KeyAction::Play(action) => self.play(action, now),
            KeyAction::PlayAfterSilence(action) if follows_silence => self.play(action, now),
            KeyAction::PlayAfterSilence(_) | KeyAction::Listed => {}
            KeyAction::Click => self.click(now),
            KeyAction::FlagOrRotate => self.flag_or_rotate(now),
            KeyAction::ShowHelp => self.show_help(true, now),
            KeyAction::TypeQuit => self.state.line = labels::to_quit(self.timed.language),
            KeyAction::GoToExitOption => self.step(2, 0),
            KeyAction::SubmitLine => self.submit_line(now),
            KeyAction::ClearLine => self.state.line.clear(),
        }
    }

    /// A key that has no binding edits the typed line. In a menu, a digit picks an option instead.
    fn type_key(&mut self, key: Key) {
        let character = match key {
            Key::Character(character) => character,
            Key::Backspace => {
                self.state.line.pop();
                return;
            }
            _ => return,
        };
        let is_typed = match (screen_kind(&self.view()), character.to_digit(10)) {
            _ if !self.state.line.is_empty() || character.is_alphabetic() => true,
            (ScreenKind::Menu(_, 0), _) => true,
            (ScreenKind::Menu(..) | ScreenKind::Methods, Some(digit)) => {
                return self.move_to(Cell { row: (digit as usize).saturating_sub(1), column: 0 });
            }
            (ScreenKind::Elsewhere, _) => false,
            (_, digit) => digit.is_some() || matches!(character, '-' | '!'),
        };
        if is_typed && self.state.line.len() < MAX_EDITED_BYTES {
            self.state.line.push(character);
        }
    }

    fn submit_line(&mut self, now: Duration) {
        let line = std::mem::take(&mut self.state.line);
        match typed::read(&line, &self.view(), self.timed.language) {
            Ok(Typed::Help) => self.show_help(true, now),
            // A typed line must not end a hand-over, because it may have been typed ahead.
            Ok(Typed::Move(Move::Continue)) => {}
            Ok(Typed::Move(action)) => self.play(action, now),
            Err(reason) => self.state.notice = reason,
        }
    }

    /// Acts on the option or the cell under the cursor.
    fn click(&mut self, now: Duration) {
        let cursor = self.state.cursor;
        let action = match self.view() {
            view if view.is_over() => return,
            View::Mines(_) => Move::Open(cursor),
            View::Battle(battle) if battle.salvo.contains(&cursor) => Move::Unaim(cursor),
            // The second half of a double click must not make the computer shoot early.
            View::Battle(battle)
                if battle.phase == Phase::ComputersTurn
                    && battle.outgoing.answer(cursor).is_some() =>
            {
                return;
            }
            View::Battle(_) => Move::Aim(vec![cursor]),
            View::Placing(_, placing) => match (placing.method(), self.state.preview(placing)) {
                (None, _) => Move::Number(cursor.row + 1),
                (_, Some(ship)) => Move::Place(ship),
                (Some(PlacingMethod::Cells), _) if placing.grid().get(cursor) => {
                    Move::RemoveCell(cursor)
                }
                (Some(PlacingMethod::Cells), _) => Move::AddCell(cursor),
                _ => return,
            },
            View::Menu(..) => Move::Number(cursor.row + 1),
            View::HandOver(..) | View::Abandoned | View::Left => return,
        };
        self.play(action, now);
    }

    fn flag_or_rotate(&mut self, now: Duration) {
        match self.view() {
            View::Mines(field) if field.status() == Status::Playing => {
                self.play(Move::Flag(self.state.cursor), now)
            }
            _ => self.state.is_vertical ^= true,
        }
    }

    fn open_around_a_number(&mut self, now: Duration) {
        let View::Mines(field) = self.view() else { return };
        if matches!(field.cell_view(self.state.cursor), CellView::Number(_)) {
            self.click(now);
        }
    }

    /// The pointer moves the cursor, but the board must not scroll away from under it.
    fn point(&mut self, target: Option<ClickTarget>) {
        match target {
            Some(ClickTarget::Cell(cell)) => self.set_cursor(cell),
            Some(ClickTarget::Option(row)) => self.set_cursor(Cell { row, column: 0 }),
            Some(ClickTarget::Key(_)) | None => {}
        }
    }

    fn step(&mut self, down: isize, right: isize) {
        let Cell { row, column } = self.state.cursor;
        self.move_to(Cell {
            row: row.saturating_add_signed(down),
            column: column.saturating_add_signed(right),
        });
    }

    /// Moves the cursor to the cell, or as near to it as the board allows.
    fn move_to(&mut self, cell: Cell) {
        let (rows, columns) = match screen_kind(&self.view()) {
            ScreenKind::Menu(_, options) => (options.max(1), 1),
            ScreenKind::Methods => (3, 1),
            ScreenKind::Board { rows, columns, .. } => (rows, columns),
            ScreenKind::Elsewhere => (1, 1),
        };
        let cursor = Cell { row: cell.row.min(rows - 1), column: cell.column.min(columns - 1) };
        self.set_cursor(cursor);
        self.state.scrolls.iter_mut().for_each(|scroll| scroll.focus = cursor);
    }

    fn set_cursor(&mut self, cell: Cell) {
        if cell == self.state.cursor {
            return;
        }
        self.state.cursor = cell;
        if !self.view().is_over() {
            self.state.notice.clear();
        }
    }

    /// Moves the cursor to a cell that was typed. If it is there already, the board stays still.
    fn follow(&mut self, cell: Cell) {
        if cell != self.state.cursor {
            self.move_to(cell);
        }
    }

    /// Moves to the nearest place where the next ship fits. It is turned only if it has to be.
    fn move_to_free_place(&mut self, from: Cell) {
        let View::Placing(_, placing) = self.view() else { return };
        let cost = |ship: &Ship| {
            let (down, across) =
                (ship.start.row.abs_diff(from.row), ship.start.column.abs_diff(from.column));
            (
                ship.length > 1 && ship.vertical != self.state.is_vertical,
                down.pow(2) + across.pow(2),
            )
        };
        if let Some(ship) = placing.free_places().min_by_key(cost) {
            self.state.is_vertical = ship.vertical;
            self.move_to(ship.start);
        }
    }

    fn play(&mut self, action: Move, now: Duration) {
        // If the player shoots while the computer is still aiming, the computer shoots first.
        while matches!(action, Move::Aim(_)) && self.is_computers_turn() {
            self.play(Move::Continue, now);
            if self.view().is_over() {
                return;
            }
        }
        let before = screen_kind(&self.view());
        let was_over = self.view().is_over();
        let fired = match self.timed.play(&action, now) {
            Ok(fired) => fired,
            Err(why) => return self.state.notice = messages::refusal(&why, self.timed.language),
        };
        self.last_move = now;
        self.state.notice.clear();
        match (&action, fired) {
            _ if was_over || screen_kind(&self.view()) != before => self.reset_screen(now),
            (&(Move::Open(cell) | Move::Flag(cell)), _) => self.follow(cell),
            (&Move::Place(placed), _) => self.move_to_free_place(placed.start),
            (Move::Aim(cells), _) => cells.iter().for_each(|&cell| self.follow(cell)),
            (_, Some((_, shots))) => {
                shots.iter().for_each(|&(cell, _)| self.state.scrolls[1].focus = cell)
            }
            _ => {}
        }
        if matches!(self.view(), View::Abandoned) {
            self.play(Move::Continue, now);
        } else if self.view().is_over() {
            self.finish(now);
        }
    }

    /// Resets the state for a new screen. In a duel, even the position of the cursor could give a
    /// ship away.
    fn reset_screen(&mut self, now: Duration) {
        let is_hand_over = matches!(self.view(), View::HandOver(..));
        let drops_keys_until = is_hand_over.then_some(now + HAND_OVER_SILENCE);
        self.state = ScreenState { drops_keys_until, ..ScreenState::default() };
        let (start, hit) = match self.view() {
            View::Mines(field) => {
                (Cell { row: field.setup().size().0 / 2, column: field.setup().size().1 / 2 }, None)
            }
            View::Battle(battle) => {
                let last = |player| latest_shots(battle.latest_turns, player).last();
                (last(battle.viewer).unwrap_or_default(), last(battle.viewer.other()))
            }
            View::HandOver(next, turns, _) => {
                (Cell::default(), latest_shots(turns, next.other()).last())
            }
            _ => (Cell::default(), None),
        };
        self.move_to(start);
        self.state.scrolls[1].focus = hit.unwrap_or(start);
    }

    fn finish(&mut self, now: Duration) {
        let timed = &self.timed;
        let view = self.view();
        let result = match (&view, timed.session.game_rules()) {
            _ if timed.session.is_seeded => None,
            (View::Mines(field), _) if field.status() == Status::Won => {
                Some(GameResult::FieldCleared(field.setup(), timed.time(now)))
            }
            (View::Battle(battle), Some(game_rules)) if battle.opponent == Opponent::Computer => {
                // Giving up is a loss, once a shot has been fired.
                let won = battle.phase == Phase::Won(Player::First);
                (battle.outgoing.shots() > 0)
                    .then_some(GameResult::BattleEnded { level: game_rules.level, won })
            }
            _ => None,
        };
        let ending = messages::ending(&view, timed.language).unwrap_or_default();
        self.exit_message = format!("{ending}\n{}", timed.summary(now).unwrap_or_default());
        self.result = result;
        self.state.line.clear();
        self.state.drops_keys_until = Some(now + END_OF_GAME_DELAY);
    }
}
