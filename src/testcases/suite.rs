//! The ordered suite of named traps, small boards first. Each answer is known by construction.
//!
//! The boards of a trap have that trap's fault and no other.

use super::builder::BuiltCase;
use super::generator::Generator;
use super::plan::{self, Plan};
use crate::board::cell::Cell;
use crate::board::grid::Grid;
use crate::read::case::Case;
use crate::read::limits::{MAX_JUDGE_SHIPS, MAX_JUDGE_SIDE};
use crate::support::random::Random;
use crate::testcases::plan::{BENT_SHAPES, edges, opposite_ends, regions};
use crate::testcases::shapes::build;
use crate::testcases::small_boards::every_small_board;

pub const DEFAULT_SEED: u64 = 137;
/// A run of a program gets at most this many cells. Java's `Scanner` reads them in a fraction of a
/// second.
const MAX_CELLS_PER_RUN: usize = 100_000;
/// A right program may clear a whole 128x128 array for each case, so their number is limited too.
const MAX_CASES_PER_RUN: usize = 1000;
const LAST: usize = MAX_JUDGE_SIDE - 1;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Trap {
    Sample,
    OneCell,
    RisingCorners,
    FallingCorners,
    Bends,
    Missing,
    Extra,
    Lengths,
    Repeats,
    Edges,
    OppositeEdges,
    NearMisses,
    WrongThenRight,
    TenShips,
    ManyComponents,
    SmallAfterLarge,
    LargestSide,
    Solid,
    Winding,
    Random,
    // These four are only in the long suite.
    EverySmallBoard,
    MissingOnly,
    SmallAfterWrong,
    OppositeEdgesAt128,
    HugeSizes,
}

impl Trap {
    /// These traps catch what the others let through. They add nothing once another has failed.
    pub fn is_safety_net(self) -> bool {
        matches!(
            self,
            Self::Random
                | Self::EverySmallBoard
                | Self::MissingOnly
                | Self::SmallAfterWrong
                | Self::OppositeEdgesAt128
        )
    }

    /// The name in JSON and in the names of files.
    pub fn name(self) -> &'static str {
        match self {
            Self::Sample => "sample",
            Self::OneCell => "one-cell",
            Self::RisingCorners => "rising-corners",
            Self::FallingCorners => "falling-corners",
            Self::Bends => "bends",
            Self::Missing => "missing-ships",
            Self::Extra => "extra-ships",
            Self::Lengths => "wrong-lengths",
            Self::Repeats => "repeated-sizes",
            Self::Edges => "edges",
            Self::OppositeEdges => "opposite-edges",
            Self::NearMisses => "near-misses",
            Self::WrongThenRight => "wrong-then-right",
            Self::TenShips => "ten-ships",
            Self::ManyComponents => "many-components",
            Self::SmallAfterLarge => "small-after-large",
            Self::LargestSide => "side-128",
            Self::Solid => "solid",
            Self::Winding => "winding",
            Self::Random => "random",
            Self::EverySmallBoard => "every-small-board",
            Self::MissingOnly => "long-or-many-missing",
            Self::SmallAfterWrong => "small-after-wrong",
            Self::OppositeEdgesAt128 => "opposite-edges-128",
            Self::HugeSizes => "huge-sizes",
        }
    }
}

/// The cases that a program is given in one run, and whether each is right.
pub struct Batch {
    pub trap: Trap,
    pub cases: Vec<Case>,
    pub answers: Vec<bool>,
}

type CaseWithAnswer = (Case, bool);

/// The suite of `flota generate --kind suite`. A seed must give the same bytes in every release,
/// so new traps go in `long_suite`. Only the random cases depend on the seed.
pub fn suite(seed: u64) -> Vec<Batch> {
    batches(seed, Vec::new())
}

