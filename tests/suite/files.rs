//! Files that `flota` writes: nothing that the user had is lost.

use crate::support::*;
use std::fs::{self, File};

fn read(folder: &Folder, name: &str) -> String {
    fs::read_to_string(folder.0.join(name)).unwrap()
}

#[test]
fn the_output_option_writes_what_stdout_would_get() {
    let folder = Folder::new().with("out", "old ".repeat(100_000));
    for arguments in ["generate --seed 1 --cases 3", "submission c"] {
        let expected = flota(arguments, "");
        for option in ["-o out", "--output out", "--output=out"] {
            assert_eq!(folder.flota(&format!("{arguments} {option}"), ""), quiet(""));
            assert_eq!(read(&folder, "out"), expected.stdout);
        }
        assert_eq!(folder.flota(&format!("{arguments} -o -"), ""), expected);
    }
}

#[test]
fn a_refused_run_changes_and_leaves_no_file() {
    let folder = Folder::new().with("old", "#\n");
    fs::hard_link(folder.0.join("old"), folder.0.join("link")).unwrap();
    for (arguments, reason) in [
        ("generate -o old --side 0", "--side"),
        ("generate -o old --answers new --side 2 --fleet 3", "cannot fit"),
        ("generate -o old --answers no/folder", "cannot write"),
        ("generate -o new --answers no/folder", "cannot write"),
        ("submission cobol -o old", "cobol"),
        ("generate -o old --answers ./old", "also another output (old)"),
        ("generate -o old --answers link", "also another output (old)"),
        ("generate -o new --answers ./new", "also another output (new)"),
        ("play computer --side 1 --fleet 1 --board old --log link", "also an input (old)"),
    ] {
        let found = folder.flota(arguments, "");
        assert!(found.stderr.contains(reason) && found.code == 2, "{arguments}: {found:?}");
        assert!(read(&folder, "old") == "#\n" && !folder.0.join("new").exists(), "{arguments}");
    }
}

#[test]
fn a_redirected_stream_counts_as_the_file_that_it_is() {
    let folder = Folder::new().with("t", "0\n");
    let open = || File::options().read(true).append(true).open(folder.0.join("t")).unwrap();
    let found = run(command("play duel --log t").current_dir(&folder.0).stdin(open()), "");
    assert_eq!(found, refused("t: this is also an input (<stdin>); write to another file"));
    for arguments in ["generate --answers t", "t", "explain t", "lint t", "play duel --log t"] {
        let found = run(command(arguments).current_dir(&folder.0).stdout(open()), "");
        assert!(found.stderr.contains("this is also") && found.code == 2, "{arguments}");
    }
    assert_eq!(read(&folder, "t"), "0\n");
    let both = run(command("generate --cases 0").stdout(open()).stderr(open()), "");
    assert_eq!(both.code, 0, "stdout and stderr may share a file");
    if cfg!(unix) {
        assert_eq!(flota("generate --seed 1 -o /dev/null --answers /dev/null", ""), quiet(""));
    }
}
