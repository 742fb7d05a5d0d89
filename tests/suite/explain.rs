use crate::support::boards::*;
use crate::support::oracle::Cell;
use crate::support::*;

const STATEMENT: &str = include_str!("../../samples/statement.in");

fn assert_screen(arguments: &str, input: &str, screen: &str) {
    assert_eq!(flota(arguments, input), quiet(&screen[1..]));
}

#[test]
fn the_statement() {
    let screen = "
case 1: SI
  fleet declared: 2, 3
  ships found: B1-C1 (2), D3-D5 (3)
   A B C D E F
 1 . # # . . .
 2 . . . . . .
 3 . . . # . .
 4 . . . # . .
 5 . . . # . .
 6 . . . . . .

case 2: NO
  fleet declared: 2, 3
  ships found: B1-D1 (3), E2-E3 (2)
  touching: D1 and E2 meet at a corner
   A B C D E
 1 . # # ! .
 2 . . . . !
 3 . . . . #
 4 . . . . .
 5 . . . . .
";
    assert_screen("explain", STATEMENT, screen);
}

#[test]
fn every_kind_of_fault_at_once() {
    let case = drawn(&[3, 3, 1], "##..#. #..... .#..#. ...... ##..## ......");
    let screen = "
case 1: NO
  fleet declared: 3, 3, 1
  ships found: E1 (1), B3 (1), E3 (1), A5-B5 (2), E5-F5 (2)
  bent: 3 joined cells are not in one row or column: A1, B1, A2
  touching: A2 and B3 meet at a corner
  missing: 2 ships of length 3
  extra: 2 ships of length 1: B3, E3
  extra: 2 ships of length 2: A5-B5, E5-F5
   A B C D E F
 1 ! ! . . # .
 2 ! . . . . .
 3 . ! . . ! .
 4 . . . . . .
 5 ! ! . . ! !
 6 . . . . . .
";
    assert_screen("explain", &file(&[case]), screen);
}

#[test]
fn a_wide_board_is_cropped_where_a_long_ship_turns() {
    let rows = with_ships(128, (0..28).map(|column| (127, column)).chain([(126, 27), (0, 0)]));
    let wrong = Case { fleet: vec![1], rows };
    let right = Case { fleet: vec![1], rows: with_ships(35, [(0, 0)]) };
    let screen = "
case 1: NO
  fleet declared: 1
  ships found: A1 (1)
  bent: 29 joined cells are not in one row or column: AB127, A128, B128, C128,
    D128, E128, F128, G128, H128, I128, J128, K128, L128, M128, N128, O128,
    P128, Q128, R128, S128, ...
    AB127 (row 127, column 28)
    V W X Y Z AA AB AC AD AE AF AG AH
122 . . . . .  .  .  .  .  .  .  .  .
123 . . . . .  .  .  .  .  .  .  .  .
124 . . . . .  .  .  .  .  .  .  .  .
125 . . . . .  .  .  .  .  .  .  .  .
126 . . . . .  .  .  .  .  .  .  .  .
127 . . . . .  .  !  .  .  .  .  .  .
128 ! ! ! ! !  !  !  .  .  .  .  .  .

case 2: SI
  fleet declared: 1
  ships found: A1 (1)
  (the 35x35 board is too wide to draw)
";
    assert_screen("explain", &file(&[wrong, right]), screen);
}

#[test]
fn past_twenty_faults_the_rest_are_counted() {
    let rows = (0..200).map(|r| (0..200).map(|c| (r + c) % 2 == 0).collect()).collect();
    let input = file(&[Case { fleet: vec![1], rows }]);
    // Each of the 199 x 199 blocks has one diagonal of ships, and one more fault is `extra`.
    let omitted = 199 * 199 + 1 - 20;
    let text = flota("explain", &input).stdout;
    assert!(
        text.ends_with(&format!("\n  and {omitted} more\n"))
            && text.matches("touching").count() == 20
    );
    assert!(text.lines().all(|line| line.len() <= 80));
    assert!(
        flota("explain --json", &input).stdout.ends_with(&format!("],\"omitted\":{omitted}}}\n"))
    );
}

#[test]
fn colour_only_when_asked_for_in_a_pipe() {
    let screen = "\ncase 1: NO\n  fleet declared: 2\n  ships found: A1 (1)\n  missing: 1 ship of length 2\n  extra: 1 ship of length 1: A1\n   A\n 1 !\n";
    for arguments in ["explain", "explain --color auto", "explain --color=never"] {
        assert_screen(arguments, "1 2 1 1 0", screen);
    }
    assert_screen("explain --color always", "1 2 1 1 0", &screen.replace('!', "\x1b[91m!\x1b[0m"));
}

#[test]
fn json_lines() {
    let cases = [
        drawn(&[1], "#"),
        drawn(&[2, 3], ".###. ....# ....# ..... ....."),
        drawn(&[3], "## #."),
        drawn(&[1], "#.# ... #.."),
    ];
    let lines = r#"
{"case":1,"valid":true,"faults":[]}
{"case":2,"valid":false,"faults":[{"kind":"touching","cells":[[1,4],[2,5]]}]}
{"case":3,"valid":false,"faults":[{"kind":"bent","size":3,"cells":[[1,1],[1,2],[2,1]]},{"kind":"missing","length":3,"count":1}]}
{"case":4,"valid":false,"faults":[{"kind":"extra","length":1,"count":2}]}
"#;
    assert_screen("explain --json", &file(&cases), lines);
    assert_screen(
        "explain --json --case 3",
        &file(&cases),
        &format!("\n{}\n", lines.lines().nth(3).unwrap()),
    );
    assert_eq!(
        flota("explain --case 5", file(&cases)),
        refused("<stdin>: there is no case 5, only 4")
    );
}

