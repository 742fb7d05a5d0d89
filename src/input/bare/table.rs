//! Builds a board from lines of cells: a title, a header, and then the rows.

use super::split::{Line, Problem, Separator};
use crate::escape::quoted;
use crate::input::cases::LARGEST_SIDE;
use crate::rules::cell::{Cell, column_index};
use crate::rules::grid::Grid;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Codes {
    Plain,
    /// 2 is a miss and 3 a hit.
    InProgress,
}

/// Whether a symbol is a ship, or `None` if it is no symbol.
fn symbol(cell: &str, codes: Codes) -> Option<bool> {
    match (cell, codes) {
        ("1" | "#" | "X" | "x", _) | ("3", Codes::InProgress) => Some(true),
        ("0" | "." | "·" | "~" | "-" | "", _) | ("2", Codes::InProgress) => Some(false),
        _ => None,
    }
}

const LARGEST: usize = LARGEST_SIDE as usize;
const BLANKS: &str = "water drawn as blanks is ambiguous: write it as . or 0";

pub struct Table {
    codes: Codes,
    /// The first and last lines of the title.
    pub title: Option<(u64, u64)>,
    /// The width and the error of the first line of the title that could be a mistyped row.
    doubt: Option<(usize, Problem)>,
    /// The number of column letters.
    header: Option<usize>,
    numbered: bool,
    separator: Option<Separator>,
    /// Lines of separators alone, until the first row shows whether they are water or nothing.
    undecided: Vec<(u64, usize, Separator)>,
    grid: Grid,
    has_water: bool,
    /// The first line where blanks might stand for water.
    blanks: Option<u64>,
    previous: Option<(u64, String)>,
}

impl Table {
    pub fn new(codes: Codes) -> Self {
        Self {
            codes,
            title: None,
            doubt: None,
            header: None,
            numbered: false,
            separator: None,
            undecided: Vec::new(),
            grid: Grid::default(),
            has_water: false,
            blanks: None,
            previous: None,
        }
    }

    pub fn add(&mut self, line: &Line) -> Result<(), Problem> {
        let (mut cells, separator) = line.cells();
        if line.in_list && cells.contains(&"") {
            return Err((line.number, "an item of the list is empty".to_owned()));
        }
        if cells.iter().all(|cell| cell.is_empty()) && (!line.in_list) {
            return self.add_empty(line.number, cells.len(), separator);
        }
        if self.separator.is_none() {
            if self.header.is_none() && self.is_above_the_board(line, &unpacked(cells.clone())) {
                self.undecided.clear();
                return Ok(());
            }
            let rest = unpacked(cells.iter().skip(1).copied().collect());
            self.numbered = self.header == Some(rest.len()) && row_number(&cells) == Some(1);
            let width = self.header.unwrap_or_else(|| unpacked(cells.clone()).len());
            self.start(line.number, width, separator)?;
        }
        if self.numbered {
            let row = self.grid.rows() + 1;
            if row_number(&cells) != Some(row) {
                let found = quoted(cells.first().unwrap_or(&""));
                return Err((line.number, format!("expected the row number {row}, found {found}")));
            }
            cells.remove(0);
        }
        self.add_row(line.number, &unpacked(cells))?;
        if separator == Separator::Blanks && !line.in_list && !self.has_water {
            self.look_for_blanks(line);
        }
        Ok(())
    }

    /// Takes the line as the header or as part of the title, if it is one.
    fn is_above_the_board(&mut self, line: &Line, cells: &[&str]) -> bool {
        self.header = header_width(cells);
        let text = line.text.trim();
        if self.header.is_some() || text.ends_with('=') {
            return true;
        }
        let known = cells.iter().filter(|cell| symbol(cell, self.codes).is_some()).count();
        let is_word = |word: &str| word.trim_matches(['x', 'X']).chars().count() > 1;
        let has_word = text.split(|letter: char| !letter.is_alphabetic()).any(is_word);
        let is_rule = known == 0 && !text.contains(char::is_alphanumeric);
        if line.in_list || !(has_word || is_rule) {
            return false;
        }
        let filled = cells.iter().filter(|cell| !cell.is_empty()).count();
        let is_row_like = filled > 2 && 2 * (cells.len() - known) <= filled;
        let unknown = cells.iter().position(|cell| symbol(cell, self.codes).is_none());
        if let Some(column) = unknown.filter(|_| is_row_like && self.doubt.is_none()) {
            self.doubt = Some((cells.len(), (line.number, self.unknown(column, cells[column]))));
        }
        self.title.get_or_insert((line.number, 0)).1 = line.number;
        true
    }

    fn start(&mut self, line: u64, width: usize, separator: Separator) -> Result<(), Problem> {
        if let Some((_, problem)) = self.doubt.take().filter(|doubt| doubt.0 == width) {
            return Err(problem);
        }
        if !(1..=LARGEST).contains(&width) {
            return Err((line, format!("a board has 1 to {LARGEST} columns, not {width}")));
        }
        (self.grid, self.separator) = (Grid::new(0, width), Some(separator));
        let earlier = std::mem::take(&mut self.undecided);
        earlier.into_iter().try_for_each(|(line, cells, own)| self.add_empty(line, cells, own))
    }

