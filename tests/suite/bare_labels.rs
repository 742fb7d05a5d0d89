//! Labels and underlines that could be taken for cells.

use crate::support::{flota, quiet, refused};

#[test]
fn a_mistyped_row_label_is_blamed_and_not_the_header() {
    let clean = ",A,B,C\n1,1,1,0\n2,0,0,0\n3,0,0,1\n";
    for row in 1..=3 {
        for typo in ["n/a", ""] {
            let text = clean.replace(&format!("\n{row},"), &format!("\n{typo},"));
            let line = row + 1;
            let message = format!("<stdin>:{line}: expected the row number {row}, found {typo:?}");
            assert_eq!(flota("--fleet 2,1", text), refused(&message));
        }
    }
}

#[test]
fn the_corner_of_a_header_may_be_a_symbol_for_a_ship() {
    let text = "#;A;B;C;D\n0;X;X;.;.\n1;.;.;.;.\n2;.;.;X;.\n";
    assert_eq!(flota("--fleet 2,1", text), quiet("SI\n"));
}

#[test]
fn a_short_count_beside_cells_that_are_not_digits_is_labels() {
    for text in [
        "0 |  | X | X |  | \n1 |  |  |  |  | \n2 |  |  |  | X | \n",
        "0 X X . .\n1 . . . .\n2 . . X .\n",
    ] {
        assert_eq!(flota("--fleet 2,1", text), quiet("SI\n"), "{text}");
    }
}

#[test]
fn an_underline_as_wide_as_the_board_is_no_ship_under_a_title() {
    let board = "BB.....\n.......\n...B...\n.......\n";
    for title in ["Tablero", "Mapa"] {
        for stroke in ["-", "=", "#", "_", "*", "~"] {
            let text = format!("{title}\n{}\n{board}", stroke.repeat(7));
            assert_eq!(flota("--fleet 2,1 --water .", &text).stdout, "SI\n", "{text}");
        }
    }
    assert_eq!(flota("--fleet 7,1 --water .", "#######\n.......\n...B...\n"), quiet("SI\n"));
}
