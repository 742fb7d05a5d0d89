//! The options of `flota play`. All of them are checked before the first question is asked.

use std::ffi::{OsStr, OsString};
use std::io::{self, IsTerminal};
use std::path::Path;

use crate::bare::BareReader;
use crate::board::describe::describe;
use crate::board::faults::find_faults;
use crate::board::grid::Grid;
use crate::board::placement::error::{FleetFitError, FleetToPlace};
use crate::inputs::options::{FLEET, SHIP, WATER, fleet_option, symbol_options};
use crate::play::battleship::battle::TURNS;
use crate::play::battleship::computer::{LEVELS, Level};
use crate::play::battleship::rules::{BattleshipOptions, DEFAULT_SIDE, MAX_BATTLE_SIDE, Opponent};
use crate::play::menu::{Game, MenuSettings};
use crate::play::mines::minefield::FieldSetup;
use crate::play::session::Session;
use crate::play::typed;
use crate::read::input::Input;
use crate::support::colour::{COLOR, stdout_supports_escapes, use_colour};
use crate::support::create::{NewFile, create_files};
use crate::support::error::Error;
use crate::support::escape;
use crate::support::language::{Language, phrases};
use crate::support::options::arguments::{Arguments, CliOption};
use crate::support::options::error::UsageError;
use crate::support::options::numbers::SEED;
use crate::support::output::Output;
use crate::support::random::new_seed;
use crate::support::terminal::locale;
use crate::support::text::list;

const PLAIN: CliOption = CliOption::flag("--plain");
pub const NO_GUESS: CliOption = CliOption::flag("--no-guess");
pub const SHARED_SCREEN: CliOption = CliOption::flag("--shared-screen");
pub const SIZE: CliOption = CliOption::with_value("--size");
pub const MINES: CliOption = CliOption::with_value("--mines");
pub const SIDE: CliOption = CliOption::with_value("--side");
pub const TURN_RULE: CliOption = CliOption::with_value("--turns");
pub const LEVEL: CliOption = CliOption::with_value("--level");
const LOG: CliOption = CliOption::with_value("--log");
const BOARD: CliOption = CliOption::with_value("--board");

pub const OPTIONS: &[CliOption] = &[
    PLAIN,
    NO_GUESS,
    SEED,
    COLOR,
    SIZE,
    MINES,
    SIDE,
    FLEET,
    TURN_RULE,
    LOG,
    LEVEL,
    BOARD,
    SHIP,
    WATER,
    SHARED_SCREEN,
];
const MINES_OPTIONS: [CliOption; 3] = [SIZE, MINES, NO_GUESS];
const BATTLESHIP_OPTIONS: [CliOption; 4] = [SIDE, FLEET, TURN_RULE, LOG];
const BOARD_OPTIONS: [CliOption; 3] = [BOARD, SHIP, WATER];

/// The game that the command line names.
#[derive(Clone, Copy, PartialEq, Eq)]
enum GameChoice {
    Menu,
    Mines,
    Battleship(Opponent),
}

const GAMES: [(&str, GameChoice); 3] = [
    ("mines", GameChoice::Mines),
    ("duel", GameChoice::Battleship(Opponent::Person)),
    ("computer", GameChoice::Battleship(Opponent::Computer)),
];

pub struct Settings {
    pub session: Session,
    pub language: Language,
    /// The options that gave the player's board, as they would be typed again.
    pub board_options: String,
    pub log: Option<NewFile>,
    pub coloured: bool,
    pub full_screen: bool,
}

