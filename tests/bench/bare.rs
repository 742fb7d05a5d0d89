//! Bare boards: a million small ones with `--many`, and one of the largest size.

use std::env;
use std::process::Command;
use std::time::Instant;

use crate::measure::{Scratch, flota, memory, timed};

const FLEET: &str = "--fleet 4,3,3,2,2,2,1,1,1,1";
const RUNS: usize = 3;

/// Writes the rows of one board in one of the ways in which many boards may follow each other.
type WriteBoard = fn(&[&str]) -> String;

/// Writes a file of about as many cells as a board of this side has.
type WriteFile = fn(usize) -> String;

fn best(command: &mut Command, input: &Scratch) -> (f64, Vec<u8>) {
    (0..RUNS).map(|_| timed(command, input)).min_by(|a, b| a.0.total_cmp(&b.0)).unwrap()
}

/// The best time and the output. If `FLOTA_OTHER` names another build, the two take turns, and the
/// text says how their best times compare.
fn best_beside_other(arguments: &str, input: &Scratch) -> (f64, Vec<u8>, String) {
    let Some(other) = env::var_os("FLOTA_OTHER") else {
        let (seconds, output) = best(&mut flota(arguments), input);
        return (seconds, output, String::new());
    };
    let (mut ours, mut others, mut output) = (f64::INFINITY, f64::INFINITY, Vec::new());
    for _ in 0..RUNS {
        others = others.min(timed(Command::new(&other).args(arguments.split(' ')), input).0);
        let run = timed(&mut flota(arguments), input);
        (ours, output) = (ours.min(run.0), run.1);
    }
    (ours, output, format!("  {:.2} of FLOTA_OTHER's time", ours / others))
}

pub fn run() {
    many_boards();
    one_large_board();
    odd_files();
}

fn many_boards() {
    let generated =
        flota(&format!("generate --seed 1 --side 10 {FLEET} --cases 10000")).output().unwrap();
    let cases = std::str::from_utf8(&generated.stdout).unwrap().strip_suffix("0\n").unwrap();
    let input = Scratch::repeating("bench.in", cases.as_bytes(), 100);
    let (baseline, expected) = best(flota("").env("FLOTA_THREADS", "1"), &input);
    println!(
        "\nA million 10x10 boards with --many, best of {RUNS}, as a multiple of the judge's format"
    );
    println!("on one thread ({:.0} ms).", baseline * 1000.0);
    let lines: Vec<_> = cases.lines().collect();
    let forms: [(&str, WriteBoard); 5] = [
        ("empty lines", |rows| rows.join("\n") + "\n\n"),
        ("nothing between", |rows| rows.join("\n") + "\n"),
        ("titles", |rows| format!("Tablero 7\n{}\n", rows.join("\n"))),
        ("labels", |rows| {
            let labelled = rows.iter().zip(1..).map(|(row, label)| format!("{label:2} {row}\n"));
            format!("   A B C D E F G H I J\n{}", labelled.collect::<String>())
        }),
        ("a list each", |rows| format!("[[{}]]\n", rows.join("],[").replace(' ', ","))),
    ];
    for (title, form) in forms {
        // A case is three lines of header and ten rows.
        let boards: String = lines.chunks(13).map(|case| form(&case[3..])).collect();
        let input = Scratch::repeating("bench.in", boards.as_bytes(), 100);
        let arguments = format!("{FLEET} --many");
        let (seconds, output, other) = best_beside_other(&arguments, &input);
        assert!(output == expected, "{title}: the verdicts differ");
        println!("{title:16} {:5.1}x  {}{other}", seconds / baseline, memory(&arguments, &input));
    }
}

fn one_large_board() {
    println!("\nOne 4,096x4,096 CSV, best of {RUNS}, as a multiple of the first line.");
    let mut baseline = None;
    for (ship, water) in
        [("1", "0"), ("true", "false"), ("1.000000000000000000e+00", "0.000000000000000000e+00")]
    {
        let row = format!("{ship}{}\n", format!(",{water}").repeat(4095));
        let input = Scratch::repeating("bench.in", row.as_bytes(), 4096);
        let (seconds, output, other) = best_beside_other("--fleet 4096", &input);
        assert_eq!(output, b"SI\n");
        let ratio = seconds / *baseline.get_or_insert(seconds);
        println!(
            "{ship:26} {seconds:.2} s ({ratio:.1}x)  {}{other}",
            memory("--fleet 4096", &input)
        );
    }
}

/// Files in which a search could start again for each line or column. If the time grows no faster
/// than the file, four times as much takes about four times as long.
fn odd_files() {
    println!("\nOdd files, best of {RUNS}, and as a multiple of a file of a quarter of the size.");
    let files: [(&str, &str, WriteFile); 3] = [
        ("a million ;;;", "--many", |side| {
            ";A;B;C\n1;X;X;\n2;;;\n3;;;X\n".to_owned() + &";;;\n".repeat(side * side / 16)
        }),
        ("a wide title", "", |side| {
            format!("Fleet: {}\n", ". ".repeat(side)) + &("0 ".repeat(side) + "\n").repeat(side)
        }),
        ("columns that count", "--water 0", |side| {
            let empty = ",".repeat(side / 2);
            let row = |row| format!("{row}{}{empty}\n", format!(",{}", row % 10).repeat(side / 2));
            (1..=side).map(row).collect()
        }),
    ];
    for (title, options, text) in files {
        let seconds = |mut command: Command, side| {
            let input = Scratch::repeating("bench.in", text(side).as_bytes(), 1);
            command.args(["--fleet", "2,1"]).args(options.split_whitespace()).arg(&input.0);
            // A refusal is as good as a verdict here.
            let once = |_| {
                let start = Instant::now();
                assert!(matches!(command.output().unwrap().status.code(), Some(0 | 2)));
                start.elapsed().as_secs_f64()
            };
            (0..RUNS).map(once).fold(f64::INFINITY, f64::min)
        };
        let [quarter, whole] = [2000, 4000].map(|side| seconds(flota(""), side));
        let other = env::var_os("FLOTA_OTHER").map(|other| seconds(Command::new(other), 4000));
        let other = other.map(|other| format!("  {:.2} of FLOTA_OTHER's time", whole / other));
        println!("{title:20} {whole:.2} s ({:.1}x){}", whole / quarter, other.unwrap_or_default());
    }
}
