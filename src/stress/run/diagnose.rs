//! Explains a failure by experiment: it changes one thing about the smallest failing input, runs
//! the program again, and reports the changes that make it pass.
//!
//! The causes are tried from the most general to the most particular, and the first one that is
//! shown ends the search. A program that cannot print `SI` would fail every later experiment too.

use std::collections::BTreeSet;

use crate::board::cell::Step;
use crate::board::components::{component_sizes, fleet_of, sizes_joined_at_corners};
use crate::board::faults::{Fault, find_faults};
use crate::board::grid::Grid;
use crate::read::case::Case;
use crate::read::limits::MAX_JUDGE_SIDE;
use crate::stress::build::launcher::JUDGE_MACROS;
use crate::stress::build::messages::escape_line;
use crate::stress::class::source::{SourceFile, SourceLine, names};
use crate::stress::run::answers::respelt;
use crate::stress::run::cause::{BoardEdge, Cause, Mirror, Way};
use crate::stress::run::crash::Crash;
use crate::stress::run::outcome::Failure;
use crate::stress::run::runner::{Runner, expected_output, is_valid};
use crate::stress::run::shrink::moved;
use crate::stress::run::verdict::{Ending, Verdict, joined};
use crate::support::error::Error;
use crate::testcases::suite::{drawn, has_sizes_up_to_max_side};
use crate::testcases::write;

/// A recursion that overflows the stack on a board of up to this side cannot be one that ends.
const MAX_TINY_SIDE: usize = 10;
/// From this side on, it is worth saying that a program passes on a board that is one smaller.
const MIN_LARGE_SIDE: usize = 11;
/// The experiment for an unread board takes a run for each cell, so it has this limit.
const MAX_CUT_CELLS: usize = 25;
const FILE_OPENERS: [&str; 9] = [
    "fopen",
    "freopen",
    "ifstream",
    "fstream",
    "open",
    "File",
    "FileReader",
    "FileInputStream",
    "Files",
];

/// What the runs of the whole suite have shown.
pub struct SuiteFacts {
    pub has_printed: bool,
    /// The answer that the program has given to every case, if it was always the same.
    pub only_answer: Option<bool>,
    pub fails_only_on_huge_sizes: bool,
    pub has_only_right_answers: bool,
    pub has_only_opposite_answers: bool,
}

pub fn diagnose(
    runner: &Runner<'_>,
    failure: &Failure,
    crash: Option<&Crash>,
    facts: &SuiteFacts,
) -> Result<Vec<Cause>, Error> {
    let lab = Experiments { runner, failure, crash, facts };
    let general: [fn(&Experiments<'_>) -> Found; 11] = [
        |lab| Ok(lab.missing_module()),
        |lab| Ok(lab.output_format()),
        |lab| Ok(lab.no_output()),
        |lab| Ok(lab.facts.only_answer.map(Cause::SameAnswer)),
        |lab| Ok(lab.facts.has_only_opposite_answers.then_some(Cause::Swapped)),
        |lab| lab.closing_zero(),
        |lab| Ok(lab.exit_code()),
        |lab| lab.recursion(),
        |lab| Ok(lab.huge_sizes()),
        |lab| lab.unread_board(),
        |lab| lab.several_cases(),
    ];
    let has_extra_answers = failure.run.has_more_answers_than(failure.cases.len());
    let mut causes = Vec::from_iter(has_extra_answers.then_some(Cause::ExtraAnswers));
    for experiment in general {
        if let Some(cause) = experiment(&lab)? {
            causes.push(cause);
            return Ok(causes);
        }
    }
    // A board with extra answers may have been judged rightly, so a change to it would show nothing.
    if let ([case], false) = (&failure.cases[..], has_extra_answers) {
        causes.extend(lab.accepted_fault(case));
        causes.extend(lab.change_that_passes(case)?);
    }
    Ok(causes)
}

/// The cause that an experiment has shown, if it has shown one.
type Found = Result<Option<Cause>, Error>;

struct Experiments<'a> {
    runner: &'a Runner<'a>,
    failure: &'a Failure,
    crash: Option<&'a Crash>,
    facts: &'a SuiteFacts,
}

