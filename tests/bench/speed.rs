//! The filter against a loop that only reads, and against a plain solution.

use crate::measure::*;
use std::fs;

const BYTES: usize = 256 << 20;
const RUNS: usize = 7;

pub fn run() {
    println!(
        "\n256 MiB of `flota generate`, best of {RUNS}. Times and memory are multiples of the read loop's."
    );
    println!(
        "{:24} {:>9} {:>7} {:>9} {:>7}  peak memory",
        "", "read loop", "flota", "portable", "plain"
    );
    for (title, options, line_end) in [
        ("128x128", "--side 128 --cases 500", "\n"),
        ("128x128, space and CRLF", "--side 128 --cases 500", " \r\n"),
        ("sides 1 to 128", "--cases 2000", "\n"),
        ("10x10, ten ships", "--side 10 --fleet 4,3,3,2,2,2,1,1,1,1 --cases 50000", "\n"),
    ] {
        let answers = Scratch::new("bench.answers");
        let made = flota(&format!("generate --seed 1 {options} --answers"))
            .arg(&answers.0)
            .output()
            .unwrap();
        let cases = std::str::from_utf8(&made.stdout)
            .unwrap()
            .strip_suffix("0\n")
            .unwrap()
            .replace('\n', line_end);
        let times = BYTES / cases.len();
        let input = Scratch::repeating("bench.in", cases.as_bytes(), times);
        let expected = fs::read(&answers.0).unwrap().repeat(times);

        let mut programs = [baseline("read-loop"), flota(""), flota(""), baseline("plain")];
        programs[2].env("FLOTA_KERNEL", "portable");
        let mut best = [f64::INFINITY; 4];
        for index in (0..4).cycle().take(4 * RUNS) {
            let (seconds, output) = timed(&mut programs[index], &input);
            assert!(
                index == 0 || output == expected,
                "{title}: program {index} gave a wrong verdict"
            );
            best[index] = best[index].min(seconds);
        }
        let [_, ours, portable, plain] = best.map(|seconds| seconds / best[0]);
        let (floor, memory) = (best[0] * 1000.0, memory(&mut flota(""), &input));
        println!("{title:24} {floor:6.0} ms {ours:6.1}x {portable:8.1}x {plain:6.0}x  {memory}");
    }
}
