//! `--fleet`: one board as people keep it.

use crate::support::sweep::sweep;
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
    "  1  1 0 0\t\n  0  0 0 0\n  0  0 0 1\n",
    "1,1,0,0\n0,0,0,0\n0,0,0,1\n",
    "1; 1; 0; 0\n0; 0; 0; 0\n0; 0; 0; 1\n",
    "\"1\",\"1\",\"0\",\"\"\n'0','0','0','0'\n\"0\",\"0\",\"0\",\"1\"\n",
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
    "A B C D\n1 1 0 0\n0 0 0 0\n0 0 0 1\n",
    "   A B C D\n 1 # # . .\n 2 . . . .\n 3 . . . #\n",
    "  abcd\n1 ##..\n2 ....\n3 ...#\n",
    ",A,B,C,D\n1,1,1,,\n2,,,,\n3,,,,1\n,,,,\n",
    "row\tA\tB\tC\tD\n1\t1\t1\t\t\n2\t\t\t\t\n3\t\t\t\t1\n",
    "  A B C D\n[[1,1,0,0],\n [0,0,0,0],\n [0,0,0,1]]",
    "[[1;1;0;0];[0;0;0;0];[0;0;0;1]]",
    "------\n|##..|\n|....|\n|...#|\n------\n",
    "[##..]\n[....]\n[...#]\n",
    "[ # my board\n[1,1,0,0],[0,0,0,0], [0,0,0,1]]",
    "{\"fleet\": [2, 1], \"board\": [[1,1,0,0],[0,0,0,0],[0,0,0,1]], \"valid\": true}",
    "let b: [[u8; 4]; 3] = [[1,1,0,0],[0,0,0,0],[0,0,0,1]];",
    "int main() {\n  int b[3][4] = {{1,1,0,0},{0,0,0,0},{0,0,0,1}};\n  return 0;\n}\n",
    "assertEquals(true, f(new int[][] {new int[] {1,1,0,0}, new int[] {0,0,0,0}, new int[] {0,0,0,1}}));",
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
fn a_title_is_set_aside() {
    for title in
        ["My board\n", "Partida 12 (final)\n\n", "# Tablero 3x4\n", "Fleet: [4, 3, 3, 2]\n"]
    {
        for form in FORMS {
            assert_eq!(explain(format!("{title}{form}")), quiet(PICTURE), "{title}{form}");
        }
    }
}

