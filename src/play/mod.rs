//! `flota play`: two faces, the line console and the full screen, over one `Session`.

pub mod battleship;
pub mod console;
pub mod menu;
pub mod messages;
pub mod mines;
pub mod moves;
pub mod options;
pub mod records;
pub mod records_file;
pub mod screen;
pub mod session;
pub mod timed_session;
pub mod typed;
pub mod words;

use crate::support::error::Error;
use crate::support::files::OutputFile;
use crate::support::language::Language;
use crate::support::output::Output;
use session::Session;
use timed_session::TimedSession;

pub struct Settings {
    pub session: Session,
    pub language: Language,
    pub coloured: bool,
    pub full_screen: bool,
    pub log: Option<OutputFile>,
    /// The options that gave the player's board, as they would be typed again.
    pub board_options: String,
}

pub fn run(settings: Settings, output: &Output) -> Result<(), Error> {
    let Settings { session, language, coloured, full_screen, log, board_options } = settings;
    let timed = TimedSession::new(session, language, board_options);
    let controller = if full_screen { screen::run } else { console::run };
    controller(timed, log, coloured, output)
}
