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

use std::ops::RangeInclusive;

use super::input::Input;
use super::warning::Warning;
use crate::board::grid::Grid;
use crate::read::input::Origin;
use crate::support::error::Error;
use crate::support::language::Message;
use error::Located;
use symbols::Symbols;
use text::Text;

pub fn read(input: Input<'_>, symbols: &Symbols) -> Result<(Grid, Option<Message>), Error> {
    let name = input.name.clone();
    let mut text = Text::new(input);
    let read = stages(&mut text, symbols);
    // If reading failed, the text was cut short. That failure counts, whatever the text seemed.
    match text.finish()?.and(read) {
        Ok((grid, title)) => {
            let warning = title.map(RangeInclusive::into_inner).map(|(first_line, last_line)| {
                Warning::Title { first_line, last_line }.at(&name, first_line, false)
            });
            Ok((grid, warning))
        }
        Err((line, error)) => Err(Error::new(|language| {
            format!("{name}:{line}: {}", messages::problem(&error, language))
        })),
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
pub fn looks_like_a_board(start: &[u8]) -> bool {
    let input = Input::new(String::new(), Origin::Stream(Box::new(start), &|| Ok(())));
    matches!(start, [b'[' | b'{' | b'(', ..])
        || read(input, &Symbols::default())
            .is_ok_and(|(grid, _)| grid.rows() > 1 && grid.columns() > 1)
}
