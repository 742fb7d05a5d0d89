//! A screen as a buffer of characters. Only the rows that have changed are sent to a terminal.

use std::ops::Range;

use crate::board::cell::Cell;
use crate::play::screen::events::Key;
use crate::play::screen::style::{Abilities, Style};

/// A size in the terminal's columns and rows.
#[derive(Clone, Copy)]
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
    pub rows: Vec<Vec<(char, Style)>>,
    targets: Vec<(Range<usize>, usize, ClickTarget)>,
}

/// Where something must start to be in the middle of a `room`.
pub fn centred(length: usize, room: usize) -> usize {
    room.saturating_sub(length) / 2
}

/// The lines of a text in a room of this width. All that the screen says is wrapped here, between
/// words if they fit. Unlike `wrap_to`, this indents no line, and it breaks a word that is too long.
pub fn wrapped(text: &str, width: usize) -> Vec<String> {
    let mut lines = Vec::new();
    for line in text.lines() {
        let mut rest = line.trim();
        while let Some((limit, _)) = rest.char_indices().nth(width.max(1)) {
            // Three spaces stand between the parts of a line, so it is best broken there.
            let gap = |gap| {
                rest.match_indices(gap).map(|(at, _)| at).take_while(|&at| at <= limit).last()
            };
            let (start, end) = rest.split_at(gap("   ").or(gap(" ")).unwrap_or(limit));
            lines.push(start.to_owned());
            rest = end.trim_start();
        }
        lines.push(rest.to_owned());
    }
    lines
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

    pub fn put_centred(&mut self, y: usize, text: &str, style: Style) {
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
}
