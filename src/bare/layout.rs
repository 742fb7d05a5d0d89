//! Finds the body of a board among the first lines, and how its rows are laid out.
//!
//! ```text
//! Player 1            not like the body: a title
//!     A B C           counts: labels
//!   # # # # #         a symbol that the body does not use: a frame
//! 1 # X X . #   \
//! 2 # . . . #    >    the body: the longest block of lines with one width that look like rows
//! 3 # . . X #   /
//! ^ ^       ^         a column that counts, or has one foreign symbol all the way down: a margin
//! ```

use std::borrow::Cow;
use std::ops::Range;

use crate::bare::body::{are_side_by_side, find_body, is_clear_header};
use crate::bare::error::{BareError, Located};
use crate::bare::labels::{Header, Label, are_labels, header};
use crate::bare::line::{Line, Word, are_familiar};
use crate::bare::separators::LineKind;
use crate::bare::symbols::{EMPTY, SymbolId, Symbols, UNFAMILIAR};

/// A column that counts for this many rows is labels, even if it starts again further down.
const MIN_SURE_COUNT: usize = 5;

pub struct Layout<'a> {
    symbols: &'a Symbols,
    pub width: usize,
    /// How many words at the left and at the right of each row are labels, a frame or bullets.
    pub margins: [usize; 2],
    /// If the rows have labels, this is 1 where they count up and -1 where they count down.
    pub label_step: Option<i64>,
    /// The symbol of the frame, if there is one.
    frame: Option<String>,
    /// Whether the cells between the margins are one word.
    is_packed: bool,
    /// Whether the last column of a table with tabs is empty throughout, so a row may leave it out.
    may_lack_last: bool,
    is_listed: bool,
    pub has_tabs: bool,
    /// The familiar symbols that the body uses.
    alphabet: Vec<SymbolId>,
    /// The number of a line that underlines a title, although it is as wide as a row.
    underline: Option<u64>,
    /// No line above this one can be a row, because the labels start here or a title ends here.
    pub first_line: u64,
    /// The number of the last line in the body's block.
    pub last_line: u64,
}

impl<'a> Layout<'a> {
    /// Returns `None` if no line has any words.
    pub fn find(lines: &[Line], symbols: &'a Symbols) -> Located<Option<Self>> {
        let lines: Vec<_> =
            lines.iter().filter(|line| !line.words.is_empty() || line.is_listed()).collect();
        let Some((block, body)) = find_body(&lines, symbols) else { return Ok(None) };
        let mut layout = Self {
            symbols,
            width: 0,
            margins: [0, 0],
            label_step: None,
            frame: None,
            is_packed: false,
            may_lack_last: false,
            is_listed: lines[body.start].is_listed(),
            has_tabs: lines[body.start].kind == LineKind::Tabs,
            alphabet: Vec::new(),
            underline: None,
            first_line: 0,
            last_line: lines[block.end - 1].number,
        };
        if are_side_by_side(&lines[body.clone()], symbols) {
            return Err((lines[body.start].number, BareError::SideBySide));
        }
        // A header such as `,0,1,2` looks like a row in a game in progress.
        let has_corner = body.len() > 1
            && header(lines[body.start])
                .is_some_and(|header| header.corner.is_some_and(|corner| corner.id == EMPTY));
        let body = body.start + usize::from(has_corner)..body.end;
        layout.find_labels(&lines, block, body.clone())?;
        let body_start = body.start;
        let rows = &lines[body];
        layout.find_margins(rows);
        layout.is_packed =
            rows[0].is_packed || rows[0].words.len() == layout.margins[0] + layout.margins[1] + 1;
        for row in
            rows.iter().filter(|row| !row.is_stroke() && !layout.is_frame(row)).collect::<Vec<_>>()
        {
            for cell in layout.cells(row).iter() {
                if cell.id != UNFAMILIAR && !layout.alphabet.contains(&cell.id) {
                    layout.alphabet.push(cell.id);
                }
            }
        }
        layout.find_width(rows);
        layout.find_underline(&lines[..body_start], rows);
        let is_own_header = |line: &&&Line| {
            is_clear_header(line)
                && header(line).is_some_and(|header| header.names.len() == layout.width)
        };
        if let Some(header) = lines[..body_start].iter().rfind(is_own_header) {
            layout.first_line = header.number;
        }

        Ok(Some(layout))
    }

