//! Takes the rows of one board as they come, and finds where they end.

use std::collections::VecDeque;
use std::mem;

use crate::bare::body::is_clear_header;
use crate::bare::error::{BareError, Located};
use crate::bare::labels::{Label, MAX_SHORT_COUNT, first_word_as_label};
use crate::bare::layout::Layout;
use crate::bare::line::{Line, Word, are_familiar};
use crate::bare::lines::{Lines, MAX_WINDOW_WORDS};
use crate::bare::reading::{MAX_LISTED_SYMBOLS, Reading, is_code};
use crate::bare::separators::{BARS, LineKind};
use crate::bare::spacing::Spacing;
use crate::bare::symbols::{Symbols, UNFAMILIAR, without_decimals};
use crate::board::cell::Cell;
use crate::board::grid::Grid;
use crate::read::case::MAX_SIDE;
use crate::support::escape::quoted;
use crate::support::text::list;

/// With `--many`, the reader looks for the end of the first board in this many rows, or in twice
/// the board's width if that is more. If it finds none, it takes the boards to be square.
pub const MAX_ROWS_WITHOUT_BOUNDARY: usize = 26;
const MAX_BARE_SIDE: usize = MAX_SIDE as usize;

/// What ends a board.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Boundary {
    /// The input is one board.
    OnlyOne,
    /// There are many, and the first has not ended yet.
    Unknown,
    /// Empty lines, titles or labels stand between the boards.
    Marked,
    /// Nothing stands between the boards, so each is a square of this side.
    Square(usize),
}

/// What stands between a row and the one above it.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Gap {
    pub empty_lines: usize,
    pub rules: usize,
}

/// A row that has empty lines above it.
#[derive(Clone, Copy)]
pub struct RowAfterGap {
    pub row: usize,
    pub line: u64,
    pub empty_lines: usize,
}

pub struct BoardBuilder<'a> {
    pub layout: &'a Layout<'a>,
    pub symbols: &'a Symbols,
    pub grid: Grid,
    pub reading: Reading,
    /// The text of the column labels, if there are any.
    pub header: Option<String>,
    pub first_label: Option<Label>,
    pub first_kind: LineKind,
    /// Whether a closing bracket or a fence has ended the board.
    pub is_in_brackets: bool,
    pub gaps: Vec<RowAfterGap>,
    pub rules_above_last_row: usize,
    /// The first row's text, and the first line whose spaces could be water if no other is found.
    pub first_text: String,
    pub doubtful_spaces: Option<u64>,
}

impl<'a> BoardBuilder<'a> {
    pub fn new(layout: &'a Layout<'a>, symbols: &'a Symbols) -> Self {
        let reading = Reading::new(layout.margins, symbols);
        Self {
            grid: Grid::new(0, layout.width.min(MAX_BARE_SIDE)),
            layout,
            symbols,
            reading,
            header: None,
            first_label: None,
            first_kind: LineKind::Empty,
            is_in_brackets: false,
            gaps: Vec::new(),
            rules_above_last_row: 0,
            first_text: String::new(),
            doubtful_spaces: None,
        }
    }

    pub fn take_rows(
        &mut self,
        lines: &mut Lines<'_>,
        spacing: &Spacing,
        boundary: &mut Boundary,
    ) -> Located<()> {
        let is_only_one = *boundary == Boundary::OnlyOne;
        let mut gap = Gap::default();
        let mut has_ended = false;
        while *boundary != Boundary::Square(self.grid.rows()) {
            let Some(line) = lines.peek(0)? else { break };
            spacing.apply(line, self.symbols);
            if self.layout.is_drawing(line) {
                gap.rules += 1;
                self.reading.set_aside(line.number);
            } else if line.kind == LineKind::End {
                has_ended = true;
                self.is_in_brackets = true;
            } else if !line.is_filled() && !self.is_blank_row(line) {
                gap.empty_lines += 1;
                has_ended |= !is_only_one;
            } else if !self.is_row(line, gap, is_only_one) {
                if !is_only_one {
                    break;
                }
                has_ended = true;
                self.reading.set_aside(line.number);
            } else if has_ended && !line.is_filled() {
                self.reading.set_aside(line.number);
            } else if has_ended || self.starts_again(line, gap) {
                return if is_only_one {
                    Err((line.number, BareError::SecondBoard))
                } else {
                    Ok(())
                };
            } else if *boundary == Boundary::Unknown && self.grid.rows() == self.layout.width.max(1)
            {
                *boundary = if self.has_mark_ahead(lines)? {
                    Boundary::Marked
                } else {
                    Boundary::Square(self.layout.width)
                };
                continue;
            } else {
                self.add_row(&lines.window, mem::take(&mut gap))?;
            }
            lines.window.pop_front();
            if has_ended && !is_only_one {
                break;
            }
        }
        match *boundary {
            Boundary::Square(side) if self.grid.rows() != side => {
                return Err((
                    self.reading.last_line,
                    BareError::NotSquare { rows: self.grid.rows(), side },
                ));
            }
            Boundary::Unknown => *boundary = Boundary::Marked,
            _ => {}
        }
        Ok(())
    }

