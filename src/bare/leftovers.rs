//! Rules 6 and 8, for the lines that belong to no board: whether one of them may be a lost row.
//!
//! The text of the line is cut again, in the way that the rows of the board are cut. Beside a board
//! of `X` and `.` that is 3 wide, `Press Enter. . X` then holds a run of 3 such cells. How long a
//! run may be depends on what else the line is: words, labels, a rule or a row of another length.
//! Only runs with a ship count, because a lost row of water changes no verdict.

use crate::bare::cut::{CLOSING, OPENING, split};
use crate::bare::error::{BareError, Located, stray_row, unknown_symbol};
use crate::bare::line::{Form, Kind, Line, TextLine};
use crate::bare::symbols::{Field, KEPT_BYTES, Symbols};
use crate::bare::table::Table;

/// This many cells together are no chance, however wide the board is.
const LONG_RUN: usize = 8;

#[derive(Clone)]
pub struct Leftover {
    pub line: Line,
    pub text: String,
    /// Whether the line starts a block that would be a board if no larger one were in the input.
    starts_small_board: bool,
    has_words: bool,
    /// Whether the line is neither words, nor labels, nor a drawing.
    pub is_unexplained: bool,
}

/// How the rows of a board are written.
pub struct Pattern {
    pub form: Form,
    pub width: usize,
    symbols: Vec<Field>,
    /// Whether the rows have words before them, as `Row 2:` is.
    rows_have_names: bool,
    /// Whether the board is square, or brackets show where it starts and ends.
    pub is_whole: bool,
}

impl Pattern {
    /// A table that `is_run` holds several boards with nothing between them.
    pub fn of(table: &Table<'_>, is_run: bool) -> Self {
        let (form, width, is_closed) = (table.form(), table.columns.len(), table.block.is_closed());
        let is_whole = is_closed || !is_run && table.rows.len() == width && form != Form::Drawn;
        let rows_have_names = !is_closed && table.rows.last().is_some_and(|row| row.follows_words);
        Self { form, width, symbols: table.symbols.clone(), rows_have_names, is_whole }
    }
}

impl Leftover {
    pub fn new(
        TextLine { line, text }: TextLine,
        starts_small_board: bool,
        symbols: &Symbols,
    ) -> Self {
        let is_word = |word: &str| symbols.has_word(word) && !symbols.field(word).is_named;
        let has_words =
            line.follows_words || text.ends_with(" =") || split(&text).into_iter().any(is_word);
        let is_drawing = text.chars().all(|mark| " `\0_|/\\,;()[]{}".contains(mark));
        let is_unexplained =
            !(has_words || line.kind == Kind::Labels || line.is_rule || is_drawing);
        Self { line, text, starts_small_board, has_words, is_unexplained }
    }

    pub fn check(&self, board: &Pattern, symbols: &Symbols) -> Located<()> {
        if self.may_be_row_of(board, symbols) { Err(self.refusal(symbols)) } else { Ok(()) }
    }

    /// Beside a whole board, the line must be written like a row (rule 8). Beside any other, it is
    /// enough that it could be a part of one (rule 6).
    fn may_be_row_of(&self, board: &Pattern, symbols: &Symbols) -> bool {
        let line = &self.line;
        let has_same_form = line.form() == Some(board.form);
        let is_other_list = line.is_list() && !has_same_form;
        if self.starts_small_board {
            // Pairs are coordinates if two things say so: round brackets, words, or another form.
            let signs = [line.form() == Some(Form::List('(')), self.has_words, !has_same_form];
            return !line.is_list() || signs.into_iter().filter(|&sign| sign).count() < 2;
        }
        let items = items(&self.text, board, symbols);
        let run = longest_run(&items, board);
        let half_row = (board.width / 2 + 1).min(LONG_RUN);
        let is_text =
            self.has_words && !(has_same_form && board.rows_have_names && line.follows_words);
        if is_text || is_other_list || line.kind == Kind::Labels {
            let shortest_run = match board.form {
                Form::Drawn if is_text => 1,
                _ if board.is_whole => board.width.min(LONG_RUN),
                _ => half_row.max(2),
            };
            return run.len() >= shortest_run && !is_title(run, board)
                || !board.is_whole && may_be_row_of_words(&items, board);
        }
        if line.is_rule {
            let may_be_ships = !board.is_whole
                && line.fields.len() == board.width
                && line.fields.iter().any(Field::is_ship);
            return may_be_ships
                || !run.is_empty() && (!board.is_whole || items.len() <= board.width);
        }
        // A single 1 or True, or a short number such as 101, is often a counter or a result.
        let is_open_list = self.text.contains(OPENING) && !self.text.contains(CLOSING);
        if board.is_whole && !is_open_list && (!has_same_form || split(&self.text).len() == 1) {
            let is_mark =
                |item: &Field| item.is_ship() && !item.is_digit() && item.text() != "true";
            return run.iter().any(is_mark)
                || run.len() >= if board.form.is_side_by_side() { half_row } else { 2 };
        }
        let is_long = items.len() >= half_row.max(3).min(board.width);
        !run.is_empty()
            || items.iter().any(|item| item.is_written_water() && board.symbols.contains(item))
            || !board.is_whole
                && self.is_unexplained
                && is_long
                && !line.fields.iter().all(|field| field.is_named)
    }

