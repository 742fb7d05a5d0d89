//! What keys and clicks mean on the full screen. It holds no rule, and does no I/O.

use crate::board::cell::Cell;
use crate::play::battleship::battle::Player;
use crate::play::battleship::game::Phase;
use crate::play::battleship::placing::Way;
use crate::play::battleship::rules::Opponent;
use crate::play::menu::Page;
use crate::play::messages;
use crate::play::mines::minefield::Status;
use crate::play::moves::Move;
use crate::play::records::{Feat, Records};
use crate::play::session::View;
use crate::play::timed_session::{QUIET, Table};
use crate::play::typed::{Typed, self};
use std::time::Duration;
use super::canvas::{Canvas, Key, Target};
use super::draw::{Look, Scene, self};
use super::events::{Button, Event};

/// How long an answer stands alone before the computer replies.
const PAUSE: Duration = Duration::from_millis(600);
/// A cell that is typed this soon after `!` is the one that the flag was meant for.
const SAME_BREATH: Duration = Duration::from_secs(2);
const LONGEST_LINE: usize = 200;

pub struct Face {
    pub table: Table,
    look: Look,
    records: Records,
    /// A finished game that has yet to go into the records.
    pub feat: Option<Feat>,
    /// What is left on the terminal at the end.
    pub farewell: String,
    last_input: Duration,
    last_move: Duration,
    /// Whether the last key was a `!` that set or cleared a flag.
    has_just_flagged: bool,
}

/// Screens between which the cursor starts again. Each has the size that the cursor moves in.
#[derive(PartialEq, Eq)]
enum Place {
    Menu(Page, usize),
    Ways,
    Board { rows: usize, columns: usize, is_placing: bool },
    Elsewhere,
}

fn place(view: &View<'_>) -> Place {
    let board = |(rows, columns), is_placing| Place::Board { rows, columns, is_placing };
    match view {
        View::Menu(page, settings) => Place::Menu(*page, settings.items(*page).len()),
        View::Mines(field) => board(field.setup().size(), false),
        View::Placing(_, placing) if placing.way().is_none() => Place::Ways,
        View::Placing(_, placing) => board((placing.grid().rows(), placing.grid().columns()), true),
        View::Battle(sea) => board((sea.fleet.rows(), sea.fleet.columns()), false),
        View::HandOver(..) | View::Abandoned | View::Left => Place::Elsewhere,
    }
}

impl Face {
    pub fn new(table: Table, records: Records) -> Self {
        let (look, zero) = (Look::default(), Duration::ZERO);
        let mut face = Self {
            table,
            look,
            records,
            feat: None,
            farewell: String::new(),
            last_input: zero,
            last_move: zero,
            has_just_flagged: false,
        };
        face.arrive();
        face
    }

