//! The options of `flota play`. All are checked before the first question is asked.

use super::args::{Args, Command};
use super::environment::coloured;
use super::values;
use crate::commands::play::{self, Opponent, Programme, Settings, Variant, typed};
use crate::failure::Failure;
use crate::games::battle::Turns;
use crate::games::gunner::Level;
use crate::games::minefield::Setup;
use crate::input::bare::{self, Codes};
use crate::input::feed::Feed;
use crate::random::fresh_seed;
use crate::rules::faults::examine;
use crate::rules::grid::Grid;
use crate::rules::placement::Placer;
use crate::show::findings::describe;
use crate::show::language::{LANGUAGES, Language};
use crate::show::text::{list, no_fit};
use crate::system::output::{NamedFile, Output};
use std::env;
use std::ffi::OsStr;

pub const PLAY: Command = Command {
    name: "play",
    help: include_str!("help/play.txt"),
    flags: &[],
    valued: &[
        "--seed", "--lang", "--color", "--size", "--mines", "--side", "--fleet", "--turns",
        "--log", "--level", "--board",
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
        return Err(args.misuse(format!("{option} is not an option of this game")));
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
        log: args.raw("--log").map(NamedFile::create).transpose()?,
    };
    play::run(settings, output).map(|()| 0)
}

fn locale() -> Option<Language> {
    let mut set = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().filter_map(env::var_os);
    let locale = set.find(|value| !value.is_empty())?;
    let code = locale.to_str()?.split(|next: char| !next.is_ascii_alphabetic()).next()?;
    LANGUAGES.iter().find(|(name, _)| *name == code).map(|&(_, language)| language)
}

fn setup(args: &Args) -> Result<Setup, Failure> {
    let size = args.value("--size", "rows by columns, from 1x2 to 99x99", typed::field_size)?;
    let (rows, columns) = size.unwrap_or(Setup::BEGINNER.size());
    let most = rows * columns - 1;
    let mines = args.number("--mines", 1..=most)?.unwrap_or(Setup::BEGINNER.mines());
    Setup::new((rows, columns), mines).ok_or_else(|| {
        args.misuse(format!(
            "{mines} mines do not fit on {rows}x{columns}: give --mines, {most} at most"
        ))
    })
}

fn variant(args: &Args, opponent: Opponent, output: &Output) -> Result<Box<Variant>, Failure> {
    const TURNS: [(&str, Turns); 3] =
        [("again", Turns::Again), ("alternate", Turns::Alternate), ("salvo", Turns::Salvo)];
    const LEVELS: [(&str, Level); 2] = [("random", Level::Random), ("smart", Level::Smart)];
    let (usual_fleet, usual_turns) = match opponent {
        Opponent::Person => ([4, 3, 3, 2, 2, 2, 1, 1, 1, 1], Turns::Again),
        Opponent::Computer => ([5, 4, 4, 3, 3, 3, 2, 2, 2, 2], Turns::Alternate),
    };
    let side = args.number("--side", 1..=26)?.unwrap_or(10);
    let mut fleet =
        args.value("--fleet", values::FLEET, values::fleet)?.unwrap_or(usual_fleet.to_vec());
    fleet.sort_unstable_by(|a, b| b.cmp(a));
    let what = if args.has("--fleet") {
        "the fleet".to_owned()
    } else {
        format!("the fleet {}", list(&fleet, ","))
    };
    let placer =
        Placer::new(&fleet, side).map_err(|why| Failure::Error(no_fit(&what, side, why)))?;
    let path = args.raw("--board").filter(|_| opponent == Opponent::Computer);
    if path.is_some_and(|path| path == "-") {
        return Err(args.misuse("--board needs a file, since the game reads stdin"));
    }
    Ok(Box::new(Variant {
        opponent,
        turns: args.choice("--turns", &TURNS)?.unwrap_or(usual_turns),
        level: args.choice("--level", &LEVELS)?.unwrap_or(Level::Smart),
        board: path.map(|path| board(path, &fleet, side, output)).transpose()?,
        fleet,
        placer,
    }))
}

fn board(path: &OsStr, fleet: &[u32], side: usize, output: &Output) -> Result<Grid, Failure> {
    let feed = Feed::open(path, &|| Ok(()))?;
    let name = feed.name.clone();
    let (grid, warning) = bare::read(feed, Codes::Plain)?;
    output.warn(warning)?;
    let (rows, columns) = (grid.rows(), grid.columns());
    if (rows, columns) != (side, side) {
        let sizes = format!("the board is {rows}x{columns}, but the game's --side is {side}");
        return Err(Failure::new(format!("{name}: {sizes}")));
    }
    let findings = examine(fleet, &grid);
    if !findings.is_valid() {
        let why = describe(&findings, &grid, Language::English, false);
        let fleet = list(fleet, ",");
        return Err(Failure::new(format!(
            "{name}: not right for the fleet {fleet}\n{}",
            why.trim_end()
        )));
    }
    Ok(grid)
}
