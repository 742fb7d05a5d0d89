//! Each wrong program gets its verdict, its causes and no others, and a small input on which it
//! really fails.

use super::{CPP, ERASING, JAVA, PYTHON, SCANNING, changed, stress};
use crate::support::boards::{parse, verdict};
use crate::support::{Folder, flota, has, piped, quiet};

struct Mistake {
    name: &'static str,
    /// Pairs of a piece of the right program and what stands in its place.
    changes: &'static [&'static str],
    verdict: &'static str,
    /// The largest side that the failing input needs.
    side: usize,
    /// Exactly the causes that are true of the program, as the CSV lists them.
    causes: &'static str,
    words: &'static str,
}

const fn mistake(
    name: &'static str,
    changes: &'static [&'static str],
    (verdict, causes): (&'static str, &'static str),
    side: usize,
    words: &'static str,
) -> Mistake {
    Mistake { name, changes, verdict, side, causes, words }
}

#[rustfmt::skip]
const IN_CPP: &[Mistake] = &[
    mistake("one diagonal", &["sea[r][c] && sea[r + 1][c + 1]", "false"],
        ("WA", "corner-contact, direction"), 2, "falls to the right"),
    mistake("bends", &["top != bottom && west != east", "false"], ("WA", "bend"), 2, "not straight"),
    mistake("counts ships", &["found == fleet", "found.size() == fleet.size()"],
        ("WA", "wrong-length"), 1, "lengths of the fleet"),
    mistake("unsorted ships", &["sort(found.begin(), found.end());", ""],
        ("WA", "ship-order"), 3, "expected SI, got NO"),
    mistake("unsorted fleet", &["sort(fleet.begin(), fleet.end());", ""],
        ("WA", "fleet-order"), 3, "in the order 1 2"),
    mistake("stale frame", &["sea[side + 1][i] = sea[i][side + 1] = 0;", ";"],
        ("WA", "earlier-case"), 3, "passes alone"),
    mistake("stale flag", &["bool ok = true;", "static bool ok = true;"],
        ("WA", "earlier-case"), 2, "passes alone"),
    mistake("small array", &["[130][130]", "[129][129]"], ("RTE", "large-board"), 128, "too large to print"),
    mistake("room for 20", &["found.push_back(fill(r, c));",
        "static int sizes[20]; int n = found.size(); sizes[n] = fill(r, c); found.push_back(sizes[n]);"],
        ("RTE", ""), 9, "It crashed at a.cpp:32: 32 | static int sizes[20];"),
    mistake("counts by size", &["cin >> size;", "{ static int count[129]; cin >> size; count[size]++; }"],
        ("RTE", "huge-sizes"), 1, "(run-time error), only with ships of more than 128 cells"),
    mistake("no newline", &[" << \"\\n\"", ""], ("PE", "no-newline"), 1, "Print a newline"),
    mistake("no closing 0", &[" && ships != 0", ""], ("WA", "extra-answers, closing-zero"), 1, "does not stop at the closing 0"),
    mistake("unmarked", &["sea[r][c] = 2;", ""], ("RTE", "endless-recursion"), 2, "as visited"),
    mistake("semicolon", &["return 0;\n}", "return 0\n}"], ("CE", ""), 0, "error"),
    mistake("no loop", &["while (cin >> ships", "if (cin >> ships"], ("WA", "first-case-only"), 1, "one answer"),
    mistake("stops at a NO", &[" << \"\\n\";", " << \"\\n\"; if (found != fleet) break;"],
        ("WA", "stops-early"), 1, "not all answered"),
    mistake("a file", &["int ships;", "int ships; freopen(\"datos.txt\", \"r\", stdin);"],
        ("WA", "reads-a-file"), 1, "a.cpp:17 opens a file"),
    mistake("returns 1", &["return 0;\n}", "return 1;\n}"], ("RTE", "exit-code"), 1, "Its answers to this input are right, but it exits with code 1"),
    mistake("at", &["found == fleet", "found.at(0) > 0 && found == fleet"],
        ("RTE", ""), 1, "It crashed at a.cpp:38: 38 | cout << (ok && found.at(0)"),
    mistake("index", &["found == fleet", "found[0] > 0 && found == fleet"],
        ("RTE", ""), 1, "\"\\n\"; index out of range The smallest"),
];

