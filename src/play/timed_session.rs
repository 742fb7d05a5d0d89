//! A session together with its clock and the shots that have not been logged yet. The caller passes
//! the time in, so that tests can choose it.

use std::mem;
use std::time::Duration;

use super::battleship::chart::Answer;
use super::messages;
use super::moves::{Move, MoveError};
use super::session::Session;
use crate::play::view::{TurnShots, View};
use crate::play::words;
use crate::support::create::NewFile;
use crate::support::error::Error;
use crate::support::language::Language;

/// A fleet is shown to the next player only after no key has been pressed for this long. A key that
/// is held down repeats faster than that.
pub const HAND_OVER_SILENCE: Duration = Duration::from_millis(700);

pub struct TimedSession {
    pub session: Session,
    pub language: Language,
    board_options: String,
    started: Option<Duration>,
    /// When the clock was stopped, by the end of the game or by a pause.
    stopped: Option<Duration>,
    unlogged: Vec<TurnShots>,
}

impl TimedSession {
    pub fn new(session: Session, language: Language, board_options: String) -> Self {
        let mut timed = Self {
            session,
            language,
            board_options,
            started: None,
            stopped: None,
            unlogged: Vec::new(),
        };
        timed.update_clock(Duration::ZERO);
        timed
    }

    /// Returns the shots that the move has fired.
    pub fn play(&mut self, action: &Move, now: Duration) -> Result<Option<TurnShots>, MoveError> {
        let was_over = self.session.view().is_over();
        let fired = self.session.play(action)?;
        if was_over {
            self.started = None;
        }
        self.update_clock(now);
        self.unlogged.extend(fired.clone());
        Ok(fired)
    }

    /// The clock runs from the first open cell, or from the start of the battle.
    fn update_clock(&mut self, now: Duration) {
        let view = self.session.view();
        if matches!(view, View::Battle(_))
            || matches!(view, View::Mines(field) if field.has_begun())
        {
            self.started.get_or_insert(now);
        }
        self.stopped = view.is_over().then_some(now);
    }

    pub fn pause(&mut self, now: Duration) {
        self.stopped.get_or_insert(now);
    }

    /// The game is taken to have started later, by as much as the pause has lasted.
    pub fn resume(&mut self, now: Duration) {
        self.started = self.started.map(|_| now - self.time(now));
        self.update_clock(now);
    }

    pub fn time(&self, now: Duration) -> Duration {
        self.started
            .map_or(Duration::ZERO, |start| self.stopped.unwrap_or(now).saturating_sub(start))
    }

    pub fn is_running(&self) -> bool {
        self.started.is_some() && self.stopped.is_none()
    }

    /// Two lines that say how to play the current game again, unless nothing has been played.
    pub fn how_to_repeat(&self) -> Option<String> {
        let words = match self.session.view() {
            // The mines are laid around the first cell, so the seed alone does not repeat them.
            View::Mines(field) => words::to_repeat_from(field.first_cell()?, self.language),
            View::Battle(battle) if battle.outgoing.shots() > 0 => words::to_repeat(self.language),
            _ => return None,
        };
        Some(format!("{words}\n{}\n", messages::command(&self.session, &self.board_options)?))
    }

    /// The score of a finished game and how to repeat it.
    pub fn summary(&self, now: Duration) -> Option<String> {
        let score = messages::score(&self.session.view(), self.time(now), self.language);
        Some(format!("{score}\n{}", self.how_to_repeat()?))
    }

    pub fn write_log(&mut self, log: &mut Option<NewFile>) -> Result<(), Error> {
        let turns = mem::take(&mut self.unlogged);
        // The old log is kept until there is a shot to write.
        let Some(log) = log.as_mut().filter(|_| !turns.is_empty()) else { return Ok(()) };
        for (player, shots) in turns {
            for (cell, answer) in shots {
                let result = match answer {
                    Answer::Miss => "miss",
                    Answer::Hit => "hit",
                    Answer::Sunk => "sunk",
                };
                let number = player.number();
                log.write(format!(
                    "{{\"player\":{number},\"cell\":\"{cell}\",\"result\":\"{result}\"}}\n"
                ))?;
            }
        }
        log.publish()
    }
}