/// The suite that `flota stress` runs. It has more traps before the huge sizes.
pub fn long_suite(seed: u64) -> Vec<Batch> {
    let more = vec![
        (Trap::MissingOnly, missing_only()),
        (Trap::SmallAfterWrong, small_after_wrong()),
        (Trap::OppositeEdgesAt128, opposite_edges_at_128()),
        (Trap::EverySmallBoard, every_small_board()),
    ];
    batches(seed, more)
}

fn batches(seed: u64, more: Vec<(Trap, Vec<CaseWithAnswer>)>) -> Vec<Batch> {
    let all = small()
        .into_iter()
        .chain(large())
        .chain([(Trap::Random, random(seed))])
        .chain(more)
        .chain([(Trap::HugeSizes, huge_sizes())]);
    let mut batches: Vec<Batch> = Vec::new();
    for (trap, known) in all {
        let mut cells = MAX_CELLS_PER_RUN;
        for (case, valid) in known {
            let more = case.grid.rows().pow(2);
            match batches.last_mut() {
                Some(batch)
                    if cells + more <= MAX_CELLS_PER_RUN
                        && batch.cases.len() < MAX_CASES_PER_RUN =>
                {
                    batch.cases.push(case);
                    batch.answers.push(valid);
                    cells += more;
                }
                _ => {
                    batches.push(Batch { trap, cases: vec![case], answers: vec![valid] });
                    cells = more;
                }
            }
        }
    }
    batches
}

fn known(BuiltCase { fleet, layout, valid }: BuiltCase) -> CaseWithAnswer {
    (Case { fleet, grid: layout.grid().clone() }, valid)
}

/// Builds each plan on each of the sides where it fits.
fn planned(plans: impl IntoIterator<Item = Plan>, sides: &[usize]) -> Vec<CaseWithAnswer> {
    let plans = Vec::from_iter(plans);
    let mut random = Random::new(0);
    let all = sides.iter().flat_map(|&side| plans.iter().map(move |&plan| (plan, side)));
    let built =
        all.filter_map(|(plan, side)| (0..20).find_map(|_| build(plan, side, None, &mut random)));
    built.map(known).filter(|(case, _)| has_sizes_up_to_max_side(case)).collect()
}

pub fn has_sizes_up_to_max_side(case: &Case) -> bool {
    case.fleet.iter().all(|&size| size as usize <= MAX_JUDGE_SIDE)
}

fn board(fleet: &[u32], side: usize, is_ship: impl Fn(usize, usize) -> bool) -> Case {
    Case {
        fleet: fleet.to_vec(),
        grid: Grid::from_fn(side, side, |Cell { row, column }| is_ship(row, column)),
    }
}

/// Makes a case from a picture whose rows are separated by spaces, such as `"#. .."`.
pub fn drawn(fleet: &[u32], picture: &str) -> Case {
    let rows: Vec<_> = picture.split(' ').map(str::as_bytes).collect();
    board(fleet, rows.len(), |row, column| rows[row][column] == b'#')
}

