//! What keys and clicks mean on the full screen. It holds no rule, and does no I/O.

use super::canvas::{Canvas, ClickTarget, Key};
use super::draw::{self, Scene, ScreenState};
use super::events::{Button, Event};
use crate::board::cell::Cell;
use crate::play::battleship::battle::Player;
use crate::play::battleship::game::Phase;
use crate::play::battleship::placing::PlacingMethod;
use crate::play::battleship::rules::Opponent;
use crate::play::menu::Page;
use crate::play::messages;
use crate::play::mines::minefield::Status;
use crate::play::moves::Move;
use crate::play::records::{GameResult, Records};
use crate::play::session::View;
use crate::play::timed_session::{HAND_OVER_SILENCE, TimedSession};
use crate::play::typed::{self, Typed};
use std::time::Duration;

/// How long an answer stands alone before the computer replies.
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
    /// What is left on the terminal at the end.
    pub exit_message: String,
    last_input: Duration,
    last_move: Duration,
    /// Whether the last key was a `!` that set or cleared a flag.
    has_just_flagged: bool,
}

/// Screens between which the cursor starts again. Each has the size that the cursor moves in.
#[derive(PartialEq, Eq)]
enum Place {
    Menu(Page, usize),
    Methods,
    Board { rows: usize, columns: usize, is_placing: bool },
    Elsewhere,
}

fn place(view: &View<'_>) -> Place {
    let board = |(rows, columns), is_placing| Place::Board { rows, columns, is_placing };
    match view {
        View::Menu(page, settings) => Place::Menu(*page, settings.items(*page).len()),
        View::Mines(field) => board(field.setup().size(), false),
        View::Placing(_, placing) if placing.method().is_none() => Place::Methods,
        View::Placing(_, placing) => board((placing.grid().rows(), placing.grid().columns()), true),
        View::Battle(battle) => board((battle.fleet.rows(), battle.fleet.columns()), false),
        View::HandOver(..) | View::Abandoned | View::Left => Place::Elsewhere,
    }
}

impl Controller {
    pub fn new(timed: TimedSession, records: Records) -> Self {
        let (state, zero) = (ScreenState::default(), Duration::ZERO);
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
        controller.arrive();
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
        let (view, time, command) = (timed.session.view(), timed.time(now), timed.command());
        draw::draw(
            &Scene { view, language: timed.language, time, records: &self.records, command },
            &mut self.state,
            size,
        )
    }

    /// How long nothing changes by itself: `None` for ever.
    pub fn timeout(&self, now: Duration) -> Option<Duration> {
        let to_next_second = Duration::from_secs(1)
            - Duration::from_nanos(self.timed.time(now).subsec_nanos().into());
        let to_reply =
            self.is_computers_turn().then(|| (self.last_move + COMPUTER_DELAY).saturating_sub(now));
        to_reply.into_iter().chain(self.timed.is_running().then_some(to_next_second)).min()
    }

    pub fn tick(&mut self, now: Duration) {
        if self.is_computers_turn() && now >= self.last_move + COMPUTER_DELAY {
            self.make(Move::Continue, now);
        }
    }

    /// `records` are those with the feat, if the file has taken it.
    pub fn recorded(&mut self, result: GameResult, records: Option<Records>) {
        let (language, is_news) = (self.timed.language, self.records.add(result));
        self.records = records.unwrap_or(self.records);
        self.state.notice = match result {
            _ if records.is_none() => language.records_kept(),
            GameResult::FieldCleared(..) if is_news => language.new_best(),
            GameResult::FieldCleared(..) => String::new(),
            GameResult::BattleEnded { level, .. } => {
                let [won, lost] = self.records.against(level);
                format!("({})", language.won_and_lost(won, lost))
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
                self.make(Move::Flag(self.state.cursor), now);
                self.state.line = format!("!{next}");
            }
            Key::Step(down, right) => self.step(down, right),
            _ if self.state.line.is_empty() => self.press(key, waited >= HAND_OVER_SILENCE, now),
            _ => self.edit(key, now),
        }
    }

