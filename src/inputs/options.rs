//! The options and environment variables that say how boards are to be read.

use crate::bare::symbols::Symbols;
use crate::read::case::MAX_SHIPS;
use crate::read::fast::kernel::Kernel;
use crate::support::error::Error;
use crate::support::escape::quoted;
use crate::support::language::phrases;
use crate::support::options::arguments::{Arguments, CliOption};
use crate::support::options::environment::variable;
use crate::support::options::error::UsageError;
use crate::support::text::parse_number;

pub const FLEET: CliOption = CliOption::with_value("--fleet");
pub const IN_PROGRESS: CliOption = CliOption::flag("--in-progress");
pub const MANY: CliOption = CliOption::flag("--many");
pub const SHIP: CliOption = CliOption::with_value("--ship");
pub const WATER: CliOption = CliOption::with_value("--water");

/// The two formats that boards come in.
pub enum Format {
    Judge(Kernel),
    /// The files hold only cells, and the fleet comes from the command line.
    Bare {
        fleet: Vec<u32>,
        symbols: Box<Symbols>,
        has_many: bool,
    },
}

phrases! {
    list_of_sizes()
        "una lista de tamaños mayores que 0, como 4,3,3,2"
        "una llista de mides més grans que 0, com ara 4,3,3,2"
        "sizes above 0, such as 4,3,3,2"
    list_of_symbols()
        "una lista de símbolos o palabras separados por comas"
        "una llista de símbols o paraules separats per comes"
        "symbols or words, separated by commas"
    both_ship_and_water(symbol: &str)
        "{symbol} no puede ser barco y agua a la vez"
        "{symbol} no pot ser vaixell i aigua alhora"
        "{symbol} cannot be both ship and water"
    many_with_spaces()
        "--many no se puede usar con --water \" \", porque una línea vacía sería agua"
        "--many no es pot fer servir amb --water \" \", perquè una línia buida seria aigua"
        "--many does not go with --water \" \", because an empty line would be water"
    kernel_names() "portable o avx2" "portable o avx2" "portable or avx2"
    no_avx2()
        "FLOTA_KERNEL: este procesador no tiene AVX2"
        "FLOTA_KERNEL: aquest processador no té AVX2"
        "FLOTA_KERNEL: this CPU has no AVX2"
}

impl Format {
    pub fn from_arguments(arguments: &Arguments) -> Result<Self, Error> {
        if let Some(fleet) = fleet_option(arguments)? {
            let symbols = Box::new(symbol_options(arguments)?);
            let has_many = arguments.has(MANY);
            if has_many && symbols.spaces_are_water {
                return Err(Error::usage(many_with_spaces));
            }
            return Ok(Self::Bare { fleet, symbols, has_many });
        }
        if let Some(option) = arguments.first_of(&[IN_PROGRESS, SHIP, WATER, MANY]) {
            return Err(UsageError::Needs { option: option.name, other: FLEET.name }.into());
        }
        kernel_variable().map(Self::Judge)
    }
}

pub fn fleet_option(arguments: &Arguments) -> Result<Option<Vec<u32>>, UsageError> {
    arguments.value(FLEET, list_of_sizes, parse_fleet)
}

/// The sizes may be separated by commas or by spaces.
fn parse_fleet(text: &str) -> Option<Vec<u32>> {
    let sizes: Vec<&str> = if text.contains(',') {
        text.split(',').map(str::trim).collect()
    } else {
        text.split_whitespace().collect()
    };
    if !(1..=MAX_SHIPS as usize).contains(&sizes.len()) {
        return None;
    }
    sizes.into_iter().map(|size| parse_number(size, 1..=u32::MAX)).collect()
}

/// Reads the options that say how the cells of a bare board are written.
pub fn symbol_options(arguments: &Arguments) -> Result<Symbols, Error> {
    let without_space =
        |text: &str| Symbols::list(text).filter(|list| list.iter().all(|word| word != " "));
    let ship = arguments.value(SHIP, list_of_symbols, without_space)?;
    let water = arguments.value(WATER, list_of_symbols, Symbols::list)?;
    let is_water = |word: &&String| water.iter().flatten().any(|other| other == *word);
    if let Some(both) = ship.iter().flatten().find(is_water) {
        return Err(Error::usage(|language| both_ship_and_water(&quoted(both), language)));
    }
    Ok(Symbols::new(ship, water, arguments.has(IN_PROGRESS)))
}

fn kernel_variable() -> Result<Kernel, Error> {
    let fastest = Kernel::fastest();
    let parse = |text: &str| ["portable", "avx2"].into_iter().find(|&name| name == text);
    match variable("FLOTA_KERNEL", kernel_names, parse)? {
        Some("portable") => Ok(Kernel::Portable),
        Some(_) if matches!(fastest, Kernel::Portable) => Err(Error::new(no_avx2)),
        _ => Ok(fastest),
    }
}