    fn add_empty(&mut self, line: u64, cells: usize, own: Separator) -> Result<(), Problem> {
        let is_table = self.separator == Some(own) && cells == self.grid.columns();
        match own {
            Separator::Blanks => {}
            _ if self.separator.is_none() && self.undecided.len() > LARGEST => {
                return Err(too_tall(line));
            }
            _ if self.separator.is_none() => self.undecided.push((line, cells, own)),
            _ if self.numbered || (own == Separator::Tabs && !is_table) => {}
            _ => self.add_row(line, &vec![""; cells])?,
        }
        Ok(())
    }

    fn add_row(&mut self, line: u64, cells: &[&str]) -> Result<(), Problem> {
        let (row, width) = (self.grid.rows(), self.grid.columns());
        if row == LARGEST {
            return Err(too_tall(line));
        }
        let read = |(column, cell): (usize, &&str)| {
            symbol(cell, self.codes).ok_or_else(|| (line, self.unknown(column, cell)))
        };
        let ships: Vec<bool> = cells.iter().enumerate().map(read).collect::<Result<_, _>>()?;
        self.has_water |= ships.contains(&false);
        if cells.len() != width {
            let model = if self.header.is_some() { "header" } else { "first row" };
            let hint = if self.has_water { String::new() } else { format!("; {BLANKS}") };
            let lengths = format!("has length {}, but the {model} has {width}", cells.len());
            return Err((line, format!("row {} {lengths}{hint}", row + 1)));
        }
        self.grid.push_row();
        for (column, ship) in ships.into_iter().enumerate() {
            self.grid.set(Cell { row, column }, ship);
        }
        Ok(())
    }

    fn unknown(&self, column: usize, cell: &str) -> String {
        let row = self.grid.rows() + 1;
        let is_row_number = column == 0 && self.header.is_none() && cell.parse() == Ok(row);
        let mut hint = String::new();
        if matches!(cell, "2" | "3") {
            hint += "; if 2 is a miss and 3 a hit, use --in-progress; if they are sizes, write 1";
        }
        if is_row_number {
            hint += "; rows may be numbered only under a header of column letters";
        }
        if cell.len() > 1
            && cell.contains(['#', 'X', 'x'])
            && cell.chars().all(|c| "#Xx.·~-".contains(c))
        {
            hint += &format!("; {BLANKS}");
        }
        format!("row {row}, column {}: unknown symbol {}{hint}", column + 1, quoted(cell))
    }

    /// In a board with no water so far, notes any blank that could be some.
    fn look_for_blanks(&mut self, line: &Line) {
        let text = line.text.trim_end();
        let is_picture = !text.contains(['1', '3']);
        let (is_apart, is_shifted) = self
            .previous
            .as_ref()
            .map_or((false, false), |(number, above)| (line.number > number + 1, above != text));
        let is_open = is_picture && (text.contains(' ') || is_apart);
        if self.header.is_none()
            && (is_open || is_shifted || (is_apart && self.grid.columns() == 1))
        {
            self.blanks.get_or_insert(line.number);
        }
        self.previous = Some((line.number, text.to_owned()));
    }

    pub fn finish(mut self) -> Result<Grid, Problem> {
        if let Some(&(line, cells, separator)) = self.undecided.first() {
            self.start(line, self.header.unwrap_or(cells), separator)?;
        }
        match self.blanks {
            Some(line) if !self.has_water => Err((line, BLANKS.to_owned())),
            _ if self.grid.rows() == 0 => {
                let none = || (1, "found no rows of a board".to_owned());
                Err(self.doubt.map_or_else(none, |(_, problem)| problem))
            }
            _ => Ok(self.grid),
        }
    }
}

fn too_tall(line: u64) -> Problem {
    (line, format!("a board has at most {LARGEST} rows"))
}

/// A row that is one word has a cell for each character.
fn unpacked(cells: Vec<&str>) -> Vec<&str> {
    match cells[..] {
        [word] => word.split_inclusive(|_| true).collect(),
        _ => cells,
    }
}

fn row_number(cells: &[&str]) -> Option<usize> {
    cells.first()?.trim_end_matches([':', '.']).parse().ok()
}

/// The number of columns, if the cells count A, B, C, perhaps after a corner and before blanks.
fn header_width(cells: &[&str]) -> Option<usize> {
    let has_corner =
        cells.first()?.is_empty() || (cells.len() > 2 && column_index(cells[0]) != Some(0));
    let names = &cells[usize::from(has_corner)..];
    let letters =
        names.iter().zip(0..).take_while(|&(name, at)| column_index(name) == Some(at)).count();
    (letters > 0 && names[letters..].iter().all(|name| name.is_empty())).then_some(names.len())
}
