//! The values that options take.

use crate::read::bare::symbols::Symbols;
use crate::read::case::{LARGEST_SIDE, MOST_SHIPS};
use crate::support::error::Failure;
use crate::support::escape::quoted;
use std::ops::RangeInclusive;
use std::str::FromStr;
use super::arguments::Args;
use super::error::{Misuse, Wanted};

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
    fleet.filter(|fleet| (1..=MOST_SHIPS as usize).contains(&fleet.len()))
}

pub fn sides(text: &str) -> Option<RangeInclusive<usize>> {
    let (low, high) = text.split_once('-').unwrap_or((text, text));
    let low = number(low, 1..=LARGEST_SIDE as usize)?;
    Some(low..=number(high, low..=LARGEST_SIDE as usize)?)
}

/// How the cells of a bare board are written.
pub fn symbols(args: &Args) -> Result<Symbols, Failure> {
    let no_blank =
        |text: &str| Symbols::list(text).filter(|list| list.iter().all(|word| word != " "));
    let ship = args.value("--ship", Wanted::Symbols, no_blank)?;
    let water = args.value("--water", Wanted::Symbols, Symbols::list)?;
    match ship.iter().flatten().find(|word| water.iter().flatten().any(|other| other == *word)) {
        Some(both) => Err(args.misuse(Misuse::ShipAndWater(quoted(both)))),
        None => Ok(Symbols::new(ship, water, args.has("--in-progress"))),
    }
}
