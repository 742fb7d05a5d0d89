//! `flota play`: two faces, the line console and the full screen, over one `Session`.

mod console;
mod screen;
mod table;
pub mod typed;

use crate::failure::Failure;
use crate::games::session::Session;
use crate::show::language::Language;
use crate::system::files::NamedFile;
use crate::system::output::Output;
use table::Table;

pub struct Settings {
    pub session: Session,
    pub language: Language,
    pub coloured: bool,
    pub full_screen: bool,
    pub log: Option<NamedFile>,
    /// The options that gave the player's board, as they would be typed again.
    pub board_options: String,
}

pub fn run(settings: Settings, output: &Output) -> Result<(), Failure> {
    let Settings { session, language, coloured, full_screen, log, board_options } = settings;
    let table = Table::new(session, language, board_options);
    let face = if full_screen { screen::run } else { console::run };
    face(table, log, coloured, output)
}
