//! The values that options take.

use super::arguments::Arguments;
use super::error::{ExpectedValue, UsageError};
use crate::read::bare::symbols::Symbols;
use crate::read::case::{MAX_SHIPS, MAX_SIDE};
use crate::support::error::Error;
use crate::support::escape::quoted;
use std::ops::RangeInclusive;
use std::str::FromStr;

/// Digits alone: no sign.
pub fn number<T: FromStr + PartialOrd>(text: &str, range: RangeInclusive<T>) -> Option<T> {
    let value = text.parse().ok().filter(|_| !text.starts_with('+'));
    value.filter(|value| range.contains(value))
}

/// Sizes separated by commas or by spaces.
pub fn fleet(text: &str) -> Option<Vec<u32>> {
    let sizes: Vec<&str> = match text.contains(',') {
        true => text.split(',').map(str::trim).collect(),
        false => text.split_whitespace().collect(),
    };
    let fleet: Option<Vec<u32>> =
        sizes.into_iter().map(|size| number(size, 1..=u32::MAX)).collect();
    fleet.filter(|fleet| (1..=MAX_SHIPS as usize).contains(&fleet.len()))
}

pub fn sides(text: &str) -> Option<RangeInclusive<usize>> {
    let (low, high) = text.split_once('-').unwrap_or((text, text));
    let low = number(low, 1..=MAX_SIDE as usize)?;
    Some(low..=number(high, low..=MAX_SIDE as usize)?)
}

/// How the cells of a bare board are written.
pub fn symbols(arguments: &Arguments) -> Result<Symbols, Error> {
    let no_blank =
        |text: &str| Symbols::list(text).filter(|list| list.iter().all(|word| word != " "));
    let ship = arguments.value("--ship", ExpectedValue::Symbols, no_blank)?;
    let water = arguments.value("--water", ExpectedValue::Symbols, Symbols::list)?;
    match ship.iter().flatten().find(|word| water.iter().flatten().any(|other| other == *word)) {
        Some(both) => Err(arguments.misuse(UsageError::ShipAndWater(quoted(both)))),
        None => Ok(Symbols::new(ship, water, arguments.has("--in-progress"))),
    }
}
