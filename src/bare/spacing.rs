//! Separators that only the whole table shows to be no cells: outer bars, empty columns round a
//! sheet, and doubled tabs.

use std::borrow::Cow;
use std::ops::Range;

use crate::bare::line::{Line, Look, Word};
use crate::bare::separators::{BARS, LineKind};
use crate::bare::symbols::{EMPTY, Symbols};

pub struct Spacing {
    /// Whether the fields outside the first and the last bar are cells, as in `X| |X`.
    keeps_edge: [bool; 2],
    /// The empty fields of a sheet that lie outside these columns are not cells.
    columns: Range<usize>,
    has_double_tabs: bool,
}

impl Spacing {
    pub fn find(lines: &[Line], symbols: &Symbols) -> Self {
        let is_barred = |line: &&Line| line.kind == LineKind::Bars && line.look == Look::Row;
        let barred: Vec<_> = lines.iter().filter(is_barred).collect();
        let has_left = barred.iter().any(|line| line.filled().contains(&0));
        let has_right = barred.iter().any(|line| line.filled().end == line.words.len());
        let keeps_left =
            has_left || (has_right && barred.iter().all(|line| !line.text.starts_with(BARS)));
        let keeps_right =
            has_right || (has_left && barred.iter().all(|line| !line.text.ends_with(BARS)));

        let in_sheet = |line: &&Line| {
            matches!(line.kind, LineKind::Tabs | LineKind::Commas)
                && line.is_filled()
                && line.look != Look::Other
        };
        let sheet: Vec<_> = lines.iter().filter(in_sheet).collect();
        let has_word = |is_ship: Option<bool>| {
            let is_such = |word: &Word| word.id != EMPTY && symbols.is_ship(word.id) == is_ship;
            sheet.iter().any(|line| line.words.len() > 2 && line.words.iter().any(is_such))
        };
        // In a sheet that has only ships, an empty column is water. So it is dropped only beside
        // labels, or if some rows lack it.
        let has_water = has_word(Some(false));
        let start = sheet.iter().map(|line| line.filled().start).min();
        let start = start.filter(|_| has_water || has_word(None)).unwrap_or(0);
        let end = sheet.iter().map(|line| line.filled().end).max();
        let end = end.filter(|_| has_water || !have_one_length(&sheet)).unwrap_or(usize::MAX);
        let is_doubled = |line: &&Line| {
            line.words.iter().skip(start + 1).step_by(2).all(|word| word.id == EMPTY)
        };
        Self {
            keeps_edge: [keeps_left, keeps_right].map(|keeps| keeps && have_one_length(&barred)),
            columns: start..end,
            has_double_tabs: has_water && sheet.iter().all(is_doubled),
        }
    }

    /// The line without its empty fields that are only spacing.
    pub fn normalised<'l>(&self, line: &'l Line, symbols: &Symbols) -> Cow<'l, Line> {
        let length = line.words.len();
        let columns = match line.kind {
            LineKind::Bars => {
                usize::from(!self.keeps_edge[0])..length - usize::from(!self.keeps_edge[1])
            }
            LineKind::Tabs | LineKind::Commas => self.columns.clone(),
            _ => return Cow::Borrowed(line),
        };
        let filled = line.filled();
        let mut line = line.clone();
        line.words.truncate(columns.end.max(filled.end));
        line.words.drain(..columns.start.min(filled.start).min(line.words.len()));
        if self.has_double_tabs && line.kind == LineKind::Tabs {
            line.words.retain(|word| word.id != EMPTY);
        }
        Cow::Owned(line.classified(symbols))
    }
}

fn have_one_length(lines: &[&Line]) -> bool {
    lines.iter().all(|line| line.words.len() == lines[0].words.len())
}
