//! The verdicts, against the oracle, against counts, and where other programs went wrong.

use std::ops::Range;

use crate::support::boards::*;
use crate::support::sweep::sweep;
use crate::support::*;

/// Sides for the fill of small boards, for the other fill, and around each word boundary.
const SIDES: [usize; 18] =
    [3, 5, 9, 10, 11, 12, 16, 17, 31, 32, 33, 63, 64, 65, 127, 128, 129, 193];

fn assert_verdicts(cases: &[Case], expected: impl Fn(&Case) -> bool, context: &str) {
    let found = judge(file(cases));
    assert_eq!((found.stdout.len(), found.stderr.as_str(), found.code), (3 * cases.len(), "", 0));
    for (index, (case, line)) in cases.iter().zip(found.stdout.split_inclusive('\n')).enumerate() {
        assert_eq!(line, verdict(expected(case)), "{context} {index}:\n{}", case.text());
    }
}

#[test]
fn every_board_up_to_4x4_with_right_and_wrong_fleets() {
    let mut cases = Vec::new();
    for rows in (1..=4).flat_map(every_board) {
        let own = oracle::lengths(&oracle::components(&rows));
        let mut fleets = vec![[&own[..], &[1]].concat()];
        if let [first, rest @ ..] = &own[..] {
            fleets.extend([own.clone(), rest.to_vec(), [rest, &[first + 1]].concat()]);
        }
        fleets.retain(|fleet| !fleet.is_empty());
        cases.extend(fleets.into_iter().map(|fleet| Case { fleet, rows: rows.clone() }));
    }
    assert_verdicts(&cases, Case::is_valid, "case");
}

#[test]
#[ignore = "a long sweep"]
fn every_4x4_board_in_the_corners_and_across_the_words_of_a_wide_one() {
    for small in every_board(4) {
        let fleet = oracle::lengths(&oracle::components(&small));
        let expected = oracle::is_valid(&fleet, &small);
        for (left, width) in [(0, 11), (6, 10), (60, 64), (61, 70), (62, 70), (63, 67)] {
            let pad = |row: &Vec<bool>| {
                [&vec![false; left][..], row, &vec![false; width - left - 4]].concat()
            };
            let rows: Vec<Vec<bool>> = small.iter().map(pad).collect();
            assert_eq!(flota::is_valid(&fleet, &rows), expected, "{small:?} from column {left}");
        }
    }
}

sweep!(random_boards_near_the_line_between_right_and_wrong, 50 of 300);
fn random_boards_near_the_line_between_right_and_wrong(seeds: Range<u64>) {
    for side in SIDES {
        let cases: Vec<Case> = seeds.clone().map(|seed| borderline(seed, side)).collect();
        let right = cases.iter().filter(|case| case.is_valid()).count();
        assert!((30..80).contains(&(100 * right / cases.len())), "side {side}: {right} right");
        assert_verdicts(&cases, Case::is_valid, &format!("side {side}, seed"));
    }
}

#[test]
fn the_right_4x4_boards_are_as_many_as_counted() {
    for (fleet, right) in [(vec![1, 1, 1, 1], 79), (vec![3, 2, 1], 176), (vec![2, 1, 1], 380)] {
        let cases: Vec<Case> =
            every_board(4).map(|rows| Case { fleet: fleet.clone(), rows }).collect();
        assert_eq!(judge(file(&cases)).stdout.matches("SI").count(), right, "{fleet:?}");
    }
}

#[test]
fn mistakes_that_other_programs_made() {
    for (input, verdict) in [
        ("2 1 1 2  1 0  0 1  0", "NO\n"),
        ("2 1 2 3  1 1 1  0 0 0  0 0 0  0", "NO\n"),
        ("1 3 2  1 1  1 0  0", "NO\n"),
        ("2 1 1 3  0 0 1  1 0 0  0 0 0  0", "SI\n"),
        ("2 1 1 3  0 0 0  0 1 0  0 0 1  0", "NO\n"),
        ("1\r\r\n1\r\r\n1\r\r\n1\r\r\n0\r\r\n", "SI\n"),
    ] {
        assert_eq!(judge(input), quiet(verdict), "{input:?}");
    }
}

