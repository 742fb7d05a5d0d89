//! Boards at the limits: time must grow in step with the input, and memory not at all.

use crate::measure::*;

type Pattern = fn(usize, usize) -> bool;

fn case(ships: usize, ship: Pattern) -> Vec<u8> {
    let mut text = format!("{ships}\n{}\n4096\n", "1 ".repeat(ships)).into_bytes();
    for (row, column) in (0..4096).flat_map(|row| (0..4096).map(move |column| (row, column))) {
        text.extend([b'0' + u8::from(ship(row, column)), if column < 4095 { b' ' } else { b'\n' }]);
    }
    text
}

pub fn run() {
    println!("\nBoards of side 4,096, best of 5. Explaining is once, as a multiple of judging.");
    println!(
        "{:16} {:>14}  {:16} {:>16}  its memory",
        "", "20 boards to 2", "peak memory", "explain"
    );
    let boards: [(&str, usize, Pattern); 4] = [
        ("all ones", 1, |_, _| true),
        ("checkerboard", 1, |row, column| (row + column) % 2 == 0),
        ("one long snake", 1, |row, column| column % 2 == 0 || row == [0, 4095][column / 2 % 2]),
        ("a million ships", 1_000_000, |row, column| {
            row % 2 + column % 2 == 0 && row.max(column) < 2000
        }),
    ];
    for (title, ships, pattern) in boards {
        let text = case(ships, pattern);
        let [one, few, many] =
            [1, 2, 20].map(|times| Scratch::repeating(&format!("bench{times}.in"), &text, times));
        let best = |input: &Scratch| {
            (0..5).map(|_| timed(&mut flota(""), input).0).fold(f64::INFINITY, f64::min)
        };
        let (growth, judging) = (best(&many) / best(&few), memory("", &many));
        let seconds = timed(&mut flota("explain"), &one).0;
        let explaining = format!("{seconds:.2} s ({:.0}x)", seconds / best(&one));
        println!(
            "{title:16} {growth:13.1}x  {judging:16} {explaining:>16}  {}",
            memory("explain", &one)
        );
    }
}