phrases! {
    other_game(option: &str)
        "{option} no es una opción de este juego"
        "{option} no és una opció d'aquest joc"
        "{option} is not an option of this game"
    rows_by_columns()
        "filas por columnas, de 1x2 a 99x99"
        "files per columnes, entre 1x2 i 99x99"
        "rows by columns, from 1x2 to 99x99"
    too_many_mines(mines: usize, size: &str, most: usize)
        "no caben {mines} minas en {size}: indica --mines, {most} como mucho"
        "no caben {mines} mines en {size}: indica --mines, {most} com a molt"
        "{mines} mines do not fit on {size}: give --mines, {most} at most"
    board_from_stdin()
        "--board necesita un fichero, porque el juego lee la entrada estándar"
        "--board necessita un fitxer, perquè el joc llegeix l'entrada estàndard"
        "--board needs a file, since the game reads stdin"
    wrong_size(name: &str, rows: usize, columns: usize, side: usize)
        "{name}: el tablero es de {rows}x{columns}, pero la partida tiene --side {side}"
        "{name}: el tauler fa {rows}x{columns}, però la partida té --side {side}"
        "{name}: the board is {rows}x{columns}, but the game's --side is {side}"
    wrong_board(name: &str, fleet: &str)
        "{name}: no vale para la flota {fleet}"
        "{name}: no serveix per a la flota {fleet}"
        "{name}: not right for the fleet {fleet}"
}

pub fn settings(arguments: &Arguments, output: &Output) -> Result<Settings, Error> {
    let choice = arguments.operand(&GAMES)?.unwrap_or(GameChoice::Menu);
    refuse_options_of_other_games(arguments, choice)?;
    let has_field = choice == GameChoice::Mines || arguments.first_of(&[SIZE, MINES]).is_some();
    let field = if has_field { Some(field_setup(arguments)?) } else { None };
    let rules = battleship_options(arguments, choice, output)?;
    let game = match choice {
        GameChoice::Menu => None,
        GameChoice::Mines => field.map(Game::Mines),
        GameChoice::Battleship(opponent) => Some(Game::Battleship(opponent)),
    };
    let seed = arguments.seed()?;
    let full_screen =
        io::stdin().is_terminal() && !arguments.has(PLAIN) && stdout_supports_escapes();
    let no_guess = arguments.has(NO_GUESS) || (full_screen && seed.is_none());
    let menu = MenuSettings { field, no_guess, rules };
    let coloured = use_colour(arguments)?;
    let session = Session::new(menu, game, seed.unwrap_or_else(new_seed), seed.is_some())
        .map_err(|error| fleet_error(arguments, error))?;
    let mut inputs = vec![OsString::from("-")];
    inputs.extend(arguments.raw(BOARD).map(OsStr::to_owned));
    let [mut log] = create_files(&inputs, [arguments.raw(LOG)])?;
    // If there is no old log to protect, the new one exists from the start, even if it stays empty.
    if arguments.raw(LOG).is_some_and(|path| !Path::new(path).exists()) {
        log.iter_mut().try_for_each(NewFile::publish)?;
    }
    let typed_again = |option: &CliOption| {
        Some(format!(" {} \"{}\"", option.name, escape::name(arguments.raw(*option)?)))
    };
    Ok(Settings {
        session,
        language: arguments.language().or_else(locale).unwrap_or(Language::Spanish),
        board_options: BOARD_OPTIONS.iter().filter_map(typed_again).collect(),
        log,
        coloured,
        full_screen,
    })
}

/// The message lists the sizes of the fleet only if the user has not typed them.
fn fleet_error(arguments: &Arguments, mut error: FleetFitError) -> Error {
    if arguments.has(FLEET) {
        error.ships = FleetToPlace::Fleet;
    }
    Error::new(|language| error.message(language))
}

fn refuse_options_of_other_games(arguments: &Arguments, choice: GameChoice) -> Result<(), Error> {
    let refused = match choice {
        GameChoice::Menu => Vec::new(),
        GameChoice::Mines => {
            [&BATTLESHIP_OPTIONS[..], &[LEVEL, SHARED_SCREEN], &BOARD_OPTIONS].concat()
        }
        GameChoice::Battleship(Opponent::Person) => {
            [&MINES_OPTIONS[..], &[LEVEL], &BOARD_OPTIONS].concat()
        }
        GameChoice::Battleship(Opponent::Computer) => {
            [&MINES_OPTIONS[..], &[SHARED_SCREEN]].concat()
        }
    };
    if let Some(option) = arguments.first_of(&refused) {
        return Err(Error::usage(|language| other_game(option.name, language)));
    }
    match arguments.first_of(&BOARD_OPTIONS) {
        None | Some(BOARD) => Ok(()),
        Some(option) => Err(UsageError::Needs { option: option.name, other: BOARD.name }.into()),
    }
}

