//! `flota stress`, on right programs, on students' mistakes and on programs that misbehave.

mod class;
mod mistakes;
#[cfg(unix)]
mod new_compilers;
mod outputs;
mod right_programs;
mod score;
#[cfg(unix)]
mod unruly;

use std::collections::HashSet;
use std::ops::Range;

use crate::support::boards::*;
use crate::support::sweep::sweep;
use crate::support::*;

const CPP: &str = include_str!("../../programs/right.cpp");
const SCANNING: &str = include_str!("../../programs/scanning.cpp");
const ERASING: &str = include_str!("../../programs/erasing.cpp");
const JAVA: &str = include_str!("../../programs/Right.java");
const PYTHON: &str = include_str!("../../programs/right.py");

/// Each pair is a piece of the right program and what stands in its place.
fn changed(right: &str, changes: &[&str]) -> String {
    changes.chunks(2).fold(right.to_owned(), |text, pair| {
        assert!(text.contains(pair[0]), "{}", pair[0]);
        text.replace(pair[0], pair[1])
    })
}

/// Tests share the machine, so the limit is far above the usual one.
fn stress(folder: &Folder, arguments: &str) -> Outcome {
    let temporary = Folder::new();
    let mut command = command(&format!("stress --time 60 {arguments}"));
    let found = run(command.current_dir(&folder.0).env("TMPDIR", &temporary.0), "");
    assert_eq!(std::fs::read_dir(&temporary.0).unwrap().count(), 0, "a temporary folder is left");
    found
}

sweep!(the_suite_is_exact_right_and_holds_its_traps, 1 of 3);
fn the_suite_is_exact_right_and_holds_its_traps(seeds: Range<u64>) {
    for seed in seeds.map(|seed| ["", "--seed 1", "--seed 2"][seed as usize]) {
        let cases = crate::generate::generate(&format!("--kind suite {seed}"));
        assert_eq!(flota("lint", file(&cases)), quiet(""));
        let shapes: Vec<_> = cases
            .iter()
            .map(|case| (case.rows.len(), oracle::components(&case.rows).len()))
            .collect();
        assert!(shapes.contains(&(9, 25)) && shapes.contains(&(128, 4096)));
        let is_huge = |case: &Case| case.fleet.iter().any(|&size| size > 128);
        assert!(cases[cases.iter().position(is_huge).unwrap()..].iter().all(is_huge));
        assert!(file(&cases[..2]) == include_str!("../../../samples/statement.in"));
    }
    assert_eq!(flota("generate --kind suite", ""), flota("generate --kind suite --seed 137", ""));
    assert_eq!(flota("generate --kind suite --cases 3", "").code, 2);
}

#[test]
fn the_long_suite_holds_the_short_one_and_what_that_lacks() {
    let long = crate::generate::generate("--kind long-suite");
    assert_eq!(flota("lint", file(&long)), quiet(""));
    let texts: HashSet<_> = long.iter().map(Case::text).collect();
    assert!(
        crate::generate::generate("--kind suite").iter().all(|case| texts.contains(&case.text()))
    );
    for lacking in
        ["2 1 2 2 1 0 1 1 0", "2 2 2 2 1 0 1 1 0", "2 1 128 1 1 0", "10 2 2 2 2 2 2 2 2 2 2 1 1 0"]
    {
        assert!(texts.contains(&parse(lacking)[0].text()), "{lacking}");
    }
    let boards: HashSet<_> = long.iter().map(|case| &case.rows).collect();
    assert!(every_board(3).all(|rows| boards.contains(&rows)));
}

fn submission(language: &str) -> String {
    flota(&format!("submission {language}"), "").stdout
}

