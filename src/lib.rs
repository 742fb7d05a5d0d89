//! Judges Battleship boards.
//!
//! The product is the `flota` command. The library offers that command, [`run`],
//! and its rule, [`is_valid`].

// The validator.
mod bare;
mod board;
mod cli;
mod inputs;
mod judge;
mod read;
mod support;

// The subcommands, and the test cases that several of them share.
#[cfg(feature = "subcommands")]
mod explain;
#[cfg(feature = "subcommands")]
mod generate;
#[cfg(feature = "subcommands")]
mod lint;
#[cfg(feature = "subcommands")]
mod package;
#[cfg(feature = "subcommands")]
mod play;
#[cfg(feature = "subcommands")]
mod stress;
#[cfg(feature = "subcommands")]
mod submission;
#[cfg(feature = "subcommands")]
mod testcases;

pub use cli::run;

use board::cell::Cell;
use board::grid::Grid;
use board::verdict::Judge;

/// Whether a board holds exactly `fleet`, every ship straight and no two touching.
///
/// `true` is a ship cell. A row shorter than the longest ends in water.
///
/// ```
/// let board = [[true, true, false], [false, false, false], [false, false, true]];
/// assert!(flota::is_valid(&[2, 1], &board));
/// assert!(!flota::is_valid(&[3], &board));
/// ```
pub fn is_valid<Row: AsRef<[bool]>>(fleet: &[u32], rows: &[Row]) -> bool {
    let columns = rows.iter().map(|row| row.as_ref().len()).max();
    let is_ship = |cell: Cell| rows[cell.row].as_ref().get(cell.column) == Some(&true);
    let mut grid = Grid::from_fn(rows.len(), columns.unwrap_or(0), is_ship);
    Judge::default().is_valid(&mut fleet.to_vec(), &mut grid)
}
