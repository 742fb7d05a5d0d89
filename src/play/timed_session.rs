//! What both faces keep beside the session: the clock, and shots that are yet to be logged.
//! It is told the time, so that tests can set it.

use crate::support::error::Failure;
use crate::support::files::NamedFile;
use crate::support::language::Language;
use std::time::Duration;
use super::battleship::chart::Answer;
use super::battleship::game::Volley;
use super::messages;
use super::moves::{Move, Refusal};
use super::session::{Session, View};

/// Before a fleet is shown to the next player, no key may have come for this long. A key that is
/// held down starts to repeat sooner.
pub const QUIET: Duration = Duration::from_millis(700);

pub struct Table {
    pub session: Session,
    pub language: Language,
    board_options: String,
    started: Option<Duration>,
    ended: Option<Duration>,
    unlogged: Vec<Volley>,
}

impl Table {
    pub fn new(session: Session, language: Language, board_options: String) -> Self {
        let mut table = Self {
            session,
            language,
            board_options,
            started: None,
            ended: None,
            unlogged: Vec::new(),
        };
        table.watch(Duration::ZERO);
        table
    }

    /// Returns the shots that the move has fired.
    pub fn play(&mut self, made: &Move, now: Duration) -> Result<Option<Volley>, Refusal> {
        let was_over = self.session.view().is_over();
        let fired = self.session.play(made)?;
        if was_over {
            (self.started, self.ended) = (None, None);
        }
        self.watch(now);
        self.unlogged.extend(fired.clone());
        Ok(fired)
    }

    /// The clock runs from the first open cell, or from the start of the battle.
    fn watch(&mut self, now: Duration) {
        let view = self.session.view();
        if matches!(view, View::Battle(_))
            || matches!(view, View::Mines(field) if field.has_begun())
        {
            self.started.get_or_insert(now);
        }
        self.ended = view.is_over().then_some(now);
    }

    pub fn time(&self, now: Duration) -> Duration {
        self.started.map_or(Duration::ZERO, |start| self.ended.unwrap_or(now).saturating_sub(start))
    }

    pub fn is_running(&self) -> bool {
        self.started.is_some() && self.ended.is_none()
    }

    /// The command that repeats the game that is on.
    pub fn command(&self) -> Option<String> {
        messages::command(&self.session, &self.board_options)
    }

    pub fn write_log(&mut self, log: &mut Option<NamedFile>) -> Result<(), Failure> {
        let (volleys, Some(log)) = (std::mem::take(&mut self.unlogged), log) else { return Ok(()) };
        for (player, shots) in volleys {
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
        log.flush()
    }
}
