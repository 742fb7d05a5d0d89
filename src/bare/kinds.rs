//! Says what kind of line each one is. This is the only place that decides it.
//!
//! A line that is like the body's rows is a row, even a mistyped one: it is read or it is refused.
//! A line that is only a little like them is a row if the board needs it to be square.

use crate::bare::error::{Located, refusal, title_or_row};
use crate::bare::labels::{MAX_SHORT_COUNT, header};
use crate::bare::layout::Layout;
use crate::bare::line::{Line, Look, Word, are_familiar};
use crate::bare::rows::{BoardBuilder, Stage};
use crate::bare::separators::LineKind;
use crate::bare::symbols::{EMPTY, UNFAMILIAR};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Row,
    Labels,
    Drawing,
    Gap,
    /// A fence, or the end of a list of rows.
    End,
    Text,
}

/// How much a line is like the rows of the body.
enum Likeness {
    /// It has their width, and mostly their symbols.
    Row,
    /// It has their symbols and another width, or it has a row beside something else.
    Symbols,
    /// It has only their width.
    Width,
    /// It is a short line such as `10` or `True`, or a stroke of one of their symbols.
    Weak,
    None,
}

impl BoardBuilder<'_> {
    pub fn kind_of(&self, line: &Line) -> Located<Kind> {
        let has_next_label = line.label.is_some()
            && line.label == self.next_label()
            && (!line.is_weak() || self.lacks_rows(line));
        Ok(match line.kind {
            LineKind::End => Kind::End,
            _ if self.layout.is_drawing(line) => Kind::Drawing,
            _ if !line.is_filled() && self.is_row_of_water(line) => Kind::Row,
            _ if !line.is_filled() => Kind::Gap,
            _ if has_next_label => Kind::Row,
            _ if self.is_labels(line) => Kind::Labels,
            _ if self.is_row(line)? => Kind::Row,
            _ => Kind::Text,
        })
    }

    /// Whether the board would not be square without this line.
    fn lacks_rows(&self, line: &Line) -> bool {
        match self.grid.rows() {
            0 => self.layout.rows_below(line) < self.layout.width,
            rows => rows != self.layout.width,
        }
    }

    /// Empty fields such as `,,,` are not a row if the rows have labels. If water has a symbol,
    /// they are also not a row above the board, or under a square board in a stream.
    fn is_row_of_water(&self, line: &Line) -> bool {
        let layout = self.layout;
        let fits = line.kind != LineKind::Tabs || (layout.has_tabs && layout.fits(line));
        let is_in_place = match (self.grid.rows(), layout.water()) {
            (0, water) => water.is_none() && line.number > layout.first_empty_row,
            (_, water) => {
                self.stage == Stage::Inside
                    && (water.is_none() || self.is_only_one || self.lacks_rows(line))
            }
        };
        !line.words.is_empty() && layout.label_step.is_none() && fits && is_in_place
    }

    fn is_labels(&self, line: &Line) -> bool {
        // With `--water` alone, a short line such as `A B C` may be a row of three ships.
        let may_be_ships = || {
            self.layout.symbols.others_are_ship.is_some()
                && line.words.len() <= MAX_SHORT_COUNT
                && self.grid.rows() < self.layout.width
                && self.layout.fits(line)
        };
        self.layout.header.as_ref() == Some(&line.text)
            || (line.look == Look::Header && !may_be_ships())
    }

    fn is_row(&self, line: &Line) -> Located<bool> {
        let layout = self.layout;
        let rows = self.grid.rows();
        let is_short = rows < layout.width;
        // With only one of `--ship` and `--water`, any word may be a cell.
        let takes_any_word = layout.symbols.others_are_ship.is_some();
        Ok(match layout.likeness(line) {
            Likeness::Row => true,
            Likeness::Symbols => self.is_only_one || rows != layout.width,
            Likeness::Weak => self.lacks_rows(line),
            Likeness::Width if rows > 0 => {
                let may_go_on = if takes_any_word {
                    self.is_only_one || is_short
                } else {
                    self.is_only_one && is_short
                };
                may_go_on && self.gap.empty_lines == 0
            }
            Likeness::Width if takes_any_word => {
                match layout.width.checked_sub(layout.rows_below(line)) {
                    Some(0) => false,
                    Some(1) => true,
                    _ if layout.label_step.is_some() || header(line).is_some() => true,
                    _ => return Err(refusal(line.number, title_or_row)),
                }
            }
            Likeness::Width | Likeness::None => false,
        })
    }
}

