//! A file large enough for threads gives what it was built to give. Tiny chunks, where every
//! token meets an edge, are tested in `src/read/tests.rs`.

use crate::support::boards::*;
use crate::support::*;
use std::fs::File;
use std::io::{Seek, SeekFrom};

#[test]
fn verdicts_lines_and_cases_are_counted_across_chunks() {
    let cases: Vec<Case> = (0..400).map(|seed| borderline(seed, 1 + seed as usize % 40)).collect();
    let text = cases.iter().map(Case::text).collect::<String>().repeat(25);
    let verdicts = cases.iter().map(|case| verdict(case.is_valid())).collect::<String>().repeat(25);
    let lines = text.lines().count();
    let error = "case 10001, row 1, column 1: expected 0 or 1, found \"7\"";
    let ignored = "warning: ignored the input after the closing 0; if these are several files, name them: flota a.in b.in";
    for (ending, message, code) in [
        (format!("1 1 1 7\n{text}"), format!("{}: {error}", lines + 1), 2),
        (format!("0\n{text}"), format!("{}: {ignored}", lines + 2), 0),
        (String::new(), format!("{lines}: warning: the input ends without the closing 0"), 0),
    ] {
        let folder = Folder::new().with("in", format!("junk{text}{ending}"));
        for threads in ["1", "2", "5", ""] {
            let mut stdin = File::open(folder.0.join("in")).unwrap();
            stdin.seek(SeekFrom::Start(4)).unwrap();
            let found = run(command("").env("FLOTA_THREADS", threads).stdin(stdin), "");
            assert_eq!((found.stderr, found.code), (format!("flota: <stdin>:{message}\n"), code));
            assert!(found.stdout == verdicts, "{threads} threads");
        }
    }
}

#[test]
fn stdin_is_left_where_reading_ended() {
    let folder = Folder::new().with("in", "1\n1\n2\n1 0\n0 0\n".repeat(500_000) + "0\n");
    let stdin = File::open(folder.0.join("in")).unwrap();
    let found = run(command("- -").env("FLOTA_THREADS", "2").stdin(stdin), "");
    assert!(found.stdout == "SI\n".repeat(500_000) && found.stderr.contains("input is empty"));
}

#[test]
fn threads_that_cannot_start_change_nothing() {
    let folder = Folder::new().with("in", "1\n1\n2\n1 0\n0 0\n".repeat(500_000) + "0\n");
    let mut command = command("in");
    // No system has room for a stack of this size.
    command.env("FLOTA_THREADS", "2").env("RUST_MIN_STACK", (usize::MAX / 4).to_string());
    assert!(run(command.current_dir(&folder.0), "") == quiet(&"SI\n".repeat(500_000)));
}

#[test]
fn the_number_of_threads_is_checked() {
    let expected = refused("FLOTA_THREADS: expected a number from 1 to 64, found \"0\"");
    assert_eq!(run(command("").env("FLOTA_THREADS", "0"), "0"), expected);
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "it judges a large file a hundred times"]
fn under_a_limit_of_memory_threads_succeed_wherever_one_thread_does() {
    let folder = Folder::new().with("in", "1\n1\n2\n1 0\n0 0\n".repeat(500_000) + "0\n");
    let succeeds = |kibibytes: usize, threads: &str| {
        let line = format!("ulimit -c 0; ulimit -v {kibibytes}; exec \"$0\" in");
        let mut shell = piped("sh");
        shell.args(["-c", &line, env!("CARGO_BIN_EXE_flota")]).env("FLOTA_THREADS", threads);
        let output = shell.current_dir(&folder.0).output().unwrap();
        output.status.success() && output.stdout.len() == 3 * 500_000
    };
    let least = (2_000..100_000).step_by(250).find(|&limit| succeeds(limit, "1")).unwrap();
    for limit in (least + 250..least + 12_000).step_by(125) {
        assert!(succeeds(limit, "4"), "{limit} KiB");
    }
}