    /// Blames a symbol if that is all that is wrong with the line.
    pub fn refusal(&self, symbols: &Symbols) -> BareError {
        let words = split(&self.text).into_iter().filter(|word| !symbols.field(word).is_cell());
        match words.flat_map(|word| symbols.characters(word)).find(|field| !field.is_cell()) {
            Some(field) if !self.has_words => {
                self.line.refusal(|language| unknown_symbol(field.text(), language))
            }
            _ => self.line.refusal(stray_row),
        }
    }
}

/// Cuts a line as the rows of the board are cut. A word that is joined to a cell, as in `Enter.`,
/// counts as that cell.
fn items(text: &str, board: &Pattern, symbols: &Symbols) -> Vec<Field> {
    if board.form.is_side_by_side() {
        return symbols.characters(text.trim()).collect();
    }
    let item = |word: &str| {
        let cuts = word.char_indices().skip(1).map(|(at, _)| word.split_at(at));
        let pairs = cuts.flat_map(|(start, end)| [(start, end), (end, start)]);
        let mut joined = pairs
            .filter(|(cell, _)| cell.len() < KEPT_BYTES)
            .map(|(cell, rest)| (symbols.field(cell), rest));
        let whole = symbols.field(word);
        let found = joined.find(|(cell, rest)| {
            (cell.is_named || board.symbols.contains(cell)) && symbols.has_word(rest)
        });
        found.filter(|_| !whole.is_named).map_or(whole, |(cell, _)| cell)
    };
    split(text).into_iter().map(item).collect()
}

/// The longest run of the board's symbols that has a ship in it.
fn longest_run<'a>(items: &'a [Field], board: &Pattern) -> &'a [Field] {
    // The lost row may hold the only ships of the board.
    let has_ships = board.symbols.iter().any(Field::is_ship);
    let is_cell = |item: &Field| board.symbols.contains(item) || item.is_ship() && !has_ships;
    let runs = items.split(|item| !is_cell(item)).filter(|run| run.iter().any(Field::is_ship));
    runs.max_by_key(|run| run.len()).unwrap_or_default()
}

/// A title may have numbers that are cells too: a single one, as in `Player 1,,,`, or several that
/// differ, as in `Fleet: 4, 3, 3, 2`.
fn is_title(run: &[Field], board: &Pattern) -> bool {
    let written: Vec<&Field> = run.iter().filter(|item| !item.is_empty()).collect();
    written.iter().all(|item| item.is_ship() && item.is_digit())
        && (written.len() == 1 && board.is_whole || written.iter().any(|item| *item != written[0]))
}

/// Whether a line with words is as long as a row, and could be one. Its letters may be ships, as in
/// `abc..`, or one word may be a symbol, as in `ship 0 ship`.
fn may_be_row_of_words(items: &[Field], board: &Pattern) -> bool {
    let odd: Vec<&Field> = items.iter().filter(|item| !board.symbols.contains(item)).collect();
    let are_ships = odd.len() < items.len() && odd.iter().all(|item| item.is_ship());
    items.len() == board.width
        && board.width > 2
        && !items.iter().any(Field::is_empty)
        && (are_ships || odd.iter().all(|item| *item == odd[0]))
}