    /// Decides whether the first word of each row is its label.
    fn find_labels(
        &mut self,
        lines: &[&Line],
        block: Range<usize>,
        body: Range<usize>,
    ) -> Located<()> {
        let first_word = |index: usize| {
            Some((lines[index].text_of(*lines[index].words.first()?), lines[index].words[0].id))
        };
        let label = |index: usize| Label::parse(first_word(index)?.0);
        let words = lines[body.start].words.len();
        // This finds the lines around the start of the body whose first words go up or down by one.
        let stretch = |step: i64| {
            let follows = |index: &usize| {
                label(index - 1).is_some_and(|above| Some(above.plus(step)) == label(*index))
            };
            let above = (block.start + 1..=body.start).rev().take_while(follows).count();
            body.start - above
                ..body.start + 1 + (body.start + 1..block.end).take_while(follows).count()
        };
        let [up, down] = [1, -1].map(stretch);
        let (step, counted) = if down.len() > up.len() { (-1, down) } else { (1, up) };
        let lowest = label(if step > 0 { counted.start } else { counted.end - 1 });
        if words < 2 {
            return Ok(());
        }
        let cells = if words == 2 {
            lines[body.start].unpack(lines[body.start].words[1], self.symbols).len()
        } else {
            words - 1
        };
        let above = lines[..counted.start].iter().rev().take(3).find(|line| !line.is_stroke());
        let header = above.and_then(|line| header(line)).filter(|header| header.width == cells);
        let counts_throughout = counted.end >= body.end || counted.len() >= MIN_SURE_COUNT;
        let is_no_cell = |name: &Word| self.symbols.is_ship(name.id).is_none();
        let has_labels = match header {
            // Under `,A,B,C` the first column can only be labels, even if one of them is mistyped.
            Some(Header { corner: Some(corner), names, .. })
                if names.iter().any(is_no_cell) && (corner.id == EMPTY || counts_throughout) =>
            {
                true
            }
            _ if !lowest.is_some_and(Label::is_first) => false,
            // A header that is narrower than the rows cannot be one of them.
            Some(Header { corner: None, names, .. })
                if counts_throughout || !are_familiar(names) =>
            {
                true
            }
            Some(Header { corner: Some(corner), names, .. })
                if counts_throughout
                    && (corner.id == UNFAMILIAR
                        || (corner.id == EMPTY
                            && (!are_familiar(names)
                                || !has_empty_fields(&lines[counted.clone()]) && cells > 1))) =>
            {
                true
            }
            _ if !counts_throughout => false,
            _ if cells >= words => true,
            // Beside cells such as `X` and `.`, a column of 0, 1 and 2 is not a game in progress.
            _ if only_first_column_has_digits(&lines[counted.clone()])
                && lines[counted.clone()].iter().any(|row| is_no_cell(&row.words[0])) =>
            {
                true
            }
            _ => {
                let names: Vec<_> = counted.clone().filter_map(first_word).collect();
                are_labels(&names, names.len() == cells, self.symbols)
                    .ok_or((lines[counted.start].number, BareError::LabelsOrCells))?
            }
        };
        if has_labels {
            self.margins[0] = 1;
            self.label_step = Some(step);
            self.first_line = lines[counted.start].number;
        }
        Ok(())
    }

    /// Takes off the columns that repeat the labels, and those that are a frame or bullets.
    fn find_margins(&mut self, rows: &[&Line]) {
        for side in [0, 1] {
            while rows.iter().all(|row| row.words.len() > self.margins[0] + self.margins[1] + 1) {
                let [left, right] = self.margins;
                let outermost = |row: &Line| {
                    row.words[if side == 0 { left } else { row.words.len() - 1 - right }]
                };
                let mark = rows[0].text_of(outermost(rows[0]));
                let repeats_label = side == 1
                    && right == 0
                    && self.label_step.is_some()
                    && rows.len() > 2
                    && rows
                        .iter()
                        .all(|row| row.text_of(outermost(row)) == row.text_of(row.words[0]));
                let is_one_mark = mark.chars().count() == 1
                    && !mark.contains(char::is_alphanumeric)
                    && rows.len() > 1
                    && rows.iter().all(|row| row.text_of(outermost(row)) == mark);
                let is_margin = repeats_label || is_one_mark && self.is_foreign_column(mark, rows);
                if !is_margin {
                    break;
                }
                self.margins[side] += 1;
                if is_one_mark {
                    self.frame = Some(mark.to_owned());
                }
            }
        }
    }