impl Layout<'_> {
    fn likeness(&self, line: &Line) -> Likeness {
        let fits = self.fits(line);
        let cells = self.cells(line);
        if !fits && line.is_weak() {
            let may_be_a_row = line.look == Look::Row && !self.is_listed;
            return if may_be_a_row { Likeness::Weak } else { Likeness::None };
        } else if line.is_listed() || are_familiar(&line.words) {
            return if fits { Likeness::Row } else { Likeness::Symbols };
        } else if self.is_listed {
            return Likeness::None;
        }
        let mut filled = if fits { cells.to_vec() } else { line.words.clone() };
        filled.retain(|cell| cell.id != EMPTY);
        let own = filled.iter().filter(|cell| self.is_own(cell)).count();
        let has_water = filled.iter().any(|cell| self.is_water(cell));
        // Above the labels, only a faultless row is one.
        if line.number < self.first_line {
            let is_row = fits && line.look == Look::Row && has_water && are_familiar(&cells);
            return if is_row { Likeness::Row } else { Likeness::None };
        }
        let are_single_marks = !self.is_packed
            && !line.is_packed
            && filled.iter().all(|&cell| line.text_of(cell).chars().count() == 1);
        let may_have_other_symbols =
            self.symbols.others_are_ship.is_some() && own > 0 && (self.is_packed || has_water);
        let has_mostly_cells = 2 * own + usize::from(has_water) > filled.len();
        let has_only_cells = || {
            (own > 0 && line.count_usual(&filled) == filled.len())
                || (are_single_marks && has_water)
        };
        match (fits, line.starts_with_a_name(self.symbols)) {
            (true, false)
                if line.look == Look::Row
                    || are_single_marks
                    || may_have_other_symbols
                    || has_mostly_cells =>
            {
                Likeness::Row
            }
            (true, false) => Likeness::Width,
            (false, false) if has_only_cells() => Likeness::Symbols,
            _ if self.holds_a_row(line) => Likeness::Symbols,
            _ if fits => Likeness::Width,
            _ => Likeness::None,
        }
    }

    /// Whether a line holds only cells, oddly spaced, or a whole row beside something else, such as
    /// a comment.
    fn holds_a_row(&self, line: &Line) -> bool {
        let are_cells = |cells: &[Word]| {
            cells.iter().all(|cell| self.is_own(cell))
                && cells.iter().any(|cell| self.alphabet.has(cell.id))
        };
        let unpacked: Vec<_> =
            line.words.iter().map(|&word| line.unpack(word, self.symbols)).collect();
        let is_packed_row = |cells: &Vec<Word>| {
            self.is_packed && cells.len() == self.width.max(2) && are_cells(cells)
        };
        let runs = line.words.split(|word| word.id == EMPTY || !self.is_own(word));
        let is_row = |(index, run): (usize, &[Word])| {
            run.len() >= self.width.max(2)
                && (index == 0 || run.iter().any(|cell| self.is_water(cell)))
        };
        are_cells(&unpacked.concat())
            || unpacked.iter().any(is_packed_row)
            || ((self.is_packed || !line.is_packed) && runs.enumerate().any(is_row))
    }

    /// Whether a line only draws: a rule, a frame, or a stroke that cannot be a row.
    pub fn is_drawing(&self, line: &Line) -> bool {
        if line.kind == LineKind::Rule || self.underline == Some(line.number) || self.is_frame(line)
        {
            return true;
        } else if !line.is_stroke() {
            return false;
        }
        let mark = line.words[0];
        if self.fits(line) && self.label_step.is_none() {
            return !self.is_own(&mark)
                && (mark.id != UNFAMILIAR || self.symbols.others_are_ship.is_none());
        }
        // A stroke of the body's own symbol, with another length, may be a mistyped row.
        !(self.is_packed
            && self.margins == [0, 0]
            && self.alphabet.has(mark.id)
            && !line.text.contains('-'))
    }

    /// Whether a word is familiar, and the body has no other symbol for what it means.
    fn is_own(&self, word: &Word) -> bool {
        word.id != UNFAMILIAR
            && self.symbols.is_ship(word.id).is_some()
            && (self.alphabet.has(word.id)
                || !self.alphabet.0.iter().any(|used| self.symbols.are_synonyms(used.id, word.id)))
    }

    fn is_water(&self, word: &Word) -> bool {
        self.alphabet.has(word.id) && self.symbols.is_ship(word.id) == Some(false)
    }
}
