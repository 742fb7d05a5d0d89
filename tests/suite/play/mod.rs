//! Whole games through the binary. A seed repeats a game, so a test can give one up to see what
//! was hidden, and then play it again knowing.

mod battleship;
mod computer;
mod menu;
mod mines;
mod no_guess;
mod terminal;
#[cfg(unix)]
mod tmux;

use crate::support::oracle::Cell;
use crate::support::*;
use std::fs;

fn name((row, column): Cell) -> String {
    format!("{}{}", char::from(b'A' + column as u8), row + 1)
}

fn typed(cells: impl IntoIterator<Item = Cell>) -> String {
    cells.into_iter().map(|cell| name(cell) + "\n").collect()
}

fn every_cell(rows: usize, columns: usize) -> impl Iterator<Item = Cell> {
    (0..rows).flat_map(move |row| (0..columns).map(move |column| (row, column)))
}

/// The output of a game, which must end cleanly.
fn play(arguments: &str, input: impl AsRef<[u8]>) -> String {
    let found = flota(&format!("play {arguments}"), input);
    assert_eq!((found.stderr.as_str(), found.code), ("", 0), "{arguments}");
    found.stdout
}

#[derive(Clone, Debug, PartialEq)]
struct Shot {
    player: u8,
    cell: Cell,
    result: String,
}

/// The output of a game, and its log.
fn logged(arguments: &str, input: &str) -> (String, Vec<Shot>) {
    let folder = Folder::new();
    let found = folder.flota(&format!("play {arguments} --log log"), input);
    assert_eq!((found.stderr.as_str(), found.code), ("", 0), "{arguments}");
    let shot = |line: &str| {
        let parts: Vec<&str> = line.split('"').collect();
        let (player, cell, result) = (parts[2].as_bytes()[1] - b'0', parts[5], parts[9]);
        assert_eq!(line, format!(r#"{{"player":{player},"cell":"{cell}","result":"{result}"}}"#));
        let cell =
            (cell[1..].parse::<usize>().unwrap() - 1, usize::from(cell.as_bytes()[0] - b'A'));
        Shot { player, cell, result: result.into() }
    };
    (found.stdout, fs::read_to_string(folder.0.join("log")).unwrap().lines().map(shot).collect())
}

/// Every picture in the output, as rows of symbols. Of two side by side, the left comes first.
fn pictures(output: &str) -> Vec<Vec<Vec<char>>> {
    let (mut all, mut first) = (Vec::new(), 0);
    for line in output.lines() {
        let parts =
            line.trim().split("    ").filter(|part| !part.is_empty() || line.trim().is_empty());
        let parts: Vec<Vec<&str>> = parts.map(|part| part.split_whitespace().collect()).collect();
        if parts[0].first() == Some(&"A") {
            first = all.len();
            all.resize(first + parts.len(), Vec::new());
        } else if parts[0].first().is_some_and(|label| label.parse::<u8>().is_ok()) {
            for (picture, part) in all[first..].iter_mut().zip(parts) {
                picture.push(part[1..].concat().chars().collect());
            }
        }
    }
    all
}

fn marked(picture: &[Vec<char>], symbols: &str) -> Vec<Cell> {
    every_cell(picture.len(), picture[0].len())
        .filter(|&(r, c)| symbols.contains(picture[r][c]))
        .collect()
}
