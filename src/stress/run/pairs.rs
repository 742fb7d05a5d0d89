//! The pairs of boards on which a program is scored. Each has a right board and a wrong one, so a
//! program that always gives the same answer gets no pair.
//!
//! Each kind tests one thing, so that one slip costs one kind. That is why most boards have water
//! all round them, have no ship of one cell, and declare their sizes in rising order. Wherever it
//! can be, that is also the order in which a scan by rows meets the ships.

use crate::board::cell::Cell;
use crate::board::grid::Grid;
use crate::read::case::Case;
use crate::stress::run::cause::Mirror;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Sample,
    FallingCorners,
    RisingCorners,
    Bends,
    BlocksAndSides,
    MissingShips,
    ExtraShips,
    Lengths,
    RepeatedSizes,
    AnyOrder,
    ShipsOfOneCell,
    Edges,
    TenShips,
}

#[derive(Clone, Debug)]
pub struct Pair {
    pub right: Case,
    pub wrong: Case,
}

/// In each drawing, the right board is on the left and the wrong one is on the right. The first
/// line has their fleets. An empty line separates two drawings.
#[rustfmt::skip]
const DRAWINGS: [(Kind, &str); 13] = [
    (Kind::Sample, "
        2 3    | 2 3
        .##... | ..###.
        ...... | .....#
        ...#.. | .....#
        ...#.. | ......
        ...#.. | ......
        ...... | ......
    "),
    (Kind::FallingCorners, "
        2 3    | 2 3
        ##.... | ##...
        ...... | ..###
        ...### |

        2 3  | 2 3
        ##.. | ##.
        .... | ..#
        ...# | ..#
        ...# | ..#
        ...# |

        1 1 | 1 1
        #.. | #.
        ... | .#
        ..# |
    "),
    (Kind::RisingCorners, "
        1 1 | 1 1
        ..# | .#
        ... | #.
        #.. |

        2 2   | 2 2
        ...## | ..##
        ..... | ##..
        ##... |

        3 3   | 3 3
        ..### | .###
        ..... | #...
        #.... | #...
        #.... | #...
        #.... |
    "),
    (Kind::Bends, "
        3   | 3
        ### | ##.
            | #..

        2 3    | 2 3
        ##.... | ###
        ...... | #..
        ...### |

        4    | 4
        #### | #..
             | ###
    "),
    (Kind::BlocksAndSides, "
        2 2 | 2 2
        ##. | ##
        ... | ##
        ##. |

        2 3    | 2 3
        ##.... | ##..
        ...... | ###.
        ...### |
    "),
    (Kind::MissingShips, "
        2 3    | 2 3
        ##.... | ##
        ...... |
        ...### |

        2 4  | 2 4
        ##.. | ####
        .... |
        ...# |
        ...# |
        ...# |
        ...# |
    "),
    (Kind::ExtraShips, "
        2 3    | 2
        ##.... | ##....
        ...... | ......
        ...### | ...###

        4    | 4
        #### | ##..
             | ....
             | ...#
             | ...#
             | ...#
             | ...#
    "),
    (Kind::Lengths, "
        2 4     | 3 3
        ##..... | ##.....
        ....... | .......
        ...#### | ...####

        3 3   | 2 4
        ###.. | ###..
        ..... | .....
        ....# | ....#
        ....# | ....#
        ....# | ....#
    "),
    (Kind::RepeatedSizes, "
        2 2 3    | 2 3 3
        ##...... | ##......
        ........ | ........
        ...#.... | ...#....
        ...#.... | ...#....
        ........ | ........
        .....### | .....###

        2 2   | 2
        ##... | ##...
        ..... | .....
        ...## | ...##
    "),
    (Kind::AnyOrder, "
        4 2     | 4 2
        ##..... | ###....
        ....... | .......
        ...#### | ....###

        2 4    | 2 4
        ####.. | ###..
        ...... | .....
        .....# | ....#
        .....# | ....#
               | ....#
    "),
    (Kind::ShipsOfOneCell, "
        1 3   | 1 3
        #.... | ##...
        ..... | .....
        ..### | ...##

        1 1 3   | 1 1 3
        #...... | #......
        ....... | .......
        ..#.... | ..##...
        ....... | .......
        ....### | .....##
    "),
    (Kind::Edges, "
        2 4   | 2 4
        ##... | ###..
        ..... | .....
        ..... | .....
        ..... | .....
        .#### | ..###

        2 3 4  | 2 3 4
        .....# | .....#
        .....# | .....#
        #..... | #....#
        #..... | #.....
        #..... | #.....
        ..#### | ...###
    "),
    (Kind::TenShips, "
        2 2 2 2 3 3 3 4 4 5 | 2 2 2 2 3 3 3 4 4 5
        ##.##.##.##         | ##.##.##.##
        ...........         | ...........
        ###.###.###         | ###.###.###
        ...........         | ...........
        ####.####..         | ####.###...
        ...........         | ...........
        #####......         | ######.....
    "),
];

/// Each kind with its pairs. A drawing is used as it is and, except for the sample, also with its
/// rows and columns exchanged.
pub fn pairs_by_kind() -> Vec<(Kind, Vec<Pair>)> {
    let mut kinds = Vec::new();
    for (kind, drawings) in DRAWINGS {
        let mut pairs = Vec::new();
        for drawing in drawings.trim().split("\n\n") {
            let pair = drawn_pair(kind, drawing);
            pairs.push(pair.clone());
            if kind != Kind::Sample {
                pairs.push(Pair { right: turned(&pair.right), wrong: turned(&pair.wrong) });
            }
        }
        kinds.push((kind, pairs));
    }
    kinds
}

/// Both boards get the same side, so that a prompt for each row is printed as often for the one as
/// for the other. For that, the statement's wrong board is drawn with one more row and column of
/// water, where its ships still touch the same edges.
fn drawn_pair(kind: Kind, drawing: &str) -> Pair {
    let right = Picture::read(drawing, 0);
    let wrong = Picture::read(drawing, 1);
    let side = right.side().max(wrong.side());
    let margin = usize::from(!matches!(kind, Kind::Sample | Kind::Edges));
    Pair { right: right.case(side, margin), wrong: wrong.case(side, margin) }
}

/// One half of a drawing.
struct Picture<'a> {
    fleet: Vec<u32>,
    rows: Vec<&'a str>,
}

impl<'a> Picture<'a> {
    /// The `half` is 0 for the left one, and 1 for the right one.
    fn read(drawing: &'a str, half: usize) -> Self {
        let mut lines = drawing.lines().filter_map(|line| line.split('|').nth(half)).map(str::trim);
        let sizes = lines.next().unwrap_or_default().split(' ');
        let fleet = sizes.filter_map(|size| size.parse().ok()).collect();
        Self { fleet, rows: lines.filter(|row| !row.is_empty()).collect() }
    }

    /// The side of the smallest square that holds the picture.
    fn side(&self) -> usize {
        self.rows.iter().map(|row| row.len()).fold(self.rows.len(), usize::max)
    }

    /// Fills the picture with water up to a square of this `side`, and puts a `margin` round that.
    fn case(&self, side: usize, margin: usize) -> Case {
        let mut grid = Grid::new(side + 2 * margin, side + 2 * margin);
        for (row, text) in self.rows.iter().enumerate() {
            for (column, _) in text.match_indices('#') {
                grid.set(Cell { row: row + margin, column: column + margin }, true);
            }
        }
        Case { fleet: self.fleet.clone(), grid }
    }
}

/// The same case with its rows and columns exchanged.
fn turned(Case { fleet, grid }: &Case) -> Case {
    Case { fleet: fleet.clone(), grid: Mirror::Transposed.apply(grid) }
}

#[cfg(test)]
#[path = "../../../tests/suite/support/oracle.rs"]
mod oracle;

#[cfg(test)]
mod tests {
    use super::*;

    fn rows(Case { grid, .. }: &Case) -> oracle::Rows {
        let row = |row| (0..grid.columns()).map(|column| grid.get(Cell { row, column })).collect();
        (0..grid.rows()).map(row).collect()
    }

    fn all_pairs() -> Vec<(Kind, Pair)> {
        let with_kind =
            |(kind, pairs): (Kind, Vec<Pair>)| pairs.into_iter().map(move |pair| (kind, pair));
        pairs_by_kind().into_iter().flat_map(with_kind).collect()
    }

    #[test]
    fn the_oracle_finds_each_left_board_right_and_each_other_one_wrong() {
        assert_eq!(all_pairs().len(), 53);
        for (kind, Pair { right, wrong }) in all_pairs() {
            assert!(oracle::is_valid(&right.fleet, &rows(&right)), "{kind:?}: {right:?}");
            assert!(!oracle::is_valid(&wrong.fleet, &rows(&wrong)), "{kind:?}: {wrong:?}");
        }
    }

    #[test]
    fn edges_and_the_order_of_the_sizes_are_tested_only_in_their_own_kinds() {
        for (kind, Pair { right, wrong }) in all_pairs() {
            for case in [right, wrong] {
                let is_edge = |line| line == 0 || line == case.grid.rows() - 1;
                let touches = case.grid.ships().any(|at| is_edge(at.row) || is_edge(at.column));
                assert_eq!(touches, matches!(kind, Kind::Sample | Kind::Edges), "{case:?}");
                assert!(case.fleet.is_sorted() || kind == Kind::AnyOrder, "{case:?}");
            }
        }
    }
}
