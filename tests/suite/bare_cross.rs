//! Titles, labels, frames, separators and symbols, crossed at random. Each board is built to be
//! right or wrong, and must get that verdict in every dress.

use std::ops::Range;

use crate::support::boards::{Dice, verdict, with_ships};
use crate::support::oracle::Rows;
use crate::support::sweep::sweep;
use crate::support::{flota, quiet, refused};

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

sweep!(every_dress_gets_the_verdict_that_the_board_was_built_for, 300 of 3000);
fn every_dress_gets_the_verdict_that_the_board_was_built_for(seeds: Range<u64>) {
    for seed in seeds {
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

#[test]
fn labels_may_be_written_as_real_numbers_like_the_cells() {
    let spellings: [fn(usize) -> String; 4] = [
        |number| format!("{number}.0"),
        |number| format!("{number},00"),
        |number| format!("{number}E+00"),
        |number| format!("{:.18e}", number as f64),
    ];
    for (spell, seed) in spellings.into_iter().cycle().zip(0..48) {
        let mut dice = Dice::new(seed);
        let side = dice.pick(&[5, 12]);
        let first = dice.below(2);
        let is_right = dice.below(2) == 0;
        let line = |numbers: Vec<usize>| Vec::from_iter(numbers.into_iter().map(spell)).join(";");
        let header = format!(";{}\n", line((first..first + side).collect()));
        let mut text = if dice.below(2) == 0 { header } else { String::new() };
        for (row, label) in ships(side, is_right, &mut dice).into_iter().zip(first..) {
            let cells = row.into_iter().map(usize::from);
            text += &(line([label].into_iter().chain(cells).collect()) + "\n");
        }
        let found = flota("--fleet 2,1", &text);
        assert_eq!(found.stdout, verdict(is_right), "seed {seed}\n{text}{}", found.stderr);
    }
}

#[test]
fn a_mistyped_row_label_is_blamed_and_not_the_header() {
    let clean = ",A,B,C\n1,1,1,0\n2,0,0,0\n3,0,0,1\n";
    for row in 1..=3 {
        for typo in ["n/a", ""] {
            let text = clean.replace(&format!("\n{row},"), &format!("\n{typo},"));
            let line = row + 1;
            let message = format!("<stdin>:{line}: expected the row number {row}, found {typo:?}");
            assert_eq!(flota("--fleet 2,1", text), refused(&message));
        }
    }
}

#[test]
fn the_corner_of_a_header_may_be_a_symbol_for_a_ship() {
    let text = "#;A;B;C;D\n0;X;X;.;.\n1;.;.;.;.\n2;.;.;X;.\n";
    assert_eq!(flota("--fleet 2,1", text), quiet("SI\n"));
}

#[test]
fn a_short_count_beside_cells_that_are_not_digits_is_labels() {
    for text in [
        "0 |  | X | X |  | \n1 |  |  |  |  | \n2 |  |  |  | X | \n",
        "0 X X . .\n1 . . . .\n2 . . X .\n",
    ] {
        assert_eq!(flota("--fleet 2,1", text), quiet("SI\n"), "{text}");
    }
}

#[test]
fn an_underline_as_wide_as_the_board_is_no_ship_under_a_title() {
    let board = "BB.....\n.......\n...B...\n.......\n";
    for title in ["Tablero", "Mapa"] {
        for stroke in ["-", "=", "#", "_", "*", "~"] {
            let text = format!("{title}\n{}\n{board}", stroke.repeat(7));
            assert_eq!(flota("--fleet 2,1 --water .", &text).stdout, "SI\n", "{text}");
        }
    }
    assert_eq!(flota("--fleet 7,1 --water .", "#######\n.......\n...B...\n"), quiet("SI\n"));
}