#[test]
fn corner_contacts_and_bends_are_seen_at_every_edge_and_word_boundary() {
    for side in SIDES {
        let mut lines = vec![0, 1, 30, 31, 62, 63, 64, 126, 127, side - 2];
        lines.retain(|&line| line + 1 < side);
        let mut cases = Vec::new();
        for (r, c) in
            [0, side / 2 - 1, side - 2].into_iter().flat_map(|r| lines.iter().map(move |&c| (r, c)))
        {
            let block = [(r, c), (r, c + 1), (r + 1, c + 1), (r + 1, c)];
            for turn in 0..4 {
                let cells = |steps: &[usize]| {
                    with_ships(side, steps.iter().map(|step| block[(turn + step) % 4]))
                };
                cases.push(Case { fleet: vec![1, 1], rows: cells(&[0, 2]) });
                cases.push(Case { fleet: vec![3], rows: cells(&[0, 1, 2]) });
                cases.push(Case { fleet: vec![2, 1], rows: cells(&[0, 1, 2]) });
            }
        }
        assert_verdicts(&cases, |_| false, "case");
    }
}

#[test]
fn opposite_edges_never_touch() {
    for side in SIDES {
        let mut cases = Vec::new();
        for (a, b) in (0..3).flat_map(|a| (0..3).map(move |b| (a, b))) {
            for cells in [[(a, side - 1), (b, 0)], [(side - 1, a), (0, b)]] {
                for fleet in [vec![1, 1], vec![2]] {
                    cases.push(Case { fleet, rows: with_ships(side, cells) });
                }
            }
        }
        assert_verdicts(&cases, |case| case.fleet == [1, 1], "case");
    }
}

#[test]
fn the_right_number_of_cells_is_not_enough() {
    for side in SIDES {
        let rows = with_ships(side, (0..side).map(|column| (side - 1, column)));
        let split =
            |first: u32| Case { fleet: vec![first, side as u32 - first], rows: rows.clone() };
        assert_verdicts(&(1..side as u32).map(split).collect::<Vec<_>>(), |_| false, "case");
    }
}

#[test]
fn counts_and_sizes_do_not_wrap_round() {
    for side in [3, 11] {
        let mut fleets = vec![vec![257], vec![65_537], vec![u32::MAX], vec![1; 65], vec![1; 257]];
        fleets.push(vec![1]);
        let case = |fleet| Case { fleet, rows: with_ships(side, [(1, 1)]) };
        assert_verdicts(
            &fleets.into_iter().map(case).collect::<Vec<_>>(),
            |case| case.fleet == [1],
            "case",
        );
    }
    // In base 64, 65 ships of size 1 add up to one ship of size 2.
    let pair = Case { fleet: vec![1; 65], rows: with_ships(3, [(0, 0), (0, 1)]) };
    assert_verdicts(&[pair], |_| false, "case");
    assert!(!flota::is_valid(&[0], &[[false]]) && flota::is_valid(&[], &[[false]]));
}

#[test]
#[ignore = "it writes 130 MB of boards"]
fn the_largest_boards_and_fleets() {
    let board = |ship: fn(usize, usize) -> bool| {
        (0..4096).map(|row| (0..4096).map(|column| ship(row, column)).collect()).collect()
    };
    let cases = [
        Case {
            fleet: vec![1; 1_000_000],
            rows: board(|r, c| r % 2 + c % 2 == 0 && r.max(c) < 2000),
        },
        Case { fleet: vec![4096; 2048], rows: board(|_, c| c % 2 == 1) },
        Case { fleet: vec![4096 * 4096], rows: board(|_, _| true) },
        Case { fleet: vec![1], rows: board(|r, c| (r + c) % 2 == 0) },
    ];
    assert_eq!(judge(file(&cases)), quiet("SI\nSI\nNO\nNO\n"));
}
