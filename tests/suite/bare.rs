//! `--fleet`: one board as people keep it.

use crate::support::*;

const PICTURE: &str = "\
case 1: SI
  fleet declared: 2, 1
  ships found: A1-B1 (2), D3 (1)
   A B C D
 1 # # . .
 2 . . . .
 3 . . . #
";

fn explain(input: impl AsRef<[u8]>) -> Outcome {
    without_reading(flota("explain --fleet 2,1", input))
}

/// The reading differs from form to form, and has tests of its own.
fn without_reading(mut found: Outcome) -> Outcome {
    if let (Some(start), Some(end)) =
        (found.stdout.find("  read as "), found.stdout.find("  fleet declared"))
    {
        found.stdout.replace_range(start..end, "");
    }
    found
}

const FORMS: &[&str] = &[
    "1 1 0 0\n0 0 0 0\n0 0 0 1\n",
    "1100\n0000\n0001",
    "\n\t1100\n\n\t0000\n\t\n\t0001\n\n",
    "  1  1 0 0\t\n  0  0 0 0\n  0  0 0 1\n",
    "1,1,0,0\n0,0,0,0\n0,0,0,1\n",
    "1; 1; 0; 0\n0; 0; 0; 0\n0; 0; 0; 1\n",
    "\"1\",\"1\",\"0\",\"\"\n'0','0','0','0'\n\"0\",\"0\",\"0\",\"1\"\n",
    "\"1\" \"1\" \"0\" \"0\"\n\"0000\"\n0 0 0 1\n",
    "1,1,,\n,,,\n,,,1\n",
    "1\t1\t\t\n\t\t\t\n\t\t\t1\n",
    "[[1,1,0,0],[0,0,0,0],[0,0,0,1]]",
    "board = [\n  [1, 1, 0, 0],  # it's row [1]\n  [0, 0, 0, 0,],\n  [0, 0, 0, 1],\n]\n",
    "{\n \"board\": [\n  [\n   1,\n   1,\n   0,\n   0\n  ],\n  [0,0,0,0],\n  [0,0,0,1]\n ]\n}\n",
    "int[][] board = new int[][] {{1,1,0,0}, {0,0,0,0}, {0,0,0,1}};",
    "int board[3][4] =\n{\n  {1,1,0,0}, // (first)\n  {0,0,0,0},\n  {0,0,0,1}\n};\n",
    "b = np.array(((1,1,0,0),(0,0,0,0),(0,0,0,1)))",
    "[[1 1 0 0]\n [0 0 0 0]\n [0 0 0 1]]\n",
    "[1, 1, 0, 0]\n[0, 0, 0, 0]\n[0, 0, 0, 1]\n",
    "[['#','#','.','.'],['.','.','.','.'],['.','.','.','#']]",
    "##..\n....\n...#\n",
    "X X · ·\n~ ~ ~ ~\n- - - x\n",
    "A B C D\n1 1 0 0\n0 0 0 0\n0 0 0 1\n",
    "   A B C D\n 1 # # . .\n 2 . . . .\n 3 . . . #\n",
    "  abcd\n1 ##..\n2 ....\n3 ...#\n",
    ",A,B,C,D\n1,1,1,,\n2,,,,\n3,,,,1\n,,,,\n",
    "row\tA\tB\tC\tD\n1\t1\t1\t\t\n2\t\t\t\t\n3\t\t\t\t1\n",
    "  A B C D\n[[1,1,0,0],\n [0,0,0,0],\n [0,0,0,1]]",
    "[[1;1;0;0];[0;0;0;0];[0;0;0;1]]",
    "------\n|##..|\n|....|\n|...#|\n------\n",
    "|1|1|0|0|\n|-|-|-|-|\n|0|0|0|0|\n|0|0|0|1|\n",
    "[##..]\n[....]\n[...#]\n",
    "[ # my board\n[1,1,0,0],[0,0,0,0], /* (1) */ [0,0,0,1]]",
    "{\"fleet\": [2, 1], \"board\": [[1,1,0,0],[0,0,0,0],[0,0,0,1]], \"valid\": true}",
    "let b: [[u8; 4]; 3] = [[1,1,0,0],[0,0,0,0],[0,0,0,1]];",
    "int main() {\n  int b[3][4] = {{1,1,0,0},{0,0,0,0},{0,0,0,1}};\n  return 0;\n}\n",
    "assertEquals(true, f(new int[][] {new int[] {1,1,0,0}, new int[] {0,0,0,0}, new int[] {0,0,0,1}}));",
    "|   |   |   |   |\n|---|---|---|---|\n| X | X |   |   |\n|   |   |   |   |\n|   |   |   | X |\n",
    "+---+---+---+---+\n| # | # |   |   |\n+---+---+---+---+\n|   |   |   |   |\n+---+---+---+---+\n|   |   |   | # |\n+---+---+---+---+\n",
    "  | 1 2 3 4\n--+--------\nA | # # . .\nB | . . . .\nC | . . . #\n",
    "1,0;1,0;0,0;0,0\n0,0;0,0;0,0;0,0\n0,0;0,0;0,0;1,0\n",
];

