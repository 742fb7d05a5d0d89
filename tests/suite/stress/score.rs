//! The score follows how much of the problem a program has solved.
//!
//! Each figure is worked out from the drawings in `src/stress/run/pairs.rs`. With every pair right
//! it is 14. Each kind that is lost costs a point, and so does a part of one.

use super::{CPP, ERASING, PYTHON, SCANNING, changed, stress};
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

fn python(changes: &[&str]) -> (usize, String) {
    score_of("a.py", &changed(PYTHON, changes))
}

/// The same for the right program without a flood fill, as C.
fn in_c(changes: &[&str]) -> (usize, String) {
    let source = changed(SCANNING, &["<cstdio>", "<stdio.h>\n#include <stdbool.h>"]);
    score_of("a.c", &changed(&source, changes))
}

/// Checks the score, and all that the report says about it after the number of right pairs.
#[track_caller]
fn assert_score((points, report): (usize, String), expected: usize, pairs: usize, lost: &str) {
    let details = report.split_once("tells apart: ").expect(&report).1;
    let ends = ["The smallest input", "An input that", "It crashed at"];
    let end = ends.iter().filter_map(|words| details.find(words)).min().unwrap();
    let wanted = format!("{pairs} of 53 {lost}");
    assert_eq!((points, details[..end].trim()), (expected, wanted.trim()), "{report}");
}

fn kinds(names: &str) -> String {
    format!("it fails on a pair of these kinds: {names}")
}

#[test]
#[ignore = "it compiles several programs"]
fn a_program_that_does_not_look_at_the_board_gets_nothing() {
    if !has("c++") {
        return;
    }
    for guess in [
        "(false ?",
        "(true ?",
        "(!(ok && found == fleet) ?",
        "(side == 6 ?",
        "(fleet.back() <= side ?",
        "(turn++ % 2 ?",
    ] {
        assert_score(score(&[ANSWER, guess, "int ships;", "int ships, turn = 0;"]), 0, 0, "");
    }
    let prompt = "for (int c = 1; c <= side; c++) cout << \"Casilla (1 si hay barco):\\n\", cin";
    let asks = ["for (int c = 1; c <= side; c++) cin", prompt, ANSWER, "(false ?"];
    assert_score(score(&asks), 0, 0, "");
    for printed in ["SI\\nNO", "Valid (SI/NO): NO"] {
        let source = format!("#include <stdio.h>\nint main() {{ puts(\"{printed}\"); }}");
        assert_score(score_of("a.cpp", &source), 0, 0, "");
    }
}

#[test]
#[ignore = "it compiles several programs, and starts Python hundreds of times"]
fn a_slip_about_boards_costs_its_own_kinds() {
    if !["cc", "c++", "python3"].into_iter().all(has) {
        return;
    }
    let last_line =
        ["at(r, c - 1)) continue", "at(r, c - 1) || r == side - 1 || c == side - 1) continue"];
    assert_score(in_c(&last_line), 13, 49, &kinds("ships at an edge"));
    let wraps = ["(r + 1, c + d) in", "(r + 1, (c + d) % side) in"];
    assert_score(python(&wraps), 13, 50, &kinds("ships at an edge"));
    assert_score(score(&RISING), 13, 47, &kinds("contacts on the rising diagonal"));
    let both = "the sample, contacts on the falling diagonal, contacts on the rising diagonal";
    assert_score(score([RISING, FALLING].as_flattened()), 11, 40, &kinds(both));
    // It overlooks a corner if both ships go on upright from there.
    let upright = [
        "if (at(r + 1, c - 1) || at(r + 1, c + 1))",
        "for (int d = -1; d < 2; d += 2) if (at(r + 1, c + d) && !(at(r - 1, c) && at(r + 2, c + d)))",
    ];
    let corners = "contacts on the falling diagonal, contacts on the rising diagonal";
    assert_score(in_c(&upright), 13, 51, &kinds(corners));

    let compared = "sorted(found) == sorted(fleet)";
    let sums = python(&[compared, "sum(found) == sum(fleet)"]);
    let lengths =
        "wrong lengths, sizes in any order, ships of one cell, ships at an edge, ten ships";
    assert_score(sums, 9, 35, &kinds(lengths));
    let sets = python(&[compared, "set(found) == set(fleet)"]);
    assert_score(sets, 13, 49, &kinds("repeated sizes"));
    let unsorted = score(&["sort(fleet.begin(), fleet.end());", ""]);
    assert_score(unsorted, 13, 51, &kinds("sizes in any order"));

    // It counts the straight runs of two cells or more, and checks nothing else.
    let runs = "fleet.sort() or fleet == sorted(len(run) for line in rows + list(zip(*rows)) \
        for run in ''.join(line).split('0') if len(run) > 1)";
    let only_runs = python(&[&format!("apart and {compared}"), runs]);
    assert_score(only_runs, 9, 34, &kinds(&format!("{both}, bent ships, ships of one cell")));
}

