//! Makes a failing input smaller, knowing only whether an input still fails.
//!
//! Each pass offers smaller inputs, with the largest change first. The first one that still fails
//! is kept, and the passes are repeated until none helps. Every input that is offered is within the
//! judge's limits.

use std::collections::HashSet;
use std::hash::BuildHasher;
use std::iter::successors;
use std::ops::Range;

use crate::board::cell::{Cell, Step};
use crate::board::components::{component_sizes, components};
use crate::board::grid::Grid;
use crate::read::case::Case;
use crate::read::limits::MAX_JUDGE_SIDE;

type Candidates<'a, T> = Box<dyn Iterator<Item = T> + 'a>;
type Pass = for<'a> fn(&'a Case) -> Candidates<'a, Case>;

const PASSES: [Pass; 5] = [crop, remove_ships, squeeze, remove_cells, lower_sizes];

pub enum Attempt {
    Fails,
    Passes,
    /// The search must end now, for example because its time is over.
    Stop,
}

/// Returns the smallest input found, and whether the search went on until no step helped.
pub fn shrink(
    mut best: Vec<Case>,
    mut attempt: impl FnMut(&[Case]) -> Attempt,
) -> (Vec<Case>, bool) {
    let mut tried = HashSet::new();
    let mut step = 0;
    let mut useless_steps = 0;
    while useless_steps <= PASSES.len() {
        let best_size = input_size(&best);
        let answer = candidates(&best, step)
            .filter(|candidate| {
                input_size(candidate) < best_size
                    && tried.insert(tried.hasher().hash_one(candidate))
            })
            .map(|candidate| (attempt(&candidate), candidate))
            .find(|(answer, _)| !matches!(answer, Attempt::Passes));
        match answer {
            Some((Attempt::Stop, _)) => return (best, false),
            Some((_, smaller)) => {
                best = smaller;
                useless_steps = 0;
            }
            None => {
                step = (step + 1) % (PASSES.len() + 1);
                useless_steps += 1;
            }
        }
    }
    (best, true)
}

/// Step 0 drops whole cases. The other steps try one of the `PASSES` on each case in turn.
fn candidates(cases: &[Case], step: usize) -> Candidates<'_, Vec<Case>> {
    let Some(pass) = step.checked_sub(1).map(|index| PASSES[index]) else {
        let without = |gone: Range<usize>| [&cases[..gone.start], &cases[gone.end..]].concat();
        return Box::new(parts(cases.len()).map(without).filter(|left| !left.is_empty()));
    };
    Box::new((0..cases.len()).rev().flat_map(move |index| {
        pass(&cases[index])
            .map(move |case| [&cases[..index], &[case], &cases[index + 1..]].concat())
    }))
}

/// Inputs are compared by these numbers, in order. Every step makes them lower, so the search ends.
fn input_size(cases: &[Case]) -> [usize; 6] {
    let sum = |measure: fn(&Case) -> usize| cases.iter().map(measure).sum();
    [
        cases.len(),
        sum(|case| case.grid.rows()),
        sum(|case| case.grid.ships().count()),
        sum(|case| case.fleet.len()),
        sum(|case| case.fleet.iter().map(|&size| size as usize).sum()),
        sum(|case| case.grid.ships().map(|cell| cell.row + cell.column).sum()),
    ]
}

/// The halves of `0..count`, then its quarters and so on down to single items, last first.
fn parts(count: usize) -> impl Iterator<Item = Range<usize>> {
    let sizes =
        successors(Some(count.div_ceil(2).max(1)), |&size| (size > 1).then(|| size.div_ceil(2)));
    sizes.flat_map(move |size| {
        (0..count).step_by(size).rev().map(move |start| start..count.min(start + size))
    })
}

/// Two versions of the case with another board: one whose fleet follows the change, and one that
/// keeps its fleet.
fn with_board(case: &Case, grid: Grid) -> [Case; 2] {
    let sizes =
        |grid: &Grid| component_sizes(grid).into_iter().map(|size| size as u32).collect::<Vec<_>>();
    let mut fleet = case.fleet.clone();
    let mut new = sizes(&grid);
    let mut gone = Vec::new();
    let take = |sizes: &mut Vec<u32>, size| {
        sizes.iter().position(|&other| other == size).map(|at| sizes.remove(at))
    };
    for size in sizes(&case.grid) {
        if take(&mut new, size).is_none() {
            gone.extend(take(&mut fleet, size));
        }
    }
    // Sizes above 128 are never added, because the judge's data may not have any.
    fleet.extend(new.into_iter().filter(|&size| size as usize <= MAX_JUDGE_SIDE).take(gone.len()));
    if fleet.is_empty() {
        fleet.push(1);
    }
    [Case { fleet, grid: grid.clone() }, Case { fleet: case.fleet.clone(), grid }]
}

/// Cuts a square out of the board, at a corner or where its ships start. If the square is as large
/// as the board, this only moves the ships.
fn crop(case: &Case) -> Candidates<'_, Case> {
    let side = case.grid.rows();
    let cells = Vec::from_iter(case.grid.ships());
    let start = |axis: fn(&Cell) -> usize| cells.iter().map(axis).min().unwrap_or(0);
    let (top, left) = (start(|cell| cell.row), start(|cell| cell.column));
    let cuts = successors(Some(side / 2), |&cut| (cut > 0).then_some(cut / 2));
    let sides = (1..side.min(5)).chain(cuts.map(move |cut| side - cut));
    Box::new(sides.flat_map(move |smaller| {
        let far = side - smaller;
        [(top, left), (0, 0), (far, far), (0, far), (far, 0), (top, 0), (0, left)]
            .into_iter()
            .flat_map(move |(down, right)| {
                with_board(case, moved(&case.grid, smaller, (down as isize, right as isize)))
            })
    }))
}