#[rustfmt::skip]
const IN_SCANNING: &[Mistake] = &[
    mistake("last column", &["c >= side)", "c >= side - 1)"], ("WA", "edge"), 1, "water added on the right,"),
    mistake("only across", &["across > down ? across : down", "across"],
        ("WA", "wrong-length, direction"), 2, "with the ship vertical"),
    mistake("no count", &[" && found == ships", ""], ("WA", "missing-ship"), 1, "is missing"),
    mistake("spare ships", &["if (wanted[length] == 0) ok = false;", "if (wanted[length] == 0) continue;"],
        ("WA", "extra-ship"), 3, "one ship too many"),
    mistake("assignment", &["found == ships", "(found = ships)", "if (size > 128)", "if (side = size > 128)"],
        ("WA", "missing-ship"), 1, "(compiler-warning): a.cpp:19: suggest parentheses"),
    ];

#[rustfmt::skip]
const IN_ERASING: &[Mistake] = &[
    mistake("no contacts", &["if (has_neighbour(", "if (false && has_neighbour("],
        ("WA", "corner-contact"), 2, "meet at a corner"),
    mistake("answers at once", &["cin >> side;", "cin >> side; if (*fleet.rbegin() > side) { cout << \"NO\\n\"; continue; }"],
        ("WA", "extra-answers, unread-board"), 1, "after reading 0 of the 1 cells"),
];

const RECURSIVE: &str = "if (sea[row][column] != 1) return 0;
    sea[row][column] = 2;
    if (row > 0) return 1 + fill(row + 1, column) + fill(row - 1, column) + fill(row, column + 1) + fill(row, column - 1);
    int size = 0;";

#[rustfmt::skip]
const IN_JAVA: &[Mistake] = &[
    mistake("missing ships", &[" && fleet.isEmpty()", ""], ("WA", "missing-ship"), 1, "is missing"),
    mistake("no frame", &["[side + 2][side + 2]", "[side + 1][side + 1]"],
        ("RTE", "edge"), 1, "It crashed at Barcos.java:15: 15 | if (sea[r][c] != 1) continue; java.lang.ArrayIndexOutOfBounds"),
    mistake("prompt", &["int side =", "System.out.println(\"Lado:\"); int side ="], ("WA", "prompts"), 1, "no prompts"),
    mistake("answers early", &["sea[r][c] = in.nextInt();", "sea[r][c] = Collections.max(fleet) > side ? 0 : in.nextInt();"],
        ("RTE", "unread-board"), 4, "Always read the whole board"),
    mistake("second thread", &["[side + 2][side + 2]", "[side + 1][side + 1]", "public static void main(",
        "public static void main(String[] a) { new Thread() { public void run() { go(null); } }.start(); } static void go("],
        ("WA", "edge"), 1, "It crashed at Barcos.java:15: 15 | if (sea[r][c] != 1) continue; java.lang.ArrayIndexOutOfBounds"),
    mistake("recursive", &["int size = 0;", RECURSIVE], ("RTE", "deep-recursion"), 128, "only on a large board"),
];

#[rustfmt::skip]
const IN_PYTHON: &[Mistake] = &[
    mistake("accent", &["\"SI\"", "\"SÍ\""], ("WA", "spelling"), 1, "with no accent"),
    mistake("sets", &["sorted(found) == sorted(fleet)", "set(found) == set(fleet)"],
        ("WA", "missing-ship"), 1, "is missing"),
    mistake("sums", &["sorted(found) == sorted(fleet)", "sum(found) == sum(fleet)"],
        ("WA", "wrong-length"), 3, "lengths of the fleet"),
    mistake("index -1", &["(r + 1, c + d) in", "(r + 1, (c + d) % side) in"],
        ("WA", "wraps-round"), 3, "wrapped round"),
    mistake("a typing slip", &["def take", "import colections\ndef take"],
        ("RTE", "missing-module"), 1, "The module 'colections' is not installed here"),
    mistake("prompt", &["side = int(input())", "side = int(input(\"lado: \"))"], ("WA", "prompts"), 1, "no prompts"),
    mistake("no closing 0", &["while int(input()) != 0:", "while input():"],
        ("RTE", "closing-zero"), 1, "It crashed at a.py:15: 15 | fleet = "),
    mistake("endless", &["cells, cells.pop()", "set(cells), min(cells)"], ("TLE", ""), 1, "got nothing"),
];

