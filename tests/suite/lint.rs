use crate::support::*;

const EXACT: &str = "1\n2\n2\n1 1\n0 0\n0\n";

#[test]
fn exact_files_pass_in_silence() {
    for exact in [EXACT, "1 2 2\n1 1\n0 0\n0\n", "2\n1\n4294967295 1\n1\n0\n", "0\n"] {
        assert_eq!(flota("lint", exact), quiet(""), "{exact}");
        assert_eq!(flota("lint --kattis", exact), outcome("", "", 42));
    }
    for (path, _) in samples() {
        assert_eq!(run(command("lint").arg(path), ""), quiet(""));
    }
}

#[test]
fn each_flaw_is_placed_and_named() {
    let ships = "expected 1 to 10 ships, or the closing 0, found";
    let space = "expected a space or a line break, found";
    for (input, report) in [
        ("", format!("1:1: {ships} the end of the file")),
        ("11\n", format!("1:1: {ships} \"11\"")),
        ("+1\n", format!("1:1: {ships} \"+1\"")),
        ("00\n", format!("1:1: {ships} \"00\" (a leading zero)")),
        ("\u{feff}0\n", format!("1:1: {ships} a byte order mark")),
        (" 0\n", format!("1:1: {ships} an extra space")),
        ("1 1 1\n1\n\n0\n", format!("3:1: {ships} an empty line")),
        ("1 1 1\n1\n", format!("3:1: {ships} the end of the file")),
        ("1\r\n", format!("1:2: {space} a carriage return (lines end in LF alone)")),
        ("1\n1 \n", format!("2:2: {space} a trailing space")),
        ("1\t1", format!("1:2: {space} a tab")),
        ("1  1", "1:3: expected a size from 1 to 4294967295, found an extra space".into()),
        ("2 10 0 1", "1:6: expected a size from 1 to 4294967295, found \"0\"".into()),
        ("1 1 0\n", "1:5: expected a side from 1 to 128, found \"0\"".into()),
        ("1 1 129\n", "1:5: expected a side from 1 to 128, found \"129\"".into()),
        ("1 1 1 1\n", "1:6: expected a line break after the side, found an extra space".into()),
        ("1 1 2\n10\n", "2:1: expected 0 or 1, found \"10\"".into()),
        ("1 1 2\n1 \x1b\n", "2:3: expected 0 or 1, found \"\\u{1b}\"".into()),
        ("1 1 2\n1\n0\n", "2:2: expected a space and another cell, found a line break".into()),
        (
            "1 1 2\n1 0 0 0\n",
            "2:4: expected a line break after the row, found an extra space".into(),
        ),
        ("0", "1:2: expected a line break after the closing 0, found the end of the file".into()),
        ("0\n\n", "2:1: expected nothing after the closing 0, found an empty line".into()),
        ("0\n0\n", "2:1: expected nothing after the closing 0, found \"0\"".into()),
    ] {
        let report = format!("<stdin>:{report}\n");
        assert_eq!(flota("lint", input), outcome(&report, "", 1));
        assert_eq!(flota("lint --kattis", input), outcome(&report, "", 43));
    }
}

#[test]
fn no_byte_can_be_dropped_and_no_space_added() {
    for at in 0..EXACT.len() {
        let (before, after) = EXACT.split_at(at);
        let added = [" ", "\n", "\r", "\t", "0"].map(|byte| format!("{before}{byte}{after}"));
        // A 0 after a header's digit makes another number, which may be right.
        let added = &added[..if at == 3 { 4 } else { 5 }];
        for changed in added.iter().chain([&format!("{before}{}", &after[1..])]) {
            assert_eq!(flota("lint", changed).code, 1, "{changed:?}");
        }
    }
}

#[test]
fn every_file_is_checked_until_one_cannot_be_read() {
    let folder = Folder::new().with("good", EXACT).with("bad", "0");
    let found = folder.flota("lint bad good bad good", "");
    assert_eq!((found.stdout.matches("bad:1:2: ").count(), found.code), (2, 1));
    let found = folder.flota("lint --kattis good none", "");
    assert!(found.stderr.starts_with("flota: none: cannot read: ") && found.code == 2);
}

#[test]
fn a_closed_pipe_does_not_turn_a_flaw_into_success() {
    let mut child = command("lint").spawn().unwrap();
    drop(child.stdout.take());
    assert_eq!(finish(child).code, 1);
}
