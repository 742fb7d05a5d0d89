//! The score follows how much of the problem a program has solved.

use super::{CPP, PYTHON, changed, stress};
use crate::support::*;

const ANSWER: &str = "(ok && found == fleet ?";
const RISING: [&str; 2] = ["sea[r][c] && sea[r + 1][c - 1]", "false"];
const FALLING: [&str; 2] = ["sea[r][c] && sea[r + 1][c + 1]", "false"];

/// The score of a program, and its report in one line.
fn score_of(file: &str, source: &str) -> (usize, String) {
    let found = stress(&Folder::new().with(file, source), &format!("{file} --time 3"));
    let report = found.stdout.split_whitespace().collect::<Vec<_>>().join(" ");
    let points = report.split_once("score: ").and_then(|(_, rest)| rest.split_once("/15"));
    (points.expect(&report).0.parse().unwrap(), report)
}

/// The same for the right program in C++ with these changes.
fn score(changes: &[&str]) -> (usize, String) {
    score_of("a.cpp", &changed(CPP, changes))
}

#[test]
#[ignore = "it compiles several programs"]
fn a_program_that_does_not_look_at_the_board_gets_nothing() {
    if !has("c++") {
        return;
    }
    for (guess, most) in [
        ("(false ?", 0),
        ("(true ?", 0),
        ("(!(ok && found == fleet) ?", 0),
        ("(side == 6 ?", 0),
        ("(fleet.back() <= side ?", 0),
        // The answers to several cases in one input happen to be NO, SI, NO, SI and so on.
        ("(turn++ % 2 ?", 1),
    ] {
        let (points, report) = score(&[ANSWER, guess, "int ships;", "int ships, turn = 0;"]);
        assert!(points <= most, "{guess}: {report}");
    }
    for printed in ["SI\\nNO", "Valid (SI/NO): NO"] {
        let source = format!("#include <stdio.h>\nint main() {{ puts(\"{printed}\"); }}");
        assert_eq!(score_of("a.cpp", &source).0, 0, "{printed}");
    }
}

/// Each figure is the one that the score was designed to give for that fault.
#[test]
#[ignore = "it compiles several programs, and starts Python hundreds of times"]
fn one_slip_costs_little() {
    if !has("c++") || !has("python3") {
        return;
    }
    let python = |changes: &[&str]| score_of("a.py", &changed(PYTHON, changes));
    let wraps = ["(r + 1, c + d) in", "(r + 1, c + d if c + d >= 0 else side - 1) in"];
    let first_only = ["while int(input())", "if int(input())"];
    let leftover =
        ["[r][c - 1] && !sea[r + 1][c]) ok = false;", "[r][c - 1]) puts(\"NO\"), ok = false;"];
    let for_ever = ["while (cin >> ships && ships", "cin >> ships; while (ships"];
    let counts_cells = ["apart and sorted(found) == sorted(fleet)", "sum(found) == sum(fleet)"];
    let extra = "It prints more answers than there are cases.";
    for ((points, report), expected, words) in [
        (python(&wraps), 11, "ships at opposite edges"),
        (python([wraps, first_only].as_flattened()), 10, "does not earn the point"),
        (score(&leftover), 14, extra),
        (score(&for_ever), 13, extra),
        (score(&["sort(found.begin(), found.end());", ""]), 7, "repeated sizes"),
        (score(&RISING), 13, "these kinds: contacts on the rising diagonal it earns"),
        (score(&["bool ok = true;", "static bool ok = true;"]), 13, "50 of 50 it does not earn"),
        (score([RISING, FALLING].as_flattened()), 11, "contacts on the falling diagonal"),
        (python(&counts_cells), 4, "bent ships"),
    ] {
        assert!(points.abs_diff(expected) <= 1 && report.contains(words), "{expected}: {report}");
        // Only the program that counts cells is wrong about a bend, and extra answers blame no board.
        assert_eq!(report.contains("bent ships"), expected == 4, "{report}");
        assert!(words != extra || !report.contains("It passes"), "{report}");
    }
}

#[test]
#[ignore = "it compiles several programs"]
fn the_form_of_the_answers_costs_one_point_in_all() {
    let spelling = ["\"SI\"", "\"Sí\""];
    let space = ["\"\\n\"", "\" \\n\""];
    let prompt = ["cin >> side;", "cout << \"Lado (0 si no hay): \"; cin >> side;"];
    let exit_code = ["return 0;\n}", "return 1;\n}"];
    let harmless_read = ["bool ok = true;", "bool ok = true; volatile int past = fleet[ships];"];
    let truth = ["\"NO\"", "\"False\""];
    let all = [spelling, truth, space, prompt, exit_code, harmless_read];
    for changes in
        all.iter().map(|pair| &pair[..]).chain([all.as_flattened()]).filter(|_| has("c++"))
    {
        let (points, report) = score(changes);
        assert!(points == 14 && report.contains("50 of 50 it earns the point"), "{report}");
    }
}

#[test]
#[ignore = "it waits for time limits"]
fn a_hang_costs_what_a_crash_costs() {
    if has("c++") {
        let (crash, report) = score(&["cin >> side;", "cin >> side; if (side == 1) abort();"]);
        let (hang, _) =
            score(&["cin >> side;", "cin >> side; for (volatile int i; side == 1;) i = 0;"]);
        assert!(crash == hang && crash > 11 && report.contains("kinds: 1x1 boards"), "{report}");
    }
}

#[test]
#[ignore = "it compiles several programs"]
fn each_further_mistake_lowers_the_score() {
    if !has("c++") {
        return;
    }
    let more = [
        RISING,
        FALLING,
        ["top != bottom && west != east", "false"],
        ["found == fleet", "found.size() == fleet.size()"],
    ];
    let scores: Vec<_> =
        (1..=more.len()).map(|count| score(more[..count].as_flattened()).0).collect();
    assert!(scores.is_sorted_by(|better, worse| better > worse), "{scores:?}");
}

#[cfg(unix)]
#[test]
fn answering_only_the_first_case_costs_two_points() {
    let folder = Folder::new().with_script("first", "\"$FLOTA\" 2>/dev/null | head -n 1");
    let mut command = command("stress --time 60 first");
    let found = run(command.current_dir(&folder.0).env("FLOTA", env!("CARGO_BIN_EXE_flota")), "");
    let report = found.stdout.split_whitespace().collect::<Vec<_>>().join(" ");
    let lost = "score: 13/15 pairs of a right and a wrong board that it tells apart: 50 of 50 \
        it does not earn the point for several cases in one input The smallest";
    assert!(report.contains(lost), "{report}");
}

#[test]
#[ignore = "it compiles several programs"]
fn the_score_follows_how_much_is_right() {
    if !has("c++") {
        return;
    }
    for (changes, expected, words) in [
        ([ANSWER, "(false ?"], 0, "It answered NO to every case."),
        ([ANSWER, "(true ?"], 0, "It answered SI to every case."),
        (["cout <<", "cerr <<"], 0, "It printed nothing for any of the inputs."),
        (["[130][130]", "[129][129]"], 14, "on side 127"),
        ([ANSWER, "(ok && found == fleet && fleet.back() < 128 ?"], 14, "expected SI, got NO"),
    ] {
        let (points, report) = score(&changes);
        assert!(points == expected && report.contains(words), "{report}");
    }
}
