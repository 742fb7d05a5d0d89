//! One board with no fleet or side in front of it: a table, a nested list or a picture.

mod split;
mod table;

use super::complaint::Complaint;
use super::decode::{Decoder, first_character};
use super::feed::{Feed, Reader};
use super::scanner::{Scanner, Source};
use super::warning::{Oddity, Warning};
use crate::failure::{Error, Failure};
use crate::rules::grid::Grid;
use split::{Problem, Splitter};
pub use table::Codes;
use table::Table;

pub fn read(feed: Feed<'_>, codes: Codes) -> Result<(Grid, Option<Warning>), Failure> {
    let name = feed.name.clone();
    let failure = |(line, what): Problem| {
        Failure::from(Error::Input {
            name: name.clone(),
            line,
            what: Complaint::Bare(what),
            looks_bare: false,
        })
    };
    let mut scanner = Scanner::new(Decoder::new(feed));
    let (mut splitter, mut table) = (Splitter::default(), Table::new(codes));
    while !scanner.held().is_empty() || scanner.read_more()? {
        let (character, width) = next_character(scanner.held());
        scanner.consume(width);
        if let Some(line) = splitter.push(character).map_err(failure)? {
            table.add(&line).map_err(failure)?;
        }
    }
    if let Some(line) = splitter.finish().map_err(failure)? {
        table.add(&line).map_err(failure)?;
    }
    let title = table.title;
    let grid = table.finish().map_err(failure)?;
    let warning = |(line, last_line)| Warning {
        name,
        line,
        oddity: Oddity::Title { last_line },
        looks_bare: false,
    };
    Ok((grid, title.map(warning)))
}

/// Whether the start of an input that has failed as cases looks like a bare board.
pub fn is_resembled_by(start: &[u8]) -> bool {
    let feed = Feed { name: String::new(), reader: Reader::Stream(Box::new(start), &|| Ok(())) };
    matches!(start, [b'[' | b'{' | b'(', ..])
        || read(feed, Codes::Plain).is_ok_and(|(grid, _)| grid.rows() > 1 && grid.columns() > 1)
}

/// With its width in bytes. A byte that is not UTF-8 is taken as Latin-1, which has the `·`.
fn next_character(text: &[u8]) -> (char, usize) {
    match (text[0].is_ascii(), Decoder::wide_space(text)) {
        (true, _) => (char::from(text[0]), 1),
        (_, width @ 1..) => (' ', width),
        _ => first_character(text).map_or((char::from(text[0]), 1), |wide| (wide, wide.len_utf8())),
    }
}
