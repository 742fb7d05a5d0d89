//! Titles, labels, frames, separators and symbols, crossed at random. Each board is built to be
//! right or wrong, and must get that verdict in every dress.

use crate::support::boards::{Dice, verdict, with_ships};
use crate::support::flota;
use crate::support::oracle::Rows;

const TITLES: [&str; 16] = [
    "",
    "",
    "",
    "# Jugador 1",
    "PC",
    "Partida 1/1",
    "Barcos: 1 2 3",
    "Tablero 7",
    "# tablero 1",
    "Mi flota (final)",
    "=== PC ===",
    "Jugador 1\n---------",
    "N = 4",
    "Año 2024, día 1",
    "Mapa",
    "P1:",
];
/// Ship, water, and the options that they need.
const SYMBOLS: [(&str, &str, &str); 8] = [
    ("1", "0", ""),
    ("1", "0", ""),
    ("#", ".", ""),
    ("X", "~", ""),
    ("■", "·", ""),
    ("X", "-", ""),
    ("B", ".", "--water ."),
    ("O", "w", "--ship O --water w"),
];
/// What stands before the cells of a row, between them and after them.
const SEPARATORS: [[&str; 3]; 11] = [
    ["", " ", ""],
    ["", " ", " "],
    ["", "", ""],
    ["", ",", ""],
    ["", "; ", ""],
    ["", "\t", ""],
    ["", "\t", "\t"],
    ["", "\t\t", ""],
    ["| ", " | ", " |"],
    ["", "|", ""],
    ["[", "][", "]"],
];

type Label = fn(usize, usize) -> String;
const LETTERS: Label = |index, _| char::from(b'A' + index as u8).to_string();
const NUMBERS: Label = |index, _| (index + 1).to_string();
const LABELS: [[Option<Label>; 2]; 8] = [
    [None, None],
    [None, None],
    [Some(LETTERS), Some(NUMBERS)],
    [Some(NUMBERS), Some(LETTERS)],
    [Some(LETTERS), Some(|index, _| format!("{:02}", index + 1))],
    [Some(LETTERS), Some(|index, side| (side - index).to_string())],
    [Some(|index, _| index.to_string()), Some(|index, _| index.to_string())],
    [None, Some(NUMBERS)],
];

/// A ship of 2 and a ship of 1, which touch at a corner if the board is to be wrong.
fn ships(side: usize, is_right: bool, dice: &mut Dice) -> Rows {
    let row = dice.below(side - 2);
    let column = dice.below(side - 2);
    let mut cells =
        [(row, column), (row, column + 1), (row + 1 + usize::from(is_right), column + 2)];
    if dice.below(2) == 0 {
        cells = cells.map(|(row, column)| (side - 1 - column, row));
    }
    with_ships(side, cells)
}

/// One way to dress boards.
pub struct Dress {
    side: usize,
    pub title: &'static str,
    symbols: (&'static str, &'static str, &'static str),
    separator: [&'static str; 3],
    labels: [Option<Label>; 2],
    frame: &'static str,
}

impl Dress {
    pub fn new(dice: &mut Dice) -> Self {
        let mut dress = Self {
            side: dice.pick(&[5, 6, 8, 10]),
            title: dice.pick(&TITLES),
            symbols: dice.pick(&SYMBOLS),
            separator: dice.pick(&SEPARATORS),
            labels: dice.pick(&LABELS),
            frame: "",
        };
        if dress.labels[1].is_none() && dress.separator[1].trim_matches(' ').is_empty() {
            dress.frame = dice.pick(&["", "*", "#", "+"]);
        }
        // With these symbols a frame could not be told from cells, or a row from a rule.
        if dress.frame == dress.symbols.0
            || dress.symbols.1 == "-"
            || dress.symbols.2 == "--water ."
        {
            dress.frame = "";
        }
        dress
    }

    pub fn options(&self) -> String {
        format!("--fleet 2,1 {}", self.symbols.2)
    }

    pub fn board(&self, is_right: bool, dice: &mut Dice) -> String {
        let [before, between, after] = self.separator;
        let join = |label: Option<String>, cells: Vec<String>| match (label, between) {
            (Some(label), "" | "][") => {
                format!("{label:>2} {before}{}{after}\n", cells.join(between))
            }
            (label, _) => format!(
                "{before}{}{after}\n",
                [Vec::from_iter(label), cells].concat().join(between)
            ),
        };
        let mut text = String::new();
        if let Some(label) = self.labels[0] {
            let names = (0..self.side).map(|index| label(index, self.side));
            let last_digit = |name: String| {
                if between.is_empty() { name[name.len() - 1..].to_owned() } else { name }
            };
            text += &join(Some(String::new()), names.map(last_digit).collect());
        }
        let rule = match self.frame {
            "" => String::new(),
            frame => join(None, vec![frame.to_owned(); self.side + 2]),
        };
        text += &rule;
        for (index, row) in ships(self.side, is_right, dice).into_iter().enumerate() {
            let cells = row.iter().map(|&ship| if ship { self.symbols.0 } else { self.symbols.1 });
            let framed = [self.frame].into_iter().chain(cells).chain([self.frame]);
            let label = self.labels[1].map(|label| label(index, self.side));
            text +=
                &join(label, framed.filter(|cell| !cell.is_empty()).map(str::to_owned).collect());
        }
        text + &rule
    }
}

#[test]
fn every_dress_gets_the_verdict_that_the_board_was_built_for() {
    for seed in 0..3000 {
        let mut dice = Dice::new(seed);
        let dress = Dress::new(&mut dice);
        let is_right = dice.below(3) > 0;
        let text = format!("{}\n{}", dress.title, dress.board(is_right, &mut dice));
        let found = flota(&dress.options(), &text);
        assert_eq!(
            (found.stdout.as_str(), found.code),
            (verdict(is_right), 0),
            "seed {seed}\n{text}{}",
            found.stderr
        );
    }
}