    /// Whether a column of this mark cannot be cells: the rows use another symbol for what it means.
    fn is_foreign_column(&self, mark: &str, rows: &[&Line]) -> bool {
        let id = self.symbols.id(mark);
        let mut has_other_symbol = false;
        let mut has_packed_word = false;
        for row in rows {
            let words = &row.words[self.margins[0]..];
            let is_mark = |word: &Word| row.text_of(*word) == mark;
            let Some(first) = words.iter().position(|word| !is_mark(word)) else { continue };
            let last = words.iter().rposition(|word| !is_mark(word)).unwrap_or(first);
            if words[first..=last].iter().any(is_mark) {
                return false;
            }
            has_packed_word |=
                first == last && !row.is_packed && row.unpack(words[first], self.symbols).len() > 1;
            let is_synonym = |word: &Word| {
                word.id != UNFAMILIAR
                    && word.id != EMPTY
                    && self.symbols.is_ship(word.id) == self.symbols.is_ship(id)
            };
            has_other_symbol |= words[first..=last].iter().any(is_synonym);
        }
        let is_unknown_mark = self.symbols.is_ship(id).is_none() && "#*:>+•".contains(mark);
        has_other_symbol || has_packed_word || is_unknown_mark
    }

    /// With `--water` alone, `-----` could be a ship. It is not one if it stands under a title and
    /// the body draws its ships with other symbols. `_____` and `*****` need no title.
    fn find_underline(&mut self, above: &[&Line], rows: &[&Line]) {
        let Some((stroke, title)) = above.split_last() else { return };
        let has_other_ships = self.symbols.others_are_ship == Some(true)
            && rows.iter().any(|row| !are_familiar(&self.cells(row)));
        if stroke.is_stroke()
            && has_other_ships
            && !self.alphabet.contains(&stroke.words[0].id)
            && self.symbols.is_ship(stroke.words[0].id) == Some(true)
            && (!title.is_empty() || stroke.text.contains(['_', '*']))
        {
            self.underline = Some(stroke.number);
            self.first_line = self.first_line.max(stroke.number);
        }
    }

    /// If water has a symbol of its own, empty fields at the end of every row are not cells.
    fn find_width(&mut self, rows: &[&Line]) {
        let filled_length = |row: &&Line| {
            self.cells(row).iter().rposition(|cell| cell.id != EMPTY).map_or(0, |last| last + 1)
        };
        let longest = rows.iter().map(filled_length).max().unwrap_or(0);
        self.width = self.cells(rows[0]).len();
        if longest < self.width
            && self
                .alphabet
                .iter()
                .any(|&id| id != EMPTY && self.symbols.is_ship(id) == Some(false))
        {
            self.width = longest;
        }
        self.may_lack_last = longest < self.width && self.has_tabs;
    }

