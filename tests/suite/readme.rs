//! Runs the examples of the README, and compares what they print with what the README shows.
//!
//! In a `console` block, a line that starts with `$ ` is a command and the lines after it are its
//! output. `cat NAME` shows a file, which is made from those lines if it does not exist yet.

use std::fs::{self, File};

use crate::support::*;

const README: &str = include_str!("../../README.md");
const RIGHT: &str = include_str!("../programs/right.cpp");

struct Example {
    command: &'static str,
    output: String,
}

fn examples() -> Vec<Example> {
    let mut examples: Vec<Example> = Vec::new();
    for rest in README.split("```console\n").skip(1) {
        for line in rest.lines().take_while(|line| *line != "```") {
            match line.strip_prefix("$ ") {
                Some(command) => examples.push(Example { command, output: String::new() }),
                None => examples.last_mut().unwrap().output += &format!("{line}\n"),
            }
        }
    }
    examples
}

/// The files that the README names and does not show.
fn readers_folder() -> Folder {
    let misses_a_diagonal = RIGHT.replace("sea[r][c] && sea[r + 1][c - 1]", "false");
    let accepts_a_bend = RIGHT.replace("top != bottom && west != east", "false");
    Folder::new()
        .with("samples/statement.in", include_str!("../../samples/statement.in"))
        .with("mio.cpp", &misses_a_diagonal)
        .with("entregas/Ana_1_assignsubmission_file_/main.cpp", RIGHT)
        .with("entregas/Bruno_2_assignsubmission_file_/main.cpp", &misses_a_diagonal)
        .with("entregas/Carla_3_assignsubmission_file_/practica.zip", "PK")
        .with("entregas/Dani_4_assignsubmission_file_/main.cpp", accepts_a_bend)
}

/// Stdout and stderr go to one file, so that their lines are in the order that a terminal shows.
fn printed_by(arguments: &str, folder: &Folder) -> String {
    let screen = File::create(folder.0.join("screen")).unwrap();
    let mut command = command(arguments);
    command.current_dir(&folder.0).stdout(screen.try_clone().unwrap()).stderr(screen);
    run(&mut command, "");
    folder.read("screen")
}

#[test]
fn every_example_prints_what_the_readme_shows() {
    let folder = readers_folder();
    let examples = examples();
    assert!(examples.len() > 10, "only {} examples were found", examples.len());
    for Example { command, output } in examples {
        let printed = match command.split_once(' ') {
            Some(("cat", name)) if !folder.0.join(name).exists() => {
                fs::write(folder.0.join(name), output).unwrap();
                continue;
            }
            Some(("cat", name)) => folder.read(name),

            Some(("flota", arguments)) if arguments.starts_with("stress") && !has("g++") => {
                continue;
            }
            Some(("flota", arguments)) => printed_by(arguments, &folder),
            _ => panic!("this test cannot run: {command}"),
        };
        assert!(printed == output, "`{command}` printed\n{printed}");
    }
}