fn assert_all_accepted(folder: &Folder, count: usize) {
    let found = stress(folder, "--json .");
    let accepted = found.stdout.matches(r#""verdict":"AC","passed":15,"out_of":15}"#).count();
    assert_eq!((accepted, found.code), (count, 0), "{found:?}");
}

#[test]
#[ignore = "it runs the whole suite in five languages"]
fn a_right_program_in_each_language_is_accepted() {
    if ["c++", "javac", "python3"].into_iter().all(has) {
        let folder = Folder::new().with("a.cpp", CPP).with("c d.java", JAVA).with("e.py", PYTHON);
        assert_all_accepted(
            &folder.with("f.c", submission("c")).with("i 1.rs", submission("rust")),
            5,
        );
    }
}

#[test]
#[ignore = "it compiles two programs"]
fn a_wrong_program_in_c_and_in_rust_is_caught() {
    if has("cc") {
        let misspelt = |language| changed(&submission(language), &["\"SI", "\"Si"]);
        let found =
            stress(&Folder::new().with("a.c", misspelt("c")).with("b.rs", misspelt("rust")), ".");
        assert_eq!(
            found.stdout.matches("WA   14/15  SI or NO is misspelt").count(),
            2,
            "{found:?}"
        );
    }
}

#[test]
#[ignore = "it compiles several programs"]
fn no_leak_and_no_other_submission_is_blamed() {
    if !has("c++") || !has("javac") {
        return;
    }
    let leaky = changed(CPP, &["bool ok = true;", "bool ok = *new bool(true);"]);
    let folder = Folder::new().with("b.cc", leaky).with("g.cpp", submission("cpp"));
    assert_all_accepted(&folder.with("h.java", submission("java")), 3);
    let itself = run(command("stress --json --").arg(env!("CARGO_BIN_EXE_flota")), "");
    assert!(itself.stdout.contains(r#""verdict":"AC""#) && itself.code == 0);
}

#[test]
#[ignore = "it compiles a program three times, and the README shows this report"]
fn the_report_of_a_wrong_answer() {
    if !has("c++") {
        return;
    }
    let folder =
        Folder::new().with("mio.cpp", changed(CPP, &["sea[r][c] && sea[r + 1][c - 1]", "false"]));
    let report = "\
mio.cpp: WA (wrong answer)
  score: 13/15
  pairs of a right and a wrong board that it tells apart: 47 of 53
  it fails on a pair of these kinds: contacts on the rising diagonal
The smallest input that shows it:

2
1 1
2
0 1
1 0
0

expected NO, got SI
  touching: B1 and A2 meet at a corner
   A B
 1 . !
 2 ! .
It says SI although two ships meet at a corner.
It passes when the board is mirrored left to right. It fails on the diagonal
    that rises to the right.
";
    assert_eq!(stress(&folder, "mio.cpp"), outcome(report, "", 1));
    let json = r#"{"program":"mio.cpp","verdict":"WA","input":"2\n1 1\n2\n0 1\n1 0\n0\n","expected":"NO\n","got":"SI\n","traps":["rising-corners"],"causes":["corner-contact","direction"],"passed":13,"out_of":15}"#;
    assert_eq!(stress(&folder, "mio.cpp --json --lang ca").stdout, format!("{json}\n"));
    assert!(stress(&folder, "mio.cpp --lang es").stdout.contains("WA (respuesta incorrecta)"));
}

#[test]
#[ignore = "it starts Python a hundred times"]
fn several_programs_give_a_table_and_an_error_stops_none() {
    if !has("python3") || !has("c++") {
        return;
    }
    let folder = Folder::new().with("a.py", "print(").with("b.c", "").with("ok.py", PYTHON);
    let folder = folder.with("tilde.py", changed(PYTHON, &["\"SI\"", "\"Si\""]));
    let found = run(
        command("stress --time 60 a.py b.c tilde.py ok.py")
            .current_dir(&folder.0)
            .env("CC", "no-cc"),
        "",
    );
    let rows: Vec<_> = found.stdout.lines().collect();
    assert!(
        rows[0].starts_with("a.py      CE    0/15  SyntaxError")
            && rows[2].starts_with("ok.py     AC   15/15  right on all")
    );
    assert_eq!(
        (rows[1], rows.len(), found.code),
        ("tilde.py  WA   14/15  SI or NO is misspelt", 5, 2)
    );
    assert_eq!(rows[4], "4 in all: 1 AC, 1 WA, 1 CE, 1 not tested");
    assert!(found.stderr.starts_with("flota: b.c: this needs no-cc, which is not on the PATH"));
}

#[test]
fn options_are_checked_and_a_source_is_never_overwritten() {
    let folder = Folder::new().with("a.py", PYTHON).with("a.js", "let a;").with("a.zip", "PK");
    for (arguments, message) in [
        ("--json", "name the program"),
        ("a.py --time 0", "expected seconds"),
        ("a.py a.py --save x", "--save is for one program"),
        ("a.py --save x --csv x", "also another output"),
        ("a.py --grades x --csv ./x", "also another output"),
        ("a.py --save ./a.py", "also an input"),
        ("--save a.py -- python3 a.py", "also an input"),
        ("--save a.js a.py", "a.js: this is a source file"),
        ("a.py none", "none: cannot read"),
        ("a.js", "flota can build .c, .cpp, .cc, .java, .py and .rs; for another language"),
        ("a.zip", "-- COMMAND; unzip it first"),
        ("-- no-such-command", "no-such-command: cannot run"),
    ] {
        let found = stress(&folder, arguments);
        assert!(found.stderr.contains(message) && found.code == 2, "{arguments}: {found:?}");
    }
    assert!(stress(&Folder::new(), ".").stderr.contains("there is no .c, "));
    assert!(folder.flota("a.py", "").stderr.ends_with("; did you mean \"flota stress a.py\"?\n"));
}

#[test]
#[ignore = "it compiles several programs"]
fn a_report_says_nothing_untrue_or_useless() {
    if !has("c++") {
        return;
    }
    let report =
        |changes| stress(&Folder::new().with("a.cpp", changed(CPP, changes)), "a.cpp").stdout;
    let swapped = report(&["push_back(fill(r, c))", "push_back(fill(c, r))"]);
    assert!(swapped.starts_with("a.cpp: WA") && !swapped.contains("at the edge"), "{swapped}");
    let opposite = report(&["\"SI\" : \"NO\"", "\"NO\" : \"SI\""]);
    assert!(
        opposite.contains("it swaps SI and NO") && !opposite.contains("although"),
        "{opposite}"
    );
    let late_crash = report(&["return 0;\n}", "cout.flush(); abort();\n}"]);
    assert!(
        late_crash.starts_with("a.cpp: RTE") && !late_crash.contains("expected"),
        "{late_crash}"
    );
}
