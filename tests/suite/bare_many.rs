//! `--many`: a verdict for each of many bare boards.

use std::io::{BufRead, BufReader, Write};

use crate::support::{command, flota, outcome, quiet, refused, without_hanging};

const MANY: &str = "--fleet 2,1 --many";

#[test]
fn each_list_is_a_board_and_parted_boards_need_not_be_square() {
    let [right, wrong] = ["[[1,1,0,0],[0,0,0,1]]", "[[1,1,0,0],[0,0,1,0]]"];
    for text in [
        format!("{right}\n{wrong}\n{right}"),
        format!("[{right}, {wrong}, {right}]"),
        format!("a = {right}\n\nb = {wrong}\nTablero 3: {right}\n"),
        "##.\n...\n#..\n...\n\n##.\n#..\n...\n...\n\n##.\n...\n...\n.#.\n".to_owned(),
        "[1, 1, 0]\n[0, 0, 0]\n[0, 0, 1]\n[1, 1, 0]\n[0, 0, 1]\n[0, 0, 0]\n[1, 1, 0]\n[0, 0, 0]\n[1, 0, 0]\n".to_owned(),
    ] {
        let found = flota(MANY, &text);
        assert_eq!((found.stdout.as_str(), found.code), ("SI\nNO\nSI\n", 0), "{text}{}", found.stderr);
    }
}

#[test]
fn an_error_comes_after_the_verdicts_that_it_cannot_change() {
    for (rest, verdicts, message) in [
        ("\n##.\n.?.\n..#\n", "SI\n", "5: \"##.\": this looks like a row"),
        ("\n# # .\n. ? .\n. . #\n", "SI\n", "6: \". ? .\": unknown symbol \"?\""),
        ("##.\n...\n", "", "5: \"...\": it is not clear where each board ends"),
        ("retrying\n..#\n", "", "5: \"..#\": this looks like a row"),
    ] {
        let found = flota(MANY, format!("##.\n...\n..#\n{rest}"));
        assert!(found.stderr.starts_with(&format!("flota: <stdin>:{message}")), "{found:?}");
        assert_eq!((found.stdout.as_str(), found.code), (verdicts, 2));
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

const RIGHT: &str = "1 1 0\n0 0 0\n0 0 1\n";
const WRONG: &str = "1 1 0\n0 0 1\n0 0 0\n";

fn ruled(board: &str) -> String {
    let rule = "-----------------\n";
    let row =
        |(row, label): (&str, u8)| format!("| {label} | {} |\n{rule}", row.replace(' ', " | "));
    format!(
        "{rule}|   | A | B | C |\n{rule}{}",
        board.lines().zip(1..).map(row).collect::<String>()
    )
}

#[test]
#[ignore = "it reads long logs between the boards"]
fn no_board_is_lost_or_invented_whatever_stands_between_them() {
    let forms: [fn(&str) -> String; 4] = [
        str::to_owned,
        ruled,
        |board| ruled(&board.replace('0', "_").replace('1', "X")).replace('_', " "),
        |board| format!("[[{}]]\n", board.trim().replace(' ', ",").replace('\n', "],[")),
    ];
    let log = "placing the next ship\n".repeat(2500);
    for form in forms {
        for between in
            ["[#/20]\n", "--- # ---\n", "=========\n", "#\n", "\nTrue\n", "10 10\n", &log]
        {
            let between = |number: usize| between.replace('#', &number.to_string());
            let board = |number| between(number) + &form([WRONG, RIGHT, RIGHT][number % 3]);
            let text = (1..=12).map(board).collect::<String>() + &between(13);
            let found = flota(MANY, &text);
            assert_eq!(found.stdout, "SI\nSI\nNO\n".repeat(4), "{}{text:.200}", found.stderr);
            assert!(found.stderr.ends_with("flota: <stdin>: boards read: 12; size: 3x3\n"));
        }
    }
}

#[test]
fn a_run_of_boards_may_have_more_rows_than_one_board() {
    let found = flota(MANY, format!("{RIGHT}{WRONG}").repeat(1500));
    assert_eq!(found, quiet(&"SI\nNO\n".repeat(1500)));
    for end in ["", "\n"] {
        let found = flota("--fleet 2 --many", format!("11\n00\n{end}10\n01\n{end}").repeat(2500));
        assert_eq!(found, quiet(&"SI\nNO\n".repeat(2500)));
    }
}

#[test]
fn coordinates_and_dots_between_boards_are_not_boards() {
    for between in ["Barco 1: [(0, 0), (0, 1)]\n", "[(0, 0), (0, 1)]\n", "...\n", "0.001 s\n"] {
        let found = flota(MANY, format!("{between}{RIGHT}\n{between}{WRONG}\n"));
        assert_eq!((found.stdout.as_str(), found.code), ("SI\nNO\n", 0), "{}", found.stderr);
    }
}

#[test]
fn a_board_that_differs_or_is_not_square_is_said() {
    let differs = "5: warning: board 2 differs in size or form from those before it";
    let not_square = r#"1: read as 2x4; ship: "1"; water: "0"; this board, from line 1 to line 2, is not square"#;
    for (text, verdicts, said) in [
        (format!("{RIGHT}\n1 1 0 1\n{}", "0 0 0 0\n".repeat(3)), "SI\nSI\n", differs),
        (format!("{RIGHT}\n##.\n...\n..#\n"), "SI\nSI\n", differs),
        ("1 1 0 0\n0 0 1 0\n".to_owned(), "NO\n", not_square),
    ] {
        assert_eq!(flota(MANY, text), outcome(verdicts, &format!("flota: <stdin>:{said}\n"), 0));
    }
    assert_eq!(flota(MANY, format!("{RIGHT}\n{WRONG}")), quiet("SI\nNO\n"));
}
