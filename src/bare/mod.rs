//! Reads boards that have no fleet or side in front of them: tables, pictures and lists in code.
//!
//! ```text
//! text                    bytes become lines
//! separators, line, code  a line of a table, or a list in code, becomes words
//! body, layout, labels    the first lines show where the cells are
//! top, rows, doubts       the rows become cells; `board` calls these steps in order
//! ```
//!
//! The board's own body decides what the rest is. `layout` finds the block of rows that have one
//! width and one alphabet. A line or a column outside it that could not be part of it is a title, a
//! label or a frame, whatever it says. Every guess is recorded in a `Reading`, so that the user can
//! be shown it, and no guess depends on the verdict.
//!
//! The files in this folder use some words in a sense of their own:
//!
//! ```text
//! to count    words count if they follow each other as labels do: 1 2 3, A B C or 3 2 1
//! familiar    a word is one of the usual symbols, or an option has named it
//! foreign     the body writes the same thing with another symbol, as # is beside a body of X and .
//! packed      the cells have nothing between them: ##..
//! listed      the row comes from a list in code: [1, 1, 0]
//! rule        a line that can only be a drawing: +---+---+
//! stroke      a line of one repeated mark, which may be a drawing or a row: -----
//! ```

mod board;
mod body;
mod code;
mod doubts;
mod drawn;
mod error;
pub mod inputs;
mod labels;
mod layout;
mod line;
mod lines;
pub mod options;
pub mod reading;
mod rows;
mod separators;
mod spacing;
pub mod symbols;
mod text;
mod top;

use crate::bare::error::{BareError, Located};
use crate::bare::lines::Lines;
use crate::bare::reading::{Reading, board_label};
use crate::bare::rows::Boundary;
use crate::bare::symbols::Symbols;
use crate::board::grid::Grid;
use crate::read::input::{Input, Origin};
use crate::read::warning::Warning;
use crate::support::error::Error;
use crate::support::options::command::help_files;
use crate::support::output::Output;

/// The page of `flota help boards`, in each language.
pub const HELP: [&str; 3] = help_files!();

pub struct BareBoard {
    pub grid: Grid,
    pub reading: Reading,
}

pub struct BareReader<'a> {
    name: String,
    lines: Lines<'a>,
    symbols: &'a Symbols,
    boundary: Boundary,
    boards_read: u64,
}

impl<'a> BareReader<'a> {
    /// Unless the input `has_many` boards, all of it is one board.
    pub fn new(input: Input<'a>, symbols: &'a Symbols, has_many: bool) -> Self {
        let boundary = if has_many { Boundary::Unknown } else { Boundary::OnlyOne };
        Self {
            name: input.name.clone(),
            lines: Lines::new(input, symbols),
            symbols,
            boundary,
            boards_read: 0,
        }
    }

    /// Reads the next board and reports its warnings. Returns `None` when there are no more boards.
    pub fn read(&mut self, output: &Output) -> Result<Option<BareBoard>, Error> {
        let Some(board) = self.read_quietly()? else { return Ok(None) };
        if let (Some((first_line, last_line)), Boundary::OnlyOne) =
            (board.reading.title, self.boundary)
        {
            output.warn(Some(
                Warning::Title { first_line, last_line }.at(&self.name, first_line, false),
            ))?;
        }
        output.warn(
            board
                .reading
                .ignored_gap
                .map(|line| Warning::EmptyLineInBoard.at(&self.name, line, false)),
        )?;
        Ok(Some(board))
    }

    /// An input with no board at all is an error.
    fn read_quietly(&mut self) -> Result<Option<BareBoard>, Error> {
        let read = self.read_board();
        // If reading the input failed, the text was cut short. So that error is reported, and not
        // the board or the mistake that was found in the incomplete text.
        let (grid, reading) = match self.lines.text.take_error()?.and(read) {
            Ok(Some(board)) => board,
            Ok(None) => return Ok(None),
            Err((line, error)) => return Err(self.error(line, &error)),
        };
        self.boards_read += 1;
        Ok(Some(BareBoard { grid, reading }))
    }

    fn read_board(&mut self) -> Located<Option<(Grid, Reading)>> {
        let is_first = self.boards_read == 0;
        let board = match self.boundary {
            Boundary::OnlyOne if !is_first => None,
            _ if self.symbols.spaces_are_water() => {
                drawn::read(&mut self.lines.text, self.symbols)?
            }
            _ => board::read(&mut self.lines, self.symbols, &mut self.boundary)?,
        };
        match board {
            None if is_first => Err(self
                .lines
                .flat_list_line()
                .map_or((1, BareError::NoRows), |line| (line, BareError::FlatList))),
            board => Ok(board),
        }
    }

    fn error(&self, line: u64, error: &BareError) -> Error {
        Error::new(|language| {
            let board = match self.boundary {
                Boundary::OnlyOne => String::new(),
                _ => format!("{}: ", board_label(self.boards_read + 1, language)),
            };
            format!("{}:{line}: {board}{}", self.name, error.message(language))
        })
    }
}

/// Whether the start of an input that has failed as cases looks like a bare board.
pub fn looks_like_a_board(start: &[u8]) -> bool {
    let input = Input::new(String::new(), Origin::Stream(Box::new(start), &|| Ok(())));
    // The header of a case would be taken for a title, and its board for a bare one.
    let is_board = |board: BareBoard| {
        let has_case_header =
            board.reading.title.is_some() && start.first().is_some_and(u8::is_ascii_digit);
        board.grid.rows() > 1 && board.grid.columns() > 1 && !has_case_header
    };
    let symbols = Symbols::new(None, None, false);
    matches!(start, [b'[' | b'{' | b'(', ..])
        || BareReader::new(input, &symbols, false)
            .read_quietly()
            .is_ok_and(|board| board.is_some_and(is_board))
}