    fn view(&self) -> View<'_> {
        self.table.session.view()
    }

    pub fn has_left(&self) -> bool {
        matches!(self.view(), View::Left)
    }

    fn is_computers_turn(&self) -> bool {
        matches!(self.view(), View::Battle(sea) if sea.phase == Phase::ComputersTurn)
    }

    pub fn draw(&mut self, size: (usize, usize), now: Duration) -> Canvas {
        let table = &self.table;
        let (view, time, command) = (table.session.view(), table.time(now), table.command());
        draw::draw(
            &Scene { view, language: table.language, time, records: &self.records, command },
            &mut self.look,
            size,
        )
    }

    /// How long nothing changes by itself: `None` for ever.
    pub fn patience(&self, now: Duration) -> Option<Duration> {
        let to_next_second = Duration::from_secs(1)
            - Duration::from_nanos(self.table.time(now).subsec_nanos().into());
        let to_reply =
            self.is_computers_turn().then(|| (self.last_move + PAUSE).saturating_sub(now));
        to_reply.into_iter().chain(self.table.is_running().then_some(to_next_second)).min()
    }

    pub fn tick(&mut self, now: Duration) {
        if self.is_computers_turn() && now >= self.last_move + PAUSE {
            self.make(Move::Continue, now);
        }
    }

    /// `records` are those with the feat, if the file has taken it.
    pub fn recorded(&mut self, feat: Feat, records: Option<Records>) {
        let (language, is_news) = (self.table.language, self.records.add(feat));
        self.records = records.unwrap_or(self.records);
        self.look.notice = match feat {
            _ if records.is_none() => language.records_kept(),
            Feat::Cleared(..) if is_news => language.new_best(),
            Feat::Cleared(..) => String::new(),
            Feat::Fought { level, .. } => {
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
        let has_just_flagged = std::mem::take(&mut self.has_just_flagged) && waited < SAME_BREATH;
        let key = match (event, target) {
            _ if std::mem::take(&mut self.look.shows_help) => return,
            (Event::Key(key), _) | (Event::Mouse(Button::Left, ..), Some(Target::Key(key))) => key,
            (Event::Mouse(button, ..), Some(Target::Cell(_) | Target::Option(_))) => {
                self.point(target);
                self.look.line.clear();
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
                self.make(Move::Flag(self.look.cursor), now);
                self.look.line = format!("!{next}");
            }
            Key::Step(down, right) => self.step(down, right),
            _ if self.look.line.is_empty() => self.press(key, waited >= QUIET, now),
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
            (Key::Escape, ..) => self.look.line = self.table.language.to_quit(),
            (Key::Character('?'), ..) => self.look.shows_help = true,
            (Key::Character(letter), ..) if letter.is_alphabetic() => self.edit(key, now),
            (_, View::HandOver(..), _) => {}
            (.., Place::Menu(_, 0)) => self.edit(key, now),
            (.., Place::Menu(..) | Place::Ways) if digit.is_some() => {
                self.step(digit.unwrap_or(1) as isize - 1 - self.look.cursor.row as isize, 0)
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
        let line = &mut self.look.line;
        match key {
            Key::Character(next) if line.len() < LONGEST_LINE => line.push(next),
            Key::Backspace => _ = line.pop(),
            Key::Escape => line.clear(),
            Key::Enter => {
                let line = std::mem::take(line);
                match typed::read(&line, &self.view(), true, self.table.language) {
                    Ok(Typed::Help) => self.look.shows_help = true,
                    // No line ends a hand-over.
                    Ok(Typed::Move(Move::Continue)) => {}
                    Ok(Typed::Move(made)) => self.make(made, now),
                    Err(reason) => self.look.notice = reason,
                }
            }
            _ => {}
        }
    }

    /// Acts on what the cursor is on.
    fn click(&mut self, now: Duration) {
        let cursor = self.look.cursor;
        let made = match self.view() {
            view if view.is_over() => return,
            View::Mines(_) => Move::Open(cursor),
            View::Battle(sea) if sea.salvo.contains(&cursor) => Move::Unaim(cursor),
            // A doubled click must not hurry the computer.
            View::Battle(sea)
                if sea.phase == Phase::ComputersTurn && sea.outgoing.answer(cursor).is_some() =>
            {
                return;
            }
            View::Battle(_) => Move::Aim(vec![cursor]),
            View::Placing(_, placing) => match (placing.way(), self.look.ghost(placing)) {
                (None, _) => Move::Number(cursor.row + 1),
                (_, Some(ship)) => Move::Place(ship),
                (Some(Way::Cells), _) if placing.grid().get(cursor) => Move::RemoveCell(cursor),
                (Some(Way::Cells), _) => Move::AddCell(cursor),
                _ => return,
            },
            View::Menu(..) => Move::Number(cursor.row + 1),
            View::HandOver(..) | View::Abandoned | View::Left => return,
        };
        self.make(made, now);
    }

    fn flag_or_rotate(&mut self, now: Duration) {
        match self.view() {
            View::Mines(field) if field.status() == Status::Playing => {
                self.make(Move::Flag(self.look.cursor), now)
            }
            _ => self.look.is_upright ^= true,
        }
    }

    fn point(&mut self, target: Option<Target>) {
        let cell = match target {
            Some(Target::Cell(cell)) => cell,
            Some(Target::Option(row)) => Cell { row, column: 0 },
            Some(Target::Key(_)) | None => return,
        };
        if cell != self.look.cursor {
            self.move_to(cell);
        }
    }

    fn step(&mut self, down: isize, right: isize) {
        let Cell { row, column } = self.look.cursor;
        self.move_to(Cell {
            row: row.saturating_add_signed(down),
            column: column.saturating_add_signed(right),
        });
    }

    /// As near to the cell as the screen allows.
    fn move_to(&mut self, cell: Cell) {
        let (rows, columns) = match place(&self.view()) {
            Place::Menu(_, options) => (options.max(1), 1),
            Place::Ways => (3, 1),
            Place::Board { rows, columns, .. } => (rows, columns),
            Place::Elsewhere => (1, 1),
        };
        let cursor = Cell { row: cell.row.min(rows - 1), column: cell.column.min(columns - 1) };
        (self.look.cursor, self.has_just_flagged) = (cursor, false);
        self.look.scrolls.iter_mut().for_each(|scroll| scroll.focus = cursor);
        if !self.view().is_over() {
            self.look.notice.clear();
        }
    }

    fn make(&mut self, made: Move, now: Duration) {
        // A shot that is typed ahead waits for the computer's.
        while matches!(made, Move::Aim(_)) && self.is_computers_turn() {
            self.make(Move::Continue, now);
            if self.view().is_over() {
                return;
            }
        }
        let (before, was_over) = (place(&self.view()), self.view().is_over());
        let fired = match self.table.play(&made, now) {
            Ok(fired) => fired,
            Err(why) => return self.look.notice = messages::refusal(&why, self.table.language),
        };
        self.last_move = now;
        self.look.notice.clear();
        match (&made, fired) {
            _ if was_over || place(&self.view()) != before => self.arrive(),
            (&(Move::Open(cell) | Move::Flag(cell)), _) => self.move_to(cell),
            (Move::Aim(cells), _) => cells.iter().for_each(|&cell| self.move_to(cell)),
            (_, Some((_, shots))) => {
                shots.iter().for_each(|&(cell, _)| self.look.scrolls[1].focus = cell)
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
        self.look = Look::default();
        let (start, hit) = match self.view() {
            View::Mines(field) => {
                (Cell { row: field.setup().size().0 / 2, column: field.setup().size().1 / 2 }, None)
            }
            View::Battle(sea) => {
                let last = |player| {
                    sea.news.iter().find(|volley| volley.0 == player)?.1.last().map(|shot| shot.0)
                };
                (last(sea.viewer).unwrap_or_default(), last(sea.viewer.other()))
            }
            _ => (Cell::default(), None),
        };
        self.move_to(start);
        self.look.scrolls[1].focus = hit.unwrap_or(start);
    }

    fn finish(&mut self, now: Duration) {
        let (table, view) = (&self.table, self.view());
        let (language, time) = (table.language, table.time(now));
        let feat = match (&view, table.session.variant()) {
            _ if table.session.is_seeded => None,
            (View::Mines(field), _) if field.status() == Status::Won => {
                Some(Feat::Cleared(field.setup(), time))
            }
            (View::Battle(sea), Some(variant)) if sea.opponent == Opponent::Computer => {
                match sea.phase {
                    Phase::Won(winner) => {
                        Some(Feat::Fought { level: variant.level, won: winner == Player::First })
                    }
                    _ => None,
                }
            }
            _ => None,
        };
        let (ending, score) =
            (messages::ending(&view, language).unwrap_or_default(), messages::score(&view, time, language));
        let farewell = format!(
            "{ending}\n{score}\n{}\n{}\n",
            language.to_repeat(),
            table.command().unwrap_or_default()
        );
        (self.feat, self.farewell) = (feat, farewell);
    }
}
