//! Boards in random forms are read, and damaged ones are read rightly or refused.
//!
//! While a file is made, each of its cells is a character of its own, from a private range of
//! Unicode. So after any damage, the text itself shows which cells are still there.

mod forms;

use std::ops::Range;

use crate::bare::BareReader;
use crate::bare::tests::forms::Form;
use crate::read::input::{Input, Origin};
use crate::support::random::Random;
use crate::support::tests::sweep;

const FIRST_CELL: u32 = 0xf0000;
/// `LONG` stands for a hundred words.
const TITLES: [&str; 7] = [
    "",
    "",
    "LONG\n",
    "Board 1\n",
    "Fleet: [4, 3, 3, 2]\n",
    "=== Player 2 ===\n",
    "Mi flota\n--------\n",
];
const WORDS: [&str; 7] =
    ["LONG", "Press Enter", "Your move? ", "Fila 0: ", " ok ", " # the big one", "DEBUG "];
const NUMBERS: [&str; 4] = ["27 ", " 27", "7 ", " 7"];
const LOGS: [&str; 7] = [
    "...\n",
    "DEBUG: retrying\n",
    "placed at 0 1\n",
    "[(0, 1), (1, 1)]\n",
    "Ship: [[0, 1], [0, 0]]\n",
    "0 1\n1 1\n",
    "(4, 2)\n",
];

/// The ship cells of a board, counted from its first row and column with a ship.
type Ships = Vec<(usize, usize)>;

struct File {
    form: Form,
    text: String,
    /// The board, row and column of each cell, and whether it is a ship.
    cells: Vec<(usize, usize, usize, bool)>,
    has_many: bool,
}

impl File {
    fn random(random: &mut Random, has_full_edge: bool) -> Self {
        let rows = if random.below(40) == 0 { 38 + random.below(8) } else { 3 + random.below(12) };
        let columns = if random.below(4) > 0 { rows } else { (rows + random.below(4) - 1).max(3) };
        let form = Form::random(random, columns);
        let count =
            if random.coin() || form.symbols().spaces_are_water { 1 } else { 2 + random.below(3) };
        let title = random.pick(&TITLES);
        let may_touch = rows == columns && (!title.is_empty() || random.coin());
        let end = if may_touch && random.coin() { "" } else { "\n" };
        let edge = random.below(4);
        let mut file = Self { form, text: String::new(), cells: Vec::new(), has_many: count > 1 };
        for board in 0..count {
            let mut cell = |row: usize, column: usize| {
                let is_edge = [row == 0, row == rows - 1, column == 0, column == columns - 1][edge];
                let is_ship =
                    has_full_edge && is_edge || (row, column) == (1, 1) || random.below(4) == 0;
                file.cells.push((board, row, column, is_ship));
                char::from_u32(FIRST_CELL + file.cells.len() as u32 - 1).unwrap()
            };
            let grid: Vec<_> = (0..rows)
                .map(|row| (0..columns).map(|column| cell(row, column)).collect())
                .collect();
            file.text += &format!("{title}{}{end}", file.form.write(&grid));
        }
        file
    }

    fn cell(&self, character: char) -> Option<(usize, usize, usize, bool)> {
        self.cells.get(u32::from(character).checked_sub(FIRST_CELL)? as usize).copied()
    }

    fn damage(&mut self, random: &mut Random) {
        let line_ends: Vec<usize> = self.text.match_indices('\n').map(|(at, _)| at).collect();
        let end = random.pick(&line_ends);
        let start = self.text[..end].rfind('\n').map_or(0, |at| at + 1);
        let places: Vec<usize> =
            (start..=end).filter(|&at| self.text.is_char_boundary(at)).collect();
        let side = if random.coin() { start } else { end };
        match random.below(5) {
            0 => self.text.insert_str(side, random.pick(&WORDS)),
            1 => self.text.insert_str(side, random.pick(&NUMBERS)),
            // The log `...` is a good row of a board that is 3 wide.
            2 if self.cells[3].1 == 0 => self.text.insert_str(start, random.pick(&LOGS)),
            2 => self.text.insert_str(start, random.pick(&LOGS[1..])),
            3 => {
                // A row that is gone without a trace would make another file, and not a damaged one.
                let cut = random.pick(&places);
                if self.text[start..cut].chars().any(|character| self.cell(character).is_some()) {
                    self.text.replace_range(cut..end, "");
                }
            }
            _ => self.text.truncate(random.pick(&places)),
        }
    }

