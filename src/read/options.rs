//! The two formats that boards come in.

use super::bare::symbols::Symbols;
use super::fast::kernel::Kernel;

pub enum Format {
    Judge(Kernel),
    /// One board to a file, with the fleet given apart.
    Bare {
        fleet: Vec<u32>,
        symbols: Symbols,
    },
}
