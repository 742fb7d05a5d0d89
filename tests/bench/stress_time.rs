//! How long `flota stress` takes.

use std::fs;
use std::path::Path;
use std::time::Instant;

use crate::measure::*;

const CPP: &str = include_str!("../programs/right.cpp");
const JAVA: &str = include_str!("../programs/Right.java");
const CLASS_RUNS: usize = 3;

fn seconds(name: &str, source: &str, code: i32) -> f64 {
    let file = Scratch::new(name);
    fs::write(&file.0, source).unwrap();
    let start = Instant::now();
    let ended = flota("stress").arg(&file.0).output().unwrap();
    assert_eq!(ended.status.code(), Some(code), "{}", String::from_utf8_lossy(&ended.stderr));
    assert!(!String::from_utf8_lossy(&ended.stdout).contains(": CE "), "it does not compile");
    start.elapsed().as_secs_f64()
}

pub fn run() {
    println!("\n`flota stress`, with compiling, and as a multiple of the right program's time.");
    for (name, right, mistakes) in [
        (
            "a.cpp",
            CPP,
            [
                ("one diagonal", "sea[r][c] && sea[r + 1][c - 1]", "false"),
                ("a small array", "[130][130]", "[129][129]"),
                ("always hangs", "int ships;", "int ships; for (volatile int i;;) i = 0;"),
                ("hangs at last", "return 0;\n}", "cout.flush(); for (volatile int i;;) i = 0; }"),
            ],
        ),
        (
            "a.java",
            JAVA,
            [
                ("one diagonal", "sea[r + 1][c - 1] + ", ""),
                ("a small array", "[side + 2][side + 2]", "[129][129]"),
                ("always hangs", "Scanner in =", "while (arguments != null); Scanner in ="),
                ("hangs at last", "\"NO\");\n        }", "\"NO\"); } while (true);"),
            ],
        ),
    ] {
        let baseline = seconds(name, right, 0);
        println!("{name:7} {:14} {baseline:5.1} s", "right");
        for (title, from, to) in mistakes {
            let taken = seconds(name, &right.replace(from, to), 1);
            println!("{name:7} {title:14} {taken:5.1} s ({:.1}x)", taken / baseline);
        }
    }
}

/// A class of 30 C++ programs, on every core and on one.
pub fn run_class() {
    list_classes();
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("class");
    let changes = [
        ("", ""),
        ("", ""),
        ("sea[r][c] && sea[r + 1][c - 1]", "false"),
        ("top != bottom && west != east", "false"),
        ("bool ok = true;", "static bool ok = true;"),
        ("[130][130]", "[129][129]"),
    ];
    for (number, (from, to)) in changes.into_iter().cycle().take(30).enumerate() {
        let student = folder.join(format!("Alumno {number}"));
        fs::create_dir_all(&student).unwrap();
        fs::write(student.join("main.cpp"), CPP.replace(from, to)).unwrap();
    }
    let seconds = |arguments: &str| {
        let start = Instant::now();
        let table = flota(arguments).arg(&folder).output().unwrap().stdout;
        assert!(String::from_utf8(table).unwrap().contains("30 in all: 10 AC, 15 WA, 5 RTE"));
        start.elapsed().as_secs_f64()
    };
    let mut one = f64::INFINITY;
    let mut all = f64::INFINITY;
    for _ in 0..CLASS_RUNS {
        one = one.min(seconds("stress --jobs 1"));
        all = all.min(seconds("stress"));
    }
    println!("\nA class of 30, best of {CLASS_RUNS}.");
    println!("{one:.1} s with --jobs 1, and {all:.1} s on every core ({:.2}x).", all / one);
    fs::remove_dir_all(folder).unwrap();
}

/// How long it takes to find out who has handed in what. `--save` is refused for a class, and that
/// is known just after the listing, so no program is run.
fn list_classes() {
    println!("\nListing students with three Python files each, best of {CLASS_RUNS}.");
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("listed");
    let files = [
        ("main", "import barcos, tablero\nprint(1)"),
        ("barcos", "print(2)"),
        ("tablero", "print(3)"),
    ];
    let mut baseline = None;
    for students in [100, 1000] {
        for student in (0..students).map(|number| folder.join(format!("Alumno {number}"))) {
            fs::create_dir_all(&student).unwrap();
            for (name, text) in files {
                fs::write(student.join(format!("{name}.py")), text).unwrap();
            }
        }
        let once = |_| {
            let start = Instant::now();
            let said = flota("stress --save unused").arg(&folder).output().unwrap().stderr;
            assert!(String::from_utf8(said).unwrap().contains("--save is for one program"));
            start.elapsed().as_secs_f64()
        };
        let seconds = (0..CLASS_RUNS).map(once).fold(f64::INFINITY, f64::min);
        println!(
            "{students:5} students {seconds:.3} s ({:.1}x)",
            seconds / *baseline.get_or_insert(seconds)
        );
    }
    fs::remove_dir_all(folder).unwrap();
}