#[test]
#[ignore = "it compiles several programs, and waits for time limits"]
fn an_answer_that_was_printed_counts() {
    if !["cc", "c++", "python3"].into_iter().all(has) {
        return;
    }
    let end = "return 0;\n}";
    assert_score(in_c(&[end, "__builtin_trap();\n}"]), 14, 53, "");
    assert_score(in_c(&[end, "while (getchar() != 'q') {}\n}"]), 14, 53, "");
    let own_buffer = "ios::sync_with_stdio(false); cin.tie(0); int ships;";
    assert_score(score(&["int ships;", own_buffer, end, "abort();\n}"]), 14, 53, "");
    assert_score(
        python(&["else \"NO\")\n", "else \"NO\")\n__import__('os')._exit(1)\n"]),
        14,
        53,
        "",
    );
    let for_ever = ["cin >> ships && ships != 0", "cin >> ships, true"];
    assert_score(score(&for_ever), 14, 53, "");
}

#[test]
#[ignore = "it compiles several programs"]
fn a_banner_or_a_prompt_is_not_taken_for_an_answer() {
    if !has("c++") {
        return;
    }
    // The pause gives `flota` the time to see the banner alone.
    let banner = "cout << \"Responde SI o NO\" << endl; usleep(20000); int ships;";
    let with_usleep = ["<vector>", "<vector>\n#include <unistd.h>"];
    assert_score(score([["int ships;", banner], with_usleep].as_flattened()), 14, 53, "");
    assert_score(score(&["cout <<", "cout << \"Valid (SI/NO): \" <<"]), 14, 53, "");
    let each_cell = ["cin >> sea[r][c];", "cout << \"Barco (SI/NO):\\n\", cin >> sea[r][c];"];
    assert_score(score(&each_cell), 14, 53, "");
    let each_size = ["cin >> size;", "cout << \"Size (0 si no hay):\\n\", cin >> size;"];
    assert_score(score(&each_size), 14, 53, "");

    let leftover =
        ["[r][c - 1] && !sea[r + 1][c]) ok = false;", "[r][c - 1]) puts(\"NO\"), ok = false;"];
    let (points, report) = score(&leftover);
    // Extra answers blame no board.
    assert!(report.contains("It prints more answers") && !report.contains("It passes"), "{report}");
    assert_score((points, report), 14, 53, "");
}

#[test]
#[ignore = "it compiles several programs, and starts Python hundreds of times"]
fn the_point_for_several_cases_is_about_the_pairs_that_were_right() {
    if !["cc", "c++", "python3"].into_iter().all(has) {
        return;
    }
    let lost = "it does not earn the point for several cases in one input";
    let stale = ["bool ok = true;", "static bool ok = true;"];
    assert_score(score(&stale), 13, 53, lost);
    let rising = kinds("contacts on the rising diagonal");
    assert_score(score([stale, RISING].as_flattened()), 12, 47, &format!("{rising} {lost}"));
    assert_score(python(&["while int(input())", "if int(input())"]), 13, 53, lost);

    // This one leaves the rest of a board behind after a contact, where no later pair meets it.
    let old_cells = ["assign(side + 2, vector<int>(side + 2, 0))", "resize(130, vector<int>(130))"];
    let goes_on = ["== 0) return false;", "== 0) fleet.insert({0, length});"];
    let exit_code = ["return 0;\n}", "return 3;\n}"];
    let source = changed(ERASING, [old_cells, goes_on, exit_code].as_flattened());
    let (points, report) = score_of("a.cpp", &source);
    assert!(!report.contains("several cases") && !report.contains("Every answer"), "{report}");
    assert_score((points, report), 14, 53, "");
}

/// These are the oldest standards, and the compilers for Windows.
#[test]
#[ignore = "it needs other compilers"]
fn the_file_that_switches_the_buffers_off_builds_everywhere() {
    let folder = Folder::new()
        .with("main", "int switch_buffers_off, streams;\nint main(void) { return 0; }\n")
        .with("extra", include_str!("../../../src/stress/build/unbuffered.c"));
    for (compiler, options) in [
        ("cc", "-x c -std=c89"),
        ("c++", "-x c++ -std=c++98"),
        ("x86_64-w64-mingw32-gcc", "-x c -std=c89"),
        ("x86_64-w64-mingw32-g++", "-x c++ -std=c++11"),
    ] {
        if has(compiler) {
            let words = format!("-Wall -Wextra -pedantic -Werror {options} main extra -o program");
            let built = run(piped(compiler).args(words.split(' ')).current_dir(&folder.0), "");
            assert_eq!(built, quiet(""), "{compiler}");
        }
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
        assert_score(score(changes), 14, 53, "");
    }
}

#[test]
#[ignore = "it waits for time limits"]
fn a_hang_costs_what_a_crash_costs() {
    if has("c++") {
        for failure in ["if (ships == 10) abort();", "for (volatile int i; ships == 10;) i = 0;"] {
            let found = score(&["cin >> side;", &format!("cin >> side; {failure}")]);
            assert_score(found, 13, 51, &kinds("ten ships"));
        }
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
    assert_eq!(scores, [13, 11, 10, 4]);
}

#[cfg(unix)]
#[test]
fn answering_only_the_first_case_costs_two_points() {
    let folder = Folder::new().with_script("first", "\"$FLOTA\" 2>/dev/null | head -n 1");
    let mut command = command("stress --time 60 first");
    let found = run(command.current_dir(&folder.0).env("FLOTA", env!("CARGO_BIN_EXE_flota")), "");
    let report = found.stdout.split_whitespace().collect::<Vec<_>>().join(" ");
    let lost = "score: 13/15 pairs of a right and a wrong board that it tells apart: 53 of 53 \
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