fn field_setup(arguments: &Arguments) -> Result<FieldSetup, Error> {
    let parse = |text: &str| {
        typed::field_size(text).filter(|&(rows, columns)| FieldSetup::is_size(rows, columns))
    };
    let size = arguments.value(SIZE, rows_by_columns, parse)?;
    let (rows, columns) = size.unwrap_or(FieldSetup::BEGINNER.size());
    let most = rows * columns - 1;
    let mines = arguments.number(MINES, 1..=most)?.unwrap_or(FieldSetup::BEGINNER.mines());
    FieldSetup::new((rows, columns), mines).ok_or_else(|| {
        Error::usage(|language| too_many_mines(mines, &format!("{rows}x{columns}"), most, language))
    })
}

fn battleship_options(
    arguments: &Arguments,
    choice: GameChoice,
    output: &Output,
) -> Result<BattleshipOptions, Error> {
    let has_terminal = io::stdin().is_terminal() || io::stdout().is_terminal();
    let cannot_clear = has_terminal && !stdout_supports_escapes();
    let mut options = BattleshipOptions {
        side: arguments.number(SIDE, 1..=MAX_BATTLE_SIDE)?.unwrap_or(DEFAULT_SIDE),
        fleet: fleet_option(arguments)?,
        turns: arguments.choice(TURN_RULE, &TURNS)?,
        level: arguments.choice(LEVEL, &LEVELS)?.unwrap_or(Level::Smart),
        shared_screen: arguments.has(SHARED_SCREEN) || cannot_clear,
        cannot_clear,
        board: None,
    };
    // A fleet from the command line serves both games of the menu, so it is checked now. A
    // default fleet that does not fit stops only its own game, when that game is chosen.
    if choice == GameChoice::Menu && options.fleet.is_some() {
        options.game_rules(Opponent::Person).map_err(|error| fleet_error(arguments, error))?;
    }
    if let Some(path) = arguments.raw(BOARD) {
        options.board = Some(read_board(arguments, path, &options, output)?);
    }
    Ok(options)
}

fn read_board(
    arguments: &Arguments,
    path: &OsStr,
    options: &BattleshipOptions,
    output: &Output,
) -> Result<Grid, Error> {
    if path == "-" {
        return Err(Error::usage(board_from_stdin));
    }
    let symbols = symbol_options(arguments)?;
    let name = escape::name(path);
    let mut reader = BareReader::new(Input::open(path, &|| Ok(()))?, &symbols, false);
    reader.offers_many = false;
    let board = reader.read(output)?;
    let read = board.map(|board| board.grid).unwrap_or_default();
    let (rows, columns) = (read.rows(), read.columns());
    let side = options.side;
    // If the water is drawn as spaces, its last rows and columns do not show in the file.
    if rows.max(columns) > side || (rows.min(columns) < side && !symbols.spaces_are_water) {
        return Err(Error::new(|language| wrong_size(&name, rows, columns, side, language)));
    }
    let grid = Grid::from_fn(side, side, |cell| read.contains(cell) && read.get(cell));
    let fleet = options.fleet(Opponent::Computer);
    let findings = find_faults(&fleet, &grid);
    if !findings.is_valid() {
        return Err(Error::new(|language| {
            let faults = describe(&findings, &grid, language, false);
            format!("{}\n{}", wrong_board(&name, &list(&fleet, ","), language), faults.trim_end())
        }));
    }
    Ok(grid)
}