    /// A key while no line is being typed. `is_deliberate` if none came just before it.
    fn press(&mut self, key: Key, is_deliberate: bool, now: Duration) {
        let view = self.view();
        let digit = if let Key::Character(digit) = key {
            digit.to_digit(10).map(|digit| digit as usize)
        } else {
            None
        };
        match (key, &view, place(&view)) {
            (_, View::HandOver(player, _), _)
                if digit == Some(player.number()) && is_deliberate =>
            {
                self.make(Move::Continue, now)
            }
            (Key::Character('r' | 'R'), ..) if view.is_over() => self.make(Move::Rematch, now),
            (Key::Enter, ..) if view.is_over() && !is_deliberate => {}
            (Key::Enter | Key::Escape, ..) if view.is_over() => self.make(Move::Continue, now),
            (Key::Escape, View::Menu(Page::Top, _), _) => self.step(2, 0),
            (Key::Escape, View::Menu(..), _) => self.make(Move::Quit, now),
            // Enter then confirms it.
            (Key::Escape, ..) => self.state.line = self.timed.language.to_quit(),
            (Key::Character('?'), ..) => self.state.shows_help = true,
            (Key::Character(letter), ..) if letter.is_alphabetic() => self.edit(key, now),
            (_, View::HandOver(..), _) => {}
            (.., Place::Menu(_, 0)) => self.edit(key, now),
            (.., Place::Menu(..) | Place::Methods) if digit.is_some() => {
                self.step(digit.unwrap_or(1) as isize - 1 - self.state.cursor.row as isize, 0)
            }
            (Key::Enter | Key::Character(' '), View::Placing(_, placing), _)
                if placing.is_ready() =>
            {
                self.make(Move::Continue, now)
            }
            (Key::Enter | Key::Character(' '), ..) => self.click(now),
            (Key::Character('!'), View::Mines(_), _) | (Key::Tab, View::Placing(..), _) => {
                self.flag_or_rotate(now);
                self.has_just_flagged = key != Key::Tab;
            }
            (Key::Character('*'), View::Placing(..), _) => self.make(Move::Shuffle, now),
            (Key::Backspace, View::Placing(..) | View::Battle(_), _) => self.make(Move::Undo, now),
            (Key::Character('0'..='9' | '-'), ..) => self.edit(key, now),
            _ => {}
        }
    }

    fn edit(&mut self, key: Key, now: Duration) {
        let line = &mut self.state.line;
        match key {
            Key::Character(next) if line.len() < MAX_EDITED_BYTES => line.push(next),
            Key::Backspace => _ = line.pop(),
            Key::Escape => line.clear(),
            Key::Enter => {
                let line = std::mem::take(line);
                match typed::read(&line, &self.view(), true, self.timed.language) {
                    Ok(Typed::Help) => self.state.shows_help = true,
                    // No line ends a hand-over.
                    Ok(Typed::Move(Move::Continue)) => {}
                    Ok(Typed::Move(action)) => self.make(action, now),
                    Err(reason) => self.state.notice = reason,
                }
            }
            _ => {}
        }
    }

    /// Acts on what the cursor is on.
    fn click(&mut self, now: Duration) {
        let cursor = self.state.cursor;
        let action = match self.view() {
            view if view.is_over() => return,
            View::Mines(_) => Move::Open(cursor),
            View::Battle(battle) if battle.salvo.contains(&cursor) => Move::Unaim(cursor),
            // A doubled click must not hurry the computer.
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
        self.make(action, now);
    }

    fn flag_or_rotate(&mut self, now: Duration) {
        match self.view() {
            View::Mines(field) if field.status() == Status::Playing => {
                self.make(Move::Flag(self.state.cursor), now)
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

    /// As near to the cell as the screen allows.
    fn move_to(&mut self, cell: Cell) {
        let (rows, columns) = match place(&self.view()) {
            Place::Menu(_, options) => (options.max(1), 1),
            Place::Methods => (3, 1),
            Place::Board { rows, columns, .. } => (rows, columns),
            Place::Elsewhere => (1, 1),
        };
        let cursor = Cell { row: cell.row.min(rows - 1), column: cell.column.min(columns - 1) };
        (self.state.cursor, self.has_just_flagged) = (cursor, false);
        self.state.scrolls.iter_mut().for_each(|scroll| scroll.focus = cursor);
        if !self.view().is_over() {
            self.state.notice.clear();
        }
    }

    fn make(&mut self, action: Move, now: Duration) {
        // A shot that is typed ahead waits for the computer's.
        while matches!(action, Move::Aim(_)) && self.is_computers_turn() {
            self.make(Move::Continue, now);
            if self.view().is_over() {
                return;
            }
        }
        let (before, was_over) = (place(&self.view()), self.view().is_over());
        let fired = match self.timed.play(&action, now) {
            Ok(fired) => fired,
            Err(why) => return self.state.notice = messages::refusal(&why, self.timed.language),
        };
        self.last_move = now;
        self.state.notice.clear();
        match (&action, fired) {
            _ if was_over || place(&self.view()) != before => self.arrive(),
            (&(Move::Open(cell) | Move::Flag(cell)), _) => self.move_to(cell),
            (Move::Aim(cells), _) => cells.iter().for_each(|&cell| self.move_to(cell)),
            (_, Some((_, shots))) => {
                shots.iter().for_each(|&(cell, _)| self.state.scrolls[1].focus = cell)
            }
            _ => {}
        }
        if matches!(self.view(), View::Abandoned) {
            self.make(Move::Continue, now);
        } else if self.view().is_over() {
            self.finish(now);
        }
    }

    /// A new screen tells nothing of the last, not even where its cursor was.
    fn arrive(&mut self) {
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
        let (timed, view) = (&self.timed, self.view());
        let (language, time) = (timed.language, timed.time(now));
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
        let (ending, score) = (
            messages::ending(&view, language).unwrap_or_default(),
            messages::score(&view, time, language),
        );
        let exit_message = format!(
            "{ending}\n{score}\n{}\n{}\n",
            language.to_repeat(),
            timed.command().unwrap_or_default()
        );
        (self.result, self.exit_message) = (result, exit_message);
    }
}
