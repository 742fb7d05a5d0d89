//! The filter against a loop that only reads, and against a plain solution.

use crate::measure::*;
use std::fs;

const BYTES: usize = 256 << 20;
const RUNS: usize = 7;

pub fn run() {
    println!(
        "\n256 MiB of `flota generate`, best of {RUNS}. Times and memory are multiples of the read loop's."
    );
    let columns = ["read loop", "two at once", "flota", "one thread", "portable", "plain"];
    println!("{:26}{}  peak memory", "", columns.map(|title| format!("{title:>12}")).concat());
    let ten = "--side 10 --fleet 4,3,3,2,2,2,1,1,1,1 --cases 50000";
    for (title, options, (from, to)) in [
        ("128x128", "--side 128 --cases 500", ("\n", "\n")),
        ("128x128, space and CRLF", "--side 128 --cases 500", ("\n", " \r\n")),
        ("sides 1 to 128", "--cases 2000", ("\n", "\n")),
        ("sides 1 to 128, two spaces", "--cases 2000", (" ", "  ")),
        ("10x10, ten ships", ten, ("\n", "\n")),
        // No guess of where a case starts is right in these.
        ("10x10, all on one line", ten, ("\n", " ")),
        ("side 1", "--side 1 --cases 50000", ("\n", "\n")),
    ] {
        let answers = Scratch::new("bench.answers");
        let generated = flota(&format!("generate --seed 1 {options} --answers"))
            .arg(&answers.0)
            .output()
            .unwrap();
        let cases = std::str::from_utf8(&generated.stdout)
            .unwrap()
            .strip_suffix("0\n")
            .unwrap()
            .replace(from, to);
        let times = BYTES / cases.len();
        let input = Scratch::repeating("bench.in", cases.as_bytes(), times);
        let expected = fs::read(&answers.0).unwrap().repeat(times);

        let mut programs = [
            baseline("read-loop"),
            baseline("two-read-loops"),
            flota(""),
            flota(""),
            flota(""),
            baseline("plain"),
        ];
        programs[1].arg(&input.0);
        programs[3].env("FLOTA_THREADS", "1");
        programs[4].env("FLOTA_THREADS", "1").env("FLOTA_KERNEL", "portable");
        let mut best = [f64::INFINITY; 6];
        for index in (0..6).cycle().take(6 * RUNS) {
            let (seconds, output) = timed(&mut programs[index], &input);
            assert!(index < 2 || output == expected, "{title}: {} is wrong", columns[index]);
            best[index] = best[index].min(seconds);
        }
        let ratios = best.map(|seconds| format!("{:11.2}x", seconds / best[0]))[1..].concat();
        let (floor, memory) = (best[0] * 1000.0, memory("", &input));
        println!("{title:26}{floor:9.0} ms{ratios}  {memory}");
    }
}