/// `commands` build the program without `flota`, and the last one runs it.
fn check(file: &str, right: &str, mistakes: &[Mistake], commands: &[&str]) {
    for mistake in mistakes {
        let name = mistake.name;
        let folder = Folder::new().with(file, changed(right, mistake.changes));
        let limit = if mistake.verdict == "TLE" { "--time 3" } else { "" };
        let found = stress(&folder, &format!("{file} --save in --csv csv {limit}"));
        let report = found.stdout.split_whitespace().collect::<Vec<_>>().join(" ");
        assert!(
            report.starts_with(&format!("{file}: {} (", mistake.verdict))
                && report.contains(mistake.words),
            "{name}: {}",
            found.stdout
        );
        assert_eq!((found.stderr.as_str(), found.code), ("", 1), "{name}");
        if mistake.verdict == "CE" {
            continue;
        }
        let csv = folder.read("csv");
        let causes = csv.split_once(" (").and_then(|(_, rest)| rest.split_once(')'));
        assert_eq!(
            causes.map_or("", |(causes, _)| causes),
            mistake.causes,
            "{name}: {}",
            found.stdout
        );
        assert!(
            mistake.verdict == "WA" || !report.contains("missing:"),
            "{name}: {}",
            found.stdout
        );

        let input = folder.read("in");
        let cases = parse(&input);
        assert_eq!(flota("lint", &input), quiet(""), "{name}");
        assert!(
            cases.len() <= 2 && cases.iter().all(|case| case.rows.len() <= mistake.side),
            "{name}: {}",
            found.stdout
        );
        let mut outputs = commands.iter().map(|line| {
            let mut words = line.split(' ');
            let mut command = piped(words.next().unwrap());
            let stdin = std::fs::File::open(folder.0.join("in")).unwrap();
            command.args(words).current_dir(&folder.0).stdin(stdin).output().unwrap()
        });
        assert!(
            outputs.by_ref().take(commands.len() - 1).all(|built| built.status.success()),
            "{name}"
        );
        let ran = outputs.next().unwrap();
        let expected: String = cases.iter().map(|case| verdict(case.is_valid())).collect();
        assert!(!ran.status.success() || ran.stdout != expected.as_bytes(), "{name}");
    }
}

fn check_cpp(right: &str, mistakes: &[Mistake]) {
    if has("c++") && has("env") {
        let build = "c++ -fsanitize=bounds -fno-sanitize-recover=all a.cpp -o a";
        check("a.cpp", right, mistakes, &[build, "env ./a"]);
    }
}

fn check_java(mistakes: &[Mistake]) {
    if has("javac") {
        // Uncompiled, as at a fresh start, a recursion of a given depth always needs the same stack.
        let commands = ["javac -d . Barcos.java", "java -Xint es.clase.flota.Barcos"];
        check("Barcos.java", JAVA, mistakes, &commands);
    }
}

fn check_python(mistakes: &[Mistake]) {
    if has("python3") && has("timeout") {
        check("a.py", PYTHON, mistakes, &["timeout 3 python3 a.py"]);
    }
}

#[test]
fn the_first_in_cpp() {
    check_cpp(CPP, &IN_CPP[..1]);
}

#[test]
#[ignore = "it compiles about twenty programs"]
fn the_rest_in_cpp_with_a_flood_fill() {
    check_cpp(CPP, &IN_CPP[1..]);
}

#[test]
#[ignore = "it compiles seven programs"]
fn in_cpp_without_a_flood_fill() {
    check_cpp(SCANNING, IN_SCANNING);
    check_cpp(ERASING, IN_ERASING);
}

#[test]
#[ignore = "it starts Java hundreds of times"]
fn in_java() {
    check_java(IN_JAVA);
}

#[test]
#[ignore = "it starts Python hundreds of times, and waits for time limits"]
fn in_python() {
    check_python(IN_PYTHON);
}

#[test]
#[ignore = "it tests each wrong program twice"]
fn a_slip_between_cases_never_raises_a_score() {
    if !["c++", "javac", "python3"].into_iter().all(has) {
        return;
    }
    // Each slip keeps the data of one case for the next.
    let java = [
        "List<Integer> fleet = new ArrayList<>();",
        "",
        "Scanner in =",
        "List<Integer> fleet = new ArrayList<>(); Scanner in =",
    ];
    for (ending, right, mistakes, slip) in [
        ("cpp", CPP, IN_CPP, &[", found;", "; static vector<int> found;"][..]),
        ("cpp", SCANNING, IN_SCANNING, &["int wanted[", "static int wanted["]),
        ("cpp", ERASING, IN_ERASING, &["multiset<int> fleet;", "static multiset<int> fleet;"]),
        ("java", JAVA, IN_JAVA, &java),
        ("py", PYTHON, IN_PYTHON, &["    found = []\n", "", "def take", "found = []\ndef take"]),
    ] {
        for mistake in mistakes {
            let wrong = changed(right, mistake.changes);
            let folder = Folder::new().with(&format!("a/a.{ending}"), &wrong);
            let folder = folder.with(&format!("b/a.{ending}"), changed(&wrong, slip));
            let json = stress(&folder, "--json --time 3 a b").stdout;
            let points = |rest: &str| rest.split(',').next().unwrap().parse::<usize>().unwrap();
            let scores: Vec<_> = json.split("\"passed\":").skip(1).map(points).collect();
            assert!(scores[1] <= scores[0].min(13), "{}: {json}", mistake.name);
        }
    }
}
