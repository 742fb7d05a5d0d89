//! Input as people bring it: the same verdicts, with a warning or without.

use crate::support::*;

const CLEAN: &str = include_str!("../../samples/statement.in");

#[test]
fn layouts_and_encodings_change_nothing() {
    let crlf = CLEAN.replace('\n', "\r\n");
    let packed = |line: &str| if line.len() > 4 { line.replace(' ', "") } else { line.into() };
    let texts = [
        CLEAN.replace('\n', " "),
        CLEAN.replace(' ', "\n"),
        crlf.clone(),
        CLEAN.replace('\n', "\r"),
        CLEAN.replace('\n', "\r\r\n"),
        CLEAN.replace(' ', "\t"),
        CLEAN.replace('\n', "  \n"),
        CLEAN.replace('\n', "\n\n"),
        CLEAN.trim_end().into(),
        format!("\u{feff}{CLEAN}"),
        CLEAN.replace(' ', "\u{a0}"),
        CLEAN.replace('\n', "\u{a0}\n\u{202f}"),
        format!("{crlf}\u{1a}"),
        format!("{}\u{1a}", CLEAN.trim_end()),
        CLEAN.split_inclusive('\n').map(packed).collect(),
        CLEAN.replace("0 1 1 0 0 0", "011000"),
        CLEAN.replace("2\n2 3\n6", "002 02 00000000000000000003 006"),
    ];
    let encoded = [
        utf16(&crlf, u16::to_le_bytes),
        utf16(&(CLEAN.replace(' ', "\u{a0}") + "\u{1a}"), u16::to_be_bytes),
        CLEAN.bytes().map(|byte| if byte == b' ' { 0xa0 } else { byte }).collect(),
    ];
    for input in texts.map(String::into_bytes).into_iter().chain(encoded) {
        let shown = input.escape_ascii().to_string();
        assert_eq!(judge(&input), quiet("SI\nNO\n"), "{shown}");
        assert_eq!(Folder::new().with("in", input).flota("in", ""), quiet("SI\nNO\n"), "{shown}");
    }
}

#[test]
#[ignore = "it reads a board of the largest size"]
fn rows_without_spaces_at_the_extremes() {
    assert_eq!(judge("1 1 2  01  00  0"), quiet("SI\n"));
    let water = format!("{}\n", "0".repeat(4096)).repeat(4095);
    assert_eq!(judge(format!("1 4096 4096\n{water}{}\n0", "1".repeat(4096))), quiet("SI\n"));
}

#[test]
fn side_0_is_an_empty_board() {
    assert_eq!(judge("1 1 0  1 1 1 1  00"), quiet("NO\nSI\n"));
}

#[test]
fn warnings() {
    let unclosed = CLEAN.strip_suffix("0\n").unwrap();
    for (input, line, warning) in [
        (format!("Hundir la flota\n{CLEAN}"), 1, "skipped this line as a title"),
        (format!("\n# Año\r\n---, ;\r\n\r\n{CLEAN}"), 2, "skipped lines 2 to 3 as a title"),
        (format!("{}\n{CLEAN}", "long ".repeat(100_000)), 1, "skipped this line as a title"),
        (unclosed.into(), 17, "the input ends without the closing 0"),
        (unclosed.trim_end().into(), 17, "the input ends without the closing 0"),
        (
            format!("{CLEAN}\n1 1 1 x"),
            20,
            "ignored the input after the closing 0; if these are several files, name them: flota a.in b.in",
        ),
    ] {
        let warning = format!("flota: <stdin>:{line}: warning: {warning}\n");
        assert_eq!(judge(input), outcome("SI\nNO\n", &warning, 0));
    }
}

#[test]
fn an_empty_input_is_a_warning() {
    let warning = "flota: <stdin>:1: warning: the input is empty, without even the closing 0\n";
    for input in ["", " \n\n", "\u{feff}", "\u{1a}"] {
        assert_eq!(judge(input), outcome("", warning, 0), "{input:?}");
    }
    assert_eq!(judge("0\n"), quiet(""));
}

#[test]
fn a_regular_file_is_searched_to_its_end_for_ignored_input() {
    let folder = Folder::new().with("in", format!("0{}x", "\n".repeat(500_000)));
    let warning = "flota: in:500001: warning: ignored the input after the closing 0; if these are several files, name them: flota a.in b.in\n";
    assert_eq!(folder.flota("in", ""), outcome("", warning, 0));
}
