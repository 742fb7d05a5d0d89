//! Turns keys and clicks into moves. It knows no rule of the games, and does no I/O.

use std::time::Duration;

use super::canvas::{Canvas, ClickTarget, Key};
use super::draw::{self, Scene};
use super::events::{Button, Event};
use super::labels;
use crate::board::cell::Cell;
use crate::play::battleship::battle::Player;
use crate::play::battleship::placing::PlacingMethod;
use crate::play::battleship::rules::Opponent;
use crate::play::menu::Page;
use crate::play::messages;
use crate::play::mines::minefield::Status;
use crate::play::moves::Move;
use crate::play::records::{GameResult, Records};
use crate::play::screen::keys::{self, KeyAction};
use crate::play::screen::state::ScreenState;
use crate::play::timed_session::{HAND_OVER_SILENCE, TimedSession};
use crate::play::typed::{self, Typed};
use crate::play::view::{Phase, View};
use crate::support::language::Message;

/// The answer to the player's shot is shown for this long before the computer shoots.
const COMPUTER_DELAY: Duration = Duration::from_millis(600);
/// A cell that is typed this soon after `!` is the one that the flag was meant for.
const MAX_FLAG_TYPING_DELAY: Duration = Duration::from_secs(2);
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
    /// Whether the last key was a `!` that set or cleared a flag.
    has_just_flagged: bool,
}

/// The kinds of screen. The cursor is reset when the kind changes, and each kind has the size
/// within which the cursor moves.
#[derive(PartialEq, Eq)]
enum ScreenKind {
    Menu(Page, usize),
    Methods,
    Board { rows: usize, columns: usize, is_placing: bool },
    Elsewhere,
}

fn screen_kind(view: &View<'_>) -> ScreenKind {
    let board = |(rows, columns), is_placing| ScreenKind::Board { rows, columns, is_placing };
    match view {
        View::Menu(page, settings) => ScreenKind::Menu(*page, settings.items(*page).len()),
        View::Mines(field) => board(field.setup().size(), false),
        View::Placing(_, placing) if placing.method().is_none() => ScreenKind::Methods,
        View::Placing(_, placing) => board((placing.grid().rows(), placing.grid().columns()), true),
        View::Battle(battle) => board((battle.fleet.rows(), battle.fleet.columns()), false),
        View::HandOver(..) | View::Abandoned | View::Left => ScreenKind::Elsewhere,
    }
}

