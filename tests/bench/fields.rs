//! How long `--no-guess` takes to lay its mines.

use crate::board::cell::Cell;
use crate::play::mines::minefield::{FieldSetup, Minefield, NoGuess};
use crate::support::random::Random;
use std::time::Instant;

pub fn run() {
    println!(
        "\nOpening the first cell with --no-guess: the slowest, and as a multiple of without."
    );
    for (rows, columns, mines, fields) in
        [(16, 30, 99, 200), (99, 99, 2000, 5), (16, 30, 250, 5), (99, 99, 5000, 5)]
    {
        let (setup, mut defeats) = (FieldSetup::new((rows, columns), mines).unwrap(), 0);
        let [ordinary, without_guessing] = [false, true].map(|no_guess| {
            let lay = |seed| {
                let (mut field, start) =
                    (Minefield::new(setup, no_guess, Random::new(seed)), Instant::now());
                field.open(Cell { row: rows / 2, column: columns / 2 }).unwrap();
                defeats += usize::from(field.no_guess_state() == NoGuess::TooDense);
                start.elapsed()
            };
            (0..fields).map(lay).max().unwrap()
        });
        let ratio = without_guessing.div_duration_f64(ordinary);
        println!(
            "{rows}x{columns}, {mines} mines: {without_guessing:.1?} ({ratio:.0}x), defeated {defeats} of {fields}"
        );
    }
}