/// A board of this side whose cell A1 lies at `offset` on the old one.
pub fn moved(grid: &Grid, side: usize, offset: Step) -> Grid {
    Grid::from_fn(side, side, |cell| grid.ship_at(cell, offset).is_some())
}

/// Takes a row and a column out, which shortens ships and brings them closer.
fn squeeze(case: &Case) -> Candidates<'_, Case> {
    let smaller = case.grid.rows() - 1;
    let lines = move || (0..=smaller).step_by(1 + smaller / 6).filter(move |_| smaller > 0);
    Box::new(lines().flat_map(move |row| lines().map(move |column| (row, column))).flat_map(
        move |(row, column)| {
            let past = |at: usize, gone: usize| at + usize::from(at >= gone);
            let is_ship = |cell: Cell| {
                case.grid.get(Cell { row: past(cell.row, row), column: past(cell.column, column) })
            };
            with_board(case, Grid::from_fn(smaller, smaller, is_ship))
        },
    ))
}

fn remove_ships(case: &Case) -> Candidates<'_, Case> {
    remove(case, components(&case.grid))
}

fn remove_cells(case: &Case) -> Candidates<'_, Case> {
    remove(case, case.grid.ships().map(|cell| vec![cell]).collect())
}

fn remove(case: &Case, groups: Vec<Vec<Cell>>) -> Candidates<'_, Case> {
    Box::new(parts(groups.len()).flat_map(move |gone| {
        let mut grid = case.grid.clone();
        groups[gone].iter().flatten().for_each(|&cell| grid.set(cell, false));
        with_board(case, grid)
    }))
}

/// Drops sizes from the fleet, or lowers one.
fn lower_sizes(case: &Case) -> Candidates<'_, Case> {
    let fleet = &case.fleet;
    let dropped =
        parts(fleet.len()).map(|gone| [&fleet[..gone.start], &fleet[gone.end..]].concat());
    let lowered = fleet.iter().enumerate().flat_map(move |(at, &size)| {
        let cuts = successors(Some(size - 1), |&cut| (cut > 1).then_some(cut / 2));
        cuts.map(move |cut| [&fleet[..at], &[size - cut], &fleet[at + 1..]].concat())
    });
    let fleets = dropped.filter(|left| !left.is_empty()).chain(lowered);
    Box::new(fleets.map(|fleet| Case { fleet, grid: case.grid.clone() }))
}

#[cfg(test)]
mod tests {
    use std::ops::Range;

    use super::*;
    use crate::board::faults::{Fault, find_faults};
    use crate::support::tests::sweep;
    use crate::testcases::suite::{Trap, drawn, suite};

    fn random_cases(seed: u64) -> Vec<Case> {
        let batches = suite(seed).into_iter().filter(|batch| batch.trap == Trap::Random);
        batches
            .flat_map(|batch| batch.cases)
            .filter(|case| (9..40).contains(&case.grid.rows()))
            .collect()
    }

    fn shrunk(cases: Vec<Case>, fails: impl Fn(&[Case]) -> bool) -> Vec<Case> {
        assert!(fails(&cases));
        let (smallest, is_complete) = shrink(cases, |candidate| {
            let is_legal = |case: &Case| {
                let side = case.grid.rows();
                let sizes = &case.fleet;
                (1..=10).contains(&sizes.len())
                    && side > 0
                    && sizes.iter().all(|size| (1..=128).contains(size))
            };
            assert!(!candidate.is_empty() && candidate.iter().all(is_legal));
            if fails(candidate) { Attempt::Fails } else { Attempt::Passes }
        });
        assert!(is_complete);
        smallest
    }

    sweep!(a_rising_corner_contact_ends_as_two_cells, 1 of 10);
    fn a_rising_corner_contact_ends_as_two_cells(seeds: Range<u64>) {
        let only_rises = |case: &Case| matches!(find_faults(&case.fleet, &case.grid).faults[..], [Fault::Touching([a, b])] if a.column > b.column);
        for seed in seeds {
            let smallest = shrunk(random_cases(seed), |cases| cases.iter().any(only_rises));
            assert_eq!(smallest, [drawn(&[1, 1], ".# #.")], "seed {seed}");
        }
    }

    sweep!(a_fault_that_needs_an_earlier_board_ends_as_two_cases, 1 of 10);
    fn a_fault_that_needs_an_earlier_board_ends_as_two_cases(seeds: Range<u64>) {
        let falls = |pair: &[Case]| pair[0].grid.rows() > pair[1].grid.rows();
        for seed in seeds {
            let smallest = shrunk(random_cases(seed), |cases| cases.windows(2).any(falls));
            assert_eq!(smallest, [drawn(&[1], ".. .."), drawn(&[1], ".")], "seed {seed}");
        }
    }

    #[test]
    fn a_threshold_is_found_exactly() {
        let smallest = shrunk(random_cases(0), |cases| {
            cases
                .iter()
                .any(|case| case.grid.rows() >= 13 && case.fleet.iter().any(|&size| size >= 7))
        });
        assert_eq!(smallest, [Case { fleet: vec![7], grid: Grid::new(13, 13) }]);
    }

    #[test]
    fn when_the_budget_ends_the_best_so_far_is_kept() {
        let cases = random_cases(0);
        let mut answers = [Attempt::Fails].into_iter();
        let (smallest, is_complete) =
            shrink(cases.clone(), |_| answers.next().unwrap_or(Attempt::Stop));
        assert!(!is_complete && smallest == cases[..cases.len().div_ceil(2)]);
    }
}