fn small() -> Vec<(Trap, Vec<CaseWithAnswer>)> {
    use Plan::*;
    let on_small = |plans: Vec<Plan>| planned(plans, &[2, 3, 4, 5, 8]);
    let corners = |rising| {
        on_small(
            regions()
                .flat_map(|region| [true, false].map(|singles| Contact { region, rising, singles }))
                .collect(),
        )
    };
    let both = |plan: fn(bool) -> Vec<Plan>| on_small([plan(false), plan(true)].concat());

    let sample = [
        (drawn(&[2, 3], ".##... ...... ...#.. ...#.. ...#.. ......"), true),
        (drawn(&[2, 3], ".###. ....# ....# ..... ....."), false),
    ];
    let one_cell =
        [(&[1][..], "#", true), (&[1], ".", false), (&[2], "#", false), (&[1, 1], "#", false)];
    // A program that stops reading at the first fault, or does not reset its counts, fails on the
    // right board that follows each of these.
    let wrong = [
        drawn(&[3], "##. #.. ..."),
        drawn(&[1], "##. ... ..."),
        drawn(&[4], "#.. ... ..."),
        drawn(&[1], "#.# ... ..."),
    ];
    let right = drawn(&[1, 2], "..# ... ##.");
    vec![
        (Trap::Sample, sample.into()),
        (Trap::OneCell, one_cell.map(|(fleet, cell, valid)| (drawn(fleet, cell), valid)).into()),
        (Trap::RisingCorners, corners(true)),
        (Trap::FallingCorners, corners(false)),
        (Trap::Bends, on_small(regions().map(Bend).chain(BENT_SHAPES).chain([Full]).collect())),
        (Trap::Missing, on_small(vec![Empty, Omit, Omit])),
        (Trap::Extra, on_small(regions().map(Add).collect())),
        (
            Trap::Lengths,
            on_small(vec![EndToEnd, Split, Traded, Resized(1), Resized(-1), Oversize(1), Diagonal]),
        ),
        (
            Trap::Repeats,
            both(|same_cells| vec![Twins, OmitTwin, AddTwin, Recounted { same_cells }]),
        ),
        (Trap::Edges, both(|vertical| regions().map(Single).chain(edges(vertical)).collect())),
        (Trap::OppositeEdges, both(|vertical| opposite_ends(vertical).chain([Wrapped]).collect())),
        (Trap::NearMisses, both(|diagonal| vec![NearMiss { diagonal }; 2])),
        (
            Trap::WrongThenRight,
            wrong.into_iter().flat_map(|case| [(case, false), (right.clone(), true)]).collect(),
        ),
        (Trap::TenShips, planned([TenShips], &[10, 12, 16, 20])),
    ]
}

fn large() -> Vec<(Trap, Vec<CaseWithAnswer>)> {
    let singles =
        |side| (board(&[1; MAX_JUDGE_SHIPS], side, |row, column| row % 2 + column % 2 == 0), false);
    // The large board has ships just outside the small one. A program that does not clear them sees
    // them again.
    let after = |side: usize| {
        let large = board(&[side as u32], side, |_, column| column == 2);
        let turned = board(&[side as u32], side, |row, _| row == 2);
        let corner = board(&[1], side, |row, column| (row, column) == (2, 2));
        [large, turned, corner].map(|case| [(case, true), (drawn(&[1], ".. .#"), true)]).concat()
    };
    let long = MAX_JUDGE_SIDE as u32;
    let at_the_far_end = vec![
        (board(&[1], MAX_JUDGE_SIDE, |row, column| (row, column) == (LAST, LAST)), true),
        (board(&[long], MAX_JUDGE_SIDE, |row, _| row == LAST), true),
        (board(&[long], MAX_JUDGE_SIDE, |_, column| column == LAST), true),
        (board(&[long - 1], MAX_JUDGE_SIDE, |row, _| row == LAST), false),
        (board(&[1, 1], MAX_JUDGE_SIDE, |row, column| row == column && row + 1 >= LAST), false),
        (
            board(&[long; MAX_JUDGE_SHIPS], MAX_JUDGE_SIDE, |row, _| {
                row % 2 == 1 && row > LAST - 2 * MAX_JUDGE_SHIPS
            }),
            true,
        ),
    ];
    let winding = |row: usize, column: usize| row % 2 == 0 || column == [LAST, 0][row / 2 % 2];
    vec![
        (Trap::ManyComponents, vec![singles(9), singles(MAX_JUDGE_SIDE)]),
        (Trap::SmallAfterLarge, [after(3), after(MAX_JUDGE_SIDE)].concat()),
        (Trap::LargestSide, at_the_far_end),
        // Each of these is alone in its run, because Java's stack overflows more easily just after
        // it starts.
        (Trap::Solid, vec![(board(&[long], MAX_JUDGE_SIDE, |_, _| true), false)]),
        (Trap::Winding, vec![(board(&[long], MAX_JUDGE_SIDE, winding), false)]),
    ]
}

