//! Runs the examples of the README, and compares what they print with what the README shows.
//!
//! In a `console` block, a line that starts with `$ ` is a command and the lines after it are its
//! output. They run in a folder that holds only a copy of `samples`.

use std::fs::{self, File};
use std::path::Path;

use crate::support::*;

const README: &str = include_str!("../../README.md");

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

fn copy(from: &Path, to: &Path) {
    if from.is_file() {
        fs::copy(from, to).unwrap();
        return;
    }
    fs::create_dir(to).unwrap();
    for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
        copy(&entry.path(), &to.join(entry.file_name()));
    }
}

/// Stdout and stderr go to one file, so that their lines are in the order that a terminal shows.
fn printed_by(arguments: &str, input: &str, folder: &Folder) -> String {
    let screen = File::create(folder.0.join("screen")).unwrap();
    let mut command = command(arguments);
    command.current_dir(&folder.0).stdout(screen.try_clone().unwrap()).stderr(screen);
    run(&mut command, input);
    folder.read("screen")
}

fn check_examples(is_wanted: fn(&str) -> bool) {
    let folder = Folder::new();
    copy(&Path::new(env!("CARGO_MANIFEST_DIR")).join("samples"), &folder.0.join("samples"));
    let mut examples = examples();
    assert!(examples.len() > 10, "only {} examples were found", examples.len());
    examples.retain(|example| is_wanted(example.command));
    assert!(examples.len() > 1, "only {} examples were chosen", examples.len());
    for Example { command, output } in examples {
        let mut printed = String::new();
        for step in command.split(" | ") {
            printed = match step.split_once(' ').unwrap_or((step, "")) {
                ("cat", name) => folder.read(name),
                ("flota", arguments) => printed_by(arguments, &printed, &folder),
                _ => panic!("this test cannot run: {command}"),
            };
        }
        assert!(printed == output, "`{command}` printed\n{printed}");
    }
}

#[test]
fn every_example_prints_what_the_readme_shows() {
    check_examples(|command| !command.starts_with("flota stress"));
}

#[test]
#[ignore = "it compiles three programs"]
fn so_do_the_examples_of_stress() {
    if has("g++") {
        check_examples(|command| command.starts_with("flota stress"));
    }
}
