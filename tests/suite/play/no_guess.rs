//! `--no-guess`, against a solver that shares nothing with the game's: it tries every way to
//! put mines around one number or two.

use std::ops::Range;

use super::*;
use crate::support::sweep::sweep;
use std::collections::BTreeMap;

type Known = BTreeMap<Cell, bool>;

fn around((r, c): Cell, size: Cell) -> Vec<Cell> {
    let near = every_cell(3, 3)
        .map(|(down, right)| ((r + down).wrapping_sub(1), (c + right).wrapping_sub(1)));
    near.filter(|&cell| cell != (r, c) && cell.0 < size.0 && cell.1 < size.1).collect()
}

/// The closed cells that the numbers and the total prove free. An open cell is a digit or blank.
pub fn proven_free(rows: &[Vec<char>], total: usize) -> Vec<Cell> {
    let size = (rows.len(), rows[0].len());
    let open = marked(rows, " 012345678");
    let mut known: Known = open.iter().map(|&cell| (cell, false)).collect();
    loop {
        let clue = |&(r, c): &Cell| {
            let (seen, unknown): (Vec<_>, Vec<_>) =
                around((r, c), size).into_iter().partition(|near| known.contains_key(near));
            let number = rows[r][c].to_digit(10).unwrap_or(0) as usize;
            (unknown, number - seen.iter().filter(|near| known[near]).count())
        };
        let clues: Vec<_> = open.iter().map(clue).filter(|clue| !clue.0.is_empty()).collect();
        let mut found: Vec<_> = clues.iter().flat_map(|one| forced(&[one])).collect();
        if found.is_empty() {
            let pairs = clues.iter().flat_map(|one| clues.iter().map(move |other| [one, other]));
            let joined = pairs.filter(|[one, other]| {
                one < other && one.0.iter().any(|cell| other.0.contains(cell))
            });
            found = joined.flat_map(|pair| forced(&pair)).collect();
        }
        let free: Vec<_> = found.iter().filter(|(_, mine)| !mine).map(|&(cell, _)| cell).collect();
        if known.values().filter(|&&mine| mine).count() == total {
            return every_cell(size.0, size.1).filter(|cell| !known.contains_key(cell)).collect();
        } else if found.is_empty() || !free.is_empty() {
            return free;
        }
        known.extend(found);
    }
}

fn is_cleared(options: &str, size: Cell, count: usize, first: Cell) -> bool {
    let arguments =
        format!("mines --size {}x{} --mines {count} --lang en {options}", size.0, size.1);
    let output = play(&arguments, typed([first]) + "quit\n");
    let mines = marked(&pictures(&output).pop().unwrap(), "@!");
    assert!(mines.len() == count && !output.contains("ordinary"), "{arguments}");
    let (mut rows, mut free) = (vec![vec!['.'; size.1]; size.0], vec![first]);
    while !free.is_empty() {
        for (r, c) in free {
            assert!(!mines.contains(&(r, c)), "{arguments}");
            let number = around((r, c), size).iter().filter(|near| mines.contains(near)).count();
            rows[r][c] = char::from(b'0' + number as u8);
        }
        free = proven_free(&rows, count);
    }
    marked(&rows, ".") == mines
}

/// The cells that are the same in every way to satisfy the clues.
fn forced(clues: &[&(Vec<Cell>, usize)]) -> Vec<(Cell, bool)> {
    let mut cells: Vec<_> = clues.iter().flat_map(|clue| clue.0.clone()).collect();
    cells.sort();
    cells.dedup();
    let mask = |part: &[Cell]| {
        (0..cells.len()).filter(|&at| part.contains(&cells[at])).map(|at| 1 << at).sum::<u32>()
    };
    let masks: Vec<_> = clues.iter().map(|(part, mines)| (mask(part), *mines as u32)).collect();
    let ways = (0..1 << cells.len())
        .filter(|way: &u32| masks.iter().all(|(mask, mines)| (way & mask).count_ones() == *mines));
    let (always, ever) = ways.fold((!0, 0), |(always, ever), way| (always & way, ever | way));
    (0..cells.len())
        .filter(|at| (always ^ ever) >> at & 1 == 0)
        .map(|at| (cells[at], ever >> at & 1 == 1))
        .collect()
}

sweep!(fields_are_cleared_with_no_guess, 8 of 200);
fn fields_are_cleared_with_no_guess(seeds: Range<usize>) {
    for seed in seeds {
        let (size, count) = [((9, 9), 10), ((16, 16), 40), ((16, 30), 99), ((8, 8), 18)][seed % 4];
        let first = (seed % size.0, seed / 4 % size.1.min(26));
        assert!(
            is_cleared(&format!("--no-guess --seed {seed}"), size, count, first),
            "seed {seed}"
        );
    }
}

#[test]
#[ignore = "it plays many fields"]
fn most_ordinary_fields_need_a_guess() {
    let ordinary =
        (0..20).filter(|seed| is_cleared(&format!("--seed {seed}"), (16, 30), 99, (8, 8)));
    assert!(ordinary.count() < 10);
}

#[test]
#[ignore = "the search runs to its limit"]
fn a_field_that_is_too_dense_is_the_ordinary_one_and_says_so() {
    let game = |option| {
        play(&format!("mines --size 9x9 --mines 76 --seed 1 --lang en {option}"), "e5\nquit\n")
    };
    assert!(
        game("--no-guess").contains("this is an ordinary field") && !game("").contains("ordinary")
    );
    assert_eq!(pictures(&game("--no-guess")), pictures(&game("")));
}
