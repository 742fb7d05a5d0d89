//! Whether `flota stress` catches one-change mutants of right programs.
//!
//! A mutant that gets AC is run on many more cases, whose answers the generator knows from how it
//! built them. It is printed in any case, so that a reader can see whether it is still right.

use std::fs::{self, File};
use std::path::Path;
use std::process::Command;

use crate::measure::flota;

const PROGRAMS: [(&str, &str); 3] = [
    ("fill", include_str!("../programs/right.cpp")),
    ("scan", include_str!("../programs/scanning.cpp")),
    ("erase", include_str!("../programs/erasing.cpp")),
];

#[rustfmt::skip]
const CHANGES: [(&str, &str); 33] = [
    (" < ", " <= "), (" <= ", " < "), (" > ", " >= "), (" >= ", " > "), (" == ", " != "), (" != ", " == "),
    (" == ", " >= "), (" == ", " <= "), (" != ", " < "), (" && ", " || "), (" || ", " && "),
    (" + ", " - "), (" - ", " + "), (" + 1", ""), (" - 1", ""), (" + 1", " + 2"), ("= 0", "= 1"), ("= 1", "= 0"),
    ("= 1", "= 2"), ("true", "false"), ("false", "true"), ("continue", "break"), ("++", "--"), ("--", "++"),
    ("!sea", "sea"), ("min(", "max("), ("max(", "min("), ("[r][c]", "[c][r]"), ("(r, c", "(c, r"),
    ("128", "127"), ("129", "128"), ("130", "129"), ("if (", "if (false && "),
];

/// Each mutant's name, its changed line and its source.
fn mutants() -> Vec<(String, String, String)> {
    let mut mutants = Vec::new();
    for (style, source) in PROGRAMS {
        let code_start = source.find("\n\n").unwrap();
        for (from, to) in CHANGES {
            for (at, _) in source.match_indices(from).filter(|&(at, _)| at > code_start) {
                let mutant = format!("{}{to}{}", &source[..at], &source[at + from.len()..]);
                let line = mutant
                    .lines()
                    .nth(source[..at].matches('\n').count())
                    .unwrap()
                    .trim()
                    .to_owned();
                mutants.push((format!("{style}{}.cpp", mutants.len()), line, mutant));
            }
        }
    }
    mutants
}

pub fn run() {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("mutants");
    fs::create_dir_all(&folder).unwrap();
    let mutants = mutants();
    for (name, _, source) in &mutants {
        fs::write(folder.join(name), source).unwrap();
    }
    let mut stress = flota("stress --json --time 1");
    let report = stress
        .args(mutants.iter().map(|(name, ..)| name))
        .current_dir(&folder)
        .output()
        .unwrap()
        .stdout;
    let report = String::from_utf8(report).unwrap();
    assert_eq!(report.lines().count(), mutants.len());
    let survivors: Vec<_> = mutants
        .iter()
        .zip(report.lines())
        .filter(|(_, line)| line.contains("\"verdict\":\"AC\""))
        .collect();
    let explained = report
        .lines()
        .filter(|line| line.contains("\"causes\":") || line.contains("\"line\":"))
        .count();
    println!(
        "\n{} mutants: {} caught, of which {explained} got a cause or a line. The survivors:",
        mutants.len(),
        mutants.len() - survivors.len()
    );
    let more_cases = "generate --seed 9 --cases 100000 --side 1-9 -o in --answers out";
    assert!(flota(more_cases).current_dir(&folder).status().unwrap().success());
    for ((name, line, _), _) in survivors {
        let built = Command::new("c++")
            .args(["-O1", "-w", name, "-o", "mutant"])
            .current_dir(&folder)
            .status();
        assert!(built.unwrap().success());
        let output = Command::new(folder.join("mutant"))
            .stdin(File::open(folder.join("in")).unwrap())
            .output()
            .unwrap();
        let is_right = output.stdout == fs::read(folder.join("out")).unwrap();
        println!("{name:14} {}  {line}", if is_right { "agrees" } else { "WRONG " });
    }
    compare_scores(&folder, mutants.iter().map(|(name, ..)| &name[..]).zip(report.lines()));
    fs::remove_dir_all(folder).unwrap();
}

/// A higher score should go with more right answers, on cases that the score has not seen.
fn compare_scores<'a>(folder: &Path, results: impl Iterator<Item = (&'a str, &'a str)>) {
    const CASES: usize = 1000;
    let generate = format!("generate --seed 9 --cases {CASES} --side 2-12 -o in --answers out");
    assert!(flota(&generate).current_dir(folder).status().unwrap().success());
    let expected = fs::read_to_string(folder.join("out")).unwrap();
    let mut bands: [Vec<usize>; 5] = Default::default();
    for (name, line) in results.filter(|(_, line)| !line.contains("\"verdict\":\"AC\"")) {
        let (_, rest) = line.split_once("\"passed\":").unwrap();
        let score: usize = rest.split(',').next().unwrap().parse().unwrap();
        let script =
            format!("c++ -O1 -w {name} -o mutant && timeout 1 ./mutant < in | head -{CASES}");
        let output = Command::new("sh").args(["-c", &script]).current_dir(folder).output().unwrap();
        let answers = String::from_utf8_lossy(&output.stdout);
        bands[score / 3].push(
            answers.lines().zip(expected.lines()).filter(|(got, right)| got == right).count(),
        );
    }
    println!("The share of {CASES} other cases that the caught mutants answer rightly:");
    for (band, right) in bands.iter().enumerate() {
        let share = 100 * right.iter().sum::<usize>() / (CASES * right.len()).max(1);
        println!("score {:2} to {:2}: {:3} mutants, {share}%", 3 * band, 3 * band + 2, right.len());
    }
}
