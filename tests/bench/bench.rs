//! `cargo bench [speed|scale|stress|shots|fields]`. Every time is a ratio to a baseline in the same run.

// The games are not public in the library, so the parts that are measured are compiled in here.
#[allow(dead_code, unused_imports)]
#[path = "../../src/board/mod.rs"]
mod board;
#[allow(dead_code, unused_imports)]
#[path = "../../src/cli/mod.rs"]
mod cli;
#[allow(dead_code, unused_imports)]
#[path = "../../src/explain/mod.rs"]
mod explain;
#[allow(dead_code, unused_imports)]
#[path = "../../src/generate/mod.rs"]
mod generate;
#[allow(dead_code, unused_imports)]
#[path = "../../src/judge/mod.rs"]
mod judge;
#[allow(dead_code, unused_imports)]
#[path = "../../src/lint/mod.rs"]
mod lint;
#[allow(dead_code, unused_imports)]
#[path = "../../src/package/mod.rs"]
mod package;
#[allow(dead_code, unused_imports)]
#[path = "../../src/play/mod.rs"]
mod play;
#[allow(dead_code, unused_imports)]
#[path = "../../src/read/mod.rs"]
mod read;
#[allow(dead_code, unused_imports)]
#[path = "../../src/stress/mod.rs"]
mod stress;
#[allow(dead_code, unused_imports)]
#[path = "../../src/submission/mod.rs"]
mod submission;
#[allow(dead_code, unused_imports)]
#[path = "../../src/support/mod.rs"]
mod support;
#[allow(dead_code, unused_imports)]
#[path = "../../src/testcases/mod.rs"]
mod testcases;

mod baselines;
mod fields;
mod measure;
mod scale;
mod shots;
mod speed;
mod stress_time;

use std::{env, fs};

fn main() {
    let words: Vec<String> = env::args().skip(1).collect();
    match words.first().map(String::as_str) {
        Some("read-loop") => return baselines::read_loop(),
        Some("two-read-loops") => return baselines::two_read_loops(&words[1]),
        Some("plain") => return baselines::plain(),
        // `cargo test --all-targets` runs this too, unoptimised and without the flag.
        _ if !words.iter().any(|word| word == "--bench") => return,
        _ => {}
    }
    let cpus = fs::read_to_string("/proc/cpuinfo").unwrap_or_default();
    let name = cpus.lines().find_map(|line| line.strip_prefix("model name")?.split_once(": "));
    println!("CPU: {}", name.map_or("unknown", |(_, name)| name));
    let parts: [(&str, fn()); 5] = [
        ("speed", speed::run),
        ("scale", scale::run),
        ("stress", stress_time::run),
        ("shots", shots::run),
        ("fields", fields::run),
    ];
    for (name, run) in parts {
        if words.len() == 1 || words.iter().any(|word| word == name) {
            run();
        }
    }
}