    /// The words of a line that stand where the body has its cells.
    pub fn cells<'l>(&self, line: &'l Line) -> Cow<'l, [Word]> {
        let end = line.words.len().saturating_sub(self.margins[1]);
        match line.words.get(self.margins[0]..end).unwrap_or_default() {
            [word] if self.is_packed => Cow::Owned(line.unpack(*word, self.symbols)),
            words
                if self.width > 0
                    && words.len() > self.width
                    && words[self.width..].iter().all(|word| word.id == EMPTY) =>
            {
                Cow::Borrowed(&words[..self.width])
            }
            words => Cow::Borrowed(words),
        }
    }

    pub fn has_width(&self, cells: &[Word]) -> bool {
        cells.len() == self.width || (self.may_lack_last && cells.len() + 1 == self.width)
    }

    /// Whether a line has as many cells as a row, and is packed if the rows are.
    pub fn is_written_like_a_row(&self, line: &Line) -> bool {
        let cells = self.cells(line);
        let is_packed = line.is_packed || line.words.len() <= self.margins[0] + self.margins[1] + 1;
        self.has_width(&cells) && is_packed == self.is_packed && line.is_listed() == self.is_listed
    }

    fn is_frame(&self, line: &Line) -> bool {
        self.frame.as_ref().is_some_and(|frame| {
            line.text
                .trim()
                .split_inclusive(|_| true)
                .all(|mark| mark == frame || " ,;\t".contains(mark))
        })
    }

    /// Whether the body uses another symbol for what this one means.
    fn is_foreign(&self, id: SymbolId) -> bool {
        let is_synonym = |&other: &SymbolId| {
            other != EMPTY && self.symbols.is_ship(other) == self.symbols.is_ship(id)
        };
        !self.alphabet.contains(&id) && self.alphabet.iter().any(is_synonym)
    }

    /// Whether a line only draws: a rule, a frame, or a stroke that cannot be a row.
    pub fn is_drawing(&self, line: &Line) -> bool {
        let is_rule = line.kind == LineKind::Rule || self.underline == Some(line.number);
        if is_rule || (!line.words.is_empty() && self.is_frame(line)) {
            return true;
        }
        if !line.is_stroke() {
            return false;
        }
        let id = line.words[0].id;
        let fits = self.is_written_like_a_row(line) && self.label_step.is_none();
        // A stroke of the body's own symbol, with another length, may be a mistyped row.
        let is_mistyped = self.is_packed
            && self.margins == [0, 0]
            && self.alphabet.contains(&id)
            && !line.text.contains('-');
        id == UNFAMILIAR && !(fits && self.symbols.others_are_ship.is_some())
            || self.is_foreign(id)
            || (!fits && !is_mistyped)
    }

    /// Whether a line could be a row of this board, perhaps a mistyped one. Such a line is never
    /// set aside: it is read, or it is refused.
    pub fn could_be_a_row(&self, line: &Line) -> bool {
        if line.is_listed() || are_familiar(&line.words) {
            return true;
        }
        let cells = self.cells(line);
        let has_width = self.is_written_like_a_row(line);
        if line.starts_with_a_name(self.symbols) {
            return line.number >= self.first_line && !self.is_listed && self.holds_a_row(line);
        } else if line.number < self.first_line {
            return has_width
                && are_familiar(&cells)
                && cells.iter().any(|cell| cell.id != EMPTY && self.is_water(cell));
        } else if self.is_listed {
            return false;
        }
        let cells = if has_width { &cells[..] } else { &line.words[..] };
        let filled: Vec<_> = cells.iter().copied().filter(|cell| cell.id != EMPTY).collect();
        let own =
            filled.iter().filter(|cell| cell.id != UNFAMILIAR && !self.is_foreign(cell.id)).count();
        let has_water = filled.iter().any(|cell| self.is_water(cell));
        let are_all_usual = line.count_usual(&filled) == filled.len();
        let are_single_marks = !self.is_packed
            && !line.is_packed
            && filled.iter().all(|&cell| line.text_of(cell).chars().count() == 1);
        if has_width {
            // With only one of `--ship` and `--water`, any word may be a cell.
            let may_have_other_symbols =
                self.symbols.others_are_ship.is_some() && own > 0 && (self.is_packed || has_water);
            are_all_usual
                || are_single_marks
                || may_have_other_symbols
                || 2 * own + usize::from(has_water) > filled.len()
        } else {
            (are_all_usual && own > 0) || (are_single_marks && has_water) || self.holds_a_row(line)
        }
    }

    fn is_water(&self, cell: &Word) -> bool {
        cell.id != UNFAMILIAR
            && self.alphabet.contains(&cell.id)
            && self.symbols.is_ship(cell.id) == Some(false)
    }

    /// Whether a line holds only cells, oddly spaced, or a whole row beside something else, such as
    /// a comment.
    fn holds_a_row(&self, line: &Line) -> bool {
        let is_own = |cell: &Word| cell.id != UNFAMILIAR && !self.is_foreign(cell.id);
        let is_row = |cells: &[Word]| cells.len() >= self.width.max(2) && cells.iter().all(is_own);
        let mut runs = line.words.chunk_by(|a, b| is_own(a) && is_own(b)).enumerate();
        let is_packed_row = |&word: &Word| {
            let cells = line.unpack(word, self.symbols);
            self.is_packed
                && cells.len() == self.width
                && is_row(&cells)
                && cells.iter().any(|cell| self.alphabet.contains(&cell.id))
        };
        let is_filled = |run: &[Word]| run.iter().all(|word| word.id != EMPTY);
        let has_only_cells = |&word: &Word| line.unpack(word, self.symbols).iter().all(is_own);
        line.words.iter().all(has_only_cells)
            || line.words.iter().any(is_packed_row)
            || runs.any(|(index, run)| {
                is_row(run)
                    && is_filled(run)
                    && (index == 0 || run.iter().any(|cell| self.is_water(cell)))
            })
    }
}

fn has_empty_fields(rows: &[&Line]) -> bool {
    rows.iter().any(|row| row.words.iter().any(|word| word.id == EMPTY))
}

fn only_first_column_has_digits(rows: &[&Line]) -> bool {
    let has_digit = |row: &Line, word: &Word| row.text_of(*word).contains(char::is_numeric);
    rows.iter().all(|row| !row.words[1..].iter().any(|word| has_digit(row, word)))
}
