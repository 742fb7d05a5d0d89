//! A refusal of a bare board quotes the line, names the cause, and gives advice that works.

use crate::support::*;

/// What a user does to follow the advice.
enum Remedy {
    /// Each first text is replaced by the second.
    Edit(&'static [(&'static str, &'static str)]),
    Options(&'static [&'static str]),
    /// The same edits take out what is no cell, and put in the cells that are missing. Then the
    /// cells are written in `#` and `.`, with nothing between them.
    Plain(&'static [(&'static str, &'static str)]),
    /// Each board goes into a file of its own.
    OneEach,
}
use Remedy::{Edit, OneEach, Options, Plain};

/// The advice to write plainly has these words, with `--many` and without it.
const PLAIN: &str = "rows of # and .,";

/// A text, its options, the start of the refusal, a part of its advice, and how to follow that.
/// The boards hold ships of sizes 2 and 1.
#[rustfmt::skip]
const REFUSALS: &[(&str, &str, &str, &str, Remedy)] = &[
    ("S S .\n. . .\n. . S\n", "", r#"1: "S S .": unknown symbol "S""#, "after --ship", Options(&["--ship", "S"])),
    ("SS.\n...\n..S\n", "", r#"1: "SS.": unknown symbol "S""#, "after --ship", Options(&["--ship", "S"])),
    ("[[3,1,2],[0,0,0],[0,0,3]]", "", r#"1: "[[3,1,2]": unknown symbol "3""#, "with commas", Options(&["--ship", "1,3"])),
    ("S . . .\nS X X .\nS . . .\nS . . X\n", "", r#"1: "S . . .": unknown symbol "S""#, PLAIN, Plain(&[("S ", "")])),
    ("1 1 0 0\n0 0 0\n0 0 1 0\n0 0 0 0\n", "", r#"2: "0 0 0": this looks like a row"#, PLAIN, Plain(&[("\n0 0 0\n", "\n0 0 0 0\n")])),
    ("Press Enter. . X\n. . .\nX X .\n", "", r#"1: "Press Enter. . X": this looks like a row"#, PLAIN, Plain(&[("Press Enter", "")])),
    ("1 1 0\n0 0 0\n0 0 1\n\n0 0\n0 1\n", "--many", r#"5: "0 0": this looks like a row"#, PLAIN, Plain(&[("0 0\n0 1\n", "1 1 0\n0 0 0\n0 1 0\n")])),
    ("XX..\n....\nDEBUG: again\n....\n...X\n", "--many", r#"4: "....": this may be another board"#, PLAIN, Plain(&[("DEBUG: again\n", "")])),
    ("##.\n...\n..#\n\n##.\n...\n#..\n", "", r###"5: "##.": a second board"###, "use --many", Options(&["--many"])),
    ("##.\n...\n..#\n\n1 1 0 1\n0 0 0 0\n0 0 0 0\n0 0 0 0\n", "--many", r#"5: "1 1 0 1": this block has another size"#, PLAIN, Plain(&[])),
    ("XX-\n---\n--X\n---\nXX-\n---\nX--\n---\nXX-\n---\n-X-\n---\n", "--many", r#"1: "XX-": it is not clear where"#, "if they are square, put an empty line after each", Edit(&[("---\nXX-", "---\n\nXX-")])),
    ("1 1 0 0 0 0 0 0 1\n", "", r#"1: "1 1 0 0 0 0 0 0 1": this may be one row"#, "between [[ and ]]", Edit(&[("1 1", "[[1 1"), ("\n", "]]")])),
    ("np.array([1,1,0,1])", "", r#"1: "1,1,0,1": this may be one row"#, "between [[ and ]]", Edit(&[("[", "[["), ("]", "]]")])),
    ("X\nX\n     X\n", "", r#"3: "X": the spaces may be water"#, r#"--water " ""#, Options(&["--water", " "])),
    ("1100\n\n0000\n\n0001\n", "", r#"4: "": the line between two rows"#, PLAIN, Plain(&[("\n\n", "\n")])),
    ("Name: 1 1 0 0\n0 0 0 0\n0 0 0 1\n", "", r#"1: "Name: 1 1 0 0": this may be a title"#, PLAIN, Plain(&[("Name:", "")])),
    ("* 1 1 0\n* 0 0 0\n* 0 0 1\n", "", r#"1: "* 1 1 0": an edge of this board"#, PLAIN, Plain(&[("*", "")])),
    ("X X O 2\nO O O 0\nO O X 1\n", "--water O", r#"1: "X X O 2": an edge of this board"#, PLAIN, Plain(&[(" 2", ""), (" 0", ""), (" 1", ""), ("O", ".")])),
    ("#####\n###.#\n#...#\n#..##\n#####\n", "", "1: \"#####\": the frame may be ships", "remove it", Edit(&[("#####\n", ""), ("###.#", "##."), ("#...#", "..."), ("#..##", "..#")])),
    ("1\t\t1\t\t0\n0\t\t0\t\t0\n0\t\t0\t\t1\n", "", r#"1: "1\t\t1\t\t0": a gap between"#, PLAIN, Plain(&[])),
    ("1 1 0   0 0 0\n0 0 0   0 0 0\n0 0 1   0 0 0\n", "", r#"1: "1 1 0   0 0 0": a gap between"#, PLAIN, Plain(&[])),
    ("[[1,1,0],\n[0,0,0],\n[0,0,1]\n", "", r#"3: "0,0,1": the list is not closed"#, "close it", Edit(&[("1]\n", "1]]")])),
    ("[[1,1,0],\n[0,0,0],\n[0,0,1", "", "3: the input ends inside a list", "close it", Edit(&[("0,0,1", "0,0,1]]")])),
    ("S S 6 6\n6 6 6 6\n6 6 6 S\n7 9 2 4\n", "--ship S", r#"4: "7 9 2 4": an edge of this board"#, "nothing else; and leave out --ship", Plain(&[("S", "X"), ("6", "."), ("7 9 2 4", ". . . .")])),
    (";A;B;C;;\n1;X;X;;;Leyenda\n2;;;;;X = barco\n3;;;X;;\n", "", r#"2: "1;X;X;;;Leyenda": there is text to the right of the board, from "Leyenda""#, "keep the cells", Edit(&[("Leyenda", ""), ("X = barco", "")])),
    ("1;1;0;;Barco\n0;0;0;;Lancha\n0;0;1;;\n0;0;0;;\n0;0;0;;\n", "", r#"1: "1;1;0;;Barco": there is text to the right"#, "keep the cells", Edit(&[("Barco", ""), ("Lancha", "")])),
    ("1,1,0,0\n\n0,0,0,0\n0,0,0,1\n0,0,0,0\n", "", r#"2: "": the line between two rows"#, PLAIN, Plain(&[("\n\n", "\n")])),
    (",A,B,C\n,X,X,\n2,,,\n3,,,X\n", "", r#"2: ",X,X,": the rows do not have one cell for each of the labels"#, PLAIN, Plain(&[(",A,B,C\n", ""), (",X,X,", "XX."), ("2,,,", "..."), ("3,,,", "..")])),
    ("   A  B  C\n1 |X||X|| |\n2 | || || |\n3 | || ||X|\n", "", r#"2: "1 |X||X|| |": the rows do not have one cell"#, PLAIN, Plain(&[("   A  B  C\n", ""), ("1 ", ""), ("2 ", ""), ("3 ", ""), ("| |", ".")])),
    ("  A B C\n1 X X .\n2 . .\n3 . . X\n", "", r#"3: "2 . .": this row and the one in line 2 differ"#, PLAIN, Plain(&[("  A B C\n", ""), ("1 ", ""), ("2 ", ". "), ("3 ", "")])),
    ("Fila 1: 1 1 0\nFila 2: 0 0 0\nFila 3: 0 0 1\nTotal: 1 1 1\n", "", r#"4: "Total: 1 1 1": this may be a title, a total"#, PLAIN, Plain(&[("Total: 1 1 1\n", ""), ("Fila 1:", ""), ("Fila 2:", ""), ("Fila 3:", "")])),
    ("X X  \n     \n    X\n", "", r#"3: "X": the spaces may be water"#, r#"--water " ""#, Options(&["--water", " "])),
    ("##..\n....\n...#\n\n##.\n...\n..#\n", "--many", r###"5: "##.": this may be another board"###, "give each board a file", OneEach),
    ("##.\n..\n..#\n", "", r#"2: "..": this looks like a row"#, "write one board, with rows of one length", Edit(&[("\n..\n", "\n...\n")])),
    ("##.#\n\n#.##\n", "--many", r#"2: "": the line between two rows"#, "give each board a file", OneEach),
    ("##.......\n.........\n........#\n", "--many", r###"1: "##.......": this may be one row"###, "if not, put the rows of each board in a list", Edit(&[("##", "[\"##"), (".\n", ".\",\""), ("#\n", "#\"]")])),
    ("1 1 0 0\n0 0 0 0\n0 0 0 0\n\n0 0 0 1\n", "", r#"5: "0 0 0 1": the empty line 4 separates"#, "remove it", Edit(&[("\n\n", "\n")])),
    ("##...\n.....\n\n...#.\n.....\n.....\n", "", r#"2: ".....": the empty line 3 separates"#, "remove it", Edit(&[("\n\n", "\n")])),
    ("1,1,0,0\n0,0,0,0\n0,0,0,1\n,,,\n0,0,0,0\n", "", r#"5: "0,0,0,0": the empty line 4 separates"#, "remove it", Edit(&[(",,,\n", "")])),
    ("1,1,0\n0,0,0\n0,0,1\n,,\n,,\n", "--many", r#"4: ",,": this is an empty line"#, "remove such lines", Edit(&[(",,\n", "")])),
    ("  A B C\n1 X X  \n2      \n3     X\n", "", "3: the cells stand under the labels", r#"--water " ""#, Options(&["--water", " "])),
    ("  1 2 3 4\nA S S\nB\nC     S\nD\n", "", "2: the cells stand under the labels", r#"--water " ""#, Options(&["--water", " "])),
    ("▓▓░░░░\n░░░░░░\n░░▓▓▓▓\n", "--ship ▓", r#"1: "▓▓░░░░": every column is doubled"#, "write each cell once", Edit(&[("▓▓", "▓"), ("░░", "░")])),
    ("Only a title\n", "", "1: found no rows of a board", "such as 1 0 0", Edit(&[("\n", "\n1 1 0 1\n")])),
];

#[test]
fn each_refusal_names_its_cause_and_its_advice_works() {
    for (text, options, cause, advice, remedy) in REFUSALS {
        let arguments = format!("--fleet 2,1 {options}");
        let found = flota(&arguments, text);
        assert!(found.stderr.starts_with(&format!("flota: <stdin>:{cause}")), "{text}{found:?}");
        assert!(found.stderr.contains(advice) && found.code == 2, "{text}{found:?}");
        let edited = |edits: &[(&str, &str)]| {
            edits.iter().fold(text.to_string(), |text, (old, new)| text.replace(old, new))
        };
        let fixed = match remedy {
            Edit(edits) => vec![flota(&arguments, edited(edits))],
            Options(more) => vec![run(command(&arguments).args(*more), text)],
            Plain(edits) => {
                let cells = edited(edits).replace(['X', '1'], "#").replace('0', ".");
                let many = if options.contains("--many") { "--many" } else { "" };
                vec![flota(
                    &format!("--fleet 2,1 {many}"),
                    cells.replace([' ', '\t', ',', '|'], ""),
                )]
            }
            OneEach => text.split("\n\n").map(|board| flota("--fleet 2,1", board)).collect(),
        };
        for Outcome { stdout, stderr, code } in fixed {
            assert!(
                code == 0 && stdout.starts_with("SI") && !stdout.contains("NO"),
                "{text}{stderr}"
            );
        }
        // Only a second board is a reason to speak of an option `--many` that was not given.
        let may_name_many = options.contains("--many") || cause.contains("a second board");
        assert!(may_name_many || !found.stderr.contains("--many"), "{text}{found:?}");
        let is_plain = text.chars().all(|mark| "#.\n".contains(mark));
        assert!(!is_plain || !found.stderr.contains(PLAIN), "{text}{found:?}");
    }
}

#[test]
fn what_may_be_a_row_or_a_board_is_never_dropped() {
    for (text, options) in [
        ("1,,\n\n1,,\n", ""),
        ("##\n\n##", ""),
        ("X X   X\nX X   X\nX X   X\n", ""),
        ("110  100\n000  000\n001  011\n", ""),
        ("1,1,0,,1,0,0\n0,0,0,,0,0,0\n0,0,1,,0,1,1\n", ""),
        ("  A B C     A B C\n1 # # .   1 # . .\n2 . . .   2 . . .\n3 . . #   3 . # #\n", ""),
        ("[[1,0],[0,0]]\n0 1\n", ""),
        ("[[1,0],1,[0,0]]", ""),
        ("[[1,0],[]]", ""),
        ("XOOO\n....\n...X\n", ""),
        ("inf\t1\t\n\t\t\n\t\t1\n", ""),
        ("@@@\n...\n...\n", ""),
        ("ship ship ship\n0 0 0\n", ""),
        ("1 1 0  # destroyer\n0 0 0\n0 0 1\n", ""),
        ("abc..\n.....\n....d\n", "--water ."),
        ("3 0 0\n2 0 0\n1 0 0\n", "--water 0"),
        (",A,B,C\n1,1,1,0\nn/a,0,0,0\n3,0,0,1\n", ""),
        ("1 1\n0 0\n\n1 1 0\n0 0 0\n0 0 0\n", "--many"),
        ("1 1 0\n0 0 0\n0 0 1\nNext\nB B A\nA A A\nA A B\n", "--many"),
        ("|X||X|| |\n|X||X|| |\n| || || |\n", ""),
        (";А;Б;В\n1;2;2;0\n2;0;0;0\n3;0;0;1\n", "--water 0"),
        ("B A A\nA A A\nA A B\nT O P\n", "--ship B"),
        ("A) . . .\nB) . B B\nC) . . .\nE) B . .\nF) . . .\n", "--ship B"),
        ("0;4;0;;Barco\n0;4;0;;Lancha\n0;0;0;;\n3;0;0;;\n0;0;0;;\n0;0;0;;\n", "--water 0"),
        ("████~~\n~~~~~~\n~~~~██\n", "--ship ██"),
        ("[]\t[]\t..\n..\t..\t..\n..\t..\t[]\n", "--water .."),
        ("Row 1: [1, 1, 0]\nRow 2: [0, 0, 0]\nTotal: [1, 1, 0]\n", ""),
        ("2 0 0\n1 1 1\n0 0 2\n", "--water 0"),
        ("2 0 0 0\n1 1 0 0\n0 0 0 1\n", "--in-progress"),
        ("  A B C\n1 X X .\n2 . . .\n3 . . X\n4 S .\n", ""),
        (&format!("{}1 0 1 0\n0 0 0 0\n1 1 0 0\n0 0 0 1\n", "word ".repeat(60)), ""),
        (&format!("{}1 0 1 0\n0 0 0 0\n1 1 0 0\n0 0 0 1\n", "word ".repeat(20_000)), ""),
        (&format!("{:.<100}\n", "##.#").repeat(3), "--many"),
    ] {
        let found = flota(&format!("--fleet 2,1 {options}"), text);
        assert_eq!((found.stdout.as_str(), found.code), ("", 2), "{text}");
    }
}

#[test]
fn a_stray_line_is_not_judged_in_place_of_named_rows() {
    for text in [
        "...\n   01  02  03\nA:  1   1     \nB:            \nC:          1 \n",
        "1\nFila 1: X X\nFila 2:\nFila 3:     X\n",
        "1\n3: X X\n2: X\n1:     X X\n",
        "A: X X .\nB: . . . .\nC: . . X\n\n1\n",
    ] {
        let found = flota("--fleet 2,1", text);
        assert_eq!((found.stdout.as_str(), found.code), ("", 2), "{text}");
    }
    for title in ["Fleet: 1, 1\n", "Barco 1: (0, 0)\nBarco 2: (0, 2)\n"] {
        assert_eq!(flota("--fleet 1,1", format!("{title}101\n")).stdout, "SI\n", "{title}");
    }
}

#[test]
fn doubled_columns_are_refused_only_where_the_board_may_be_square() {
    let doubled = "SS....\n......\n..SSSS\n";
    let listed = r#"["SS....", "......", "..SSSS"]"#;
    for (text, options) in
        [(doubled, ""), (doubled, "--water ."), (doubled, "--many"), (listed, "")]
    {
        let found = flota(&format!("--fleet 2,4 --ship S {options}"), text);
        assert!(found.stderr.contains("put commas between the cells") && found.code == 2);
    }
    for (text, options) in [
        ("S,S,.,.,.,.\n.,.,.,.,.,.\n.,.,S,S,S,S\n", "--fleet 2,4 --ship S"),
        (r#"["S,S,.,.,.,.", ".,.,.,.,.,.", ".,.,S,S,S,S"]"#, "--fleet 2,4 --ship S"),
        ("[[1,1,0,0,0,0],[0,0,0,0,0,0],[0,0,1,1,1,1]]", "--fleet 2,4 --ship 1"),
        ("ABCDEF\nSS....\n......\n..SSSS\n", "--fleet 2,4 --ship S"),
        ("##....\n......\n..####\n", "--fleet 2,4"),
        ("SS....\n......\n.SSSS.\n", "--fleet 2,4 --ship S"),
        ("SS......\n........\n..SSSS..\n", "--fleet 2,4 --ship S"),
        ("SSSS\n....\n", "--fleet 4 --ship S"),
    ] {
        assert_eq!(flota(options, text).stdout, "SI\n", "{text}");
    }
}

#[test]
fn a_block_of_another_size_and_other_symbols_is_no_board() {
    let found = flota("--fleet 2,1 --many", "##..\n....\n....\n...#\n\n001\n100\n110\n");
    assert!(found.stderr.contains(r#"6: "001": this block has another size"#), "{found:?}");
    assert_eq!((found.stdout.as_str(), found.code), ("SI\n", 2));
}

#[test]
fn what_is_past_a_limit_or_is_not_text_is_refused() {
    for (text, cause) in [
        ("0".repeat(4097), "at most 4096 columns"),
        ("0 ".repeat(1 << 20), "at most 4096 columns"),
        ("0\n".repeat(4097), "4097: \"0\": a board has at most 4096 rows"),
        ("PK\x03\x04\x14\0".to_owned(), "save it as CSV"),
    ] {
        let found = flota("--fleet 1", text);
        assert!(found.stderr.contains(cause) && found.code == 2, "{cause}: {found:?}");
    }
}

#[test]
fn a_game_is_advised_only_options_that_it_takes() {
    let folder = Folder::new().with("board", "3 1 2\n0 0 0\n0 0 0\n");
    let game = "play computer --side 3 --fleet 2 --board board";
    let found = folder.flota(game, "");
    assert!(
        found.stderr.contains("--ship") && !found.stderr.contains("--in-progress"),
        "{found:?}"
    );
    assert_eq!(folder.flota(&format!("{game} --ship 1,3"), "").code, 0);
    let found = folder.with("board", "##.\n...\n...\n\n##.\n...\n...\n").flota(game, "");
    assert!(found.stderr.ends_with("a second board starts here; give each a file\n"), "{found:?}");
}

#[test]
fn advice_names_only_the_options_that_were_given_or_can_be_added() {
    let uneven = "S S O O\nO O O\nO O O S\nO O O O\n";
    for (options, text, end) in [
        (
            &["--ship", "S"][..],
            uneven,
            "write one board, in rows of # and ., and nothing else; and leave out --ship",
        ),
        (&["--water", "O"], uneven, "; and leave out --water"),
        (&["--ship", "S", "--water", "O"], uneven, "; and leave out --ship and --water"),
        (&["--many"], "  A B C\n1 X X  \n2      \n3     X\n", "from each file, without --many"),
        (
            &["--water", " "],
            "X,X, \n , , \n , ,X\nNext\nX,X, \n , , \n , ,X\n",
            "; give each a file",
        ),
        (&["--water", " "], "XX\nXX\nXX\nXX\n", "several boards, give each a file"),
    ] {
        let found = run(command("--fleet 2,1").args(options), text);
        assert!(found.stderr.trim_end().ends_with(end), "{options:?}: {found:?}");
    }
}
