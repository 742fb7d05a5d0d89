//! Cases for tests: drawn, enumerated, or random and near the line between right and wrong.

use super::oracle::{self, Rows};

#[derive(Clone, Debug)]
pub struct Case {
    pub fleet: Vec<u32>,
    pub rows: Rows,
}

impl Case {
    pub fn text(&self) -> String {
        let sizes: Vec<String> = self.fleet.iter().map(u32::to_string).collect();
        let mut text = format!("{}\n{}\n{}\n", sizes.len(), sizes.join(" "), self.rows.len());
        for row in &self.rows {
            text.extend(row.iter().map(|&ship| if ship { "1 " } else { "0 " }));
            text.pop();
            text.push('\n');
        }
        text
    }

    pub fn is_valid(&self) -> bool {
        oracle::is_valid(&self.fleet, &self.rows)
    }
}

pub fn file(cases: &[Case]) -> String {
    cases.iter().map(Case::text).collect::<String>() + "0\n"
}

pub fn verdict(valid: bool) -> &'static str {
    if valid { "SI\n" } else { "NO\n" }
}

pub fn with_ships(side: usize, cells: impl IntoIterator<Item = (usize, usize)>) -> Rows {
    let mut rows = vec![vec![false; side]; side];
    for (row, column) in cells {
        rows[row][column] = true;
    }
    rows
}

pub fn every_board(side: usize) -> impl Iterator<Item = Rows> {
    (0..1_u32 << (side * side)).map(move |bits| {
        with_ships(
            side,
            (0..side * side).filter(|at| bits >> at & 1 == 1).map(|at| (at / side, at % side)),
        )
    })
}

pub struct Dice(u64);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(seed.wrapping_mul(0xd6e8_feb8_6659_fd93) ^ 0x5bd1_e995)
    }

    pub fn below(&mut self, bound: usize) -> usize {
        self.0 = self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (self.0 >> 33) as usize % bound
    }

    pub fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())]
    }

    /// A row or column, often at an edge or where one word of cells ends.
    fn line(&mut self, side: usize) -> usize {
        let any = self.below(side);
        self.pick(&[any, any, any, 0, side - 1, 31, 32, 62, 63, 64, 65, 127]) % side
    }
}

/// Up to ten ships placed rightly, and then, more often than not, one small change.
pub fn borderline(seed: u64, side: usize) -> Case {
    let mut dice = Dice::new(seed);
    let (mut rows, mut fleet, mut ends) = (with_ships(side, []), Vec::new(), Vec::new());
    for _ in 0..=dice.below(9) {
        let (row, column, longest) = (dice.line(side), dice.line(side), dice.pick(&[1, 4, side]));
        let (down, right) = dice.pick(&[(0, 1), (1, 0)]);
        let cells =
            (0..=dice.below(longest)).map(|step| (row + step * down, column + step * right));
        let cells: Vec<_> = cells.filter(|&(r, c)| r.max(c) < side).collect();
        let around = |at: usize| at.saturating_sub(1)..side.min(at + 2);
        if cells.iter().all(|&(r, c)| around(r).all(|r| !rows[r][around(c)].contains(&true))) {
            cells.iter().for_each(|&(r, c)| rows[r][c] = true);
            fleet.push(cells.len() as u32);
            ends.extend([cells[0], cells[cells.len() - 1], dice.pick(&cells)]);
        }
    }
    let (row, column) = dice.pick(&ends);
    let near =
        ((row + side + dice.below(3) - 1) % side, (column + side + dice.below(3) - 1) % side);
    match dice.below(6) {
        0 => rows[near.0][near.1] ^= true,
        1 => fleet[0] += 1,
        2 | 3 => {
            // The fleet follows the change, so that only shape and contact can be wrong.
            rows[near.0][near.1] = true;
            fleet = oracle::lengths(&oracle::components(&rows));
        }
        _ => {}
    }
    let turn = dice.below(fleet.len());
    fleet.rotate_left(turn);
    Case { fleet, rows }
}

/// Rows such as `"#.. .##"`, separated by any white space.
pub fn drawn(fleet: &[u32], picture: &str) -> Case {
    let row = |text: &str| text.chars().map(|cell| cell == '#').collect();
    Case { fleet: fleet.to_vec(), rows: picture.split_whitespace().map(row).collect() }
}

pub fn parse(text: &str) -> Vec<Case> {
    let mut numbers = text.split_ascii_whitespace().map(|number| number.parse::<u32>().unwrap());
    let mut next = || numbers.next().unwrap();
    let mut cases = Vec::new();
    while let ships @ 1.. = next() {
        let (fleet, side) = ((0..ships).map(|_| next()).collect(), next());
        let rows = (0..side).map(|_| (0..side).map(|_| next() == 1).collect()).collect();
        cases.push(Case { fleet, rows });
    }
    cases
}