impl Experiments<'_> {
    fn expected_answers(&self) -> Vec<bool> {
        self.failure.cases.iter().map(is_valid).collect()
    }

    fn missing_module(&self) -> Option<Cause> {
        Some(Cause::MissingModule(escape_line(self.crash?.missing_module()?)))
    }

    /// The answers are right, but they are not written as the judge wants them.
    fn output_format(&self) -> Option<Cause> {
        let Failure { verdict, cases, run } = self.failure;
        let printed = String::from_utf8_lossy(&run.stdout);
        match verdict {
            Verdict::Presentation if printed.matches('\n').count() < cases.len() => {
                Some(Cause::NoNewline)
            }
            Verdict::Presentation => Some(Cause::ExtraSpaces),
            Verdict::WrongAnswer
                if joined(respelt(&run.stdout).as_bytes())
                    == joined(expected_output(cases).as_bytes()) =>
            {
                Some(Cause::Spelling)
            }
            Verdict::WrongAnswer if run.answers() == self.expected_answers() => {
                Some(Cause::Prompts)
            }
            _ => None,
        }
    }

    fn no_output(&self) -> Option<Cause> {
        if self.facts.has_printed {
            return None;
        }
        match self.runner.built.sources.iter().find_map(line_that_opens_a_file) {
            Some(line) => Some(Cause::ReadsAFile(line)),
            // A program that crashes or hangs may have answers that it has not written yet.
            None => (self.failure.verdict == Verdict::WrongAnswer).then_some(Cause::NoOutput),
        }
    }

    /// It is right up to the closing 0, and then it answers a case of no ships.
    fn closing_zero(&self) -> Found {
        let Failure { cases, run, .. } = self.failure;
        if self.runner.run_text("0\n\n1\n0\n")?.answers().is_empty() {
            // Some programs read on after the 0 and crash or hang before they print anything.
            let input = write::input(cases);
            let unclosed = &input[..input.len() - write::CLOSING.len()];
            let fails_only_on_zero = self.runner.run_text(write::CLOSING)?.verdict("")
                != Verdict::Accepted
                && self.runner.accepts(cases, &self.runner.run_text(unclosed)?);
            return Ok(fails_only_on_zero.then_some(Cause::ClosingZero));
        }
        Ok(run.answers().starts_with(&self.expected_answers()).then_some(Cause::ClosingZero))
    }

    fn exit_code(&self) -> Option<Cause> {
        let Ending::Exited(code) = self.failure.run.ending else { return None };
        let is_right = self.facts.has_only_right_answers && self.failure.has_right_answers();
        (code != 0 && self.crash.is_none() && is_right).then_some(Cause::ExitCode(code))
    }

    fn recursion(&self) -> Found {
        let [case] = &self.failure.cases[..] else { return Ok(None) };
        // If it overflows with no board at all, the cause is not a recursion over the board.
        if !self.crash.is_some_and(|crash| crash.is_recursion_overflow)
            || !self.runner.passes(&[])?
        {
            return Ok(None);
        }
        let side = case.grid.rows();
        Ok(Some(if side <= MAX_TINY_SIDE {
            Cause::EndlessRecursion { side }
        } else {
            Cause::DeepRecursion { side }
        }))
    }

    fn huge_sizes(&self) -> Option<Cause> {
        let has_huge_size = !self.failure.cases.iter().all(has_sizes_up_to_max_side);
        (self.facts.fails_only_on_huge_sizes && has_huge_size).then_some(Cause::HugeSizes)
    }

    /// Cuts a board short and puts right cases after it. If the program answers those rightly, it
    /// has taken what followed the cut for the next case, so it never read the rest of the board.
    fn unread_board(&self) -> Found {
        let followers = vec![drawn(&[2, 1], "##. ... ..#"); 3];
        let answers_followers = |start: &str| -> Result<bool, Error> {
            let run = self.runner.run_text(&(start.to_owned() + &write::input(&followers)))?;
            let answers = run.answers();
            Ok(run.ending == Ending::Exited(0) && answers.len() == 4 && answers[1..] == [true; 3])
        };
        let case = &self.failure.cases[0];
        let cells = case.grid.rows().pow(2);
        let text = write::input(std::slice::from_ref(case));
        let whole = &text[..text.len() - write::CLOSING.len()];
        if cells > MAX_CUT_CELLS || answers_followers(whole)? || !self.runner.passes(&followers)? {
            return Ok(None);
        }
        // Each cell takes two bytes: its digit, and a space or a line break.
        for read in 0..cells {
            if answers_followers(&format!(
                "{}\n",
                whole[..whole.len() - 2 * (cells - read)].trim_end()
            ))? {
                return Ok(Some(Cause::UnreadBoard { read, cells }));
            }
        }
        Ok(None)
    }

    /// The failure needs several cases, although each of them passes alone.
    fn several_cases(&self) -> Found {
        let Failure { cases, run, .. } = self.failure;
        if cases.len() < 2 || run.ending != Ending::Exited(0) {
            return Ok(None);
        }
        for case in cases {
            if !self.runner.passes(std::slice::from_ref(case))? {
                return Ok(None);
            }
        }
        let answered = run.answers().len();
        if answered >= cases.len() {
            return Ok((answered == cases.len()).then_some(Cause::EarlierCase));
        }
        for picture in ["#", "."] {
            if self.runner.run(&vec![drawn(&[1], picture); 3])?.answers().len() != 1 {
                return Ok(Some(Cause::StopsEarly));
            }
        }
        Ok(Some(Cause::FirstCaseOnly))
    }

    /// It says SI, and the board has only one kind of fault.
    fn accepted_fault(&self, case: &Case) -> Option<Cause> {
        self.failure.wrongly_answered()?;
        let faults = find_faults(&case.fleet, &case.grid).faults;
        let has = |test: fn(&Fault) -> bool| faults.iter().any(test);
        let bent = has(|fault| matches!(fault, Fault::Bent { .. }));
        let touching = has(|fault| matches!(fault, Fault::Touching(_)));
        let missing = has(|fault| matches!(fault, Fault::Missing { .. }));
        let extra = has(|fault| matches!(fault, Fault::Extra { .. }));
        match (bent, touching, missing, extra) {
            // A bent ship is never matched with the fleet, so the size that it stands for is missing.
            (true, false, _, false) => Some(Cause::Bend),
            (false, true, false, false) => Some(Cause::CornerContact),
            (false, false, true, false) => Some(Cause::MissingShip),
            (false, false, false, true) => Some(Cause::ExtraShip),
            (false, false, true, true) => Some(Cause::WrongLength),
            (false, true, true, true)
                if fleet_of(sizes_joined_at_corners(&case.grid)) == ascending(&case.fleet) =>
            {
                Some(Cause::DiagonalShip)
            }
            _ => None,
        }
    }

    fn change_that_passes(&self, case: &Case) -> Found {
        for experiment in [Self::fleet_order, Self::edge, Self::large_board, Self::direction] {
            if let Some(cause) = experiment(self, case)? {
                return Ok(Some(cause));
            }
        }
        Ok(None)
    }

    /// Whether the program passes on another board that has the same fleet and the same answer.
    fn passes_on(&self, case: &Case, grid: Grid) -> Result<bool, Error> {
        let changed = Case { fleet: case.fleet.clone(), grid };
        let is_comparable = changed != *case
            && changed.grid.rows() <= MAX_JUDGE_SIDE
            && is_valid(&changed) == is_valid(case);
        Ok(is_comparable && self.runner.passes(&[changed])?)
    }

    fn fleet_order(&self, case: &Case) -> Found {
        let ascending = ascending(&case.fleet);
        let reversed = |sizes: &[u32]| sizes.iter().rev().copied().collect::<Vec<_>>();
        for fleet in BTreeSet::from([reversed(&ascending), reversed(&case.fleet), ascending]) {
            let reordered = Case { fleet, grid: case.grid.clone() };
            if reordered != *case && self.runner.passes(std::slice::from_ref(&reordered))? {
                return Ok(Some(Cause::FleetOrder(reordered.fleet)));
            }
        }
        Ok(None)
    }

    /// A board is square, so water is always added on two sides at once. A side is to blame if the
    /// program passes in both of the ways that add water there.
    fn edge(&self, case: &Case) -> Found {
        use BoardEdge::{Bottom, Left, Right, Top};
        let side = case.grid.rows();
        let mut passing = Vec::new();
        for (edges, offset) in [
            ([Top, Left], (-1, -1)),
            ([Top, Right], (-1, 0)),
            ([Bottom, Left], (0, -1)),
            ([Bottom, Right], (0, 0)),
        ] {
            if self.passes_on(case, moved(&case.grid, side + 1, offset))? {
                passing.push(edges);
            }
        }
        let is_enough =
            |edge: &BoardEdge| passing.iter().filter(|edges| edges.contains(edge)).count() == 2;
        let enough: Vec<_> = [Top, Bottom, Left, Right].into_iter().filter(is_enough).collect();
        Ok(match (passing.first(), enough.len()) {
            (Some(_), _) if self.wraps_round()? => Some(Cause::WrapsRound),
            (_, 4) => Some(Cause::SmallBoard { side }),
            // If it fails in the middle of the water too, the edge is not to blame.
            _ if !self.passes_on(case, moved(&case.grid, side + 2, (-1, -1)))? => None,
            (_, 1..) => Some(Cause::Edge { edges: enough, needs_all: false }),
            (Some(edges), _) => Some(Cause::Edge { edges: edges.to_vec(), needs_all: true }),
            (None, _) => {
                Some(Cause::Edge { edges: vec![Top, Bottom, Left, Right], needs_all: true })
            }
        })
    }

    /// Whether it fails on ships at opposite edges, and passes on each of them alone and on both
    /// with water all round. In Python, the index -1 is the last cell.
    fn wraps_round(&self) -> Result<bool, Error> {
        let board = |cells: &[(usize, usize)]| Case {
            fleet: vec![1; cells.len()],
            grid: Grid::from_fn(5, 5, |cell| cells.contains(&(cell.row, cell.column))),
        };
        let pairs = (1..4).flat_map(|far| [[(0, 2), (4, far)], [(2, 0), (far, 4)]]);
        let alone = Vec::from_iter(pairs.clone().flatten().map(|cell| board(&[cell])));
        let together = Vec::from_iter(pairs.map(|pair| board(&pair)));
        let mut in_water = together.clone();
        in_water.iter_mut().for_each(|case| case.grid = moved(&case.grid, 7, (-1, -1)));
        Ok(!self.runner.passes(&together)?
            && self.runner.passes(&alone)?
            && self.runner.passes(&in_water)?)
    }

    fn large_board(&self, case: &Case) -> Found {
        let side = case.grid.rows();
        if side < MIN_LARGE_SIDE {
            return Ok(None);
        }
        for offset in [(0, 0), (1, 0), (0, 1), (1, 1)] {
            let smaller = moved(&case.grid, side - 1, offset);
            if smaller.ships().count() == case.grid.ships().count() {
                return Ok(self.passes_on(case, smaller)?.then_some(Cause::LargeBoard { side }));
            }
        }
        Ok(None)
    }

    /// A mirror can also change the order in which the ships are met. If only such mirrors help,
    /// it is that order which matters, and not the direction.
    fn direction(&self, case: &Case) -> Found {
        let mut cause = None;
        for mirror in [Mirror::Transposed, Mirror::LeftRight, Mirror::UpDown] {
            let grid = mirror.apply(&case.grid);
            let keeps_order = component_sizes(&grid) == component_sizes(&case.grid);
            if self.passes_on(case, grid)? {
                if keeps_order {
                    return Ok(Some(Cause::Direction {
                        mirror,
                        failing: failing_way(case, mirror),
                    }));
                }
                cause = Some(Cause::ShipOrder);
            }
        }
        Ok(cause)
    }
}

