//! How long `flota stress` takes.

use crate::measure::*;
use std::fs;
use std::time::Instant;

const CPP: &str = include_str!("../programs/right.cpp");
const JAVA: &str = include_str!("../programs/Right.java");

fn seconds(name: &str, source: &str, code: i32) -> f64 {
    let file = Scratch::new(name);
    fs::write(&file.0, source).unwrap();
    let start = Instant::now();
    let ended = flota("stress").arg(&file.0).output().unwrap();
    assert_eq!(ended.status.code(), Some(code), "{}", String::from_utf8_lossy(&ended.stderr));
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
            ],
        ),
        (
            "a.java",
            JAVA,
            [
                ("one diagonal", "sea[r + 1][c - 1] + ", ""),
                ("a small array", "[side + 2][side + 2]", "[129][129]"),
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
