//! `cargo bench [PART]`. `README.md` in this folder lists the parts, their methods and their
//! results.

// The games are not public in the library, so the parts that are measured are compiled in here.
#[allow(dead_code, unused_imports)]
#[path = "../../src/board/mod.rs"]
mod board;
#[allow(dead_code)]
#[path = "../../src/play"]
mod play {
    pub mod battleship {
        pub mod battle;
        pub mod chart;
        pub mod computer;
    }
    pub mod mines;
    pub mod moves;
}
#[allow(dead_code, unused_imports, unused_macros)]
#[path = "../../src/support/mod.rs"]
mod support;

mod bare;
mod baselines;
mod fields;
mod measure;
mod mutants;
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
    let parts: [(&str, fn()); 8] = [
        ("speed", speed::run),
        ("scale", scale::run),
        ("bare", bare::run),
        ("stress", stress_time::run),
        ("class", stress_time::run_class),
        ("mutants", mutants::run),
        ("shots", shots::run),
        ("fields", fields::run),
    ];
    for (name, run) in parts {
        if words.len() == 1 || words.iter().any(|word| word == name) {
            run();
        }
    }
}
