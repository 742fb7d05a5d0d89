//! Titles, labels, frames, separators and symbols, crossed at random. Each board is built to be
//! right or wrong, and must get that verdict in every dress, alone and in a stream.

use std::ops::Range;

use super::{Rows, read};
use crate::support::random::Random;
use crate::support::tests::sweep;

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
fn ships(side: usize, is_right: bool, random: &mut Random) -> Rows {
    let row = random.below(side - 2);
    let column = random.below(side - 2);
    let mut cells =
        [(row, column), (row, column + 1), (row + 1 + usize::from(is_right), column + 2)];
    if random.below(2) == 0 {
        cells = cells.map(|(row, column)| (side - 1 - column, row));
    }
    (0..side).map(|row| (0..side).map(|column| cells.contains(&(row, column))).collect()).collect()
}

/// One way to dress boards.
struct Dress {
    side: usize,
    title: &'static str,
    symbols: (&'static str, &'static str, &'static str),
    separator: [&'static str; 3],
    labels: [Option<Label>; 2],
    frame: &'static str,
}

impl Dress {
    fn new(random: &mut Random) -> Self {
        let mut dress = Self {
            side: random.pick(&[5, 6, 8, 10]),
            title: random.pick(&TITLES),
            symbols: random.pick(&SYMBOLS),
            separator: random.pick(&SEPARATORS),
            labels: random.pick(&LABELS),
            frame: "",
        };
        if dress.labels[1].is_none() && dress.separator[1].trim_matches(' ').is_empty() {
            dress.frame = random.pick(&["", "*", "#", "+"]);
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

    fn board(&self, is_right: bool, random: &mut Random) -> String {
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
        for (index, row) in ships(self.side, is_right, random).into_iter().enumerate() {
            let cells = row.iter().map(|&ship| if ship { self.symbols.0 } else { self.symbols.1 });
            let framed = [self.frame].into_iter().chain(cells).chain([self.frame]);
            let label = self.labels[1].map(|label| label(index, self.side));
            text +=
                &join(label, framed.filter(|cell| !cell.is_empty()).map(str::to_owned).collect());
        }
        text + &rule
    }
}

sweep!(every_dress_gets_the_verdict_that_the_board_was_built_for, 600 of 6000);
fn every_dress_gets_the_verdict_that_the_board_was_built_for(seeds: Range<u64>) {
    for seed in seeds {
        let mut random = Random::new(seed);
        let dress = Dress::new(&mut random);
        let is_right = random.below(3) > 0;
        let text = format!("{}\n{}", dress.title, dress.board(is_right, &mut random));
        assert_eq!(
            read(dress.symbols.2, &text).verdicts(),
            Ok(vec![is_right]),
            "seed {seed}\n{text}"
        );
    }
}

sweep!(boards_are_parted_by_empty_lines_by_text_or_by_nothing, 200 of 3000);
fn boards_are_parted_by_empty_lines_by_text_or_by_nothing(seeds: Range<u64>) {
    for seed in seeds {
        let mut random = Random::new(seed);
        let dress = Dress::new(&mut random);
        let parting = random.pick(&[&PARTINGS[..], &[""]].concat());
        let answers: Vec<_> = (0..=random.below(9)).map(|_| random.coin()).collect();
        let board = |&is_right: &bool| parting.to_owned() + &dress.board(is_right, &mut random);
        let text: String = answers.iter().map(board).collect();
        let found = read(&format!("{} --many", dress.symbols.2), &text);
        assert_eq!(found.verdicts(), Ok(answers), "seed {seed}\n{text}");
        assert!(
            found.warnings.iter().all(|said| said.contains("boards read")),
            "seed {seed}: {found:?}"
        );
    }
}

const PARTINGS: [&str; 8] = [
    "\n",
    "\n\n",
    "Tablero 7\n",
    "\nTablero 12\n\n",
    "--- 1 ---\n",
    "\n10\n",
    "True\n",
    "==========================\n",
];

sweep!(each_piece_of_a_mixed_stream_is_read_as_it_is_alone, 200 of 3000);
fn each_piece_of_a_mixed_stream_is_read_as_it_is_alone(seeds: Range<u64>) {
    for seed in seeds {
        let mut random = Random::new(seed);
        let mut text = String::new();
        let mut alone = Vec::new();
        while alone.len() < 5 {
            let dress = Dress::new(&mut random);
            if dress.symbols.2.is_empty() {
                let piece = format!("{}\n{}", dress.title, dress.board(random.coin(), &mut random));
                alone.extend(read("", &piece).boards);
                text += &(piece + random.pick(&PARTINGS));
            }
        }
        let found = read("--many", &text);
        assert!(
            found.boards == alone && found.error.is_none(),
            "seed {seed}: {:?}\n{text}",
            found.error
        );
        let differences =
            found.warnings.iter().filter(|said| said.contains("differs in size")).count();
        let has_one_size = alone.iter().all(|rows| rows.len() == alone[0].len());
        assert!(differences == 1 || (differences == 0 && has_one_size), "seed {seed}\n{text}");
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
        let mut random = Random::new(seed);
        let side = random.pick(&[5, 12]);
        let first = random.below(2);
        let is_right = random.below(2) == 0;
        let line = |numbers: Vec<usize>| Vec::from_iter(numbers.into_iter().map(spell)).join(";");
        let header = format!(";{}\n", line((first..first + side).collect()));
        let mut text = if random.below(2) == 0 { header } else { String::new() };
        for (row, label) in ships(side, is_right, &mut random).into_iter().zip(first..) {
            let cells = row.into_iter().map(usize::from);
            text += &(line([label].into_iter().chain(cells).collect()) + "\n");
        }
        assert_eq!(read("", &text).verdicts(), Ok(vec![is_right]), "seed {seed}\n{text}");
    }
}
