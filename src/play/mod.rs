//! `flota play`: Minesweeper and Battleship.
//!
//! The rules are in `mines` and `battleship`, and a `Session` holds the game that is being played.
//! There are two interfaces to it: the line `console` and the full `screen`.

mod battleship;
mod console;
mod menu;
mod messages;
mod mines;
mod moves;
mod options;
mod records;
mod records_file;
mod screen;
mod session;
mod timed_session;
mod typed;
mod view;
mod words;

use crate::play::options::Settings;
use crate::play::timed_session::TimedSession;
use crate::support::error::Error;
use crate::support::options::arguments::Arguments;
use crate::support::options::command::{Command, help_files};
use crate::support::output::Output;

pub const COMMAND: Command = Command {
    name: "play",
    summary: words::summary,
    help: help_files!(),
    options: options::OPTIONS,
    suggested_for: &[],
    run,
};

fn run(arguments: &Arguments, output: &Output) -> Result<u8, Error> {
    let Settings { session, language, board_options, log, coloured, full_screen } =
        options::settings(arguments, output)?;
    let timed = TimedSession::new(session, language, board_options);
    let interface = if full_screen { screen::run } else { console::run };
    interface(timed, log, coloured, output)?;
    Ok(0)
}
