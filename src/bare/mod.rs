//! Reads boards that have no fleet or side in front of them: tables, pictures and lists in code.
//!
//! A file is read in these steps:
//!
//! 1. Each line becomes words, and gets its look: a row, a header or other (`text`, `separators`,
//!    `code`, `line`, `look`).
//! 2. With `--many`, the first lines that look like a board start a piece (`pieces`). Without it,
//!    the whole file is one piece.
//! 3. The longest block of rows that are written alike is the piece's body. It shows where the
//!    cells are, and what are labels or a frame (`spacing`, `body`, `layout`, `margins`).
//! 4. Each line is compared with the body, and gets its kind: a row, labels, a drawing, a gap or
//!    text (`kinds`). One state machine reads those kinds (`board`).
//! 5. The rows become cells (`rows`). A board that has two readings is refused (`doubts`).
//! 6. The `ledger` accounts for every line and board, and warns of anything that does not match.
//!
//! Every guess is recorded in a `Reading`, so that the user can be shown it. No guess depends on
//! the verdict. `drawn` is a small reader of its own, for `--water " "`.
//!
//! The files in this folder use some words in a sense of their own:
//!
//! ```text
//! to count    words count if they follow each other as labels do: 1 2 3, A B C or 3 2 1
//! familiar    a word is one of the usual symbols, or an option has named it
//! own         a word is familiar, and the body has no other symbol for what it means
//! packed      the cells have nothing between them: ##..
//! listed      the row comes from a list in code: [1, 1, 0]
//! rule        a line that can only be a drawing: +---+---+
//! stroke      a line of one repeated mark, which may be a drawing or a row: -----
//! weak        a line that could be a row, but that programs print around boards too: 10, True
//! ```

mod alphabet;
mod board;
mod body;
mod code;
mod doubts;
mod drawn;
mod error;
mod kinds;
mod label;
mod labels;
mod layout;
mod ledger;
mod line;
mod lines;
mod look;
mod margins;
mod pieces;
pub mod reading;
mod rows;
mod separators;
mod spacing;
pub mod symbols;
#[cfg(test)]
mod tests;
mod text;

use crate::bare::error::{BareError, Located, flat_list, no_rows, refusal};
use crate::bare::layout::Layout;
use crate::bare::ledger::Ledger;
use crate::bare::lines::Lines;
use crate::bare::pieces::Boundary;
use crate::bare::reading::{BareBoard, board_label};
use crate::bare::symbols::Symbols;
use crate::read::input::{Input, Origin};
use crate::support::error::Error;
use crate::support::options::command::help_files;
use crate::support::output::Output;

/// The page of `flota help boards`, in each language.
pub const HELP: [&str; 3] = help_files!();

pub struct BareReader<'a> {
    lines: Lines<'a>,
    symbols: &'a Symbols,
    boundary: Boundary,
    ledger: Ledger,
}

impl<'a> BareReader<'a> {
    /// Unless the input `has_many` boards, all of it is one board.
    pub fn new(input: Input<'a>, symbols: &'a Symbols, has_many: bool) -> Self {
        let boundary = if has_many { Boundary::Unknown } else { Boundary::OnlyOne };
        let ledger = Ledger::new(input.name.clone());
        Self { lines: Lines::new(input, symbols), symbols, boundary, ledger }
    }

    /// Reads the next board and reports its warnings. Returns `None` when there are no more boards.
    pub fn read(&mut self, output: &Output) -> Result<Option<BareBoard>, Error> {
        let board = self.read_quietly();
        self.ledger.warnings.drain(..).try_for_each(|warning| output.warn(Some(warning)))?;
        board.map_err(|error| self.error(error))
    }

    /// An input with no board at all is an error.
    fn read_quietly(&mut self) -> Located<Option<BareBoard>> {
        let is_only_one = self.boundary == Boundary::OnlyOne;
        if is_only_one && self.ledger.boards > 0 {
            return Ok(None);
        }
        let mut board = if self.symbols.spaces_are_water() {
            drawn::read(&mut self.lines.text, self.symbols)?
        } else {
            self.read_piece()?
        };
        match (&mut board, self.lines.code.flat_list_line) {
            (Some(BareBoard { reading, .. }), _) => {
                reading.is_odd_in_stream = !is_only_one && reading.rows != reading.columns;
                self.ledger.add_board(reading, is_only_one);
            }
            (None, _) if self.ledger.boards > 0 => self.ledger.close(),
            (None, Some(line)) => return Err(refusal(line, flat_list)),
            (None, None) => return Err(refusal(1, no_rows)),
        }
        Ok(board)
    }

    /// Returns `None` only at the end of the input.
    fn read_piece(&mut self) -> Located<Option<BareBoard>> {
        let Self { lines, symbols, boundary, ledger } = self;
        loop {
            let length = pieces::first_lines(lines, symbols, *boundary, ledger)?;
            if length == 0 {
                return Ok(None);
            }
            let Some(layout) = Layout::find(&lines.window.make_contiguous()[..length], symbols)?
            else {
                lines.window.drain(..length);
                continue;
            };
            if let board @ Some(_) = board::read(lines, length, &layout, boundary, ledger)? {
                return Ok(board);
            }
        }
    }

    fn error(&self, error: BareError) -> Error {
        let (line, reason) = match error {
            BareError::Input(error) => return error,
            BareError::Refused { line, reason } => (line, reason),
        };
        Error::at_line(&self.ledger.name, line, |language| match self.boundary {
            Boundary::OnlyOne => reason.text(language),
            _ => format!(
                "{}: {}",
                board_label(self.ledger.boards + 1, language),
                reason.text(language)
            ),
        })
    }
}

/// Whether the start of an input that has failed as cases looks like a bare board.
pub fn looks_like_a_board(start: &[u8]) -> bool {
    let input = Input::new(String::new(), Origin::Stream(Box::new(start), &|| Ok(())));
    // The header of a case would be taken for a title, and its board for a bare one.
    let is_board = |BareBoard { reading, .. }: BareBoard| {
        let has_case_header = reading.title.is_some() && start[0].is_ascii_digit();
        reading.rows > 1 && reading.columns > 1 && !has_case_header
    };
    let symbols = Symbols::new(None, None, false);
    matches!(start, [b'[' | b'{' | b'(', ..])
        || BareReader::new(input, &symbols, false)
            .read_quietly()
            .is_ok_and(|board| board.is_some_and(is_board))
}