/// The plans of `flota generate`, first on small boards and then on boards of any side.
fn random(seed: u64) -> Vec<CaseWithAnswer> {
    let mut random = Random::new(seed);
    let mut cases = Vec::new();
    for generator in
        [6, 12, MAX_JUDGE_SIDE].into_iter().flat_map(|most| Generator::new(None, 1..=most, None))
    {
        let plans = plan::shuffled(None, &mut random);
        cases.extend(plans.into_iter().map(|planned| known(generator.make(planned, &mut random))));
    }
    cases.retain(|(case, _)| has_sizes_up_to_max_side(case));
    cases
}

/// The size 257 becomes 1 in a byte, and 65,537 becomes 1 in 16 bits.
fn huge_sizes() -> Vec<CaseWithAnswer> {
    let single = [129, 257, 1000, 65_537].map(|size| drawn(&[size], "#"));
    let solid = board(&[(MAX_JUDGE_SIDE * MAX_JUDGE_SIDE) as u32], MAX_JUDGE_SIDE, |_, _| true);
    single.into_iter().chain([solid]).map(|case| (case, false)).collect()
}

/// Boards whose only fault is that ships are missing: a long one, or all ten.
fn missing_only() -> Vec<CaseWithAnswer> {
    let mut cases = Vec::new();
    for long in [2, 11, 64, 127, 128] {
        cases.push(drawn(&[1, long], "#"));
        cases.push(drawn(&[long, 1], "#"));
        cases.push(drawn(&[long], "."));
        cases.push(board(&[1, long], long as usize, |row, column| row + column == 0));
    }
    cases.push(drawn(&[2; MAX_JUDGE_SHIPS], "#"));
    cases.push(drawn(&[1; MAX_JUDGE_SHIPS], "#"));
    cases.push(drawn(&[1; MAX_JUDGE_SHIPS], "."));
    // The tenth size is the only one that is not on the board.
    let nine_singles = |row: usize, column: usize| row % 2 + column % 2 == 0;
    cases.push(board(&[1, 1, 1, 1, 1, 1, 1, 1, 1, 2], 5, nine_singles));
    cases.into_iter().map(|case| (case, false)).collect()
}

/// A program that erases each ship as it finds it, and stops at the first fault, leaves the rest
/// of a wrong board behind. The small right board that follows has those cells just outside it.
fn small_after_wrong() -> Vec<CaseWithAnswer> {
    let mut cases = Vec::new();
    for side in [4, 12] {
        let wrong_boards = [
            board(&[1], side, |_, _| true),
            board(&[1], side, |row, column| (row + column) % 2 == 0),
            board(&[1], side, |row, column| row % 2 + column % 2 == 0),
        ];
        for wrong in wrong_boards {
            for right in [drawn(&[1], "#"), drawn(&[1], ".. .#"), drawn(&[2, 1], "#.. ... .##")] {
                cases.extend([(wrong.clone(), false), (right, true)]);
            }
        }
    }
    cases
}

/// In an array with rows of exactly 128 cells, the end of one row is next to the start of another.
fn opposite_edges_at_128() -> Vec<CaseWithAnswer> {
    // Each pair is the line of a ship on the last edge, and the line of one on the first edge.
    let lines = [(1, 0), (10, 10), (20, 21), (30, 32), (LAST, LAST)];
    let is_ship = |line: usize, along: usize| {
        lines
            .iter()
            .any(|&(end, start)| (line, along) == (end, LAST) || (line, along) == (start, 0))
    };
    let fleet = [1; MAX_JUDGE_SHIPS];
    vec![
        (board(&fleet, MAX_JUDGE_SIDE, is_ship), true),
        (board(&fleet, MAX_JUDGE_SIDE, |row, column| is_ship(column, row)), true),
    ]
}
