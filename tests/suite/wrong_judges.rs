//! The default test data exposes plausible wrong programs, whatever the seed.

use crate::generate::generate;
use crate::support::boards::Case;
use crate::support::oracle::{Cell, components, contacts, is_straight, is_valid, lengths, sorted};
use crate::support::sweep::sweep;
use std::collections::BTreeSet;

/// A case, and what a right program finds in it.
struct Facts<'a> {
    case: &'a Case,
    previous: Option<&'a Case>,
    last: usize,
    parts: Vec<Vec<Cell>>,
    contacts: Vec<(Cell, Cell)>,
    lengths: Vec<u32>,
    straight: bool,
    fleet_matches: bool,
}

impl Facts<'_> {
    fn is_valid(&self) -> bool {
        self.sees(|_, _| true)
    }

    /// Right, but for noticing only some corner contacts.
    fn sees(&self, noticed: impl Fn(Cell, Cell) -> bool) -> bool {
        self.straight && self.fleet_matches && !self.contacts.iter().any(|&(a, b)| noticed(a, b))
    }

    /// Right, but for how it compares the lengths with the fleet.
    fn compares<T: PartialEq>(&self, key: impl Fn(&[u32]) -> T) -> bool {
        self.straight && self.contacts.is_empty() && key(&self.lengths) == key(&self.case.fleet)
    }

    fn is_single(&self, cell: Cell) -> bool {
        self.parts.contains(&vec![cell])
    }

    /// Whether two ships would touch if `moved` took a cell to its neighbour.
    fn wraps(&self, moved: impl Fn(Cell) -> Option<Cell>) -> bool {
        let reaches = |part: &Vec<Cell>| {
            let mut targets = part.iter().filter_map(|&cell| moved(cell));
            targets.any(|(r, c)| {
                self.case.rows.get(r).is_some_and(|row| row[c]) && !part.contains(&(r, c))
            })
        };
        self.parts.iter().any(reaches)
    }
}

fn set(sizes: &[u32]) -> BTreeSet<u32> {
    sizes.iter().copied().collect()
}

fn sum(sizes: &[u32]) -> u32 {
    sizes.iter().sum()
}

type WrongJudge = (&'static str, fn(&Facts) -> bool);

const WRONG_JUDGES: [WrongJudge; 26] = [
    ("ignores corners", |f| f.sees(|_, _| false)),
    ("checks only the falling diagonal", |f| f.sees(|a, b| a.1 < b.1)),
    ("checks only the rising diagonal", |f| f.sees(|a, b| a.1 > b.1)),
    ("skips corners of ships of size 1", |f| f.sees(|a, b| !f.is_single(a) || !f.is_single(b))),
    ("skips the first row", |f| f.sees(|a, _| a.0 > 0)),
    ("skips the last row", |f| f.sees(|_, b| b.0 < f.last)),
    ("skips the first column", |f| f.sees(|a, b| a.1.min(b.1) > 0)),
    ("skips the last column", |f| f.sees(|a, b| a.1.max(b.1) < f.last)),
    ("skips the last corner", |f| f.sees(|_, b| b != (f.last, f.last))),
    ("skips the top right corner", |f| f.sees(|a, _| a != (0, f.last))),
    ("accepts bends", |f| f.fleet_matches && f.contacts.is_empty()),
    ("leaves bent pieces out", |f| {
        let ships: Vec<_> = f.parts.iter().filter(|part| is_straight(part)).cloned().collect();
        f.contacts.is_empty() && sorted(lengths(&ships)) == sorted(f.case.fleet.clone())
    }),
    ("counts cells", |f| f.compares(sum)),
    ("counts cells and ships", |f| f.compares(|sizes| (sum(sizes), sizes.len()))),
    ("compares sets", |f| f.compares(set)),
    ("compares sets and both counts", |f| {
        f.compares(|sizes| (set(sizes), sum(sizes), sizes.len()))
    }),
    ("keeps sizes in a byte", |f| {
        f.compares(|sizes| sorted(sizes.iter().map(|size| size % 256).collect()))
    }),
    ("allows extra ships", |f| {
        let count = |sizes: &[u32], size| sizes.iter().filter(|&other| other == size).count();
        f.compares(|_| ())
            && f.case.fleet.iter().all(|size| count(&f.lengths, size) >= count(&f.case.fleet, size))
    }),
    ("accepts an empty board", |f| f.is_valid() || f.parts.is_empty()),
    ("joins the end of a row to the next", |f| {
        f.is_valid() && !f.wraps(|(r, c)| (c == f.last).then_some((r + 1, 0)))
    }),
    ("wraps diagonals round the row's end", |f| {
        f.is_valid() && !f.wraps(|(r, c)| (c == f.last).then_some((r + 2, 0)))
    }),
    ("indexes row -1 as the last", |f| {
        f.is_valid() && !f.wraps(|(r, c)| (r == 0).then_some((f.last, c)))
    }),
    ("rejects a ship of the full side", |f| {
        f.is_valid() && (f.last == 0 || !f.lengths.contains(&(f.last as u32 + 1)))
    }),
    ("fails on side 1", |f| f.is_valid() && f.last > 0),
    ("has room for side 127", |f| f.is_valid() && f.last < 127),
    ("sees the last board around this one", |f| {
        let side = f.last + 1;
        let Some(old) = f.previous.filter(|old| old.rows.len() > side) else { return f.is_valid() };
        let cell =
            |r: usize, c: usize| if r.max(c) < side { f.case.rows[r][c] } else { old.rows[r][c] };
        let framed = (0..=side).map(|r| (0..=side).map(|c| cell(r, c)).collect()).collect();
        f.is_valid() && is_valid(&f.case.fleet, &framed)
    }),
];

sweep!(the_default_cases_expose_every_wrong_judge, 2 of 20);
fn the_default_cases_expose_every_wrong_judge(seeds: std::ops::Range<u64>) {
    for seed in seeds.map(|seed| seed + 1) {
        let cases = generate(&format!("--seed {seed}"));
        let facts = |index: usize| {
            let case = &cases[index];
            let parts = components(&case.rows);
            Facts {
                case,
                previous: cases[..index].last(),
                last: case.rows.len() - 1,
                contacts: contacts(&parts),
                lengths: lengths(&parts),
                straight: parts.iter().all(|part| is_straight(part)),
                fleet_matches: sorted(lengths(&parts)) == sorted(case.fleet.clone()),
                parts,
            }
        };
        let all: Vec<Facts> = (0..cases.len()).map(facts).collect();
        for (flaw, judge) in WRONG_JUDGES {
            let wrong = all.iter().filter(|facts| judge(facts) != facts.is_valid()).count();
            // One that is mostly wrong would be no plausible program.
            assert!(
                (1..40).contains(&wrong),
                "seed {seed}: the judge that {flaw} erred {wrong} times"
            );
        }
    }
}