    fn expected(&self) -> Vec<Ships> {
        let cells: Vec<_> =
            self.text.chars().filter_map(|character| self.cell(character)).collect();
        let boards = cells.chunk_by(|first, second| first.0 == second.0);
        boards
            .map(|cells| {
                moved_to_corner(
                    cells.iter().filter(|cell| cell.3).map(|cell| (cell.1, cell.2)).collect(),
                )
            })
            .collect()
    }

    fn bytes(&self, random: &mut Random) -> String {
        let (ship, water, _) = self.form.alphabet;
        let write = |character| match self.cell(character) {
            Some((.., is_ship)) => random.pick(if is_ship { ship } else { water }).to_owned(),
            None => character.to_string(),
        };
        self.text.chars().map(write).collect::<String>().replace("LONG", &"word ".repeat(100))
    }

    /// Returns whether the file is refused. Every board that is read must be right even then.
    fn is_refused(&self, seed: u64) -> bool {
        let symbols = self.form.symbols();
        let text = self.bytes(&mut Random::new(seed));
        let input =
            Input::new(String::new(), Origin::Stream(Box::new(text.as_bytes()), &|| Ok(())));
        let mut reader = BareReader::new(input, &symbols, self.has_many);
        let mut found = Vec::new();
        while let Some(board) = reader.next_board() {
            let ships = board.grid.cells().filter(|&cell| board.grid.get(cell));
            found.push(moved_to_corner(ships.map(|cell| (cell.row, cell.column)).collect()));
        }
        let is_refused = matches!(reader.end, Some(Err(_)));
        let mut expected = self.expected();
        // Two cuts cannot be told from words or a rule: one that leaves less than two rows of the
        // whole input, and one that leaves only some water of a board.
        if self
            .text
            .lines()
            .filter(|line| line.chars().any(|mark| self.cell(mark).is_some()))
            .count()
            < 2
            && !self.text.ends_with('\n')
        {
            return is_refused;
        }
        if found.len() + 1 == expected.len() && !is_refused {
            expected.retain(|ships| !ships.is_empty());
        }
        if is_refused {
            expected.truncate(found.len());
        }
        if symbols.spaces_are_water {
            // Blank columns may have been taken for water, if that makes no difference to the ships.
            (found, expected) =
                (found.iter().map(contacts).collect(), expected.iter().map(contacts).collect());
        }
        assert_eq!(found, expected, "seed {seed}, {}:\n{text}", self.form.alphabet.2);
        is_refused
    }
}

/// Each pair of ship cells that touch, by their places in the list. A cell touches itself too.
fn contacts(ships: &Ships) -> Ships {
    let pairs =
        (0..ships.len()).flat_map(|first| (first..ships.len()).map(move |second| (first, second)));
    let touch = |&(first, second): &(usize, usize)| {
        ships[first].0.abs_diff(ships[second].0) < 2 && ships[first].1.abs_diff(ships[second].1) < 2
    };
    pairs.filter(touch).collect()
}

fn moved_to_corner(ships: Ships) -> Ships {
    let top = ships.iter().map(|cell| cell.0).min().unwrap_or(0);
    let left = ships.iter().map(|cell| cell.1).min().unwrap_or(0);
    ships.iter().map(|(row, column)| (row - top, column - left)).collect()
}

sweep!(whole_files_are_read, 1000 of 20000);
fn whole_files_are_read(seeds: Range<u64>) {
    let is_refused = |&seed: &u64| File::random(&mut Random::new(seed), false).is_refused(seed);
    let refused: Vec<u64> = seeds.clone().filter(is_refused).collect();
    assert!(refused.len() as u64 <= seeds.end / 100, "the seeds {refused:?} are refused");
}

sweep!(a_damaged_file_gives_its_cells_or_a_refusal, 1000 of 100000);
fn a_damaged_file_gives_its_cells_or_a_refusal(seeds: Range<u64>) {
    for seed in seeds {
        let mut random = Random::new(seed);
        let has_full_edge = random.below(6) == 0;
        let mut file = File::random(&mut random, has_full_edge);
        if !has_full_edge && file.form.shows_damage() {
            file.damage(&mut random);
        }
        file.is_refused(seed);
    }
}
