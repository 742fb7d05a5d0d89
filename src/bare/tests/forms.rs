//! Random ways to write a board. Each cell is one character here, and becomes a symbol later.

use crate::support::random::Random;

/// The symbol for a ship, the one for water, and the values of `--ship` and `--water`.
pub type Alphabet = (&'static str, &'static str, Option<&'static str>, Option<&'static str>);

const ALPHABETS: [Alphabet; 14] = [
    ("1", "0", None, None),
    ("1", "0", None, None),
    ("X", ".", None, None),
    ("#", "~", None, None),
    ("*", "-", None, None),
    ("■", "□", None, None),
    ("\x1b[1;31mX\x1b[0m", "\x1b[34m·\x1b[m", None, None),
    ("S", ".", Some("S"), None),
    ("X", "O", None, Some("O")),
    ("B", "A", Some("B"), Some("A")),
    ("🚢", "🌊", Some("🚢"), Some("🌊")),
    // The rest cannot stand side by side, and the last needs a separator that is not a space.
    ("True", "False", None, None),
    ("1.0", "0.0", None, None),
    ("x", "", None, None),
];

#[derive(Debug)]
pub struct Form {
    pub alphabet: Alphabet,
    /// What stands before the cells of a row, between them, and after them.
    row: [&'static str; 3],
    /// What stands before the rows, between them, and after them.
    board: [&'static str; 3],
    has_labels: bool,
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
const LISTS: [([&str; 3], [&str; 3]); 8] = [
    (["[", ", ", "]"], ["[", ", ", "]"]),
    (["[", ", ", "]"], ["", "\n", ""]),
    (["[", " ", "]"], ["[", "\n ", "]"]),
    (["['", "', '", "']"], ["board = [\n    ", ",\n    ", ",\n]"]),
    (["{", ",", "}"], ["int board[N][M] = {\n", ",  // a row\n", "\n};"]),
    (["[\n    ", ",\n    ", "\n  ]"], ["{\"board\": [\n  ", ",\n  ", "\n]}"]),
    (["\"", "", "\""], ["[", ", ", "]"]),
    (["Row: ", " ", ""], ["", "\n", ""]),
];

impl Form {
    pub fn random(random: &mut Random) -> Self {
        let alphabet = random.pick(&ALPHABETS);
        let is_table = random.below(3) > 0;
        let (row, board) = if is_table { random.pick(&TABLES) } else { random.pick(&LISTS) };
        let is_unreadable = match alphabet.1 {
            "" => row[1].trim_matches(' ').is_empty() || !is_table || row[0] == "[",
            "False" | "0.0" => row[1].is_empty(),
            _ => false,
        };
        if is_unreadable {
            return Self::random(random);
        }
        Self { alphabet, row, board, has_labels: is_table && random.below(3) == 0 }
    }

    pub fn write(&self, rows: &[Vec<char>]) -> String {
        let line = |label: &str, cells: Vec<String>| {
            let gap = if self.row[1].is_empty() { " " } else { self.row[1] };
            let label = if self.has_labels { format!("{label}{gap}") } else { String::new() };
            format!("{}{label}{}{}", self.row[0], cells.join(self.row[1]), self.row[2])
        };
        let letters = ('C'..).take(rows[0].len()).map(String::from).collect();
        let header = self.has_labels.then(|| line("", letters));
        let cells = |row: &Vec<char>| row.iter().map(char::to_string).collect();
        let rows = rows.iter().zip(1..).map(|(row, label)| line(&label.to_string(), cells(row)));
        let lines: Vec<String> = header.into_iter().chain(rows).collect();
        format!("{}{}{}\n", self.board[0], lines.join(self.board[1]), self.board[2])
    }
}