    /// Whether a line under the first row belongs to the body.
    fn is_row(&self, line: &Line, gap: Gap, is_only_one: bool) -> bool {
        let is_short = self.grid.rows() < self.layout.width;
        if self.grid.rows() == 0
            || (self.first_label.is_some() && self.next_label() == first_word_as_label(line))
        {
            return true;
        } else if self.header.as_ref() == Some(&line.text) {
            return false;
        } else if is_clear_header(line) {
            // With `--water` alone, a short line such as `A B C` may be a row of three ships.
            return self.symbols.others_are_ship.is_some()
                && line.words.len() <= MAX_SHORT_COUNT
                && is_short
                && self.layout.is_written_like_a_row(line);
        }
        // A line with the body's width is a mistyped row, unless the board is already complete.
        let may_go_on = if self.symbols.others_are_ship.is_some() {
            is_only_one || is_short
        } else {
            is_only_one && is_short
        };
        self.layout.could_be_a_row(line)
            || (may_go_on && gap.empty_lines == 0 && self.layout.is_written_like_a_row(line))
    }

    /// Whether a row is the first of another board: its label is the first again, or there is a
    /// rule above it that the other rows do not have.
    fn starts_again(&self, line: &Line, gap: Gap) -> bool {
        let has_odd_rule = gap.rules > 1
            || (gap.rules == 1 && self.grid.rows() > 1 && self.rules_above_last_row == 0);
        let has_other_width = gap.empty_lines > 0
            && self.grid.rows() == self.layout.width
            && !self.layout.has_width(&self.layout.cells(line));
        self.grid.rows() > 0
            && (has_odd_rule
                || has_other_width
                || (self.first_label.is_some() && self.first_label == first_word_as_label(line)))
    }

    /// Whether an empty line, a title or labels soon stand between these rows and more rows. If
    /// not, the boards are squares.
    fn has_mark_ahead(&self, lines: &mut Lines<'_>) -> Located<bool> {
        let width = self.layout.width;
        let mut has_mark = false;
        for index in 0..=MAX_ROWS_WITHOUT_BOUNDARY
            .saturating_sub(width)
            .max(width)
            .min(MAX_WINDOW_WORDS / width)
        {
            let Some(line) = lines.peek(index)? else { break };
            let is_row = !line.words.is_empty() && self.is_row(line, Gap::default(), false);
            if line.kind == LineKind::End || (is_row && (has_mark || self.first_label.is_some())) {
                return Ok(true);
            }
            has_mark |= !is_row;
        }
        Ok(false)
    }

