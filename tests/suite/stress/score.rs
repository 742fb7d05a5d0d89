//! The score follows how much of the problem a program has solved.

use super::{CPP, changed, stress};
use crate::support::*;

const ANSWER: &str = "(ok && found == fleet ?";
const RISING: [&str; 2] = ["sea[r][c] && sea[r + 1][c - 1]", "false"];
const FALLING: [&str; 2] = ["sea[r][c] && sea[r + 1][c + 1]", "false"];

/// The score of the right program with these changes, and its report in one line.
fn score(changes: &[&str]) -> (usize, String) {
    let found = stress(&Folder::new().with("a.cpp", changed(CPP, changes)), "a.cpp --time 3");
    let report = found.stdout.split_whitespace().collect::<Vec<_>>().join(" ");
    let points = report.split_once("score: ").and_then(|(_, rest)| rest.split_once("/15"));
    (points.expect(&report).0.parse().unwrap(), report)
}

#[test]
#[ignore = "it compiles several programs"]
fn a_program_that_does_not_look_at_the_board_gets_nothing() {
    let guesses =
        ["(false ?", "(true ?", "(side == 6 ?", "(fleet.back() <= side ?", "(turn++ % 2 ?"];
    for guess in guesses.into_iter().filter(|_| has("c++")) {
        let (points, report) = score(&[ANSWER, guess, "int ships;", "int ships, turn = 0;"]);
        assert_eq!(points, 0, "{guess}: {report}");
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
    let all = [spelling, space, prompt, exit_code, harmless_read];
    for changes in
        all.iter().map(|pair| &pair[..]).chain([all.as_flattened()]).filter(|_| has("c++"))
    {
        let (points, report) = score(changes);
        assert!(points == 14 && report.contains("one point less for the form"), "{report}");
    }
}

#[test]
#[ignore = "it waits for time limits"]
fn a_hang_costs_what_a_crash_costs() {
    if has("c++") {
        let (crash, report) = score(&["cin >> side;", "cin >> side; if (side == 1) abort();"]);
        let (hang, _) =
            score(&["cin >> side;", "cin >> side; for (volatile int i; side == 1;) i = 0;"]);
        assert!(crash == hang && crash > 11 && report.contains("misses: 1x1 boards"), "{report}");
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
        ["\"SI\"", "\"Si\""],
        FALLING,
        ["top != bottom && west != east", "false"],
        ["found == fleet", "found.size() == fleet.size()"],
    ];
    let scores: Vec<_> =
        (1..=more.len()).map(|count| score(more[..count].as_flattened()).0).collect();
    assert!(scores[0] == 14 && scores.is_sorted_by(|better, worse| better > worse), "{scores:?}");
}

#[cfg(unix)]
#[test]
fn answering_only_the_first_case_costs_two_points() {
    let folder = Folder::new().with_script("first", "\"$FLOTA\" 2>/dev/null | head -n 1");
    let mut command = command("stress --time 60 first");
    let found = run(command.current_dir(&folder.0).env("FLOTA", env!("CARGO_BIN_EXE_flota")), "");
    let report = found.stdout.split_whitespace().collect::<Vec<_>>().join(" ");
    let lost = "score: 13/15 its answers depend on the cases before them, so one point less for each \
        kind with several cases that it misses: a right board after a wrong one, large boards and \
        all other cases The smallest";
    assert!(report.contains(lost), "{report}");
}

#[test]
#[ignore = "it compiles several programs"]
fn a_slip_between_cases_is_one_mistake() {
    if !has("c++") {
        return;
    }
    let slips = [
        ["bool ok = true;", "static bool ok = true;"],
        ["vector<int> fleet(ships), found;", "vector<int> fleet(ships); static vector<int> found;"],
    ];
    let mistakes = [RISING, ["top != bottom && west != east", "false"], ["\"SI\"", "\"Si\""]];
    let alone = mistakes.map(|mistake| score(&mistake).0);
    for slip in slips {
        let (points, report) = score(&slip);
        assert!(points == 13 && !report.contains("the sample"), "{report}");
        for (mistake, alone) in mistakes.into_iter().zip(alone) {
            let (both, report) = score([slip, mistake].as_flattened());
            assert!(both < points.min(alone) && both >= alone - 2, "{report}");
        }
    }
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
        (RISING, 14, "meet at a corner"),
        (["[130][130]", "[129][129]"], 14, "on side 127"),
        ([ANSWER, "(ok && found == fleet && fleet.back() < 128 ?"], 14, "expected SI, got NO"),
    ] {
        let (points, report) = score(&changes);
        assert!(points == expected && report.contains(words), "{report}");
    }
}