fn ascending(fleet: &[u32]) -> Vec<u32> {
    fleet_of(fleet.iter().map(|&size| size as usize))
}

/// Names what the mirror has turned round, if the board has only one such thing.
fn failing_way(case: &Case, mirror: Mirror) -> Option<Way> {
    let has = |step: Step| case.grid.ships().any(|cell| case.grid.ship_at(cell, step).is_some());
    let (ways, steps) = match mirror {
        Mirror::Transposed => ([Way::Horizontal, Way::Vertical], [(0, 1), (1, 0)]),
        Mirror::LeftRight | Mirror::UpDown => ([Way::Rising, Way::Falling], [(-1, 1), (1, 1)]),
    };
    match steps.map(has) {
        [true, false] => Some(ways[0]),
        [false, true] => Some(ways[1]),
        _ => None,
    }
}

/// A line that opens a file, outside the blocks that a judge's macro switches off.
fn line_that_opens_a_file(source: &SourceFile) -> Option<SourceLine> {
    let mut is_switched_off = false;
    source.find_line(|text, code| {
        if JUDGE_MACROS.iter().any(|name| text.contains(name)) {
            is_switched_off = !code.contains("ifdef") && !code.contains("endif");
        } else if code.contains("#endif") || code.contains("#else") {
            is_switched_off = false;
        }
        let is_stdin =
            ["/dev/stdin", "open(0", "FileDescriptor.in"].iter().any(|name| text.contains(name));
        !is_switched_off
            && !is_stdin
            && code.contains('(')
            && names(code).any(|name| FILE_OPENERS.contains(&name))
    })
}
