//! The steps that read one board, in their order.

use crate::bare::body::is_clear_header;
use crate::bare::error::Located;
use crate::bare::layout::Layout;
use crate::bare::lines::{Lines, MAX_WINDOW_WORDS};
use crate::bare::reading::Reading;
use crate::bare::rows::{BoardBuilder, Boundary, MAX_ROWS_WITHOUT_BOUNDARY};
use crate::bare::spacing::Spacing;
use crate::bare::symbols::Symbols;
use crate::board::grid::Grid;

/// The layout is found from this many of the first lines at most. The rest is read as it comes.
const MAX_WINDOW_LINES: usize = 1100;

/// Returns `None` if there are no more rows.
pub fn read(
    lines: &mut Lines<'_>,
    symbols: &Symbols,
    boundary: &mut Boundary,
) -> Located<Option<(Grid, Reading)>> {
    while lines.peek(0)?.is_some_and(|line| line.is_gap() && !line.is_listed()) {
        lines.window.pop_front();
    }
    let window_length = fill_window(lines, symbols, *boundary)?;
    let window = &mut lines.window.make_contiguous()[..window_length];
    let spacing = Spacing::find(window, symbols);
    window.iter_mut().for_each(|line| spacing.apply(line, symbols));
    let Some(layout) = &Layout::find(window, symbols)? else { return Ok(None) };
    let mut board = BoardBuilder::new(layout, symbols);
    let Some(first_row) = board.skip_top(&lines.window.make_contiguous()[..window_length])? else {
        return Ok(None);
    };
    lines.window.drain(..first_row);
    board.take_rows(lines, &spacing, boundary)?;
    board.finish().map(Some)
}

/// Reads ahead, and returns how many lines the layout is to be found from. With `--many` it stops
/// at the end of the first board, so that no verdict waits for input that it does not need.
fn fill_window(lines: &mut Lines<'_>, symbols: &Symbols, boundary: Boundary) -> Located<usize> {
    let mut length = 0;
    let mut words = 0;
    let mut rows = 0;
    while length < MAX_WINDOW_LINES && words < MAX_WINDOW_WORDS {
        let Some(line) = lines.peek(length)? else { break };

        length += 1;
        // Long words take memory too, so every 32 bytes of text count as one more word.
        words += line.words.len() + line.text.len() / 32;
        let is_row = line.looks_like_a_row(symbols) && !is_clear_header(line);
        let ends_board = match boundary {
            Boundary::OnlyOne => false,
            Boundary::Square(side) if is_row => rows + 1 >= side,
            _ if is_row => rows > MAX_ROWS_WITHOUT_BOUNDARY,
            _ => rows > 1 && (line.is_gap() || is_clear_header(line) || rows >= line.words.len()),
        };
        rows = if line.is_gap() { 0 } else { rows + usize::from(is_row) };
        if ends_board {
            break;
        }
    }
    Ok(length)
}
