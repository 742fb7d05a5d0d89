//! Minesweeper at the console.

use super::console::{Console, Leave};
use super::{screens, typed};
use crate::games::minefield::{Minefield, Refusal, Setup, Status};
use crate::random::Random;

pub fn play(
    setup: Option<Setup>,
    console: &mut Console<'_>,
    random: &mut Random,
) -> Result<(), Leave> {
    let language = console.language;
    let setup = setup.map_or_else(|| ask_setup(console), Ok)?;
    let mut field = Minefield::new(setup, random.fork());
    loop {
        console.new_screen()?;
        console.show(&screens::minefield(&field, setup.size(), console.coloured))?;
        match field.status() {
            Status::Playing => console.say(&language.mines_left(field.mines_left()))?,
            Status::Won => return console.say(&language.field_cleared()),
            Status::Lost(cell) => return console.say(&language.mine_opened(cell)),
            Status::GivenUp => return Err(Leave::Quit),
        }
        let make_move = |text: &str| {
            let flag = text.strip_prefix('!');
            let cell = typed::cell(flag.unwrap_or(text), setup.size(), language)?;
            let made = if flag.is_some() { field.toggle_flag(cell) } else { field.open(cell) };
            made.map_err(|refusal| match refusal {
                Refusal::Flagged => language.flagged(cell),
                Refusal::AlreadyOpen => language.already_open(cell),
                Refusal::Flags { set, needed } => language.wrong_flags(cell, set, needed),
            })
        };
        match console.ask(&language.mines_prompt(), &language.mines_help(), make_move) {
            Err(Leave::Quit) => field.give_up(),
            made => made?,
        }
    }
}

fn ask_setup(console: &mut Console<'_>) -> Result<Setup, Leave> {
    let language = console.language;
    let choices = [Some(Setup::BEGINNER), Some(Setup::INTERMEDIATE), Some(Setup::EXPERT), None];
    if let Some(preset) = console.choose(&language.presets(), &choices)? {
        return Ok(preset);
    }
    let rule = language.size_rule();
    let size = console
        .ask(&language.size_prompt(), &rule, |text| typed::field_size(text).ok_or(rule.clone()))?;
    let most = size.0 * size.1 - 1;
    let rule = language.choose_from(most);
    console.ask(&language.mine_count_prompt(most), &rule, |text| {
        typed::number(text).and_then(|mines| Setup::new(size, mines)).ok_or(rule.clone())
    })
}
