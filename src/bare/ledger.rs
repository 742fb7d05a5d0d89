//! Accounts for every line of an input, and warns of whatever may show a wrong guess.
//!
//! Each line is either taken as a row or set aside. The ledger knows nothing of layouts, so its
//! warnings do not depend on the guesses being right.

use std::collections::{HashMap, HashSet};

use crate::bare::labels::header;
use crate::bare::line::{Line, Shape};
use crate::bare::reading::Reading;
use crate::bare::symbols::Symbols;
use crate::read::warning::{Warning, warning_at};
use crate::support::language::{Language, Message, phrases, say};

#[derive(Default)]
pub struct Ledger {
    /// The name of the input, already escaped.
    pub name: String,
    pub boards: u64,
    /// The warnings that have not been printed yet.
    pub warnings: Vec<Message>,
    row_shapes: HashSet<Shape>,
    /// For each shape, the first line that was set aside although it looks like a row. The number
    /// is taken out once it has had its warning.
    rows_aside: HashMap<Shape, Option<u64>>,
    last_row: Shape,
    first_board: Option<(Reading, Shape)>,
    has_other_forms: bool,
    has_other_sizes: bool,
    /// Whether a line has been set aside, or a line such as `-----` has been taken for a row.
    has_guessed: bool,
}

phrases! {
    empty_line_ignored()
        "se ha ignorado esta línea vacía dentro del tablero"
        "s'ha ignorat aquesta línia buida dins del tauler"
        "ignored this empty line inside the board"
    row_set_aside()
        "se ha apartado esta línea, aunque está escrita como las filas de un tablero"
        "s'ha apartat aquesta línia, tot i que està escrita com les files d'un tauler"
        "this line was set aside, although it is written like the rows of a board"
    other_board(number: u64, size: &str, first_size: &str, first_line: u64)
        "el tablero {number} ({size}) no tiene el tamaño o la forma del de la línea {first_line} ({first_size})"
        "el tauler {number} ({size}) no té la mida o la forma del de la línia {first_line} ({first_size})"
        "board {number} ({size}) differs in size or form from the one at line {first_line} ({first_size})"
    several_sizes() "varios" "diverses" "several"
}

impl Ledger {
    pub fn new(name: String) -> Self {
        Self { name, ..Self::default() }
    }

    pub fn take_row(&mut self, line: &Line) {
        self.has_guessed |= line.is_stroke();
        if self.last_row != line.shape() {
            self.last_row = line.shape();
            self.row_shapes.insert(line.shape());
            self.compare(line.shape());
        }
    }

    pub fn set_aside(&mut self, line: &Line, symbols: &Symbols) {
        self.has_guessed |= !line.is_gap();
        // A frame is written like a row too, but it has no water.
        let has_water = line.words.iter().any(|word| symbols.is_ship(word.id) == Some(false));
        if has_water && line.is_sure_row() && header(line).is_none() {
            self.rows_aside.entry(line.shape()).or_insert(Some(line.number));
            self.compare(line.shape());
        }
    }

    /// Warns if one line of this shape has been read as a row, and another has been set aside.
    fn compare(&mut self, shape: Shape) {
        let aside = self.rows_aside.get_mut(&shape).filter(|_| self.row_shapes.contains(&shape));
        if let Some(line) = aside.and_then(Option::take) {
            self.warn(line, row_set_aside);
        }
    }

    pub fn add_board(&mut self, reading: &Reading, is_only_one: bool) {
        self.boards += 1;
        if let (Some((first_line, last_line)), true) = (reading.title, is_only_one) {
            let title = Warning::Title { first_line, last_line };
            self.warnings.push(title.at(&self.name, first_line, false));
        }
        if let Some(line) = reading.ignored_gap {
            self.warn(line, empty_line_ignored);
        }
        let (first, shape) =
            self.first_board.get_or_insert_with(|| (reading.clone(), self.last_row));
        self.has_other_sizes |= (first.rows, first.columns) != (reading.rows, reading.columns);
        let is_alike = !self.has_other_sizes
            && (first.margins, first.water.first(), *shape)
                == (reading.margins, reading.water.first(), self.last_row);
        if !is_alike && !self.has_other_forms {
            self.has_other_forms = true;
            let (number, first_size, first_line) = (self.boards, first.size(), first.first_line);
            self.warn(reading.first_line, |language| {
                other_board(number, &reading.size(), &first_size, first_line, language)
            });
        }
    }

    pub fn has_tall_boards(&self) -> bool {
        self.first_board.as_ref().is_some_and(|(first, _)| first.rows > 2)
    }

    /// Ends a stream with the number of its boards, so that the user can compare it with theirs.
    pub fn close(&mut self) {
        let (Some((first, _)), true) = (&self.first_board, self.has_guessed) else { return };
        let Self { name, boards, .. } = &*self;
        let summary = Message::new(|language| {
            let size = if self.has_other_sizes { several_sizes(language) } else { first.size() };
            say! { language;
            "{name}: tableros leídos: {boards}; tamaño: {size}"
            "{name}: taulers llegits: {boards}; mida: {size}"
            "{name}: boards read: {boards}; size: {size}" }
        });
        self.warnings.push(summary);
    }

    fn warn(&mut self, line: u64, text: impl Fn(Language) -> String) {
        self.warnings.push(warning_at(&self.name, line, text));
    }
}
