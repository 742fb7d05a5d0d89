//! `flota play`: the menu, and the games behind it.

mod battleship;
mod console;
mod deploy;
mod mines;
mod screens;
pub mod typed;

use crate::failure::Failure;
use crate::games::minefield::Setup;
pub use crate::games::variant::{Opponent, Variant};
use crate::random::Random;
use crate::show::language::Language;
use crate::system::files::NamedFile;
use crate::system::output::Output;
use console::{Console, Leave};

/// What is played, with everything that the options say already checked.
pub enum Programme {
    Mines(Setup),
    Battleship(Box<Variant>),
    /// With no `mines`, the player is asked.
    Menu {
        mines: Option<Setup>,
        duel: Box<Variant>,
        computer: Box<Variant>,
    },
}

pub struct Settings {
    pub programme: Programme,
    pub language: Language,
    pub coloured: bool,
    pub seed: u64,
    pub log: Option<NamedFile>,
}

pub fn run(settings: Settings, output: &Output) -> Result<(), Failure> {
    let Settings { programme, language, coloured, seed, mut log } = settings;
    let (console, random) = (&mut Console::new(language, coloured, output), &mut Random::new(seed));
    let ended = match programme {
        Programme::Mines(setup) => mines::play(Some(setup), console, random),
        Programme::Battleship(variant) => battleship::play(&variant, console, random, &mut log),
        Programme::Menu { mines, duel, computer } => {
            menu(mines, [&duel, &computer], console, random, &mut log)
        }
    };
    match after_game(ended, console) {
        Err(Leave::Failed(failure)) => Err(failure),
        _ => Ok(()),
    }
}

fn after_game(ended: Result<(), Leave>, console: &mut Console<'_>) -> Result<(), Leave> {
    match ended {
        Err(Leave::Quit) => console.say(&console.language.given_up()),
        ended => ended,
    }
}

fn menu(
    setup: Option<Setup>,
    variants: [&Variant; 2],
    console: &mut Console<'_>,
    random: &mut Random,
    log: &mut Option<NamedFile>,
) -> Result<(), Leave> {
    let language = console.language;
    loop {
        console.say(&language.menu())?;
        // Not `ask`, for which `quit` leaves: here only 3 does.
        let typed = console.line(&language.option())?.ok();
        match typed.and_then(|text| typed::option(&text, &[1, 2, 3])) {
            Some(1) => after_game(mines::play(setup, console, random), console)?,
            Some(2) => {
                let variant = console.choose(&language.opponents(), &variants);
                after_game(
                    variant.and_then(|variant| battleship::play(variant, console, random, log)),
                    console,
                )?;
            }
            Some(_) => return Ok(()),
            None => console.say(&language.choose_from(3))?,
        }
        console.show("\n")?;
    }
}