#[test]
fn every_form_in_every_encoding_is_the_same_board() {
    for form in FORMS {
        let latin1 = form.chars().map(|character| character as u8).collect();
        let texts = [
            form.to_string(),
            format!("\u{feff}{}\u{1a}", form.replace('\n', "\r\n")),
            form.replace('\n', "\r"),
            form.replace(' ', "\u{a0}"),
        ];
        for input in
            texts.map(String::into_bytes).into_iter().chain([utf16(form, u16::to_le_bytes), latin1])
        {
            assert_eq!(explain(&input), quiet(PICTURE), "{}", input.escape_ascii());
        }
        assert_eq!(flota("--fleet 1,2", form), quiet("SI\n"), "{form}");
        let wrong = flota("--fleet 2,2", form);
        assert_eq!((wrong.stdout.as_str(), wrong.code), ("NO\n", 0), "{form}");
        assert!(wrong.stderr.is_empty() || wrong.stderr.contains(": read as 3x4; "), "{wrong:?}");
    }
}

#[test]
fn a_title_is_skipped_with_a_warning() {
    let warning = "flota: <stdin>:1: warning: skipped this line as a title\n";
    for title in
        ["My board\n", "Partida 12 (final)\n\n", "Board,,,\n", "# Tablero 3x4\n", "N=3 (test)\n"]
    {
        for form in FORMS {
            assert_eq!(
                explain(format!("{title}{form}")),
                outcome(PICTURE, warning, 0),
                "{title}{form}"
            );
        }
    }
}

#[test]
fn a_game_in_progress() {
    let game = "3 1 2 0\n0 2 0 0\n0 0 0 3\n";
    assert_eq!(without_reading(flota("explain --fleet 2,1 --in-progress", game)), quiet(PICTURE));
    let found = "the board has \"3\", \"1\", \"2\", \"0\"";
    let hint = "if 2 is a miss and 3 a hit, use --in-progress; if they are sizes, --water \"0\", \
                or delete it if it is not a cell";
    assert_eq!(
        explain(game),
        refused(&format!("<stdin>:1: row 1, column 1: unknown symbol \"3\"; {found}; {hint}"))
    );
    assert_eq!(
        flota("--in-progress", game),
        refused("--in-progress needs --fleet (see flota --help)")
    );
}

#[test]
fn water_drawn_as_blanks_is_refused() {
    for picture in [
        "##\n\n   #",
        "# #\n   \n# #",
        "##\n\n##",
        "# # #",
        "#\n #",
        "#. #\n....",
        "1\n\n1",
        "1 1\n1   1",
        "1   1\n1   1",
    ] {
        let found = explain(picture);
        assert!(
            found.stderr.contains("water drawn as blanks is ambiguous"),
            "{picture}: {found:?}"
        );
        assert_eq!((found.stdout.as_str(), found.code), ("", 2));
    }
    for (solid, verdict) in
        [("###", "SI\n"), ("1 1 1", "SI\n"), ("#\r\n#\r\n#", "SI\n"), ("1 1\n1 1", "NO\n")]
    {
        assert_eq!(flota("--fleet 3", solid), quiet(verdict), "{solid}");
    }
}

