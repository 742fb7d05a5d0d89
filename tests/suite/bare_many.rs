//! `--many`: a verdict for each of many bare boards.

use std::ops::Range;

use crate::support::sweep::sweep;
use std::io::{BufRead, BufReader, Write};

use crate::bare_cross::Dress;
use crate::support::boards::{Dice, verdict};
use crate::support::{command, flota, quiet, refused, without_hanging};

const MANY: &str = "--fleet 2,1 --many";

sweep!(boards_in_any_dress_are_parted_by_empty_lines_by_titles_or_by_nothing, 150 of 1500);
fn boards_in_any_dress_are_parted_by_empty_lines_by_titles_or_by_nothing(seeds: Range<u64>) {
    for seed in seeds {
        let mut dice = Dice::new(seed);
        let dress = Dress::new(&mut dice);
        let parting = dice.pick(&["\n", "\n\n", "Tablero 7\n", "\nTablero 12\n\n", ""]);
        let answers: Vec<_> = (0..=dice.below(9)).map(|_| dice.below(2) == 0).collect();
        let text: String = answers
            .iter()
            .map(|&is_right| parting.to_owned() + &dress.board(is_right, &mut dice))
            .collect();
        let found = flota(&format!("{} --many", dress.options()), &text);
        let expected: String = answers.into_iter().map(verdict).collect();
        assert_eq!(
            (found.stdout, found.code),
            (expected, 0),
            "seed {seed}\n{text}{}",
            found.stderr
        );
        assert!(
            found.stderr.lines().filter(|line| !line.contains("boards read")).count() <= 1,
            "seed {seed}: {}",
            found.stderr
        );
    }
}

#[test]
fn each_list_is_a_board_and_parted_boards_need_not_be_square() {
    let [right, wrong] = ["[[1,1,0,0],[0,0,0,1]]", "[[1,1,0,0],[0,0,1,0]]"];
    for text in [
        format!("{right}\n{wrong}\n{right}"),
        format!("[{right}, {wrong}, {right}]"),
        format!("a = {right}\n\nb = {wrong}\nTablero 3: {right}\n"),
        "##\n..\n#.\n..\n\n##\n#.\n..\n..\n\n##\n..\n..\n.#\n".to_owned(),
        "[1, 1, 0]\n[0, 0, 0]\n[0, 0, 1]\n[1, 1, 0]\n[0, 0, 1]\n[0, 0, 0]\n[1, 1, 0]\n[0, 0, 0]\n[1, 0, 0]\n".to_owned(),
    ] {
        let found = flota(MANY, &text);
        assert_eq!((found.stdout.as_str(), found.code), ("SI\nNO\nSI\n", 0), "{text}{}", found.stderr);
    }
}

#[test]
fn an_error_names_its_board_and_line_after_the_earlier_verdicts() {
    for (rest, message) in [
        ("\n##.\n.?.\n..#\n", "6: board 2: row 2, column 2: unknown symbol \"?\""),
        ("\n##.\n..\n..#\n", "6: board 2: \"..\" has length 2"),
        (
            "##.\n...\n",
            "5: board 2: it has 2 rows, but with nothing between them the boards are 3x3",
        ),
    ] {
        let found = flota(MANY, format!("##.\n...\n..#\n{rest}"));
        assert!(found.stderr.starts_with(&format!("flota: <stdin>:{message}")), "{found:?}");
        assert_eq!((found.stdout.as_str(), found.code), ("SI\n", 2));
    }
    assert_eq!(flota("--many", ""), refused("--many needs --fleet (see flota --help)"));
}

#[test]
fn a_verdict_does_not_wait_for_the_next_board() {
    for board in ["##.\n...\n..#\n\n", "[[1,1,0],[0,0,0],[0,0,1]]\n"] {
        let mut child = command(MANY).spawn().unwrap();
        let mut keyboard = child.stdin.take().unwrap();
        let mut screen = BufReader::new(child.stdout.take().unwrap());
        without_hanging(move || {
            for _ in 0..3 {
                keyboard.write_all(board.as_bytes()).unwrap();
                let mut line = String::new();
                screen.read_line(&mut line).unwrap();
                assert_eq!(line, "SI\n");
            }
        });
        assert!(child.wait().unwrap().success());
    }
}

#[test]
fn explain_wrong_shows_only_the_boards_that_are_no_and_counts_them() {
    let boards = "##.\n...\n..#\n\n##.\n..#\n...\n\n##.\n...\n#..\n";
    let shown = flota(&format!("explain --wrong {MANY}"), boards).stdout;
    assert!(
        shown.starts_with("case 2: NO\n") && shown.ends_with("\n\nBoards that are NO: 1 of 3\n"),
        "{shown}"
    );
    assert_eq!(shown.matches("case ").count(), 1);
    assert_eq!(flota("explain --wrong", "1 1 1 1 0"), quiet("Boards that are NO: 0 of 1\n"));
    let json = flota("explain --wrong --json", "1 1 1 1  1 1 1 0  0");
    assert!(json.stdout.starts_with("{\"case\":2,") && json.stdout.lines().count() == 1);
    assert_eq!(json.stderr, "flota: Boards that are NO: 1 of 2\n");
}