    /// Adds the first line of the window to the board.
    fn add_row(&mut self, window: &VecDeque<Line>, gap: Gap) -> Located<()> {
        let line = &window[0];
        let row = self.grid.rows();
        let width = self.layout.width;
        if !(1..=MAX_BARE_SIDE).contains(&width) {
            return Err((line.number, BareError::Width(width)));
        } else if row == MAX_BARE_SIDE {
            return Err((line.number, BareError::TooTall));
        }
        self.check_label(line)?;
        let cells = self.layout.cells(line);
        self.grid.push_row();
        let mut column = 0;
        for same in cells.chunk_by(|a, b| a.id == b.id && a.id != UNFAMILIAR) {
            let Some(is_ship) = self.reading.count_cells(line, same, self.symbols) else {
                return Err((line.number, self.unknown_symbol(window, &cells)));
            };
            if is_ship {
                (column..width.min(column + same.len()))
                    .for_each(|column| self.grid.set(Cell { row, column }, true));
            }
            column += same.len();
        }
        if !self.layout.has_width(&cells) {
            let error = BareError::Length {
                row: row + 1,
                length: cells.len(),
                width,
                by_header: self.header.is_some(),
            };
            return Err((
                line.number,
                if self.reading.has_water { error } else { BareError::Spaces },
            ));
        }
        if row == 0 {
            self.reading.first_line = line.number;
            self.first_kind = line.kind;
        }
        if !self.reading.has_water {
            self.look_for_spaces(line, gap);
        }
        self.reading.last_line = line.number;
        if gap.empty_lines > 0 && row > 0 {
            self.gaps.push(RowAfterGap { row, line: line.number, empty_lines: gap.empty_lines });
        }
        self.rules_above_last_row = gap.rules;
        Ok(())
    }

    fn next_label(&self) -> Option<Label> {
        Some(self.first_label?.plus(self.layout.label_step? * self.grid.rows() as i64))
    }

    fn check_label(&mut self, line: &Line) -> Located<()> {
        if self.layout.label_step.is_none() {
            return Ok(());
        }
        let label = first_word_as_label(line);
        self.first_label = self.first_label.or(label);
        if label.is_some() && label == self.next_label() {
            return Ok(());
        }
        let expected = self.next_label().map_or("1".into(), Label::name);
        let found = quoted(line.words.first().map_or("", |&word| line.text_of(word)));
        Err((line.number, BareError::RowLabel { expected, found }))
    }

    fn unknown_symbol(&self, window: &VecDeque<Line>, cells: &[Word]) -> BareError {
        let line = &window[0];
        let is_unknown =
            |cell: &Word| self.symbols.is_ship(cell.id).is_none() || is_code(line.text_of(*cell));
        // If each odd word is several cells together, it is the spaces between them that are odd.
        let is_run = |cell: &Word| {
            line.text_of(*cell).len() > 1 && are_familiar(&line.unpack(*cell, self.symbols))
        };
        let column = match cells.iter().position(|cell| is_unknown(cell) && !is_run(cell)) {
            None if line.kind == LineKind::Spaces => return BareError::Spaces,
            column => column.or_else(|| cells.iter().position(is_unknown)).unwrap_or(0),
        };
        let mut found = self.reading.symbols_seen(self.symbols);
        for row in
            window.iter().take_while(|row| row.number <= self.layout.last_line.max(line.number))
        {
            for text in
                self.layout.cells(row).iter().map(|&cell| without_decimals(row.text_of(cell)))
            {
                if !text.is_empty()
                    && found.len() < MAX_LISTED_SYMBOLS
                    && !found.iter().any(|known| known == text)
                {
                    found.push(text.to_owned());
                }
            }
        }
        BareError::Unknown {
            row: self.grid.rows(),
            column: column + 1,
            symbol: quoted(without_decimals(line.text_of(cells[column]))),
            found: list(found.iter().map(quoted), ", "),
        }
    }

    /// A line of only commas is a row of water, unless the rows have labels.
    pub fn is_blank_row(&self, line: &Line) -> bool {
        let fits = line.kind != LineKind::Tabs
            || (self.layout.has_tabs && self.layout.has_width(&line.words));
        !line.words.is_empty() && self.layout.label_step.is_none() && fits
    }

    /// In a board that has only ships so far, notes a row where spaces could be the water.
    fn look_for_spaces(&mut self, line: &Line, gap: Gap) {
        let text = line.text.trim_end();
        if self.grid.rows() == 1 {
            self.first_text = text.to_owned();
        }
        let is_picture = !text
            .trim_start()
            .starts_with(|first: char| first.is_alphanumeric() && !"xX".contains(first));
        let is_apart = gap.empty_lines > 0 && (is_picture || self.layout.width == 1);
        let is_spaced = text.trim_start().contains(if is_picture { " " } else { "  " });
        let is_shifted = text.len() != self.first_text.len();
        if line.kind == LineKind::Spaces
            && !text.contains(BARS)
            && (is_apart || is_spaced || is_shifted)
        {
            self.doubtful_spaces.get_or_insert(line.number);
        }
    }
}
