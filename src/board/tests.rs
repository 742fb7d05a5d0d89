//! Each shortcut against the plain way.

use super::cell::Cell;
use super::components::Components;
use super::fast::{small, straight};
use super::fill::FloodFill;
use super::grid::Grid;
use super::verdict::Judge;
use crate::support::random::Random;

/// A few strokes across or down, which may cross.
fn strokes(random: &mut Random, rows: usize, columns: usize) -> Grid {
    let mut grid = Grid::new(rows, columns);
    for _ in 0..=random.below(5) {
        let row = random.below(rows);
        let column = random.below(columns);
        let vertical = random.coin();
        let longest = random.pick(&[1, 3, columns]);
        for step in 0..=random.below(longest) {
            let (down, right) = if vertical { (step, 0) } else { (0, step) };
            let cell = Cell { row: (row + down) % rows, column: (column + right) % columns };
            grid.set(cell, true);
        }
    }
    grid
}

#[test]
fn a_small_board_gets_the_verdict_of_the_fill() {
    let mut right = 0;
    for seed in 0..20_000 {
        let mut random = Random::new(seed);
        let (rows, columns) = (random.between(1, 10), random.between(1, 10));
        let mut grid = strokes(&mut random, rows, columns);
        let mut parts = Components::new(grid.clone());
        let mut fleet: Vec<_> =
            std::iter::from_fn(|| parts.take_next()).map(|part| part.size as u32).collect();
        fleet[0] += u32::from(random.below(4) == 0);
        let quick = small::is_valid(&fleet, &grid);
        assert_eq!(
            quick,
            Some(Judge::default().ship_by_ship(&mut fleet, &mut grid)),
            "seed {seed}"
        );
        right += usize::from(quick == Some(true));
    }
    assert!((4000..16_000).contains(&right), "{right} right: one verdict is hardly tested");
}

#[test]
fn a_straight_ship_is_taken_as_the_fill_takes_it_and_nothing_else_is_touched() {
    for seed in 0..20_000 {
        let mut random = Random::new(seed);
        let columns = random.pick(&[3, 12, 63, 64, 65, 128, 200]);
        let mut grid = strokes(&mut random, 6, columns);
        while let Some(first) = grid.first_ship(Cell::default()) {
            let before = grid.clone();
            let mut quick = grid.clone();
            let plain = FloodFill::default().take(&mut grid, first, |_, _| true);
            match straight::take(&mut quick, first) {
                Some(ship) => assert_eq!((ship, &quick), (plain, &grid), "seed {seed}"),
                None => {
                    let at_word_edge = matches!(first.column % 64, 0 | 63);
                    assert!(
                        quick == before && (at_word_edge || !plain.is_straight()),
                        "seed {seed}"
                    );
                }
            }
        }
    }
}
