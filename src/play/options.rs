//! The options of `flota play`. All are checked before the first question is asked.

use crate::board::faults::examine;
use crate::board::grid::Grid;
use crate::board::placement::placer::Placer;
use crate::cli::environment::coloured;
use crate::play;
use crate::read::bare;
use crate::read::input::Feed;
use crate::support::error::{Error, Failure};
use crate::support::language::{LANGUAGES, Language};
use crate::support::options::arguments::{Args, Command};
use crate::support::options::error::{Misuse, Wanted};
use crate::support::options::values;
use crate::support::output::Output;
use crate::support::random::fresh_seed;
use crate::support::terminal::{Stream, locale};
use crate::support::{escape, files};
use crate::testcases::generator::{Load, Unfit};
use std::ffi::OsStr;
use std::io::{IsTerminal, self};
use super::battleship::battle::TURNS;
use super::battleship::computer::{LEVELS, Level};
use super::battleship::rules::{LARGEST_SIDE, Opponent, Rules, USUAL_SIDE, Unplaced};
use super::menu::{Game, Preferences};
use super::mines::minefield::Setup;
use super::session::Session;
use super::typed;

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

fn run(args: &Args, output: &Output) -> Result<u8, Failure> {
    let named = args.operand(&GAMES)?;
    refuse_foreign_options(args, named)?;
    let field = (named == Some(None) || args.has("--size") || args.has("--mines"))
        .then(|| setup(args))
        .transpose()?;
    let rules = rules(args, named.flatten(), output)?;
    let game = named.and_then(|opponent| opponent.map(Game::Battleship).or(field.map(Game::Mines)));
    let seed = args.number("--seed", 0..=u64::MAX)?;
    let is_keyboard = io::stdin().is_terminal();
    let full_screen = is_keyboard && !args.has("--plain") && Stream::Stdout.takes_escapes();
    let no_guess = args.has("--no-guess") || (full_screen && seed.is_none());
    let settings = Preferences { field, no_guess, rules, can_change: is_keyboard };
    let session = Session::new(settings, game, seed.unwrap_or_else(fresh_seed), seed.is_some());
    let (language, coloured) =
        (args.choice("--lang", &LANGUAGES)?.or_else(locale), coloured(args)?);
    let inputs: Vec<_> =
        ["-".as_ref()].into_iter().chain(args.raw("--board")).map(OsStr::to_owned).collect();
    let typed_again =
        |option: &&str| Some(format!(" {option} \"{}\"", escape::name(args.raw(option)?)));
    let settings = play::Settings {
        session: session.map_err(|Unplaced { fleet, side, why }| {
            let load = if args.has("--fleet") { Load::Fleet } else { Load::Sizes(fleet) };
            Error::Unfit(Unfit::Fleet { load, side, why })
        })?,
        language: language.unwrap_or(Language::Spanish),
        coloured,
        full_screen,
        log: files::create(&inputs, [args.raw("--log")]).map(|[log]| log)?,
        board_options: OF_THE_BOARD.iter().filter_map(typed_again).collect(),
    };
    play::run(settings, output).map(|()| 0)
}

fn refuse_foreign_options(args: &Args, named: Option<Option<Opponent>>) -> Result<(), Failure> {
    let foreign = match named {
        Some(None) => [&OF_BATTLESHIP[..], &["--level"], &OF_THE_BOARD].concat(),
        Some(Some(Opponent::Person)) => [&OF_MINES[..], &["--level"], &OF_THE_BOARD].concat(),
        Some(Some(Opponent::Computer)) => OF_MINES.into(),
        None => Vec::new(),
    };
    let given = |options: &[&'static str]| options.iter().copied().find(|option| args.has(option));
    match (given(&foreign), given(&OF_THE_BOARD)) {
        (Some(option), _) => Err(args.misuse(Misuse::OtherGame(option))),
        (_, Some(option)) if option != "--board" => {
            Err(args.misuse(Misuse::Needs { option, other: "--board" }))
        }
        _ => Ok(()),
    }
}

fn setup(args: &Args) -> Result<Setup, Failure> {
    let read = |text: &str| {
        typed::field_size(text).filter(|&(rows, columns)| Setup::is_size(rows, columns))
    };
    let (rows, columns) =
        args.value("--size", Wanted::FieldSize, read)?.unwrap_or(Setup::BEGINNER.size());
    let mines = args.count("--mines", rows * columns - 1)?.unwrap_or(Setup::BEGINNER.mines());
    let too_many = || args.misuse(Misuse::TooManyMines { mines, rows, columns });
    Setup::new((rows, columns), mines).ok_or_else(too_many)
}

fn rules(args: &Args, opponent: Option<Opponent>, output: &Output) -> Result<Rules, Failure> {
    let mut rules = Rules {
        side: args.count("--side", LARGEST_SIDE)?.unwrap_or(USUAL_SIDE),
        fleet: args.value("--fleet", Wanted::Fleet, values::fleet)?,
        turns: args.choice("--turns", &TURNS)?,
        level: args.choice("--level", &LEVELS)?.unwrap_or(Level::Smart),
        board: None,
    };
    // A fleet that is given is for both games. A usual one that does not fit stops only its own.
    if let (Some(fleet), None, side) = (&rules.fleet, opponent, rules.side) {
        Placer::new(fleet, side)
            .map_err(|why| Error::Unfit(Unfit::Fleet { load: Load::Fleet, side, why }))?;
    }
    rules.board = args.raw("--board").map(|path| board(args, path, &rules, output)).transpose()?;
    Ok(rules)
}

fn board(args: &Args, path: &OsStr, rules: &Rules, output: &Output) -> Result<Grid, Failure> {
    if path == "-" {
        return Err(args.misuse(Misuse::BoardFromStdin));
    }
    let (symbols, name) = (values::symbols(args)?, escape::name(path));
    let (read, warning) = bare::read(Feed::open(path, &|| Ok(()))?, &symbols)?;
    output.warn(warning)?;
    let (rows, columns, side) = (read.rows(), read.columns(), rules.side);
    // Drawn with blanks, a board shows nothing of the water that ends it.
    if rows.max(columns) > side || (rows.min(columns) < side && !symbols.blanks_are_water()) {
        return Err(Error::BoardSize { name, rows, columns, side }.into());
    }
    let grid = Grid::from_fn(side, side, |cell| read.contains(cell) && read.get(cell));
    let fleet = rules.fleet(Opponent::Computer);
    let findings = examine(&fleet, &grid);
    if !findings.is_valid() {
        return Err(Error::WrongBoard { name, fleet, grid, findings }.into());
    }
    Ok(grid)
}
