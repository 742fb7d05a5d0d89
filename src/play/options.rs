//! The options of `flota play`. All are checked before the first question is asked.

use super::battleship::battle::TURNS;
use super::battleship::computer::{LEVELS, Level};
use super::battleship::rules::{
    BattleshipOptions, DEFAULT_SIDE, FleetFitError, MAX_BATTLE_SIDE, Opponent,
};
use super::menu::{Game, MenuSettings};
use super::mines::minefield::FieldSetup;
use super::session::Session;
use super::typed;
use crate::board::faults::find_faults;
use crate::board::grid::Grid;
use crate::board::placement::placer::Placer;
use crate::cli::environment::coloured;
use crate::play;
use crate::read::bare;
use crate::read::input::Input;
use crate::support::error::{Error, ErrorDetails};
use crate::support::language::{LANGUAGES, Language};
use crate::support::options::arguments::{Arguments, Command};
use crate::support::options::error::{ExpectedValue, UsageError};
use crate::support::options::values;
use crate::support::output::Output;
use crate::support::random::new_seed;
use crate::support::terminal::{Stream, locale};
use crate::support::{escape, files};
use crate::testcases::generator::{FleetToPlace, GenerateError};
use std::ffi::OsStr;
use std::io::{self, IsTerminal};

pub const PLAY: Command = Command {
    name: "play",
    help: include_str!("../play/help.en.txt"),
    flags: &["--plain", "--no-guess"],
    valued: &[
        "--seed", "--color", "--size", "--mines", "--side", "--fleet", "--turns", "--log",
        "--level", "--board", "--ship", "--water",
    ],
    run,
};

const OF_MINES: [&str; 3] = ["--size", "--mines", "--no-guess"];
const OF_BATTLESHIP: [&str; 4] = ["--side", "--fleet", "--turns", "--log"];
const OF_THE_BOARD: [&str; 3] = ["--board", "--ship", "--water"];

/// The game that is named, with no field size yet.
const GAMES: [(&str, Option<Opponent>); 3] =
    [("mines", None), ("duel", Some(Opponent::Person)), ("computer", Some(Opponent::Computer))];

fn run(arguments: &Arguments, output: &Output) -> Result<u8, Error> {
    let named = arguments.operand(&GAMES)?;
    refuse_foreign_options(arguments, named)?;
    let field = (named == Some(None) || arguments.has("--size") || arguments.has("--mines"))
        .then(|| setup(arguments))
        .transpose()?;
    let rules = rules(arguments, named.flatten(), output)?;
    let game = named.and_then(|opponent| opponent.map(Game::Battleship).or(field.map(Game::Mines)));
    let seed = arguments.number("--seed", 0..=u64::MAX)?;
    let is_keyboard = io::stdin().is_terminal();
    let full_screen = is_keyboard && !arguments.has("--plain") && Stream::Stdout.supports_escapes();
    let no_guess = arguments.has("--no-guess") || (full_screen && seed.is_none());
    let settings = MenuSettings { field, no_guess, rules, can_change: is_keyboard };
    let session = Session::new(settings, game, seed.unwrap_or_else(new_seed), seed.is_some());
    let (language, coloured) =
        (arguments.choice("--lang", &LANGUAGES)?.or_else(locale), coloured(arguments)?);
    let inputs: Vec<_> =
        ["-".as_ref()].into_iter().chain(arguments.raw("--board")).map(OsStr::to_owned).collect();
    let typed_again =
        |option: &&str| Some(format!(" {option} \"{}\"", escape::name(arguments.raw(option)?)));
    let settings = play::Settings {
        session: session.map_err(|FleetFitError { fleet, side, why }| {
            let load = if arguments.has("--fleet") {
                FleetToPlace::Fleet
            } else {
                FleetToPlace::Sizes(fleet)
            };
            ErrorDetails::GenerateError(GenerateError::Fleet { load, side, why })
        })?,
        language: language.unwrap_or(Language::Spanish),
        coloured,
        full_screen,
        log: files::create(&inputs, [arguments.raw("--log")]).map(|[log]| log)?,
        board_options: OF_THE_BOARD.iter().filter_map(typed_again).collect(),
    };
    play::run(settings, output).map(|()| 0)
}

