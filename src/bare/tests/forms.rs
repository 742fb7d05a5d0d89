//! Random bare boards in every form: whole they give their cells, and damaged no other cells.

use std::ops::Range;

use super::{Rows, read};
use crate::support::random::Random;
use crate::support::tests::sweep;

/// Ship, water, and the options that they need.
const SYMBOLS: [(&str, &str, &str); 15] = [
    ("1", "0", ""),
    ("#", ".", ""),
    ("X", "~", ""),
    ("*", "_", ""),
    ("■", "□", ""),
    ("!", ".", ""),
    ("O", "w", "--ship O"),
    ("🚢", "🌊", "--ship 🚢 --water 🌊"),
    ("1.0", "0.0", ""),
    ("1.", "0.", ""),
    ("1E+00", "0E+00", ""),
    ("1.000000000000000000e+00", "0.000000000000000000e+00", ""),
    ("True", "False", ""),
    ("TRUE", "false", ""),
    ("ship", "water", "--water water"),
];

/// What stands before and after the board, and before, between and after the cells of a row,
/// and between two rows.
type Syntax = [&'static str; 6];

const TABLES: [Syntax; 10] = [
    ["", "\n", "", " ", "", "\n"],
    ["", "", "  ", "   ", " ", "\n"],
    ["", "\n", "", " ", "", "\n\n"],
    ["", "\n", "", ",", "", "\n"],
    ["", "\n", "\"", "\";\"", "\"", "\n"],
    ["", "\n", "", "\t", "", "\n"],
    ["```text\n", "\n```\n", "", " ", "", "\n"],
    ["", "\n", "| ", " | ", " |", "\n"],
    ["+-+-+\n", "\n+-+-+\n", "|", "|", "|", "\n+-+-+\n"],
    ["+-----+\n", "\n+-----+\n", "| ", " ", " |", "\n"],
];

const LISTS: [Syntax; 9] = [
    ["[", "]", "[", ",", "]", ","],
    ["array([", "], dtype=int8)\n", "[", ", ", "]", ",\n       "],
    ["def board():\n    return [", "];\n", "[", ", ", "]", ", "],
    ["check([", "])", "['", "', '", "']", ", "],
    ["let b = vec![", "];", "vec![", ", ", "]", ",\n"],
    ["var b = new int[3,3] {", "};", "{", ",", "}", ","],
    ["vector<vector<int>> b = {\n", "\n};", "vector<int> {", ", ", "}", ",\n"],
    ["rows = [", "]\n", "\"", " ", "\"", ", "],
    ["A = [", "];", "", " ", "", "; "],
];

const PACKED: [Syntax; 3] =
    [["", "\n", "", "", "", "\n"], ["[", "]", "'", "", "'", ",\n"], ["", "\n", "|", "", "|", "\n"]];

const TITLES: [&str; 6] = [
    "",
    "",
    "N=3 (test)\n",
    "My own board of ships, from class [A]\n\n",
    "# Año_2024\n",
    "Hundir-la-flota\n===============\n",
];

type Label = fn(usize) -> String;
const FROM_0: Label = |index| index.to_string();
const FROM_1: Label = |index| (index + 1).to_string();
const LETTERS: Label = |index| char::from(b'A' + index as u8).to_string();

struct Form {
    rows: Rows,
    words: Vec<Vec<String>>,
    syntax: Syntax,
    options: &'static str,
    /// How many of the rows of words are labels.
    header: usize,
    is_table: bool,
    has_row_labels: bool,
}

impl Form {
    fn new(random: &mut Random) -> Self {
        let (height, width) = (5 + random.below(7), 5 + random.below(7));
        let mut rows: Rows =
            (0..height).map(|_| (0..width).map(|_| random.below(4) == 0).collect()).collect();
        (rows[1][0], rows[1][1], rows[1][2]) = (false, false, true);
        let kind = random.below(6);
        let (ship, water, options) = random.pick(&SYMBOLS[..if kind == 0 { 8 } else { 15 }]);
        let mut syntax =
            random.pick([&PACKED[..], &LISTS, &LISTS, &TABLES, &TABLES, &TABLES][kind]);
        if syntax[5] == "\n\n" && 2 * height - 1 == width {
            // With its empty lines as rows this would be a square, so it has two readings.
            syntax[5] = "\n";
        }
        let word = |&cell: &bool| if cell { ship } else { water }.to_owned();
        let mut words: Vec<Vec<String>> =
            rows.iter().map(|row| row.iter().map(word).collect()).collect();
        let is_spaced = syntax[3].trim_matches(' ').is_empty();
        let r_print: [Label; 2] =
            [|index| format!("[,{}]", index + 1), |index| format!("[{},]", index + 1)];
        let r_csv: Label = |index| format!("V{}", index + 1);
        let [across, down] = match random.below(8) {
            _ if kind < 4 => [None, None],
            0 if is_spaced && syntax[2] != "| " => r_print.map(Some),
            1 => [Some(r_csv), Some(FROM_1)],
            _ => [(); 2].map(|()| random.pick(&[None, Some(FROM_0), Some(FROM_1), Some(LETTERS)])),
        };
        if let Some(label) = down {
            words.iter_mut().enumerate().for_each(|(index, row)| row.insert(0, label(index)));
        }
        if let Some(label) = across {
            words.insert(
                0,
                down.map(|_| String::new()).into_iter().chain((0..width).map(label)).collect(),
            );
        }
        let (header, has_row_labels) = (usize::from(across.is_some()), down.is_some());
        Self {
            rows,
            words,
            syntax,
            options,
            header,
            is_table: kind > 2 || syntax == PACKED[0],
            has_row_labels,
        }
    }

    fn lines(&self) -> Vec<String> {
        let [_, _, start, between, end, _] = self.syntax;
        let mut lines: Vec<_> =
            self.words.iter().map(|row| format!("{start}{}{end}", row.join(between))).collect();
        if between == " | " {
            lines[0] += &format!("\n|{}", ":--|".repeat(self.words[0].len()));
        }
        lines
    }

    fn text(&self, lines: &[String]) -> String {
        format!("{}{}{}", self.syntax[0], lines.join(self.syntax[5]), self.syntax[1])
    }

    /// The cells that are read from the text with some title, line ends and encoding.
    fn read(&self, text: &str, random: &mut Random) -> Result<Rows, String> {
        let text = format!("{}{text}", random.pick(&TITLES))
            .replace('\n', random.pick(&["\n", "\r\n", "\r"]));
        let bytes = match random.below(4) {
            0 => format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
            1 => format!("\u{feff}{text}").into_bytes(),
            _ => text.clone().into_bytes(),
        };
        let mut found = read(self.options, bytes);
        let gap = found.warnings.into_iter().find(|said| said.contains("ignored this empty line"));
        match found.error.or(gap) {
            Some(said) => Err(format!("{said}\n{text:?}")),
            None => Ok(found.boards.remove(0)),
        }
    }
}

sweep!(every_form_gives_the_cells_of_the_clean_board, 500 of 5000);
fn every_form_gives_the_cells_of_the_clean_board(seeds: Range<u64>) {
    for seed in seeds {
        let mut random = Random::new(seed);
        let form = Form::new(&mut random);
        let text = form.text(&form.lines());
        match form.read(&text, &mut random) {
            Ok(rows) => assert!(rows == form.rows, "seed {seed}: other cells from\n{text}"),
            Err(said) => panic!("seed {seed}: {said}"),
        }
    }
}

sweep!(a_damaged_board_gives_its_cells_or_a_refusal, 500 of 5000);
fn a_damaged_board_gives_its_cells_or_a_refusal(seeds: Range<u64>) {
    let mut refusals = 0;
    let count = seeds.end;
    for seed in seeds {
        let mut random = Random::new(seed);
        let mut form = Form::new(&mut random);
        let (height, width) = (form.rows.len(), form.rows[0].len());
        let text = match random.below(3) {
            // Nothing shows that a row is gone from the edge.
            0 if form.is_table && form.syntax[5] == "\n" => {
                let mut lines = form.lines();
                lines[form.header + 1 + random.below(height - 2)].clear();
                form.text(&lines)
            }
            // With one option alone, every symbol has a meaning.
            1 if form.options.matches("--").count() != 1 => {
                let row = &mut form.words[form.header + random.pick(&[0, 0, 1, height - 1])];
                let column = usize::from(form.has_row_labels) + random.below(width);
                row[column] = random.pick(&["S", "?", "@", "7", "o", "é"]).into();
                form.text(&form.lines())
            }
            _ => format!("{0}\n\n\n{0}", form.text(&form.lines())),
        };
        match form.read(&text, &mut random) {
            Ok(rows) => assert!(rows == form.rows, "seed {seed}: other cells from\n{text}"),
            Err(_) => refusals += 1,
        }
    }
    assert!(5 * refusals > 4 * count, "{refusals} refusals");
}
