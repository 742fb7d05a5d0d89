//! The computer's aim. It is given a `Chart`, which holds answers and no ships.

use super::chart::{Answer, Chart};
use crate::board::cell::{Cell, SIDES};
use crate::board::placement::layout::Ship;
use crate::support::random::Random;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Level {
    Random,
    /// Shoots at random until it hits a ship, and then finishes that ship.
    Hunt,
    Smart,
}

pub const LEVELS: [(&str, Level); 3] =
    [("random", Level::Random), ("hunt", Level::Hunt), ("smart", Level::Smart)];

/// A position that a ship afloat may have.
struct Position {
    ship: Ship,
    is_hit: bool,
}

/// Picks different cells not yet shot. `Smart` picks fewer than `shots` only when those are
/// all the cells that can hold a ship, so that they end the game.
pub fn aim(level: Level, chart: &Chart, shots: usize, random: &mut Random) -> Vec<Cell> {
    let mut cells: Vec<Cell> = chart.unshot().collect();
    // For `Smart`, the random order decides between cells that are equally good.
    random.shuffle(&mut cells);
    if level == Level::Hunt {
        // A ship's second hit rules out the cells beside its first, so this keeps to its line.
        let possible = chart.possible_cells();
        let is_hit = |near: Cell| chart.answer(near) == Some(Answer::Hit);
        let is_near_a_hit =
            |&cell: &Cell| possible.get(cell) && possible.around(cell, SIDES).any(is_hit);
        let (near, others): (Vec<_>, Vec<_>) = cells.into_iter().partition(is_near_a_hit);
        cells = [near, others].concat();
    }
    if level != Level::Smart {
        cells.truncate(shots);
        return cells;
    }
    let side = chart.side();
    let index = |cell: Cell| cell.row * side + cell.column;
    let mut possible_positions = possible_positions(chart);
    // For each cell, count the positions that cover it: those that pass through a hit, and the
    // others.
    let mut ways = vec![(0, 0); side * side];
    let mut chosen = Vec::new();
    while chosen.len() < shots {
        ways.fill((0, 0));
        for position in &possible_positions {
            for cell in position.ship.cells() {
                let (through_hit, otherwise) = &mut ways[index(cell)];
                *(if position.is_hit { through_hit } else { otherwise }) += 1;
            }
        }
        if chosen.is_empty() {
            cells.retain(|&cell| ways[index(cell)] != (0, 0));
        }
        // While a hit ship can be on a cell, the other ships say nothing useful about it.
        let score = |&at: &usize| match ways[index(cells[at])] {
            (through_hit @ 1.., _) => (through_hit, 0),
            unhit => unhit,
        };
        let Some(best) = (0..cells.len()).max_by_key(score) else {
            break;
        };
        let cell = cells.remove(best);
        // The rest of a salvo looks for the ships that this shot would not find.
        possible_positions
            .retain(|position| position.is_hit || !position.ship.cells().any(|part| part == cell));
        chosen.push(cell);
    }
    chosen
}

/// Each length is counted once, however many ships have it. Counting every ship plays worse, by a
/// tenth of a shot in each game.
fn possible_positions(chart: &Chart) -> Vec<Position> {
    let side = chart.side();
    let possible = chart.possible_cells();
    let hits: Vec<Cell> =
        possible.cells().filter(|&cell| chart.answer(cell) == Some(Answer::Hit)).collect();
    let mut possible_positions = Vec::new();
    for same in chart.afloat().chunk_by(|a, b| a == b) {
        for ship in Ship::positions(same[0], side)
            .filter(|ship| ship.cells().all(|cell| possible.get(cell)))
        {
            let distances = || hits.iter().map(|&hit| ship.distance(hit));
            // A hit beside the ship would be another ship, touching it.
            if !distances().any(|distance| distance == 1) {
                possible_positions
                    .push(Position { ship, is_hit: distances().any(|distance| distance == 0) });
            }
        }
    }
    possible_positions
}
