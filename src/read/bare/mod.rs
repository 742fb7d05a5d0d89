//! One board with no fleet or side in front of it: a table, a picture or a list in some code.
//!
//! ```text
//! text -> rows of words -> title off -> labels off -> words to cells
//!         `lines`, `list`  `title`      `labels`      `cells`, and then `spacing`
//! ```
//!
//! One rule holds at every stage: a line that could be a row is never dropped, and a file with
//! two sensible readings is refused.

pub mod cells;
pub mod code;
pub mod error;
pub mod labels;
pub mod lines;
pub mod list;
pub mod messages;
pub mod row;
pub mod spacing;
pub mod symbols;
pub mod text;
pub mod title;

use super::error::FormatError;
use super::input::{Input, Reader};
use super::warning::{Warning, WarningKind};
use crate::board::grid::Grid;
use crate::support::error::{Error, ErrorDetails};
use error::Located;
use std::ops::RangeInclusive;
use symbols::Symbols;
use text::Text;

pub fn read(input: Input<'_>, symbols: &Symbols) -> Result<(Grid, Option<Warning>), Error> {
    let name = input.name.clone();
    let mut text = Text::new(input);
    let read = stages(&mut text, symbols);
    // Text that was cut short by a failure may have seemed right or wrong: the failure counts.
    match text.finish()?.and(read) {
        Ok((grid, title)) => {
            let warning = title.map(RangeInclusive::into_inner).map(|(line, last_line)| Warning {
                name,
                line,
                kind: WarningKind::Title { last_line },
                looks_bare: false,
            });
            Ok((grid, warning))
        }
        Err((line, problem)) => Err(ErrorDetails::Input {
            name,
            line,
            what: FormatError::Bare(problem),
            looks_bare: false,
        }
        .into()),
    }
}

/// The board, and the lines of its title.
fn stages(text: &mut Text<'_>, symbols: &Symbols) -> Located<(Grid, Option<RangeInclusive<u64>>)> {
    if symbols.blanks_are_water() {
        return Ok((cells::drawn_with_blanks(text, symbols)?, None));
    }
    let mut rows = match list::find(text.start(), symbols) {
        Some(found) => list::read(text, found, symbols)?,
        None => lines::read(text, symbols)?,
    };
    let title = title::remove(&mut rows, symbols)?;
    let labels = labels::remove(&mut rows, symbols)?;
    let grid = cells::read(&rows, labels, symbols)?;
    spacing::check(&rows, labels, &grid)?;
    Ok((grid, title))
}

/// Whether the start of an input that has failed as cases looks like a bare board.
pub fn is_resembled_by(start: &[u8]) -> bool {
    let input = Input { name: String::new(), reader: Reader::Stream(Box::new(start), &|| Ok(())) };
    matches!(start, [b'[' | b'{' | b'(', ..])
        || read(input, &Symbols::default())
            .is_ok_and(|(grid, _)| grid.rows() > 1 && grid.columns() > 1)
}
