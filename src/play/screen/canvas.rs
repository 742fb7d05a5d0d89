//! A screen as a buffer of characters. Only the rows that have changed are sent to a terminal.

use std::ops::Range;

use crate::board::cell::Cell;
use crate::play::screen::events::Key;
use crate::play::screen::style::{Abilities, Style};

/// A size in the terminal's columns and rows.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Size {
    pub width: usize,
    pub height: usize,
}

/// What a click on a part of the screen means.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ClickTarget {
    Cell(Cell),
    /// The options of a menu are counted from 0 here.
    Option(usize),
    Key(Key),
}

#[derive(Default)]
pub struct Canvas {
    pub width: usize,
    rows: Vec<Vec<(char, Style)>>,
    targets: Vec<(Range<usize>, usize, ClickTarget)>,
}

/// Where something must start to be in the middle of a `room`.
pub fn centred(length: usize, room: usize) -> usize {
    room.saturating_sub(length) / 2
}

impl Canvas {
    pub fn new(Size { width, height }: Size) -> Self {
        Self { width, rows: vec![vec![(' ', Style::PLAIN); width]; height], targets: Vec::new() }
    }

    pub fn height(&self) -> usize {
        self.rows.len()
    }

    /// What falls off the screen is dropped. Returns the columns of the text.
    pub fn put(&mut self, x: usize, y: usize, text: &str, style: Style) -> Range<usize> {
        let places = self.rows.get_mut(y).into_iter().flatten().skip(x);
        places.zip(text.chars()).for_each(|(place, character)| *place = (character, style));
        x..x + text.chars().count()
    }

    /// A text that is too long loses its last parts, or else its last words.
    pub fn put_centred(&mut self, y: usize, mut text: &str, style: Style) {
        while text.chars().count() > self.width {
            let Some((start, _)) = text.rsplit_once("   ").or(text.rsplit_once(' ')) else { break };
            text = start;
        }
        self.put(centred(text.chars().count(), self.width), y, text, style);
    }

    pub fn add_click_target(&mut self, columns: Range<usize>, y: usize, target: ClickTarget) {
        self.targets.push((columns, y, target));
    }

    pub fn target(&self, x: usize, y: usize) -> Option<ClickTarget> {
        let found =
            self.targets.iter().rfind(|(columns, row, _)| *row == y && columns.contains(&x));
        found.map(|&(_, _, target)| target)
    }

    /// The escape sequences that turn `shown` into this. Nothing is cleared, so nothing flickers.
    pub fn changes(&self, shown: &Self, abilities: Abilities) -> String {
        let mut text = String::new();
        for (y, row) in self.rows.iter().enumerate() {
            if shown.rows.get(y) == Some(row) {
                continue;
            }
            text += &format!("\x1b[{};1H", y + 1);
            for run in row.chunk_by(|(_, one), (_, other)| one == other) {
                text += &run[0].1.escape(abilities);
                text.extend(run.iter().map(|&(character, _)| abilities.printable(character)));
            }
        }
        text
    }

    #[cfg(test)]
    pub fn rows(&self) -> &[Vec<(char, Style)>] {
        &self.rows
    }
}
