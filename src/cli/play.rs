//! The options of `flota play`. All are checked before the first question is asked.

use super::args::{Args, Command};
use super::environment::coloured;
use super::values;
use crate::commands::play::{self, Opponent, Programme, Settings, Variant, typed};
use crate::failure::misuse::{Misuse, Wanted};
use crate::failure::{Error, Failure};
use crate::games::battle::Turns;
use crate::games::gunner::Level;
use crate::games::minefield::Setup;
use crate::input::bare::{self, symbols::Symbols};
use crate::input::feed::Feed;
use crate::random::fresh_seed;
use crate::rules::faults::examine;
use crate::rules::grid::Grid;
use crate::rules::placement::Placer;
use crate::show::language::{LANGUAGES, Language};
use crate::system::files::{self, NamedFile};
use crate::system::output::Output;
use crate::system::terminal::locale;
use crate::testdata::maker::{Load, Unfit};
use std::ffi::OsStr;

pub const PLAY: Command = Command {
    name: "play",
    help: include_str!("help/play.txt"),
    flags: &[],
    valued: &[
        "--seed", "--color", "--size", "--mines", "--side", "--fleet", "--turns", "--log",
        "--level", "--board", "--ship", "--water",
    ],
    run,
};

#[derive(Clone, Copy)]
enum Game {
    Mines,
    Battleship(Opponent),
}

const GAMES: [(&str, Game); 3] = [
    ("mines", Game::Mines),
    ("duel", Game::Battleship(Opponent::Person)),
    ("computer", Game::Battleship(Opponent::Computer)),
];

fn run(args: &Args, output: &Output) -> Result<u8, Failure> {
    let game = args.operand(&GAMES)?;
    let foreign: &[&str] = match game {
        Some(Game::Mines) => &["--side", "--fleet", "--turns", "--log", "--level", "--board"],
        Some(Game::Battleship(Opponent::Person)) => &["--size", "--mines", "--level", "--board"],
        Some(Game::Battleship(Opponent::Computer)) => &["--size", "--mines"],
        None => &[],
    };
    if let Some(option) = foreign.iter().find(|option| args.has(option)) {
        return Err(args.misuse(Misuse::OtherGame(option)));
    }
    if let Some(option) =
        ["--ship", "--water"].into_iter().find(|option| args.has(option) && !args.has("--board"))
    {
        return Err(args.misuse(Misuse::Needs { option, other: "--board" }));
    }
    let programme = match game {
        Some(Game::Mines) => Programme::Mines(setup(args)?),
        Some(Game::Battleship(opponent)) => Programme::Battleship(variant(args, opponent, output)?),
        None => Programme::Menu {
            mines: (args.has("--size") || args.has("--mines")).then(|| setup(args)).transpose()?,
            duel: variant(args, Opponent::Person, output)?,
            computer: variant(args, Opponent::Computer, output)?,
        },
    };
    let settings = Settings {
        programme,
        language: args.choice("--lang", &LANGUAGES)?.or_else(locale).unwrap_or(Language::Spanish),
        coloured: coloured(args)?,
        seed: args.number("--seed", 0..=u64::MAX)?.unwrap_or_else(fresh_seed),
        log: log(args)?,
    };
    play::run(settings, output).map(|()| 0)
}

fn log(args: &Args) -> Result<Option<NamedFile>, Failure> {
    let inputs = ["-".as_ref()].into_iter().chain(args.raw("--board")).map(OsStr::to_owned);
    files::create(&inputs.collect::<Vec<_>>(), [args.raw("--log")]).map(|[log]| log)
}

fn setup(args: &Args) -> Result<Setup, Failure> {
    let size = args.value("--size", Wanted::FieldSize, typed::field_size)?;
    let (rows, columns) = size.unwrap_or(Setup::BEGINNER.size());
    let mines = args.count("--mines", rows * columns - 1)?.unwrap_or(Setup::BEGINNER.mines());
    let too_many = || args.misuse(Misuse::TooManyMines { mines, rows, columns });
    Setup::new((rows, columns), mines).ok_or_else(too_many)
}

fn variant(args: &Args, opponent: Opponent, output: &Output) -> Result<Box<Variant>, Failure> {
    const TURNS: [(&str, Turns); 3] =
        [("again", Turns::Again), ("alternate", Turns::Alternate), ("salvo", Turns::Salvo)];
    const LEVELS: [(&str, Level); 2] = [("random", Level::Random), ("smart", Level::Smart)];
    let (usual_fleet, usual_turns) = match opponent {
        Opponent::Person => ([4, 3, 3, 2, 2, 2, 1, 1, 1, 1], Turns::Again),
        Opponent::Computer => ([5, 4, 4, 3, 3, 3, 2, 2, 2, 2], Turns::Alternate),
    };
    let side = args.count("--side", 26)?.unwrap_or(10);
    let mut fleet =
        args.value("--fleet", Wanted::Fleet, values::fleet)?.unwrap_or(usual_fleet.to_vec());
    fleet.sort_unstable_by(|a, b| b.cmp(a));
    let load = if args.has("--fleet") { Load::Fleet } else { Load::Sizes(fleet.clone()) };
    let placer =
        Placer::new(&fleet, side).map_err(|why| Error::Unfit(Unfit::Fleet { load, side, why }))?;
    let path = args.raw("--board").filter(|_| opponent == Opponent::Computer);
    if path.is_some_and(|path| path == "-") {
        return Err(args.misuse(Misuse::BoardFromStdin));
    }
    let symbols = values::symbols(args)?;
    Ok(Box::new(Variant {
        opponent,
        turns: args.choice("--turns", &TURNS)?.unwrap_or(usual_turns),
        level: args.choice("--level", &LEVELS)?.unwrap_or(Level::Smart),
        board: path.map(|path| board(path, &fleet, side, &symbols, output)).transpose()?,
        fleet,
        placer,
    }))
}

fn board(
    path: &OsStr,
    fleet: &[u32],
    side: usize,
    symbols: &Symbols,
    output: &Output,
) -> Result<Grid, Failure> {
    let feed = Feed::open(path, &|| Ok(()))?;
    let name = feed.name.clone();
    let (grid, warning) = bare::read(feed, symbols)?;
    output.warn(warning)?;
    let (rows, columns) = (grid.rows(), grid.columns());
    // Drawn with blanks, a board shows nothing of the water that ends it.
    let is_cut = symbols.blanks_are_water() && rows <= side && columns <= side;
    let padded = |cell| grid.contains(cell) && grid.get(cell);
    let grid = if is_cut { Grid::from_fn(side, side, padded) } else { grid };
    if (grid.rows(), grid.columns()) != (side, side) {
        return Err(Error::BoardSize { name, rows, columns, side }.into());
    }
    let findings = examine(fleet, &grid);
    if !findings.is_valid() {
        return Err(Error::WrongBoard { name, fleet: fleet.to_vec(), grid, findings }.into());
    }
    Ok(grid)
}
