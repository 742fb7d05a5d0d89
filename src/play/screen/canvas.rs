//! A screen as a buffer of characters. Only the rows that have changed are sent to a terminal.

use crate::board::cell::Cell;
use crate::board::picture::Colour;
use std::ops::Range;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    /// An arrow: rows down and columns right.
    Step(isize, isize),
    Enter,
    Tab,
    Backspace,
    Escape,
    Character(char),
}

/// What a click on a part of the screen means.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ClickTarget {
    Cell(Cell),
    /// From 0.
    Option(usize),
    Key(Key),
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Style {
    pub colour: Colour,
    /// In reverse video, which needs no colour.
    pub is_highlighted: bool,
}

impl Style {
    pub const HIGHLIGHTED: Self = Self { colour: Colour::Plain, is_highlighted: true };
}

impl From<Colour> for Style {
    fn from(colour: Colour) -> Self {
        Self { colour, is_highlighted: false }
    }
}

#[derive(Default)]
pub struct Canvas {
    pub width: usize,
    rows: Vec<Vec<(char, Style)>>,
    targets: Vec<(Range<usize>, usize, ClickTarget)>,
}

impl Canvas {
    pub fn new(width: usize, height: usize) -> Self {
        Self {
            width,
            rows: vec![vec![(' ', Style::default()); width]; height],
            targets: Vec::new(),
        }
    }

    pub fn height(&self) -> usize {
        self.rows.len()
    }

    /// What falls off the screen is dropped. Returns the columns of the text.
    pub fn put(&mut self, x: usize, y: usize, text: &str, style: impl Into<Style>) -> Range<usize> {
        let places = self.rows.get_mut(y).into_iter().flatten().skip(x);
        let style = style.into();
        places.zip(text.chars()).for_each(|(place, character)| *place = (character, style));
        x..x + text.chars().count()
    }

    pub fn add_click_target(&mut self, columns: Range<usize>, y: usize, target: ClickTarget) {
        self.targets.push((columns, y, target));
    }

    pub fn target(&self, x: usize, y: usize) -> Option<ClickTarget> {
        self.targets
            .iter()
            .rfind(|(columns, row, _)| *row == y && columns.contains(&x))
            .map(|found| found.2)
    }

    /// The escape sequences that turn `shown` into this. Nothing is cleared, so nothing flickers.
    pub fn changes(&self, shown: &Self, coloured: bool) -> String {
        let mut text = String::new();
        for (y, row) in
            self.rows.iter().enumerate().filter(|&(y, row)| shown.rows.get(y) != Some(row))
        {
            text += &format!("\x1b[{};1H", y + 1);
            for run in row.chunk_by(|one, other| one.1 == other.1) {
                let Style { colour, is_highlighted } = run[0].1;
                let colour = if coloured { colour as u8 } else { 0 };
                text += &format!("\x1b[0;{colour}{}m", if is_highlighted { ";7" } else { "" });
                text.extend(run.iter().map(|&(character, _)| character));
            }
        }
        text
    }

    /// The characters that pass the test of their style, and blanks for the others.
    #[cfg(test)]
    pub fn text(&self, is_shown: impl Fn(Style) -> bool) -> String {
        let shown =
            |&(character, style): &(char, Style)| if is_shown(style) { character } else { ' ' };
        self.rows
            .iter()
            .map(|row| row.iter().map(shown).collect::<String>().trim_end().to_owned() + "\n")
            .collect()
    }
}