impl Controller {
    pub fn new(timed: TimedSession, records: Records) -> Self {
        let state = ScreenState::default();
        let zero = Duration::ZERO;
        let mut controller = Self {
            timed,
            state,
            records,
            result: None,
            exit_message: String::new(),
            last_input: zero,
            last_move: zero,
            has_just_flagged: false,
        };
        controller.reset_screen();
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

    pub fn draw(&mut self, size: (usize, usize), now: Duration) -> Canvas {
        let timed = &self.timed;
        let view = timed.session.view();
        let time = timed.time(now);
        let how_to_repeat = timed.how_to_repeat();
        draw::draw(
            &Scene { view, language: timed.language, time, records: &self.records, how_to_repeat },
            &mut self.state,
            size,
        )
    }

    /// How long it is until the screen changes without any input. `None` means that it never does.
    pub fn timeout(&self, now: Duration) -> Option<Duration> {
        let to_next_second = Duration::from_secs(1)
            - Duration::from_nanos(self.timed.time(now).subsec_nanos().into());
        let to_reply =
            self.is_computers_turn().then(|| (self.last_move + COMPUTER_DELAY).saturating_sub(now));
        to_reply.into_iter().chain(self.timed.is_running().then_some(to_next_second)).min()
    }

    pub fn tick(&mut self, now: Duration) {
        if self.is_computers_turn() && now >= self.last_move + COMPUTER_DELAY {
            self.play(Move::Continue, now);
        }
    }

    /// Shows the outcome of saving a result.
    pub fn recorded(&mut self, result: GameResult, saved: Result<Records, Message>) {
        let language = self.timed.language;
        let is_news = self.records.add(result);
        match saved {
            Ok(records) => self.records = records,
            Err(message) => {
                self.state.notice = message.text(language);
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
        let has_just_flagged =
            std::mem::take(&mut self.has_just_flagged) && waited < MAX_FLAG_TYPING_DELAY;
        let key = match (event, target) {
            _ if std::mem::take(&mut self.state.shows_help) => return,
            (Event::Key(key), _)
            | (Event::Mouse(Button::Left, ..), Some(ClickTarget::Key(key))) => key,
            (Event::Mouse(button, ..), Some(ClickTarget::Cell(_) | ClickTarget::Option(_))) => {
                self.point(target);
                self.state.line.clear();
                return if button == Button::Left {
                    self.click(now)
                } else {
                    self.flag_or_rotate(now)
                };
            }
            _ => return,
        };
        match key {
            Key::Character(next) if has_just_flagged && next.is_ascii_alphanumeric() => {
                self.play(Move::Flag(self.state.cursor), now);
                self.state.line = format!("!{next}");
            }
            Key::Step(down, right) => self.step(down, right),
            _ => self.press(key, waited >= HAND_OVER_SILENCE, now),
        }
    }

    /// `follows_silence` says that no other key came just before this one.
    fn press(&mut self, key: Key, follows_silence: bool, now: Duration) {
        let is_enter =
            key == Key::Character(' ') && self.state.line.is_empty() && !self.view().is_over();
        let key = if is_enter { Key::Enter } else { key };
        let bindings = keys::bindings(&self.view(), &self.state);
        let Some(binding) = bindings.into_iter().find(|binding| binding.key == key) else {
            return self.type_key(key);
        };
        match binding.action {
            KeyAction::Play(action) => self.play(action, now),
            KeyAction::PlayAfterSilence(action) if follows_silence => self.play(action, now),
            KeyAction::PlayAfterSilence(_) | KeyAction::MoveCursor => {}
            KeyAction::Click => self.click(now),
            KeyAction::FlagOrRotate => {
                self.flag_or_rotate(now);
                self.has_just_flagged = key != Key::Tab;
            }
            KeyAction::ShowHelp => self.state.shows_help = true,
            KeyAction::CloseHelp => self.state.shows_help = false,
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
            (_, digit) => digit.is_some() || character == '-',
        };
        if is_typed && self.state.line.len() < MAX_EDITED_BYTES {
            self.state.line.push(character);
        }
    }

    fn submit_line(&mut self, now: Duration) {
        let line = std::mem::take(&mut self.state.line);
        match typed::read(&line, &self.view(), true, self.timed.language) {
            Ok(Typed::Help) => self.state.shows_help = true,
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

    fn point(&mut self, target: Option<ClickTarget>) {
        let cell = match target {
            Some(ClickTarget::Cell(cell)) => cell,
            Some(ClickTarget::Option(row)) => Cell { row, column: 0 },
            Some(ClickTarget::Key(_)) | None => return,
        };
        if cell != self.state.cursor {
            self.move_to(cell);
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
        self.state.cursor = cursor;
        self.has_just_flagged = false;
        self.state.scrolls.iter_mut().for_each(|scroll| scroll.focus = cursor);
        if !self.view().is_over() {
            self.state.notice.clear();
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
            _ if was_over || screen_kind(&self.view()) != before => self.reset_screen(),
            (&(Move::Open(cell) | Move::Flag(cell)), _) => self.move_to(cell),
            (Move::Aim(cells), _) => cells.iter().for_each(|&cell| self.move_to(cell)),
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
    fn reset_screen(&mut self) {
        self.state = ScreenState::default();
        let (start, hit) = match self.view() {
            View::Mines(field) => {
                (Cell { row: field.setup().size().0 / 2, column: field.setup().size().1 / 2 }, None)
            }
            View::Battle(battle) => {
                let last = |player| {
                    battle
                        .latest_turns
                        .iter()
                        .find(|turn_shots| turn_shots.0 == player)?
                        .1
                        .last()
                        .map(|shot| shot.0)
                };
                (last(battle.viewer).unwrap_or_default(), last(battle.viewer.other()))
            }
            _ => (Cell::default(), None),
        };
        self.move_to(start);
        self.state.scrolls[1].focus = hit.unwrap_or(start);
    }

    fn finish(&mut self, now: Duration) {
        let timed = &self.timed;
        let view = self.view();
        let language = timed.language;
        let time = timed.time(now);
        let result = match (&view, timed.session.game_rules()) {
            _ if timed.session.is_seeded => None,
            (View::Mines(field), _) if field.status() == Status::Won => {
                Some(GameResult::FieldCleared(field.setup(), time))
            }
            (View::Battle(battle), Some(game_rules)) if battle.opponent == Opponent::Computer => {
                match battle.phase {
                    Phase::Won(winner) => Some(GameResult::BattleEnded {
                        level: game_rules.level,
                        won: winner == Player::First,
                    }),
                    _ => None,
                }
            }
            _ => None,
        };
        let ending = messages::ending(&view, language).unwrap_or_default();
        let exit_message = format!("{ending}\n{}", timed.summary(now).unwrap_or_default());
        self.result = result;
        self.exit_message = exit_message;
    }
}
