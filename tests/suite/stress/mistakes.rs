//! Each wrong program gets its verdict, and a small input on which it really fails.

use super::*;

/// A name, the change, the verdict, the largest side needed, and words of the report.
type Mistake = (&'static str, &'static [&'static str], &'static str, usize, &'static str);

const IN_CPP: [Mistake; 13] = [
    ("one diagonal", &["sea[r][c] && sea[r + 1][c + 1]", "false"], "WA", 2, "fall to the right"),
    ("bends", &["top != bottom && west != east", "false"], "WA", 2, "not straight"),
    ("counts ships", &["found == fleet", "found.size() == fleet.size()"], "WA", 1, "wrong length"),
    ("unsorted", &["sort(found.begin(), found.end());", ""], "WA", 3, "expected SI, got NO"),
    (
        "stale frame",
        &["sea[side + 1][i] = sea[i][side + 1] = 0;", ";"],
        "WA",
        3,
        "after a large one",
    ),
    ("stale flag", &["bool ok = true;", "static bool ok = true;"], "WA", 2, "passes alone"),
    ("small array", &["[130][130]", "[129][129]"], "RTE", 128, "too large to print"),
    (
        "room for 20",
        &[
            "found.push_back(fill(r, c));",
            "static int sizes[20]; int n = found.size(); sizes[n] = fill(r, c); found.push_back(sizes[n]);",
        ],
        "RTE",
        9,
        "many components",
    ),
    (
        "counts by size",
        &["cin >> size;", "{ static int count[129]; cin >> size; count[size]++; }"],
        "RTE",
        1,
        "judge's data may not",
    ),
    ("no newline", &[" << \"\\n\"", ""], "PE", 1, "Print a newline"),
    ("no closing 0", &[" && ships != 0", ""], "WA", 1, "does not stop at the closing 0"),
    ("unmarked", &["sea[r][c] = 2;", ""], "RTE", 2, "A stack overflow"),
    ("semicolon", &["return 0;\n}", "return 0\n}"], "CE", 0, "error"),
];

const RECURSIVE: &str = "if (sea[row][column] != 1) return 0; sea[row][column] = 2;
    if (row > 0) return 1 + fill(row + 1, column) + fill(row - 1, column)
        + fill(row, column + 1) + fill(row, column - 1);
    int size = 0;";

const IN_JAVA: [Mistake; 5] = [
    ("missing ships", &[" && fleet.isEmpty()", ""], "WA", 1, "missing ships"),
    ("no frame", &["[side + 2][side + 2]", "[side + 1][side + 1]"], "RTE", 1, "IndexOutOfBounds"),
    ("prompt", &["int side =", "System.out.println(\"Lado:\"); int side ="], "WA", 1, "no prompts"),
    (
        "answers early",
        &[
            "sea[r][c] = in.nextInt();",
            "sea[r][c] = Collections.max(fleet) > side ? 0 : in.nextInt();",
        ],
        "",
        4,
        "It fails on",
    ),
    ("recursive", &["int size = 0;", RECURSIVE], "RTE", 128, "A stack overflow"),
];

const IN_PYTHON: [Mistake; 7] = [
    ("accent", &["\"SI\"", "\"SÍ\""], "WA", 1, "with no accent"),
    (
        "sets",
        &["sorted(found) == sorted(fleet)", "set(found) == set(fleet)"],
        "WA",
        1,
        "repeated sizes",
    ),
    (
        "sums",
        &["sorted(found) == sorted(fleet)", "sum(found) == sum(fleet)"],
        "WA",
        3,
        "wrong length",
    ),
    ("index -1", &["(r + 1, c + d) in", "(r + 1, (c + d) % side) in"], "WA", 3, "opposite edges"),
    ("prompt", &["side = int(input())", "side = int(input(\"lado: \"))"], "WA", 1, "no prompts"),
    ("no closing 0", &["while int(input()) != 0:", "while input():"], "RTE", 1, "the closing 0"),
    ("endless", &["cells, cells.pop()", "set(cells), min(cells)"], "TLE", 1, "got nothing"),
];

/// `commands` build the program without `flota`, and the last one runs it.
fn check(name: &str, right: &str, mistakes: &[Mistake], commands: &[&str]) {
    for &(mistake, changes, code, side, words) in mistakes {
        let folder = Folder::new().with(name, changed(right, changes));
        let limit = if code == "TLE" { "--time 3" } else { "" };
        let found = stress(&folder, &format!("{name} --save in {limit}"));
        let report = found.stdout.split_whitespace().collect::<Vec<_>>().join(" ");
        assert!(
            report.starts_with(&format!("{name}: {code}")) && report.contains(words),
            "{mistake}: {}",
            found.stdout
        );
        assert_eq!((found.stderr.as_str(), found.code), ("", 1), "{mistake}");
        if code == "CE" {
            continue;
        }
        let input = std::fs::read_to_string(folder.0.join("in")).unwrap();
        let cases = parse(&input);
        assert_eq!(flota("lint", &input), quiet(""), "{mistake}");
        assert!(
            cases.len() <= 2 && cases.iter().all(|case| case.rows.len() <= side),
            "{mistake}: {}",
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
            "{mistake}"
        );
        let (ran, expected) =
            (outputs.next().unwrap(), cases.iter().map(|case| verdict(case.is_valid())));
        assert!(
            !ran.status.success() || ran.stdout != expected.collect::<String>().as_bytes(),
            "{mistake}"
        );
    }
}

#[test]
fn in_cpp() {
    if has("c++") && has("env") {
        check(
            "a.cpp",
            CPP,
            &IN_CPP,
            &["c++ -fsanitize=bounds -fno-sanitize-recover=all a.cpp -o a", "env ./a"],
        );
    }
}

#[test]
fn in_java() {
    if has("javac") {
        // Uncompiled, as at a fresh start, a recursion of a given depth always needs the same stack.
        check(
            "Barcos.java",
            JAVA,
            &IN_JAVA,
            &["javac -d . Barcos.java", "java -Xint es.clase.flota.Barcos"],
        );
    }
}

#[test]
fn in_python() {
    if has("python3") && has("timeout") {
        check("a.py", PYTHON, &IN_PYTHON, &["timeout 3 python3 a.py"]);
    }
}
