//! Separators that only the whole table shows to be no cells: outer bars, doubled tabs and indents.

use crate::bare::line::{Line, Word};
use crate::bare::separators::{BARS, LineKind};
use crate::bare::symbols::{EMPTY, Symbols};

/// Repairs that every line of a table needs, and that only the whole table shows.
#[derive(Default)]
pub struct Spacing {
    /// Whether the fields outside the first and the last bar are cells, as in `X| |X`.
    keeps_edge: [bool; 2],
    has_double_tabs: bool,
    is_indented_by_a_tab: bool,
}

impl Spacing {
    pub fn find(lines: &[Line], symbols: &Symbols) -> Self {
        let is_row = |line: &&Line| line.looks_like_a_row(symbols);
        let barred: Vec<_> = lines
            .iter()
            .filter(|line| line.kind == LineKind::Bars { has_edges: true })
            .filter(is_row)
            .collect();
        let is_regular = barred.iter().all(|line| line.words.len() == barred[0].words.len());
        let has_left = barred.iter().any(|line| line.words[0].id != EMPTY);
        let has_right = barred.iter().any(|line| line.words[line.words.len() - 1].id != EMPTY);
        let keeps_left =
            has_left || (has_right && barred.iter().all(|line| !line.text.starts_with(BARS)));
        let keeps_right =
            has_right || (has_left && barred.iter().all(|line| !line.text.ends_with(BARS)));
        let tabbed = || {
            lines
                .iter()
                .filter(|line| line.kind == LineKind::Tabs && line.is_filled())
                .filter(is_row)
        };
        let is_water = |word: &Word| word.id != EMPTY && symbols.is_ship(word.id) == Some(false);
        // If water has a symbol of its own, a column of empty fields is only spacing.
        let has_water =
            tabbed().any(|line| line.words.len() > 2 && line.words.iter().any(is_water));
        let are_odd_fields_empty =
            |line: &Line| line.text.split('\t').skip(1).step_by(2).all(str::is_empty);
        Self {
            keeps_edge: [is_regular && keeps_left, is_regular && keeps_right],
            has_double_tabs: has_water && tabbed().all(are_odd_fields_empty),
            is_indented_by_a_tab: has_water && tabbed().all(|line| line.words[0].id == EMPTY),
        }
    }

    pub fn apply(&self, line: &mut Line, symbols: &Symbols) {
        match line.kind {
            LineKind::Bars { has_edges: true } => {
                line.kind = LineKind::Bars { has_edges: false };
                if !self.keeps_edge[1] && line.words.last().is_some_and(|word| word.id == EMPTY) {
                    line.words.pop();
                }
                if !self.keeps_edge[0] && line.words.len() > 1 && line.words[0].id == EMPTY {
                    line.words.remove(0);
                }
            }
            LineKind::Tabs
                if self.is_indented_by_a_tab
                    && line.words[0].start == 0
                    && line.words[0].id == EMPTY =>
            {
                line.words.remove(0);
            }
            LineKind::Tabs if self.has_double_tabs => {
                line.words.retain(|word| word.id != EMPTY);
            }
            _ => return,
        }
        line.unpack_if_one_word(symbols);
    }
}
