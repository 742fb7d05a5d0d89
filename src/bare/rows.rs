//! A board while it is being read. Each row becomes cells, or an error that says what is wrong.

use std::mem;

use crate::bare::error::{
    BareError, Located, bad_width, refusal, spaces_or_water, too_tall, unknown_symbol, wrong_label,
    wrong_length,
};
use crate::bare::label::Label;
use crate::bare::layout::Layout;
use crate::bare::line::{Line, Word, are_familiar};
use crate::bare::reading::Reading;
use crate::bare::separators::{BARS, LineKind};
use crate::bare::symbols::without_decimals;
use crate::board::cell::Cell;
use crate::board::grid::Grid;
use crate::read::case::MAX_SIDE;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stage {
    Above,
    Inside,
    Below,
}

/// What stands between a row and the one above it.
#[derive(Default)]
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
    pub is_only_one: bool,
    pub stage: Stage,
    pub grid: Grid,
    pub reading: Reading,
    pub first_row: Option<Line>,
    pub first_label: Option<Label>,
    /// What has come since the last row, and the rules that came before that row.
    pub gap: Gap,
    pub rules_above_last_row: usize,
    pub gaps: Vec<RowAfterGap>,
    /// Whether a closing bracket or a fence has ended the board.
    pub is_in_brackets: bool,
    /// The first line whose spaces could be water, if no other water is found.
    pub doubtful_spaces: Option<u64>,
}

impl<'a> BoardBuilder<'a> {
    pub fn new(layout: &'a Layout<'a>, is_only_one: bool) -> Self {
        Self {
            layout,
            is_only_one,
            stage: Stage::Above,
            grid: Grid::new(0, layout.width.min(MAX_SIDE as usize)),
            reading: Reading::default(),
            first_row: None,
            first_label: None,
            gap: Gap::default(),
            rules_above_last_row: 0,
            gaps: Vec::new(),
            is_in_brackets: false,
            doubtful_spaces: None,
        }
    }

    pub fn add_row(&mut self, line: &Line) -> Located<()> {
        let layout = self.layout;
        let row = self.grid.rows();
        if !(1..=MAX_SIDE as usize).contains(&layout.width) {
            return Err(refusal(line.number, |language| bad_width(layout.width, language)));
        } else if row == MAX_SIDE as usize {
            return Err(refusal(line.number, too_tall));
        }
        if row == 0 {
            self.first_row = Some(line.clone());
            self.first_label = layout.label_step.and(line.label);
            self.reading.first_line = line.number;
        }
        let label = self.next_label();
        if layout.label_step.is_some() && (label.is_none() || label != line.label) {
            let expected = label.map_or("1".into(), Label::name);
            let found = line.words.first().map_or("", |&word| line.text_of(word));
            return Err(refusal(line.number, |language| wrong_label(&expected, found, language)));
        }
        let cells = layout.cells(line);
        if cells.len() != layout.width {
            if self.has_spaces_for_water(line) {
                return Err(refusal(line.number, spaces_or_water));
            }
            let reason = |language| wrong_length(&line.text, cells.len(), layout.width, language);
            return Err(refusal(line.number, reason));
        }
        self.grid.push_row();
        for (column, &cell) in cells.iter().enumerate() {
            match self.reading.count_cell(line, cell, layout.symbols) {
                Some(is_ship) => self.grid.set(Cell { row, column }, is_ship),
                None => return Err(self.not_a_cell(line, cell, Cell { row, column })),
            }
        }
        if !self.reading.has_water && self.may_have_spaces_for_water(line) {
            self.doubtful_spaces.get_or_insert(line.number);
        }
        self.reading.last_line = line.number;
        let gap = mem::take(&mut self.gap);
        if gap.empty_lines > 0 {
            self.gaps.push(RowAfterGap { row, line: line.number, empty_lines: gap.empty_lines });
        }
        self.rules_above_last_row = gap.rules;
        Ok(())
    }

    pub fn next_label(&self) -> Option<Label> {
        Some(self.first_label?.plus(self.layout.label_step? * self.grid.rows() as i64))
    }

    /// Whether a line has only cells, and spaces that could be water: the board has no other
    /// water, or they give a packed row its length.
    fn has_spaces_for_water(&self, line: &Line) -> bool {
        let layout = self.layout;
        let is_filled_up = layout.is_packed && line.text.chars().count() == layout.width;
        line.kind == LineKind::Spaces
            && line.words.iter().all(|&word| are_familiar(&line.unpack(word, layout.symbols)))
            && (layout.water().is_none() || is_filled_up)
    }

    fn not_a_cell(&self, line: &Line, word: Word, cell: Cell) -> BareError {
        let text = line.text_of(word);
        if self.has_spaces_for_water(line) && text.chars().count() > 1 {
            return refusal(line.number, spaces_or_water);
        }
        let (found, water) = (&self.layout.alphabet.0, self.layout.water());
        refusal(line.number, |language| {
            unknown_symbol(cell, without_decimals(text), found, water, language)
        })
    }

    /// In a board that has only ships so far, whether this row is placed as if spaces were water.
    fn may_have_spaces_for_water(&self, line: &Line) -> bool {
        let text = line.text.trim_end();
        let is_picture = !text
            .trim_start()
            .starts_with(|first: char| first.is_alphanumeric() && !"xX".contains(first));
        let is_apart = self.gap.empty_lines > 0 && (is_picture || self.layout.width == 1);
        let is_spaced = text.trim_start().contains(if is_picture { " " } else { "  " });
        let is_shifted =
            self.first_row.as_ref().is_some_and(|first| first.text.trim_end().len() != text.len());
        line.kind == LineKind::Spaces
            && !text.contains(BARS)
            && (is_apart || is_spaced || is_shifted)
    }
}
