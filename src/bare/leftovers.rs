//! Rule 8, for the lines that belong to no board: whether one of them may be a lost row.
//!
//! The text of the line is cut again, in the way that the rows of the board are cut. Beside a board
//! of `X` and `.` that is 3 wide, `Press Enter. . X` then holds a run of 3 such cells. How long a
//! run may be depends on what else the line is: words, labels, a rule or a row of another length.
//! Only runs with a ship count, because a lost row of water changes no verdict.

use crate::bare::cut::{CLOSING, OPENING, split};
use crate::bare::error::{BareError, Cause};
use crate::bare::line::{Form, Line, TextLine};
use crate::bare::symbols::{Field, KEPT_BYTES, Symbols};
use crate::support::escape::quoted;

/// This many cells together are no chance, however wide the board is.
const LONG_RUN: usize = 8;

pub struct Leftover {
    pub line: Line,
    pub text: String,
    /// Whether the line starts a block that would be a board if no larger one were in the input.
    pub starts_small_board: bool,
    has_words: bool,
    /// Whether the line is neither words, nor labels, nor a drawing.
    pub is_unexplained: bool,
}

/// What is remembered of a board, to compare other lines and the next board with.
pub struct Pattern {
    pub form: Form,
    pub height: usize,
    pub width: usize,
    pub symbols: Vec<Field>,
    pub last_row: Line,
    /// Whether the rows have words before them, as `Row 2:` is.
    pub rows_have_names: bool,
    pub rows_have_labels: bool,
    /// Whether the board is square, or brackets show where it starts and ends.
    pub is_whole: bool,
    /// Whether the board was cut from a run of square boards with nothing between them.
    pub is_from_run: bool,
}

impl Leftover {
    pub fn new(TextLine { line, text }: TextLine, symbols: &Symbols) -> Self {
        let is_word = |word: &str| symbols.has_word(word) && !symbols.field(word).is_named;
        let has_words =
            line.follows_words || text.ends_with(" =") || split(&text).into_iter().any(is_word);
        let is_drawing = text.chars().all(|mark| " `\0_|/\\,;()[]{}".contains(mark));
        let is_unexplained = !(has_words || line.labels.is_some() || line.is_rule || is_drawing);
        Self { line, text, starts_small_board: false, has_words, is_unexplained }
    }

    /// Beside a whole board, the line must be written like a row. Beside any other, it is
    /// enough that it could be a part of one.
    pub fn may_be_row_of(&self, board: &Pattern, symbols: &Symbols) -> bool {
        let line = &self.line;
        let has_same_form = line.form == Some(board.form);
        let is_other_list = line.is_list() && !has_same_form;
        let is_header_or_empty = line.labels == Some(board.width) || line.first_word.is_empty();
        if board.rows_have_labels && is_header_or_empty {
            return false;
        } else if self.starts_small_board {
            // Pairs are coordinates if two things say so: round brackets, words, or another form.
            let signs = [line.form == Some(Form::List('(')), self.has_words, !has_same_form];
            return !line.is_list() || signs.into_iter().filter(|&sign| sign).count() < 2;
        }
        let items = items(&self.text, board, symbols);
        let run = longest_run(&items, board, symbols);
        let half_row = (board.width / 2 + 1).min(LONG_RUN);
        let is_open_list = self.text.contains(OPENING) && !self.text.contains(CLOSING);
        let is_named_alike = has_same_form || line.first_word == board.last_row.first_word;
        let is_text =
            self.has_words && !(is_named_alike && board.rows_have_names && line.follows_words);
        if is_text || is_other_list || line.labels.is_some() {
            let shortest_run = match board.form {
                Form::Drawn if is_text => 1,
                _ if is_open_list => 2,
                _ if board.is_whole => board.width.min(LONG_RUN),
                _ => half_row.max(2),
            };
            return run.len() >= shortest_run && !is_title(run, board)
                || !board.is_whole && may_be_row_of_words(&items, board);
        }
        if line.is_rule {
            let may_be_ships = !board.is_whole
                && line.len() == board.width
                && line.written().iter().any(Field::is_ship);
            return may_be_ships
                || !run.is_empty() && (!board.is_whole || items.len() <= board.width);
        }
        // A single 1 or True, or a short number such as 101, is often a counter or a result.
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
                && !line.written().iter().all(|field| field.is_named)
    }

    /// Blames a symbol if that is all that is wrong with the line.
    pub fn refusal(&self, symbols: &Symbols) -> BareError {
        let words = split(&self.text).into_iter().filter(|word| !symbols.field(word).is_cell());
        match words.flat_map(|word| symbols.characters(word)).find(|field| !field.is_cell()) {
            Some(field) if !self.has_words => {
                self.line.refusal(Cause::UnknownSymbol { symbol: quoted(field.text()) })
            }
            _ => {
                text_beside_cells(&self.line, symbols).unwrap_or(self.line.refusal(Cause::StrayRow))
            }
        }
    }
}

/// The error for a line that starts with cells and goes on with words, such as a legend.
pub fn text_beside_cells(line: &Line, symbols: &Symbols) -> Option<BareError> {
    let is_word = |&at: &usize| !line[at].is_named && symbols.has_word(line[at].text());
    let at = (0..line.len()).find(is_word).filter(|&at| at > 2)?;
    Some(line.refusal(Cause::TextAtTheRight { word: quoted(line[at].text()) }))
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
fn longest_run<'a>(items: &'a [Field], board: &Pattern, symbols: &Symbols) -> &'a [Field] {
    // The lost row may hold the only ships of the board, or the only ones with their symbol.
    let has_ships = board.symbols.iter().any(Field::is_ship);
    let is_among_water = !board.form.is_side_by_side()
        && items.iter().filter(|item| item.is_written_water()).count() > 1;
    let is_cell = |item: &Field| {
        let may_be_ship = !has_ships || symbols.are_chosen && (item.is_named || is_among_water);
        board.symbols.contains(item) || item.is_ship() && may_be_ship
    };
    let runs = items.split(|item| !is_cell(item)).filter(|run| run.iter().any(Field::is_ship));
    runs.max_by_key(|run| run.len()).unwrap_or_default()
}

/// A title may have numbers that are cells too: a single one, as in `Player 1,,,`, or several that
/// differ, as in `Fleet: 4, 3, 3, 2`.
fn is_title(run: &[Field], board: &Pattern) -> bool {
    let written: Vec<&Field> = run.iter().filter(|item| !item.is_empty()).collect();
    written.iter().all(|item| item.is_ship() && item.is_digit())
        && (written.len() == 1 && board.is_whole
            || written.len() == run.len() && run.iter().any(|item| *item != run[0]))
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
