//! Each error by its output, its message and its exit code.

use crate::support::*;

/// Breaks the second case, on line 2. The first verdict must still come out.
fn assert_second_case(broken: impl AsRef<[u8]>, message: &str) {
    let input = [b"1 1 1 1\n", broken.as_ref()].concat();
    assert_eq!(judge(input), outcome("SI\n", &format!("flota: <stdin>:2: case 2{message}\n"), 2));
}

#[test]
fn a_cell_is_exactly_0_or_1() {
    for cell in ["2", "01", "00", "1.0", "x", "-1", "+1", "à"] {
        let message = format!(", row 2, column 2: expected 0 or 1, found \"{cell}\"");
        assert_second_case(format!("1 1 2  1 1  1 {cell}  0"), &message);
    }
}

#[test]
fn rows_without_spaces() {
    let hint = "; a row without spaces needs exactly 3 digits";
    assert_second_case(
        "1 1 3 01 0",
        &format!(", row 1, column 1: expected 0 or 1, found \"01\"{hint}"),
    );
    assert_second_case(
        "1 1 3 0100 0",
        &format!(", row 1, column 1: expected 0 or 1, found \"0100\"{hint}"),
    );
    assert_second_case("1 1 3 000 012", ", row 2, column 3: expected 0 or 1, found \"2\"");
    assert_second_case("1 1 3 0 010", ", row 1, column 2: expected 0 or 1, found \"010\"");
}

#[test]
fn commas_and_semicolons_are_named() {
    let hint = "; separate with spaces, not commas or semicolons: \
                an empty field would shift the board unseen";
    assert_second_case(
        "1 1 2 1,0 0,0",
        &format!(", row 1, column 1: expected 0 or 1, found \"1,0\"{hint}"),
    );
    assert_second_case(
        "2 1;1",
        &format!(", ship 1: expected a size (1 to 4294967295), found \"1;1\"{hint}"),
    );
}

#[test]
fn headers() {
    let ships = ": expected the number of ships (0 to 1000000), found";
    let size = ", ship 2: expected a size (1 to 4294967295), found";
    let side = ": expected the side (0 to 4096), found";
    for (before, expected, own) in
        [("", ships, "1000001"), ("2 1 ", size, "4294967296"), ("1 1 ", side, "4097")]
    {
        for token in ["-1", "two", "2x", "1e1", "18446744073709551617", own] {
            assert_second_case(format!("{before}{token} 1 1 "), &format!("{expected} \"{token}\""));
        }
        let long =
            format!("{expected} \"{}...\"; a number has at most 20 characters", "0".repeat(20));
        assert_second_case(format!("{before}{}1 1 1", "0".repeat(20)), &long);
    }
    assert_second_case("2 1 0 1 1 0", &format!("{size} \"0\""));
    assert_second_case("2 1", &format!("{size} the end of the input"));
    assert_second_case("1 1\n\n", &format!("{side} the end of the input"));
}

#[test]
fn input_that_ends_inside_a_board() {
    assert_second_case(
        "1 1 2 1 0 0\n",
        ", row 2, column 2: expected 0 or 1, found the end of the input",
    );
}

#[test]
fn what_was_found_is_shortened_and_escaped() {
    for (cell, shown) in [
        (&b"\x1b[2J\"\xff"[..], r#""\u{1b}[2J\"\xff""#),
        ("\u{202e}1".as_bytes(), r#""\u{202e}1""#),
        (b"\x1a 0", r#""\u{1a}""#),
        ("xééééééééééééé".as_bytes(), r#""xééééééééé...""#),
        (&[b'x'; 300_000], r#""xxxxxxxxxxxxxxxxxxxx...""#),
    ] {
        let message = format!(", row 1, column 1: expected 0 or 1, found {shown}");
        assert_second_case([b"1 1 1 ", cell].concat(), &message);
    }
}

#[test]
fn lines_are_counted_as_an_editor_counts_them() {
    for line_end in ["\n", "\r\n", "\r", " \r\n", "\r\r\n"] {
        for side in [4, 128, 700] {
            // All ones, so the board is known to be wrong long before its last cell.
            let row = "1 ".repeat(side - 1);
            let text =
                format!("1\n1\n\n{side}\n{}{row}2\n0\n", format!("{row}1\n").repeat(side - 1));
            let place = format!("<stdin>:{}: case 1, row {side}, column {side}", side + 4);
            let expected = refused(&format!("{place}: expected 0 or 1, found \"2\""));
            assert_eq!(judge(text.replace('\n', line_end)), expected, "{line_end:?}");
        }
    }
}

#[test]
fn text_that_is_no_title() {
    let ships = "<stdin>:1: case 1: expected the number of ships (0 to 1000000), found";
    assert_eq!(judge("Problem 137\n1 1 1 1 0"), refused(&format!("{ships} \"Problem\"")));
    for input in ["Boards\n", "Boards", "Boards\nand more\n0\n"] {
        assert_eq!(judge(input), refused("<stdin>:1: no case follows the text at \"Boards\""));
    }
    let hint = "NUL bytes mean a binary file, or UTF-16 without a byte order mark";
    assert_eq!(judge("1\0\n\0"), refused(&format!("{ships} \"1\\0\"; {hint}")));
}

#[test]
fn cases_count_from_1_in_each_file_and_an_error_stops_the_run() {
    let folder = Folder::new().with("a", "1 1 1 1 0").with("b", "1 1 1\n7");
    let message = "flota: b:2: case 1, row 1, column 1: expected 0 or 1, found \"7\"\n";
    assert_eq!(folder.flota("a b a", ""), outcome("SI\n", message, 2));
}

#[cfg(unix)]
#[test]
fn files_that_cannot_be_read() {
    let folder = Folder::new().with("a", "1 1 1 1 0");
    let message = "flota: no\\u{7}ne: cannot read: No such file or directory\n";
    assert_eq!(folder.flota("a no\u{7}ne a", ""), outcome("SI\n", message, 2));
    assert_eq!(folder.flota(".", ""), refused(".: cannot read: Is a directory"));
}

#[test]
#[cfg(unix)]
fn output_that_cannot_be_written() {
    let Ok(full) = std::fs::File::options().write(true).open("/dev/full") else {
        return skip("a full disk: there is no /dev/full");
    };
    let expected = refused("<stdout>: cannot write: No space left on device");
    assert_eq!(run(command("").stdout(full), "1 1 1 1 0\n"), expected);
}

#[test]
fn unknown_options_and_kernels() {
    assert_eq!(flota("--quick", ""), refused("unknown option \"--quick\" (see flota --help)"));
    let expected = refused("FLOTA_KERNEL: expected portable or avx2, found \"sse\"");
    assert_eq!(run(command("").env("FLOTA_KERNEL", "sse"), "0"), expected);
}
