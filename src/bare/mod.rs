//! Reads boards that have no fleet or side in front of them: tables, pictures and lists in code.
//!
//! A line goes through these files, one after another. The rules are those of `flota help boards`.
//!
//! - `text` cuts the input into lines, and removes the colours (rule 1).
//! - `lists` finds the rows that stand in brackets or quotes (rule 2).
//! - `classify` makes a `line` of any other text, with the words that `cut` finds (rule 3).
//! - `block` joins the rows that have the next label, or are written alike (rules 4 and 5).
//! - `table` or `drawn` finds the cells of a block, between its labels and its frame (rules 4 and 6).
//! - `boards` decides whether a small block is a board (rule 7).
//! - `check` refuses a board that has `doubts`, and `leftovers` that may be its rows (rule 8).
//! - `queue` holds the board until no later line can change it.
//!
//! Any step may refuse the input with an `error`, to which `advice` adds what to do.
//!
//! No step knows the fleet, so no reading depends on the verdict.

mod advice;
mod block;
mod boards;
mod check;
mod classify;
mod cut;
mod doubts;
mod drawn;
mod error;
mod labels;
mod leftovers;
mod line;
mod lists;
mod queue;
pub mod reading;
pub mod symbols;
mod table;
#[cfg(test)]
mod tests;
mod text;

use std::mem;

use crate::bare::advice::Situation;
use crate::bare::boards::Boards;
use crate::bare::check::Check;
use crate::bare::error::{BareError, Located, Refusal};
use crate::bare::lists::Lists;
use crate::bare::reading::BareBoard;
use crate::bare::symbols::Symbols;
use crate::bare::text::Text;
use crate::read::input::{Input, Origin};
use crate::support::error::Error;
use crate::support::options::command::help_files;
use crate::support::output::Output;

/// The page of `flota help boards`, in each language.
pub const HELP: [&str; 3] = help_files!();

/// The advice of a refusal is chosen from this much of the start of the input.
const KEPT_START_BYTES: usize = 64 << 10;
/// A title or a legend may stand before the board, so this many blocks are tried for one.
const TRIED_PARTS: usize = 4;

pub struct BareReader<'a> {
    name: String,
    text: Text<'a>,
    lists: Lists<'a>,
    /// How the input has ended. An error waits here until the boards before it have been read.
    end: Option<Located<()>>,
    /// The first lines, from which the advice of a refusal is chosen.
    start: String,
    /// Whether a refusal may advise `--many`. A game does not have that option.
    pub offers_many: bool,
}

impl<'a> BareReader<'a> {
    /// Unless the input `has_many` boards, all of it is one board.
    pub fn new(input: Input<'a>, symbols: &'a Symbols, has_many: bool) -> Self {
        let (name, boards) = (input.name.clone(), Boards::new(symbols, has_many));
        Self {
            name,
            text: Text::new(input),
            lists: Lists::new(symbols, boards),
            end: None,
            start: String::new(),
            offers_many: true,
        }
    }

    /// Returns `None` when there are no more boards. An input with no board at all is an error.
    pub fn read(&mut self, output: &Output) -> Result<Option<BareBoard>, Error> {
        if let board @ Some(_) = self.next_board() {
            return Ok(board);
        }
        mem::take(&mut self.lists.boards.check.queue)
            .warnings(&self.name)
            .into_iter()
            .try_for_each(|warning| output.warn(warning))?;
        match self.end.replace(Ok(())) {
            Some(Err(BareError::Input(error))) => Err(error),
            Some(Err(BareError::Refused(refusal))) => Err(self.error(&refusal)),
            _ => Ok(None),
        }
    }

    fn error(&self, refusal: &Refusal) -> Error {
        let Check { symbols, has_many, .. } = self.lists.boards.check;
        let is_plain = self.start.chars().all(|mark| "#.\n".contains(mark));
        let situation = Situation { symbols, has_many, offers_many: self.offers_many, is_plain };
        let text = self.start.clone() + &String::from_utf8_lossy(self.text.unread());
        if !symbols.spaces_are_water && has_spaces_under_labels(&text) {
            let message = |language| situation.spaces_under_labels(language);
            return Error::at_line(&self.name, refusal.line, message);
        }
        Error::at_line(&self.name, refusal.line, |language| situation.message(refusal, language))
    }

    fn next_board(&mut self) -> Option<BareBoard> {
        while self.lists.boards.check.queue.ready.is_empty() && self.end.is_none() {
            self.end = match self.text.next_piece() {
                Ok(Some(piece)) => {
                    if self.start.len() < KEPT_START_BYTES {
                        self.start.extend([&piece.text, "\n"]);
                    }
                    self.lists.read(&piece).err().map(Err)
                }
                Ok(None) => Some(self.lists.finish(self.text.is_cut)),
                Err(error) => Some(Err(error)),
            };
        }
        self.lists.boards.check.queue.ready.pop_front()
    }
}

/// Whether the start of an input that has failed as cases looks like a bare board.
pub fn looks_like_a_board(start: &[u8]) -> bool {
    // The header of a case would be taken for a title, and its board for a bare one.
    let is_board = |BareBoard { reading, .. }: BareBoard| {
        let has_case_header = reading.first_line > 1 && start[0].is_ascii_digit();
        reading.rows > 1 && reading.columns > 1 && !has_case_header
    };
    let symbols = Symbols::new(None, None, false);
    matches!(start, [b'[' | b'{' | b'(', ..]) || first_board(start, &symbols).is_some_and(is_board)
}

/// Whether `--water " "` reads a board under labels. It would take written water for ships, so most
/// of the cells must be spaces. It reads only one board, so the text is cut at its empty lines.
fn has_spaces_under_labels(text: &str) -> bool {
    let symbols = Symbols::new(None, Some(vec![" ".into()]), false);
    let parts = text.split("\n\n").take(TRIED_PARTS);
    parts.filter_map(|part| first_board(part.as_bytes(), &symbols)).any(
        |BareBoard { grid, reading }| {
            reading.is_under_labels && 2 * grid.ships().count() <= reading.rows * reading.columns
        },
    )
}

fn first_board(text: &[u8], symbols: &Symbols) -> Option<BareBoard> {
    let input = Input::new(String::new(), Origin::Stream(Box::new(text), &|| Ok(())));
    BareReader::new(input, symbols, false).next_board()
}
