//! Random ways to write a board. Each cell is one character here, and becomes a symbol later.

use crate::bare::symbols::Symbols;
use crate::board::cell::column_name;
use crate::support::random::Random;

/// The symbols for a ship, those for water, and the options that the file needs.
pub type Alphabet = (&'static [&'static str], &'static [&'static str], &'static str);

const ALPHABETS: [Alphabet; 23] = [
    (&["1"], &["0"], ""),
    (&["1"], &["0"], ""),
    (&["X"], &["."], ""),
    (&["#"], &["~"], ""),
    (&["*"], &["-"], ""),
    (&["■"], &["□"], ""),
    (&["\x1b[1;31mX\x1b[0m"], &["\x1b[34m·\x1b[m"], ""),
    (&["S"], &["."], "--ship=S"),
    (&["X"], &["O"], "--water=O"),
    (&["B"], &["A"], "--ship=B;--water=A"),
    (&["🚢"], &["🌊"], "--ship=🚢;--water=🌊"),
    (&["1", "3"], &["0", "0", "2"], "--in-progress"),
    (&["2", "3", "4"], &["0"], "--water=0"),
    (&["A", "B", "C"], &["."], "--ship=A,B,C;--water=."),
    (&["X"], &[" "], "--water= "),
    (&["O"], &[" "], "--ship=O;--water= "),
    // The rest cannot stand side by side, and empty water needs a separator that is not a space.
    (&["True"], &["False"], ""),
    (&["1.0"], &["0.0"], ""),
    (&["x"], &[""], ""),
    (&["1"], &[""], ""),
    (&["2", "3"], &[""], "--ship=2,3"),
    (&["1", "2", "3", "4"], &[""], "--ship=1,2,3,4"),
    (&["B", "C", "D"], &[""], "--ship=B,C,D"),
];

/// The label of a column or a row, which are counted from 0.
type Label = fn(usize) -> String;

const LABELS: [Label; 3] = [column_name, |at| (at + 1).to_string(), |at| at.to_string()];

pub struct Form {
    pub alphabet: Alphabet,
    /// What stands before the cells of a row, between them, and after them.
    row: [&'static str; 3],
    /// What stands before the rows, between them, and after them.
    board: [&'static str; 3],
    labels: Option<[Label; 2]>,
}

const TABLES: [([&str; 3], [&str; 3]); 12] = [
    (["", "", ""], ["", "\n", ""]),
    (["", " ", ""], ["", "\n", ""]),
    (["", " ", " "], ["", "\n", ""]),
    (["", ",", ""], ["", "\n", ""]),
    (["", ";", ""], ["", "\n", ""]),
    (["", "\t", ""], ["", "\n", ""]),
    (["", " | ", " | "], ["", "\n", ""]),
    (["[", "][", "]"], ["", "\n", ""]),
    (["| ", " | ", " |"], ["+---+---+\n", "\n+---+---+\n", "\n+---+---+"]),
    (["│", "", "│"], ["┌───┐\n", "\n", "\n└───┘"]),
    (["┃ ", " │ ", " ┃"], ["┏━━━┳━━━┓\n", "\n", "\n┗━━━┻━━━┛"]),
    (["\"", "\",\"", "\""], ["", "\n", ""]),
];
const LISTS: [([&str; 3], [&str; 3]); 9] = [
    (["[", ", ", "]"], ["[", ", ", "]"]),
    (["[", ", ", "]"], ["{\"note\": \"LONG\", \"board\": [", ", ", "]}"]),
    (["[", ", ", "]"], ["", "\n", ""]),
    (["[", " ", "]"], ["[", "\n ", "]"]),
    (["['", "', '", "']"], ["board = [\n    ", ",\n    ", ",\n]"]),
    (["{", ",", "}"], ["int board[N][M] = {\n", ",  // a row\n", "\n};"]),
    (["[\n    ", ",\n    ", "\n  ]"], ["{\"board\": [\n  ", ",\n  ", "\n]}"]),
    (["\"", "", "\""], ["[", ", ", "]"]),
    (["Row: ", " ", ""], ["", "\n", ""]),
];

impl Form {
    pub fn random(random: &mut Random, columns: usize) -> Self {
        let alphabet = random.pick(&ALPHABETS);
        let is_table = random.below(3) > 0;
        let (row, board) = if is_table { random.pick(&TABLES) } else { random.pick(&LISTS) };
        let is_unreadable = match alphabet.1[0] {
            " " => !is_table || !matches!(row, ["" | "│", "" | " ", _]),
            "" => row[1].trim_matches(' ').is_empty() || !is_table || row[0] == "[",
            "False" | "0.0" => row[1].is_empty(),
            _ => false,
        };
        if is_unreadable {
            return Self::random(random, columns);
        }
        // Labels that stand side by side or above blank water must have one character each.
        let must_be_short = row[1].is_empty() || alphabet.1 == [" "];
        let above = if must_be_short { column_name } else { random.pick(&LABELS) };
        let has_labels = is_table && random.coin() && (columns <= 26 || !must_be_short);
        Self { alphabet, row, board, labels: has_labels.then_some([above, random.pick(&LABELS)]) }
    }

    /// Where any text may be ships, or `Player 1,,,` may be a title, damage can make a good file.
    pub fn shows_damage(&self) -> bool {
        let (ship, water, options) = self.alphabet;
        !matches!(options, "--water= " | "--water=0") && (water != [""] || ship == ["x"])
    }

    pub fn symbols(&self) -> Symbols {
        let options = self.alphabet.2;
        let value =
            |name| options.split(';').find_map(|option| Symbols::list(option.strip_prefix(name)?));
        Symbols::new(value("--ship="), value("--water="), options == "--in-progress")
    }

    pub fn write(&self, rows: &[Vec<char>]) -> String {
        let line = |label: &str, cells: Vec<String>| {
            let gap = if self.row[1].is_empty() { " " } else { self.row[1] };
            let width = if gap == " " { 2 } else { 0 };
            let label = self.labels.map_or(String::new(), |_| format!("{label:>width$}{gap}"));
            format!("{}{label}{}{}", self.row[0], cells.join(self.row[1]), self.row[2])
        };
        let [above, beside] = self.labels.unwrap_or([column_name; 2]);
        let header = self.labels.map(|_| line("", (0..rows[0].len()).map(above).collect()));
        let cells = |row: &Vec<char>| row.iter().map(char::to_string).collect();
        let rows = rows.iter().enumerate().map(|(at, row)| line(&beside(at), cells(row)));
        let lines: Vec<String> = header.into_iter().chain(rows).collect();
        format!("{}{}{}\n", self.board[0], lines.join(self.board[1]), self.board[2])
    }
}
