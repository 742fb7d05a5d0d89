//! Finds which of the first lines are the board's body.

use std::cmp::Reverse;
use std::ops::Range;

use crate::bare::line::{Line, Word, are_familiar};
use crate::bare::symbols::{EMPTY, Symbols, UNFAMILIAR};

/// Returns two ranges of lines. The first is the block of lines of one width that has the most
/// rows. The second is the part of that block from its first row to its last, without the labels
/// and strokes around them.
pub fn find_body(lines: &[&Line]) -> Option<(Range<usize>, Range<usize>)> {
    let mut start = 0;
    let blocks = lines.chunk_by(|a, b| a.shape() == b.shape()).map(|block| {
        start += block.len();
        (start - block.len(), block)
    });
    let (start, block) = blocks.min_by_key(|(_, block)| {
        let sure_rows = block.iter().filter(|line| line.is_sure_row()).count();
        let has_cells = block.iter().any(|line| are_familiar(&line.words));
        Reverse((block[0].is_listed(), sure_rows, has_cells, block.len()))
    })?;
    let first = block.iter().position(|line| line.is_sure_row()).unwrap_or(0);
    let last = block.iter().rposition(|line| line.is_sure_row()).unwrap_or(block.len() - 1);
    Some((start..start + block.len(), start + first..start + last + 1))
}

/// Whether every row has one gap in its middle that is wider than the others, with a square board
/// on either side of it.
pub fn are_side_by_side(rows: &[&Line], symbols: &Symbols) -> bool {
    let has_square_halves = |row: &&Line| {
        let words: Vec<_> = row.words.iter().filter(|word| word.id != EMPTY).collect();
        let middle = words.len() / 2;
        let gap_before = |index: usize| words[index].start - words[index - 1].end;
        let has_wide_middle = words.len() % 2 == 0
            && middle > 0
            && (1..words.len())
                .all(|index| index == middle || gap_before(index) < gap_before(middle));
        // Each half may have a label, and its cells may be packed into one word. `1.` is one cell.
        let is_square = |half: &[&Word]| {
            let last = *half[half.len() - 1];
            let cells = row.unpack(last, symbols);
            let is_packed = half.len() <= 2 && last.id == UNFAMILIAR;
            (is_packed && cells.len() == rows.len() && row.count_usual(&cells) == cells.len())
                || (rows.len()..=rows.len() + 1).contains(&half.len())
        };
        has_wide_middle
            && !row.is_packed
            && is_square(&words[..middle])
            && is_square(&words[middle..])
    };
    rows.len() > 1 && rows.iter().all(has_square_halves)
}
