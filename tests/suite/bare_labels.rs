//! The labels of a bare board settle where its cells are, and so does the spacing of a drawing.

use crate::support::*;

/// The ships that `explain` finds in each board of a text, or `None` if the text is refused.
fn ships(text: &str, options: &[&str]) -> Option<String> {
    let found = run(command("explain --fleet 1").args(options), text);
    assert!(matches!(found.code, 0 | 2), "{text}{found:?}");
    let lists = found.stdout.lines().filter_map(|line| line.strip_prefix("  ships found: "));
    (found.code == 0).then(|| lists.collect::<Vec<_>>().join("; "))
}

#[test]
fn a_line_with_the_next_label_is_a_row_whatever_its_cells_are() {
    for (text, symbols, expected) in [
        (
            ";A;B;C;D;E\n1;2;;;3;\n2;;;;;\n3;2;;;3;\n4;2;;;3;\n5;;;;3;\n",
            "2,3",
            "A1 (1), D1 (1), A3-A4 (2), D3-D5 (3)",
        ),
        (";1;2;3;4\nA;B;;;\nB;B;;;\nC;;;;\nD;;;;B\n", "B", "A1-A2 (2), D4 (1)"),
        (";1;2;3\n1;2;;3\n2;2;;\n3;;;1\n", "1,2,3", "A1-A2 (2), C1 (1), C3 (1)"),
        (",A,B,C\n1,X,X,\n\n2,,,\n3,,,X\n", "X", "A1-B1 (2), C3 (1)"),
    ] {
        assert_eq!(ships(text, &["--ship", symbols]).as_deref(), Some(expected), "{text}");
    }
}

#[test]
fn a_labelled_sheet_is_read_at_every_size() {
    for side in [3, 10, 12, 13, 39, 41, 130, 300] {
        let numbers: String = (1..=side).map(|label| format!(",{label}")).collect();
        let row =
            |label| format!("{label}{}{}\n", ",".repeat(side), if label < 3 { "X" } else { "" });
        let sheet = format!("{numbers}\n{}", (1..=side).map(row).collect::<String>());
        assert_eq!(flota("--fleet 2", &sheet), quiet("SI\n"), "{side}");
        let row = |label| {
            format!(
                "{label} {}{} {label}\n",
                ". ".repeat(side - 1),
                if label < 3 { "X" } else { "." }
            )
        };
        let picture =
            format!("{}\n{}", numbers.replace(',', " "), (1..=side).map(row).collect::<String>());
        assert_eq!(flota("--fleet 2", &picture), quiet("SI\n"), "{side}");
    }
}

#[test]
fn separators_around_rows_with_labels_are_empty_lines() {
    let board = ";A;B;C\n1;X;X;\n2;;;\n3;;;X\n";
    for count in 1..=5 {
        let empty = ";;;\n".repeat(count);
        let one = ships(&format!("{empty}{board}{empty}"), &[]);
        assert_eq!(one.as_deref(), Some("A1-B1 (2), C3 (1)"), "{count}");
        let two = flota("--fleet 2,1 --many", format!("{empty}{board}{empty}{board}{empty}"));
        assert_eq!((two.stdout.as_str(), two.code), ("SI\nSI\n", 0), "{count}{two:?}");
    }
}

#[test]
fn symbols_that_count_by_chance_are_cells() {
    for (text, expected) in [
        ("2 0 0\n1 1 1\n0 0 2\n", "A2-C2 (3)"),
        ("0 1 2\n0 0 0\n2 3 0\n", "B1 (1), B3 (1)"),
        ("0 0 0 0 0\n1 0 0 0 0\n2 0 1 2 0\n0 0 0 0 0\n0 0 0 0 3\n", "A2 (1), C3 (1), E5 (1)"),
    ] {
        assert_eq!(ships(text, &["--in-progress"]).as_deref(), Some(expected), "{text}");
    }
}

#[test]
fn blank_water_is_read_only_where_the_ships_are_sure() {
    let to_ten: String = (2..10).map(|label| format!(" {label}\n")).collect();
    for (text, expected) in [
        ("X X  \n     \n    X\n", Some("A1-B1 (2), C3 (1)")),
        ("Title\n\nX X   \n      \n      \n\n", Some("A1-B1 (2)")),
        ("X\nX\n\n  X\n", Some("A1-A2 (2), C4 (1)")),
        ("X X\n\n    X\n", None),
        ("X\n  X\n", None),
        ("X  X   \n       \n      X\n", None),
        (&format!("   A B C\n 1 X X\n{to_ten}10     X\n"), Some("A1-B1 (2), C10 (1)")),
        (&format!(" 1 X\n{to_ten}10\n11\n"), Some("A1 (1)")),
        ("8 X\n9  X\n10 X\n", None),
        ("A  B  C\nA  B  C\nA\n", None),
        ("  A B C\n1 X\n\n2 X\n3\n", None),
    ] {
        assert_eq!(ships(text, &["--water", " "]).as_deref(), expected, "{text}");
    }
    assert_eq!(run(command("--fleet 1").args(["--water", " "]), "1\n2\n3\n").stdout, "NO\n");
}

#[test]
fn many_words_before_a_list_do_not_part_its_rows() {
    let board = "[[1,1,0],[0,0,0],[0,0,0],[0,0,0],[0,0,0],[0,0,1]]";
    let line = format!(r#"{{"note": "{}", "board": {board}}}"#, "word ".repeat(60));
    assert_eq!(flota("--fleet 2,1 --many", line), quiet("SI\n"));
}