#[test]
fn several_files_get_headings_and_errors_are_the_filters() {
    let folder = Folder::new().with("a", "1 1 1 1 0").with("b", "1 1 0  1 1 1 7");
    let screen = "==> a <==\ncase 1: SI\n  fleet declared: 1\n  ships found: A1 (1)\n   A\n 1 #\n\n==> b <==\ncase 1: NO\n  fleet declared: 1\n  ships found: none\n  missing: 1 ship of length 1\n";
    assert_eq!(folder.flota("explain a b", ""), outcome(screen, &folder.flota("b", "").stderr, 2));
}

#[test]
fn ships_past_column_z_get_numbers_and_past_twenty_are_counted() {
    let cells = [(0, 25), (0, 26), (3, 64), (4, 64), (63, 64)];
    let far = Case { fleet: vec![1, 2, 2], rows: with_ships(70, cells) };
    let many = Case { fleet: vec![1; 23], rows: with_ships(45, (0..23).map(|at| (2 * at, 0))) };
    let screen = "
case 1: SI
  fleet declared: 1, 2, 2
  ships found: Z1-AA1 (2; row 1, columns 26-27),
    BM4-BM5 (2; rows 4-5, column 65), BM64 (1; row 64, column 65)
  (the 70x70 board is too wide to draw)

case 2: SI
  fleet declared: 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1,
    and 3 more
  ships found: A1 (1), A3 (1), A5 (1), A7 (1), A9 (1), A11 (1), A13 (1),
    A15 (1), A17 (1), A19 (1), A21 (1), A23 (1), A25 (1), A27 (1), A29 (1),
    A31 (1), A33 (1), A35 (1), A37 (1), A39 (1), and 3 more
  (the 45x45 board is too wide to draw)
";
    assert_screen("explain", &file(&[far, many]), screen);
}

#[test]
fn json_names_the_file_when_there_are_several() {
    let folder = Folder::new().with("año", "1 1 1 1 0");
    let line = |file| format!("{{\"case\":1,\"valid\":true,\"faults\":[],\"file\":\"{file}\"}}\n");
    let expected = line("a\\u00f1o") + &line("<stdin>");
    assert_eq!(folder.flota("explain --json --lang es año -", "1 1 1 1 0"), quiet(&expected));
}

fn oracle_json(number: usize, case: &Case) -> String {
    let cells = |cells: &[Cell]| {
        cells
            .iter()
            .take(20)
            .map(|(r, c)| format!("[{},{}]", r + 1, c + 1))
            .collect::<Vec<_>>()
            .join(",")
    };
    let all = oracle::components(&case.rows);
    let (straight, bent): (Vec<_>, Vec<_>) =
        all.iter().cloned().partition(|part| oracle::is_straight(part));
    let mut faults = Vec::new();
    for part in bent {
        faults.push(format!(
            r#"{{"kind":"bent","size":{},"cells":[{}]}}"#,
            part.len(),
            cells(&part)
        ));
    }
    for (upper, lower) in oracle::contacts(&all) {
        faults.push(format!(r#"{{"kind":"touching","cells":[{}]}}"#, cells(&[upper, lower])));
    }
    let found = oracle::lengths(&straight);
    for (kind, more, fewer) in [("missing", &case.fleet, &found), ("extra", &found, &case.fleet)] {
        for &length in more.iter().collect::<std::collections::BTreeSet<_>>() {
            let count = |sizes: &[u32]| sizes.iter().filter(|&&size| size == length).count();
            if let count @ 1.. = count(more).saturating_sub(count(fewer)) {
                faults.push(format!(r#"{{"kind":"{kind}","length":{length},"count":{count}}}"#));
            }
        }
    }
    let omitted = faults.split_off(faults.len().min(20)).len();
    let omitted = if omitted > 0 { format!(r#","omitted":{omitted}"#) } else { String::new() };
    let (valid, faults) = (faults.is_empty(), faults.join(","));
    format!(r#"{{"case":{number},"valid":{valid},"faults":[{faults}]{omitted}}}"#)
}

#[test]
fn faults_are_the_oracles_and_the_verdict_is_the_filters() {
    let case = |seed: u64| {
        let mut dice = Dice::new(seed);
        let side = dice.pick(&[2, 4, 6, 8, 10, 11, 20, 63, 64, 65, 130]);
        let (mut case, density) = (borderline(seed, side), dice.pick(&[0, 0, 0, 0, 2, 20, 60]));
        case.rows.iter_mut().flatten().for_each(|cell| *cell |= dice.below(100) < density);
        case
    };
    let cases: Vec<Case> = (1..=800).map(case).collect();
    let (explained, judged) =
        (flota("explain --json", file(&cases)).stdout, judge(file(&cases)).stdout);
    assert_eq!((explained.lines().count(), judged.lines().count()), (800, 800));
    for (seed, (line, verdict)) in (1..).zip(explained.lines().zip(judged.lines())) {
        assert_eq!(line, oracle_json(seed, &cases[seed - 1]), "seed {seed}");
        assert_eq!(line.contains(r#""valid":true"#), verdict == "SI", "seed {seed}");
    }
}