fn refuse_foreign_options(
    arguments: &Arguments,
    named: Option<Option<Opponent>>,
) -> Result<(), Error> {
    let foreign = match named {
        Some(None) => [&OF_BATTLESHIP[..], &["--level"], &OF_THE_BOARD].concat(),
        Some(Some(Opponent::Person)) => [&OF_MINES[..], &["--level"], &OF_THE_BOARD].concat(),
        Some(Some(Opponent::Computer)) => OF_MINES.into(),
        None => Vec::new(),
    };
    let given =
        |options: &[&'static str]| options.iter().copied().find(|option| arguments.has(option));
    match (given(&foreign), given(&OF_THE_BOARD)) {
        (Some(option), _) => Err(arguments.misuse(UsageError::OtherGame(option))),
        (_, Some(option)) if option != "--board" => {
            Err(arguments.misuse(UsageError::Needs { option, other: "--board" }))
        }
        _ => Ok(()),
    }
}

fn setup(arguments: &Arguments) -> Result<FieldSetup, Error> {
    let read = |text: &str| {
        typed::field_size(text).filter(|&(rows, columns)| FieldSetup::is_size(rows, columns))
    };
    let (rows, columns) = arguments
        .value("--size", ExpectedValue::FieldSize, read)?
        .unwrap_or(FieldSetup::BEGINNER.size());
    let mines =
        arguments.count("--mines", rows * columns - 1)?.unwrap_or(FieldSetup::BEGINNER.mines());
    let too_many = || arguments.misuse(UsageError::TooManyMines { mines, rows, columns });
    FieldSetup::new((rows, columns), mines).ok_or_else(too_many)
}

fn rules(
    arguments: &Arguments,
    opponent: Option<Opponent>,
    output: &Output,
) -> Result<BattleshipOptions, Error> {
    let mut rules = BattleshipOptions {
        side: arguments.count("--side", MAX_BATTLE_SIDE)?.unwrap_or(DEFAULT_SIDE),
        fleet: arguments.value("--fleet", ExpectedValue::Fleet, values::fleet)?,
        turns: arguments.choice("--turns", &TURNS)?,
        level: arguments.choice("--level", &LEVELS)?.unwrap_or(Level::Smart),
        board: None,
    };
    // A fleet that is given is for both games. A usual one that does not fit stops only its own.
    if let (Some(fleet), None, side) = (&rules.fleet, opponent, rules.side) {
        Placer::new(fleet, side).map_err(|why| {
            ErrorDetails::GenerateError(GenerateError::Fleet {
                load: FleetToPlace::Fleet,
                side,
                why,
            })
        })?;
    }
    rules.board =
        arguments.raw("--board").map(|path| board(arguments, path, &rules, output)).transpose()?;
    Ok(rules)
}

fn board(
    arguments: &Arguments,
    path: &OsStr,
    rules: &BattleshipOptions,
    output: &Output,
) -> Result<Grid, Error> {
    if path == "-" {
        return Err(arguments.misuse(UsageError::BoardFromStdin));
    }
    let (symbols, name) = (values::symbols(arguments)?, escape::name(path));
    let (read, warning) = bare::read(Input::open(path, &|| Ok(()))?, &symbols)?;
    output.warn(warning)?;
    let (rows, columns, side) = (read.rows(), read.columns(), rules.side);
    // Drawn with blanks, a board shows nothing of the water that ends it.
    if rows.max(columns) > side || (rows.min(columns) < side && !symbols.blanks_are_water()) {
        return Err(ErrorDetails::BoardSize { name, rows, columns, side }.into());
    }
    let grid = Grid::from_fn(side, side, |cell| read.contains(cell) && read.get(cell));
    let fleet = rules.fleet(Opponent::Computer);
    let findings = find_faults(&fleet, &grid);
    if !findings.is_valid() {
        return Err(ErrorDetails::WrongBoard { name, fleet, grid, findings }.into());
    }
    Ok(grid)
}
