//! Cuts the input into pieces of one board each. Only the way in which the boards are parted is
//! kept from one piece to the next, so each is read as it would be read alone.

use crate::bare::error::Located;
use crate::bare::ledger::Ledger;
use crate::bare::line::{Line, Look};
use crate::bare::lines::Lines;
use crate::bare::separators::LineKind;
use crate::bare::symbols::Symbols;

/// The layout is found from this many lines and words at most. The rest is read as it comes.
const MAX_WINDOW_LINES: usize = 1100;
const MAX_WINDOW_WORDS: usize = 100_000;

/// What ends a board.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Boundary {
    /// The input is one board.
    OnlyOne,
    /// There are many, and the first has not ended yet.
    Unknown,
    /// Empty lines, text, labels or a drawing stand between the boards.
    Marked,
    /// Nothing stands between the boards, so each is a square of this side.
    Square(usize),
}

/// How many rows past a square are searched for something that ends the board.
pub fn rows_to_search(width: usize) -> usize {
    26_usize.saturating_sub(width).max(width).min(MAX_WINDOW_WORDS / width)
}

/// Reads ahead, and returns how many lines the next layout is to be found from. That is 0 at the
/// end of the input. With `--many`, text that is far from any board is set aside here.
pub fn first_lines(
    lines: &mut Lines<'_>,
    symbols: &Symbols,
    boundary: Boundary,
    ledger: &mut Ledger,
) -> Located<usize> {
    let mut has_block_of_text = false;
    loop {
        let mut run = Run::default();
        let mut length = 0;
        let mut words = 0;
        while length < MAX_WINDOW_LINES && words < MAX_WINDOW_WORDS {
            let Some(line) = lines.peek(length)? else { break };
            length += 1;
            // Long words take memory too, so every 12 bytes of text count as one more word.
            words += line.words.len() + line.text.len() / 12;
            if boundary != Boundary::OnlyOne && run.ends_with(line, boundary) {
                return Ok(length);
            }
        }
        // If the input goes on, the second half may hold the top of a board. It is looked at again.
        let settled = if lines.peek(length)?.is_some() { length.div_ceil(2) } else { length };
        // One row alone may be a board. `True` or `---` is one only among boards as small as it,
        // and not beside a block of text, which may be a board that has not been understood.
        let window = &lines.window.make_contiguous()[..length];
        has_block_of_text |= window
            .windows(2)
            .any(|pair| pair.iter().all(|line| line.is_filled() && line.look == Look::Other));
        let takes_weak_lines = !has_block_of_text && !ledger.has_tall_boards();
        let may_be_a_board =
            |line: &Line| line.look == Look::Row && (takes_weak_lines || !line.is_weak());
        if boundary == Boundary::OnlyOne
            || length == 0
            || run.is_a_board
            || window[..settled].iter().any(may_be_a_board)
        {
            return Ok(length);
        }
        lines.window.drain(..settled).for_each(|line| ledger.set_aside(&line, symbols));
    }
}

/// The latest lines that look like rows and are written alike.
#[derive(Default)]
struct Run {
    width: usize,
    rows: usize,
    has_strong_row: bool,
    is_a_board: bool,
    has_rule_above_last_row: bool,
    has_rule_under_last_row: bool,
}

impl Run {
    /// Takes the next line, and returns whether enough of a board has been seen. It looks no
    /// further than the board's end, so that no verdict waits for input that it does not need.
    fn ends_with(&mut self, line: &Line, boundary: Boundary) -> bool {
        let width = line.words.len();
        let is_row = line.look == Look::Row;
        if line.is_gap() {
            return self.is_a_board;
        } else if line.kind == LineKind::Rule
            || (line.is_stroke() && width != self.width && (self.is_a_board || self.has_strong_row))
        {
            self.has_rule_under_last_row = true;
            return self.is_a_board && !self.has_rule_above_last_row;
        } else if !is_row || width != self.width {
            if self.is_a_board {
                return true;
            }
            *self = Self { width, ..Self::default() };
        }
        self.rows += usize::from(is_row);
        self.has_strong_row |= is_row && !line.is_weak();
        self.has_rule_above_last_row = std::mem::take(&mut self.has_rule_under_last_row);
        self.is_a_board |= self.rows > 2 || (self.rows == 2 && (width == 2 || self.has_strong_row));
        boundary == Boundary::Square(self.rows) || self.rows > width + rows_to_search(width.max(1))
    }
}
