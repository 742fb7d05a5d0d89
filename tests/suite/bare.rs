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
    flota("explain --fleet 2,1", input)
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
        assert_eq!(flota("--fleet 2,2", form), quiet("NO\n"), "{form}");
    }
}

#[test]
fn a_title_is_skipped_with_a_warning() {
    let warning = "flota: <stdin>:1: warning: skipped this line as a title\n";
    for title in ["My board\n", "Partida 12 (final)\n\n", "Board,,,\n", "# Tablero 3x4\n"] {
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
    assert_eq!(flota("explain --fleet 2,1 --in-progress", game), quiet(PICTURE));
    let hint = "if 2 is a miss and 3 a hit, use --in-progress; if they are sizes, write 1";
    assert_eq!(
        explain(game),
        refused(&format!("<stdin>:1: row 1, column 1: unknown symbol \"3\"; {hint}"))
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
        ("1 0\r\n\r\n0 0 0\r\n", "3: row 2 has length 3, but the first row has 2"),
        ("A B C\n1 0\n", "2: row 1 has length 2, but the header has 3"),
        ("[[1,0],\n\n [0\n]]", "3: row 2 has length 1, but the first row has 2"),
        ("[[1,0],[]]", "1: row 2 has length 0, but the first row has 2"),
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
        ("[[1,0]]\n[[0,1]]", "2: a second board; give one a file"),
        ("", "1: found no rows of a board"),
        ("Only a title\n", "1: found no rows of a board"),
        (&"0".repeat(4097), "1: a board has 1 to 4096 columns, not 4097"),
        (&"0\n".repeat(4097), "4097: a board has at most 4096 rows"),
        (&"0 ".repeat(1 << 20), "1: the line is too long: a board has at most 4096 columns"),
    ] {
        assert_eq!(explain(input), refused(&format!("<stdin>:{message}")), "{input:.40}");
    }
    assert!(explain("1 0 0\n2 0 0").stderr.contains("numbered only under a header"));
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