/// Each text holds ships of sizes 2 and 1, as the tool in its comment writes them.
#[test]
fn what_tools_write_is_read() {
    for (text, options) in [
        // pandas: print, to_csv and to_markdown
        ("   0  1  2\n0  1  1  0\n1  0  0  0\n2  0  0  1\n", ""),
        (",0,1,2\n0,1,1,0\n1,0,0,0\n2,0,0,1\n", ""),
        (
            "|    |   0 |   1 |   2 |\n|---:|----:|----:|----:|\n|  0 |   1 |   1 |   0 |\n|  1 |   0 |   0 |   0 |\n|  2 |   0 |   0 |   1 |\n",
            "",
        ),
        // tabulate, plain and with labels
        ("-  -  -\n1  1  0\n0  0  0\n0  0  1\n-  -  -\n", ""),
        (
            "    1    2    3\n--  ---  ---  ---\n 1  X    X    O\n 2  O    O    O\n 3  X    O    O\n 4  O    O    O\n",
            "--water O",
        ),
        // prettytable and rich
        (
            "+---------+---------+---------+\n| Field 1 | Field 2 | Field 3 |\n+---------+---------+---------+\n|    1    |    1    |    0    |\n|    0    |    0    |    0    |\n|    0    |    0    |    1    |\n+---------+---------+---------+\n",
            "",
        ),
        (
            "    Flota\n┏━━━┳━━━┳━━━┓\n┃ A ┃ B ┃ C ┃\n┡━━━╇━━━╇━━━┩\n│ X │ X │ ~ │\n│ ~ │ ~ │ ~ │\n│ ~ │ ~ │ X │\n└───┴───┴───┘\n",
            "",
        ),
        // json.dumps, colours, and print(c, end=" | ")
        (
            r#"[["\u25a0", "\u25a0", "\u25a1"], ["\u25a1", "\u25a1", "\u25a1"], ["\u25a1", "\u25a1", "\u25a0"]]"#,
            "",
        ),
        (r#"["\ud83d\udea2\ud83d\udea2.", "...", "..\ud83d\udea2"]"#, "--ship 🚢"),
        ("\x1b[31mX\x1b[0m \x1b[1;31mX\x1b[m \x1b[38;5;21m.\x1b[0m\n. . .\n. . X\n", ""),
        ("X | X |   | \n  |   |   | \n  |   | X | \n", ""),
        // Sheets, with a title, an empty row or a symbol in the corner
        ("Mi tablero,,\n,,\nX,X,\n,,\n,,X\n", ""),
        ("#;A;B;C;D\n0;X;X;.;.\n1;.;.;.;.\n2;.;.;X;.\n", ""),
        (",A,B,C\n1,1E+00,1,0\n2,0,0,0\n3,0,0,1\n,,,\n,,,\n", ""),
        // Programs that number their ships or their rows
        ("10 10 0 0\n0 0 0 0\n0 0 7 0\n0 0 0 0\n", "--water 0"),
        ("Fila 0: S, S, .\nFila 1: ., ., .\nFila 2: ., S, .\n", "--ship S"),
        ("Your move? X X .\n. . .\n. . X\n", ""),
        ("# X . .\n. . . .\n. . . #\n. . . .\n", ""),
    ] {
        assert_eq!(flota(&format!("--fleet 2,1 {options}"), text), quiet("SI\n"), "{text}");
    }
}

#[test]
fn a_row_or_column_of_ships_at_the_edge_is_not_a_frame() {
    for text in ["####\n....\nXX..\n....\n", "#...\n#.X.\n#.X.\n#...\n"] {
        assert_eq!(flota("--fleet 2", text).stdout, "NO\n", "{text}");
        assert_eq!(flota("--fleet 4,2", text), quiet("SI\n"), "{text}");
    }
}

#[test]
fn a_game_in_progress() {
    let game = "3 1 2 0\n0 2 0 0\n0 0 0 3\n";
    assert_eq!(without_reading(flota("explain --fleet 2,1 --in-progress", game)), quiet(PICTURE));
    assert_eq!(
        flota("--in-progress", game),
        refused("--in-progress needs --fleet (see flota --help)")
    );
}

#[test]
fn a_board_needs_no_water() {
    for (solid, verdict) in [
        ("###", "SI\n"),
        ("1 1 1", "SI\n"),
        ("#\r\n#\r\n#", "SI\n"),
        ("1 1\n1 1", "NO\n"),
        ("   A B C\n 1 X X X\n 2 X X X\n 3 X X X\n", "NO\n"),
    ] {
        let found = flota("--fleet 3", solid);
        assert_eq!((found.stdout.as_str(), found.code), (verdict, 0), "{solid}");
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
fn what_has_one_sensible_reading_gets_it() {
    for (input, options, ships) in [
        (",0,1,2\n0,1,1,0\n1,0,0,0\n2,0,0,1\n", "--in-progress", "A1-B1 (2), C3 (1)"),
        ("Title\n-----\n#....\n", "", "A1 (1)"),
        ("Board\n#....\n", "", "A1 (1)"),
        ("My first board\n1 0 0\n", "", "A1 (1)"),
        ("0 0 1\n0 0 0\n1 0 0\n", "", "C1 (1), A3 (1)"),
        ("|#|#|\n|-|-|\n|#|#|\n", "", "A1-B1 (2), A3-B3 (2)"),
        ("[[0,0,1,1]]", "", "C1-D1 (2)"),
        ("XOO\nXOX\n", "--ship O", "bent"),
        ("XOO\nXOX\n", "--water O", "A1-A2 (2), C2 (1)"),
        ("🚢🌊\n🚢🌊\n", "--ship 🚢", "A1-A2 (2)"),
        ("⬛\u{fe0f}⬜\u{fe0f}\n", "--ship ⬛\u{fe0f}", "A1 (1)"),
        ("ship,water\nwater,water\n", "--water water", "A1 (1)"),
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
fn the_options_are_checked() {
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

sweep!(any_text_gives_a_verdict_or_an_error, 100 of 5000);
fn any_text_gives_a_verdict_or_an_error(seeds: std::ops::Range<u64>) {
    for seed in seeds {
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
fn boards_in_unusual_forms_are_read() {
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
        ("X| | \n | |X\n | |X\n", ""),
        ("let b: [[u8; 10]; 10] = [[1, 1, 0], [0, 0, 0], [0, 0, 1]];", ""),
        ("| 1 | X | X | . |\n-------\n| 2 | . | . | . |\n-------\n| 3 | . | . | X |\n", ""),
        (",,,,,\n,,A,B,C,\n,1,X,X,,\n,2,,,,\n,3,,,X,\n,,,,,\n", ""),
        ("3\n110\n000\n001\nTrue\n", ""),
        ("[[1,1,0],\n[0,0,0],\n[0,0,0],\n[0,0,1]]\nTrue\n", ""),
        ("Generating...\nX X\n. .\n. X\n", ""),
        ("10 10\n1 1 0\n0 0 0\n0 0 1\n", ""),
        ("- [1, 1, 0]\n- [0, 0, 0]\n- [0, 0, 1]\n", ""),
        ("C1,C2,C3\n1,1,0\n0,0,0\n0,0,1\n", "--water 0"),
        ("1 1 0\n0 0 0\n0 0 1\nA B C\n", "--water 0"),
        ("5 1 1 0 0 0\n4 0 0 0 0 0\n3 0 0 1 0 0\n2 0 0 0 0 0\n1 0 0 0 0 0\n", "--water 0"),
        ("B\nB\n.\nB\n", "--water ."),
        ("4 4\n1 BB..\n2 ....\n3 ..B.\n4 ....\n", "--water ."),
    ];
    for (input, options) in titled.iter().map(|text| (text.as_str(), "")).chain(others) {
        let found = flota(&format!("--fleet 2,1 {options}"), input);
        assert_eq!((found.stdout.as_str(), found.code), ("SI\n", 0), "{input}{}", found.stderr);
    }
    let two_by_two = [
        ("Player 1\n.,.\nB,B\n", "--water ."),
        ("1.0, 1.0\n0.0, 0.0\n", ""),
        ("[[1. 0.]\n [1. 0.]]\n", ""),
        ("A =\n\n     0     0\n     1     1\n\n", ""),
    ];
    for (input, options) in two_by_two {
        let found = flota(&format!("--fleet 2 {options}"), input);
        assert_eq!((found.stdout.as_str(), found.code), ("SI\n", 0), "{input}{}", found.stderr);
    }
    let lettered = format!("ABCDE\n{}", ".....\n".repeat(4));
    assert_eq!(flota("--fleet 5 --ship A,B,C,D,E --water .", lettered), quiet("SI\n"));
}

#[test]
fn a_no_comes_with_the_reading_unless_the_grid_is_plain() {
    let three = "##.\n...\n..#\n".repeat(3);
    for (input, reading) in [
        (
            "00_\n___\n__1\n",
            r#"1: read as 3x3; ship: "1"; water: "0" "_"; if that is wrong, name the symbols with --ship and --water"#,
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
