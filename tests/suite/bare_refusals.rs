//! A refusal of a bare board quotes the line, names the cause, and gives advice that works.

use crate::support::*;

/// What a user does to follow the advice.
enum Remedy {
    /// Each first text is replaced by the second.
    Edit(&'static [(&'static str, &'static str)]),
    Options(&'static [&'static str]),
}
use Remedy::{Edit, Options};

/// A text, its options, the start of the refusal, a part of its advice, and how to follow that.
/// The boards hold ships of sizes 2 and 1.
#[rustfmt::skip]
const REFUSALS: &[(&str, &str, &str, &str, Remedy)] = &[
    ("S S .\n. . .\n. . S\n", "", r#"1: "S S .": unknown symbol "S""#, "after --ship", Options(&["--ship", "S"])),
    ("SS.\n...\n..S\n", "", r#"1: "SS.": unknown symbol "S""#, "after --ship", Options(&["--ship", "S"])),
    ("[[3,1,2],[0,0,0],[0,0,3]]", "", r#"1: "[[3,1,2]": unknown symbol "3""#, "with commas", Options(&["--ship", "1,3"])),
    ("S . . .\nS X X .\nS . . .\nS . . X\n", "", r#"1: "S . . .": unknown symbol "S""#, "delete it", Edit(&[("S ", "")])),
    ("1 1 0 0\n0 0 0\n0 0 1 0\n0 0 0 0\n", "", r#"2: "0 0 0": this looks like a row"#, "as many cells", Edit(&[("\n0 0 0\n", "\n0 0 0 0\n")])),
    ("Press Enter. . X\n. . .\nX X .\n", "", r#"1: "Press Enter. . X": this looks like a row"#, "like the others", Edit(&[("Press Enter", "")])),
    ("1 1 0\n0 0 0\n0 0 1\n\n0 0\n0 1\n", "--many", r#"5: "0 0": this looks like a row"#, "delete it", Edit(&[("\n0 0\n0 1", "")])),
    ("XX..\n....\nDEBUG: again\n....\n...X\n", "--many", r#"4: "....": this may be another board"#, "delete the lines between", Edit(&[("DEBUG: again\n", "")])),
    ("##.\n...\n..#\n\n##.\n...\n#..\n", "", r###"5: "##.": a second board"###, "use --many", Options(&["--many"])),
    ("##.\n...\n..#\n\n1 0 1 0\n0 0 0 0\n0 0 0 0\n0 0 0 0\n", "--many", r#"5: "1 0 1 0": this block has neither"#, "delete it", Edit(&[("1 0 1 0\n", ""), ("0 0 0 0\n", "")])),
    ("XX-\n---\n--X\n---\nXX-\n---\nX--\n---\nXX-\n---\n-X-\n---\n", "--many", r#"1: "XX-": it is not clear where"#, "an empty line after each", Edit(&[("---\nXX-", "---\n\nXX-")])),
    ("1 1 0 0 0 0 0 0 1\n", "", r#"1: "1 1 0 0 0 0 0 0 1": this may be one row"#, "between [[ and ]]", Edit(&[("1 1", "[[1 1"), ("\n", "]]")])),
    ("np.array([1,1,0,1])", "", r#"1: "1,1,0,1": this may be one row"#, "between [[ and ]]", Edit(&[("[", "[["), ("]", "]]")])),
    ("X\nX\n  X\n", "", r#"3: "X": the spaces may be water"#, r#"--water " ""#, Options(&["--water", " "])),
    ("1100\n\n0000\n\n0001\n", "", r#"1: "1100": the lines between the rows"#, "delete them", Edit(&[("\n\n", "\n")])),
    ("Name: 1 1 0 0\n0 0 0 0\n0 0 0 1\n", "", r#"1: "Name: 1 1 0 0": this may be a title"#, "only its words", Edit(&[("Name: ", "")])),
    ("* 1 1 0\n* 0 0 0\n* 0 0 1\n", "", r#"1: "* 1 1 0": an edge of this board"#, "delete it", Edit(&[("* ", "")])),
    ("X X O 2\nO O O 0\nO O X 1\n", "--water O", r#"1: "X X O 2": an edge of this board"#, "delete it", Edit(&[(" 2", ""), (" 0", ""), (" 1", "")])),
    ("#####\n###.#\n#...#\n#..##\n#####\n", "", "1: \"#####\": the frame may be ships", "delete it", Edit(&[("#####\n#", ""), ("#\n#####", ""), ("#\n#", "\n")])),
    ("1\t\t1\t\t0\n0\t\t0\t\t0\n0\t\t0\t\t1\n", "", r#"1: "1\t\t1\t\t0": a gap between"#, "just one separator", Edit(&[("\t\t", "\t")])),
    ("1 1 0   0 0 0\n0 0 0   0 0 0\n0 0 1   0 0 0\n", "", r#"1: "1 1 0   0 0 0": a gap between"#, "just one separator", Edit(&[("   ", " ")])),
    ("[[1,1,0],\n[0,0,0],\n[0,0,1]\n", "", r#"3: "0,0,1": the list is not closed"#, "close it", Edit(&[("1]\n", "1]]")])),
    ("[[1,1,0],\n[0,0,0],\n[0,0,1", "", "3: the input ends inside a list", "close it", Edit(&[("0,0,1", "0,0,1]]")])),
    ("2 4 6\n8 3 5\n7 9 2\n", "--ship S", r#"1: "2 4 6": this block has no symbol"#, "delete it", Edit(&[("2 4 6\n8 3 5\n7 9 2", "S S . S")])),
    ("Only a title\n", "", "1: found no rows of a board", "such as 1 0 0", Edit(&[("\n", "\n1 1 0 1\n")])),
];

#[test]
fn each_refusal_names_its_cause_and_its_advice_works() {
    for (text, options, cause, advice, remedy) in REFUSALS {
        let arguments = format!("--fleet 2,1 {options}");
        let found = flota(&arguments, text);
        assert!(found.stderr.starts_with(&format!("flota: <stdin>:{cause}")), "{text}{found:?}");
        assert!(found.stderr.contains(advice) && found.code == 2, "{text}{found:?}");
        let mended = match remedy {
            Edit(edits) => {
                let edit = |text: String, (old, new): &(&str, &str)| text.replace(old, new);
                flota(&arguments, edits.iter().fold(text.to_string(), edit))
            }
            Options(more) => run(command(&arguments).args(*more), text),
        };
        assert!(
            mended.code == 0 && mended.stdout.lines().all(|line| line == "SI"),
            "{text}{mended:?}"
        );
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
        (&format!("{:.<100}\n", "##.#").repeat(3), "--many"),
    ] {
        let found = flota(&format!("--fleet 2,1 {options}"), text);
        assert_eq!((found.stdout.as_str(), found.code), ("", 2), "{text}");
    }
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
}
