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

use crate::bare::alphabet::Alphabet;
use crate::bare::body::{are_side_by_side, find_body};
use crate::bare::error::{Located, refusal, side_by_side};
use crate::bare::labels::header;
use crate::bare::line::{Line, Look, Word};
use crate::bare::separators::{BARS, LineKind};
use crate::bare::spacing::Spacing;
use crate::bare::symbols::{EMPTY, Symbols, UNFAMILIAR};

pub struct Layout<'a> {
    pub symbols: &'a Symbols,
    spacing: Spacing,
    pub width: usize,
    /// How many words at the left and at the right of each row are labels, a frame or bullets.
    pub margins: [usize; 2],
    /// If the rows have labels, this is 1 where they count up and -1 where they count down.
    pub label_step: Option<i64>,
    /// The text of the column labels.
    pub header: Option<String>,
    /// The symbol of the frame.
    pub frame: Option<String>,
    /// Whether the cells between the margins are one word.
    pub is_packed: bool,
    pub is_listed: bool,
    pub has_tabs: bool,
    pub alphabet: Alphabet,
    /// The number of a line that underlines a title, although it is as wide as a row.
    pub underline: Option<u64>,
    /// The labels start at this line, or a title ends at it.
    pub first_line: u64,
    /// Above this line, empty fields are not a row of water.
    pub first_empty_row: u64,
    /// The numbers of the lines in the body's block that may be rows.
    block_lines: Vec<u64>,
}

impl<'a> Layout<'a> {
    /// Returns `None` if no line has any words.
    pub fn find(lines: &[Line], symbols: &'a Symbols) -> Located<Option<Self>> {
        let spacing = Spacing::find(lines, symbols);
        let all_lines: Vec<_> =
            lines.iter().map(|line| spacing.normalised(line, symbols)).collect();
        // A stroke that is not written like the rows is a rule, and does not break their block.
        let rows = || all_lines.iter().filter(|line| line.is_sure_row());
        let is_rule = |line: &Line| {
            line.is_stroke()
                && rows().next().is_some()
                && rows().all(|row| row.shape() != line.shape())
        };
        let has_words = |line: &&Line| !line.words.is_empty() || line.is_listed();
        let lines: Vec<_> = all_lines
            .iter()
            .map(|line| &**line)
            .filter(has_words)
            .filter(|line| !is_rule(line))
            .collect();
        let Some((block, mut body)) = find_body(&lines) else { return Ok(None) };
        let first = lines[body.start];
        if are_side_by_side(&lines[body.clone()], symbols) {
            return Err(refusal(first.number, side_by_side));
        }
        // Above the rule of a markdown table, empty fields are its heading.
        let ends_top = |line: &&Cow<'_, Line>| match line.kind == LineKind::Rule || line.is_stroke()
        {
            true => line.text.trim_start().starts_with(BARS),
            false => line.is_filled(),
        };
        let last_top_line =
            all_lines.iter().filter(|line| line.number < first.number).rfind(ends_top);
        let mut layout = Self {
            symbols,
            spacing,
            width: 0,
            margins: [0, 0],
            label_step: None,
            header: None,
            frame: None,
            is_packed: false,
            is_listed: first.is_listed(),
            has_tabs: first.kind == LineKind::Tabs,
            alphabet: Alphabet::default(),
            underline: None,
            first_line: 0,
            first_empty_row: last_top_line.map_or(0, |line| line.number),
            block_lines: Vec::new(),
        };
        let top = &lines[..=body.start];
        // A header such as `,0,1` or `row,0,1` looks like a row, but its corner is not a label.
        let has_corner =
            || first.label.is_none() && matches!(first.words[0].id, EMPTY | UNFAMILIAR);
        if body.len() > 1 && header(first).is_some() && has_corner() {
            body.start += 1;
        }
        layout.find_row_labels(&lines, &block, &body)?;
        let rows = &lines[body.clone()];
        layout.find_margins(rows);
        layout.is_packed = layout.is_one_word(rows[0]);
        for row in rows {
            if !row.is_stroke() && !layout.is_frame(row) {
                layout.cells(row).iter().for_each(|&cell| layout.alphabet.add(row, cell));
            }
        }
        layout.width = layout.cells(rows[0]).len();
        layout.find_underline(&lines[..body.start]);
        let block = lines[block].iter().filter(|line| {
            (line.look == Look::Row || line.number < rows[rows.len() - 1].number)
                && !layout.is_drawing(line)
        });
        layout.block_lines = block.map(|line| line.number).collect();
        layout.find_header(top)?;
        Ok(Some(layout))
    }

    /// With `--water` alone, `-----` could be a ship. It is not one if it stands under a title and
    /// the body draws its ships with other symbols. `_____` and `*****` need no title.
    fn find_underline(&mut self, above: &[&Line]) {
        let Some((stroke, title)) = above.split_last().filter(|(line, _)| line.is_stroke()) else {
            return;
        };
        let Some(is_ship) = self.symbols.others_are_ship else { return };
        let mut synonyms = self.alphabet.symbols_for(is_ship, self.symbols).peekable();
        if self.symbols.is_ship(stroke.words[0].id) == Some(is_ship)
            && synonyms.peek().is_some()
            && synonyms.all(|synonym| !stroke.text.contains(&synonym.text))
            && (!title.is_empty() || stroke.text.contains(['_', '*']))
        {
            self.underline = Some(stroke.number);
            self.first_line = self.first_line.max(stroke.number);
        }
    }

    /// The words of a line that stand where the body has its cells.
    pub fn cells<'l>(&self, line: &'l Line) -> Cow<'l, [Word]> {
        let end = line.words.len().saturating_sub(self.margins[1]);
        match line.words.get(self.margins[0]..end).unwrap_or_default() {
            [word] if self.is_packed => Cow::Owned(line.unpack(*word, self.symbols)),
            words => Cow::Borrowed(words),
        }
    }

    /// Whether a line has as many cells as a row, and is packed and listed if the rows are.
    pub fn fits(&self, line: &Line) -> bool {
        self.cells(line).len() == self.width
            && self.is_one_word(line) == self.is_packed
            && line.is_listed() == self.is_listed
    }

    fn is_one_word(&self, line: &Line) -> bool {
        line.is_packed || line.words.len() <= self.margins[0] + self.margins[1] + 1
    }

    pub fn is_frame(&self, line: &Line) -> bool {
        let Some(frame) = &self.frame else { return false };
        !line.words.is_empty()
            && line.text.trim().chars().all(|mark| frame.contains(mark) || " ,;\t".contains(mark))
    }

    pub fn normalised<'l>(&self, line: &'l Line) -> Cow<'l, Line> {
        self.spacing.normalised(line, self.symbols)
    }

    pub fn rows_below(&self, line: &Line) -> usize {
        self.block_lines.iter().filter(|&&number| number > line.number).count()
    }

    /// The body's first symbol for water. An empty field is not a symbol.
    pub fn water(&self) -> Option<&str> {
        let mut water = self.alphabet.symbols_for(false, self.symbols);
        water.find(|symbol| symbol.id != EMPTY).map(|symbol| &symbol.text[..])
    }
}