#[test]
fn errors_name_the_line() {
    for (input, message) in [
        ("1 0\r\n\r\n0 0 0\r\n", r#"3: "0 0 0" has length 3, but the rows have 2"#),
        ("A B C\n1 0\n", r#"1: "A B C" has length 3, but the rows have 2"#),
        ("[[1,0],\n\n [0\n]]", r#"3: "0" has length 1, but the rows have 2"#),
        ("[[1,0],[]]", r#"1: "" has length 0, but the rows have 2"#),
        ("0 O 0\n0 0 0", "1: row 1, column 2: unknown symbol \"O\""),
        ("0 1 no 0\n0 0 0 0", "1: row 1, column 3: unknown symbol \"no\""),
        ("0 0\nend \x1b", "2: row 2, column 1: unknown symbol \"end\""),
        ("00\n0\x1b", "2: row 2, column 2: unknown symbol \"\\u{1b}\""),
        ("4 0", "1: row 1, column 1: unknown symbol \"4\""),
        ("0,1,note\n0,0,note\n", "1: row 1, column 3: unknown symbol \"note\""),
        ("A B\n1 0 0\n3 0 0", "3: expected the row number 2, found \"3\""),
        ("[1,0,0,1]", "1: a flat list is ambiguous: put each row in a list of its own"),
        ("[[1,0],\n[0,0]", "2: the input ends inside a list"),
        ("[[1,,0]]", "1: an item of the list is empty"),
        ("[[1,0]]]", "1: a bracket closes nothing"),
        ("[[1,0],1,[0,0]]", "1: found \"1\" outside the rows of the list"),
        ("[[1,0]]\n[[0,1]]", "2: a second board; give each a file, or use --many"),
        ("", "1: found no rows of a board"),
        ("Only a title\n", "1: found no rows of a board"),
        (&"0".repeat(4097), "1: a board has 1 to 4096 columns, not 4097"),
        (&"0\n".repeat(4097), "4097: a board has at most 4096 rows"),
        (&"0 ".repeat(1 << 20), "1: the line is too long: a board has at most 4096 columns"),
    ] {
        let mut found = explain(input);
        // What follows an unknown symbol has a test of its own.
        if let Some(advice) =
            found.stderr.find("; the board has ").or(found.stderr.find("; write only the board"))
        {
            found.stderr.replace_range(advice.., "\n");
        }
        assert_eq!(found, refused(&format!("<stdin>:{message}")), "{input:.40}");
    }
}

#[test]
fn boards_at_the_limits_and_one_to_a_file() {
    let folder = Folder::new()
        .with("wide", "1".repeat(4096))
        .with("tall", "1\n".repeat(4096))
        .with("no", "0");
    assert_eq!(folder.flota("--fleet 4096 wide no tall", ""), quiet("SI\nNO\nSI\n"));
}

#[test]
fn what_may_be_a_row_is_never_dropped_and_two_readings_are_refused() {
    let (empty, labels) = ("this empty line may be a row of water", "may be labels or cells");
    for (input, options, cause) in [
        ("1,,\n\n1,,\n", "", empty),
        ("##.\n\n..#\n", "", empty),
        ("110\n000\n001\n\n110\n000\n001\n", "", "or use --many"),
        ("[1,0]\n[0,0]\n\n[1,0]\n[0,0]\n", "", "or use --many"),
        ("Jugador 1\n110\n000\n001\nJugador 2\n110\n000\n001\n", "", "or use --many"),
        ("110  100\n000  000\n001  011\n", "", "two boards side by side"),
        ("1 1 0   1 0 0\n0 0 0   0 0 0\n0 0 1   0 1 1\n", "", "two boards side by side"),
        ("1,1,0,,1,0,0\n0,0,0,,0,0,0\n0,0,1,,0,1,1\n", "", "two boards side by side"),
        (
            "  A B C     A B C\n1 # # .   1 # . .\n2 . . .   2 . . .\n3 . . #   3 . # #\n",
            "",
            "two boards side by side",
        ),
        ("```\n10\n00\n```\n```\n10\n00\n```\n", "", "a second board"),
        ("[[1,0],[0,0]]\n0 1\n", "", "a second board"),
        ("0 0 1 1 0 0 0 0 0\n", "", "one row or a flat 3x3 board"),
        ("np.array([0,0,1,1,0,0,0,0,0])", "", "one row or a flat 3x3 board"),
        ("XOOO\n....\n...X\n", "", "1: row 1, column 2: unknown symbol \"O\""),
        ("SSS\n...\n...\n", "", "1: row 1, column 1: unknown symbol \"S\""),
        ("@@@\n...\n...\n", "", "1: row 1, column 1: unknown symbol \"@\""),
        ("ship ship ship\n0 0 0\n", "", "1: row 1, column 1: unknown symbol \"ship\""),
        ("1 1 0  # destroyer\n0 0 0\n0 0 1\n", "", r#"1: "1 1 0  # destroyer" has length 5"#),
        ("110 // destroyer\n000\n001\n", "", "1: row 1, column 1: unknown symbol \"110\""),
        ("Board\n#....\n", "--water .", "may be a title or a row"),
        ("0 1 2\n0 0 0\n0 0 1\n", "", labels),
        ("0 1 2\n1 0 0\n0 0 0\n0 0 1\n", "--in-progress", labels),
        ("PK\x03\x04\x14\0", "", "save it as CSV"),
    ] {
        let found = flota(&format!("--fleet 2,1 {options}"), input);
        assert!(found.stderr.contains(cause) && found.code == 2, "{input}: {found:?}");
    }
}

#[test]
fn what_has_one_sensible_reading_gets_it() {
    for (input, options, ships) in [
        ("1\r\n\"\"\r\n1\r\n0\r\n", "", "A1 (1), A3 (1)"),
        (",0,1,2\n0,1,1,0\n1,0,0,0\n2,0,0,1\n", "--in-progress", "A1-B1 (2), C3 (1)"),
        ("Title\n-----\n#....\n", "", "A1 (1)"),
        ("Title\n*****\n#....\n", "", "A1 (1)"),
        ("Board\n#....\n", "", "A1 (1)"),
        ("My first board\n1 0 0\n", "", "A1 (1)"),
        ("0 0 1\n0 0 0\n1 0 0\n", "", "C1 (1), A3 (1)"),
        ("0 1 2\n0 0 0\n0 0 3\n", "--in-progress", "B1 (1), C3 (1)"),
        ("1000\n\n1000\n\n0001\n", "", "A1-A2 (2), D3 (1)"),
        ("|#|#|\n|-|-|\n|#|#|\n", "", "A1-B1 (2), A3-B3 (2)"),
        ("[[0,0,1,1]]", "", "C1-D1 (2)"),
        ("XOO\nXOX\n", "--ship O", "bent"),
        ("XOO\nXOX\n", "--water O", "A1-A2 (2), C2 (1)"),
        ("🚢🌊\n🚢🌊\n", "--ship 🚢", "A1-A2 (2)"),
        ("⬛\u{fe0f}⬜\u{fe0f}\n", "--ship ⬛\u{fe0f}", "A1 (1)"),
        ("ship,water\nwater,water\n", "--water water", "A1 (1)"),
        ("lmr.W\n.....\nW...c\n", "--water .,W", "A1-C1 (3), E3 (1)"),
        ("2 2 0\n0 0 0\n0 0 1\n", "--water 0", "A1-B1 (2), C3 (1)"),
    ] {
        let found = flota(&format!("explain --fleet 1 {options}"), input);
        assert!(found.stdout.contains(&format!(" {ships}")), "{input}: {found:?}");
    }
    let explained = flota("explain --case 2", include_str!("../../samples/statement.in")).stdout;
    assert!(
        flota("explain --fleet 2,3", &explained)
            .stdout
            .ends_with(explained.split_once('\n').unwrap().1)
    );
}

#[test]
fn blanks_are_water_when_told_and_a_game_reads_symbols_too() {
    let told = |arguments| run(command(arguments).args(["--water", " "]), "##  \n\n   #\n");
    assert_eq!(without_reading(told("explain --fleet 2,1")), quiet(PICTURE));
    for labelled in [
        "  A B C D\n1 X X\n2\n3       X\n",
        "  ABCD\n1 XX\n2\n3    X\n",
        "1 XX\n2\n3    X\n",
        "nº1 XX\nnº2\nnº3    X\n",
    ] {
        let found = run(command("explain --fleet 2,1").args(["--water", " "]), labelled);
        assert_eq!(without_reading(found), quiet(PICTURE), "{labelled}");
    }
    let folder = Folder::new().with("blanks", "OO\n").with("letters", "OOw\nwww\nwww\n");
    for options in [["blanks", "--water", " "], ["letters", "--ship", "O"]] {
        let mut game = command("play computer --side 3 --fleet 2 --board");
        assert!(run(game.args(options).current_dir(&folder.0), "").stdout.contains(" 1 # # ~ "));
    }
}

#[test]
fn an_unknown_symbol_shows_the_option_and_options_are_checked() {
    let message = "<stdin>:1: row 1, column 2: unknown symbol \"O\"; the board has \"X\", \"O\", \"w\"; \
                   say what it is with --ship \"O\" or --water \"O\", or delete it if it is not a cell";
    assert_eq!(explain("X O\nw O\n"), refused(message));
    assert!(flota("--fleet 1 --ship X --water O", "X O\n. O\n").stderr.contains("symbol \".\""));
    for (arguments, message) in [
        ("--ship O", "--ship needs --fleet"),
        ("--fleet 1 --ship O --water w,O", "\"O\" cannot be both ship and water"),
        (
            "--fleet 1 --water a,,b",
            "--water: expected symbols or words, separated by commas, found \"a,,b\"",
        ),
    ] {
        assert_eq!(flota(arguments, ""), refused(&format!("{message} (see flota --help)")));
    }
}

#[test]
fn a_fleet_is_sizes_above_0() {
    for fleet in ["0", "1,,2", "x", "-1", "4294967296", ""] {
        let message =
            format!("--fleet: expected sizes above 0, such as 4,3,3,2, found \"{fleet}\"");
        assert_eq!(
            flota(&format!("--fleet={fleet}"), "1"),
            refused(&format!("{message} (see flota --help)"))
        );
    }
}

#[test]
fn any_text_gives_a_verdict_or_an_error() {
    for seed in 0..400 {
        let mut dice = boards::Dice::new(seed);
        let mut text: Vec<char> = dice.pick(FORMS).chars().collect();
        for _ in 0..=dice.below(3) {
            let (at, marks) =
                (dice.below(text.len()), "01#·A[]{,;\t\n\r\"'/= é".chars().collect::<Vec<_>>());
            text.splice(at..at + dice.below(2), (0..dice.below(3)).map(|_| dice.pick(&marks)));
        }
        let found = explain(String::from_iter(text));
        assert_eq!(
            found.code,
            if found.stdout.is_empty() { 2 } else { 0 },
            "seed {seed}: {found:?}"
        );
    }
}

#[test]
fn right_boards_that_were_once_refused_or_misread() {
    let body = "1 1 0 0\n0 0 0 0\n0 0 1 0\n0 0 0 0\n";
    let titled = ["# Jugador 1", "PC", "Partida 1/1", "Barcos: 1 2 3"]
        .map(|title| format!("{title}\n{body}"));
    let others = [
        ("Jugador 1,,,\n1,1,0,0\n0,0,0,0\n0,0,1,0\n0,0,0,0\n", ""),
        ("# tablero 1\n[[1,1,0,0],\n[0,0,0,0],\n[0,0,1,0],\n[0,0,0,0]]\n", ""),
        ("   A B C D\n01 1 1 0 0\n02 0 0 0 0\n03 0 0 1 0\n04 0 0 0 0\n", ""),
        ("[1][1][0][0]\n[0][0][0][0]\n[0][0][1][0]\n[0][0][0][0]\n", ""),
        ("#####\n#110#\n#000#\n#001#\n#####\n", ""),
        ("* * * * *\n* X X . *\n* . . . *\n* . . X *\n* * * * *\n", ""),
        ("* 1 1 0\n* 0 0 0\n* 0 0 1\n", ""),
        ("* ##.\n* ...\n* ..#\n", ""),
        ("X| | \n | |X\n | |X\n", ""),
        ("1\t\t1\t\t0\n0\t\t0\t\t0\n0\t\t0\t\t1\n", ""),
        ("1\t1\t0\t\n0\t0\t0\t\n0\t0\t1\n", ""),
        ("1\t1\t\t\n\t\t\t\n\t\t1\n", ""),
        ("let b: [[u8; 10]; 10] = [[1, 1, 0], [0, 0, 0], [0, 0, 1]];", ""),
        ("| 1 | X | X | . |\n-------\n| 2 | . | . | . |\n-------\n| 3 | . | . | X |\n", ""),
        (",,,,,\n,,A,B,C,\n,1,X,X,,\n,2,,,,\n,3,,,X,\n,,,,,\n", ""),
        ("\t\t1\t\t1\t\t0\n\t\t0\t\t0\t\t0\n\t\t0\t\t0\t\t1\n", ""),
        ("3\n110\n000\n001\nTrue\n", ""),
        ("[[1,1,0],\n[0,0,0],\n[0,0,0],\n[0,0,1]]\nTrue\n", ""),
        ("Generating...\nX X\n. .\n. X\n", ""),
        ("10 10\n1 1 0\n0 0 0\n0 0 1\n", ""),
        ("- [1, 1, 0]\n- [0, 0, 0]\n- [0, 0, 1]\n", ""),
        ("A * 110 *\nB * 000 *\nC * 001 *\n", ""),
        ("C1,C2,C3\n1,1,0\n0,0,0\n0,0,1\n", "--water 0"),
        ("1 1 0\n0 0 0\n0 0 1\nA B C\n", "--water 0"),
        ("5 1 1 0 0 0\n4 0 0 0 0 0\n3 0 0 1 0 0\n2 0 0 0 0 0\n1 0 0 0 0 0\n", "--water 0"),
        ("  A\n0 1\n1 1\n2 0\n3 1\n", ""),
        ("B\nB\n.\nB\n", "--water ."),
        ("4 4\n1 BB..\n2 ....\n3 ..B.\n4 ....\n", "--water ."),
        ("  A B C\n1 0 3 1\n2 2 0 2\n3 0 0 3\n", "--in-progress"),
    ];
    for (input, options) in titled.iter().map(|text| (text.as_str(), "")).chain(others) {
        let found = flota(&format!("--fleet 2,1 {options}"), input);
        assert_eq!((found.stdout.as_str(), found.code), ("SI\n", 0), "{input}{}", found.stderr);
    }
    let two_by_two = [
        ("Player 1\n.,.\nB,B\n", "--water ."),
        ("1.0, 1.0\n0.0, 0.0\n", ""),
        ("[[1. 0.]\n [1. 0.]]\n", ""),
        ("fila,0,1\n0,,X\n1,,X\n", ""),
        ("A =\n\n     0     0\n     1     1\n\n", ""),
    ];
    for (input, options) in two_by_two {
        let found = flota(&format!("--fleet 2 {options}"), input);
        assert_eq!((found.stdout.as_str(), found.code), ("SI\n", 0), "{input}{}", found.stderr);
    }
    let lettered = format!("ABCDE\n{}", ".....\n".repeat(4));
    assert_eq!(flota("--fleet 5 --ship A,B,C,D,E --water .", lettered), quiet("SI\n"));
    let warning = "flota: <stdin>:3: warning: ignored this empty line inside the board\n";
    assert_eq!(
        flota("--fleet 2,1", body.replace("0\n0 0 1", "0\n\n0 0 1")),
        outcome("SI\n", warning, 0)
    );
}

#[test]
fn a_no_comes_with_the_reading_unless_the_grid_is_plain() {
    let three = "##.\n...\n..#\n".repeat(3);
    for (input, reading) in [
        (
            "00_\n___\n__1\n",
            r#"1: read as 3x3; ship: "1"; water: "_" "0"; if only "_" is water, use --water "_""#,
        ),
        (
            "□□~\n~~~\n~~□\n",
            r#"1: read as 3x3; ship: none; water: "~" "□"; if only "~" is water, use --water "~""#,
        ),
        (
            &three,
            r##"1: read as 9x3; ship: "#"; water: "."; if these are several boards, use --many"##,
        ),
        (
            "  A B\n1 # .\n2 . .\n",
            "2: read as 2x2; ship: \"#\"; water: \".\"; lines set aside: 1; columns set aside: 1 left, \
             0 right; if that is wrong, name the symbols with --ship and --water",
        ),
    ] {
        assert_eq!(
            flota("--fleet 2,1", input),
            outcome("NO\n", &format!("flota: <stdin>:{reading}\n"), 0)
        );
    }
    for plain in ["#.\n..\n", "1,0\n0,0\n", "[[1,0],[0,0]]"] {
        assert_eq!(flota("--fleet 2,1", plain), quiet("NO\n"));
    }
    assert!(
        flota("explain --fleet 1", "#.\n..\n")
            .stdout
            .contains("SI\n  read as 2x2; ship: \"#\"; water: \".\"\n")
    );
    let reading = r#""reading":{"rows":1,"columns":2,"ship":["1"],"water":["0"],"lines_aside":[[1,1]],"columns_aside":[0,0]}}"#;
    assert!(flota("explain --json --fleet 1", "Title\n1 0\n").stdout.contains(reading));
}

#[test]
fn advice_is_true_of_the_file() {
    let sizes = "2 2 _\n_ _ _\n_ _ 1\n";
    assert!(flota("--fleet 2,1", sizes).stderr.contains(r#"if they are sizes, --water "_""#));
    assert_eq!(flota("--fleet 2,1 --water _", sizes), quiet("SI\n"));
    for text in ["10 10\n1 1 0 0\n0 0 0 1\n", "1 1 0 10\n0 0 0 0\n0 0 1 1\n", "110\n0 00\n001\n"] {
        let found = flota("--fleet 2,1", text);
        assert!(found.code == 2 && !found.stderr.contains("blanks"), "{text}: {found:?}");
    }
}
